"""List a class from the arguments of `grade --watch`, including learners who join later."""

import glob
import os
from pathlib import Path

from harness_mini.course.grading.submissions import get_learner_names
from harness_mini.course.install.copying import MANIFEST_NAME
from harness_mini.i18n import _

LEARNER_ENTRIES = [MANIFEST_NAME, "labs", "my-course", "[0-9][0-9]_*.ipynb"]


def expand_pattern(pattern: str) -> list[Path]:
    """Return the directories and notebooks that match the absolute `pattern`."""
    paths = map(Path, sorted(glob.glob(pattern)))  # noqa: PTH207 (Path.glob takes no absolute one)
    return [path for path in paths if is_submission_path(path)]


def is_submission_path(path: Path) -> bool:
    return os.path.isdir(path) or path.suffix == ".ipynb"  # noqa: PTH112


def create_patterns(arguments: list[Path]) -> list[str]:
    """Return glob patterns for `arguments`, restoring a wildcard that the shell has expanded."""
    paths = [Path(os.path.normpath(path.expanduser().absolute())) for path in arguments]
    if not any(path.exists() or "*" in str(path) for path in paths):
        raise ValueError(_(t"{arguments[0]} does not exist. Name the class's directory."))
    if len(paths) > 1 and len({len(path.parts) for path in paths}) == 1:
        columns = zip(*(path.parts for path in paths), strict=True)
        parts = [glob.escape(column[0]) if len(set(column)) == 1 else "*" for column in columns]
        pattern = str(Path(*parts))
        # Arguments that are only some of the pattern's matches are a deliberate selection.
        if set(expand_pattern(pattern)) == set(filter(is_submission_path, paths)):
            return [pattern]
    escaped = [glob.escape(str(path)) for path in paths]
    return [
        pattern if path.exists() else pattern.replace("[*]", "*")
        for path, pattern in zip(paths, escaped, strict=True)
    ]


def list_learners(patterns: list[str]) -> dict[str, Path]:
    """Return each learner's path by name. A sole directory without labs holds the class."""
    paths = list(dict.fromkeys(path for pattern in patterns for path in expand_pattern(pattern)))
    is_sole_directory = len(paths) == 1 and patterns == [glob.escape(str(paths[0]))]
    if is_sole_directory and paths[0].is_dir():  # noqa: SIM102
        if not any(any(paths[0].glob(entry)) for entry in LEARNER_ENTRIES):
            paths = expand_pattern(str(Path(patterns[0], "*")))
    return dict(zip(get_learner_names(paths), paths, strict=True))
