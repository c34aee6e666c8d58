"""Load a project's configuration files, and convert them to the arguments of an Agent."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

lazy from anthropic import Anthropic

from harness_mini.extensions.agent_files import load_agents, resolve_model_name
from harness_mini.extensions.diagnostics import Diagnostic
from harness_mini.extensions.folder import Folder
from harness_mini.extensions.memory import Memory, load_memory
from harness_mini.extensions.settings import Settings, load_settings
from harness_mini.extensions.settings.hooks import load_hooks
from harness_mini.extensions.settings.rules import load_permissions
from harness_mini.extensions.skills import Skill, list_privileged_names, load_skills
from harness_mini.hooks import Hook
from harness_mini.i18n import N_
from harness_mini.messages import Json
from harness_mini.permissions import Permissions, Request
from harness_mini.session import Tool
from harness_mini.subagents import Subagent
lazy from harness_mini.agent import Agent
lazy from harness_mini.builtin_tools import BUILTIN_TOOLS
lazy from harness_mini.compaction import Compaction
lazy from harness_mini.extensions.agent_tool import create_agent_tool
lazy from harness_mini.extensions.memory.reminders import Reminders
lazy from harness_mini.extensions.mentions import Mentions
lazy from harness_mini.extensions.skills.nested import NestedSkills
lazy from harness_mini.extensions.skills.runner import SkillRunner

MODEL_API_VARIABLE = re.compile(r"ANTHROPIC_.*|CLAUDE_CODE_OAUTH.*|AWS_BEARER_TOKEN_BEDROCK")


@dataclass(frozen=True)
class Setup:
    """A project's loaded configuration. `problems` holds a diagnostic for each skipped part."""

    settings: Settings
    permissions: Permissions
    hooks: list[Hook]
    env: dict[str, str]
    memory: Memory
    skills: list[Skill]
    subagents: list[Subagent]
    problems: list[Diagnostic]

    def agent(
        self,
        client: Anthropic,
        tools: Sequence[Tool] | None = None,
        hooks: Sequence[Hook] = (),
        **overrides: Any,
    ) -> Agent:
        """Start a conversation. `tools` and `hooks` are combined with those from the files.

        `tools` defaults to BUILTIN_TOOLS.
        """
        tools = BUILTIN_TOOLS if tools is None else tools
        project, get = self.settings.project, self.settings.get
        inline_commands = not get("disableSkillShellExecution")
        nested = NestedSkills(project, partial(restrict_skill, settings=self.settings))
        runner = SkillRunner(project, list(self.skills), self.subagents, nested, inline_commands)
        skill_tool = (
            [runner.create_tool()] if any(skill.model_invocable for skill in self.skills) else []
        )
        arguments: Json = {
            "workspace": project.path,
            "instructions": self.memory.instructions,
            "tools": [*tools, create_agent_tool(self.subagents), *skill_tool],
            "permissions": self.permissions,
            "hooks": [*self.hooks, *hooks, *Reminders(self.memory).create_hooks()],
            "env": self.env,
            "model": resolve_model_name(get("model", "")),
            "compaction": Compaction() if get("autoCompactEnabled", True) else None,
        }
        agent = Agent(client, **arguments | overrides)
        agent.middleware = [*agent.middleware, Mentions()]
        runner.attach(agent)
        return agent


def assemble(folder: Folder, command_line: Json | None = None, skip_broken: bool = False) -> Setup:
    """Load a project's configuration, running no code. Raises SetupError if a guard is invalid."""
    settings = load_settings(folder, command_line, skip_broken)
    permissions, rule_problems = load_permissions(settings)
    hooks, hook_problems = load_hooks(settings)
    env, env_problems = load_env(settings)
    excludes = [str(pattern) for pattern in settings.get_values("claudeMdExcludes")]
    memory = load_memory(folder, excludes, create_read_check(permissions, folder.path))
    skills, skill_problems = load_skills(folder)
    subagents, agent_problems = load_agents(folder, skills)
    skills = [restrict_skill(skill, settings) for skill in skills]
    if not settings.allows_hooks("project"):
        subagents = [replace(subagent, hooks=()) for subagent in subagents]
    permissions.privileged_skills = list_privileged_names(skills)
    problems = settings.problems + rule_problems + hook_problems + env_problems
    problems += memory.problems + skill_problems + agent_problems
    # The terminal shows only the first few, so managed settings go first and the mildest last.
    managed = {setting.file for setting in settings.entries if setting.scope == "managed"}
    problems = sorted(
        dict.fromkeys(problems), key=lambda p: (p.file not in managed, "unsupported" in p.code)
    )
    return Setup(settings, permissions, hooks, env, memory, skills, subagents, problems)


def restrict_skill(skill: Skill, settings: Settings) -> Skill:
    """Remove the allow rules and hooks that `settings` forbid."""
    if settings.get("allowManagedPermissionRulesOnly"):
        skill = replace(skill, allowed_tools=())
    return skill if settings.allows_hooks("project") else replace(skill, hooks=())


def load_env(settings: Settings) -> tuple[dict[str, str], list[Diagnostic]]:
    """Return the variables for commands and hooks, without those that configure the model API."""
    env, problems = {}, []
    for setting in settings.get_effective("env"):
        name = setting.key.removeprefix("env.")
        value = setting.value if isinstance(setting.value, str) else json.dumps(setting.value)
        if MODEL_API_VARIABLE.fullmatch(name):
            message = N_(
                f"`{name}` is ignored: settings neither choose the API nor pass on its key."
            )
            problems.append(setting.create_diagnostic("unsupported-key", message))
        elif setting.in_list or not name.isidentifier() or "\0" in value:
            problems.append(
                setting.create_diagnostic("bad-value", N_(f"`{name}` needs a plain name and text."))
            )
        else:
            env[name] = value
    return env, problems


def create_read_check(permissions: Permissions, workspace: Path) -> Callable[[Path], bool]:
    """Return a check that applies the Read rules to imports in memory files, such as `@.env`."""
    path_rules = Permissions(rules=[rule for rule in permissions.rules if rule.specifier])

    def may_read(file: Path) -> bool:
        decision = path_rules(Request("Read", {"file_path": str(file)}, workspace, True))
        return decision.verdict == "allow" or decision.rule is None

    return may_read
