"""Run a subprocess with a timeout, bounded output, no credentials and no surviving children."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
import uuid
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

lazy import psutil

RETAINED_BYTES = 1_000_000  # at each end of each stream
PRLIMIT = shutil.which("prlimit") if sys.platform == "linux" else None

# A credential can have any name, so this is an allowlist.
INHERITED = re.compile(
    r"HOME|USER|LOGNAME|SHELL|TERM|TZ|LANG|LANGUAGE|LC_\w+|TMPDIR|CI|\w*PATH|\w+_(HOME|ROOT)"
    r"|VIRTUAL_ENV|CONDA_PREFIX|SSL_CERT_(FILE|DIR)"
    r"|GIT_(CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)|(AUTHOR|COMMITTER)_(NAME|EMAIL))"
    r"|SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|PATHEXT|TEMP|TMP|USERPROFILE|(LOCAL)?APPDATA"
)


@dataclass(frozen=True)
class Finished:
    """The output and exit status of a process."""

    stdout: str
    stderr: str
    exit_code: int
    timed_out: bool = False
    interrupted: bool = False


def run_process(
    argv: Sequence[str],
    *,
    cwd: Path,
    timeout: float,
    stdin: str = "",
    env: Mapping[str, str] | None = None,
    stop: threading.Event | None = None,
) -> Finished:
    """Run a program until it exits, `timeout` seconds pass or `stop` is set.

    `env` adds to a clean environment. Raises OSError if the program cannot be started.
    """
    stop = stop or threading.Event()
    deadline = time.monotonic() + timeout
    mark = f"HARNESS_MINI_{uuid.uuid4().hex.upper()}"  # Every descendant inherits it.
    environment = {**get_inherited_environment(), **(env or {}), mark: "1"}
    existing_pids = set(psutil.pids())
    with tempfile.TemporaryFile() as input_file:  # Unlike a pipe, a file never blocks its writer.
        input_file.write(stdin.encode(errors="replace"))
        input_file.seek(0)
        process = subprocess.Popen(
            add_limit_marker(argv, mark, cwd, environment),
            bufsize=0,
            cwd=cwd,
            env=environment,
            stdin=input_file if stdin else subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
    try:
        assert process.stdout and process.stderr
        stdout, stderr = OutputCapture(process.stdout), OutputCapture(process.stderr)
        waiter = threading.Thread(target=process.wait, daemon=True)
        waiter.start()
        while waiter.is_alive() and not stop.is_set() and time.monotonic() < deadline:
            waiter.join(0.05)  # returns the moment the program exits
        was_killed = waiter.is_alive()
    finally:  # also on Ctrl-C
        kill_tree(process, mark, existing_pids)
    interrupted = was_killed and stop.is_set()
    timed_out = was_killed and not interrupted
    return Finished(stdout.get_text(), stderr.get_text(), process.wait(), timed_out, interrupted)


def add_limit_marker(
    argv: Sequence[str], mark: str, cwd: Path, environment: Mapping[str, str]
) -> Sequence[str]:
    """On Linux, also tag the process tree through RLIMIT_LOCKS, which the kernel ignores.

    A descendant inherits the limit even if it clears its environment and starts a new session.
    """
    if not PRLIMIT or get_lock_limits(os.getpid())[1] < compute_limit_marker(mark):
        return argv
    program = str(cwd / argv[0]) if os.sep in argv[0] else argv[0]
    if not shutil.which(program, path=environment["PATH"]):
        return argv  # Popen raises the appropriate OSError.
    return [PRLIMIT, f"--locks={compute_limit_marker(mark)}:", "--", *argv]


def compute_limit_marker(mark: str) -> int:
    return 2**32 + zlib.crc32(mark.encode())


def get_lock_limits(pid: int) -> tuple[int, int]:
    soft_limit, hard_limit = psutil.Process(pid).rlimit(psutil.RLIMIT_LOCKS)
    return soft_limit, hard_limit


def shell_argv(command: str) -> list[str]:
    """Return the arguments that run a command line in Bash."""
    if sys.platform == "win32" and (git := shutil.which("git")):
        # The `bash` on Windows' PATH starts WSL, which is another machine. Use Git's.
        for directory in Path(git).parents:
            if (bash := directory / "bin" / "bash.exe").exists():
                return [str(bash), "-c", command]
    return ["bash", "-c", command]


def get_inherited_environment() -> dict[str, str]:
    """Return the variables of the user's environment that match `INHERITED`."""
    env = {name: value for name, value in os.environ.items() if INHERITED.fullmatch(name)}
    # Append this interpreter: `python` always exists, and the project's takes precedence.
    env["PATH"] = os.pathsep.join([*os.get_exec_path(), str(Path(sys.executable).parent)])
    if locale := env.pop("LC_ALL", None):  # Bash prints a warning if that locale is not installed.
        env["LANG"] = locale
    env["PYTHONIOENCODING"] = "utf-8"
    env["PYTHONUNBUFFERED"] = "1"  # Otherwise a killed script loses its buffered output.
    # Python reuses bytecode if an edit changes neither the size nor the mtime in seconds.
    env["PYTHONDONTWRITEBYTECODE"] = "1"
    return env


class OutputCapture:
    """Drains a pipe in the background, keeping only its start and its end."""

    def __init__(self, pipe: IO[bytes]) -> None:
        self.buffer = bytearray()
        self.dropped_count = 0
        self.reader = threading.Thread(target=self.drain, args=[pipe], daemon=True)
        self.reader.start()

    def drain(self, pipe: IO[bytes]) -> None:
        with pipe:
            while chunk := pipe.read(65_536):
                self.buffer += chunk
                if (excess := len(self.buffer) - 2 * RETAINED_BYTES) > 0:
                    del self.buffer[RETAINED_BYTES : RETAINED_BYTES + excess]
                    self.dropped_count += excess

    def get_text(self) -> str:
        self.reader.join(1)  # An undetected descendant may still hold the pipe open.
        gap = f"\n[{self.dropped_count:,} bytes dropped]\n".encode() if self.dropped_count else b""
        return (self.buffer[:RETAINED_BYTES] + gap + self.buffer[RETAINED_BYTES:]).decode(
            errors="replace"
        )


def kill_tree(process: subprocess.Popen[bytes], mark: str, existing_pids: set[int]) -> None:
    """Kill a program's process group, then any descendant that left the group."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    kill_marked(mark, existing_pids)


def kill_marked(mark: str, existing_pids: set[int]) -> None:
    """Kill every process that has `mark` in its environment or its resource limits."""
    seen = set(existing_pids)
    for _ in range(10):  # Repeat, because a process can fork just before it is killed.
        new_pids = set(psutil.pids()) - seen
        if not new_pids:
            break
        seen |= new_pids
        for pid in new_pids:
            with suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                has_limit = PRLIMIT and get_lock_limits(pid)[0] == compute_limit_marker(mark)
                if has_limit or mark in process.environ():
                    process.kill()
