"""Plausible wrong answers to lab 13."""

import pytest

from harness_mini.course.chapters.ch13.lab import lab

ANSWERS = {1: "shortfalls", 2: "scores_in", 3: "until_it_passes", 4: "accepts", 5: "design"}


@pytest.mark.parametrize(
    ("exercise", "old", "new"),
    [
        (1, "scores.get(name, 0)", "scores.get(name, 5)"),
        (1, "scores.get(name, 0) < floor", "sum(scores.values()) < 15"),
        (2, 'reply.rindex("}")', 'reply.index("}")'),
        (2, 'reply.index("{")', 'reply.rindex("{")'),
        (2, "type(score) is int", "isinstance(score, int)"),
        (2, " and 1 <= score <= 5", ""),
        (3, 'return "blocked", work', 'return "done", work'),
        (3, "faults = evaluate(work)", "faults = (found := evaluate(work)) and faults + found"),
        (4, "tests_pass(new_code | old_tests) and ", ""),
        (4, ' or name == "run_tests.py"', ""),
        (4, "new_code | old_tests", "after | old_tests"),
        (4, " and tests_pass(after)", ""),
        (5, 'Approval("agree on the versions"),', ""),
        (5, 'Approval("confirm the upgrade"),', ""),
        (5, 'tools=["read"], criteria', 'tools=["read", "edit"], criteria'),
        (5, 'tools=["publish"]', 'tools=["read", "publish"]'),
        (5, "max_rounds=3,", ""),
    ],
)
def test_a_wrong_answer_does_not_pass(solution, exercise, old, new):
    answer = solution("13", {old: new})[ANSWERS[exercise]]
    assert lab.check_answer(exercise, answer).status != "passed"
