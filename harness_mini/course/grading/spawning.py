"""Run a function in a new interpreter, on systems that cannot fork.

Each child runs one function. Its imports take seconds, so the next child starts in advance.
"""

import atexit
import importlib
import linecache
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import NoReturn

import psutil

from harness_mini.course.grading.pickling import serialize_value

PRELOADED_PREFIXES = ("harness_mini.", "anthropic.", "numpy.", "pandas.", "scipy.")


class Interpreter:
    """A child that imports the slow modules in use here, and then waits for a target."""

    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # Interrupt Kernel signals the kernel's whole process group.
        )
        self.send([name for name in list(sys.modules) if name.startswith(PRELOADED_PREFIXES)])

    def send(self, value: object) -> None:
        assert self.process.stdin
        pickle.dump(value, self.process.stdin)
        self.process.stdin.flush()

    def wait_until_ready(self) -> psutil.Process:
        """The child sends its pid, because on Windows `process` is only a launcher."""
        assert self.process.stdout
        if not (line := self.process.stdout.readline()):
            raise ChildProcessError(f"{__name__} exited with status {self.process.wait()}.")
        return psutil.Process(int(line))

    def close(self) -> None:
        with suppress(OSError), self.process:
            self.process.kill()


spare_interpreters: list[Interpreter] = []  # at most one


@atexit.register
def close_spare_interpreters() -> None:
    while spare_interpreters:
        spare_interpreters.pop().close()


@contextmanager
def spawn_child(target: Callable[[], NoReturn]) -> Iterator[psutil.Process]:
    """Call a copy of `target` in a new interpreter. On exit, wait until that process has ended."""
    serialized_target = serialize_value(target)
    # Entries without a modification time are the sources of cells, which error messages quote.
    cell_sources = {
        name: entry for name, entry in linecache.cache.copy().items() if entry[1:2] == (None,)
    }
    if any(spare.process.poll() is not None for spare in spare_interpreters):
        close_spare_interpreters()
    interpreter = spare_interpreters.pop() if spare_interpreters else Interpreter()
    try:
        child = interpreter.wait_until_ready()
        spare_interpreters.append(Interpreter())
        directory = os.getcwd()  # noqa: PTH109
        interpreter.send((directory, dict(os.environ), sys.path, cell_sources, serialized_target))
        yield child
    finally:
        interpreter.close()


def main() -> None:
    """Exits with EOFError if the parent ends without sending a target."""
    with redirect_stdout(sys.stderr):
        for name in pickle.load(sys.stdin.buffer):
            with suppress(Exception):  # The target imports it again, if it needs it.
                importlib.import_module(name)
    print(os.getpid(), flush=True)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # Nothing reads the pipe any more.
    directory, environment, sys.path[:], cell_sources, target = pickle.load(sys.stdin.buffer)
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    os.chdir(directory)
    os.environ.clear()
    os.environ.update(environment)
    linecache.cache.update(cell_sources)
    pickle.loads(target)()


if __name__ == "__main__":
    main()
