"""Locate the Claude Code program in the `claude-agent-sdk` package. PATH is never searched."""

import importlib.util
import runpy
from functools import cache
from pathlib import Path

from harness_mini import sandbox
from harness_mini.i18n import N_

NOT_INSTALLED = N_(
    "Claude Code is not installed in this environment. It is the optional extra `claude-code`: "
    "in harness-mini's directory, run `.venv/bin/python -m pip install -e '.[claude-code]'`."
)


def find_program() -> Path | None:
    spec = importlib.util.find_spec("claude_agent_sdk")
    program = Path(spec.origin).parent / "_bundled" / "claude" if spec and spec.origin else None
    return program if program and program.is_file() else None


def get_program() -> Path:
    if program := find_program():
        return program
    raise ValueError(NOT_INSTALLED)


def get_version() -> str:
    """Return the version of the packaged program, without running it."""
    return str(runpy.run_path(str(get_program().parents[1] / "_cli_version.py"))["__cli_version__"])


@cache
def can_start_bubblewrap() -> bool:
    return sandbox.probe([sandbox.BWRAP, *sandbox.ISOLATE, *sandbox.SYSTEM, "true"]) is None


def get_unavailable_reason(needs_program: bool = True) -> str | None:
    """Return why the driver cannot run on this machine, or None if it can."""
    # The Bash sandbox's own probe creates ~/.cache, so it runs only to explain a failure.
    if not can_start_bubblewrap() and (reason := sandbox.get_unavailable_reason()):
        return N_(f"Allowed commands and hooks really run, so a sandbox is required. {reason}")
    return NOT_INSTALLED if needs_program and not find_program() else None
