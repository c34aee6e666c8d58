"""Confidence intervals for pass rates (chapter 12).

Independent cases get exact bounds. Trials of one task are correlated, so evals resample tasks.
"""

from dataclasses import dataclass

lazy import numpy as np
lazy import pandas as pd
lazy from numpy.typing import ArrayLike, NDArray
lazy from scipy.special import betaincinv

from harness_mini.i18n import N_


def lower_bound(count: int, total: int, confidence: float = 0.95) -> float:
    """Return the exact one-sided lower bound on a rate, given `count` of `total`."""
    if not (0 <= count <= total and 0 < confidence < 1):
        raise ValueError(
            f"Cannot bound {count} of {total} at confidence {confidence}. "
            "The count must be from 0 to the total, and the confidence between 0 and 1."
        )
    return float(betaincinv(count, total - count + 1, 1 - confidence)) if count else 0.0


def upper_bound(count: int, total: int, confidence: float = 0.95) -> float:
    """Return the exact one-sided upper bound on a rate, given `count` of `total`."""
    return 1 - lower_bound(total - count, total, confidence)


@dataclass(frozen=True)
class Estimate:
    """A point estimate with its 95% confidence interval."""

    value: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        spec = spec or ".0%"
        return N_(f"{self.value:{spec}} ({self.low:{spec}} to {self.high:{spec}})")

    def __str__(self) -> str:
        return format(self)


def compute_task_rates(runs: pd.DataFrame, *arms: str) -> pd.DataFrame:
    """Return the pass rate by task and arm, for the tasks that all `arms` ran."""
    if unknown := set(arms) - set(runs["arm"]):
        raise ValueError(f"No runs of {sorted(unknown)}. The arms are {sorted(set(runs['arm']))}.")
    rates = runs.groupby(["task", "arm"])["passed"].mean().unstack()[list(arms)].dropna()
    if rates.empty:
        raise ValueError(f"The arms {list(arms)} have no task in common. Run them on the same set.")
    return rates


def bootstrap(scores: ArrayLike) -> NDArray[np.float64]:
    """Return the means of 10,000 resamples of `scores`, drawn in batches to save memory."""
    random, tasks = np.random.default_rng(0), np.asarray(scores)
    batches = (random.choice(tasks, size=(500, len(tasks))) for _ in range(20))
    return np.concatenate([batch.mean(axis=1) for batch in batches])


def estimate_mean(scores: list[float], worst: float = 0.0) -> Estimate:
    """Take the bootstrap's middle 95%, widened for a kind of task absent from the sample."""
    low, high = np.quantile(bootstrap(scores), [0.025, 0.975])
    mean, unsampled = np.mean(scores), upper_bound(0, len(scores), confidence=0.975)
    worst_case = (1 - unsampled) * mean + unsampled * worst
    best_case = (1 - unsampled) * mean + unsampled * 1
    return Estimate(float(mean), float(min(low, worst_case)), float(max(high, best_case)))


def pass_rate(runs: pd.DataFrame, arm: str) -> Estimate:
    """Estimate an arm's pass rate. Tasks have equal weight, whatever their trial counts."""
    return estimate_mean(list(compute_task_rates(runs, arm)[arm]))


def gain(runs: pd.DataFrame, arm: str, over: str) -> Estimate:
    """Estimate `arm`'s pass rate minus `over`'s. Pairing by task cancels task difficulty."""
    rates = compute_task_rates(runs, arm, over)
    return estimate_mean(list(rates.iloc[:, 0] - rates.iloc[:, 1]), worst=-1.0)


def ratio(runs: pd.DataFrame, arm: str, over: str) -> Estimate:
    """Estimate `arm`'s pass rate divided by `over`'s, paired and widened as in `gain`."""
    rates = compute_task_rates(runs, arm, over).to_numpy()
    draws, (numerator, denominator) = bootstrap(rates), rates.mean(axis=0)
    unsampled = upper_bound(0, len(rates), confidence=0.975)
    odds = unsampled / (1 - unsampled)
    with np.errstate(divide="ignore", invalid="ignore"):  # with no passes, a ratio is infinite
        low, high = np.nanquantile(draws[:, 0] / draws[:, 1], [0.025, 0.975], method="nearest")
        low = np.fmin(low, numerator / (denominator + odds))
        high = np.fmax(high, (numerator + odds) / denominator)
        return Estimate(float(numerator / denominator), float(low), float(high))
