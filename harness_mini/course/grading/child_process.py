"""Run a function in a child process with a timeout and a memory limit.

Killing the child stops any loop, even one inside a call into C, and frees its memory.
"""

import builtins
import faulthandler
import json
import os
import sys
import tempfile
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

import psutil

from harness_mini.i18n import _
lazy from harness_mini.course.grading.spawning import spawn_child

CAN_FORK = sys.platform == "linux"  # Windows has no fork; macOS's libraries can crash after one.
MAX_ALLOCATED_MB = 500
POLL_INTERVAL = 0.01  # seconds

Report = Callable[..., None]


def run_in_child(function: Callable[[Report], None], timeout: float) -> tuple[dict[str, Any], str]:
    """Call `function(report)` in a child. Return the latest value of each keyword it reported.

    The second value is the message of `wait_within_limits`.
    """
    start_child = fork_child if CAN_FORK else spawn_child
    with tempfile.TemporaryDirectory(prefix="check-", ignore_cleanup_errors=True) as directory:
        progress_path = Path(directory, "progress.jsonl")
        progress_path.touch()
        with start_child(partial(run_and_exit, function, progress_path, timeout)) as child:
            try:
                message = wait_within_limits(child, timeout)
            finally:  # also on KeyboardInterrupt
                kill_process_tree(child)
        progress: dict[str, Any] = {}
        with progress_path.open() as lines:
            for line in lines:
                with suppress(ValueError):  # The child was killed in the middle of a line.
                    progress |= json.loads(line)
    return progress, message


@contextmanager
def fork_child(target: Callable[[], NoReturn]) -> Iterator[psutil.Process]:
    """Call `target` in a copy of this process. On exit, wait until that process has ended."""
    # The warning is about other threads' locks. A deadlock in the child ends at the timeout.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        pid = os.fork()
    if pid == 0:
        target()
    try:
        yield psutil.Process(pid)
    finally:
        os.waitpid(pid, 0)


def wait_within_limits(child: psutil.Process, timeout: float) -> str:
    """Wait until `child` exits. Return a message if it exceeds a limit first."""
    deadline = time.monotonic() + timeout
    with suppress(psutil.NoSuchProcess):
        max_rss = child.memory_info().rss + MAX_ALLOCATED_MB * 1_000_000
        while child.status() != psutil.STATUS_ZOMBIE:
            if time.monotonic() > deadline:
                return _(t"Still running after {timeout:g} seconds. Does every loop end?")
            if child.memory_info().rss > max_rss:
                return _(t"Stopped after allocating {MAX_ALLOCATED_MB} MB. Does every loop end?")
            time.sleep(POLL_INTERVAL)
    return ""


def kill_process_tree(root: psutil.Process) -> None:
    with suppress(psutil.NoSuchProcess):
        for process in [root, *root.children(recursive=True)]:
            with suppress(psutil.Error):
                process.kill()


def run_and_exit(
    function: Callable[[Report], None], progress_path: Path, timeout: float
) -> NoReturn:
    try:
        # Ends the child if the parent was killed. This timer's thread does not need the GIL.
        null_descriptor = os.open(os.devnull, os.O_WRONLY)
        faulthandler.dump_traceback_later(timeout + 5, file=null_descriptor, exit=True)
        tempfile.tempdir = str(progress_path.parent)  # The parent deletes it; atexit never runs.
        # The kernel's sockets belong to the parent. Without a shell, display() prints.
        vars(builtins).update(input=reject_input, display=print)
        if module := sys.modules.get("IPython.core.interactiveshell"):
            module.InteractiveShell.clear_instance()
        with progress_path.open("ab", buffering=0) as file:

            def report(**update: object) -> None:
                file.write(f"{json.dumps(update)}\n".encode())

            function(report)
    finally:
        os._exit(0)


def reject_input(prompt: object = "") -> NoReturn:
    raise EOFError(_("input() is not available during a check"))
