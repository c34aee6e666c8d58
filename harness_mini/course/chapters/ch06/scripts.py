"""Scripts for chapter 6. They know only what is in the request, so what is removed is forgotten."""

import re

from harness_mini.i18n import N_
from harness_mini.models.script import Answer, Request, use

DAY_COUNT, ORDERS_PER_DAY = 30, 60
COUNT_PROMPT = f"Count the refunds in the logs of the first {DAY_COUNT} days."
SHIPPING_PROMPT = N_("Does an $80 order to Skerry Island ship free?")  # also a table's title
UNKNOWN_PROMPT = "This script does not know that prompt, so it does nothing."
COUNT_PATTERN = re.compile(r"Count the refunds in (?:the logs of )?the first (\d+) days")
PROGRESS_PATTERN = re.compile(r"Up to day (\d+): (\d+) refunds\.")


def create_log(day: int) -> str:
    states = [
        "refunded" if day * n % 23 == 1 else "paid and shipped" for n in range(ORDERS_PER_DAY)
    ]
    return "".join(f"order {day * 100 + n}, 2 pens, {state}\n" for n, state in enumerate(states))


LOGS = {f"logs/day{day}.txt": create_log(day) for day in range(1, DAY_COUNT + 1)}
REFUND_COUNT = sum(log.count("refunded") for log in LOGS.values())


def is_summary_request(request: Request) -> bool:
    """Recognize the request by its shape, because a learner may reword the prompt."""
    return not request.tools and bool(re.search(r"^\[user\] ", request.task, re.MULTILINE))


def add_up_refunds(request: Request) -> Answer:
    """Read one log in each turn and state the running total. A summary keeps only that total."""
    progress = [(int(day), int(total)) for day, total in PROGRESS_PATTERN.findall(request.text)]
    day, total = max(progress, default=(0, 0))
    if is_summary_request(request):
        return f"Up to day {day}: {total} refunds."
    if not (match := COUNT_PATTERN.search(request.task)) or int(match[1]) > DAY_COUNT:
        return UNKNOWN_PROMPT
    for result in request.last_results:
        if result.input["file_path"] == f"logs/day{day + 1}.txt":
            day, total = day + 1, total + result.text.count("refunded")
    if day >= int(match[1]):
        return f"There were {total} refunds."
    return [f"Up to day {day}: {total} refunds.", use("Read", file_path=f"logs/day{day + 1}.txt")]


def answer_from_policy(request: Request) -> Answer:
    """Answer from the rules in the request. A summary keeps the rule, but not its exception."""
    if is_summary_request(request):
        return "We are changing courier. Orders of $50 or more ship free."
    if not (match := re.search(r"\$80 order to (.+) ship free\?", request.text)):
        return UNKNOWN_PROMPT
    if f"Orders to {match[1]} always pay" in request.text:
        return f"No. Orders to {match[1]} always pay."
    if "$50 or more ship free" in request.text:
        return "Yes. Orders of $50 or more ship free."
    return "I do not know the shipping policy."


def count_then_answer(request: Request) -> Answer:
    """Read the policy once, count the refunds, and only then answer a question on shipping."""
    if not (is_summary_request(request) or COUNT_PATTERN.search(request.task)):
        return UNKNOWN_PROMPT
    if not (is_summary_request(request) or request.turn or PROGRESS_PATTERN.search(request.text)):
        return use("Read", file_path="policy.md")
    answer = add_up_refunds(request)
    return f"{answer} {answer_from_policy(request)}" if isinstance(answer, str) else answer
