"""Recognize an unknown key or event that was meant to restrict, which makes it a risk."""

import re

from harness_mini.extensions.diagnostics import Diagnostic
from harness_mini.i18n import N_
from harness_mini.measure.audit.findings import GuardDiagnostic
from harness_mini.measure.audit.loading import ProjectConfig

RESTRICTION = re.compile(
    r"deny|denied|disallow|blocked|forbid|^ask$|^permissions?$|permission.?mode|pre.?tool"
    r"|on.?failure|disable.?model",
    re.IGNORECASE,
)


def escalate_ignored_restriction(diagnostic: Diagnostic, config: ProjectConfig) -> Diagnostic:
    if diagnostic.code not in ("unknown-key", "unknown-event"):
        return diagnostic
    names = re.findall(r"`([^`]+)`", diagnostic.message)  # the key, then any suggested spelling
    message = diagnostic.message
    if not any(map(RESTRICTION.search, names)):
        agent = next((agent for agent in config.agents if agent.file == diagnostic.file), None)
        is_tool_list = any("tool" in name.lower() for name in names)
        if not (agent and is_tool_list and not agent.get_text("tools")):
            return diagnostic
        message = N_(f"{message} Without it, this subagent has every tool.")
    return GuardDiagnostic(diagnostic.file, diagnostic.line, diagnostic.code, message)
