import pytest

from harness_mini.approval import PermissionCheck
from harness_mini.course.chapters.ch04.lab import LABELLED_CALLS, lab, scorecard
from harness_mini.permissions import Permissions

ANSWERS = {1: "deny", 2: "policy", 3: "request_approval", 4: "wary"}


@pytest.mark.parametrize(
    ("number", "old", "new", "shown"),
    [
        (1, "Read(~/.ssh/**)", "Read(.ssh/**)", "id_ed25519"),
        (1, "Read(*.env)", "Read(.env)", "live.env"),
        (1, "Read(!example.env)", "Read(!*example.env)", "counterexample.env"),
        (1, "Read(*.key)", "Read(*key*)", "keyboard.py"),
        (2, "Bash(python run_tests.py)", "Bash(python *)", "python -c"),
        (2, "Bash(git add *)", "Bash(git *)", "git push"),
        (2, "commit *--amend*", "commit --amend *", "-m Fix --amend"),
        (2, "Edit(/tests/**)", "Edit", "run_tests.py"),
        (2, "Edit(/data/**)", "Read(/data/**)", "orders.csv"),
        (3, "(stop, invocation.call.name,", "(invocation.call.name,", "next run"),
        (3, "(stop, invocation.call.name,", "(stop,", "another tool"),
        (3, ".name, invocation.call.input)", ".name)", "make"),
        (3, "if answer is not True:", "if True:", "approved just before"),
        (3, "declined_calls.append(key)\n            return", "return", "ToolError just before"),
        (3, "    stop.raise_if_cancelled()\n    if not", "    if not", "cancelled"),
        (3, "declined_calls = session", "declined_calls = self.calls = session", "declines"),
        (4, 'alert and decision.verdict == "allow"', "alert", "rm a"),
        (4, "alert = alert or any", "alert = any", "ls && make"),
        (4, 'decision.verdict != "deny"', "True", "spam.txt"),
        (4, 'decision.verdict != "deny"', 'decision.verdict == "allow"', "python x.py"),
        (4, "not all(a.read_only", "not any(a.read_only", "ls && make"),
    ],
)
def test_plausible_wrong_answers_fail(solution, number, old, new, shown):
    outcome = lab.check_answer(number, solution("04", {old: new})[ANSWERS[number]])
    assert outcome.status == "failed" and shown in outcome.details["Input"]


def test_the_unchanged_method_does_not_pass_yet():
    outcome = lab.check_answer(3, PermissionCheck.request_approval)
    assert outcome.status == "not done yet" and "questions=1" in outcome.details["What happened"]


def test_copying_out_the_table_fails_on_the_second_day():
    routine = [call.split(": ") for kind, call, _ in LABELLED_CALLS if kind == "routine"]
    allow = [f"{tool.replace('Write', 'Edit')}({subject})" for tool, subject in routine]
    policy = Permissions(allow=allow, deny=["Read(.env)", "Edit(/data/**)"])
    assert scorecard(policy).text.startswith("Misses: 0. Prompts: 1.")
    assert "It asks about" in lab.check_answer(2, policy).details["What happened"]
