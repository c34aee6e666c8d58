"""Run edited labs in temporary copies, several learners at a time."""

import json
import math
import sys
import tempfile
import threading
import uuid
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from harness_mini import sandbox
from harness_mini.course.grading.submissions import Learner, Submission
from harness_mini.course.install.copying import PACKAGE
from harness_mini.course.install.migration.renames import rewrite_module
from harness_mini.course.install.notebook_json import MAX_BYTES
from harness_mini.i18n import N_
from harness_mini.processes import kill_marked, run_process

STARTUP_TIMEOUT = 120  # seconds for the worker's imports
WORKER_ENVIRONMENT = {"PYTHONUTF8": "1", "PYTHONHASHSEED": "0", "PIP_NO_INDEX": "1"}


def create_batches(learners: list[Learner], jobs: int) -> list[list[Submission]]:
    """Return a batch for each learner, split further if there are fewer learners than `jobs`."""
    started = [
        [submission for submission in learner.submissions if submission.state == "started"]
        for learner in learners
    ]
    busy = [submissions for submissions in started if submissions]
    batch_count = math.ceil(jobs / max(len(busy), 1))
    return [
        submissions[index::batch_count]
        for submissions in busy
        for index in range(min(batch_count, len(submissions)))
    ]


def run_batches(
    batches: list[list[Submission]], timeout: float, jobs: int, on_progress: Callable[[int], object]
) -> None:
    """Fill in each submission's state, statuses and notes."""
    stop = threading.Event()
    with ThreadPoolExecutor(jobs) as pool:
        futures = {pool.submit(run_batch, batch, timeout, stop): batch for batch in batches}
        try:
            for future in as_completed(futures):
                future.result()
                on_progress(len(futures[future]))
        finally:  # also on Ctrl-C
            stop.set()
            pool.shutdown(cancel_futures=True)


def run_batch(batch: list[Submission], timeout: float, stop: threading.Event) -> None:
    # Unlike run_process's own mark, a name ending in _ROOT is passed on to agents' commands too.
    marker, existing_pids = f"GRADING_{uuid.uuid4().hex.upper()}_ROOT", set(psutil.pids())
    with tempfile.TemporaryDirectory(prefix="grading-", ignore_cleanup_errors=True) as name:
        root = Path(name).resolve()
        for submission in batch:
            write_task(submission, root / submission.lab.number)
        argv = [sys.executable, "-m", f"{__package__}.worker", str(timeout), marker]
        env = (
            WORKER_ENVIRONMENT | {marker: "1"} | dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(root))
        )
        if sandbox.available():
            argv = sandbox.wrap(argv, root, readable=[PACKAGE])
        total_timeout = STARTUP_TIMEOUT + timeout * len(batch)
        try:
            finished = run_process(argv, cwd=root, timeout=total_timeout, env=env, stop=stop)
        finally:
            kill_marked(marker, existing_pids)
        last_error = "".join(finished.stderr.splitlines()[-1:])[:200]
        for submission in batch:
            apply_progress(
                submission,
                read_progress(root / submission.lab.number),
                N_(f"could not run. {last_error}") if last_error else N_("could not run."),
            )


def write_task(submission: Submission, directory: Path) -> None:
    """Write the notebook's code, and copy the learner's modules from beside it."""
    (directory / "labs").mkdir(parents=True)
    checks = [
        next(source for source in submission.lab.cells if f"lab.check({number}," in source)
        for number in range(1, submission.lab.exercise_count + 1)
    ]
    task = json.dumps({"cells": submission.cells, "checks": checks})
    (directory / "task.json").write_text(task)
    for module in submission.file.parent.glob("*.py") if submission.file else []:
        with suppress(OSError):
            if module.is_file(follow_symlinks=False) and module.stat().st_size < MAX_BYTES:
                (directory / "labs" / module.name).write_bytes(rewrite_module(module.read_bytes()))


def read_progress(directory: Path) -> dict[str, Any]:
    """Merge the worker's updates: the latest value of each key, but the first error."""
    progress: dict[str, Any] = {}
    with suppress(OSError), (directory / "progress.jsonl").open("rb") as lines:
        for line in lines:
            with suppress(ValueError):  # The lab was killed in the middle of a line.
                update = json.loads(line)
                if "error" in update:
                    progress.setdefault(
                        "error", N_(f"the cell `{progress['running']}` gave {update['error']}")
                    )
                else:
                    progress |= update
    return progress


def apply_progress(submission: Submission, progress: dict[str, Any], default_reason: str) -> None:
    submission.statuses = progress.get("statuses", submission.statuses)
    if "error" in progress:
        submission.notes.append(progress["error"])
    if "complete" not in progress:
        reason = progress.get("stop_reason", default_reason.strip())
        if "running" in progress:
            reason = N_(f"{reason}, in the cell `{progress['running']}`")
        submission.notes.append(reason)
        submission.statuses = [
            "not checked" if s == "not done yet" else s for s in submission.statuses
        ]
        submission.state = "stopped"
    ungradable = progress.get("ungradable", [])
    for number in ungradable:
        submission.statuses[number - 1] = "not checked"
        submission.notes.append(
            N_(f"exercise {number} is not gradable here: it reads the learner's own project")
        )
    if submission.passed + len(ungradable) == submission.lab.exercise_count:
        submission.state = "finished"
