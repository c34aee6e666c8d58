"""Read the results that a lab notebook was saved with. None of its code is run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from harness_mini.course.grading import outcomes
from harness_mini.course.grading.submissions import (
    LAB_IMPORT,
    LabTemplate,
    State,
    Submission,
    find_notebooks,
)
from harness_mini.course.install.material import get_code_sources, read_exercise_titles
from harness_mini.course.install.migration.release import find_old_lab_number
from harness_mini.course.install.notebook_json import read_notebook_json

CHECK_CALL = re.compile(r"^lab\.check\((\d{1,2}),", re.MULTILINE)
STATUS_BY_SYMBOL = {symbol: status for status, symbol in outcomes.STATUS_SYMBOLS.items()}
STATE_RANKS = {"missing": 0, "untouched": 1, "unreadable": 2, "started": 3, "finished": 3}


@dataclass
class SavedSubmission(Submission):
    modified_at: float = 0


def iterate_results(
    cell: dict[str, Any], titles: list[str], is_old_release: bool
) -> Iterator[tuple[int, str]]:
    """Yield an exercise's index and status for each result in the outputs of `cell`."""
    outputs = cell.get("outputs")
    for output in outputs if isinstance(outputs, list) else []:
        match output:
            case {"data": {outcomes.SCORE_TYPE: {"version": 1, "exercises": list(exercises)}}}:
                for exercise in exercises:
                    match exercise:  # A score has English titles in every language.
                        case {"title": title, "status": str(status)} if title in titles:
                            if status in outcomes.STATUS_SYMBOLS:
                                yield titles.index(title), status
            # A check's output starts with its symbol. Release 0.1.0 has other exercise numbers.
            case {"data": {"text/plain": str(text) | [str(text), *_]}} if not is_old_release:
                numbers = CHECK_CALL.findall("".join(cell["source"]))
                if numbers and 1 <= int(numbers[-1]) <= len(titles):  # noqa: SIM102
                    if text[:1] in STATUS_BY_SYMBOL:
                        yield int(numbers[-1]) - 1, STATUS_BY_SYMBOL[text[:1]]


def get_execution_count(cell: dict[str, Any]) -> int:
    return count if isinstance(count := cell.get("execution_count"), int) else 0


class ScoreReader:
    """Reads each notebook again only when it has changed."""

    def __init__(self, labs: list[LabTemplate]) -> None:
        self.labs = {lab.number: lab for lab in labs}
        self.titles = {lab.number: read_exercise_titles(lab.name) for lab in labs}
        self.cache: dict[Path, tuple[tuple[int, ...], SavedSubmission | None]] = {}

    def read_submissions(self, root: Path) -> list[SavedSubmission]:
        """Return one submission for each lab: of its edited copies in `root`, the latest."""
        try:
            copies = [copy for path in find_notebooks(root) if (copy := self.read_cached(path))]
        except OSError:
            copies = []
        copies += [create_blank_submission(lab, "missing") for lab in self.labs.values()]
        copies.sort(key=lambda copy: (STATE_RANKS[copy.state], copy.modified_at))
        selected = {copy.lab.number: copy for copy in copies}
        return [selected[number] for number in self.labs]

    def read_cached(self, path: Path) -> SavedSubmission | None:
        """Return None unless `path` is one of the labs."""
        try:
            stat = path.stat()
        except OSError:  # deleted since the listing, or a broken link
            return None
        version = stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size
        cached_version, submission = self.cache.get(path, (None, None))
        if version != cached_version:
            try:
                submission = self.read_notebook(path, stat.st_mtime)
            except ValueError as error:
                # JupyterLab rewrites a notebook in place, so keep the last complete save's results.
                if not submission or submission.state == "untouched":
                    lab = self.labs.get(path.name[:2])
                    submission = create_blank_submission(lab, "unreadable") if lab else None
                if submission:
                    submission = replace(submission, notes=[f"{path.name} {error}"])
            self.cache[path] = version, submission
        return submission

    def read_notebook(self, path: Path, modified_at: float) -> SavedSubmission | None:
        notebook = read_notebook_json(path)
        sources = get_code_sources(notebook)
        code = "\n".join(sources)
        imported = LAB_IMPORT.search(code)
        if not (lab := self.labs.get(imported[1] if imported else path.name[:2])):
            return None
        titles, is_old_release = self.titles[lab.number], bool(find_old_lab_number(code))
        results: dict[int, str] = {}
        for cell in sorted(notebook["cells"], key=get_execution_count):  # The latest result counts.
            results.update(iterate_results(cell, titles, is_old_release))
        if not (imported or results or path.name == lab.name):
            return None
        statuses = [results.get(index, "not checked") for index in range(lab.exercise_count)]
        state: State = "finished" if set(statuses) == {"passed"} else "started"
        if not results and sources in lab.cells_by_edition:
            state = "untouched"
        return SavedSubmission(lab, state, statuses, path, modified_at=modified_at)


def create_blank_submission(lab: LabTemplate, state: State) -> SavedSubmission:
    return SavedSubmission(lab, state, ["not checked"] * lab.exercise_count)
