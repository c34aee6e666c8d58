import json

import nbformat
import pytest
from click.testing import CliRunner
from nbformat.sign import NotebookNotary

from harness_mini.cli import app
from harness_mini.course.grading.submissions import load_lab_templates, load_submissions
from harness_mini.course.install import copying
from harness_mini.course.install.launch import write_locale_config
from harness_mini.course.install.website import site
from harness_mini.i18n import use_language
from harness_mini.i18n.language import IGNORE_DEFAULT_COPY_VARIABLE, find_default_language

LAB = "labs/01_model_and_harness.ipynb"
CHAPTER = "chapters/01_model_and_harness.ipynb"


@pytest.fixture(autouse=True)
def only_chapter_1(monkeypatch):
    list_course_files = copying.list_course_files
    for module in (copying, site):
        monkeypatch.setattr(
            module,
            "list_course_files",
            lambda: {k: v for k, v in list_course_files().items() if k in (LAB, CHAPTER)},
        )


def invoke(*arguments, env=None):
    return CliRunner().invoke(app, list(map(str, arguments)), env=env)


def test_a_copy_remembers_its_language_and_its_links_stay_inside(tmp_path):
    assert "用意しました" in invoke("init", tmp_path, "--lang", "ja").output
    assert "追加 0、更新 0" in invoke("init", tmp_path).output
    chapter = (tmp_path / CHAPTER).read_text()
    assert "モデルとハーネス" in chapter and "](../docs/backends.md)" in chapter
    assert NotebookNotary().check_signature(nbformat.reads(chapter, 4))
    assert "2 updated" in invoke("init", tmp_path, env={"HARNESS_MINI_LANG": "en"}).output


def test_a_command_outside_any_copy_follows_the_default_copy(tmp_path, monkeypatch, request):
    invoke("init", tmp_path / "my-course", "--lang", "ja")
    invoke("init", tmp_path / "english", "--lang", "en")
    monkeypatch.setattr(
        "harness_mini.i18n.language.get_default_copy", lambda: tmp_path / "my-course"
    )
    monkeypatch.delenv(IGNORE_DEFAULT_COPY_VARIABLE)
    request.addfinalizer(find_default_language.cache_clear)
    for directory, heading in [(tmp_path, "使い方:"), (tmp_path / "english", "Usage:")]:
        monkeypatch.chdir(directory)
        find_default_language.cache_clear()
        assert invoke("audit", "--help").output.startswith(heading)


def test_switching_either_way_keeps_answers_notes_and_outputs(tmp_path):
    invoke("init", tmp_path)
    edited = nbformat.read(tmp_path / LAB, 4)
    answer = next(cell for cell in edited.cells if "def answer_of" in cell.source)
    answer.source += "\nprint('mine')"
    edited.cells[1].outputs = [nbformat.v4.new_output("stream", text="my output")]
    edited.cells[2].source += " My remark."
    edited.cells.append(nbformat.v4.new_markdown_cell("私のメモ"))
    nbformat.write(edited, tmp_path / LAB)

    assert f"{LAB} の言語を切り替えました" in invoke("init", tmp_path, "--lang", "ja").output
    switched = nbformat.read(tmp_path / LAB, 4)
    assert "ラボ 1" in switched.cells[0].source and "セットアップ" in switched.cells[1].source
    assert all(cell in switched.cells for cell in (answer, edited.cells[2], edited.cells[-1]))
    assert not NotebookNotary().check_signature(switched)  # It was not trusted before either.
    assert LAB not in invoke("init", tmp_path).output

    assert "Kept" not in invoke("init", tmp_path, "--lang", "en").output
    assert nbformat.read(tmp_path / LAB, 4) == edited


def test_switching_keeps_a_damaged_notebook(tmp_path):
    invoke("init", tmp_path)
    (tmp_path / LAB).write_text("{half of my work")
    assert invoke("init", tmp_path, "--lang", "ja").exit_code == 0
    assert (tmp_path / LAB).read_text() == "{half of my work"


def test_grade_recognizes_an_untouched_japanese_lab(tmp_path):
    invoke("init", tmp_path, "--lang", "ja")
    [submission] = load_submissions(tmp_path, load_lab_templates([1]))
    assert submission.state == "untouched"


def test_export_is_japanese_and_says_who_translated_it(tmp_path):
    assert invoke("export", tmp_path, "--lang", "ja").exit_code == 0
    index = (tmp_path / "index.html").read_text()
    assert '<html lang="ja">' in index and "モデルが翻訳" in index and "モデルとハーネス" in index


@pytest.mark.parametrize(("language", "locale"), [("ja", "ja_JP"), ("en", "en")])
def test_jupyterlab_menus_follow(tmp_path, language, locale):
    with use_language(language):
        [path] = write_locale_config(tmp_path).glob("labconfig/*")
    assert list(json.loads(path.read_text()).values()) == [{"locale": locale}]


@pytest.mark.parametrize("language", ["jp", "../ja", ""])
def test_an_unknown_language_is_refused_before_any_write(tmp_path, language):
    results = [invoke(name, tmp_path, "--lang", language) for name in ("init", "lab", "export")]
    results.append(invoke("demo", env={"HARNESS_MINI_LANG": language or "xx"}))
    assert all(r.exit_code == 1 and "Use one of: en, ja." in r.output for r in results)
    assert list(tmp_path.iterdir()) == []
