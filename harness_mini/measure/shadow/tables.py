"""Locate a table in a CSV file or a workbook, and read selected columns as text."""

import sys
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path

import pandas as pd

from harness_mini.i18n import _
from harness_mini.measure.csv_files import MAX_HEADER_ROW, Row, find_header, parse_csv
from harness_mini.measure.shadow import workbooks
from harness_mini.measure.strings import format_items, normalize_casefold

MAX_BYTES = 500 * 2**20


def read_rows(
    file: Path, names: Sequence[str], sheet: str | None, encoding: str | None
) -> tuple[Row, Iterator[tuple[int, Row]]]:
    """Return the header that best matches `names`, and the rows below it with their numbers."""
    if file.stat().st_size > MAX_BYTES:
        raise ValueError(_(t"{file.name} is over 500 MB. Export only {format_items(names)}."))
    data = file.read_bytes()
    if data.startswith(workbooks.SIGNATURES):
        rows = workbooks.read_worksheet(data, names, sheet)
    else:
        rows = parse_csv(data, names, encoding)
    first_rows = list(islice(rows, MAX_HEADER_ROW))
    header = find_header(first_rows, names)
    start = first_rows.index(header) + 1 if first_rows else 0
    return header, enumerate(chain(first_rows[start:], rows), start + 1)


def find_column_indexes(header: Row, names: Sequence[str]) -> list[int]:
    headings = [normalize_casefold(cell) for cell in header]
    if missing := [name for name in names if normalize_casefold(name) not in headings]:
        raise ValueError(
            _(
                t"No column is named {format_items(missing)}. "
                t"Found: {format_items(header) or _('nothing')}. "
                t"Add what is missing, or say what yours is called, as in --column agent=AI."
            )
        )
    if duplicates := [name for name in names if headings.count(normalize_casefold(name)) > 1]:
        raise ValueError(
            _(t"Two columns are named {format_items(duplicates)}. Rename one of them.")
        )
    return [headings.index(normalize_casefold(name)) for name in names]


def select_columns(
    header: Row, rows: Iterator[tuple[int, Row]], names: Sequence[str]
) -> pd.DataFrame:
    """Return the named columns, indexed by spreadsheet row number. Blank rows are skipped."""
    columns: dict[int, list[str]] = {index: [] for index in find_column_indexes(header, names)}
    width, row_numbers = len(header), []
    for number, row in rows:
        if not "".join(row).strip():
            continue
        if len(row) != width:
            if "".join(row[width:]).strip():
                raise ValueError(
                    _(
                        t"Row {number} has more cells than the header. "
                        t"Put quotes around text with a comma."
                    )
                )
            row = [*row, *[""] * (width - len(row))]
        row_numbers.append(number)
        for index, column in columns.items():
            column.append(sys.intern(row[index]))  # a million cells share one "pass"
    return pd.DataFrame(dict(zip(names, columns.values(), strict=True)), row_numbers, dtype=object)


def reject_unread_verdicts(
    header: Row, rows: Iterator[tuple[int, Row]], names: Sequence[str], words: Collection[str]
) -> Iterator[tuple[int, Row]]:
    """Pass `rows` through. A verdict outside `names` may be a ruling under another heading."""
    used_indexes = find_column_indexes(header, names)
    is_verdict = lru_cache(1024)(lambda cell: normalize_casefold(cell) in words)
    for number, row in rows:
        for index, cell in enumerate(row[: len(header)]):
            if cell and index not in used_indexes and is_verdict(cell):
                raise ValueError(
                    _(
                        t"No column is named 'truth', "
                        t"but {header[index]!r} holds verdicts. If they "
                        t"are rulings, name it with --column truth=NAME. "
                        t"If not, add an empty 'truth'."
                    )
                )
        yield number, row
