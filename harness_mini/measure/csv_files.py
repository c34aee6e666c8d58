"""Read CSV files as spreadsheets save them, and write them so that spreadsheets open them."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from harness_mini.i18n import _
from harness_mini.measure.strings import normalize_casefold
from harness_mini.rendering.text import escape_formula
from harness_mini.text_files import decode_text

MAX_HEADER_ROW = 50  # a title or notes may precede the header

type Row = Sequence[str]


def encode_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """Escape formulas, and add the byte order mark that Excel needs to recognize UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([escape_formula(str(cell)) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def parse_csv(data: bytes, names: Sequence[str], encoding: str | None) -> Iterator[Row]:
    """Yield every row, using the delimiter that gives the best header for `names`."""
    csv.field_size_limit(2**30)  # an unused column may hold a whole transcript

    def read_rows(delimiter: str, strict: bool = False) -> Iterator[Row]:
        lines.seek(0)
        return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)

    row_count = 0
    try:
        lines = io.StringIO(decode_text(data, encoding=encoding).text, newline="")
        delimiter = max(
            ",;\t|",
            key=lambda candidate: score_header(find_header(read_rows(candidate), names), names),
        )
        for row in read_rows(delimiter, strict=True):  # or an open quote consumes the later rows
            row_count += 1
            yield row
    except csv.Error as error:
        raise ValueError(_(t"Row {row_count + 1} has a stray quotation mark: {error}.")) from None
    except UnicodeError, LookupError:
        raise ValueError(
            _(
                t"The file cannot be read as {encoding or 'text'}. "
                t"Save it as UTF-8, or give its --encoding."
            )
        ) from None


def score_header(row: Row, names: Sequence[str]) -> tuple[int, int]:
    """Count the `names` in `row`. With none, count its cells, so errors quote the fullest row."""
    match_count = len(set(map(normalize_casefold, row)) & set(map(normalize_casefold, names)))
    return match_count, 0 if match_count else sum(map(bool, row))


def find_header(rows: Iterable[Row], names: Sequence[str]) -> Row:
    return max(islice(rows, MAX_HEADER_ROW), key=lambda row: score_header(row, names), default=[])
