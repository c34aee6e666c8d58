"""Load a configuration as the harness does, confined to the project and with line numbers."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from harness_mini.builtin_tools.walk import Search
from harness_mini.extensions.assemble import Setup, assemble
from harness_mini.extensions.diagnostics import Diagnostic, SetupError
from harness_mini.extensions.files import Origin, read_text
from harness_mini.extensions.folder import Folder
from harness_mini.extensions.memory import Memory, MemoryFile
from harness_mini.extensions.parsing.frontmatter import Document, parse_frontmatter
from harness_mini.extensions.parsing.strict_json import read_json
from harness_mini.extensions.settings import Setting, find_settings_files
from harness_mini.extensions.settings.rules import VERDICTS
from harness_mini.i18n import _
from harness_mini.measure.audit.components import (
    Handler,
    HookGroup,
    Server,
    parse_frontmatter_hooks,
    parse_servers,
)
from harness_mini.measure.audit.plugins import MANIFEST_DIRECTORY, Plugins, get_part, load_plugins
from harness_mini.permissions import Rule
from harness_mini.session import Context, ToolError
lazy from harness_mini.extensions.mcp_config import load_mcp

MEMORY_FILE_NAMES = ("CLAUDE.md", "CLAUDE.local.md", "AGENTS.md")


class ConfinedOrigin(Origin):
    """Rejects links and imports that leave the project, because reports are shared."""

    def admits(self, path: Path) -> bool:
        return path.resolve().is_relative_to(self.root)


class AuditedProject(Folder):
    """Loads every setting as if trusted, and ignores parent directories."""

    @property
    def levels(self) -> list[Path]:
        return [self.path]

    @property
    def managed_dir(self) -> None:
        return None

    def get_origin(self, level: Path) -> Origin:
        return (
            super().get_origin(level)
            if level == self.home
            else ConfinedOrigin("project", self.path, True)
        )


@dataclass(frozen=True)
class ProjectConfig:
    project: Folder
    setup: Setup
    memory_files: list[MemoryFile]  # including those of subdirectories
    rules: list[tuple[Setting, Rule]]
    hook_groups: list[HookGroup]  # these four include the plugins'
    skills: list[Document]
    agents: list[Document]
    servers: list[Server]
    plugins: Plugins
    texts: dict[Path, str]  # every file that was loaded, as it is written
    candidate_files: list[Path]  # every Markdown and JSON file that git does not ignore
    diagnostics: list[Diagnostic]

    @property
    def handlers(self) -> list[Handler]:
        return [handler for group in self.hook_groups for handler in group.iterate_handlers()]


def open_project(path: Path, user_dir: Path | None) -> Folder:
    """The user's ~/.claude is read only if `path` or `user_dir` names it."""
    path, home = path.expanduser().absolute(), Path.home().resolve()
    if path.name == ".claude" and path.is_dir():
        path = path.parent
    if user_dir and not (user_dir := user_dir.expanduser().resolve()).is_dir():
        raise NotADirectoryError(_(t"{user_dir} is not a directory. Name one that exists."))
    default_config_dir = home / ".claude" if path.resolve() == home else Path(os.devnull)
    return AuditedProject(path, home, trusted=True, config_dir=user_dir or default_config_dir)


def load_config(project: Folder) -> ProjectConfig:
    setup = assemble(project, skip_broken=True)
    candidate_files = find_candidate_files(project)
    source_files = [file for file in candidate_files if is_source_file(file, project)]
    nested = load_subdirectory_memory(setup.memory, source_files)
    memory_files = setup.memory.files + nested.files
    plugins = load_plugins(project, source_files)
    skill_files = [skill.file for skill in setup.skills]
    agent_files = list(find_agent_files(project))
    files = [*(memory_file.file for memory_file in memory_files), *skill_files, *agent_files]
    texts = {file: read_text_or_empty(file) for file in [*files, *find_settings_files(project)]}
    skills = [parse_frontmatter(texts[file], file) for file in skill_files]
    agents = [parse_frontmatter(texts[file], file) for file in agent_files]
    agents = [agent for agent in agents if agent.get_text("name") and agent.get_text("description")]
    rule_settings = [
        s for verdict in VERDICTS for s in setup.settings.get_effective(f"permissions.{verdict}")
    ]
    diagnostics = setup.problems + nested.problems + plugins.diagnostics
    servers = plugins.servers
    if (mcp_file := project.path / ".mcp.json").exists() and mcp_file not in plugins.texts:
        texts[mcp_file] = read_text_or_empty(mcp_file)
        diagnostics += load_mcp(project).problems
        servers = read_project_servers(mcp_file, setup) + servers
    return ProjectConfig(
        project=project,
        setup=setup,
        memory_files=memory_files,
        rules=list(zip(rule_settings, setup.permissions.rules, strict=True)),
        hook_groups=[*iterate_hook_groups(setup, skills + agents), *plugins.hook_groups],
        skills=skills + plugins.skill_documents,
        agents=agents + plugins.agents,
        servers=servers,
        plugins=plugins,
        texts=texts | plugins.texts,
        candidate_files=candidate_files,
        diagnostics=diagnostics,
    )


def read_text_or_empty(file: Path) -> str:
    """The loaders already report why a file is unreadable."""
    try:
        return read_text(file)
    except ValueError:
        return ""


def find_candidate_files(project: Folder) -> list[Path]:
    if project.path == project.home:  # its subdirectories are other projects
        return []
    try:
        paths = Search(Context(project.path)).walk_directory(
            project.path, lambda path: path.endswith((".md", ".json")), use_gitignore=True
        )
        prefix_length = len(str(project.path))
        return [Path(path) for path in paths if "/node_modules/" not in path[prefix_length:]]
    except ToolError:
        raise ValueError(_(t"{project.path} is too large to search. Name one project.")) from None


def is_source_file(file: Path, project: Folder) -> bool:
    """Exclude hidden directories, which hold worktrees and caches."""
    directories = file.parts[len(project.path.parts) : -1]
    return not any(name.startswith(".") and name != MANIFEST_DIRECTORY for name in directories)


def load_subdirectory_memory(memory: Memory, files: list[Path]) -> Memory:
    """Load the memory files that apply when a file in their subdirectory is read."""
    project = memory.project
    nested = Memory(project, memory.excludes, memory.may_read, seen={*memory.seen})
    for level in dict.fromkeys(file.parent for file in files if file.name in MEMORY_FILE_NAMES):
        if level != project.path:
            nested.add_level(level, project.get_origin(project.path))
    return nested


def read_project_servers(file: Path, setup: Setup) -> list[Server]:
    try:
        servers = get_part(read_json(file), "mcpServers")
    except SetupError:  # `load_mcp` reports it
        return []
    disabled = setup.settings.get_values("disabledMcpjsonServers")
    return [server for server in parse_servers(servers, file, None) if server.name not in disabled]


def find_agent_files(project: Folder) -> Iterator[Path]:
    for claude_dir, origin in project.get_claude_directories(project.levels).items():
        yield from filter(origin.admits, origin.find_markdown(claude_dir / "agents", []))


def iterate_hook_groups(setup: Setup, documents: list[Document]) -> Iterator[HookGroup]:
    for setting in setup.settings.get_effective("hooks"):
        if setting.file:
            event = setting.key.removeprefix("hooks.").partition(".")[0]
            yield HookGroup(event, setting.node, setting.file)
    for document in documents:
        yield from parse_frontmatter_hooks(document, None)
