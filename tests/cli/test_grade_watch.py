import json
import os
import shutil
import subprocess
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from harness_mini.cli import app
from harness_mini.course.authoring.notebooks import CHECKOUT
from harness_mini.course.grading import watching
from harness_mini.course.grading.outcomes import SCORE_TYPE, Outcome
from harness_mini.course.install.material import read_exercise_titles
from harness_mini.course.install.notebook_json import MAX_BYTES
from harness_mini.i18n import use_language

LAB_1, LAB_2 = "01_model_and_harness.ipynb", "02_agent_loop.ipynb"
TITLES = read_exercise_titles(LAB_2)
PASSED, FAILED, NOT_DONE = "passed", "failed", "not done yet"


def create_cell(source, data, execution_count):
    cell = {"cell_type": "code", "source": source, "execution_count": execution_count}
    return cell | {"outputs": [{"data": data}]}


def save_lab(learner, statuses, *, name=LAB_2, extra_cells=(), modified_at=None):
    """Save lab `name` in class/`learner`, with a score that has `statuses`."""
    notebook = json.loads((CHECKOUT / "labs" / name).read_bytes())
    pairs = zip(read_exercise_titles(name), statuses, strict=False)
    score = {"version": 1, "exercises": [{"title": t, "status": s} for t, s in pairs]}
    notebook["cells"] += [create_cell("lab.score()", {SCORE_TYPE: score}, 10), *extra_cells]
    path = learner / "labs" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(notebook))
    if modified_at:
        os.utime(path, (modified_at, modified_at))
    return path


@pytest.fixture
def room(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(subprocess, "Popen", lambda *_, **__: pytest.fail("A process was started."))
    (tmp_path / "class").mkdir()
    return tmp_path / "class"


@pytest.fixture
def watch(room, monkeypatch):
    """Run the command, with one of `changes` before each refresh. Return each live page."""

    def run(*arguments, changes=()):
        pages, remaining = [], list(changes)

        def sleep(seconds):
            pages.append((room.parent / "progress.html").read_text())
            if not remaining:
                raise KeyboardInterrupt
            remaining.pop(0)()

        monkeypatch.setattr(watching, "time", SimpleNamespace(sleep=sleep))
        result = CliRunner().invoke(app, ["grade", "--watch", *map(str, arguments)])
        assert result.exit_code == 0, result.output
        return pages

    return run


def test_the_page_ranks_the_failures_of_each_learners_latest_lab(room, watch):
    for name in ("aiko", "ben", "chie"):
        save_lab(room / name, [FAILED], name=LAB_1, modified_at=1000)
    save_lab(room / "aiko", [PASSED, FAILED])
    save_lab(room / "ben", [NOT_DONE, FAILED])
    save_lab(room / "chie", [NOT_DONE, PASSED])
    save_lab(room / "dai", [PASSED] * 4)
    shutil.copytree(CHECKOUT / "labs", room / "emi" / "labs")
    [page] = watch(*room.iterdir())
    assert f"Most are stuck on 2.2 {TITLES[1]}" in page
    assert ">aiko, ben<" in page
    assert f"<td>chie</td><td>2.3 {TITLES[2]}</td>" in page
    assert "<td>dai</td><td>Finished lab 2</td>" in page
    assert "<td>emi</td><td>Not started</td>" in page
    assert 'http-equiv="refresh"' in page
    final_page = (room.parent / "progress.html").read_text()
    assert "Stopped updating" in final_page and 'http-equiv="refresh"' not in final_page


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_check_that_ran_after_the_score_counts(room, watch, language):
    with use_language(language):
        output = {"text/plain": [repr(Outcome(2, TITLES[1], PASSED))]}
    check = create_cell("lab.check(2, run_loop)", output, 11)
    save_lab(room / "aiko", [PASSED, FAILED, PASSED, PASSED], extra_cells=[check])
    assert "<td>aiko</td><td>Finished lab 2</td>" in watch(room / "aiko", "--lab=2")[0]


@pytest.mark.parametrize(
    ("arguments", "is_expected"),
    [
        (["class"], True),
        (["class/*"], True),
        (["class/aiko", "class/ben", "class/chie"], True),
        (["class/aiko", "class/ben"], False),
        (["class/aiko", "class/dai"], True),
    ],
)
def test_a_late_learner_appears_unless_others_were_selected(room, watch, arguments, is_expected):
    for name in ("aiko", "ben", "chie"):
        save_lab(room / name, [PASSED])
    before, after = watch(*arguments, "--lab=2", changes=[lambda: save_lab(room / "dai", [FAILED])])
    assert "<td>aiko</td>" in before and "<td>dai</td>" not in before
    assert ("<td>dai</td>" in after) == is_expected


def test_an_empty_class_fills_up(room, watch):
    before, after = watch("class", "--lab=2", changes=[lambda: save_lab(room / "aiko", [FAILED])])
    assert "Learners: 0" in before and "<td>aiko</td>" in after


def test_an_unreadable_save_keeps_the_last_results(room, watch):
    path = save_lab(room / "aiko", [PASSED, FAILED])
    changes = [
        lambda: os.truncate(path, 100),
        lambda: os.truncate(path, MAX_BYTES + 1),
        lambda: save_lab(room / "aiko", [PASSED] * 4),
    ]
    _, truncated, oversized, repaired = watch(room, "--lab=2", changes=changes)
    assert "stuck on 2.2" in truncated and "is damaged" in truncated
    assert "stuck on 2.2" in oversized and "over 50 MB" in oversized
    assert "Finished lab 2" in repaired and LAB_2 not in repaired


def test_names_stay_text_and_malformed_outputs_are_ignored(room, watch):
    exercises = [None, {"title": "<img>", "status": FAILED}, {"title": TITLES[0], "status": []}]
    outputs = [None, {"text/plain": []}, {"text/plain": "✗"}, {SCORE_TYPE: 1}]
    outputs.append({SCORE_TYPE: {"version": 1, "exercises": exercises}})
    cells = [create_cell("lab.check(99, answer)", data, "x") for data in outputs]
    cells.append({"cell_type": "code", "source": "", "outputs": 1})
    save_lab(room / "<img src=x> 愛子", [PASSED], extra_cells=cells)
    save_lab(room / "ben", []).write_text("[]")
    [page] = watch(room, "--lab=2")
    assert "<img" not in page and "<td>&lt;img src=x&gt; 愛子</td><td>2.2 " in page
    assert f"ben: {LAB_2} is damaged" in page


def test_the_page_is_translated(room, watch):
    save_lab(room / "aiko", [FAILED])
    save_lab(room / "ben", []).write_text("{")
    with use_language("ja"):
        [page] = watch(room, "--lab=2")
    assert '<html lang="ja">' in page and "受講者" in page and "is damaged" not in page


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["class", "--watch", "--html=notes.html"], "not a page of this command"),
        (["class", "--watch", "--html=page.txt"], "End it with .html"),
        (["clas", "--watch"], "does not exist"),
        (["class", "--watch", "--csv=report.csv"], "--csv"),
        (["class", "--html=page.html"], "--watch"),
    ],
)
def test_bad_arguments_write_nothing(room, arguments, message):
    (notes := room.parent / "notes.html").write_text("mine")
    result = CliRunner().invoke(app, ["grade", "--lab=2", *arguments])
    assert result.exit_code == 1 and message in result.output
    assert notes.read_text() == "mine" and set(room.parent.iterdir()) == {room, notes}
