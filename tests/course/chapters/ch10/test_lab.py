import pytest

from harness_mini.course.chapters.ch10.lab import lab

ANSWERS = {1: "gift_note", 2: "stock_server", 3: "reviewer", 4: "search_tools"}


@pytest.mark.parametrize(
    ("number", "old", "new"),
    [
        (1, "notes/$0.txt", "notes/$1.txt"),
        (1, "Edit(notes/**)", "Write"),
        (1, "Edit(notes/**)", "Edit(notes/**), Bash(mkdir *)"),
        (1, "disable-model-invocation: true", "user-invocable: false"),
        (2, 'raise ToolError(f"Only', 'raise ValueError(f"Only'),
        (2, "quantity < 1", "quantity == 0"),
        (3, "mcp__orders__get_order", "mcp__orders"),
        (3, "mcp__orders__get_order", "mcp__orders__get_order, Bash(git diff *)"),
        (4, r"[^\W_]+", r"\w+"),
        (4, "filter(score, tools)", "tools"),
        (4, "text.lower()", "text"),
    ],
)
def test_a_plausible_mistake_fails(solution, number, old, new):
    answer = solution("10", {old: new})[ANSWERS[number]]
    assert lab.check_answer(number, answer).status == "failed"


def test_a_line_break_after_the_opening_quotes_is_accepted(solution):
    assert lab.check_answer(1, "\n" + solution("10", {})["gift_note"]).status == "passed"


@pytest.mark.parametrize(
    ("line", "error"), [("def reserve(:", "SyntaxError"), ("json.loads('x')", "JSONDecodeError")]
)
def test_a_server_that_does_not_start_shows_its_error_and_line(line, error):
    outcome = lab.check_answer(2, f"\nimport json\n{line}\n")
    assert outcome.status == "failed"
    assert error in outcome.details["What happened"]
    assert outcome.details["What happened"].endswith(f"\nline 3: {line}")


def test_a_skill_that_does_not_load_shows_the_diagnostic():
    outcome = lab.check_answer(1, "---\ndescription: A gift.\nSave it.")
    assert (outcome.status, outcome.details["Input"]) == ("failed", "your SKILL.md")
