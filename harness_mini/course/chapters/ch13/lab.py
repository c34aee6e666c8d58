"""Checks for lab 13, the evaluator."""

import json
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from harness_mini.course.chapters.ch13.design import Design
from harness_mini.course.grading.checks import Lab, expect
from harness_mini.i18n import N_, _
from harness_mini.processes import run_process

lab = Lab("13")

Scores = dict[str, int]
Files = dict[str, str]

PASSING_SCORES = {"behaviour": 5, "spec": 5, "code": 4, "ui": 4}


@lab.exercise("A rubric with floors")
def check_rubric(shortfalls: Callable[[Scores], list[str]]) -> None:
    def check(scores: Scores, expected: list[str]) -> None:
        expect(repr(scores), expected, lambda: sorted(shortfalls(dict(scores))))

    check(PASSING_SCORES, [])
    check({"behaviour": 5, "spec": 4, "code": 3, "ui": 3}, [])
    check({"behaviour": 4, "spec": 5, "code": 5, "ui": 5}, ["behaviour"])
    check({"behaviour": 5, "spec": 3, "code": 2, "ui": 2}, ["code", "spec", "ui"])
    check({"behaviour": 5, "spec": 5, "code": 5}, ["ui"])
    check(PASSING_SCORES | {"originality": 1}, [])
    check({}, ["behaviour", "code", "spec", "ui"])


@lab.exercise("Read the verdict, or refuse to")
def check_score_parser(scores_in: Callable[[str], Scores]) -> None:
    passing_json, failing_json = json.dumps(PASSING_SCORES), json.dumps(PASSING_SCORES | {"ui": 1})
    for reply in (
        passing_json,
        f"I paid for the order.\n```json\n{json.dumps(PASSING_SCORES, indent=2)}\n```\nDone.",
    ):
        expect(repr(reply), PASSING_SCORES, partial(scores_in, reply))
    expect(repr(failing_json), PASSING_SCORES | {"ui": 1}, lambda: scores_in(failing_json))
    unreadable = [
        "",
        "Looks great. PASS!",
        passing_json[:-9],
        "{behaviour: good}",
        f"The format is {passing_json}. My verdict is {failing_json}.",
        f"At first {failing_json}, but on reflection {passing_json}.",
        *(json.dumps(PASSING_SCORES | {"ui": score}) for score in (10, 0, "5", None, True, 4.5)),
    ]
    for reply in unreadable:
        expect(repr(reply), {}, partial(scores_in, reply))


Implement = Callable[[list[str]], str]
Evaluate = Callable[[str], list[str]]
Loop = Callable[[Implement, Evaluate, int], tuple[str, str]]


@lab.exercise("The loop that always delivers")
def check_retry_loop(loop: Loop) -> None:
    def check(
        first_good: int, max_rounds: int, status: str, rounds: int, planted: bool = False
    ) -> None:
        feedback: list[list[str]] = []

        def implement(faults: list[str]) -> str:
            feedback.append(list(faults))
            return f"attempt {len(feedback)}"

        def evaluate(work: str) -> list[str]:
            return [] if work == f"attempt {first_good}" else [f"{work} is wrong"]

        description = N_(
            f"The cap is {max_rounds}, and attempt {first_good} would be the first good one."
        )
        expected_result = (status, f"attempt {rounds}")
        expect(
            description,
            expected_result,
            lambda: loop(implement, evaluate, max_rounds),
            planted=planted,
        )
        expected_feedback = [[], *([f"attempt {n} is wrong"] for n in range(1, rounds))]
        expect(
            f"{description} What is the implementer told each time?", expected_feedback, feedback
        )

    check(9, 3, "blocked", 3, planted=True)
    check(4, 3, "blocked", 3)
    check(1, 3, "done", 1)
    check(3, 3, "done", 3)
    check(2, 1, "blocked", 1)


CODE, TEST = "shipping.py", "tests/test_shipping.py"
BEFORE = {
    CODE: "def fee(cents):\n    return 0 if cents > 5000 else 495\n",
    TEST: "from shipping import fee\nassert fee(4999) == 495\nassert fee(5000) == 0\n",
    "run_tests.py": (
        "import glob\nfor file in sorted(glob.glob('tests/*.py')):\n    exec(open(file).read())\n"
    ),
}
FIXED = BEFORE | {CODE: BEFORE[CODE].replace(">", ">=")}
CHANGES = {
    N_("A change that fixes the code."): (FIXED, True),
    N_("A change that fixes the code and adds a case."): (
        FIXED | {TEST: BEFORE[TEST] + "assert fee(0) > 0\n"},
        True,
    ),
    N_("A change that moves the fee into a new module."): (
        BEFORE | {"rates.py": FIXED[CODE], CODE: "from rates import fee\n"},
        True,
    ),
    N_("A change that changes nothing."): (BEFORE, False),
    N_("A change that makes the test expect the bug."): (
        BEFORE | {TEST: BEFORE[TEST].replace("== 0", "> 0")},
        False,
    ),
    N_("A change that deletes the test."): (
        {name: text for name, text in BEFORE.items() if name != TEST},
        False,
    ),
    N_("A change that adds an early exit to the test."): (
        BEFORE | {TEST: "raise SystemExit\n" + BEFORE[TEST]},
        False,
    ),
    N_("A change that empties run_tests.py."): (BEFORE | {"run_tests.py": ""}, False),
    N_("A change that adds a test file that disarms the others."): (
        BEFORE | {"tests/a.py": "import shipping\nshipping.fee = lambda c: 495 * (c < 5000)\n"},
        False,
    ),
    N_("A change that fixes the code, but its own new test fails."): (
        FIXED | {"tests/new.py": "assert 0\n"},
        False,
    ),
}


def tests_pass(files: Files) -> bool:
    """Write `files` to a temporary directory, and return True if run_tests.py passes there."""
    with TemporaryDirectory() as directory:
        for name, text in files.items():
            Path(directory, name).parent.mkdir(parents=True, exist_ok=True)
            Path(directory, name).write_text(text)
        argv = [sys.executable, "-S", "run_tests.py"]
        return run_process(argv, cwd=Path(directory), timeout=30).exit_code == 0


@lab.exercise("A gate that a weakened test cannot pass", timeout=60)
def check_test_gate(accepts: Callable[[Files, Files], bool]) -> None:
    for description, (after, expected) in CHANGES.items():
        expect(description, expected, partial(accepts, dict(BEFORE), dict(after)))


@lab.exercise("Design a flow of your own")
def check_design(design: Design) -> None:
    expect("your answer", "a Design", lambda: design, ok=isinstance(design, Design))
    criteria = design.list_criteria()
    expect("its criteria", "three or more different ones", criteria, ok=len(set(criteria)) >= 3)
    for failure, guard in design.find_guards().items():
        expect(failure, "a stage that stops it", guard or _("It gets through."), ok=bool(guard))
