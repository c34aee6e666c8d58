"""What release 0.1.0 contained, from release_0_1_0.json."""

import json
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ARCHIVE_DIRECTORY = "release-0.1.0"
OLD_LAB_IMPORT = re.compile(r"harness_mini\.course\.labs(?:\.| import )lab(\d\d)\b")


@dataclass(frozen=True)
class OldLab:
    file_name: str
    titles: list[str]
    cell_ids: str  # Space-separated. Each is a digest of the cell's unedited source.
    replacements: dict[str, str]  # Code in the lab's own cells that no longer works.


@dataclass(frozen=True)
class Release:
    """In `modules` and `names`, None means removed. What is absent from both has not moved."""

    labs: dict[str, OldLab]
    modules: dict[str, str | None]
    names: dict[str, str | None]  # "module:name" -> "module:name"
    attributes: dict[str, str]  # "method()" or "variable.attribute" -> new attribute


@cache
def load_release() -> Release:
    data = json.loads(Path(__file__).with_name("release_0_1_0.json").read_bytes())
    labs = {number: OldLab(**lab) for number, lab in data.pop("labs").items()}
    return Release(labs, **data)


def is_from_old_release(code: str) -> bool:
    """Return True if a notebook's `code` imports the course's apparatus as 0.1.0 did."""
    return "harness_mini.course" in code and "harness_mini.course.chapters" not in code


def find_old_lab_number(code: str) -> str | None:
    match = OLD_LAB_IMPORT.search(code)
    is_old_lab = match and match[1] in load_release().labs and is_from_old_release(code)
    return match[1] if match and is_old_lab else None
