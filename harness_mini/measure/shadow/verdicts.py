"""Count the misses of each kind, and decide whether its human review may stop."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

import pandas as pd

from harness_mini.i18n import _
from harness_mini.measure.intervals import upper_bound
from harness_mini.measure.shadow.cases import Layout, Source, load_cases, resolve_labels
from harness_mini.measure.shadow.planning import (
    compute_confidence,
    count_required_problems,
    validate_threshold,
)
from harness_mini.measure.strings import format_items, normalize_casefold

type Verdict = Literal["release", "keep", "need_more_data"]


def compute_verdict(
    missed: int, problems: int, threshold: float, confidence: float = 0.95
) -> Verdict:
    """Release only if the upper bound of the miss rate is within `threshold`."""
    if upper_bound(missed, problems, confidence) <= threshold:  # with no problems the bound is 1
        return "release"
    if problems and missed / problems > threshold:
        return "keep"
    return "need_more_data"


@dataclass(frozen=True)
class Counts:
    """The case counts of one kind."""

    cases: int = 0
    problems: int = 0
    missed: int = 0
    false_alarms: int = 0
    unsettled: list[str] = field(default_factory=list)  # ids that lack a verdict or a ruling
    possible_misses: int = 0  # unsettled, and not flagged by the agent
    both_passed: int = 0
    both_passed_ruled: int = 0
    shared_misses: int = 0  # passed by both, and ruled a problem

    @property
    def hidden_misses(self) -> int:
        """Extrapolate `shared_misses` to the cases that both passed and nobody ruled on."""
        unruled = self.both_passed - self.both_passed_ruled
        return round(unruled * self.shared_misses / max(self.both_passed_ruled, 1))


@dataclass(frozen=True, kw_only=True)
class KindResult(Counts):
    threshold: float
    upper: float  # counts possible and hidden misses as misses
    verdict: Verdict
    in_doubt: bool  # only the hidden misses prevent a release
    more_problems: int | None  # a minimum: it assumes that none of them is missed
    more_cases: int | None  # the same in cases, at the observed problem rate


@dataclass(frozen=True)
class Assessment:
    cases: int
    agreement: float | None  # None if no case has both an agent and a human verdict
    always_pass_agreement: float | None
    confidence: float
    kinds: dict[str, KindResult]

    @property
    def released(self) -> dict[str, KindResult]:
        return {name: kind for name, kind in self.kinds.items() if kind.verdict == "release"}

    def to_json(self) -> dict[str, Any]:
        kinds = {
            name: vars(kind) | {"hidden_misses": kind.hidden_misses}
            for name, kind in self.kinds.items()
        }
        return vars(self) | {"kinds": kinds}


def assess(
    source: Source,
    max_miss_rate: float = 0.05,
    *,
    thresholds: Mapping[str, float] | None = None,
    looks: int = 1,
    layout: Layout | None = None,
) -> Assessment:
    """Assess a shadow run. `thresholds` overrides `max_miss_rate` for individual kinds."""
    return assess_cases(load_cases(source, layout), max_miss_rate, thresholds or {}, looks)


def assess_cases(
    cases: pd.DataFrame, max_miss_rate: float, thresholds: Mapping[str, float], looks: int
) -> Assessment:
    counts = count_by_kind(cases)
    thresholds = resolve_thresholds(counts, max_miss_rate, thresholds)
    kinds = {name: assess_kind(counts[name], thresholds[name], looks) for name in counts}
    both = cases[(cases["agent"] != "") & (cases["human"] != "")]
    agreement = float((both["agent"] == both["human"]).mean()) if len(both) else None
    always_pass = float((both["human"] == "pass").mean()) if len(both) else None
    return Assessment(len(cases), agreement, always_pass, compute_confidence(looks), kinds)


def count_by_kind(cases: pd.DataFrame) -> dict[str, Counts]:
    labels, passed = resolve_labels(cases), cases["agent"] == "pass"
    both_passed = passed & (cases["human"] == "pass")
    masks = {
        "cases": True,
        "problems": labels == "flag",
        "missed": (labels == "flag") & passed,
        "false_alarms": (labels == "pass") & ~passed,
        "possible_misses": (labels == "") & (cases["agent"] != "flag") & (cases["truth"] != "pass"),
        "both_passed": both_passed,
        "both_passed_ruled": both_passed & (cases["truth"] != ""),
        "shared_misses": both_passed & (labels == "flag"),
    }
    sums = pd.DataFrame(masks).groupby(cases["kind"]).sum()
    unsettled = cases[labels == ""].groupby("kind")["id"].agg(list)
    return {
        name: Counts(
            **dict(zip(masks, map(int, row), strict=True)), unsettled=unsettled.get(name, [])
        )
        for name, *row in sorted(sums.itertuples(), key=lambda row: normalize_casefold(row[0]))
    }


def resolve_thresholds(
    kinds: Collection[str], default: float, thresholds: Mapping[str, float]
) -> dict[str, float]:
    known = set(map(normalize_casefold, kinds))
    # A misspelled kind would otherwise get the default, which is usually less strict.
    if unknown := [name for name in thresholds if normalize_casefold(name) not in known]:
        raise ValueError(
            _(
                t"No case is of the kind {format_items(unknown)}. "
                t"The kinds are {format_items(kinds)}."
            )
        )
    by_key = {normalize_casefold(name): threshold for name, threshold in thresholds.items()}
    return {k: validate_threshold(by_key.get(normalize_casefold(k), default)) for k in kinds}


def assess_kind(counts: Counts, threshold: float, looks: int) -> KindResult:
    confidence = compute_confidence(looks)
    verdict = compute_verdict(counts.missed, counts.problems, threshold, confidence)
    missed, problems = counts.missed + counts.hidden_misses, counts.problems + counts.hidden_misses
    upper = upper_bound(
        missed + counts.possible_misses, problems + counts.possible_misses, confidence
    )
    in_doubt = verdict == "release" and not counts.unsettled and upper > threshold
    more_problems = more_cases = None
    if in_doubt or counts.unsettled or verdict == "need_more_data":
        verdict = "need_more_data"
        more_problems = max(count_required_problems(threshold, missed, looks) - problems, 0)
        if problems:
            settled_count = counts.cases - len(counts.unsettled)
            more_cases = math.ceil(more_problems * settled_count / problems)
    return KindResult(
        **vars(counts),
        threshold=threshold,
        upper=upper,
        verdict=verdict,
        in_doubt=in_doubt,
        more_problems=more_problems,
        more_cases=more_cases,
    )
