"""Build the permission policy from the `permissions` key of the settings."""

from dataclasses import replace

from harness_mini.extensions.diagnostics import Diagnostic
from harness_mini.extensions.settings import Setting, Settings
from harness_mini.permissions import Permissions, Rule, Verdict
from harness_mini.permissions.actions import FILE_TOOLS

VERDICTS: tuple[Verdict, ...] = ("deny", "ask", "allow")


def load_permissions(settings: Settings) -> tuple[Permissions, list[Diagnostic]]:
    """The rules of all layers form one policy, so a deny rule from any layer wins."""
    rules, diagnostics = [], []
    for verdict in VERDICTS:
        for setting in settings.get_effective(f"permissions.{verdict}"):
            rules.append(rule := parse_rule(setting, verdict))
            if rule.problem:
                code = "bad-rule" if rule.malformed else "dead-rule"
                diagnostics.append(setting.create_diagnostic(code, rule.problem))
    mode = settings.get("permissions.defaultMode", "default")
    bypass_bans = settings.get_effective("permissions.disableBypassPermissionsMode")
    if mode == "bypassPermissions" and bypass_bans:
        mode = "default"
        message = "This forbids bypassPermissions, so the mode is `default`."
        diagnostics.append(bypass_bans[-1].create_diagnostic("bypass-disabled", message))
    directories = map(str, settings.get_values("permissions.additionalDirectories"))
    return Permissions(mode=mode, rules=rules, directories=directories), diagnostics


def parse_rule(setting: Setting, verdict: Verdict) -> Rule:
    """Parse one rule, resolving its path against the directory that its scope implies."""
    text = setting.value if isinstance(setting.value, str) else f"[{setting.value}]"
    rule = Rule.parse(text, verdict, str(setting.file or setting.scope))
    if setting.file and setting.scope == "user":
        return replace(rule, anchor=setting.file.parent)
    if setting.file and setting.scope == "parent":
        # A relative path was written for the parent directory, not for this workspace.
        path = rule.specifier or ""
        if rule.tool in FILE_TOOLS and "/" in path.removeprefix("./").removesuffix("/**"):
            rule = (
                rule if path[0] in "/~!" else replace(rule, specifier=f"/{path.removeprefix('./')}")
            )
        return replace(rule, anchor=setting.file.parents[1])
    return rule
