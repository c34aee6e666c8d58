"""The ledger: a CSV file with one row per item, with computed columns and user answers."""

from collections import defaultdict, deque
from dataclasses import dataclass, field
from datetime import date
from itertools import zip_longest
from pathlib import Path

from harness_mini.i18n import N_, _
from harness_mini.measure.audit.dates import DateOrder, parse_date
from harness_mini.measure.audit.items import Item
from harness_mini.measure.csv_files import encode_csv, find_header, parse_csv
from harness_mini.measure.strings import normalize_casefold, truncate_text
from harness_mini.rendering.text import unescape_formula
from harness_mini.text_files import write_atomically

FORMAT = "v1"
QUESTIONS = {
    "weakness": N_("Which weakness did it assume?"),
    "without_it": N_("What happens without it today, over enough trials?"),
    "if_wrong": N_("Could a mistake be detected, contained, and undone or tolerated?"),
}
ANSWERS = [*QUESTIONS, "review_by"]
COMPUTED_COLUMNS = ["tokens", "usd_per_year", "since", "fired", "blocked", "id", "format"]
COLUMNS = ["status", "kind", "file", "line", "text", *ANSWERS, *COMPUTED_COLUMNS]
MAX_BYTES = 50 * 2**20
MAX_TEXT_LENGTH = 300
GONE = "changed or gone"

Row = dict[str, str]


@dataclass
class Ledger:
    """`columns` includes user-added columns, and `title` holds the rows above the header."""

    rows: list[Row] = field(default_factory=list)
    columns: list[str] = field(default_factory=lambda: list(COLUMNS))
    title: list[list[str]] = field(default_factory=list)

    def get_rows(self, status: str) -> list[Row]:
        return [row for row in self.rows if row["status"] == status]

    def has_user_input(self, row: Row) -> bool:
        return any(row[name] for name in self.columns if name in ANSWERS or name not in COLUMNS)

    def save(self, file: str | Path) -> None:
        body = [[row[name] for name in self.columns] for row in self.rows]
        path = validate_csv_path(file)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, encode_csv([*self.title, self.columns, *body]))


def describe_missing_answers(row: Row) -> str:
    """Name the blank columns of a row that is partly filled in. Return "" for any other row."""
    blank_columns = [name for name in ANSWERS if not row[name]]
    if row["status"] != "unanswered" or blank_columns == ANSWERS:
        return ""
    if blank_columns == ["review_by"]:
        return _("Only the review date (review_by) is missing.")
    return _(t"These columns are still blank: {', '.join(blank_columns)}.")


def compute_status(row: Row, today: date) -> str:
    if row["review_by"] and date.fromisoformat(row["review_by"]) < today:
        return "overdue"
    return "answered" if all(row[name] for name in ANSWERS) else "unanswered"


def ledger_for(
    items: list[Item],
    file: str | Path | None = None,
    today: date | None = None,
    date_order: DateOrder | None = None,
    encoding: str | None = None,
) -> Ledger:
    """Merge `items` with the answers in `file`, if it exists. Nothing is written."""
    old = read_ledger(validate_csv_path(file), date_order, encoding) if file else Ledger()
    previous_rows = match_rows(items, old.rows)
    rows = [
        dict.fromkeys(old.columns, "") | previous_rows.get(number, {}) | get_computed_fields(item)
        for number, item in enumerate(items)
    ]
    for row in rows:
        row["status"] = compute_status(row, today or date.today())
    # Answers about changed text are preserved, but not transferred to the new text.
    unmatched = get_unmatched_rows(old.rows, previous_rows)
    rows += [row | {"status": GONE} for row in unmatched if row["id"] and old.has_user_input(row)]
    rows += [row for row in unmatched if not row["id"]]  # user-added rows
    return Ledger(rows, old.columns, old.title)


def match_rows(items: list[Item], rows: list[Row]) -> dict[int, Row]:
    """Map each item's index to its previous row: by id, file and line, then by fewer keys."""
    matched: dict[int, Row] = {}
    keys = [(item.id, item.file, str(item.line)) for item in items]
    for depth in (3, 2, 1):  # the number of key fields that must be equal
        rows_by_key: dict[tuple[str, ...], deque[Row]] = defaultdict(deque)
        for row in get_unmatched_rows(rows, matched):
            rows_by_key[(row["id"].lower(), row["file"], row["line"])[:depth]].append(row)
        for number, key in enumerate(keys):
            if number not in matched and rows_by_key.get(key[:depth]):
                matched[number] = rows_by_key[key[:depth]].popleft()
    return matched


def get_unmatched_rows(rows: list[Row], matched: dict[int, Row]) -> list[Row]:
    matched_ids = {id(row) for row in matched.values()}  # by identity, since two rows may be equal
    return [row for row in rows if id(row) not in matched_ids]


def get_computed_fields(item: Item) -> Row:
    fields = {
        name: getattr(item, name) for name in ("kind", "file", "line", *COMPUTED_COLUMNS[:-1])
    }
    fields["usd_per_year"] = None if item.usd_per_year is None else f"{item.usd_per_year:.2f}"
    fields["tokens"] = item.tokens or None
    fields["text"] = truncate_text(item.text, MAX_TEXT_LENGTH)
    return {name: "" if x is None else str(x) for name, x in fields.items()} | {"format": FORMAT}


def validate_csv_path(file: str | Path) -> Path:
    if Path(file).suffix.lower() != ".csv":
        raise ValueError(
            _(t"A ledger is a CSV file. Save {Path(file).name} as CSV, ending in .csv.")
        )
    return Path(file)


def read_ledger(file: Path, order: DateOrder | None, encoding: str | None) -> Ledger:
    """Raise ValueError on any ambiguity, because the file is about to be overwritten."""
    if not file.exists() or not file.stat().st_size:
        return Ledger()
    if not file.is_file() or file.stat().st_size > MAX_BYTES:
        raise ValueError(_(t"{file.name} is not a file, or is over 50 MB. Name the ledger."))
    lines = parse_csv(file.read_bytes(), COLUMNS, encoding)
    table = [[unescape_formula(cell.strip()) for cell in line] for line in lines]
    header = list(find_header(table, COLUMNS))
    start = table.index(header) if table else 0
    title, body = table[:start], table[start + 1 :]
    names = resolve_column_names(header, body, file)
    rows = []
    for number, cells in enumerate(body, start + 2):
        if not any(cells) or cells == header:
            continue
        row = dict.fromkeys([*COLUMNS, *names], "") | dict(zip(names, cells, strict=False))
        try:
            rows.append(validate_row(row, order))
        except ValueError as error:
            raise ValueError(_(t"{file.name}, row {number}: {error}")) from None
    unused = [n for n in names if n.startswith("column ") and not any(row[n] for row in rows)]
    columns = [name for name in dict.fromkeys([*names, *COLUMNS]) if name not in unused]
    return Ledger(rows, columns, title)


def resolve_column_names(header: list[str], rows: list[list[str]], file: Path) -> list[str]:
    """Name columns that have no heading, so that their contents are preserved."""
    width = max(map(len, [header, *rows]))
    normalized = {normalize_casefold(cell).replace(" ", "_"): cell for cell in header}
    canonical_names = {cell: name for name, cell in normalized.items() if name in COLUMNS}
    cells = zip_longest(range(1, width + 1), header)
    names = [canonical_names.get(cell, cell) or f"column {number}" for number, cell in cells]
    if missing := [name for name in ["id", "format", *ANSWERS] if name not in names]:
        raise ValueError(
            _(
                t"{file.name} has no column named {', '.join(missing)}, so it was left as it is. "
                t"Restore the heading, or name a new file."
            )
        )
    if len(set(map(normalize_casefold, names))) < len(names):
        raise ValueError(_(t"Two columns of {file.name} have the same heading. Rename one."))
    return names


def validate_row(row: Row, order: DateOrder | None) -> Row:
    if row["id"] and row["format"].lower() != FORMAT:
        raise ValueError(
            _(
                t"its format is {row['format']!r}, not {FORMAT}. Either its cells have shifted, "
                t"or a newer harness-mini wrote it."
            )
        )
    return row | {"review_by": row["review_by"] and parse_date(row["review_by"], order).isoformat()}
