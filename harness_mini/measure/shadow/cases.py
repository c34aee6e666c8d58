"""Load and validate the cases of a shadow run, from a file or a DataFrame."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd

from harness_mini.i18n import _, ngettext
from harness_mini.measure.csv_files import Row
from harness_mini.measure.shadow import tables
from harness_mini.measure.shadow.workbooks import format_cell
from harness_mini.measure.strings import format_items, normalize_casefold, normalize_text

COLUMNS = ("id", "kind", "agent", "human", "truth")
LOG_COLUMNS = ("id", "kind", "agent")  # after a release, most cases have no human verdict
MAX_KINDS = 1_000

type Source = pd.DataFrame | Path | str


@dataclass(frozen=True)
class Layout:
    """How a table's headings, verdict words and storage differ from the defaults."""

    columns: Mapping[str, str] = field(default_factory=dict)  # such as {"agent": "AI verdict"}
    flag_words: Sequence[str] = ()
    pass_words: Sequence[str] = ()
    sheet: str | None = None
    encoding: str | None = None

    def get_headings(self, columns: Sequence[str]) -> list[str]:
        if unknown := [name for name in self.columns if name not in COLUMNS]:
            raise ValueError(
                _(
                    t"Cannot rename {format_items(unknown)}. "
                    t"The columns are {format_items(COLUMNS)}."
                )
            )
        headings = [self.columns.get(name, name) for name in columns]
        if len(set(map(normalize_casefold, headings))) < len(headings):
            raise ValueError(_(t"One heading is used for two columns: {format_items(headings)}."))
        return headings

    def get_verdicts_by_word(self) -> dict[str, str]:
        flags = dict.fromkeys(map(normalize_casefold, ["flag", *self.flag_words]), "flag")
        passes = dict.fromkeys(map(normalize_casefold, ["pass", *self.pass_words]), "pass")
        if conflicts := sorted(flags.keys() & passes.keys()):
            raise ValueError(_(t"{format_items(conflicts)} cannot mean both flag and pass."))
        return flags | passes


def load_cases(
    source: Source, layout: Layout | None = None, columns: Sequence[str] = COLUMNS
) -> pd.DataFrame:
    """Return one row per case: its id, its kind, and verdicts that are "flag", "pass" or ""."""
    layout = layout or Layout()
    headings, verdicts_by_word = layout.get_headings(columns), layout.get_verdicts_by_word()
    is_truth_optional = tuple(columns) == COLUMNS and "truth" not in layout.columns
    required = headings[:-1] if is_truth_optional else headings
    if isinstance(source, pd.DataFrame):
        header, rows = read_frame(source, headings)
    else:
        header, rows = tables.read_rows(Path(source), required, layout.sheet, layout.encoding)
    if is_truth_optional and "truth" not in map(normalize_casefold, header):
        rows = tables.reject_unread_verdicts(header, rows, required, verdicts_by_word)
        table = tables.select_columns(header, rows, required).assign(truth="")
    else:
        table = tables.select_columns(header, rows, headings)
    if table.empty:
        raise ValueError(_("There is a header, but no cases under it."))
    table = table.set_axis(list(columns), axis="columns")
    for name in columns:
        if normalize := {"id": normalize_ids, "kind": normalize_kinds}.get(name):
            table[name] = normalize(table[name])
        else:
            table[name] = normalize_verdicts(table[name], verdicts_by_word | {"": ""})
    return table


def read_frame(
    frame: pd.DataFrame, headings: Sequence[str]
) -> tuple[Row, Iterator[tuple[int, Row]]]:
    if frame.index.name in headings and frame.index.name not in frame.columns:
        frame = frame.reset_index()
    if not frame.index.is_unique:  # as after pd.concat
        frame = frame.reset_index(drop=True)
    cells = frame.astype(object).fillna("").map(format_cell).to_numpy().tolist()
    return [str(name) for name in frame.columns], zip(frame.index, cells, strict=True)


def format_rows(mask: pd.Series[bool]) -> str:
    rows = mask.index[mask].tolist()
    numbers = format_items(rows)
    return ngettext(t"row {numbers}", t"rows {numbers}", len(rows))


def normalize_ids(ids: pd.Series[str]) -> pd.Series[str]:
    """Letter case is preserved: a7 and A7 may be different cases."""
    ids = ids.map(lambda id: id.strip() if id.isascii() else normalize_text(id))
    if (is_blank := ids == "").any():
        raise ValueError(_(t"There is no id in {format_rows(is_blank)}. Give every case its own."))
    if len(duplicates := ids[ids.duplicated()].unique()):
        raise ValueError(
            _(
                t"The id {format_items(duplicates)} is repeated: see "
                t"{format_rows(ids.isin(duplicates))}. Keep one row for each case."
            )
        )
    return ids


def normalize_kinds(kinds: pd.Series[str]) -> pd.Series[str]:
    """Spellings that differ in case or a final period merge."""
    if len(raw_kinds := kinds.unique()) > MAX_KINDS:
        raise ValueError(_(t"There are over {MAX_KINDS:,} kinds. Is that the right column?"))
    keys = {kind: normalize_casefold(kind).rstrip(".。") for kind in raw_kinds}
    spellings: dict[str, set[str]] = {}
    for kind, key in keys.items():
        spellings.setdefault(key, set()).add(normalize_text(kind))
    names = {key: forms.pop() if len(forms) == 1 else key for key, forms in spellings.items()}
    kinds = kinds.map({kind: names[key] for kind, key in keys.items()})
    if (is_blank := kinds == "").any():
        raise ValueError(
            _(
                t"There is no kind in {format_rows(is_blank)}. "
                t"Fill it in, or delete the row if it is a total or a note."
            )
        )
    return kinds


def normalize_verdicts(words: pd.Series[str], verdicts_by_word: dict[str, str]) -> pd.Series[str]:
    verdicts = words.map({w: verdicts_by_word.get(normalize_casefold(w)) for w in words.unique()})
    if (is_unknown := verdicts.isna()).any():
        raise ValueError(
            _(
                t"Unknown verdict {format_items(words[is_unknown].unique())} in the {words.name} "
                t"column, {format_rows(is_unknown)}. Write flag or pass, leave the cell empty, "
                t"or name your own words with --flag-word and --pass-word."
            )
        )
    return verdicts


def resolve_labels(cases: pd.DataFrame) -> pd.Series[str]:
    """Return each case's ruling, else the verdict that agent and human share, else "" (unsettled).

    A case without an agent verdict is unsettled: dropping it would understate the miss rate.
    """
    agreed = cases["agent"].where(cases["agent"] == cases["human"], "")
    return cases["truth"].where(cases["truth"] != "", agreed).where(cases["agent"] != "", "")
