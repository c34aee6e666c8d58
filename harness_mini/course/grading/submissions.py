"""Find each learner's lab notebooks, including renamed, duplicated and damaged ones."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import Literal

from harness_mini.course.install.copying import MANIFEST_NAME, MATERIAL
from harness_mini.course.install.editions import list_edition_files
from harness_mini.course.install.material import get_code_sources, read_exercise_titles
from harness_mini.course.install.migration.release import ARCHIVE_DIRECTORY, find_old_lab_number
from harness_mini.course.install.notebook_json import read_notebook_json
from harness_mini.i18n import N_, _
lazy from harness_mini.course.install.migration.answers import migrate_lab

MAX_DEPTH = 4  # directory levels searched below a learner's directory
LAB_IMPORT = re.compile(r"course\.(?:chapters\.ch(?=\d\d\.lab\b)|labs\.lab)(\d\d)\b")
EXCLUDED_DIRECTORIES = {
    "chapters",
    "solutions",
    "harness_mini",
    "node_modules",
    "__MACOSX",
    ARCHIVE_DIRECTORY,
}

State = Literal["missing", "unreadable", "untouched", "started", "stopped", "finished"]


@dataclass(frozen=True)
class LabTemplate:
    """An unedited lab."""

    number: str
    name: str
    cells: list[str]
    exercise_count: int
    cells_by_edition: list[list[str]]  # Editions differ in their comments.


@dataclass
class Submission:
    """One learner's notebook for one lab. `statuses` has an entry for each exercise."""

    lab: LabTemplate
    state: State
    statuses: list[str]
    file: Path | None = None
    cells: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def passed(self) -> int:
        return self.statuses.count("passed")


@dataclass(frozen=True)
class Learner:
    name: str
    submissions: list[Submission]


def load_lab_templates(numbers: Sequence[int]) -> list[LabTemplate]:
    """The course's labs with these numbers; with no numbers, all of them."""
    labs = {}
    for path in sorted(MATERIAL.glob("labs/*.ipynb")):
        cells, titles = get_code_sources(read_notebook_json(path)), read_exercise_titles(path.name)
        editions = list_edition_files(MATERIAL, f"labs/{path.name}")
        cells_by_edition = [get_code_sources(read_notebook_json(each)) for each in editions]
        labs[int(path.name[:2])] = LabTemplate(
            path.name[:2], path.name, cells, len(titles), cells_by_edition
        )
    if unknown := set(numbers) - set(labs):
        raise ValueError(_(t"There is no lab {min(unknown)}. They go from 1 to {max(labs)}."))
    return [lab for number, lab in labs.items() if number in numbers or not numbers]


def find_notebooks(root: Path) -> list[Path]:
    """Return `root` if it is a notebook, or the notebooks below it that could be labs."""
    if not root.is_dir():
        return [root] if root.suffix == ".ipynb" else []
    notebooks = []
    for directory, subdirectories, files in root.walk(follow_symlinks=True):
        notebooks += [directory / name for name in files if re.fullmatch(r"[^.].*\.ipynb", name)]
        if MANIFEST_NAME in files:  # a copy of the course
            subdirectories[:] = {"labs"}.intersection(subdirectories)
        elif len(directory.relative_to(root).parts) == MAX_DEPTH:
            subdirectories.clear()
        subdirectories[:] = [
            name for name in subdirectories if name[0] != "." and name not in EXCLUDED_DIRECTORIES
        ]
    return sorted(notebooks)


def load_submission(path: Path, labs: dict[str, LabTemplate]) -> Submission | None:
    """Identify a notebook by the checks that it imports, or else by its file name."""
    try:
        notebook = read_notebook_json(path)
        cells, notes = get_code_sources(notebook), []
    except ValueError as error:
        cells, notes = [], [f"{path.name} {error}"]
    imported = LAB_IMPORT.search("\n".join(cells))
    # Other notebooks have numbered names too, such as a chapter or another course's lab.
    if not (imported or notes or any("lab.check(" in cell for cell in cells) or is_lab_name(path)):
        return None
    if not (lab := labs.get(imported[1] if imported else path.name[:2])):
        return None
    state: State = "unreadable" if notes else "started"
    if find_old_lab_number("\n".join(cells)) == lab.number:
        migrated = migrate_lab(notebook, lab.number)
        cells = get_code_sources(migrated.notebook)
        if cells != lab.cells and migrated.notes:
            notes.append(N_(f"written for release 0.1.0. {' '.join(migrated.notes)}"))
    if cells in lab.cells_by_edition:
        state = "untouched"
    status = "not done yet" if state == "untouched" else "not checked"
    return Submission(lab, state, [status] * lab.exercise_count, path, cells, notes)


def is_lab_name(path: Path) -> bool:
    return path.parent.name == "labs" and (MATERIAL / "labs" / path.name).exists()


def select_submission(lab: LabTemplate, copies: list[Submission]) -> Submission:
    """Select among `copies`: an edited one if any, and of those the last modified."""

    def get_rank(submission: Submission) -> tuple[int, float]:
        modified_at = (
            submission.file.lstat().st_mtime
            if submission.file and submission.state == "started"
            else 0
        )
        return ["untouched", "unreadable", "started"].index(submission.state), modified_at

    if not copies:
        return Submission(lab, "missing", ["not checked"] * lab.exercise_count)
    submission = max(copies, key=get_rank)
    edited_count = sum(copy.state != "untouched" for copy in copies)
    if (
        submission.file
        and submission.state == "started"
        and (edited_count > 1 or submission.file.name != lab.name)
    ):
        name = submission.file.name
        submission.notes.append(
            N_(f"graded {name}, the latest of {edited_count} edited copies")
            if edited_count > 1
            else N_(f"graded {name}")
        )
    return submission


def load_submissions(path: Path, labs: list[LabTemplate]) -> list[Submission]:
    by_number = {lab.number: lab for lab in labs}
    try:
        submissions = [
            submission
            for path in find_notebooks(path)
            if (submission := load_submission(path, by_number))
        ]
    except OSError:  # A home folder that the instructor may not enter.
        submissions = []
    return [
        select_submission(lab, [submission for submission in submissions if submission.lab is lab])
        for lab in labs
    ]


def count_common_parts(all_parts: list[tuple[str, ...]]) -> int:
    return len(list(takewhile(lambda parts: len(set(parts)) == 1, zip(*all_parts, strict=False))))


def get_learner_names(paths: list[Path]) -> list[str]:
    """Name each path by the parts that differ: /home/aiko/my-course is aiko among /home/*."""
    all_parts = [path.parts for path in paths]
    if len(all_parts) == 1:
        return [paths[0].name]
    start = count_common_parts(all_parts)
    end = count_common_parts([parts[start:][::-1] for parts in all_parts])
    return ["/".join(parts[start : len(parts) - end]) or parts[-1] for parts in all_parts]


def is_class_directory(root: Path, labs: list[LabTemplate]) -> bool:
    """Return True if `root` has no labs of its own, and several subdirectories that have some."""
    by_number = {lab.number: lab for lab in labs}
    children = {
        path.relative_to(root).parts[0] if path.parent not in (root, root.parent) else "labs"
        for path in find_notebooks(root)
        if load_submission(path, by_number)
    }
    return len(children) > 1 and "labs" not in children


def load_learners(
    arguments: list[Path], labs: list[LabTemplate]
) -> tuple[list[Learner], list[Path]]:
    """Return a learner for each directory or lab notebook, and the other files, to skip."""
    # Symbolic links are not resolved: a link's own name may be the learner's.
    paths = [Path(os.path.normpath(path.expanduser().absolute())) for path in arguments]
    submissions = {path: load_submissions(path, labs) for path in paths}
    with_labs = [path for path in submissions if any(each.file for each in submissions[path])]
    if not with_labs or (len(submissions) == 1 and is_class_directory(paths[0], labs)):
        raise ValueError(
            _(
                t"Found no labs of one learner in {arguments[0]}. Name each learner's own "
                t"directory, as in `harness-mini grade class/*`, and check that you may read it."
            )
        )
    skipped = [path for path in submissions if path not in with_labs and path.is_file()]
    paths = [path for path in submissions if path not in skipped]
    names = get_learner_names(paths)
    return [Learner(n, submissions[path]) for n, path in zip(names, paths, strict=True)], skipped
