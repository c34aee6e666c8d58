"""Validate the keys of a settings file.

This uses a table instead of pydantic, because `explain` loads settings and must start quickly.
"""

from pathlib import Path

from harness_mini.extensions.diagnostics import Diagnostic, SetupError, suggest_name
from harness_mini.extensions.parsing.strict_json import Node
from harness_mini.i18n import N_

MODES = ("default", "manual", "acceptEdits", "plan", "dontAsk", "bypassPermissions", "auto")
TYPE_NAMES = {
    dict: N_("an object in { }"),
    list: N_("a list in [ ]"),
    str: N_("text"),
    bool: N_("true or false"),
}

SUPPORTED_KEYS: dict[str, type] = {
    "$schema": str,
    "permissions": dict,
    "permissions.allow": list,
    "permissions.ask": list,
    "permissions.deny": list,
    "permissions.additionalDirectories": list,
    "permissions.defaultMode": str,
    "permissions.disableBypassPermissionsMode": str,
    "hooks": dict,
    "disableAllHooks": bool,
    "env": dict,
    "model": str,
    "autoCompactEnabled": bool,
    "claudeMdExcludes": list,
    "disableSkillShellExecution": bool,
    "disabledMcpjsonServers": list,
    "allowManagedHooksOnly": bool,
    "allowManagedPermissionRulesOnly": bool,
}
# Ignoring an invalid value of one of these would remove a restriction, so it stops the run.
GUARD_KEYS = (
    "permissions",
    "permissions.ask",
    "permissions.deny",
    "permissions.disableBypassPermissionsMode",
    "disableSkillShellExecution",
    "disabledMcpjsonServers",
)
CLAUDE_CODE_KEYS = {
    key
    for line in Path(__file__).with_name("keys.txt").read_text().splitlines()
    if not line.startswith("#")
    for key in line.split()
}


def validate_settings(root: Node, file: Path | None, scope: str) -> dict[str, Diagnostic]:
    """Return a diagnostic for each key to ignore. Raise SetupError if that would lose a guard."""
    nodes = dict(root.parts)
    for key, node in nodes.items():
        if "." in key and key.partition(".")[0] in SUPPORTED_KEYS:
            message = N_(f"`{key}` would have no effect. Write it as one object inside another.")
            raise SetupError(Diagnostic(file, node.line, "bad-value", message))
    if "permissions" in nodes and isinstance(nodes["permissions"].value, dict):
        nodes |= {f"permissions.{key}": node for key, node in nodes["permissions"].parts.items()}
    rejected = {}
    for key, node in nodes.items():
        if error := diagnose_key(key) or diagnose_value(key, node.value, scope):
            rejected[key] = Diagnostic(file, node.line, *error)
            is_strict = key in GUARD_KEYS or scope in ("command line", "managed")
            if is_strict and error[0] == "bad-value":
                raise SetupError(rejected[key])
    return rejected


def diagnose_key(key: str) -> tuple[str, str] | None:
    if key in SUPPORTED_KEYS:
        return None
    if key in CLAUDE_CODE_KEYS:
        return "unsupported-key", f"harness-mini does not act on `{key}`."
    if f"permissions.{key}" in SUPPORTED_KEYS:
        return "unknown-key", N_(f"`{key}` has no effect here. Move it inside `permissions`.")
    return "unknown-key", N_(
        f"`{key}` is not a setting: no effect.{suggest_name(key, SUPPORTED_KEYS)}"
    )


def diagnose_value(key: str, value: object, scope: str) -> tuple[str, str] | None:
    if value is None:
        return None
    if key == "permissions.disableBypassPermissionsMode" and value != "disable":
        return "bad-value", N_(f'`{key}` should be "disable", not {value!r}.')
    if not isinstance(value, SUPPORTED_KEYS[key]):
        return "bad-value", N_(f"`{key}` should be {TYPE_NAMES[SUPPORTED_KEYS[key]]}.")
    if key.startswith("allowManaged") and scope != "managed":
        return "wrong-scope", N_(f"Only managed settings may set `{key}`.")
    if key != "permissions.defaultMode":
        return None
    if value not in MODES:
        return "bad-value", N_(f"`{value}` is not a mode. Choose from {', '.join(MODES[:-1])}.")
    if value in ("auto", "bypassPermissions") and scope in ("parent", "project", "local"):
        return "wrong-scope", N_(f"Only user settings or the command line may choose `{value}`.")
    if value == "auto":
        return "unsupported-mode", "harness-mini has no `auto` mode, so this is ignored."
    return None
