"""Release records: which kinds were released on what evidence, and checks of later samples."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from harness_mini.i18n import _
from harness_mini.measure.fingerprint import find_changed_parts
from harness_mini.measure.shadow.cases import Layout, Source, load_cases
from harness_mini.measure.shadow.verdicts import Assessment, Counts, count_by_kind
from harness_mini.measure.strings import format_count, format_items, normalize_casefold
from harness_mini.text_files import open_text, write_atomically

type Status = Literal["stay", "revert", "void", "unchecked"]


class FrozenModel(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Evidence(FrozenModel):
    threshold: Annotated[float, Field(gt=0, lt=1)]
    problems: int
    missed: int
    upper: float


class RevertCondition(FrozenModel):
    when: Literal["a sample's miss rate is above the threshold"] = (
        "a sample's miss rate is above the threshold"
    )
    min_misses: Annotated[int, Field(ge=1)]


class Release(FrozenModel):
    version: Literal[1]
    date: datetime.date
    confidence: float
    kinds: Annotated[dict[str, Evidence], Field(min_length=1)]
    fingerprint: Annotated[dict[str, str], Field(min_length=1)]
    sampling_rate: Annotated[float, Field(gt=0, le=1)]
    revert: RevertCondition

    def save(self, file: Path | str) -> None:
        """Raise FileExistsError if `file` exists: a record documents a past decision."""
        write_atomically(file, f"{self.model_dump_json(indent=2)}\n".encode(), exclusive=True)

    @classmethod
    def load(cls, file: Path | str) -> Self:
        try:
            with open_text(file) as stream:
                return cls.model_validate_json(stream.read())
        except ValidationError as error:
            raise ValueError(
                _(
                    t"{Path(file).name} is not a version 1 release record "
                    t"({format_first_error(error)}). Restore it, or write a new one with --release."
                )
            ) from None


def format_first_error(error: ValidationError) -> str:
    detail = error.errors()[0]
    return ": ".join([*map(str, detail["loc"]), detail["msg"]])


def release(
    assessment: Assessment,
    fingerprint: Mapping[str, str],
    sampling_rate: float = 0.1,
    revert_after: int = 1,
) -> Release:
    """Create a record of the kinds whose verdict is `release`."""
    kinds = {
        name: Evidence(
            threshold=kind.threshold, problems=kind.problems, missed=kind.missed, upper=kind.upper
        )
        for name, kind in assessment.released.items()
    }
    if not kinds:
        raise ValueError(_("No kind has earned a release, so there is no record to write."))
    try:
        return Release(
            version=1,
            date=datetime.date.today(),
            confidence=assessment.confidence,
            kinds=kinds,
            fingerprint=dict(fingerprint),
            sampling_rate=sampling_rate,
            revert=RevertCondition(min_misses=revert_after),
        )
    except ValidationError as error:
        raise ValueError(_(t"Cannot write this record ({format_first_error(error)}).")) from None


def must_revert(missed: int, problems: int, threshold: float, min_misses: int = 1) -> bool:
    """Use the observed rate, not a bound: a needless revert costs only review time."""
    return missed >= min_misses and missed / problems > threshold


@dataclass(frozen=True)
class CheckResult:
    """The result of a later sample for one released kind."""

    status: Status
    cases: int
    problems: int
    missed: int
    possible_misses: int
    hidden_misses: int
    threshold: float
    reason: str


def check(
    record: Release, sample: Source, fingerprint: Mapping[str, str], layout: Layout | None = None
) -> dict[str, CheckResult]:
    """Check one period's `sample` against `record`. Pooling periods would dilute recent drift."""
    counts_by_kind = {
        normalize_casefold(name): counts
        for name, counts in count_by_kind(load_cases(sample, layout)).items()
    }
    changes = find_changed_parts(record.fingerprint, fingerprint)
    results = {}
    for name, evidence in record.kinds.items():
        counts = counts_by_kind.get(normalize_casefold(name), Counts())
        threshold = evidence.threshold
        status, reason = compute_status(counts, threshold, record.revert.min_misses, changes)
        misses = counts.missed, counts.possible_misses, counts.hidden_misses
        results[name] = CheckResult(
            status, counts.cases, counts.problems, *misses, threshold, reason
        )
    return results


def compute_status(
    counts: Counts, threshold: float, min_misses: int, changes: list[str]
) -> tuple[Status, str]:
    missed, problems = counts.missed + counts.hidden_misses, counts.problems + counts.hidden_misses
    observed = _(t"{format_count(missed, 'miss')} in {format_count(problems, 'problem')}")
    if counts.hidden_misses:
        observed = _(t"An estimate of {observed}")
    if changes:
        return "void", _(
            t"The {_(' and ').join(changes)} changed. Review every case and measure again."
        )
    if must_revert(missed, problems, threshold, min_misses):
        return "revert", _(t"{observed} is above the threshold. Go back to reviewing every case.")
    if counts.unsettled:
        return "unchecked", _(t"Get a verdict or a ruling for {format_items(counts.unsettled)}.")
    if not counts.cases:
        return "unchecked", _("The sample has no case of this kind. Draw one that has.")
    if not counts.problems:
        return "stay", _("The sample held no problems, so it says nothing about misses.")
    return "stay", _(t"{observed} does not meet the revert condition. Keep sampling.")
