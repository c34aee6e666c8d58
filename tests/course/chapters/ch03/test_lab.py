import pytest

from harness_mini import Agent, connect
from harness_mini.course.chapters.ch03.lab import lab
from harness_mini.course.chapters.ch03.scripts import RESERVE_PENS, order_pens

ANSWERS = {1: "shipping_quote", 2: "get_outline", 3: "run_together", 4: "make_reserve"}


@pytest.mark.parametrize(
    ("number", "old", "new", "expected"),
    [
        (1, "ge=0", "gt=0", "495"),
        (1, "ge=0, ", "", "an error result"),
        (1, "Annotated[int, Field(ge=0", "Annotated[float, Field(ge=0", "an error result"),
        (1, 'Literal["standard", "express"]', "str", "enum"),
        (1, "@tool(read_only=True)", "@tool", "True"),
        (1, "@tool(read_only=True)", "", "@tool"),
        (4, 'raise ToolError(f"Only', 'raise ValueError(f"Only', "not a crash"),
        (4, 'raise ToolError(f"Only', 'return (f"Only', "an error result"),
        (4, "Only {stock[product]} left", "Too many", "7 are left"),
        (4, "get_close_matches(product, stock)", "stock", "300 characters"),
        (4, "Field(ge=1)", "Field()", "an error result"),
        (4, "quantity > stock", "quantity >= stock", "0 are left"),
        (2, "ast.walk(tree)", "tree.body", "5 add_item"),
        (2, " | ast.AsyncFunctionDef", "", "9 fetch_price"),
        (2, "(workspace / file_path).resolve()", "workspace / file_path", "an error result"),
        (2, " or not context.may_read(path)", "", "an error result"),
        (2, "not path.is_file()", "not path.exists()", "an error result"),
        (2, "except SyntaxError", "except KeyError", "not a crash"),
        (2, "Did you mean {matches[0]}?", "Try again.", "shop/cart.py"),
        (3, "pool.map(run, calls)", "map(run, calls)", "overlap"),
    ],
)
def test_a_plausible_mistake_fails_and_is_explained(solution, number, old, new, expected):
    outcome = lab.check_answer(number, solution("03", {old: new})[ANSWERS[number]])
    assert outcome.status != "passed" and expected in outcome.details["Expected"]


@pytest.mark.parametrize(("edits", "left"), [({}, 0), ({"Did you mean: {similar}?": "No."}, 3)])
def test_the_script_recovers_only_from_a_useful_error(solution, edits, left):
    stock = {"Fountain pen": 3}
    reserve = solution("03", edits)["make_reserve"](stock)
    Agent(connect(script=order_pens), tools=[reserve], permissions=None).run(RESERVE_PENS)
    assert stock["Fountain pen"] == left
