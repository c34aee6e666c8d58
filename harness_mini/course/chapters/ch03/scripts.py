"""Scripts for chapter 3. Each knows one prompt, and takes all else from the tool results."""

import re

from harness_mini.course.scripts.bug_fix import require_prompt
from harness_mini.models.script import Answer, Request, use

PRICE_QUESTION = "What do three notebooks cost?"
SHIPPING_QUESTION = "What does shipping cost?"
FIND_THE_FAILURE = "Which test failed last night?"
FIX_AND_REVIEW = "Fix the shipping comparison, and look over the other files."
FIND_THE_FUNCTION = "On which line is shipping_fee defined?"
RESERVE_PENS = "Reserve five fountain pens, or as many as we have."


@require_prompt(PRICE_QUESTION)
def ask_for_price(request: Request) -> Answer:
    """Send the quantity as a string, and repeat the start of the result."""
    if not request.results:
        return use("get_price", product="Notebook", quantity="3")
    result = request.results[-1]
    return f"That failed: {result.text}" if result.is_error else f"{result.text[:40]} cents."


@require_prompt(SHIPPING_QUESTION)
def guess_the_path(request: Request) -> Answer:
    """Read a path that does not exist, and search only if the error suggests Glob."""
    if not request.results:
        return use("Read", file_path="shipping.py")
    last = request.results[-1]
    if last.is_error and "Glob" in last.text and "Glob" in request.tools:
        return use("Glob", pattern="**/shipping.py")
    if last.name == "Glob" and last.text.endswith(".py"):
        return use("Read", file_path=last.text.splitlines()[0])
    if fee := re.search(r"FEE = (\d+)", last.text):
        return f"Shipping costs {fee[1]} cents."
    return "I could not read the shipping code, so I don't know."


@require_prompt(FIND_THE_FAILURE)
def find_failure(request: Request) -> Answer:
    """Look for a FAIL line in the log, then in any saved file that the result names."""
    if not request.results:
        return use("get_test_log")
    last = request.results[-1]
    if failure := re.search(r"FAIL (\w+)", last.text):
        return f"{failure[1]} failed."
    if last.is_error:
        return f"I can't go on, because {last.name} answered: {last.text}"
    if last.name != "Grep" and (path := re.search(r"\.harness-mini/\w+\.txt", last.text)):
        return use("Grep", pattern="^FAIL", path=path[0], output_mode="content")
    return "I see no failing test in the log."


@require_prompt(FIX_AND_REVIEW)
def make_seven_calls(request: Request) -> Answer:
    """In one response: three reads, an edit, a read of the edited file, and two more reads."""
    if request.results:
        return "The edit is there." if ">= FREE" in request.results[4].text else "The edit is gone."
    names = ["cart", "catalog", "stock", "shipping", "missing"]
    reads = [use("Read", file_path=f"shop/{name}.py") for name in names]
    edit = use("Edit", file_path="shop/shipping.py", old_string="> FREE", new_string=">= FREE")
    return [*reads[:3], edit, *reads[3:], use("Read", file_path="README.md")]


@require_prompt(FIND_THE_FUNCTION)
def find_function(request: Request) -> Answer:
    """Outline a path that does not exist, and try again only if the error names the real one."""
    if "get_outline" not in request.tools:
        return "I have no tool named get_outline."
    if not request.results:
        return use("get_outline", file_path="shipping.py")
    last = request.results[-1]
    if len(request.results) == 1 and (
        path := re.search(r"\w+[/\\]shipping\.py", last.text, re.ASCII)
    ):
        return use("get_outline", file_path=path[0])
    if line := re.search(r"(\d+).*shipping_fee", last.text):
        return f"shipping_fee is on line {line[1]} of {last.input['file_path']}."
    return "That failed, and I can't tell what to change."


@require_prompt(RESERVE_PENS)
def order_pens(request: Request) -> Answer:
    """Order too many pens, under a name that is nearly right."""
    if not request.results:
        return use("reserve", product="fountain pens", quantity=5)
    last = request.results[-1]
    product, quantity = last.input["product"], last.input["quantity"]
    if not last.is_error:
        return f"I reserved {quantity} of {product}."
    if product != "Fountain pen" and "Fountain pen" in last.text:
        return use("reserve", product="Fountain pen", quantity=quantity)
    if fewer := [n for n in map(int, re.findall(r"\d+", last.text)) if 0 < n < quantity]:
        return use("reserve", product=product, quantity=max(fewer))
    return "That failed, and I can't tell what to change."
