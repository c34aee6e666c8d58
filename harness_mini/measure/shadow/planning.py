"""Sample sizes. They count problems, because no other case can be missed."""

import math
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache

lazy from scipy.special import bdtr

from harness_mini.i18n import _
from harness_mini.measure.intervals import upper_bound

ALPHA = 0.05  # the accepted probability of releasing a kind whose miss rate exceeds its threshold
POWER = 0.8  # the probability of releasing an agent with the expected miss rate
MAX_ALLOWED_MISSES = 200


def compute_confidence(looks: int) -> float:
    """Apply a Bonferroni correction for the number of planned `looks` at the data."""
    if looks < 1:
        raise ValueError(_(t"looks is {looks}. Give the number of planned looks: 1 or more."))
    return 1 - ALPHA / looks


def validate_threshold(threshold: float) -> float:
    if not 1e-9 <= threshold < 1:
        raise ValueError(
            _(
                t"The threshold {threshold:g} must be above 0 and below 1, as 0.05 is for 5%. "
                t"No sample can show that an agent never misses."
            )
        )
    return threshold


@cache
def count_required_problems(threshold: float, missed: int = 0, looks: int = 1) -> int:
    """Return the smallest number of problems for which `missed` misses still give a release."""

    def is_sufficient(problems: int) -> bool:
        return upper_bound(missed, problems, compute_confidence(looks)) <= threshold

    search_limit = int(50 * (missed + 1) / validate_threshold(threshold))
    return bisect_left(range(search_limit), True, lo=missed + 1, key=is_sufficient)


@dataclass(frozen=True)
class Plan:
    """The sample to collect before the data is assessed."""

    problems: int
    allowed_misses: int
    chance_of_release: float  # if the true miss rate is the expected one
    cases: int | None  # approximate; None without a `problem_rate`


def plan(
    threshold: float = 0.05,
    expected_miss_rate: float = 0.0,
    problem_rate: float | None = None,
    looks: int = 1,
) -> Plan:
    """Return the smallest sample that releases an agent with `expected_miss_rate` at `POWER`."""
    if problem_rate is not None and not 0 < problem_rate <= 1:
        raise ValueError(_(t"The problem rate {problem_rate:g} must be above 0 and at most 1."))
    if not 0 <= expected_miss_rate < validate_threshold(threshold):
        raise ValueError(
            _(
                "The expected miss rate must be from 0 to below the threshold. "
                "If the agent misses more than that, improve it before you measure it."
            )
        )
    for allowed in range(MAX_ALLOWED_MISSES + 1):
        problems = count_required_problems(threshold, allowed, looks)
        if (probability := float(bdtr(allowed, problems, expected_miss_rate))) >= POWER:
            cases = math.ceil(round(problems / problem_rate, 6)) if problem_rate else None
            return Plan(problems, allowed, probability, cases)
    raise ValueError(
        _(
            t"The expected miss rate is so near the threshold that it takes over {problems:,} "
            t"problems to tell them apart. Improve the agent first."
        )
    )
