"""Sample cases into a blind ruling sheet, and merge the completed sheet."""

import math
from pathlib import Path

import pandas as pd

from harness_mini.i18n import _
from harness_mini.measure.csv_files import encode_csv
from harness_mini.measure.shadow.cases import (
    LOG_COLUMNS,
    Layout,
    Source,
    load_cases,
    resolve_labels,
)
from harness_mini.measure.shadow.records import Release
from harness_mini.measure.strings import format_items, normalize_casefold
from harness_mini.rendering.text import escape_formula
from harness_mini.text_files import write_atomically


def draw(run: Source, size: int = 100, seed: int | None = None) -> pd.DataFrame:
    """Sample every unsettled case, and per kind `size` that both passed and `size` both flagged.

    The groups are shuffled together, so the order reveals no verdict.
    """
    cases = load_cases(run)
    unruled = cases[(cases["truth"] == "") & (cases["agent"] != "")]
    shuffled = unruled.sample(frac=1, random_state=seed)
    rank = shuffled.groupby(["kind", "agent", "human"]).cumcount()
    return create_blind_sheet(shuffled[(resolve_labels(shuffled) == "") | (rank < size)], seed)


def draw_spot_check(log: Source, record: Release, seed: int | None = None) -> pd.DataFrame:
    """Sample each released kind at `record.sampling_rate`, regardless of the agent's verdict.

    Oversampling flagged cases would understate the miss rate.
    """
    released = set(map(normalize_casefold, record.kinds))
    samples = [
        group.sample(math.ceil(round(record.sampling_rate * len(group), 6)), random_state=seed)
        for kind, group in load_cases(log, columns=LOG_COLUMNS).groupby("kind")
        if normalize_casefold(str(kind)) in released
    ]
    if not samples:
        raise ValueError(
            _(t"No case is of a released kind. Those are {format_items(record.kinds)}.")
        )
    return create_blind_sheet(pd.concat(samples), seed)


def create_blind_sheet(selected: pd.DataFrame, seed: int | None) -> pd.DataFrame:
    sheet = selected[["id", "kind"]].assign(truth="")
    return sheet.sample(frac=1, random_state=seed, ignore_index=True)


def save_sheet(sheet: pd.DataFrame, file: Path | str) -> None:
    """Raise FileExistsError if `file` exists: it may hold rulings."""
    if Path(file).suffix.lower() != ".csv":
        raise ValueError(_(t"The sheet is a CSV file, so end {Path(file).name} with .csv."))
    rows = [list(sheet.columns), *sheet.fillna("").to_numpy().tolist()]
    write_atomically(file, encode_csv(rows), exclusive=True)


def match_rulings(cases: pd.DataFrame, sheet: Source, layout: Layout | None) -> pd.Series[str]:
    """Return each case's ruling on `sheet`: a verdict, "" if blank, or NaN if not listed."""
    # The sheet has the default headings, but may use the verdict words of `layout`.
    layout_for_sheet = (
        Layout(flag_words=layout.flag_words, pass_words=layout.pass_words) if layout else None
    )
    rulings = load_cases(sheet, layout_for_sheet, ["id", "truth"])
    ids = rulings["id"]
    if not ids.isin(cases["id"]).all():  # save_sheet may have put an apostrophe before some
        ids = ids.map({escape_formula(id): id for id in cases["id"]}).fillna(ids)
    if len(unknown := ids[~ids.isin(cases["id"])]):
        raise ValueError(
            _(
                t"The rulings name the id {format_items(unknown)}, which no case has. "
                t"A spreadsheet may have changed it, as from 007 to 7: import that column as text."
            )
        )
    return cases["id"].map(dict(zip(ids, rulings["truth"], strict=True)))


def with_rulings(run: Source, sheet: Source, layout: Layout | None = None) -> pd.DataFrame:
    """Return the cases of `run`, with the rulings on `sheet` in their truth column."""
    cases = load_cases(run)
    new, old = match_rulings(cases, sheet, layout).fillna(""), cases["truth"]
    if len(conflicts := cases["id"][(new != "") & (old != "") & (new != old)]):
        raise ValueError(
            _(t"The id {format_items(conflicts)} has two different rulings. Keep one.")
        )
    return cases.assign(truth=new.where(new != "", old))


def spot_checked(log: Source, sheet: Source, layout: Layout | None = None) -> pd.DataFrame:
    """Return the cases of `log` that are on `sheet`, each with its ruling."""
    cases = load_cases(log, columns=LOG_COLUMNS)
    truth = match_rulings(cases, sheet, layout)
    return cases.assign(human="", truth=truth)[truth.notna()]
