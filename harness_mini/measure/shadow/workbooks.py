"""Read the worksheet that holds a table from an xlsx, xls or ods workbook."""

import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from functools import partial

lazy import python_calamine as calamine

from harness_mini.i18n import _
from harness_mini.measure.csv_files import Row, find_header, score_header
from harness_mini.measure.strings import format_items

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # xlsx and ods; xls
MAX_EMPTY_CELLS = 2_000_000  # per worksheet, beyond ten per filled cell; each takes 32 bytes
FILLED_CELL = re.compile(rb"""[<:]c [^>]*?\br=["']([A-Z]{1,3})(\d+)["'][^>]*+(?<!/)>(?!</)""")


def read_worksheet(data: bytes, names: Sequence[str], sheet: str | None) -> Iterator[Row]:
    """Yield the rows of `sheet`, or of the one worksheet whose header has all `names`."""
    try:
        workbook = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        reject_sparse_worksheets(data)
        if sheet and sheet not in workbook.sheet_names:
            available = format_items(workbook.sheet_names)
            raise ValueError(_(t"No sheet is named {sheet!r}. There are: {available}."))
        worksheets = {
            name: workbook.get_sheet_by_name(name, load_merged_cells=False)
            for name in ([sheet] if sheet else workbook.sheet_names)
        }
    except (calamine.CalamineError, zipfile.BadZipFile) as error:
        raise ValueError(_(t"The workbook cannot be opened ({error}). Save it again.")) from None
    scores = {
        name: score_header(find_header(iterate_rows(worksheet), names), names)[0]
        for name, worksheet in worksheets.items()
    }
    if len(complete := [name for name in scores if scores[name] == len(set(names))]) > 1:
        raise ValueError(
            _(t"Several sheets hold cases: {format_items(complete)}. Choose one with --sheet.")
        )
    return iterate_rows(worksheets[max(scores, key=scores.__getitem__)])


def reject_sparse_worksheets(data: bytes) -> None:
    """calamine allocates a worksheet's whole bounding box, so one distant cell takes gigabytes."""
    if not data.startswith(SIGNATURES[0]):
        return
    archive = zipfile.ZipFile(io.BytesIO(data))
    for member in (name for name in archive.namelist() if name.endswith(".xml")):
        cell_count, last_row, columns = 0, 0, set[str]()
        with archive.open(member) as stream:
            remainder = b""
            for chunk in iter(partial(stream.read, 2**20), b""):
                cells = FILLED_CELL.findall(remainder + chunk)
                remainder = chunk[-200:]  # a tag may span two chunks
                cell_count += len(cells)
                last_row = max([last_row, *(int(row) for _, row in cells)])
                columns.update(column.decode() for column, _ in cells)
        last_column = max(columns, key=lambda column: (len(column), column), default="")
        width = sum((ord(c) - 64) * 26**power for power, c in enumerate(reversed(last_column)))
        if last_row * width > MAX_EMPTY_CELLS + 10 * cell_count:
            raise ValueError(
                _(
                    t"A sheet extends to {last_column}{last_row} "
                    t"but has only {cell_count:,} cells. "
                    t"Delete the cells far from the table, or save the table as CSV."
                )
            )


def iterate_rows(worksheet: calamine.CalamineSheet) -> Iterator[Row]:
    rows = worksheet.iter_rows() if worksheet.start else []
    return ([format_cell(cell) for cell in row] for row in rows)


def format_cell(cell: object) -> str:
    """A workbook stores the id 7 as 7.0, as does pandas in a column with missing values."""
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
