"""Chapter 16's invented shadow run, then how long a drift goes undetected after a release.

No model or person gave these verdicts. (Chapter 13's experiment on code review is in reviews.py.)
"""

import math

import pandas as pd

from harness_mini.course.display.tables import show_table
from harness_mini.course.display.tuner import Tuner, create_slider
from harness_mini.i18n import N_, _
from harness_mini.measure.shadow.records import must_revert
from harness_mini.rendering.theme import View

# A stored value of shadow's release record, which the chapter's table translates.
N_("a sample's miss rate is above the threshold")

KINDS = ("account", "delivery", "payment", "product")
# (agent, human, what the case really is) -> how many such cases each kind has
COUNTS = {
    ("flag", "flag", "flag"): (37, 116, 98, 29),
    ("flag", "pass", "flag"): (1, 3, 2, 1),
    ("pass", "flag", "flag"): (12, 1, 0, 0),
    ("pass", "pass", "flag"): (0, 0, 150, 0),
    ("flag", "pass", "pass"): (20, 60, 40, 30),
    ("pass", "flag", "pass"): (2, 3, 1, 1),
    ("pass", "pass", "pass"): (4928, 11817, 8709, 3939),
}


def generate_cases() -> pd.DataFrame:
    """Return 30,000 messages to the shop, with their ground truth."""
    rows = [
        (kind, *verdicts)
        for verdicts, counts in COUNTS.items()
        for kind, count in zip(KINDS, counts, strict=True)
        for _index in range(count)
    ]
    cases = pd.DataFrame(rows, columns=["kind", "agent", "human", "truth"])
    cases = cases.sample(frac=1, random_state=16, ignore_index=True)
    cases.insert(0, "id", [f"M{number:05}" for number in cases.index])
    return cases


def generate_shadow_run() -> pd.DataFrame:
    return generate_cases().assign(truth="")


def fill_in_rulings(sheet: pd.DataFrame) -> pd.DataFrame:
    """Fill in `sheet` with the ground truth, as a perfect adjudicator would."""
    return sheet[["id"]].merge(generate_cases()[["id", "truth"]], on="id")


CASES_PER_WEEK, PROBLEMS_PER_WEEK = 5_000, 50
THRESHOLD = 0.05
BASELINE_MISS_RATE = 0.01  # before any drift
SAMPLING_RATES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5)


def compute_poisson_pmf(mean: float) -> list[float]:
    """Return the probabilities of 0 to 79 events. No weekly sample approaches 80 problems."""
    return [math.exp(-mean) * mean**count / math.factorial(count) for count in range(80)]


def compute_revert_probability(
    sampling_rate: float, miss_rate: float, min_misses: int = 1
) -> float:
    """The chance that one week's sample meets the revert condition."""
    problems = PROBLEMS_PER_WEEK * sampling_rate
    misses, catches = (
        compute_poisson_pmf(problems * miss_rate),
        compute_poisson_pmf(problems * (1 - miss_rate)),
    )
    return sum(
        miss_probability * catch_probability
        for missed, miss_probability in enumerate(misses)
        for caught, catch_probability in enumerate(catches)
        if must_revert(missed, missed + caught, THRESHOLD, min_misses)
    )


def simulate_drift(miss_rate: float, min_misses: int = 1) -> list[dict[str, float]]:
    """Return each sampling rate's review cost and detection delay at `miss_rate`."""
    rows = []
    for rate in SAMPLING_RATES:
        weeks = 1 / compute_revert_probability(rate, miss_rate, min_misses)
        rows.append(
            {
                N_("sampled"): rate,
                N_("reviews a week"): CASES_PER_WEEK * rate,
                N_("weeks undetected"): weeks,
                N_("problems let through"): weeks * PROBLEMS_PER_WEEK * miss_rate * (1 - rate),
                N_("needless reverts a year"): 52
                * compute_revert_probability(rate, BASELINE_MISS_RATE, min_misses),
            }
        )
    return rows


def show_drift_table(miss_rate: float, min_misses: int = 1) -> View:
    title = _(t"Averages at a miss rate of {miss_rate:.0%}, with misses to revert = {min_misses}")
    formats = {
        "sampled": "{:.0%}",
        "weeks undetected": "{:,.1f}",
        "problems let through": "{:,.0f}",
    }
    formats["needless reverts a year"] = "{:.1f}"
    return show_table(
        simulate_drift(miss_rate, min_misses), "simulated", title=title, formats=formats
    )


def create_drift_tuner() -> Tuner:
    miss_rates = (0.06, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6)
    return Tuner(
        show_drift_table,
        miss_rate=create_slider(_("miss rate after drift"), miss_rates, 0.2, "{:.0%}"),
        min_misses=create_slider(_("misses to revert"), (1, 2, 3), 1),
    )
