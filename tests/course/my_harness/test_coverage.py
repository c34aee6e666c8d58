"""Each of chapters 1 to 8 shows all of its core files, and its checks need all of them."""

import ast
import re
from pathlib import Path

import pytest

from harness_mini.course.authoring.notebooks import find_notebooks, get_code_cells, read_notebook
from harness_mini.course.grading.checks import CheckThread
from harness_mini.course.my_harness.cells import Cells
from harness_mini.course.my_harness.definitions import get_header_length
from harness_mini.course.my_harness.stubs import remove_bodies
from harness_mini.course.my_harness.worker import import_checks
from harness_mini.loader import CORE_CHAPTERS, Harness, use_harness
from harness_mini.loader.harness import PACKAGE, read_core_source
from harness_mini.loader.syntax import find_functions

each_file = pytest.mark.parametrize(
    "name", CORE_CHAPTERS, ids=lambda n: f"ch0{CORE_CHAPTERS[n]} {n}"
)


def read_cells(name):
    return get_code_cells(read_notebook(find_notebooks(str(CORE_CHAPTERS[name]))[0]))


def strip_layout(text):
    """The formatter wraps a dedented method differently, and may merge or sort imports."""
    return re.sub(r"[\s(),#]|\"\"\"", "", text)


@each_file
def test_every_line_is_shown_in_a_synced_cell(name):
    cells = [cell for cell in read_cells(name) if f".{name}:" in cell.metadata.get("sync", "")]
    shown = strip_layout("".join(cell.source for cell in cells))
    lines = read_core_source(name).split("\n")
    assert [line for line in lines if strip_layout(line) not in shown] == []


@each_file
def test_unedited_cells_define_what_the_package_defines(name):
    source, cells = read_core_source(name), read_cells(name)
    defined = Cells(cell.source for cell in cells)
    for node in ast.parse(source).body:
        if node.lineno > get_header_length(source) and hasattr(node, "name"):
            definition_name = getattr(node.name, "id", node.name)
            statements = ast.parse(defined.get_source(definition_name)).body
            assert describe_node(node) in map(describe_node, statements), definition_name
    assert f"Saved my_harness/{name}.py." in str([cell.outputs for cell in cells])


@pytest.mark.parametrize("chapter", range(2, 9), ids="ch0{}".format)
def test_the_solution_saves_an_answer(chapter):
    cells = get_code_cells(read_notebook(find_notebooks(str(chapter))[-1]))
    outputs = [str(cell.outputs) for cell in cells if ".save_answer(" in cell.source]
    assert outputs and all("Saved " in output for output in outputs)


def describe_node(node):
    """Ignore layout, and the order of a class's methods."""
    return sorted(line.strip() for line in ast.unparse(node).split("\n"))


def passes_checks(name, source):
    with use_harness(Harness(Path("my_harness"), {name: source})):
        try:
            checks = import_checks(CORE_CHAPTERS[name]).values()
        except Exception:
            return False
        return not any(CheckThread(check, ()).run_until_done()[1] for check in checks)


@each_file
def test_every_function_is_needed_by_a_check(name):
    source = read_core_source(name)
    assert passes_checks(name, source)
    names = [function_name for function_name, _ in find_functions(ast.parse(source))]
    assert [n for n in names if passes_checks(name, remove_bodies(source, [n]))] == []


@each_file
def test_checks_import_no_later_chapter_and_no_sdk(name):
    chapter = CORE_CHAPTERS[name]
    source = (PACKAGE / f"course/chapters/ch0{chapter}/core_checks.py").read_text()
    later = [other for other, number in CORE_CHAPTERS.items() if number > chapter]
    forbidden = "|".join([*later, "agent", "models", "model_call"])
    assert (
        re.findall(rf"(?:from|import) (?:anthropic|harness_mini\.(?:{forbidden}))\b", source) == []
    )
