"""Plausible wrong answers to lab 8."""

import pytest

from harness_mini.course.chapters.ch08.lab import lab

ANSWERS = {
    1: "worth_retrying",
    2: "compute_turn_signature no_progress",
    3: "SimpleBreaker",
    4: "GivesUp",
}


@pytest.mark.parametrize(
    ("exercise", "original", "replacement"),
    [
        (1, '"spend_limit" in (code or "")', "False"),
        (1, "status >= 500", "status >= 400"),
        (2, r'r"req_\w+"', r'r"req_\w+|\d+"'),
        (2, r'r"req_\w+"', '"never there"'),
        (2, "repeats = 10", "repeats = 999"),
        (2, "[call.name, input, text]", "[call.name, text]"),
        (2, """.startswith('[["job_status",')""", '.count("job_status")'),
        (2, "if signatures and ", "if "),
        (3, "        self.since = self.clock()", "        pass"),
        (4, "= 0 if ok else self.failed_probes[tool] + 1", "+= not ok"),
        (4, "== 3:", ">= 1:"),
        (4, "self.circuits.pop(tool, None)", "pass"),
        (4, "self.circuits.pop(tool, None)", "self.circuits.clear()"),
        (4, "return super().record(tool, ok)", "super().record(tool, ok)"),
    ],
)
def test_a_wrong_answer_does_not_pass(solution, exercise, original, replacement):
    names = solution("08", {original: replacement})
    answers = [names[name] for name in ANSWERS[exercise].split()]
    assert lab.check_answer(exercise, *answers).status != "passed"
