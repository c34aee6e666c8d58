"""The last section of chapter 2, with the line and the command taken from its text."""

import os
import re
import shlex
import subprocess
import sys

from harness_mini.course.authoring.notebooks import find_notebooks, read_notebook
from harness_mini.course.chapters.ch02.bookshop import create_bookshop
from harness_mini.course.install.launch import get_path_with_interpreter
from harness_mini.loader.harness import read_core_source


def test_an_edit_to_the_loop_shows_in_the_terminal(tmp_path):
    text = "\n".join(cell.source for cell in read_notebook(find_notebooks("2")[0]).cells)
    line = re.search(r"session\.emit\(events\.Notice.*", text)[0]
    arguments = shlex.split(re.search(r"harness-mini (run --harness .*)", text)[1])
    anchor = "session.start_turn()\n"
    (tmp_path / "my_harness").mkdir()
    source = read_core_source("loop").replace(anchor, f"{anchor}        {line}\n")
    (tmp_path / "my_harness/loop.py").write_text(source)
    create_bookshop(tmp_path)

    process = subprocess.run(
        [sys.executable, "-m", "harness_mini.cli", *arguments],
        cwd=tmp_path,
        env=os.environ | {"PATH": get_path_with_interpreter()},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )

    output = process.stdout + process.stderr
    assert process.returncode == 0, output
    assert re.findall(r"My loop, turn (\d)", output) == list("123456")
    create_bookshop(tmp_path)  # Running the cell again must not undo the fix.
    assert "book_count >= 3" in (tmp_path / "bookshop/discounts.py").read_text()
