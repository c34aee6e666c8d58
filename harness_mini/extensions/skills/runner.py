"""Invoke a skill, when the model calls the Skill tool or the user types /name."""

import re
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from uuid import uuid4

from harness_mini.agent import Agent
from harness_mini.approval import Request, get_permission_check
from harness_mini.compaction import format_transcript
from harness_mini.events import Notice
from harness_mini.extensions.agent_files import resolve_model_name
from harness_mini.extensions.diagnostics import Diagnostic, suggest_name
from harness_mini.extensions.folder import Folder
from harness_mini.extensions.memory.reminders import list_used_files
from harness_mini.extensions.mentions import find_mentions, read_mentions
from harness_mini.extensions.skills import Skill, find_skill, format_listing, list_privileged_names
from harness_mini.extensions.skills.nested import NestedSkills
from harness_mini.hooks import Hook, add_context, get_hooks
from harness_mini.loop import prepare_tool_call
from harness_mini.messages import Json, ToolCall, ToolResult, format_reminder
from harness_mini.permissions import Permissions, Rule
from harness_mini.runtime.journal import Journal
from harness_mini.runtime.sessions import get_root_session
from harness_mini.session import (
    Context,
    Middleware,
    Next,
    RunAborted,
    Session,
    Tool,
    ToolError,
    ToolInvocation,
)
from harness_mini.subagents import Subagent, delegate
from harness_mini.tools import create_tool, truncate_for_session
lazy from harness_mini.extensions.skills.inline_commands import InlineCommand
lazy from harness_mini.extensions.skills.template import render_skill, substitute

NESTED_HEADING = "The Skill tool can also load these skills, which belong to this directory:"
RESTORED_CHARS, RESTORED_SKILLS = 20_000, 5  # how much is added again after compaction
# The last command of a line, if its exit code 1 is an answer: no match, or files that differ.
QUERY_COMMAND = re.compile(
    r"""(^|[;&|\n])\s*(grep|rg|diff|test|\[)\s('[^']*'|"[^"]*"|[^;&|\n'"]|>&)*$"""
)
LOADED_SKILL = re.compile(
    r"(?:<system-reminder>\s*)?(The skill ([^\n]+?), from ([^\n]*).*)", re.DOTALL
)


@dataclass(eq=False)
class SkillRunner(Middleware):
    """The skills of one conversation. Call `attach` once its Agent exists."""

    project: Folder
    skills: list[Skill]
    subagents: Sequence[Subagent]
    nested: NestedSkills
    runs_inline_commands: bool = True
    loaded_texts: dict[str, str] = field(default_factory=dict)
    temporary_rules: ExitStack = field(default_factory=ExitStack)

    def attach(self, agent: Agent) -> None:
        """Register with `agent`, and reactivate the skills that its conversation has loaded."""
        self.agent, agent.middleware = agent, [*agent.middleware, self]
        messages: Iterable[Json] = agent.messages
        if agent.journal and agent.messages:  # unlike the history, it is never compacted
            entries = Journal(Path(agent.journal), agent.workspace).read_entries()
            messages = (entry["message"] for entry in entries if "message" in entry)
        for name, file, text in find_loaded_skills(messages):
            if ".." not in file.parts:
                self.discover(agent.workspace / file, agent.session)
            if (skill := find_skill(name, self.skills)) and not skill.agent:
                self.activate(skill, text)

    def create_tool(self) -> Tool:
        def load_skill(skill: str, context: Context, args: str = "") -> ToolResult:
            """Load a skill: instructions for one kind of task. When one fits, load it first."""
            offered = [skill for skill in self.skills if skill.model_invocable]
            if not (match := find_skill(skill.removeprefix("/"), offered)):
                hint = suggest_name(skill, [skill.name for skill in offered])
                raise ToolError(f"You have no skill named {skill}.{hint}")
            if not context.session:
                raise ToolError("A skill needs a running agent.")
            check_all_names(match, args, context.session, skill.removeprefix("/"))
            return self.invoke(match, args, context.session, context.call_id)

        # Loading is read-only, because each call that the skill leads to is checked separately.
        tool = create_tool(load_skill, read_only=True, name="Skill")
        return replace(tool, description=f"{tool.description}\n{format_listing(self.skills)}")

    def wrap_run(self, session: Session, prompt: str, call_next: Next[str]) -> str:
        """Once the UserPromptSubmit hooks have passed, revoke earlier grants and expand /name."""
        if session.parent:
            return call_next(session, prompt)
        self.temporary_rules.close()
        name, *arguments = prompt.split(maxsplit=1)
        if name.startswith("/") and (skill := find_skill(name[1:], self.skills)):
            try:
                if not skill.user_invocable:
                    raise ToolError(
                        f"{name} cannot be typed here. Ask the model to use that skill."
                    )
                call_id = f"{skill.name}-{len(session.messages)}"
                result = self.invoke(skill, "".join(arguments).strip(), session, call_id)
            except ToolError as error:
                result = ToolResult(str(error), is_error=True)
            session.cancellation.raise_if_cancelled()
            if result.is_error:
                raise RunAborted("blocked", result.text)
            prefix = f"A subagent has run {name}. Pass on its report:\n\n" if skill.agent else ""
            session.add_reminder(truncate_for_session(session, prefix + result.text))
        return call_next(session, prompt)

    def wrap_tool_call(self, invocation: ToolInvocation, call_next: Next[ToolResult]) -> ToolResult:
        """List nested skills after a result: a new tool description would invalidate the cache."""
        result, session, call = call_next(invocation), invocation.session, invocation.call
        files = [] if result.is_error else list_used_files(call.name, call.input, session.workspace)
        with session.lock:  # reads run concurrently
            skills = dict.fromkeys(
                skill for file in files for skill in self.discover(file, session)
            )
            tool = next((tool for tool in session.tools if tool.name == "Skill"), None)
            if skills and tool:  # Compaction may remove a listing, so the history is searched.
                sent_text = tool.description + format_transcript(session.messages)
                lines = format_listing(list(skills)).splitlines()
                if listing := "\n".join(line for line in lines if line not in sent_text):
                    invocation.notes.append(format_reminder(f"{NESTED_HEADING}\n{listing}"))
        return result

    def discover(self, file: Path, session: Session) -> list[Skill]:
        """Register and return the nested skills that apply to `file`."""
        diagnostics, root = list[Diagnostic](), get_root_session(session)
        skills = self.nested.find(file, self.skills, diagnostics)
        for diagnostic in diagnostics:
            session.emit(Notice("info", str(diagnostic)))
        if isinstance(permissions := get_permission_check(root).policy, Permissions):
            permissions.privileged_skills |= list_privileged_names(skills)
        has_tool = any(tool.name == "Skill" for tool in self.agent.tools)
        if not has_tool and any(skill.model_invocable for skill in skills):
            root.tools = self.agent.tools = [*self.agent.tools, self.create_tool()]
        return skills

    def invoke(self, skill: Skill, arguments: str, session: Session, call_id: str) -> ToolResult:
        """Return the rendered body or, with `context: fork`, the subagent's report."""
        hooks = get_hooks(session)
        variables = {
            "CLAUDE_SKILL_DIR": skill.file.parent.as_posix(),
            "CLAUDE_PROJECT_DIR": session.workspace.as_posix(),
            "CLAUDE_SESSION_ID": hooks.get_session_fields(session).get("session_id", ""),
        }
        with ExitStack() as rules:  # revoked at once if anything fails
            add_temporary_rules(skill, variables, session, rules)
            run_command = partial(self.run_inline_command, skill, session)
            body = render_skill(skill.body, arguments, skill.arguments, variables, run_command)
            text = f"The skill {skill.name}, from {self.project.format_path(skill.file)}:\n\n{body}"
            template = render_skill(skill.body, arguments, skill.arguments, variables, lambda _: "")
            # Command output is never searched, and Mentions has attached those in the arguments.
            names = [n for n in find_mentions(template) if n not in find_mentions(arguments)]
            text = "\n\n".join([text, *read_mentions(names, session)])
            if skill.agent:
                context = Context(session.workspace, call_id=call_id, session=session)
                return delegate(self.get_subagent(skill), text, context)
            self.temporary_rules.push(rules.pop_all())
        hooks.hooks = self.add_hooks(hooks.hooks, skill)
        if not session.parent:
            self.activate(skill, text)
        return ToolResult(text, {"success": True, "commandName": skill.name})

    def activate(self, skill: Skill, text: str) -> None:
        """Keep the skill's hooks for later runs, and its text for use after compaction."""
        self.agent.hooks = self.add_hooks(self.agent.hooks, skill)
        self.loaded_texts.pop(skill.name, None)
        self.loaded_texts[skill.name] = text[:RESTORED_CHARS]

    def add_hooks(self, hooks: Sequence[Hook], skill: Skill) -> list[Hook]:
        """Return `hooks` with those of `skill`, and the one that restores skills' text."""
        restore = Hook("SessionStart", self.restore_after_compaction, "compact", name="skills")
        return [*hooks, *(hook for hook in (restore, *skill.hooks) if hook not in hooks)]

    def get_subagent(self, skill: Skill) -> Subagent:
        for subagent in self.subagents:
            if subagent.name == skill.agent:
                model = resolve_model_name(skill.model) or subagent.model
                return replace(subagent, model=model, hooks=[*subagent.hooks, *skill.hooks])
        raise ToolError(f"The skill {skill.name} needs a subagent named {skill.agent}.")

    def run_inline_command(self, skill: Skill, session: Session, command: InlineCommand) -> str:
        """Send `command` through the tool pipeline like any Bash call, but with no approver."""
        if not skill.trusted or not self.runs_inline_commands:
            return f"[not run: {command.text}]"

        def run_script(bash: Tool, arguments: Json, context: Context) -> object:
            script, env = command.get_script(arguments["command"]), {**context.env, **command.env}
            return bash.run(arguments | {"command": script}, replace(context, env=env))

        tools = [replace(t, run=partial(run_script, t)) for t in session.tools if t.name == "Bash"]
        check = replace(get_permission_check(session), approve=None)
        call = ToolCall(f"skill_{uuid4().hex}", "Bash", {"command": command.text})
        session.emit(Notice("info", f"The skill {skill.name} runs: {command.text}"))
        result = prepare_tool_call(replace(session, tools=tools, permission_check=check), call)()
        status, _, output = result.text.partition("\n")
        if result.is_error and status == "Exit code 1" and QUERY_COMMAND.search(command.text):
            return output.strip()
        if result.is_error:
            raise ToolError(
                f"The skill {skill.name} was not loaded: its command `{command.text}` failed, or "
                f"needs an allow rule or `allowed-tools`. {result.text}"
            )
        return result.text.strip()

    def restore_after_compaction(self, input: Json) -> Json | None:
        """Add the text of the most recent skills again, if compaction removed it."""
        history = format_transcript(self.agent.messages)
        recent = list(self.loaded_texts.values())[-RESTORED_SKILLS:]
        removed = [text for text in recent if text[:500] not in history]
        return add_context("SessionStart", "\n\n".join(removed)) if removed else None


def find_loaded_skills(messages: Iterable[Json]) -> Iterable[tuple[str, Path, str]]:
    """Yield the name, file and text of each skill in a reminder or in a Skill tool result."""
    skill_call_ids = set()
    for message in messages:
        content = message["content"]
        for block in [{"text": content}] if isinstance(content, str) else content:
            if block.get("name") == "Skill":
                skill_call_ids.add(block["id"])
            is_skill_result = block.get("tool_use_id") in skill_call_ids
            text = block.get("content" if is_skill_result else "text", "")
            is_candidate = message["role"] == "user" and not block.get("is_error")
            if is_candidate and (match := LOADED_SKILL.match(str(text))):
                yield match[2], Path(match[3]), match[1]


def check_all_names(skill: Skill, arguments: str, session: Session, checked_name: str) -> None:
    """Apply the rules to a skill's other name, so that an alias cannot bypass a deny rule."""
    for name in {skill.name, skill.alias} - {checked_name}:
        request = Request("Skill", {"skill": name, "args": arguments}, session.workspace, True)
        decision = get_permission_check(session).decide(request)
        if decision.verdict == "deny" or (decision.verdict == "ask" and decision.rule):
            raise ToolError(f"This skill is also named {name}, and {decision.reason}.")


def add_temporary_rules(
    skill: Skill, variables: dict[str, str], session: Session, exit_stack: ExitStack
) -> None:
    """Add the skill's allow and deny rules to the root session's, until `exit_stack` closes."""
    permissions = get_permission_check(get_root_session(session)).policy
    if not isinstance(permissions, Permissions):
        return
    values = {f"${{{name}}}": value for name, value in variables.items()}
    allowed = [substitute(text, values) for text in skill.allowed_tools]
    if skill.trusted and skill.file.name == "SKILL.md":  # its own files, even in the home directory
        allowed.append(f"Read(/{variables['CLAUDE_SKILL_DIR']}/**)")
    source = str(skill.file)
    permissions.grant(allowed, source)
    permissions.rules += [Rule.parse(text, "deny", source) for text in skill.disallowed_tools]

    @exit_stack.callback
    def remove_rules() -> None:
        permissions.rules = [rule for rule in permissions.rules if rule.source != source]


def get_skills(agent: Agent) -> list[Skill]:
    """Return the skills that `agent` knows, including the nested ones found so far."""
    runners = (layer for layer in agent.middleware if isinstance(layer, SkillRunner))
    return [skill for runner in runners for skill in runner.skills]
