"""The child process of `harness-mini check`. It runs one chapter's checks on a learner's files."""

import importlib
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path

from harness_mini.course.grading.checks import Check, CheckThread, get_status_and_details
from harness_mini.loader import CORE_CHAPTERS, Harness
from harness_mini.loader.importing import add_file, add_usable_files, set_active_harness


def import_checks(chapter: int) -> dict[str, Check]:
    """Return the `check_*` functions of the chapter's core_checks.py, by title."""
    module = importlib.import_module(f"harness_mini.course.chapters.ch{chapter:02}.core_checks")
    return {
        name.removeprefix("check_").replace("_", " "): function
        for name, function in vars(module).items()
        if name.startswith("check_") and getattr(function, "__module__", "") == module.__name__
    }


def run_checks(harness: Harness, chapter: int, report: Callable[..., None]) -> None:
    set_active_harness(harness)
    add_usable_files(harness, [name for name, n in CORE_CHAPTERS.items() if n < chapter])
    for name, number in CORE_CHAPTERS.items():
        if number == chapter and harness.get_path(name).exists():
            add_file(harness, name, harness.read_source(name), allow_stubs=True)
    checks = import_checks(chapter)
    report(check_count=len(checks))
    for title, check in checks.items():
        report(running=title)
        case, error = CheckThread(check, (), report).run_until_done()
        status, details = get_status_and_details(case, error)
        if details and error and (location := harness.locate_error(error)):
            details["Raised at"] = location
        report(outcome={"title": title, "status": status, "details": details})


def main(directory: Path, chapter: int, progress_path: Path) -> None:
    def report(**update: object) -> None:
        print(json.dumps(update), file=progress_file, flush=True)

    harness = Harness(directory)
    with progress_path.open("a") as progress_file:
        try:
            run_checks(harness, chapter, report)
        except Exception as error:  # Importing core_checks.py may call the learner's code too.
            report(error=str(harness.add_location(error)))
        report(complete=True)
    os._exit(0)  # A thread that the learner's code left running would keep the process alive.


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3]))
