import pytest

from harness_mini.course.authoring.notebooks import find_notebooks, get_code_cells, read_notebook
from harness_mini.course.chapters.ch14 import race
from harness_mini.course.chapters.ch14.lab import NOTES, STARTER_SECONDS, lab
from harness_mini.course.chapters.ch14.report_skill import run_skill

ANSWERS = {
    1: ["calls_per_message"],
    2: ["skill", "tools"],
    3: ["total"],
    4: ["turns"],
    5: ["parse_minutes"],
}


@pytest.mark.parametrize(
    ("number", "old", "new"),
    [
        (1, "calls.total() / len(calls)", "calls.total() / len(responses)"),
        (1, " if calls else 0", ""),
        (1, 'line["type"] == "assistant"', 'line["type"] != "user"'),
        (2, r"([\d,]+)\n\n", r"([\d,]+)\n"),
        (2, 'totals["unparsed"].append(text)', "pass"),
        (2, "    return totals", f"    return dict(orders={NOTES.orders}, sales={NOTES.sales})"),
        (2, "1. In one message:", "1. In parallel:"),
        (2, "2. In one message:", "   And also:"),
        (2, "`add_up()` `supplier(kettles)`", "`add_up()`"),
        (2, "@tool(read_only=True)", "@tool"),
        (3, "cache.get(key) is None", "key not in cache"),
        (3, "cache.get(key) is None", "True"),
        (3, "if cache[key] is None:", "if not cache[key]:"),
        (3, "key = text = ", "key, text = (path, path.stat().st_mtime), "),
        (3, "        sales += cache[key]\n", "        sales = sum(filter(None, cache.values()))\n"),
        (4, "plan.append(ready)", "plan += [[call] for call in ready]"),
        (4, "done.issuperset(needs[call])", "done.issuperset(needs[call][:1])"),
        (4, 'raise ValueError(f"These calls can never start: {waiting}")', "break"),
        (5, 'unicodedata.normalize("NFKC", text)', "text"),
        (5, "[-~〜]", "[-~]"),
        (5, " % (24 * 60)", ""),
        (5, "TIME_RANGE.fullmatch", "TIME_RANGE.match"),
        (5, "if text and ", "if "),
    ],
)
def test_a_plausible_mistake_does_not_pass(solution, number, old, new):
    names = solution("14", {old: new})
    assert lab.check_answer(number, *(names[name] for name in ANSWERS[number])).status != "passed"


def test_the_fivefold_gain_is_over_what_the_starter_really_takes():
    cells, names = get_code_cells(read_notebook(find_notebooks("14")[-1])), {}
    exec(next(cell for cell in cells if "tools = []" in cell.source).source, names)
    assert run_skill(names["skill"], NOTES).seconds == pytest.approx(STARTER_SECONDS, rel=0.01)


def test_the_race_is_lost_only_with_the_read_only_mark(monkeypatch):
    assert "reported 99 mugs" in race.run_race(read_only=True).text
    monkeypatch.setattr(race, "RECOUNT_SECONDS", 0)
    assert "reported 12 mugs" in race.run_race(read_only=False).text
