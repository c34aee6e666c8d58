import csv
import json
import os
import shutil
import sys
import uuid

import psutil
import pytest
from click.testing import CliRunner

from harness_mini import sandbox
from harness_mini.cli import app
from harness_mini.course.authoring.notebooks import CHECKOUT
from harness_mini.course.grading import running
from harness_mini.course.grading.submissions import (
    get_learner_names,
    load_lab_templates,
    load_learners,
)

NAMES = {lab.number: lab.name for lab in load_lab_templates([1, 2, 3, 4, 8, 17])}


def submit_lab(directory, number, source="solutions", *, name=None, edit=None):
    """Save a lab in a learner's directory. `edit` maps the list of its code cells to a new list."""
    notebook = json.loads((CHECKOUT / source / NAMES[number]).read_bytes())
    if edit:
        code = ["".join(c["source"]) for c in notebook["cells"] if c["cell_type"] == "code"]
        notebook["cells"] = [{"cell_type": "code", "source": text} for text in edit(code)]
    path = directory / "labs" / (name or NAMES[number])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(notebook))
    return path


def after_first_check(extra):
    def edit(cells):
        index = next(n for n, cell in enumerate(cells) if "lab.check(1" in cell) + 1
        return [*cells[:index], extra, *cells[index:]]

    return edit


def grade(*arguments):
    return CliRunner().invoke(app, ["grade", *map(str, arguments)])


def grade_to_csv(directory, *options):
    """The command's result, and its CSV rows by lab."""
    report = directory.parent / "report.csv"
    result = grade(directory, "--csv", report, "--jobs=1", *options)
    assert result.exit_code == 0, result.output
    with report.open(encoding="utf-8-sig", newline="") as lines:
        return result, {row["lab"]: row for row in csv.DictReader(lines)}


@pytest.fixture
def forbid_execution(monkeypatch):
    monkeypatch.setattr(running, "run_process", lambda *_, **__: pytest.fail("A lab was run."))


def test_each_failure_affects_only_its_own_lab_and_leaves_no_process(tmp_path, monkeypatch):
    monkeypatch.setattr(sandbox, "available", lambda: False)  # A sandbox would do the tidying up.
    monkeypatch.setenv("ANTHROPIC_API_KEY", "fake-key")
    monkeypatch.setenv("XDG_CONFIG_HOME", "fake-key")
    monkeypatch.setenv("HARNESS_MINI_BACKEND", "live")
    aiko, token = tmp_path / "aiko", uuid.uuid4().hex
    sleeper = [sys.executable, "-c", "import time; time.sleep(60)", token]
    probe = f"""%matplotlib inline
import os, pathlib, helper
from harness_mini import connect
from harness_mini.models.connection import connection_of
pathlib.Path({NAMES["01"]!r}).write_text("overwritten")
keys = "fake-key" in str(os.environ)
raise ValueError(f"{{connection_of(connect()).backend}} {{keys}} {{helper.WORD}} \\x1b[2J")"""
    crash = f"""import os, subprocess
from harness_mini.processes import get_inherited_environment
subprocess.Popen({sleeper}, start_new_session=True, env=get_inherited_environment())
os._exit(3)"""

    def without_checks(cells):
        return [cells[0], probe, "input()", *(c for c in cells[1:] if "lab.check(" not in c)]

    submit_lab(aiko, "01", name="私の答え.ipynb", edit=without_checks)
    submit_lab(aiko, "01", "labs")
    submit_lab(aiko, "02", edit=after_first_check(crash))
    submit_lab(aiko, "03").write_text('{"cells": [')
    submit_lab(aiko, "08", "labs", edit=lambda cells: [*cells, "worth_retrying = lambda *_: True"])
    (aiko / "labs" / "helper.py").write_text("WORD = 'beside'")
    before = {path: path.read_bytes() for path in aiko.glob("labs/*")}

    result, rows = grade_to_csv(aiko)

    assert "Running the learners' own code" in result.stderr and "no sandbox" in result.stderr
    states = [rows[number]["state"] for number in NAMES]
    assert states == ["finished", "stopped", "unreadable", "missing", "started", "missing"]
    assert "graded 私の答え.ipynb" in rows["01"]["notes"]
    assert "ValueError: offline False beside \\x1b[2J" in result.stdout
    assert (rows["02"]["passed"], rows["02"]["not checked"]) == ("1", "2 3 4")
    assert (rows["08"]["failed"], rows["08"]["not done yet"]) == ("1", "2 3 4")
    assert before == {path: path.read_bytes() for path in aiko.glob("labs/*")}
    assert not [p for p in psutil.process_iter(["cmdline"]) if token in (p.info["cmdline"] or [])]


def test_a_lab_that_hangs_is_stopped_and_a_sandbox_keeps_it_from_writing(tmp_path):
    canary = tmp_path / "canary"
    hang = f"while True:\n  try: open({str(canary)!r}, 'w')\n  except OSError: pass"
    submit_lab(tmp_path / "ben", "02", edit=lambda cells: [hang])
    submit_lab(tmp_path / "ben", "08", edit=lambda cells: [cells[0], "import time; time.sleep(99)"])
    result, rows = grade_to_csv(tmp_path / "ben", "--seconds=0.5", "--lab=2", "--lab=8")
    assert list(rows) == ["02", "08"]
    for row in rows.values():
        assert row["state"] == "stopped" and "still running after 0.5 seconds" in row["notes"]
    if sandbox.available():
        assert "in a sandbox" in result.stderr and not canary.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_lab_whose_code_is_untouched_is_not_run(tmp_path, forbid_execution, encoding):
    def as_saved(cells):
        return [*(cell.replace("\n", "\r\n") + "\n" for cell in cells), ""]

    path = submit_lab(tmp_path / "chie", "02", "labs", edit=as_saved)
    path.write_text(path.read_text(), encoding=encoding)
    shutil.copytree(CHECKOUT / "solutions", tmp_path / "chie" / "solutions")
    submit_lab(tmp_path / "chie" / "labs", "01").parent.rename(path.with_name(".ipynb_checkpoints"))
    _, rows = grade_to_csv(tmp_path / "chie")
    assert (rows["01"]["state"], rows["02"]["state"]) == ("missing", "untouched")


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff\xfe\xfd", b'{"cells": [1]}', b"[" * 99_999])
def test_a_damaged_notebook_is_named(tmp_path, forbid_execution, content):
    submit_lab(tmp_path / "dai", "02").write_bytes(content)
    assert f"dai, lab 02: {NAMES['02']} is damaged" in grade(tmp_path / "dai").stdout


def test_of_two_edited_copies_the_later_one_counts(tmp_path):
    os.utime(submit_lab(tmp_path, "02"), (0, 0))
    copy = submit_lab(tmp_path, "02", name="02_agent_loop-Copy1.ipynb")
    [submission] = load_learners([tmp_path], load_lab_templates([2]))[0][0].submissions
    assert submission.file == copy and "the latest of 2 edited copies" in submission.notes[0]


def test_a_missing_directory_affects_only_its_own_row_and_names_stay_text(
    tmp_path, forbid_execution
):
    submit_lab(tmp_path / "=1+1", "01", "labs")
    report = tmp_path / "report.csv"
    result = grade(tmp_path / "=1+1", tmp_path / "absent", "--lab=1", "--csv", report)
    assert "absent: no labs found" in result.stdout
    rows = report.read_text(encoding="utf-8-sig").splitlines()
    assert rows[1].startswith("'=1+1,01,untouched") and rows[2].startswith("absent,01,missing")


def test_learners_are_named_by_what_differs(tmp_path):
    homes = [tmp_path / name / "my-course" for name in ("aiko", "aiko2")]
    assert get_learner_names(homes) == ["aiko", "aiko2"]
    assert get_learner_names([tmp_path / "a" / "x", tmp_path / "b" / "y"]) == ["a/x", "b/y"]


def test_only_an_earlier_report_is_overwritten(tmp_path, forbid_execution):
    submit_lab(tmp_path / "eri", "01", "labs")
    assert grade_to_csv(tmp_path / "eri")[1] == grade_to_csv(tmp_path / "eri")[1]
    (roster := tmp_path / "roster.csv").write_text("name,email\n")
    result = grade(tmp_path / "eri", "--csv", roster)
    assert result.exit_code == 1 and roster.read_text() == "name,email\n"


def test_invalid_arguments_say_what_to_do(tmp_path):
    submit_lab(tmp_path / "eri", "01", "labs")
    submit_lab(tmp_path / "fumi", "01", "labs")
    assert "class/*" in grade(tmp_path).stderr
    assert "There is no lab 99" in grade(tmp_path / "eri", "--lab=99").stderr


def test_one_learners_labs_are_spread_over_the_cores(tmp_path):
    for number in NAMES:
        submit_lab(tmp_path, number)
    learners, _ = load_learners([tmp_path], load_lab_templates([]))
    assert [len(batch) for batch in running.create_batches(learners, jobs=2)] == [3, 3]
    assert [len(batch) for batch in running.create_batches(learners * 2, jobs=2)] == [6, 6]


@pytest.mark.parametrize("subdirectory", ["my-course", "Desktop/harness-mini/my-course", "提出"])
def test_nested_labs_are_found_and_other_files_are_skipped(
    tmp_path, forbid_execution, subdirectory
):
    submit_lab(tmp_path / "ben" / subdirectory, "02", "labs")
    for name in ("chapters", "solutions"):
        (tmp_path / "ben" / name).mkdir()
        shutil.copy(CHECKOUT / name / NAMES["02"], tmp_path / "ben" / name)
    shutil.copy(CHECKOUT / "chapters" / NAMES["02"], tmp_path / "ben")
    for name in ("notes.txt", "class list.xlsx", "scratch.ipynb"):
        (tmp_path / name).write_text('{"cells": []}')
    result = grade(*sorted(tmp_path.iterdir()), "--lab=2")
    rows = [line.split() for line in result.stdout.splitlines()[1:3]]
    assert rows == [["ben", "·", "0"], ["Finished", "0"]]
    assert result.stderr.count("Skipped") == 3


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("FOLDER = None", 'FOLDER = "~/work/my-project"'),
        ("FOLDER = None", 'FOLDER = "."'),
        ("audit(FOLDER or", 'audit("~/work/my-project" or'),
    ],
)
def test_an_exercise_on_the_learners_own_project_is_not_gradable(tmp_path, old, new):
    submit_lab(tmp_path / "gen", "17", edit=lambda cells: [c.replace(old, new) for c in cells])
    result, rows = grade_to_csv(tmp_path / "gen", "--lab=17")
    row = rows["17"]
    assert (row["state"], row["passed"], row["not checked"]) == ("finished", "3", "4")
    assert "exercise 4 is not gradable here" in result.stdout and "Error" not in result.stdout
