"""The program that runs one learner's labs, each in a process of its own.

Most of a lab's time goes on imports. So this imports once and forks for each lab, and runs the
cells in IPython, as a kernel would, without the sockets around it.
"""

import importlib
import json
import multiprocessing
import os
import sys
import time
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path

import psutil
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from harness_mini.course.authoring.isolation import (
    create_isolated_environment,
    reject_remote_connections,
)
from harness_mini.course.grading.checks import Lab
from harness_mini.i18n import N_
from harness_mini.processes import kill_marked

MAX_MEMORY = 2_000_000_000


class Shell(InteractiveShell):
    def enable_gui(self, gui: object = None) -> None:
        """There is no screen, but `%matplotlib inline` must not fail its cell."""

    def showtraceback(self, *_: object, **__: object) -> None:
        """Skip tracebacks: they are not displayed, and are slow to format."""


def import_lab(number: str) -> Lab:
    lab: Lab = importlib.import_module(f"harness_mini.course.chapters.ch{number}.lab").lab
    return lab


def write_progress(directory: Path, **update: object) -> None:
    """Append `update` to the progress file at once, so that it survives a crash."""
    with (directory / "progress.jsonl").open("a") as file:
        print(json.dumps(update), file=file)


def run_cells(directory: Path) -> None:
    """Run All, except that an error ends only its own cell."""
    sys.addaudithook(reject_remote_connections)
    os.chdir(directory / "labs")
    sys.path.insert(0, "")  # As in a kernel, a module beside the notebook can be imported.
    task = json.loads((directory / "task.json").read_bytes())
    lab, shell = import_lab(directory.name), Shell.instance(config=create_shell_config())

    def run(source: str) -> BaseException | None:
        write_progress(directory, running=source.strip().splitlines()[0][:60])
        result = shell.run_cell(source, store_history=True)  # type: ignore[no-untyped-call]
        write_progress(directory, statuses=[outcome.status for outcome in lab.outcomes.values()])
        error: BaseException | None = result.error_before_exec or result.error_in_exec
        return error

    external: set[int] = set()  # exercises whose input is on the learner's machine
    for source in task["cells"]:
        error = run(source)
        external |= find_external_exercises(lab, shell.user_ns, error)
        # Once such an input is missing, later errors follow from that.
        if error and not isinstance(error, NotImplementedError) and not external:
            write_progress(
                directory, error=f"{type(error).__name__}: {error}".splitlines()[0][:120]
            )
    # The learner may have deleted a check, or written the answer below it.
    shell.user_ns["lab"] = lab
    for number, source in enumerate(task["checks"], 1):
        if lab.outcomes[number].status == "not done yet":
            run(source)
    ungradable = [number for number in sorted(external) if lab.outcomes[number].status != "passed"]
    write_progress(directory, complete=True, ungradable=ungradable)
    os._exit(0)  # A thread that the learner left running would keep the process alive.


def find_external_exercises(
    lab: Lab, names: dict[str, object], error: BaseException | None
) -> set[int]:
    """Return the exercises whose `path_variable` is set, or whose path just failed to open."""
    return {
        number
        for number, exercise in lab.exercises.items()
        if exercise.path_variable in names
        and (names[exercise.path_variable] or isinstance(error, OSError))
    }


def create_shell_config() -> Config:
    return Config(HistoryManager={"enabled": False}, DisplayFormatter={"active_types": []})


def wait_for_exit(process: BaseProcess, timeout: float) -> str:
    """Wait until `process` exits or exceeds a limit. Return the reason, for an incomplete lab."""
    deadline = time.monotonic() + timeout
    while process.is_alive():
        if time.monotonic() > deadline:
            return N_(f"still running after {timeout:g} seconds")
        with suppress(psutil.Error):
            if psutil.Process(process.pid).memory_info().rss > MAX_MEMORY:
                return N_("used over 2 GB of memory")
        process.join(0.1)
    return N_("Python crashed or exited")


def main(timeout: float, marker: str) -> None:
    """Run the lab in each numbered subdirectory of the current directory."""
    directories, home = sorted(Path.cwd().glob("[0-9][0-9]")), Path.cwd() / "home"
    environment = create_isolated_environment(home) | {"APPDATA": str(home)}
    os.environ.clear()
    os.environ.update(environment)
    for directory in directories:
        import_lab(directory.name)
    # Only on Linux is it safe to fork. Elsewhere each lab pays for its own imports.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    for directory in directories:
        existing_pids = set(psutil.pids())
        process = context.Process(target=run_cells, args=[directory])  # type: ignore[attr-defined]
        process.start()
        stop_reason = wait_for_exit(process, timeout)
        process.kill()
        kill_marked(marker, existing_pids)
        process.join()
        write_progress(directory, stop_reason=stop_reason)


if __name__ == "__main__":
    main(float(sys.argv[1]), sys.argv[2])
