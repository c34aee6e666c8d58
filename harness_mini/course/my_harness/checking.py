"""Check one chapter of a learner's harness in a child process, and report the result."""

import ast
import json
import os
import subprocess
import sys
import textwrap
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

import psutil

from harness_mini.i18n import N_, _, get_language, translate_text
from harness_mini.i18n.language import LANGUAGE_VARIABLE
from harness_mini.loader import CORE_CHAPTERS, Harness, HarnessError
from harness_mini.loader.syntax import find_stubs
from harness_mini.processes import get_inherited_environment
from harness_mini.rendering.text import escape_control_characters, get_display_width, pad_text

TIMEOUT = 10.0  # seconds for each case
STARTUP_TIMEOUT = 10.0  # more seconds for the child's imports
MAX_MEMORY = 1_000_000_000
MAX_FAILURES_SHOWN = 3
SYMBOLS = {
    N_("passed"): "✓",
    N_("failed"): "✗",
    N_("not written yet"): "○",
    N_("not yours yet"): "○",
}
DETAIL_LABELS = {
    "Input": N_("Input"),
    "Expected": N_("Expected"),
    "What happened": N_("Actual"),
    "Raised at": N_("Raised at"),
}


@dataclass
class ChapterReport:
    chapter: int
    status: Literal["passed", "failed", "not written yet", "not yours yet"] = "failed"
    check_count: int = 0
    passed_count: int = 0
    failures: dict[str, dict[str, str]] = field(default_factory=dict)  # details, by title
    notes: list[str] = field(default_factory=list)

    def format(self) -> str:
        files = ", ".join(f"{name}.py" for name, n in CORE_CHAPTERS.items() if n == self.chapter)
        status = _(self.status)
        if self.check_count:
            status = _(t"{status} ({self.passed_count} of {self.check_count} checks)")
        lines = [_(t"{SYMBOLS[self.status]} Chapter {self.chapter}, {files}: {status}")]
        lines += [f"    {note}" for note in self.notes]
        for title, details in list(self.failures.items())[:MAX_FAILURES_SHOWN]:
            lines.append(f"    ✗ {translate_text(title, f'ch{self.chapter:02}', 'my_harness')}")
            lines += [format_detail(label, text) for label, text in details.items()]
        if len(self.failures) > MAX_FAILURES_SHOWN:
            lines.append("    " + _(t"{len(self.failures) - MAX_FAILURES_SHOWN} more failed."))
        return escape_control_characters("\n".join(lines))


def format_detail(label: str, text: str) -> str:
    """Align every line of `text` to the right of the widest label."""
    prefixes = {key: f"      {_(name)}: " for key, name in DETAIL_LABELS.items()}
    width = max(map(get_display_width, prefixes.values()))
    return pad_text(prefixes[label], width) + textwrap.indent(text, " " * width).lstrip()


def check_chapter(directory: Path, chapter: int, timeout: float = TIMEOUT) -> ChapterReport:
    """Run the chapter's checks on its files in `directory`, and on the usable earlier ones."""
    harness, report = Harness(directory), ChapterReport(chapter)
    names = [name for name, number in CORE_CHAPTERS.items() if number == chapter]
    present = [name for name in names if harness.get_path(name).exists()]
    try:
        stubs = [
            _(t"{function_name} ({harness.get_path(name)}, line {function.lineno})")
            for name in present
            for function_name, function in find_stubs(ast.parse(harness.read_source(name)))
        ]
        if not all(map(harness.is_unwritten, present)):
            apply_updates(report, *run_worker(directory, chapter, timeout))
    except HarnessError as error:
        return ChapterReport(chapter, "failed", notes=[str(error)])
    if missing := [f"{name}.py" for name in names if name not in present]:
        report.notes.append(_(t"Not in {directory}: {', '.join(missing)}."))
    if stubs:
        report.notes.append(_(t"Write next: {stubs[0]}. Functions left: {len(stubs)}."))
        # The core turns some exceptions into results, so a stub can look like a wrong answer.
        report.failures = {
            title: details
            for title, details in report.failures.items()
            if "NotImplementedError" not in str(details)
        }
        report.status = "not written yet"
    elif report.failures or report.passed_count < report.check_count:
        report.status = "failed"
    elif missing:
        report.status = "not yours yet"
    elif report.check_count:
        report.status = "passed"
    return report


def run_worker(directory: Path, chapter: int, timeout: float) -> tuple[list[dict[str, Any]], str]:
    """Return the worker's progress updates, and the reason to give if they are incomplete."""
    with TemporaryDirectory(prefix="harness-mini-", ignore_cleanup_errors=True) as workspace:
        progress_path = Path(workspace, ".progress.jsonl")
        progress_path.touch()
        arguments = [str(directory.resolve()), str(chapter), str(progress_path)]
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.worker", *arguments],
            cwd=workspace,
            env=get_inherited_environment()
            | dict.fromkeys(["TMPDIR", "TEMP", "TMP"], workspace)
            | {LANGUAGE_VARIABLE: get_language()},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            stop_reason = wait_for_worker(process, progress_path, timeout)
        finally:
            with suppress(psutil.Error):
                for child in psutil.Process(process.pid).children(recursive=True):
                    child.kill()
            process.kill()
            process.wait()
        # The worker needs the absolute path. Report the one that the learner gave.
        absolute, given = (json.dumps(f"{p}{os.sep}")[1:-1] for p in (arguments[0], directory))
        lines = progress_path.read_text().replace(absolute, given).split("\n")[:-1]
    return [json.loads(line) for line in lines], stop_reason


def wait_for_worker(process: subprocess.Popen[bytes], progress_path: Path, timeout: float) -> str:
    """Wait until the worker exits, reports nothing for `timeout` seconds or exceeds MAX_MEMORY."""
    deadline, size = time.monotonic() + timeout + STARTUP_TIMEOUT, 0
    while process.poll() is None:
        if (new_size := progress_path.stat().st_size) != size:
            deadline, size = time.monotonic() + timeout, new_size
        if time.monotonic() > deadline:
            return _(t"Still running after {timeout:g} seconds. Does every loop end?")
        with suppress(psutil.Error):
            worker = psutil.Process(process.pid)
            if sys.platform == "win32":  # A venv's python.exe only launches the interpreter.
                worker = next(iter(worker.children()), worker)
            if worker.memory_info().rss > MAX_MEMORY:
                return _(t"Used over {MAX_MEMORY / 1e9:g} GB of memory. Does every loop end?")
        time.sleep(0.02)
    return _(t"Python exited with status {process.returncode}.")


def apply_updates(report: ChapterReport, updates: list[dict[str, Any]], stop_reason: str) -> None:
    latest: dict[str, Any] = {}
    for update in updates:
        latest |= update
        if outcome := update.get("outcome"):
            report.passed_count += outcome["status"] == "passed"
            if outcome["status"] == "failed":
                report.failures[outcome["title"]] = outcome["details"]
    report.check_count = latest.get("check_count", 0)
    if "error" in latest:
        report.failures[N_("importing the files")] = {"What happened": latest["error"]}
    if "complete" not in latest:
        case = latest.get("case")
        details = {"Input": case["input"], "Expected": case["expected"]} if case else {}
        title = latest.get("running", N_("importing the files"))
        report.failures = {title: details | {"What happened": stop_reason}} | report.failures
