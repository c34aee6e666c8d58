"""Find and load the plugins whose source is in the audited directory."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from harness_mini.extensions.agent_files import parse_agent
from harness_mini.extensions.diagnostics import Diagnostic, SetupError
from harness_mini.extensions.files import Origin
from harness_mini.extensions.folder import Folder
from harness_mini.extensions.parsing.frontmatter import Document, parse_frontmatter
from harness_mini.extensions.parsing.strict_json import Node, read_json
from harness_mini.extensions.skills import Skill, parse_skill
from harness_mini.i18n import N_
from harness_mini.measure.audit.components import (
    HookGroup,
    Server,
    parse_frontmatter_hooks,
    parse_hook_groups,
    parse_servers,
)
lazy from harness_mini.extensions.mcp_config import McpConfig, read_server

MANIFEST_DIRECTORY = ".claude-plugin"
DEFAULT_PATHS = {
    "skills": "skills",
    "commands": "commands",
    "agents": "agents",
    "hooks": "hooks/hooks.json",
    "mcpServers": ".mcp.json",
}
UNCHECKED_FIELDS = ("lspServers", "outputStyles", "monitors")

Manifest = tuple[Path, Node]  # a plugin.json, or one entry of a marketplace.json


@dataclass
class Plugins:
    """The components of every plugin. Names have their plugin's name as a prefix."""

    project: Folder
    skills: list[Skill] = field(default_factory=list)
    skill_documents: list[Document] = field(default_factory=list)
    agents: list[Document] = field(default_factory=list)
    hook_groups: list[HookGroup] = field(default_factory=list)
    servers: list[Server] = field(default_factory=list)
    texts: dict[Path, str] = field(default_factory=dict)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    remote_names: list[str] = field(default_factory=list)
    unread_fields: list[str] = field(default_factory=list)

    @property
    def origin(self) -> Origin:
        return self.project.get_origin(self.project.path)

    def read_text(self, file: Path) -> str | None:
        if (text := self.origin.read(file, self.diagnostics)) is not None:
            self.texts[file] = text
        return text

    def read_json(self, file: Path) -> Node:
        try:
            return Node({}) if self.read_text(file) is None else read_json(file)
        except SetupError as error:
            self.diagnostics.append(replace(error.problem, code="broken-settings"))
            return Node({})

    def resolve_path(self, root: Path, node: Node, file: Path) -> Path | None:
        """Return the path that a manifest names, or None after reporting why it is not read."""
        path = Path(os.path.normpath(root / node.value.replace("${CLAUDE_PLUGIN_ROOT}", ".")))
        if not os.path.exists(path):  # noqa: PTH110 (False for an invalid path too)
            message = N_(f"`{node.value}` does not exist, so nothing is loaded from it.")
            self.diagnostics.append(Diagnostic(file, node.line, "missing-component", message))
        elif not self.origin.admits(path):
            self.diagnostics.append(Diagnostic(file, node.line, "untrusted", ""))
        else:
            return path
        return None

    def find_roots(self, files: list[Path]) -> dict[Path, list[Manifest]]:
        roots: dict[Path, list[Manifest]] = {}
        for file in files:
            if file.parts[-2:] == (MANIFEST_DIRECTORY, "plugin.json"):
                roots.setdefault(file.parents[1], []).append((file, self.read_json(file)))
            elif file.parts[-2:] == (MANIFEST_DIRECTORY, "marketplace.json"):
                for root, entry in self.read_marketplace(file):
                    roots.setdefault(root, []).append((file, entry))
        root = self.project.path  # a manifest is optional
        if root != self.project.home and (
            any(root.glob("skills/*/SKILL.md")) or (root / DEFAULT_PATHS["hooks"]).exists()
        ):
            roots.setdefault(root, [])
        return roots

    def read_marketplace(self, file: Path) -> Iterator[tuple[Path, Node]]:
        marketplace = self.read_json(file)
        prefix = get_part(get_part(marketplace, "metadata"), "pluginRoot").value or "."
        for entry in get_part(marketplace, "plugins").parts.values():
            source = get_part(entry, "source")
            if not isinstance(source.value, str) or "://" in source.value:
                self.remote_names.append(str(get_part(entry, "name").value))
                continue
            base = file.parents[1] / str(prefix)
            if not os.path.exists(base / source.value):  # noqa: PTH110
                base = file.parents[1]
            if root := self.resolve_path(base, source, file):
                yield root, entry

    def find_sources(self, root: Path, manifests: list[Manifest], key: str) -> list[Manifest]:
        """Return each path of component `key`, with its definition if that is inline."""
        default_path = root / DEFAULT_PATHS[key]
        sources = [(default_path, Node(None))] if default_path.exists() else []
        for file, manifest in manifests:
            value = get_part(manifest, key)
            for node in value.parts.values() if isinstance(value.value, list) else [value]:
                if isinstance(node.value, dict) and key in ("hooks", "mcpServers"):
                    sources.append((file, node))
                elif isinstance(node.value, str):
                    if path := self.resolve_path(root, node, file):
                        sources.append((path, Node(None)))
                elif node.value is not None:
                    self.unread_fields.append(f"`{key}` in {self.project.format_path(file)}")
        return sources

    def read_documents(self, sources: list[Manifest], pattern: str) -> Iterator[Document]:
        for path, _ in sources:
            files = self.origin.find_markdown(path, self.diagnostics) if path.is_dir() else [path]
            for file in files:
                is_new = file.match(pattern) and file not in self.texts
                if is_new and (text := self.read_text(file)) is not None:
                    yield parse_frontmatter(text, file)

    def read_definitions(self, sources: list[Manifest], key: str) -> Iterator[tuple[Path, Node]]:
        """Yield each JSON definition, without its optional wrapper `{key: ...}`."""
        for file, node in sources:
            if node.value is None and file not in self.texts:
                node = self.read_json(file)
            if node.value:
                yield file, node.parts.get(key, node)

    def add_plugin(self, root: Path, manifests: list[Manifest]) -> None:
        names = [get_part(manifest, "name").value for _, manifest in manifests]
        name = next(filter(None, names), root.name)
        sources = {key: self.find_sources(root, manifests, key) for key in DEFAULT_PATHS}
        skills = list(self.read_documents(sources["skills"], "SKILL.md"))
        skills += self.read_documents(sources["commands"], "*.md")
        agents = list(self.read_documents(sources["agents"], "*.md"))
        for document in skills:
            file = document.file
            skill = parse_skill(
                document, file.parent.name if file.name == "SKILL.md" else file.stem, trusted=True
            )
            self.skills.append(replace(skill, name=f"{name}:{skill.name}"))
        self.skill_documents += skills
        for document in agents:
            defaults = {"name": document.file.stem, "description": f"From the plugin {name}."}
            document.fields = defaults | document.fields
            parsed = replace(document, fields=dict(document.fields))  # parse_agent removes keys
            if agent := parse_agent(parsed, True, self.skills):
                document.fields["name"] = f"{name}:{agent.name}"
                self.agents.append(document)
        for document in skills + agents:
            self.hook_groups += parse_frontmatter_hooks(document, root)
            # The skills that a subagent lists may come from another plugin.
            self.diagnostics += [p for p in document.problems if p.code != "missing-skill"]
        for file, events in self.read_definitions(sources["hooks"], "hooks"):
            self.hook_groups += parse_hook_groups(events, file, root)
        for file, servers in self.read_definitions(sources["mcpServers"], "mcpServers"):
            self.add_servers(servers, file, root)
        self.unread_fields += [
            f"`{key}` in {self.project.format_path(file)}"
            for file, manifest in manifests
            for key in UNCHECKED_FIELDS
            if key in manifest.parts
        ]

    def add_servers(self, servers: Node, file: Path, root: Path) -> None:
        validated = McpConfig(self.project)
        for server in parse_servers(servers, file, root):
            read_server(server.name, servers.parts[server.name], validated)
            self.servers.append(server)
        self.diagnostics += [replace(problem, file=file) for problem in validated.problems]


def get_part(node: Node, key: str) -> Node:
    return node.parts.get(key, Node(None))


def load_plugins(project: Folder, files: list[Path]) -> Plugins:
    """Load the plugins that the manifests among `files` describe."""
    plugins = Plugins(project)
    for root, manifests in plugins.find_roots(files).items():
        plugins.add_plugin(root, manifests)
    return plugins
