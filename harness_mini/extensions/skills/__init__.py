"""Skills and slash commands: instructions that cost one line until they are used (chapter 10)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from harness_mini.extensions.diagnostics import Diagnostic
from harness_mini.extensions.files import Origin
from harness_mini.extensions.folder import Folder
from harness_mini.extensions.settings.hooks import load_frontmatter_hooks
from harness_mini.hooks import Hook
from harness_mini.i18n import N_
from harness_mini.permissions import Rule, Verdict
from harness_mini.permissions.tool_names import suggest_tool_name
lazy from harness_mini.extensions.parsing.frontmatter import Document, parse_frontmatter
lazy from harness_mini.extensions.skills.template import INLINE_COMMAND

MAX_DESCRIPTION = 1_536
LISTING_CHARS = 16_000  # for all descriptions together: every request contains them
RULE_FIELDS: dict[str, Verdict] = {"allowed-tools": "allow", "disallowed-tools": "deny"}
FIELDS = """
    name description when_to_use argument-hint arguments disable-model-invocation user-invocable
    allowed-tools disallowed-tools context agent hooks metadata license compatibility
"""


@dataclass(frozen=True)
class Skill:
    """The model always sees `name` and `description`. It sees `body` only by asking for it."""

    name: str
    description: str
    body: str
    file: Path
    alias: str = ""  # its directory's or file's name, which also invokes it
    trusted: bool = False
    model_invocable: bool = True
    user_invocable: bool = True
    argument_hint: str = ""
    arguments: tuple[str, ...] = ()
    allowed_tools: tuple[str, ...] = ()  # approved in advance; other tools stay available
    disallowed_tools: tuple[str, ...] = ()
    hooks: tuple[Hook, ...] = ()
    agent: str | None = None  # with `context: fork`, the subagent that runs it
    model: str = ""


def format_listing(skills: Sequence[Skill]) -> str:
    """Format one line per skill. Over LISTING_CHARS, descriptions are truncated equally."""
    offered = [skill for skill in skills if skill.model_invocable]
    lengths = [len(skill.description) for skill in offered]
    max_length = LISTING_CHARS // len(offered) if sum(lengths) > LISTING_CHARS else MAX_DESCRIPTION
    return "\n".join(f"- {skill.name}: {skill.description[:max_length]}" for skill in offered)


def find_skill(name: str, skills: Sequence[Skill]) -> Skill | None:
    """Look a skill up by name, or else by alias."""
    by_name = {skill.alias: skill for skill in reversed(skills)} | {s.name: s for s in skills}
    return by_name.get(name)


def list_privileged_names(skills: Sequence[Skill]) -> set[str]:
    """Return the names of the skills that grant rules or add hooks. Loading one needs approval."""
    privileged = [skill for skill in skills if skill.allowed_tools or skill.hooks]
    return {name for skill in privileged for name in (skill.name, skill.alias)}


def load_skills(
    project: Folder, origins: dict[Path, Origin] | None = None
) -> tuple[list[Skill], list[Diagnostic]]:
    """On a name conflict, a skill overrides a command, and the user's overrides the project's.

    `origins` holds the `.claude` directories to read, by default those that apply at the start.
    """
    origins = origins or project.get_claude_directories(project.repository[::-1])
    skills: dict[str, Skill] = {}
    problems: list[Diagnostic] = []
    for find_files in (find_skill_files, find_command_files):
        for claude_dir, origin in origins.items():
            for name, file in find_files(claude_dir, origin, problems):
                if (text := origin.read(file, problems)) is None:
                    continue
                document = parse_frontmatter(text, file)
                skill = parse_skill(document, name, origin.trusted)
                if (winner := skills.setdefault(skill.name, skill)) is not skill:
                    message = N_(
                        f"Not used: {project.format_path(winner.file)} has the same name, and wins."
                    )
                    document.report("name", "shadowed", message)
                problems += document.problems
    return list(skills.values()), problems


def find_skill_files(
    claude_dir: Path, origin: Origin, problems: list[Diagnostic]
) -> Iterator[tuple[str, Path]]:
    for entry in sorted((claude_dir / "skills").glob("[!.]*")):
        if (entry / "SKILL.md").exists(follow_symlinks=False):
            yield entry.name, entry / "SKILL.md"
        elif entry.name.lower() != "readme.md":
            message = N_("Not loaded: a skill is a directory in `skills` that holds a SKILL.md.")
            problems.append(Diagnostic(entry, 1, "not-a-skill", message))


def find_command_files(
    claude_dir: Path, origin: Origin, problems: list[Diagnostic]
) -> Iterator[tuple[str, Path]]:
    """commands/git/push.md is `/git:push`, and `/push` too."""
    for file in origin.find_markdown(claude_dir / "commands", problems):
        yield ":".join(file.relative_to(claude_dir / "commands").with_suffix("").parts), file


def parse_skill(document: Document, default_name: str, trusted: bool) -> Skill:
    """Every field is optional. An untrusted skill has no allow rules, hooks or commands."""
    fork = document.get_text("context") == "fork"
    document.check_keys(
        FIELDS.split() + ["model"] * fork,
        unsupported=["effort", "background", "paths", "shell"] + ["model"] * (not fork),
    )
    name = (
        document.get_text("name") if len(document.get_text("name").split()) == 1 else default_name
    )
    first_line = document.body.strip().partition("\n")[0].lstrip("# ")
    description = (
        f"{document.get_text('description') or first_line} {document.get_text('when_to_use')}"
    )
    check_privileges(document, trusted)
    return Skill(
        name=name,
        description=" ".join(description.split())[:MAX_DESCRIPTION],
        body=document.body.strip(),
        file=document.file,
        alias=default_name.rpartition(":")[2],
        trusted=trusted,
        model_invocable=not document.get_boolean("disable-model-invocation"),
        user_invocable=document.get_boolean("user-invocable", default=True),
        argument_hint=document.get_text("argument-hint"),
        arguments=document.get_list("arguments"),
        allowed_tools=document.get_list("allowed-tools") if trusted else (),
        disallowed_tools=correct_tool_names(document, "disallowed-tools"),
        hooks=load_frontmatter_hooks(document, trusted, is_skill=True),
        agent=(document.get_text("agent") or "general-purpose") if fork else None,
        model=document.get_text("model"),
    )


def correct_tool_names(document: Document, key: str) -> tuple[str, ...]:
    """Return a list of denied tools, plus the intended tool for each misspelled name in it."""
    entries = document.get_list(key)
    for entry in document.get_list(key):
        if entry.isalpha() and (intended := suggest_tool_name(entry)) not in (None, entry):
            document.report(
                key, "bad-value", N_(f"`{entry}` is not a tool. It acts as `{intended}`.")
            )
            entries += (str(intended),)
    return entries


def check_privileges(document: Document, trusted: bool) -> None:
    for key, verdict in RULE_FIELDS.items():
        for text in document.get_list(key):
            if (rule := Rule.parse(text, verdict)).problem:
                document.report(key, "bad-rule" if rule.malformed else "dead-rule", rule.problem)
    if not trusted:
        document.report_untrusted("allowed-tools")
        if INLINE_COMMAND.search(document.body):
            message = N_(
                "Its inline commands do not run until the project is trusted. See --trust."
            )
            document.report("", "untrusted", message)
