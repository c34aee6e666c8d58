"""Migrate copies of release 0.1.0. release_0_1_0/ holds two of its labs, unedited."""

import csv
import itertools
import json
from pathlib import Path

import nbformat
import pytest
from click.testing import CliRunner

from harness_mini.cli import app
from harness_mini.course.install import copying
from harness_mini.course.install.material import get_code_sources
from harness_mini.course.install.migration.answers import migrate_lab
from harness_mini.course.install.migration.release import is_from_old_release
from harness_mini.course.install.notebook_json import read_notebook_json

LAB, CHAPTER = "labs/03_tool_calling.ipynb", "chapters/03_tool_calling.ipynb"
QUOTE = '''@tool(read_only=True)
def quote(
    subtotal: Annotated[int, Field(ge=0, description="In cents: $60 is 6000")],
    speed: Literal["standard", "express"] = "standard",
) -> int:
    """Give the shipping fee for an order, in cents."""
    return 1500 if speed == "express" else 0 if subtotal >= 5000 else 495'''
# Exercise 2 has become exercise 4, so exercise 3 now precedes this helper.
HELPER = """import helpers
from harness_mini.history import result_block
def to_block(call: Call, output: Output): return result_block(call, output)"""
RESERVE = '''def make_reserve(stock):
    @tool
    def reserve(product: str, quantity: Annotated[int, Field(ge=1)]) -> str:
        """Set items aside for an order. Give the product's exact name."""
        if product not in stock:
            raise helpers.ToolError(f"No {product}. Similar: {get_close_matches(product, stock)}")
        if quantity > stock[product]:
            raise ToolError(f"Only {stock[product]} left. Ask for that many or fewer.")
        stock[product] -= quantity
        return f"Reserved {quantity} of {product}. {stock[product]} left."
    return reserve'''
TOGETHER = """def run_together(calls, run):
    with ThreadPoolExecutor(max_workers=10) as pool:
        return list(map(to_block, calls, pool.map(run, calls)))"""


def load_old_lab(name="03_tool_calling"):
    return json.loads((Path(__file__).parent / f"release_0_1_0/{name}.json").read_bytes())


def find_cell(notebook, text):
    return next(cell for cell in notebook["cells"] if text in "".join(cell["source"]))


def insert_cell(notebook, after, source, cell_type="code"):
    index = notebook["cells"].index(find_cell(notebook, after)) + 1
    notebook["cells"].insert(index, {"cell_type": cell_type, "source": source, "metadata": {}})


@pytest.fixture
def old_copy(tmp_path, monkeypatch):
    notebook = load_old_lab()
    insert_cell(notebook, "def shipping_quote", QUOTE)
    find_cell(notebook, "lab.check(1")["source"] = "lab.check(1, quote)"
    insert_cell(notebook, "## 2.", HELPER)
    insert_cell(notebook, "## 2.", "My note: 在庫", "markdown")
    find_cell(notebook, "def make_reserve")["source"] = RESERVE + "\nlab.check(2, make_reserve)"
    find_cell(notebook, "def run_together")["source"] = TOGETHER
    find_cell(notebook, "def shorten")["source"] = "def shorten(log, limit): return log[:limit]"
    chapter = {"cells": [{"cell_type": "code", "source": "from harness_mini.course import Trace"}]}
    files = {
        LAB: json.dumps(notebook),
        CHAPTER: json.dumps(chapter),
        "labs/helpers.py": "from harness_mini.tools import Call, ToolError",
        "harness_mini/history.py": "original",
        "harness_mini/course/labs/lab03.py": "original",
        "harness_mini/turns.py": "my notes",
        "../outside.txt": "original",
    }
    directory = tmp_path / "aiko"
    for name, text in files.items():
        copying.write_file(directory / name, text.encode())
    digest = copying.compute_digest(directory / "harness_mini/history.py")
    copying.write_manifest(directory, dict.fromkeys(files.keys() - {"labs/helpers.py"}, digest))
    sources = {name: copying.MATERIAL / name for name in (LAB, CHAPTER)}
    monkeypatch.setattr(copying, "list_course_files", lambda: sources)
    return directory


def run_command(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def read_files(directory):
    paths = filter(Path.is_file, directory.rglob("*"))
    return {path.relative_to(directory).as_posix(): path.read_bytes() for path in paths}


def test_answers_pass_with_and_without_migration(old_copy, tmp_path):
    old_copy.copy(tmp_path / "unmigrated")
    output = run_command("init", old_copy).output
    assert "is now exercise 4" in output and 'keep the failures", is gone' in output
    assert "is new" in output and f"Kept your {LAB}" not in output
    notebook = nbformat.read(old_copy / LAB, 4)
    nbformat.validate(notebook)
    assert find_cell(notebook, "My note: 在庫") and find_cell(notebook, "is now exercise 4")
    assert "def shorten" not in json.dumps(notebook)

    report = tmp_path / "report.csv"
    result = run_command("grade", old_copy, tmp_path / "unmigrated", "--lab=3", "--csv", report)
    rows = list(csv.DictReader(report.read_text(encoding="utf-8-sig").splitlines()))
    assert [(row["passed"], row["not done yet"]) for row in rows] == [("3", "2")] * 2, result.output
    assert "Error" not in result.stdout and "written for release 0.1.0" in rows[1]["notes"]


def test_old_files_are_archived_whole_and_obsolete_ones_go_unless_edited(old_copy):
    before = read_files(old_copy)
    assert "Kept your harness_mini/turns.py" in run_command("init", old_copy).output
    after = read_files(old_copy)
    for name in (LAB, CHAPTER, "labs/helpers.py"):
        assert after[f"release-0.1.0/{name}"] == before[name] != after[name]
    assert after[CHAPTER] == (copying.MATERIAL / CHAPTER).read_bytes()
    assert [path.name for path in (old_copy / "harness_mini").iterdir()] == ["turns.py"]
    assert (old_copy.parent / "outside.txt").exists()
    assert run_command("init", old_copy).output.count("\n") == 1
    assert read_files(old_copy) == after


@pytest.mark.parametrize("completed_writes", range(7))
def test_an_interrupted_migration_is_completed(old_copy, tmp_path, monkeypatch, completed_writes):
    expected = old_copy.copy(tmp_path / "expected")
    run_command("init", expected)
    write_file, counter = copying.write_file, itertools.count()

    def write_then_interrupt(path, content):
        write_file(path, content)
        if next(counter) == completed_writes:
            raise KeyboardInterrupt

    monkeypatch.setattr(copying, "write_file", write_then_interrupt)
    assert run_command("init", old_copy).exit_code != 0
    assert run_command("init", old_copy).exit_code == 0
    assert read_files(old_copy) == read_files(expected)


def test_a_second_old_version_does_not_replace_the_first_in_the_archive(old_copy):
    first = (old_copy / LAB).read_bytes()
    run_command("init", old_copy)
    (old_copy / LAB).write_bytes(first + b"\n")
    run_command("init", old_copy)
    archived = {path.read_bytes() for path in old_copy.glob("release-0.1.0/labs/*.ipynb")}
    assert archived == {first, first + b"\n"}


def test_an_unedited_old_lab_becomes_todays_lab():
    expected = get_code_sources(read_notebook_json(copying.MATERIAL / LAB))
    assert get_code_sources(migrate_lab(load_old_lab(), "03").notebook) == expected


def test_an_answer_outside_its_exercise_replaces_the_starter():
    notebook = load_old_lab()
    insert_cell(notebook, "lab.score()", "def run_together(calls, run): return shorten(calls, 1)")
    sources = get_code_sources(migrate_lab(notebook, "03").notebook)
    index = sources.index("lab.check(3, run_together)")
    assert sources[index - 2].startswith("def shorten") and "shorten(calls" in sources[index - 1]


def test_a_cell_that_uses_a_removed_name_is_reported_and_does_not_stop_run_all():
    notebook = load_old_lab()
    insert_cell(notebook, "lab.check(1", "from harness_mini.calls import Round\nRound")
    lab = migrate_lab(notebook, "03")
    assert lab.notes[-1] == "Your cells use names that no longer exist: Round."
    assert find_cell(lab.notebook, "Round")["metadata"] == {"tags": ["raises-exception"]}


def test_an_edited_arm_in_lab_12_reads_before_it_writes():
    notebook = load_old_lab("12_evals")
    find_cell(notebook, "def arm_that_writes")["source"].append("\n# my arm")
    sources = get_code_sources(migrate_lab(notebook, "12").notebook)
    [source] = [source for source in sources if "def arm_that_writes" in source]
    assert "# my arm" in source and 'use("Read"' in source and "[Read, Write]" in source


def test_no_current_notebook_is_taken_for_an_old_one():
    for kind in ("chapters", "labs", "solutions"):
        for path in copying.MATERIAL.glob(f"{kind}/*.ipynb"):
            assert not is_from_old_release("".join(get_code_sources(read_notebook_json(path))))
