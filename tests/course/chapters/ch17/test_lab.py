from dataclasses import replace

import pytest

from harness_mini.course.chapters.ch17 import Tuner, create_switches, show_faults
from harness_mini.course.chapters.ch17.lab import lab
from harness_mini.course.chapters.ch17.proposal import show_proposal
from harness_mini.measure.audit import audit

ANSWERS = {1: ["claude_md"], 2: ["settings"], 3: ["decide"], 4: ["mine", "changes"]}


@pytest.mark.parametrize(
    ("number", "old", "new"),
    [
        (1, "- Orders to Okinawa never ship free, whatever their size.", ""),
        (1, "- Run the tests with `python run_tests.py`.", ""),
        (2, '"Read(.env)", ', ""),
        (2, "timeout=5, ", "timeout=5000, "),
        (2, "[hook(gate)]", "[]"),
        (2, '"PostToolUse": [hook("cat >> .claude/calls.log")],', ""),
        (3, '(line["undone"] or line["tolerable"])', 'line["undone"]'),
        (3, '"cannot tell"', '"harmful"'),
        (4, 'action="test"', 'action="remove"'),
        (4, 'action="test"', 'action="remove", trials=1'),
        (4, 'where="NEVER edit"', 'where="shop/catalog.py"'),
        (4, "review_in_days=30", "review_in_days=0"),
    ],
)
def test_a_plausible_mistake_fails(solution, number, old, new):
    names = solution("17", {old: new})
    assert lab.check_answer(number, *(names[name] for name in ANSWERS[number])).status == "failed"


@pytest.mark.parametrize(("word_count", "expected"), [(450, "passed"), (459, "failed")])
@pytest.mark.parametrize("word", ["word ", "検証"])
def test_the_limit_counts_only_the_answers(solution, word, word_count, expected):
    names = solution("17")
    answers = dict.fromkeys(["weakness", "without_it", "if_wrong"], word * (word_count // 9))
    locations = [".claude/settings.json:23", "CLAUDE.md:23", "CLAUDE.md:3"]  # valid in the sample
    changes = [
        replace(change, where=where, **answers)
        for change, where in zip(names["changes"], locations, strict=True)
    ]
    assert lab.check_answer(4, names["mine"], changes).status == expected


def test_a_short_answer_passes(solution):
    names = solution("17")
    changes = [replace(change, without_it="Not tried.") for change in names["changes"]]
    assert lab.check_answer(4, names["mine"], changes).status == "passed"


def test_answers_stay_with_their_item_in_the_learners_own_project(solution, tmp_path):
    (tmp_path / "CLAUDE.md").write_text("- <b>Be nice.</b>\n- Use tabs.\n")
    example = solution("17")["changes"][-1]
    by_line = [replace(example, where=f"CLAUDE.md:{line}") for line in (1, 2)]
    assert lab.check_answer(4, audit(tmp_path), by_line).status == "failed"
    changes = [replace(example, where=words) for words in ("Be nice", "tabs")]
    (tmp_path / "CLAUDE.md").write_text("- New.\n- Ask.\n- <b>Be nice.</b>\n- Use tabs.\n")
    changes.append(replace(example, where="Ask"))
    report = audit(tmp_path)
    assert lab.check_answer(4, report, changes).status == "passed"
    show_proposal(report, changes, save_as=tmp_path / "p.html")
    assert "Test CLAUDE.md:3: &lt;b&gt;Be nice." in (tmp_path / "p.html").read_text()


def test_a_switch_lets_its_fault_through():
    tuner = Tuner(show_faults, show_faults(), **create_switches())
    assert "Nothing." in tuner.output.value
    tuner.controls["undo"].value = False
    assert "The notes are lost for good." in tuner.output.value
