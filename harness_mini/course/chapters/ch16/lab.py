"""Checks for lab 16, removing review. All the verdicts are invented."""

import random
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path

import pandas as pd

from harness_mini.course.grading.checks import Lab, expect
from harness_mini.course.sample_project import create_sample_project
from harness_mini.i18n import _

lab = Lab("16")


@lab.exercise("Size a clean run")
def check_sample_size(clean_run: Callable[[float, float], int]) -> None:
    cases = [(0.05, 0.05, 59), (0.01, 0.05, 299), (0.05, 0.01, 90), (0.5, 0.25, 2), (0.9, 0.2, 1)]
    for threshold, risk, problems in cases:
        case = f"threshold={threshold}, risk={risk}"
        expect(case, problems, partial(clean_run, threshold, risk))


# Queue -> its problems, its misses and its unsettled cases, then the verdict that these earn.
MONTHS = {
    "March": {
        "delivery": (95, 1, 0, "release"),
        "payment": (57, 0, 0, "need_more_data"),
        "account": (40, 5, 0, "keep"),
        "product": (70, 0, 0, "need_more_data"),
    },
    "April": {
        "delivery": (80, 0, 1, "need_more_data"),
        "payment": (59, 0, 0, "release"),
        "account": (100, 2, 0, "need_more_data"),
        "product": (100, 2, 0, "keep"),
    },
}


def export_verdicts(month: str) -> Path:
    """Write `month` as Japanese Excel would, with duplicate rows from two merged exports."""
    generator = random.Random(month)
    rows = []
    for queue, (problems, missed, unsettled, _verdict) in MONTHS[month].items():
        verdicts = ["NG;NG;"] * (problems - missed) + ["OK;escalate;NG"] * missed
        verdicts += ["OK;NG;"] * unsettled + ["OK;OK;", "ok ;OK;"] * 60 + ["NG;OK;問題なし"] * 3
        spellings = [queue, queue.title(), f"{queue} "]
        rows += [f"{generator.choice(spellings)};{verdict}" for verdict in verdicts]
    generator.shuffle(rows)
    lines = [f"{1001 + number};{row}" for number, row in enumerate(rows)]
    header = [f"判定記録 {month};;;;", ";;;;", "Ticket;Queue;Bot;Reviewer;Ruling"]
    file = create_sample_project() / f"{month}.csv"
    file.write_bytes("\r\n".join([*header, *lines[:400], *lines[300:], ""]).encode("cp932"))
    return file


@lab.exercise("Decide on a messy spreadsheet")
def check_decisions(decide: Callable[[Path], Mapping[str, str]]) -> None:
    for month, queues in MONTHS.items():
        verdicts = {queue: verdict for queue, (*_counts, verdict) in queues.items()}
        expect(f'export_verdicts("{month}")', verdicts, partial(decide, export_verdicts(month)))


@lab.exercise("Count the misses")
def check_miss_count(count: Callable[[pd.DataFrame], tuple[int, int]]) -> None:
    def check(rows: list[str], problems: int, missed: int, planted: bool = False) -> None:
        cases = pd.DataFrame([row.split(",") for row in rows], columns=["agent", "human", "truth"])
        case = cases.to_string(index=False)
        expect(case, (problems, missed), lambda: tuple(map(int, count(cases))), planted=planted)

    check(["flag,flag,", "pass,flag,flag", "pass,pass,"], 2, 1)
    check(["flag,flag,", "pass,pass,flag"], 2, 1, planted=True)
    check(["flag,flag,", "pass,flag,pass"], 1, 0)
    check(["flag,pass,flag", "flag,pass,pass", "flag,pass,flag"], 2, 0)
    check(["flag,flag,pass", "pass,pass,pass"], 0, 0)


StoppingRule = Callable[[int, int], bool]
MAX_PROBLEMS = 400


def evaluate_stopping_rule(rule: StoppingRule, miss_rate: float) -> tuple[float, float]:
    """Return the exact probability that `rule` releases the agent, and the mean problems seen.

    The rule is evaluated after each problem, up to MAX_PROBLEMS.
    """
    unreleased = {0: 1.0}  # misses so far -> the chance of being there, and not yet released
    released = mean_wait = 0.0
    for problems in range(1, MAX_PROBLEMS + 1):
        mean_wait += sum(unreleased.values())
        after: dict[int, float] = defaultdict(float)
        for missed, probability in unreleased.items():
            after[missed] += probability * (1 - miss_rate)
            after[missed + 1] += probability * miss_rate
        unreleased = {}
        for missed, probability in after.items():
            if rule(missed, problems):
                released += probability
            elif probability > 1e-9:
                unreleased[missed] = probability
    return released, mean_wait


@lab.exercise("Peek, honestly")
def check_stopping_rule(should_release: StoppingRule) -> None:
    rule = cache(should_release)
    high_miss_label, low_miss_label = _("an agent that misses 5%"), _("an agent that misses 1%")
    risk, _mean_wait = expect(
        high_miss_label, "an answer each time", lambda: evaluate_stopping_rule(rule, 0.05), ok=True
    )
    expect(
        high_miss_label,
        "released at most 5% of the time",
        _(t"released {risk:.2%}"),
        ok=risk <= 0.05,
    )
    probability, mean_wait = evaluate_stopping_rule(rule, 0.01)
    expect(
        low_miss_label,
        "released at least 95% of the time",
        _(t"released {probability:.2%}"),
        ok=probability >= 0.95,
    )
    expect(
        low_miss_label,
        "an average wait of at most 175 problems",
        _(t"{mean_wait:.0f} problems"),
        ok=mean_wait <= 175,
    )
