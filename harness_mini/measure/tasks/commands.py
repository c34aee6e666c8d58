"""Run a task's `setup` and `check` commands, in the sandbox where there is one."""

import re
import threading
from pathlib import Path

from harness_mini import sandbox
from harness_mini.i18n import N_
from harness_mini.measure.tasks.repository import get_network_environment
from harness_mini.processes import Finished, run_process, shell_argv
from harness_mini.processes.terminal_output import render_terminal_output

NETWORK_CONFIG = ("/etc/resolv.conf", "~/.config/pip", "~/.config/uv")
MAX_OUTPUT_LINES = 15
MAX_LINE_LENGTH = 200


def run_command(
    command: str,
    workspace: Path,
    timeout: float,
    cancellation: threading.Event | None = None,
    *,
    network: bool = False,
) -> Finished:
    """A failure on any line or in any stage of a pipeline fails the command."""
    argv = shell_argv(f"set -eo pipefail\n{command}")
    if sandbox.available():
        readable = [Path(name).expanduser().resolve() for name in NETWORK_CONFIG if network]
        argv = sandbox.wrap(argv, workspace, readable)
        if network:
            argv.insert(argv.index("--unshare-all") + 1, "--share-net")
    env = get_network_environment() if network else {}
    return run_process(argv, cwd=workspace, timeout=timeout, env=env, stop=cancellation)


def get_last_lines(process: Finished) -> list[str]:
    text = render_terminal_output(f"{process.stderr}\n{process.stdout}")
    lines = [line.strip()[:MAX_LINE_LENGTH] for line in text.splitlines() if re.search(r"\w", line)]
    return lines[-MAX_OUTPUT_LINES:] or ["(no output)"]


def describe_check_failure(process: Finished) -> str:
    """Return the failure reason of a `check` command, or "" if it passed."""
    if process.timed_out:
        return N_("the check command exceeds its `timeout`")
    if process.exit_code:
        last_line = get_last_lines(process)[-1]
        return N_(f"the check command exits with {process.exit_code}: {last_line}")
    return ""
