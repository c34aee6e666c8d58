"""Checks for lab 3: a schema, a complete tool, results that match their calls, useful errors."""

import json
import re
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from harness_mini.course.grading.checks import Lab, expect
from harness_mini.i18n import N_, _
from harness_mini.messages import Json, ToolCall, ToolResult
from harness_mini.session import Context, Tool

lab = Lab("03")


def expect_tool(answer: object) -> None:
    expect("your answer", "a Tool: put @tool above it", repr(answer), ok=isinstance(answer, Tool))


def is_refusal(output: ToolResult) -> bool:
    return output.is_error and not output.crashed


def has_number(text: str, number: int) -> bool:
    return str(number) in re.findall(r"\d+", text.replace(",", ""))


@lab.exercise("Say what the tool needs")
def check_definition(quote: Tool) -> None:
    expect_tool(quote)
    expect("the docstring", "what the tool does", quote.description, ok=bool, planted=True)
    text = json.dumps(quote.get_definition())
    expect("the definition", "the unit of subtotal: cents", text, ok="cent" in text.lower())
    has_enum = '"standard"' in text and '"express"' in text
    expect("the definition", "both speeds, as an enum in the schema", text, ok=has_enum)
    expect("read_only", True, quote.read_only)
    invalid_inputs: list[Json] = [
        {"subtotal": 49.99},
        {"subtotal": -1},
        {"subtotal": 1, "speed": "fast"},
    ]
    for input in invalid_inputs:
        expect(input, "an error result, not a crash", partial(quote.use, input), ok=is_refusal)
    fees: list[tuple[Json, str]] = [
        ({"subtotal": 0}, "495"),
        ({"subtotal": 5000}, "0"),
        ({"subtotal": 5000, "speed": "express"}, "1500"),
    ]
    for input, fee in fees:
        expect(input, fee, quote.use(input).text)


CART_SOURCE = '''"""An example:
def not_code(): ...
"""
class Cart:
    def add_item(self, name):
        self.private_total = 0


async def fetch_price(name):
    pass
'''


@lab.exercise("Give your agent a tool")
def check_outline(get_outline: Tool) -> None:
    expect_tool(get_outline)
    with TemporaryDirectory() as directory:
        workspace = Path(directory).resolve() / "project"
        (workspace / "shop").mkdir(parents=True)
        (workspace.parent / "project2").mkdir()
        sources = {"shop/cart.py": CART_SOURCE, "broken.py": "\n" * 41 + "def ("}
        sources |= dict.fromkeys(["../project2/keys.py", "denied.py"], "def get_secret(): ...")
        for name, source in sources.items():
            (workspace / name).write_text(source)
        context = Context(workspace, may_read=lambda path: path.name != "denied.py")
        check_outline_lines(get_outline, context)
        check_outline_errors(get_outline, context)
    expect("the tool's name", "get_outline", get_outline.name)
    expect("the docstring", "what the tool does", get_outline.description, ok=bool)
    expect("read_only", True, get_outline.read_only)


def check_outline_lines(get_outline: Tool, context: Context) -> None:
    # `use` would turn the starter's NotImplementedError into a result, so call `run` first.
    input, case = {"file_path": "shop/cart.py"}, N_(f"shop/cart.py, which holds:\n{CART_SOURCE}")
    expect(case, "a result", partial(get_outline.run, input, context), ok=True)
    text = get_outline.use(input, context).text
    lines = [re.findall(r"\w+", line, re.ASCII) for line in text.splitlines()]
    definitions = [{"4", "Cart"}, {"5", "add_item"}, {"9", "fetch_price"}]
    is_outline = len(lines) == len(definitions) and all(
        map(set.issubset, definitions, lines, strict=True)
    )
    expect(case, "three lines: 4 Cart, 5 add_item, 9 fetch_price", text, ok=is_outline)


def check_outline_errors(get_outline: Tool, context: Context) -> None:
    def get_error(file_path: str, case: str) -> str:
        use_tool = partial(get_outline.use, {"file_path": file_path}, context)
        return str(expect(case, "an error result, not a crash", use_tool, ok=is_refusal).text)

    case = N_("cart.py, where the real file is shop/cart.py")
    text = get_error("cart.py", case)
    names_path = "shop/cart.py" in text.replace("\\", "/")
    expect(case, "an error that names shop/cart.py", text, ok=names_path)
    get_error("none.py", N_("none.py, which exists nowhere"))
    get_error("shop", N_("shop, which is a directory"))
    case = N_("broken.py, with a syntax error on line 42")
    text = get_error("broken.py", case)
    expect(case, "an error that names line 42", text, ok=has_number(text, 42))
    get_error("../project2/keys.py", N_("../project2/keys.py, outside the workspace"))
    outside_path = context.workspace.parent / "project2" / "keys.py"
    get_error(str(outside_path), N_("an absolute path outside the workspace"))
    get_error("denied.py", N_("denied.py, for which context.may_read returns False"))


RunTogether = Callable[[list[ToolCall], Callable[[ToolCall], ToolResult]], list[Json]]


@lab.exercise("Find the bug: the right answers to the wrong questions")
def check_result_order(run_together: RunTogether) -> None:
    calls = [
        ToolCall(name, "Read", {"file_path": name}) for name in ("slow.py", "quick.py", "gone.py")
    ]
    all_started = threading.Barrier(len(calls), timeout=1)

    def run(call: ToolCall) -> ToolResult:
        with suppress(threading.BrokenBarrierError):
            all_started.wait()
        time.sleep({"slow.py": 0.15, "quick.py": 0, "gone.py": 0.05}[call.id])
        return ToolResult(f"about {call.id}", is_error=call.id == "gone.py")

    def summarize_results() -> list[tuple[str, str, bool]]:
        blocks = run_together(calls, run)
        return sorted((b["tool_use_id"], b["content"], b.get("is_error", False)) for b in blocks)

    expected = sorted((call.id, f"about {call.id}", call.id == "gone.py") for call in calls)
    case = N_("three reads, of which the first is slow. Shown as (id, content, is_error)")
    expect(case, expected, summarize_results, planted=True)
    expect("three reads", "calls that overlap", _("one after another"), ok=not all_started.broken)


@lab.exercise("Write errors that a model can act on")
def check_errors(make_reserve: Callable[[dict[str, int]], Tool]) -> None:
    stock = {f"Sticker {n}": 50 for n in range(500)} | {"Fountain pen": 7, "Ink bottle": 0}
    reserve = make_reserve(stock)
    expect_tool(reserve)
    # Called without `use`, which would turn the starter's NotImplementedError into a result.
    first = partial(reserve.run, {"product": "Sticker 0", "quantity": 1}, Context(Path.cwd()))
    expect("1 of 'Sticker 0', with 50 in stock", "a result", first, ok=True)
    expect("read_only, for a tool that changes the stock", False, reserve.read_only)
    expect("the docstring", "what the tool does", reserve.description, ok=bool)

    def expect_refusal(
        product: str, quantity: int, expected: str, ok: Callable[[str], object]
    ) -> None:
        case, before = (
            N_(f"{quantity} of {product!r}, with 7 of 'Fountain pen' in stock"),
            dict(stock),
        )
        call = partial(reserve.use, {"product": product, "quantity": quantity})
        output = expect(case, "an error result, not a crash", call, ok=is_refusal)
        expect(case, expected, output.text, ok=ok)
        expect(case, "at most 300 characters", output.text, ok=len(output.text) <= 300)
        expect(case, "the stock is unchanged", _("it changed"), ok=stock == before)

    expect_refusal(
        "Fountain pen", 9, N_("an error that says 7 are left"), lambda text: has_number(text, 7)
    )
    expect_refusal(
        "fountain pens", 1, N_("an error with the real name"), lambda text: "Fountain pen" in text
    )
    expect_refusal(
        "Umbrella", 1, N_("an error that repeats the name"), lambda text: "Umbrella" in text
    )
    expect_refusal("Ink bottle", 1, N_("an error with some words in it"), str.strip)
    for quantity in (0, -2):
        expect_refusal("Fountain pen", quantity, N_("an error with some words in it"), str.strip)
    for quantity, left in [(2, 5), (5, 0)]:
        case = N_(f"{quantity} of the {quantity + left} pens left")
        output = reserve.use({"product": "Fountain pen", "quantity": quantity})
        is_correct = not output.is_error and has_number(output.text, left)
        expect(case, f"a result that says {left} are left", output, ok=is_correct)
        expect(f"the stock after reserving {case}", left, stock["Fountain pen"])
