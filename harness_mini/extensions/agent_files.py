"""Subagents from .claude/agents/: the fields set the limits, the body is the system prompt."""

from collections.abc import Sequence

from harness_mini.extensions.diagnostics import Diagnostic, suggest_name
from harness_mini.extensions.folder import Folder
from harness_mini.extensions.settings.hooks import load_frontmatter_hooks
from harness_mini.extensions.skills import Skill, correct_tool_names
from harness_mini.hooks import Hook
from harness_mini.i18n import N_
from harness_mini.permissions import Permissions
from harness_mini.session import DEFAULT_SYSTEM
from harness_mini.subagents import GENERAL, Subagent
lazy from harness_mini.extensions.parsing.frontmatter import Document, parse_frontmatter

FIELDS = "name description tools disallowedTools model permissionMode maxTurns skills hooks color"
UNSUPPORTED = """
    mcpServers memory background omitClaudeMd effort isolation initialPrompt autoCompactWindow
    experimental
"""
TOOL_NAMES = ("Read", "Write", "Edit", "Glob", "Grep", "Bash", "Agent", "Skill")
READ_ONLY = Permissions(mode="plan", allow=["Read(//**)"])  # The parent's rules still apply.
READ_TOOLS = ("Read", "Glob", "Grep", "Bash")

# Real skills name these two, which Claude Code has built in.
BUILTIN_SUBAGENTS = [
    GENERAL,
    Subagent("Explore", "Searches and reads code.", tools=READ_TOOLS, permissions=READ_ONLY),
    Subagent("Plan", "Reads code and proposes a plan.", tools=READ_TOOLS, permissions=READ_ONLY),
]


def load_agents(
    project: Folder, skills: Sequence[Skill] = ()
) -> tuple[list[Subagent], list[Diagnostic]]:
    """On a name conflict, a trusted project's subagent overrides the user's."""
    agents = {agent.name: agent for agent in BUILTIN_SUBAGENTS}
    documents: dict[str, Document] = {}
    problems: list[Diagnostic] = []
    for claude_dir, origin in project.get_claude_directories(project.repository).items():
        for file in origin.find_markdown(claude_dir / "agents", problems):
            if (text := origin.read(file, problems)) is None:
                continue
            document = parse_frontmatter(text, file)
            agent = parse_agent(document, origin.trusted, skills)
            if agent and agent.name in agents and not origin.trusted:
                message = f"Not used: an untrusted project cannot replace `{agent.name}`."
                document.report("name", "untrusted", message)
            elif agent:
                if overridden := documents.get(agent.name):
                    message = N_(
                        f"Not used: {project.format_path(file)} has the same name, and wins."
                    )
                    problems.append(
                        Diagnostic(overridden.file, overridden.lines["name"], "shadowed", message)
                    )
                agents[agent.name], documents[agent.name] = agent, document
            problems += document.problems
    for skill in skills:
        if skill.agent and skill.agent not in agents:
            message = N_(f"It cannot run: there is no subagent named `{skill.agent}`.")
            problems.append(Diagnostic(skill.file, 1, "missing-agent", message))
    return list(agents.values()), problems


def parse_agent(document: Document, trusted: bool, skills: Sequence[Skill]) -> Subagent | None:
    name, description = document.get_text("name"), document.get_text("description")
    if not name or not description or ":" in name or name.startswith("-"):
        message = N_("Not loaded: a subagent needs a `description`, and a `name` without a colon.")
        document.report("name", "not-an-agent", message)
        return None
    for key in ("allowedTools", "allowed-tools", "allowed_tools"):
        if document.fields.pop(key, None) is not None:
            message = N_(f"`{key}` does not limit a subagent: no effect. Write `tools`.")
            document.report(key, "unknown-key", message)
    for key in ("disallowed-tools", "disallowed_tools"):  # the spelling that skills use
        if key in document.fields and "disallowedTools" not in document.fields:
            document.fields["disallowedTools"] = document.fields.pop(key)
            document.report(
                key, "unknown-key", N_(f"Claude Code ignores `{key}`: write `disallowedTools`.")
            )
    document.check_keys(FIELDS.split(), UNSUPPORTED.split())
    mode = document.get_text("permissionMode")
    if mode not in ("", "default", "plan"):
        message = N_(f"`{mode}` is ignored: a subagent has its parent's mode, or `plan`.")
        document.report("permissionMode", "unsupported-mode", message)
    return Subagent(
        name=name,
        description=" ".join(description.split()),
        system="\n\n".join(
            [document.body.strip() or DEFAULT_SYSTEM, *get_preloaded_skills(document, skills)]
        ),
        tools=parse_allowed_tools(document),
        model=resolve_model_name(document.get_text("model")),
        max_turns=parse_max_turns(document),
        disallowed_tools=parse_tool_names(
            document, "disallowedTools", correct_tool_names(document, "disallowedTools")
        ),
        hooks=[convert_stop_hook(hook) for hook in load_frontmatter_hooks(document, trusted)],
        permissions=READ_ONLY if mode == "plan" else None,
    )


def parse_tool_names(document: Document, key: str, entries: Sequence[str]) -> list[str]:
    """These lists select whole tools, so `Bash(git *)` means all of Bash."""
    names = []
    for entry in entries:
        name = entry.partition("(")[0]
        if name != entry:
            document.report(key, "whole-tool", N_(f"In `{key}`, `{entry}` means all of `{name}`."))
        names.append("Agent" if name == "Task" else name)
    return names


def parse_allowed_tools(document: Document) -> list[str] | None:
    """None inherits all of the parent's tools."""
    if document.get_text("tools") in ("", "*", "[*]"):
        return None
    names = parse_tool_names(document, "tools", document.get_list("tools"))
    if names and not any(name in TOOL_NAMES or name.startswith("mcp__") for name in names):
        message = N_(f"None of these tools exists here.{suggest_name(names[0], TOOL_NAMES)}")
        document.report("tools", "no-tools", message)
    return names


def parse_max_turns(document: Document) -> int:
    text = document.get_text("maxTurns")
    if text.isdecimal() and int(text):
        return int(text)
    if text:
        document.report("maxTurns", "bad-value", N_("`maxTurns` should be a whole number above 0."))
    return GENERAL.max_turns


def get_preloaded_skills(document: Document, skills: Sequence[Skill]) -> list[str]:
    """Return the bodies of the skills that the `skills` field lists."""
    texts = []
    for name in document.get_list("skills"):
        if skill := next((skill for skill in skills if name in (skill.name, skill.alias)), None):
            body = skill.body.replace("${CLAUDE_SKILL_DIR}", skill.file.parent.as_posix())
            texts.append(f"The skill {name}:\n\n{body}")
        else:
            document.report("skills", "missing-skill", N_(f"There is no skill named `{name}`."))
    return texts


def convert_stop_hook(hook: Hook) -> Hook:
    """In an agent file, a Stop hook runs on SubagentStop."""
    return Hook("SubagentStop", hook.handler) if hook.event == "Stop" else hook


def resolve_model_name(name: str) -> str | None:
    """None keeps the current model. Some of Claude Code's names choose a policy, not a model."""
    name = name.removesuffix("[1m]")
    return None if name in ("", "inherit", "default", "best", "opusplan") else name
