"""The model of chapter 2. It knows a few prompts and two tools, `read_file` and `write_file`."""

import re

from harness_mini.models.script import Answer, Request, use

CODE, README = "shop/shipping.py", "README.md"
RAISE_FEE = "Raise the shipping fee to $5.95, in shop/shipping.py and in README.md."


def answer_request(request: Request) -> Answer:
    """Dispatch on the prompt. For an unknown one, None makes the offline API say so."""
    prompt = request.task if request.prompt == "Go on." else request.prompt
    results = request.all_results if request.prompt == "Go on." else request.results
    if prompt == "Thanks.":
        return "You're welcome."
    if not {"read_file", "write_file"} <= set(request.tools):
        return "I need the tools read_file and write_file."
    if results and results[-1].is_error:
        return f"I had to stop: {results[-1].name} failed on {results[-1].input.get('path')}."
    if match := re.fullmatch(r"Save '(.+)' in (\S+\w)\.?", prompt):
        call = use("write_file", path=match[2], text=match[1])
        return f"Saved in {match[2]}." if results else ["I'll save that.", call]
    if match := re.fullmatch(r"What does (\S+) say\?", prompt):
        return f"It says: {results[-1].text}" if results else use("read_file", path=match[1])
    if prompt == "Do the code and the README agree on the fee?":
        return compare_fees([result.text for result in results])
    if prompt == "Make sure the README is right.":
        return ["Let me check that once more.", use("read_file", path=README)]
    return raise_fee(request) if prompt == RAISE_FEE else None


def raise_fee(request: Request) -> Answer:
    """Read the code and write it back with the new fee, then do the same for the README."""
    if not request.last_results:
        return use("read_file", path=CODE)
    last = request.last_results[-1]
    if last.name == "read_file":
        text = last.text.replace("495", "595").replace("4.95", "5.95")
        return use("write_file", path=last.input["path"], text=text)
    if last.input["path"] == CODE:
        return use("read_file", path=README)
    return "The fee is now $5.95 in the code and in the README."


def compare_fees(texts: list[str]) -> Answer:
    """Ask for two files in one response, then compare the fees in their `texts`."""
    if len(texts) < 2:
        return [use("read_file", path=CODE), use("read_file", path=README)]
    fee = re.search(r"FEE = (\d+)", texts[0])
    is_equal = fee and f"${int(fee[1]) / 100:.2f}" in texts[1]
    return "They agree." if is_equal else "They do not agree."


def review_files(request: Request) -> Answer:
    """Lab 2: read one file in each turn, until a reminder says that this turn is the last."""
    if request.prompt != "Review every file.":
        return None
    if "last turn" in request.last_text.lower():
        return f"I reviewed {len(request.results)} files and found no fault. The rest are unread."
    return use("read_file", path=f"module_{len(request.results) + 1}.py")
