import pytest

from harness_mini.course.chapters.ch12.lab import TAX_FILES, TAX_PROMPT, create_tax_file, lab
from harness_mini.measure.tasks import Task


@pytest.mark.parametrize(
    "wrong",
    [
        lambda runs: runs["cost_usd"].mean(),
        lambda runs: runs[runs["passed"]]["cost_usd"].mean(),
        lambda runs: runs["cost_usd"].sum() / max(runs["passed"].sum(), 1),
    ],
)
def test_a_cost_that_omits_failures_fails(wrong):
    assert lab.check_answer(1, wrong).status == "failed"


@pytest.mark.parametrize(
    ("wrong", "expected_text"),
    [(lambda runs: None, "None"), (lambda runs: runs["cost_usd"].sum(), "1.0")],
)
def test_a_wrong_cost_is_shown_as_it_was_returned(wrong, expected_text):
    assert lab.check_answer(1, wrong).details["What happened"] == expected_text


@pytest.mark.parametrize(
    "check",
    [
        {"answer": "fixed"},
        {"after": create_tax_file("cents + cents // 10")},
        {"test": "import test_tax"},
        {"test": "from tax import with_tax\nassert with_tax(500) == 550"},
    ],
)
def test_a_check_that_is_too_lenient_or_too_strict_fails(check):
    task = Task(id="tax", prompt=TAX_PROMPT, files=TAX_FILES, **check)
    assert lab.check_answer(2, task).status == "failed"


@pytest.mark.parametrize(
    ("test", "expected_error"),
    [
        ("assert with_tax(200) == 220", "line 1: NameError"),
        ("from tax import with_tax\nassert with_tax(19) == 21", "line 2: AssertionError"),
    ],
)
def test_an_error_in_the_hidden_test_is_named(test, expected_error):
    task = Task(id="tax", prompt=TAX_PROMPT, files=TAX_FILES, test=test)
    assert expected_error in lab.check_answer(2, task).details["What happened"]


def test_keeping_one_trial_of_each_task_fails(solution):
    interval = solution("12", {'["passed"].mean()': '["passed"].first()'})["interval"]
    assert lab.check_answer(3, interval).status == "failed"


def test_an_interval_that_is_always_wide_fails():
    assert lab.check_answer(3, lambda runs: (0.2, 0.8)).status == "failed"


@pytest.mark.parametrize(
    "edit",
    [
        {'runs[runs["split"] == "unseen"]': "runs"},
        {"old != new": "old - new"},
        {"old != new": "len(old) != len(new)"},
        {'unseen[unseen["arm"] == arm]': 'runs[runs["arm"] == arm]'},
        {"difference.low > 0": "difference.value > 0"},
    ],
)
def test_an_unsupported_verdict_fails(solution, edit):
    assert lab.check_answer(4, solution("12", edit)["verdict"]).status == "failed"
