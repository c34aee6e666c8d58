"""What can be checked without running a notebook. nbval runs them; see conftest.py."""

import re
import sys
from pathlib import Path
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt

from harness_mini.course.authoring.notebooks import (
    CHECKOUT,
    find_notebooks,
    get_code_cells,
    normalize_notebook,
    read_notebook,
    strip_solutions,
)
from harness_mini.course.install.copying import list_course_files

SOLUTIONS = sorted(CHECKOUT.glob("solutions/*.ipynb"))
PAGES = [*find_notebooks(), *sorted(CHECKOUT.glob("*.md")), *sorted(CHECKOUT.glob("docs/**/*.md"))]
PAGES += [
    path for kind in ("md", "ipynb") for path in sorted(CHECKOUT.glob(f"editions/**/*.{kind}"))
]
REBUILD = "Stale: run python -m harness_mini.course.build"


def parametrize_paths(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda p: f"{p.parent.name}/{p.name}")


@parametrize_paths(find_notebooks())
def test_synced_cells_formatting_and_ids_are_up_to_date(path):
    notebook = read_notebook(path)
    assert normalize_notebook(notebook) == notebook, f"{REBUILD} {path.name[:2]}"


@parametrize_paths(find_notebooks())
def test_every_cell_was_run_and_none_escapes_comparison(path):
    cells = get_code_cells(read_notebook(path))
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1)), REBUILD
    for cell in cells:
        assert set(cell.metadata.get("tags", [])) <= {"figure", "folded", "solution", "varying"}
        assert not re.search("NBVAL_|PYTEST_VALIDATE", cell.source)


@parametrize_paths(SOLUTIONS)
def test_the_lab_is_the_solution_without_its_answers(path):
    solution, lab = read_notebook(path), read_notebook(CHECKOUT / "labs" / path.name)
    assert lab == strip_solutions(solution), f"{REBUILD} {path.name[:2]}"
    assert len(lab.cells) < len(solution.cells)
    assert get_code_cells(lab)[-1].source.endswith("lab.score()")


@parametrize_paths(find_notebooks())
def test_apparatus_is_imported_only_from_the_chapters_package(path):
    source = "\n".join(cell.source for cell in get_code_cells(read_notebook(path)))
    modules = set(re.findall(r"(?:from|import) (harness_mini\.course[\w.]*)", source))
    package = f"harness_mini.course.chapters.ch{path.name[:2]}"
    assert modules <= {package, f"{package}.lab"}


def test_every_chapter_has_a_lab_and_a_solution():
    chapters, labs, solutions = (
        {path.name for path in CHECKOUT.glob(f"{directory}/*.ipynb")}
        for directory in ("chapters", "labs", "solutions")
    )
    assert chapters == labs == solutions


@parametrize_paths(PAGES)
def test_no_path_of_this_machine_is_stored(path):
    patterns = [re.escape(f"{directory}/") for directory in (CHECKOUT, Path.home(), sys.prefix)]
    patterns += [r"/tmp/(tmp\w{8}|home-|pytest-of-|ipykernel_)", "/var/folders/", "/root/"]
    pattern = rf"(?<![\w.~])({'|'.join(patterns)})|/lib/python3\.\d+/"
    match = re.search(pattern, path.read_text().replace("\\n", "\n"))
    assert match is None


def get_link_targets(path):
    if path.suffix == ".md":
        texts = [path.read_text()]
    else:
        texts = [cell.source for cell in read_notebook(path).cells if cell.cell_type == "markdown"]
    html = "".join(MarkdownIt().render(text) for text in texts)
    links = re.findall(r'<(?:a|img) [^>]*?(?:href|src)="([^"#]+)', html)
    return [
        (path.parent / unquote(href)).resolve() for href in links if not re.match(r"\w+:", href)
    ]


@pytest.fixture(scope="module")
def copied():
    return {ancestor for file in list_course_files().values() for ancestor in [file, *file.parents]}


@parametrize_paths(PAGES)
def test_relative_links_resolve_here_and_in_a_learners_copy(path, copied):
    targets = get_link_targets(path)
    assert [target for target in targets if not target.exists()] == []
    if path in copied:
        assert [target for target in targets if target not in copied] == []
