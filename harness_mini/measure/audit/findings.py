"""Findings, with the severity level and the suggested fix for each code."""

from dataclasses import dataclass
from typing import Literal

from harness_mini.extensions.diagnostics import Diagnostic
from harness_mini.extensions.folder import Folder
from harness_mini.i18n import N_
from harness_mini.measure.audit.secrets import redact_for_report

# risk: less is protected than it seems. no effect: it does nothing. waste: it costs time or tokens.
Level = Literal["risk", "no effect", "waste"]
LEVELS: tuple[Level, ...] = ("risk", "no effect", "waste")

FIXES: dict[Level, dict[str, str]] = {
    "risk": {
        "broken-settings": N_("Repair the file. Nothing else in it was audited."),
        "secret": N_("Revoke it: git and transcripts keep copies. Put the new one in a variable."),
        "broad-allow": N_("List the commands or paths that you need, one rule each."),
        "fails-open": N_('Block with exit code 2, and add "onFailure": "block" to the hook.'),
        "stop-without-exit": N_("Count its refusals and give up, or pass when `stop_hook_active`."),
        "hooks-disabled": N_("Remove `disableAllHooks`, or delete the hooks that nobody wants."),
        "unpinned-server": N_("Name an exact version, such as package@1.2.3, and review updates."),
        "whole-tool": N_("Name the bare tool here, and narrow it with permission rules."),
    },
    "no effect": {
        "bad-rule": N_("Rewrite the rule. If nobody needs it, delete it."),
        "dead-rule": N_("Rewrite the rule. If nobody needs it, delete it."),
        "shadowed-rule": N_("Delete it, or narrow the rule that wins."),
        "missing-script": N_(
            "Restore the script or correct the path. If nobody needs it, delete it."
        ),
        "dead-hook": N_("Correct it, then see it fire once. If nobody needs it, delete it."),
        "missing-import": N_("Correct the path, or delete the import."),
        "missing-component": N_("Correct the path, or delete it from the manifest."),
        "deep-import": N_("Import it from a file nearer the top."),
        "unknown-key": N_("Correct the name, or delete it."),
        "unknown-event": N_("Correct the name, or delete the hook."),
        "shadowed": N_("Rename one of the two, or delete this one."),
        "missing-agent": N_(
            "Correct the name. If it is in your own ~/.claude, add it to the project."
        ),
        "not-an-agent": N_("Add the fields, or move the file out of `agents`."),
        "unreadable": N_("Save it as a text file in UTF-8."),
    },
    "waste": {
        "timeout-in-ms": N_("Divide it by 1,000."),
        "repeated-rule": N_("Delete this one."),
        "repeated-instruction": N_(
            "Keep one. If it gets ignored, enforce it with a rule or a hook."
        ),
        "slow-serial-reads": N_("Ask for all the reads in one message, or let a script read them."),
        "slow-reread": N_("Delete the step. If the result needs checking, check it with code."),
        "slow-self-check": N_(
            "Move what a script can check into a script, and keep the rest short."
        ),
        "slow-serial-outputs": N_("Make them in one message, or with one script."),
        "slow-parallel-in-words": N_('Say "make all of these calls in a single message".'),
        "slow-top-model": N_("Try a script or a small model, and compare the output."),
    },
}
LEVEL_AND_FIX = {
    code: (level, fix) for level, fixes in FIXES.items() for code, fix in fixes.items()
}
DEFAULT_LEVEL_AND_FIX: tuple[Level, str] = ("no effect", N_("Correct it, or delete it."))

# These codes describe harness-mini or this machine, not the configuration.
IGNORED_CODE_PREFIXES = (
    "unsupported",
    "untrusted",
    "denied",
    "bypass-disabled",
    "mcp-unset",
    "mcp-unknown",
)
FALLBACK_SUFFIX = " The calls that it guards will ask instead."


@dataclass(frozen=True)
class Finding:
    file: str
    line: int
    code: str
    level: Level
    message: str
    fix: str
    measured_seconds: float | None = None  # set if transcripts confirm a slow pattern

    @property
    def where(self) -> str:
        return f"{self.file}:{self.line}"


class GuardDiagnostic(Diagnostic):
    """A diagnostic in a deny rule, ask rule or PreToolUse hook. Its level is always `risk`."""


def create_finding(diagnostic: Diagnostic, project: Folder) -> Finding:
    level, fix = LEVEL_AND_FIX.get(diagnostic.code, DEFAULT_LEVEL_AND_FIX)
    if isinstance(diagnostic, GuardDiagnostic) or diagnostic.message.endswith(FALLBACK_SUFFIX):
        level = "risk"
    message = redact_for_report(diagnostic.message.removesuffix(FALLBACK_SUFFIX))
    file = project.format_path(diagnostic.file or project.path)
    return Finding(file, diagnostic.line, diagnostic.code, level, message, fix)


def applies_to_claude_code(diagnostic: Diagnostic) -> bool:
    """Return False for a diagnostic that is specific to harness-mini or to this machine."""
    match diagnostic.code:
        case "dead-hook":  # hook_checks reports it, at the line of each handler
            return False
        case "no-tools":  # Claude Code has tools that we lack, so only a misspelling counts
            return "Did you mean" in diagnostic.message
        case "not-a-skill":  # data and helpers are often kept beside the skills
            return bool(diagnostic.file and diagnostic.file.suffix == ".md") or contains_skill_file(
                diagnostic
            )
        case "missing-import":  # a personal file, which need not be on this machine
            return not diagnostic.message.startswith("`@~/")
        case "missing-agent" | "missing-skill":  # a name with a colon is a plugin's
            return ":" not in diagnostic.message.rpartition(" ")[2]
    return not diagnostic.code.startswith(IGNORED_CODE_PREFIXES)


def contains_skill_file(diagnostic: Diagnostic) -> bool:
    """Detect a skill file with the wrong letter case, or nested too deeply."""
    return bool(diagnostic.file and any(diagnostic.file.glob("**/[Ss][Kk][Ii][Ll][Ll].md")))
