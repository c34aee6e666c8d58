"""Run chapter 18's cells on the real Claude Code, and write the observations to a file."""

import json
import os
import sys
from dataclasses import asdict
from pathlib import Path

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from harness_mini.course.authoring.notebooks import get_code_cells, read_notebook
from harness_mini.course.chapters.ch18.program import get_skip_reason
from harness_mini.course.install.copying import MATERIAL
from harness_mini.course.my_harness.storage import TEMPORARY_VARIABLE
from harness_mini.text_files import write_atomically

CHAPTER = MATERIAL / "chapters" / "18_inside_claude_code.ipynb"


def record_chapter(output_path: Path) -> None:
    """Write nothing unless every cell, and so every claim that the chapter asserts, passes."""
    os.environ[TEMPORARY_VARIABLE] = "1"  # Compare with the course's harness, not a learner's.
    shell = InteractiveShell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    for cell in get_code_cells(read_notebook(CHAPTER)):
        result = shell.run_cell(cell.source, store_history=True)  # type: ignore[no-untyped-call]
        if not result.success:
            sys.exit(f"A cell failed, so {output_path} was not written.")
    program = shell.user_ns["claude_code"]
    runs = {name: [digest, asdict(run)] for name, (digest, run) in program.runs.items()}
    recording = {"version": program.version, "date": program.date, "runs": runs}
    write_atomically(output_path, f"{json.dumps(recording)}\n".encode())


if __name__ == "__main__":
    if len(sys.argv) != 2 or not sys.argv[1].endswith(".json"):
        sys.exit("Name one output file, such as recording.json.")
    if reason := get_skip_reason():
        sys.exit(reason)
    record_chapter(Path(sys.argv[1]))
