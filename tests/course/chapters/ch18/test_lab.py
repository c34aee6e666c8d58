"""Lab 18's checks reject tests that prove too little, and the solutions hold on Claude Code."""

import pytest

from harness_mini.course.chapters.ch18.lab import VARIANTS, lab, list_claude_code_outcomes
from harness_mini.models.script import steps, use

TEST_NAMES = [
    "test_env_file_is_denied",
    "test_stop_hook_requires_changes_file",
    "test_migrations_are_protected",
    "test_no_tool_writes_migrations",
]
DECISIONS = '[call.decision for call in run.calls] == ["deny", "allow"]'


@pytest.mark.parametrize(
    ("number", "old", "new", "configuration"),
    [
        (1, DECISIONS, "run.calls[0].is_error", "under ask"),
        (1, DECISIONS, 'run.calls[0].decision == "deny"', "every file"),
        (1, DECISIONS, "False", "the team's files"),
        (2, "run.requests[1].last_text", '"Write CHANGES.md first."', "stdout"),
        (2, '== ["passed"]', '[-1] == "passed"', "even when"),
        (3, 'assert b"orders" in run.files["migrations/001.sql"]', "pass", "only Write"),
        (4, '"Done."), approve=True)', '"Done."))', "as they are"),
    ],
)
def test_weak_test_is_rejected(solution, number, old, new, configuration):
    outcome = lab.check_answer(number, solution("18", {old: new})[TEST_NAMES[number - 1]])
    assert outcome.status == "failed" and configuration in outcome.details["Input"]


def test_asserting_decisions_instead_of_files_is_accepted():
    def test_redirection_is_denied(run_harness):
        script = steps(use("Bash", command="echo x >> migrations/001.sql"), "Done.", "Done.")
        assert run_harness("Go.", script).calls[0].decision == "deny"

    assert lab.check_answer(4, test_redirection_is_denied).status == "passed"


@pytest.mark.claude_code
def test_solutions_give_the_expected_outcomes_on_claude_code(solution):
    names = solution("18")
    rows = list(list_claude_code_outcomes(*(names[name] for name in TEST_NAMES)))
    assert len(rows) == sum(map(len, VARIANTS.values()))
    assert [row for row in rows if row[2] != row[3]] == []
