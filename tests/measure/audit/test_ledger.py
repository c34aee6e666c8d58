import csv
import io
from datetime import date

import pytest

from harness_mini.measure.audit import Assumptions, audit, ledger_for
from harness_mini.measure.audit.dates import parse_date
from harness_mini.measure.audit.items import compute_yearly_cost
from harness_mini.measure.audit.ledger import GONE
from harness_mini.models.catalog import model_info

ANSWERS = {"weakness": "=1+1", "without_it": '- 変わらない, "0"\nof 40', "if_wrong": "'tis seen"}


@pytest.fixture
def update_ledger(project, tmp_path):
    """Write these files, update the ledger, and give its rows."""

    def update(files=(), **options):
        ledger = ledger_for(audit(project(dict(files))).items, update.file, **options)
        ledger.save(update.file)
        return ledger.rows

    update.file = tmp_path / "ledger.csv"
    return update


def fill_cells(file, row, encoding="utf-8-sig", delimiter=",", above="", **cells):
    """As a spreadsheet would."""
    rows = list(csv.DictReader(io.StringIO(file.read_bytes().decode("utf-8-sig"))))
    rows[row] |= cells
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[row]), delimiter=delimiter)
    writer.writeheader()
    writer.writerows(rows)
    file.write_bytes((above + text.getvalue()).encode(encoding))


def get_answers(row):
    return {name: row[name] for name in ANSWERS}


def test_yearly_cost():
    info, assumptions = model_info("opus"), Assumptions("opus", 1000, 100, cache_hit_rate=0.8)
    per_million = 0.8 * info.cache_read_price + 0.2 * 1.25 * info.input_price
    assert compute_yearly_cost(10, assumptions) == pytest.approx(
        per_million
    )  # 10 tokens, 100,000 times


@pytest.mark.parametrize(
    "invalid", [{"model": "gpt"}, {"cache_hit_rate": 90}, {"requests_per_day": -1}]
)
def test_invalid_assumptions_are_rejected(invalid):
    with pytest.raises(ValueError):
        Assumptions(**invalid)


def test_answers_follow_a_moved_line_and_are_retained_for_a_changed_one(update_ledger):
    first = update_ledger({"CLAUDE.md": "- Use tabs in code.\n- Be kind."})
    assert not any(value for row in first for value in get_answers(row).values())
    fill_cells(update_ledger.file, 0, **ANSWERS, review_by="2099-01-31", owner="Aiko")

    moved = update_ledger(
        {"CLAUDE.md": "- Be kind.", ".claude/rules/a.md": "# A\n* Use tabs\n  in code."}
    )
    assert (moved[1]["file"], moved[1]["line"]) == (".claude/rules/a.md", "2")
    assert (get_answers(moved[1]), moved[1]["status"]) == (ANSWERS, "answered")

    update_ledger({"CLAUDE.md": "", ".claude/rules/a.md": "Never use tabs in code."})
    new, removed = update_ledger()
    assert (new["weakness"], new["status"]) == ("", "unanswered")
    assert (get_answers(removed), removed["owner"], removed["status"]) == (ANSWERS, "Aiko", GONE)

    [restored] = update_ledger({".claude/rules/a.md": "Use tabs in code."})
    assert (get_answers(restored), restored["owner"]) == (ANSWERS, "Aiko")


def test_duplicate_lines_keep_separate_answers(update_ledger):
    update_ledger({"CLAUDE.md": "Same.", ".claude/rules/a.md": "Same."})
    fill_cells(update_ledger.file, 1, weakness="second")
    assert [row["weakness"] for row in update_ledger({"CLAUDE.md": "\n\nSame."})] == ["", "second"]
    assert [row["weakness"] for row in update_ledger({"CLAUDE.md": ""})] == ["second"]


def test_cp1252_apostrophe_is_not_decoded_as_cp932(update_ledger):
    update_ledger({"CLAUDE.md": "Run the tests."})
    fill_cells(update_ledger.file, 0, encoding="cp1252", weakness="It didn’t check—ever")
    assert update_ledger()[0]["weakness"] == "It didn’t check—ever"


@pytest.mark.parametrize(
    "saved", [{"encoding": "cp932"}, {"encoding": "utf-16", "delimiter": "\t"}, {"delimiter": ";"}]
)
def test_ledger_round_trips_through_a_spreadsheet(update_ledger, saved):
    update_ledger({"CLAUDE.md": "=cmd()\n\n@SUM(1)"})
    fill_cells(
        update_ledger.file,
        0,
        above="Spring review\r\n\r\n",
        **saved,
        **ANSWERS,
        review_by="2027/3/4",
    )
    update_ledger()
    once = update_ledger.file.read_bytes()
    row = update_ledger()[0]
    assert (get_answers(row), row["review_by"], row["text"]) == (ANSWERS, "2027-03-04", "=cmd()")
    assert update_ledger.file.read_bytes() == once
    cells = [cell for row in csv.reader(io.StringIO(once.decode("utf-8-sig"))) for cell in row]
    assert cells[0] == "Spring review" and not any(cell.startswith(tuple("=+-@")) for cell in cells)


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"review_by": "3/4/2027"}, "row 2.*--date-order"),
        ({"review_by": "spring"}, "row 2.*2027-06-30"),
        ({"format": "v2"}, "newer"),
        ({"Weakness": "again"}, "same heading"),
    ],
)
def test_ambiguous_ledger_is_rejected_unmodified(update_ledger, cells, message):
    update_ledger({"CLAUDE.md": "Hello."})
    fill_cells(update_ledger.file, 0, **cells)
    before = update_ledger.file.read_bytes()
    with pytest.raises(ValueError, match=message):
        update_ledger()
    assert update_ledger.file.read_bytes() == before


def test_user_added_row_is_preserved(update_ledger):
    update_ledger({"CLAUDE.md": "Hello."})
    update_ledger.file.write_bytes(update_ledger.file.read_bytes() + b"Ask Ren about the rest\r\n")
    assert [row["status"] for row in update_ledger()] == ["unanswered", "Ask Ren about the rest"]


def test_unrelated_file_is_not_overwritten(update_ledger):
    update_ledger.file.write_text("id,price\n1,2\n")
    with pytest.raises(ValueError, match="no column"):
        update_ledger()
    with pytest.raises(ValueError, match="CSV"):
        ledger_for([], "CLAUDE.md")


@pytest.mark.parametrize(
    "text", ["2027-03-14 00:00:00", "２０２７年3月14日", "14.03.2027", "3/14/2027", "14-Mar-27"]
)
def test_spreadsheet_date_formats(text):
    assert parse_date(text) == date(2027, 3, 14)


def test_review_is_overdue_from_the_day_after(update_ledger):
    update_ledger({"CLAUDE.md": "Hello."})
    fill_cells(update_ledger.file, 0, review_by="3/4/2027")
    assert update_ledger(today=date(2027, 4, 3), date_order="dmy")[0]["status"] == "unanswered"
    assert update_ledger(today=date(2027, 4, 4))[0]["status"] == "overdue"
