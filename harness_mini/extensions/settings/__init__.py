"""The layers of settings, flattened into one list in which every value keeps its origin.

A value that has no effect stays in the list, with the reason in `ignored` (chapter 9).
"""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from harness_mini.extensions.diagnostics import (
    Diagnostic,
    SetupError,
    format_location,
    format_trust_message,
)
from harness_mini.extensions.folder import Folder
from harness_mini.extensions.parsing.strict_json import Node, read_json
from harness_mini.extensions.settings.schema import validate_settings

UNTRUSTED = "The project is not trusted."
NOT_INHERITED = "Only restrictions apply from a parent directory's settings.json."
MANAGED_ONLY = "Managed settings set allowManagedPermissionRulesOnly."


@dataclass(frozen=True)
class Setting:
    """One value, or one item of a list, under a dotted key such as `permissions.deny`."""

    key: str
    node: Node
    scope: str  # "user", "parent", "project", "local", "command line" or "managed"
    file: Path | None
    in_list: bool = False
    ignored: str = ""  # why it has no effect; empty if it is effective

    @property
    def value(self) -> Any:
        return self.node.value

    @property
    def line(self) -> int:
        return self.node.line

    @property
    def source(self) -> str:
        return format_location(self.file, self.line)

    def create_diagnostic(self, code: str, message: str) -> Diagnostic:
        return Diagnostic(self.file, self.line, code, message)


@dataclass(frozen=True)
class Settings:
    """`entries` are ordered from the lowest layer to the highest."""

    project: Folder
    entries: list[Setting]
    problems: list[Diagnostic]

    def get_effective(self, key: str) -> list[Setting]:
        """Return the settings at or below `key` that are not ignored."""
        return [s for s in self.entries if f"{s.key}.".startswith(f"{key}.") and not s.ignored]

    def get_values(self, key: str) -> list[Any]:
        return [setting.value for setting in self.get_effective(key)]

    def get(self, key: str, default: Any = None) -> Any:
        return [default, *self.get_values(key)][-1]

    def allows_hooks(self, scope: str) -> bool:
        """Return False if hooks from `scope` are disabled. Only managed settings disable theirs."""
        disabled_by = [s.scope for s in self.get_effective("disableAllHooks") if s.value]
        if scope == "managed":
            return "managed" not in disabled_by
        return not disabled_by and not self.get("allowManagedHooksOnly")


def load_settings(
    project: Folder, command_line: dict[str, Any] | None = None, skip_broken: bool = False
) -> Settings:
    """`command_line` has the shape of a settings file. Raises SetupError if a file is invalid.

    `skip_broken` reports such a file instead. Its guards are lost, so use it only for an audit.
    """
    entries: list[Setting] = []
    diagnostics: list[Diagnostic] = []
    layers = [*find_settings_files(project).items(), (None, "command line")]
    for file, scope in sorted(layers, key=lambda layer: layer[1] == "managed"):
        try:
            root = read_json(file) if file else Node.from_value(command_line or {})
            rejected = validate_settings(root, file, scope)
        except SetupError as error:
            if not skip_broken:
                raise
            diagnostics.append(replace(error.problem, code="broken-settings"))
            continue
        diagnostics += rejected.values()
        for key, node, in_list in flatten_node(root):
            reasons = [
                d.message
                for rejected_key, d in rejected.items()
                if f"{key}.".startswith(f"{rejected_key}.")
            ]
            entries.append(Setting(key, node, scope, file, in_list, "".join(reasons[:1])))
    managed_only = Settings(project, entries, []).get("allowManagedPermissionRulesOnly")
    entries = [restrict_scope(setting, project.trusted, managed_only) for setting in entries]
    return Settings(project, merge_layers(entries), diagnostics + report_withheld(entries))


def find_settings_files(project: Folder) -> dict[Path, str]:
    """Return the existing settings files and their scopes, lowest layer first."""
    files = {project.user_dir / "settings.json": "user"}
    for directory in project.repository:
        if directory == project.path or directory != project.home:
            scope = "project" if directory == project.path else "parent"
            files.setdefault(directory / ".claude/settings.json", scope)
    for directory in (project.repository[0], project.path):
        files.setdefault(directory / ".claude/settings.local.json", "local")
    if managed := project.managed_dir:
        drop_ins = sorted(managed.glob("managed-settings.d/[!.]*.json"))
        files |= dict.fromkeys([managed / "managed-settings.json", *drop_ins], "managed")
    return {file: scope for file, scope in files.items() if may_exist(file)}


def may_exist(file: Path) -> bool:
    """Also true for a broken link or an inaccessible directory, which must be reported."""
    is_inaccessible = file.parent.is_dir() and not os.access(file.parent, os.X_OK)
    return is_inaccessible or file.exists(follow_symlinks=False)


def flatten_node(node: Node, prefix: str = "") -> Iterator[tuple[str, Node, bool]]:
    for name, part in node.parts.items():
        if isinstance(part.value, dict):
            yield from flatten_node(part, f"{prefix}{name}.")
        elif isinstance(part.value, list):
            yield from ((prefix + name, item, True) for item in part.parts.values())
        elif part.value is not None:
            yield prefix + name, part, False


def merge_layers(entries: list[Setting]) -> list[Setting]:
    """Concatenate lists across the layers. For a single value, the highest layer wins."""
    winners = {s.key: s for s in entries if not s.in_list and not s.ignored}
    merged = []
    for setting in entries:
        winner = winners.get(setting.key, setting)
        if winner is not setting and not setting.in_list and not setting.ignored:
            setting = replace(setting, ignored=f"Overridden by the {winner.scope} layer.")
        merged.append(setting)
    return merged


def is_restriction(setting: Setting) -> bool:
    """Allowlist of the settings that an untrusted project may set; all others are ignored."""
    if setting.key == "permissions.defaultMode":
        return bool(setting.value == "plan")
    if setting.key == "disableSkillShellExecution":
        return setting.value is True
    return setting.key in (
        "permissions.deny",
        "permissions.ask",
        "permissions.disableBypassPermissionsMode",
        "disabledMcpjsonServers",
    )


def restrict_scope(setting: Setting, trusted: bool, managed_only: bool) -> Setting:
    """Mark `setting` as ignored if its scope may not set it."""
    if setting.ignored or setting.scope == "managed" or is_restriction(setting):
        return setting
    if managed_only and setting.key == "permissions.allow":
        return replace(setting, ignored=MANAGED_ONLY)
    if setting.scope == "parent":
        return replace(setting, ignored=NOT_INHERITED)
    if setting.scope in ("project", "local") and not trusted:
        return replace(setting, ignored=UNTRUSTED)
    return setting


def report_withheld(entries: list[Setting]) -> list[Diagnostic]:
    """Return one diagnostic for each file and key that `restrict_scope` ignored."""
    diagnostics: dict[tuple[Path | None, str], Diagnostic] = {}
    for setting in entries:
        key = "env" if setting.key.startswith("env.") else setting.key
        if setting.ignored == UNTRUSTED:
            diagnostic = setting.create_diagnostic("untrusted", format_trust_message(key))
        elif setting.ignored in (NOT_INHERITED, MANAGED_ONLY) and key != "$schema":
            message = f"`{key}` has no effect. {setting.ignored}"
            diagnostic = setting.create_diagnostic("wrong-scope", message)
        else:
            continue
        diagnostics.setdefault((setting.file, key), diagnostic)
    return list(diagnostics.values())
