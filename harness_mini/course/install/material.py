"""Read the course's notebooks and learners' copies of them."""

import json
from typing import Any

from harness_mini.course.grading.outcomes import SCORE_TYPE
from harness_mini.course.install.copying import MATERIAL


def get_code_sources(notebook: dict[str, Any]) -> list[str]:
    """Return the source of each non-blank code cell."""
    sources = ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]
    return [source.replace("\r\n", "\n").rstrip() for source in sources if source.strip()]


def read_exercise_titles(file_name: str) -> list[str]:
    """Return a lab's titles from the score in its solution, which is faster than importing it."""
    cells = json.loads((MATERIAL / "solutions" / file_name).read_bytes())["cells"]
    bundles = [output.get("data", {}) for cell in cells for output in cell.get("outputs", [])]
    score = [bundle[SCORE_TYPE] for bundle in bundles if SCORE_TYPE in bundle][-1]
    return [exercise["title"] for exercise in score["exercises"]]
