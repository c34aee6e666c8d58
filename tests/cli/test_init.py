import itertools
import os

import nbformat
import pytest
from click.testing import CliRunner
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_code_cell, new_notebook

from harness_mini.cli import app
from harness_mini.course.install import copying


@pytest.fixture
def course(tmp_path, monkeypatch):
    """A tiny course that a test can upgrade."""
    root = tmp_path / "checkout"
    for name in ["docs/a.md", "docs/b.md", "docs/c.md", "harness_mini/__init__.py"]:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text("first edition")
    (root / "chapters").mkdir()
    nbformat.write(new_notebook(cells=[new_code_cell("1")]), root / "chapters/01_first.ipynb")
    monkeypatch.setattr(copying, "MATERIAL", root)
    monkeypatch.setattr(copying, "PACKAGE", root / "harness_mini")
    return root


@pytest.fixture
def destination(tmp_path):
    return tmp_path / "私の 教材"


def init(directory):
    return CliRunner().invoke(app, ["init", str(directory)])


def test_an_upgrade_adds_updates_and_keeps_the_learners_work(course, destination):
    init(destination)
    for name in "bc":
        (destination / f"docs/{name}.md").write_text("my answer")
    for name in "abd":
        (course / f"docs/{name}.md").write_text("second edition")

    for result in (init(destination), init(destination)):
        assert "Kept your docs/b.md" in result.output and "c.md" not in result.output
    texts = [(destination / f"docs/{name}.md").read_text() for name in "abcd"]
    assert texts == ["second edition", "my answer", "my answer", "second edition"]


def test_a_read_only_file_that_needs_updating_is_named(course, destination, monkeypatch):
    init(destination)
    (course / "docs/a.md").write_text("second edition")
    monkeypatch.setattr("os.access", lambda path, mode: not str(path).endswith("a.md"))
    result = init(destination)
    assert result.exit_code == 1 and "a.md is read-only" in result.output


def test_a_file_that_was_there_first_is_kept_and_a_deleted_one_returns(course, destination):
    (destination / "docs").mkdir(parents=True)
    (destination / "docs/a.md").write_text("my notes")
    init(destination)
    (destination / "docs/b.md").unlink()
    assert "1 added, 0 updated" in init(destination).output
    assert (destination / "docs/a.md").read_text() == "my notes"


def test_only_the_courses_own_notebooks_are_trusted(course, destination):
    init(destination)
    path = destination / "chapters/01_first.ipynb"
    assert NotebookNotary().check_signature(nbformat.read(path, 4))
    nbformat.write(new_notebook(cells=[new_code_cell("from a stranger")]), path)
    init(destination)
    assert not NotebookNotary().check_signature(nbformat.read(path, 4))


@pytest.mark.parametrize("manifest", ["", "[]", '{"version": 2, "files": {}}'])
def test_a_damaged_manifest_changes_nothing(course, destination, manifest):
    destination.mkdir()
    (destination / copying.MANIFEST_NAME).write_text(manifest)
    result = init(destination)
    assert result.exit_code == 1 and "Delete it" in result.stderr
    assert len(list(destination.iterdir())) == 1


@pytest.mark.parametrize("path", [".", "chapters/mine", "harness_mini"])
def test_the_originals_are_never_the_copy(course, path):
    assert "holds the course's originals" in init(course / path).stderr


@pytest.mark.parametrize(
    ("arguments", "directory", "expected_options"),
    [
        ([], "my-course", []),
        (["--port", "9000", "here", "--debug"], "here", ["--debug", "--port=9000"]),
        (["--ip", "::1", "--no-browser"], "my-course", ["--ip", "::1", "--no-browser"]),
    ],
)
def test_lab_copies_then_opens(
    course, tmp_path, monkeypatch, arguments, directory, expected_options
):
    opened = []
    monkeypatch.setattr(
        "harness_mini.cli.lab.open_lab", lambda *arguments: opened.append(arguments)
    )
    monkeypatch.chdir(tmp_path)
    CliRunner().invoke(app, ["lab", *arguments])
    assert opened == [(tmp_path / directory, expected_options)]
    assert (tmp_path / directory / "chapters/01_first.ipynb").exists()


@pytest.mark.parametrize("completed_writes", range(4))
def test_an_interrupted_copy_is_completed_and_trusted(
    course, destination, monkeypatch, completed_writes
):
    source = course / "chapters/01_first.ipynb"
    nbformat.write(new_notebook(cells=[new_code_cell(f"{completed_writes} # unsigned")]), source)
    write_file, counter = copying.write_file, itertools.count()

    def write_then_interrupt(path, content):
        write_file(path, content)
        if next(counter) == completed_writes:
            raise KeyboardInterrupt

    monkeypatch.setattr(copying, "write_file", write_then_interrupt)
    assert init(destination).exit_code != 0
    assert init(destination).exit_code == 0
    notebook = nbformat.read(destination / "chapters/01_first.ipynb", 4)
    assert NotebookNotary().check_signature(notebook) and (destination / "docs/c.md").exists()


def test_lab_passes_the_backend_to_its_kernels(course, destination, monkeypatch):
    backends = []
    monkeypatch.setenv("HARNESS_MINI_BACKEND", "offline")
    monkeypatch.setattr(
        "harness_mini.cli.lab.open_lab",
        lambda _, options: backends.append((os.environ["HARNESS_MINI_BACKEND"], options)),
    )
    for backend in ("local", "lcoal"):
        CliRunner().invoke(app, ["lab", str(destination), "--backend", backend])
    assert backends == [("local", [])]
