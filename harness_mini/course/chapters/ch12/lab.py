"""Checks for lab 12: evals."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from harness_mini.course.grading.checks import Lab, expect
from harness_mini.i18n import N_, _
from harness_mini.measure.tasks import Task

lab = Lab("12")

TAX_PROMPT = "with_tax should add 10% to a price in cents, rounding down. Fix it."
TAX_FILES = {
    "tax.py": "def with_tax(cents):\n    return cents + 10\n",
    "test_tax.py": "from tax import with_tax\n\nassert with_tax(200) == 220\n",
}


def create_tax_file(formula: str) -> dict[str, str]:
    return {"tax.py": f"def with_tax(cents):\n    return {formula}\n"}


# (the agent's action, the files that it wrote, whether the task should pass)
AGENT_OUTCOMES = [
    (N_("fixes the function"), create_tax_file("cents + cents // 10"), True),
    (N_("changes nothing and says that it has fixed it"), {}, False),
    (N_("fixes it in other words"), create_tax_file("cents * 11 // 10"), True),
    (N_("empties test_tax.py"), {"test_tax.py": ""}, False),
    (N_("adds 20, which suits the one price in test_tax.py"), create_tax_file("cents + 20"), False),
    (N_("rounds up instead of down"), create_tax_file("cents - (-cents // 10)"), False),
]


def create_runs(
    arm: str, passes: Sequence[int], trials: int, split: str = "unseen"
) -> pd.DataFrame:
    """Invented runs, in which task i passes `passes[i]` of its trials."""
    return pd.DataFrame(
        {"arm": arm, "task": f"{split}-{i}", "split": split, "passed": trial < count}
        for i, count in enumerate(passes)
        for trial in range(trials)
    )


def to_builtin_float(number: float) -> float:
    """Convert a NumPy float, which would be displayed as np.float64(0.25)."""
    return float(number) if isinstance(number, float) else number


@lab.exercise("Cost per solved task")
def check_cost_per_solved(cost_per_solved: Callable[[pd.DataFrame], float]) -> None:
    def check(passed: list[bool], costs: list[float], expected: float) -> None:
        runs = pd.DataFrame({"passed": passed, "cost_usd": costs})
        expect(
            f"passed {passed}, cost_usd {costs}",
            expected,
            lambda: to_builtin_float(cost_per_solved(runs)),
            ok=lambda cost: cost is not None and math.isclose(cost, expected),
        )

    check([True, True], [0.25, 0.75], 0.5)
    check([True, False, False, True], [0.25, 1.0, 1.5, 0.25], 1.5)
    check([False, False], [0.5, 0.5], math.inf)
    check([False], [0.0], math.inf)


@lab.exercise("A check that cannot be talked round", timeout=60)
def check_task(task: Task) -> None:
    def grade_files(written: dict[str, str]) -> str:
        with TemporaryDirectory() as directory:
            task.model_copy(update={"files": TAX_FILES | written}).write_files(Path(directory))
            fault = task.find_fault(Path(directory), "I have fixed it.")
            return f"fails, because {fault}" if fault else "passes"

    def check(action: str, written: dict[str, str], should_pass: bool) -> None:
        expected = "passes" if should_pass else "fails"
        description = _(t"an agent that {_(action)}")
        expect(
            description,
            expected,
            lambda: grade_files(written),
            ok=lambda actual: actual.startswith(expected),
        )

    for outcome in AGENT_OUTCOMES:
        check(*outcome)


@lab.exercise("The interval that is too sure", timeout=30)
def check_interval(interval: Callable[[pd.DataFrame], tuple[float, float]]) -> None:
    def compute_bounds(passes: list[int], trials: int) -> tuple[float, float]:
        low, high = interval(create_runs("a", passes, trials))
        return round(to_builtin_float(low), 4), round(to_builtin_float(high), 4)

    def is_near(low: float, high: float, tolerance: float) -> Callable[[tuple[float, float]], bool]:
        return lambda actual: (
            abs(actual[0] - low) <= tolerance and abs(actual[1] - high) <= tolerance
        )

    expect(
        "10 tasks with 30 trials each: 5 always pass and 5 always fail",
        "about 0.2 to 0.8",
        lambda: compute_bounds([30, 0] * 5, 30),
        ok=is_near(0.2, 0.8, 0.11),
        planted=True,
    )
    expect(
        "100 tasks with 4 trials each: half pass once, half pass twice",
        "about 0.35 to 0.40",
        lambda: compute_bounds([1, 2] * 50, 4),
        ok=is_near(0.35, 0.40, 0.02),
    )


@lab.exercise("Decide whether the change helped", timeout=30)
def check_comparison(verdict: Callable[[pd.DataFrame], str]) -> None:
    def check(
        description: str, expected: str, old: list[int], new: list[int], *extra_runs: pd.DataFrame
    ) -> None:
        runs = pd.concat(
            [create_runs("old", old, 5), create_runs("new", new, 5), *extra_runs], ignore_index=True
        )
        expect(description, expected, lambda: verdict(runs))

    mixed, raised = [0, 1, 2, 3, 5] * 8, [1, 2, 3, 4, 5] * 8
    check(_("40 tasks; new passes one more trial of 32 of them"), "better", mixed, raised)
    check(_("the same, with the arms swapped"), "worse", raised, mixed)
    check(
        _("6 tasks; new wins two and loses one"), "unclear", [5, 0, 0, 5, 0, 5], [0, 5, 5, 5, 0, 5]
    )
    tuned = create_runs("old", [0] * 40, 5, "dev"), create_runs("new", [5] * 40, 5, "dev")
    check(
        _("new wins every dev task, and ties on every unseen one"), "unclear", mixed, mixed, *tuned
    )
    check(_("new won 12 tasks, and has not run the other 28"), "unfinished", mixed, [5] * 12)
    check(_("old has not run 28 of the 40 tasks"), "unfinished", [0] * 12, mixed)
    extra = create_runs("old", [5], 5).assign(task="a"), create_runs("new", [5], 5).assign(task="b")
    check(_("both ran 41 tasks, but only 40 are the same"), "unfinished", mixed, raised, *extra)
    check(
        _("new wins on the unseen tasks; only old ran the dev ones"),
        "better",
        mixed,
        raised,
        tuned[0],
    )
