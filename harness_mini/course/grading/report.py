"""Who has finished what: a grid for the terminal, and a CSV file."""

from collections.abc import Sequence
from pathlib import Path

from rich.cells import cell_len, set_cell_size

from harness_mini.course.grading.submissions import Learner, Submission
from harness_mini.course.install.copying import write_file
from harness_mini.i18n import N_, _, translate_text
from harness_mini.measure.csv_files import encode_csv
from harness_mini.rendering.text import escape_line

STATE_SYMBOLS = {"finished": "✓", "untouched": "·", "missing": "-", "unreadable": "!"}
LEGEND = N_(
    "✓ finished   2/4 exercises passed   · untouched   - missing   ! unreadable or stopped\n"
    "✓? finished, except for an exercise that is not gradable here"
)
STATUS_COLUMNS = ["failed", "not done yet", "not checked"]  # Each is a column of exercise numbers.
CSV_HEADER = ["learner", "lab", "state", "passed", "exercises", *STATUS_COLUMNS, "notes"]
# Notes with an error of read_notebook_json, listed here for translate_text.
READ_ERROR_NOTES = (
    N_("{name} is not a regular file"),
    N_("{name} is over 50 MB: clear its outputs"),
    N_("{name} cannot be read: {reason}"),
    N_("{name} is damaged, or not a notebook"),
)


def format_cell(submission: Submission) -> str:
    if submission.state == "stopped":
        return f"{submission.passed}!"
    if submission.state == "finished" and submission.passed < submission.lab.exercise_count:
        return "✓?"
    return STATE_SYMBOLS.get(
        submission.state, f"{submission.passed}/{submission.lab.exercise_count}"
    )


def escape_cell(text: str) -> str:
    """Escape newlines and replace tabs, which would shift the columns."""
    return escape_line(text).replace("\t", " ")


def format_grid(learners: list[Learner]) -> list[str]:
    """A row for each learner and a column for each lab, with the totals of finished labs."""
    by_lab = list(zip(*(learner.submissions for learner in learners), strict=True))

    def count_finished(submissions: list[Submission]) -> str:
        return str(sum(submission.state == "finished" for submission in submissions))

    rows = [[_("Lab"), *(submissions[0].lab.number for submissions in by_lab), "✓"]]
    rows += [
        [
            escape_cell(learner.name),
            *map(format_cell, learner.submissions),
            count_finished(learner.submissions),
        ]
        for learner in learners
    ]
    rows += [[_("Finished"), *(count_finished(list(submissions)) for submissions in by_lab)]]
    width = max(cell_len(name) for name, *_cells in rows)  # A Japanese character fills two columns.
    return [set_cell_size(name, width) + "".join(f"{c:>4}" for c in rest) for name, *rest in rows]


def format_notes(learners: list[Learner]) -> list[str]:
    lines = []
    for learner in learners:
        if all(submission.state == "missing" for submission in learner.submissions):
            lines.append(
                _(t"{learner.name}: no labs found. Does the directory exist? May you read it?")
            )
        for submission in learner.submissions:
            # The notes are English, for the CSV file.
            notes = (translate_text(note, "grading") for note in submission.notes)
            lines += [_(t"{learner.name}, lab {submission.lab.number}: {note}") for note in notes]
    return [escape_cell(line) for line in lines]


def format_report(learners: list[Learner]) -> str:
    parts = [format_grid(learners), [_(LEGEND)], format_notes(learners)]
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def check_csv_name(file: Path) -> None:
    """Raise ValueError unless `file` is a new .csv file or an earlier report."""
    if file.suffix.lower() != ".csv" or not file.parent.is_dir():
        raise ValueError(
            _(t"Cannot write {file}. Give a name ending in .csv, in an existing directory.")
        )
    if file.exists() and file.read_bytes().splitlines()[:1] != format_csv([]).splitlines():
        raise ValueError(
            _(t"{file} exists and is not a report of this command. Choose another name.")
        )


def format_csv(learners: list[Learner]) -> bytes:
    """A line for each learner and lab."""
    lines: list[Sequence[object]] = [CSV_HEADER]
    for learner in learners:
        for submission in learner.submissions:
            fields = [
                submission.lab.number,
                submission.state,
                submission.passed,
                submission.lab.exercise_count,
            ]
            numbers = [format_exercise_numbers(submission, status) for status in STATUS_COLUMNS]
            lines.append([learner.name, *fields, *numbers, "; ".join(submission.notes)])
    return encode_csv(lines)


def format_exercise_numbers(submission: Submission, status: str) -> str:
    """The numbers of the exercises with this status."""
    return " ".join(str(n) for n, actual in enumerate(submission.statuses, 1) if actual == status)


def save_csv(learners: list[Learner], file: Path) -> None:
    write_file(file, format_csv(learners))
