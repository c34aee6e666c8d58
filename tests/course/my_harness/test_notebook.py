"""`MyHarness` in an IPython shell, in a process of its own because it swaps modules."""

import json
import os
import subprocess
import sys

import pytest

from harness_mini.course.authoring.sync import get_source
from harness_mini.course.my_harness.storage import TEMPORARY_VARIABLE
from harness_mini.course.my_harness.stubs import write_stubs
from harness_mini.loader.harness import read_core_source

SHELL = """
import json, sys
from IPython.core.interactiveshell import InteractiveShell
for cell in json.load(sys.stdin):
    InteractiveShell.instance().run_cell(cell, store_history=True).raise_error()
"""
SETUP = "from harness_mini.course.chapters.ch01 import MyHarness, Trace, add_method\n"
CHAPTER_1 = [SETUP + "my_harness = MyHarness(chapter=1)", read_core_source("messages")]
SAVE = "my_harness.save()"
LAB = f"""{SETUP}
from harness_mini.course.grading.checks import Lab
lab, my_harness = Lab("00"), MyHarness()
lab.exercise("Any answer")(lambda: None)
"""


@pytest.fixture
def directory(tmp_path):
    (tmp_path / ".course.json").touch()
    return tmp_path / "my_harness"


@pytest.fixture
def run_cells(directory):
    def run(*cells, cwd="chapters", temporary=""):
        (notebook_directory := directory.with_name(cwd)).mkdir(exist_ok=True)
        process = subprocess.run(
            [sys.executable, "-c", SHELL],
            input=json.dumps(cells),
            cwd=notebook_directory,
            env=os.environ | {TEMPORARY_VARIABLE: temporary},
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert process.returncode == 0, process.stdout + process.stderr
        return process.stdout

    return run


def test_an_edited_cell_is_saved_with_its_helpers_and_runs_in_the_next_chapter(
    run_cells, directory
):
    edit = [
        "import string\nPREFIX = 'mine '\nunused = 1",
        "def decorate(text):\n    return string.capwords(PREFIX + text)",
        "def get_text(message):\n    return decorate(message['content'])",
    ]
    output = run_cells(*CHAPTER_1, SAVE, *edit, SAVE)
    assert output.count("Saved my_harness/messages.py.") == 2
    assert "unused" not in (directory / "messages.py").read_text()
    setup = f"from harness_mini.messages import get_text\n{SETUP}MyHarness(chapter=2);"
    assert "Mine Too" in run_cells(setup, "print(get_text({'content': 'too'}))")


def test_a_file_edited_by_hand_is_replaced_only_on_request(run_cells, directory):
    edit = "with (my_harness.directory / 'messages.py').open('a') as file: file.write('# mine')"
    output = run_cells(*CHAPTER_1, SAVE, edit, SAVE, "my_harness.save(replace=True)")
    assert [line.split()[0] for line in output.splitlines()] == ["Saved", "Kept", "Saved"]
    assert (directory / "messages.py").read_text() == read_core_source("messages")
    assert (directory / "messages.py.1.bak").read_text().endswith("# mine")


def test_cells_that_were_not_run_or_cannot_be_imported_are_not_saved(run_cells, directory):
    mistake = "def get_text(message):\n    return blokcs"
    output = run_cells(CHAPTER_1[0], SAVE, CHAPTER_1[1], mistake, SAVE)
    assert "Run the cells above first" in output and "blokcs is not defined" in output
    assert not directory.exists()


def test_stubs_and_broken_files_are_named_skipped_and_kept(run_cells, directory):
    write_stubs(directory)
    (directory / "events.py").write_text("def (")
    (directory / "session.py").write_text(read_core_source("session") + "1 / 0")
    before = {path: path.read_bytes() for path in directory.iterdir()}
    run = """
with my_harness.activate():
    from harness_mini import Agent, connect
    print(Agent(connect()).run("Hello").status)
"""
    setup = SETUP + "my_harness = MyHarness(chapter=3)"
    output = run_cells(setup, read_core_source("tools"), SAVE, run)
    for name in ("messages", "events", "session", "loop"):
        assert f"Skipped {name}.py" in output
    assert "Kept your my_harness/tools.py" in output and output.endswith("done\n")
    assert {path: path.read_bytes() for path in directory.iterdir()} == before


def test_a_class_split_over_cells_is_saved_whole_and_traced(run_cells, directory):
    targets = [("harness_mini.session", name) for name in ("Session", "Session.emit")]
    class_cell, method_cell = (get_source(f"{m}:{name}", targets) for m, name in targets)
    assert "def emit" not in class_cell and method_cell.startswith("@add_method(Session)\ndef emit")
    run = """
trace = Trace()
Session(None, listeners=[trace]).add_reminder("Note")
print(len(trace.get_events(UserMessageAdded)), len(trace.get_rows()), Session.__module__)
"""
    output = run_cells(
        SETUP + "my_harness = MyHarness(chapter=2)",
        read_core_source("session"),
        read_core_source("events"),
        class_cell,
        method_cell.replace("with self.lock:", "with self.lock:  # mine"),
        "my_harness.save('events', 'session')",
        "with my_harness.activate():" + run.replace("\n", "\n    "),
        run,
    )
    assert output.endswith("1 1 harness_mini.session\n1 1 __main__\n")
    assert "        with self.lock:  # mine" in (directory / "session.py").read_text()


def test_a_lab_saves_only_passed_answers_and_keeps_edits(run_cells, directory):
    answer = "def allow(self, tool_name):\n    return '{}'"
    save = "my_harness.save_answer(lab, 1, 'breaker:Breaker.allow')"
    edit = "path = my_harness.directory / 'breaker.py'\n"
    edit += "_ = path.write_text(path.read_text().replace('second', 'by hand'))"
    first, second = answer.format("first"), answer.format("second")
    output = run_cells(LAB, first, save, "lab.check(1);", save, second, save, edit, save)
    statuses = [line.split()[0] for line in output.splitlines() if not line.startswith("Out")]
    assert statuses == ["Not", "Saved", "Saved", "Kept"]
    assert "        return 'by hand'\n\n    def record(" in (directory / "breaker.py").read_text()


def test_a_lab_registers_each_plugin_once(run_cells):
    answer = """
from harness_mini import Middleware, tool
@tool
def first(): "One."
@tool
def second(): "Two."
class Log(Middleware): pass
"""
    save = "my_harness.save_answer(lab, 1, 'plugins:first,second,Log')"
    run = """
with my_harness.activate() as harness:
    tools, middleware = harness.create_plugins()
print([tool.name for tool in tools], len(middleware))
"""
    output = run_cells(LAB, answer, "lab.check(1);", save, save, run)
    assert output.endswith("['first', 'second'] 1\n")


@pytest.mark.parametrize("options", [{"temporary": "1"}, {"cwd": "solutions"}], ids=str)
def test_builds_grading_and_solutions_leave_the_directory_alone(run_cells, directory, options):
    assert "Saved" in run_cells(*CHAPTER_1, SAVE, **options)
    assert not directory.exists()
