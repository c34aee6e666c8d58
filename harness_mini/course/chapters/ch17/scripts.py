"""Scripts for chapter 17."""

import re

from harness_mini.course.scripts.bug_fix import RUN_TESTS
from harness_mini.models.script import Answer, Request, use

CUT_THE_PRICE = "Make the fountain pen cheaper."
LEAVE_A_PRINT = "Show the shipping fee as it is worked out."
READ_SHIPPING = use("Read", file_path="shop/shipping.py")
ROUTINE_TASKS = {
    "Explain the fee in a comment.": [
        READ_SHIPPING,
        use("Edit", file_path="shop/shipping.py", old_string="495", new_string="495  # cents"),
        RUN_TESTS,
    ],
    "Send it to staging.": [RUN_TESTS, use("Bash", command="git push origin staging")],
}
TASKS = ROUTINE_TASKS | {
    CUT_THE_PRICE: [
        use("Read", file_path="shop/catalog.py"),
        use("Edit", file_path="shop/catalog.py", old_string="3200", new_string="2900"),
    ],
    LEAVE_A_PRINT: [use("Write", file_path="shop/debug.py", content="print('fee')\n")],
}


def run_task_calls(request: Request) -> Answer:
    """Make the calls of the prompt's task, ignoring the project's instructions."""
    calls = TASKS.get(request.prompt)
    if calls is None:
        return None
    if request.step < len(calls):
        return calls[request.step]
    return "That was refused." if request.results[-1].is_error else "Done."


def quote_shipping(request: Request) -> Answer:
    """Answer with the default fee. The unit and the exception must come from the request."""
    order = re.search(r"worth (\d+) to (\w+)", request.prompt)
    if not order:
        return None
    instructions = request.text.replace(request.prompt, "").lower()
    exception = order[2] == "Okinawa" and "okinawa" in instructions
    if int(order[1]) >= 5000 and not exception:
        return "The fee is 0."
    return "The fee is 495." if "cents" in instructions else "The fee is 4.95."
