import pytest

from harness_mini.course.authoring.notebooks import find_notebooks, get_code_cells, read_notebook
from harness_mini.course.chapters.ch15.claims import EXPECTED
from harness_mini.course.chapters.ch15.lab import STARTER_USD, lab
from harness_mini.course.chapters.ch15.scripts import decide_claim
from harness_mini.models import connect, connection_of

ANSWERS = {1: "price", 2: "decide", 3: "run_all", 4: "pings", 5: "choose_limit"}


@pytest.mark.parametrize(
    ("number", "old", "new"),
    [
        (1, "info.cache_read_price", "info.input_price / 20"),
        (1, "(written - hour)", "written"),
        (1, 'get("cache_read_input_tokens") or 0', 'get("cache_read_input_tokens", 0)'),
        (1, "0.5 if", "1 if"),
        (2, '"1h"', '"5m"'),
        (2, "MANUAL +", "claim_id + MANUAL +"),
        (2, "MANUAL +", "MANUAL[:600] +"),
        (2, "Answer in one word.", "Answer."),
        (2, '("scans", "mailings")', '("scans", "mailings", "recalled")'),
        (2, "model=MODEL", "model='claude-haiku-5-5'"),
        (3, ' if reason == "expired"', ""),
        (3, "range(2)", "range(1)"),
        (3, "range(2)", "range(5)"),
        (3, "dict.fromkeys(requests)", "{}"),
        (4, "< 1.25 - 0.05", "< 99"),
        (4, "< 1.25 - 0.05", "< 0.6"),
        (4, "270", "300"),
        (4, "270", "60"),
        (5, ' if r["stop_reason"] != "max_tokens"', ""),
        (5, "(len(responses) - fit_count)", "(len(lengths) - fit_count)"),
        (5, "<= max_truncation_rate", "< max_truncation_rate"),
    ],
)
def test_a_plausible_mistake_fails(solution, number, old, new):
    assert lab.check_answer(number, solution("15", {old: new})[ANSWERS[number]]).status == "failed"


def test_looking_up_the_answers_fails():
    outcome = lab.check_answer(2, lambda client, id: EXPECTED[id])
    assert (outcome.status, outcome.details["What happened"]) == ("failed", "'it was not asked'")


def test_the_tenfold_cut_is_from_what_the_starter_really_costs():
    cells, names = get_code_cells(read_notebook(find_notebooks("15")[-1])), {}
    for cell in (cells[0], next(cell for cell in cells if "tickets =" in cell.source)):
        exec(cell.source, names)
    client = connect(script=decide_claim)
    assert {id: names["decide"](client, id) for id in EXPECTED} == EXPECTED
    assert connection_of(client).spent_usd == pytest.approx(STARTER_USD, rel=0.01)
