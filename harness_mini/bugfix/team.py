"""The seven subagents: their files, their permissions, and their installation in .claude/."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from harness_mini.bugfix.commands import Commands
from harness_mini.extensions.agent_files import parse_agent
from harness_mini.extensions.parsing.frontmatter import parse_frontmatter
from harness_mini.permissions import Permissions, Request
from harness_mini.subagents import Subagent
from harness_mini.text_files import write_atomically

TEMPLATES = Path(__file__).parent / "templates"
SKILL_NAME = "fix-issue"
SKILL_PATH = Path(".claude/skills", SKILL_NAME, "SKILL.md")
PUBLISHING_RULES = ["Bash(git push *)", "Bash(gh *)"]


def list_templates() -> list[Path]:
    return sorted(TEMPLATES.glob("agents/*.md"))


def find_installed(role: str, subagents: Sequence[Subagent]) -> Subagent | None:
    """A subagent that only shares the name is not ours: its description must name the skill."""
    names = role, f"fix-{role}"
    return next((s for s in subagents if s.name in names and SKILL_NAME in s.description), None)


def load_team(subagents: Sequence[Subagent]) -> dict[str, Subagent]:
    """Map each role to its installed file among `subagents`, or else to its template."""
    team = {}
    for file in list_templates():
        template = parse_agent(parse_frontmatter(file.read_text(), file), True, ())
        assert template
        team[file.stem] = find_installed(file.stem, subagents) or template
    # The flow supplies the text, so the only subagent that reads it needs no tool.
    return team | {"issue-fetcher": replace(team["issue-fetcher"], tools=[])}


def create_permissions(configured: Permissions, commands: Commands, worktree: Path) -> Permissions:
    """Allow edits in `worktree` and the project's commands. Keep the user's deny and ask rules.

    The user's allow rules and mode are dropped: a stranger may have written the issue.
    """
    lines = list(filter(None, [commands.test, commands.lint, commands.seed]))
    permissions = Permissions(
        allow=[
            "Browser",
            *(f"Bash({line} *)" for line in lines if re.fullmatch(r"[\w ./:=-]+", line)),
        ],
        deny=PUBLISHING_RULES,
        mode="acceptEdits",
        rules=[rule for rule in configured.rules if rule.verdict != "allow"],
    )
    for line in lines:  # no rule can match a compound command as a whole
        permissions.remember(Request("Bash", {"command": line}, worktree))
    return permissions


def install_flow(
    root: Path, commands: Commands, subagents: Sequence[Subagent] = ()
) -> dict[Path, bool]:
    """Write the skill and the agent files that `root` lacks. Map each path to whether it is new.

    If an unrelated subagent or file has a role's name, the role is installed as fix-ROLE.
    """
    files, skill = {}, (TEMPLATES / "SKILL.md").read_text()
    for template in list_templates():
        role, directory = template.stem, Path(".claude/agents")
        is_taken = (root / directory / template.name).exists() or any(
            subagent.name == role for subagent in subagents
        )
        installed = find_installed(role, subagents)
        name = installed.name if installed else f"fix-{role}" if is_taken else role
        files[directory / f"{name}.md"] = template.read_text().replace(
            f"name: {role}", f"name: {name}"
        )
        skill = skill.replace(f"`{role}`", f"`{name}`")
    files[SKILL_PATH] = skill.replace("{commands}", commands.format_list())
    return {path: write_new_file(root / path, text) for path, text in files.items()}


def write_new_file(path: Path, text: str) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        write_atomically(path, text.encode(), exclusive=True)
    except FileExistsError:
        return False
    return True
