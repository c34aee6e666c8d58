"""Detect hooks that never run, fail open or block indefinitely. Scripts are read, never run."""

import re
from collections.abc import Iterator
from contextlib import suppress

from harness_mini.extensions.diagnostics import Diagnostic
from harness_mini.extensions.settings.matchers import describe_mismatch
from harness_mini.i18n import N_
from harness_mini.measure.audit.checks.scripts import find_scripts
from harness_mini.measure.audit.components import TOOL_EVENTS, Handler
from harness_mini.measure.audit.findings import GuardDiagnostic, applies_to_claude_code
from harness_mini.measure.audit.loading import ProjectConfig, read_text_or_empty

COMMENT_LINE = re.compile(r"^[ \t]*(#|//).*", re.MULTILINE)
CAN_BLOCK = re.compile(r"""(exit[ (]+|exitCode ?= ?|return )2\b|["'](deny|block)\\?["']""", re.I)
EXITS_1 = re.compile(r"\bexit[ (]+1\b")
DENIAL_WORDS = re.compile(
    r"block|denied|forbid|not allowed|refus|ブロック|禁止|拒否|許可され", re.IGNORECASE
)
LOOP_LIMIT = re.compile(r"stop_?hook_?active|attempt|tries|refusals|\bmax_?[a-z]|\bcap\b", re.I)


def check_hooks(config: ProjectConfig) -> Iterator[Diagnostic]:
    disable_settings = config.setup.settings.get_effective("disableAllHooks")
    if config.handlers and disable_settings and disable_settings[-1].value:
        yield disable_settings[-1].create_diagnostic(
            "hooks-disabled", N_("This switches off every hook, guards too.")
        )
    for group in config.hook_groups:
        yield from filter(applies_to_claude_code, group.validate())
    for handler in config.handlers:
        for error in check_handler(handler, config):
            kind = GuardDiagnostic if handler.event == "PreToolUse" else Diagnostic
            yield kind(handler.file, handler.line, *error)


def check_handler(handler: Handler, config: ProjectConfig) -> Iterator[tuple[str, str]]:
    """Yield a code and a message for each fault, so that one run shows everything to repair."""
    for reason in explain_dead_hook(handler):
        yield "dead-hook", reason
    texts, is_complete = [handler.command], True
    for script in find_scripts(handler, config.project):
        if script.path and (error := script.find_error(config.project)):
            exists = script.path.is_file()
            is_complete &= exists
            message = N_(f"{error}, so this hook fails every time.")
            yield "dead-hook" if exists else "missing-script", message
        texts.append(read_text_or_empty(script.path) if script.path else "")
    code = COMMENT_LINE.sub("", "\n".join(texts))
    if handler.event == "PreToolUse" and (reason := explain_fail_open(handler, code)):
        yield "fails-open", reason
    is_gate = handler.event in ("Stop", "SubagentStop") and CAN_BLOCK.search(code)
    if is_gate and is_complete and not LOOP_LIMIT.search(code):  # a missing script may have a limit
        yield "stop-without-exit", N_("This hook can refuse to let the agent stop, for ever.")


def explain_dead_hook(handler: Handler) -> Iterator[str]:
    if handler.event not in TOOL_EVENTS:
        if handler.fields.get("if"):
            yield N_("`if` works on tool events only, so this never runs.")
        return
    with suppress(re.error):  # the loader reports an invalid regular expression
        if mismatch := describe_mismatch(handler.matcher):
            yield mismatch
    if variable := re.search(r"\$\{?(CLAUDE_TOOL_INPUT\w*)", handler.command):
        yield N_(f"Claude Code documents no `${variable[1]}`. The call arrives as JSON on stdin.")


def explain_fail_open(handler: Handler, code: str) -> str:
    """Only a hook that can block is a guard; a logging hook may fail open."""
    blocks = CAN_BLOCK.search(code)
    if blocks and handler.fields.get("async") in (True, "true"):
        return N_(
            "This guard runs in the background, so the call does not wait for it. Drop `async`."
        )
    if handler.fields.get("onFailure") == "block":
        return ""
    if blocks:
        return N_("If this guard crashes or times out, the call goes ahead.")
    if EXITS_1.search(code) and DENIAL_WORDS.search(code):
        return N_("This guard refuses with exit code 1, which lets the call go ahead.")
    return ""
