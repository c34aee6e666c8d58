"""Chapter 7's scripts, and the twelve days of invented logs that they search."""

import random
import re
import time
from collections.abc import Sequence

from harness_mini.models.script import Answer, Request, Script, use

UNKNOWN_PROMPT = "This script does not know that prompt, so I changed nothing. It knows: {}"

QUESTION = "Which orders had a failed refund? The logs are in logs/."
SEARCH_BRIEF = "List the orders with a failed refund in"
PLAN_NOTICE, WRITE_BRIEF = "Plan the closing notice.", "Create NOTICE.md."
SPLIT_TASK = "Split this task."
COPY_PROMPT, COPY_BRIEF = "Have it copied. PROMPT-MARK", "Copy it. BRIEF-MARK"
FAILED_ORDER_BY_DAY = {3: 3017, 8: 8042, 11: 11005}


def create_log(day: int) -> str:
    generator = random.Random(day)
    events = ["paid", "packed", "shipped", "delivered", "refund sent"]
    lines = [f"order {day * 1000 + n} {generator.choice(events)}" for n in range(100, 300)]
    if day in FAILED_ORDER_BY_DAY:
        lines.insert(generator.randrange(200), f"order {FAILED_ORDER_BY_DAY[day]} refund FAILED")
    return "\n".join(lines) + "\n"


LOGS = {f"logs/day{day:02}.log": create_log(day) for day in range(1, 13)}


def format_orders(orders: Sequence[str]) -> str:
    return f"Failed refunds: {', '.join(orders) or 'none'}."


def search_files(request: Request, files: Sequence[str]) -> Answer:
    """Read `files` one at a time, then name the orders with a failed refund."""
    if len(request.results) < len(files):
        return use("Read", file_path=files[len(request.results)])
    if errors := [result.text for result in request.results if result.is_error]:
        return f"I could not read everything: {errors[0]}"
    return format_orders(re.findall(r"order (\d+) refund FAILED", request.text))


def merge_reports(request: Request) -> str:
    if errors := [result.text for result in request.results if result.is_error]:
        return f"The search is incomplete: {errors[0]}"
    reports = " ".join(result.text for result in request.results)
    return format_orders(sorted(re.findall(r"\b\d{4,}\b", reports), key=int))


def create_search_script(
    subagent_count: int = 0,
    tool_name: str = "Agent",
    latency_seconds: float = 0,
    files: Sequence[str] = tuple(LOGS),
) -> Script:
    """Search `files` alone, or divide them. Each subagent response takes `latency_seconds`."""

    def script(request: Request) -> Answer:
        if request.prompt.startswith(SEARCH_BRIEF):
            time.sleep(latency_seconds)
            return search_files(request, re.findall(r"\S+\.(?:log|md)", request.prompt))
        if request.prompt != QUESTION:
            return "Noted." if request.prompt == "Thanks." else UNKNOWN_PROMPT.format(QUESTION)
        if not subagent_count:
            return search_files(request, files)
        if request.results:
            return merge_reports(request)
        batches = [files[i::subagent_count] for i in range(min(subagent_count, len(files)))]
        is_agent = tool_name == "Agent"
        fields = {"description": "Search logs", "subagent_type": "scout"} if is_agent else {}
        return [use(tool_name, prompt=" ".join([SEARCH_BRIEF, *b]), **fields) for b in batches]

    return script


def call_search_logs(request: Request) -> Answer:
    """The parent calls lab 7's tool. A subagent searches the logs that its brief names."""
    if request.prompt != QUESTION:
        files = re.findall(r"logs/\w+\.log", request.prompt)
        return search_files(request, files) if files else UNKNOWN_PROMPT.format(QUESTION)
    if "search_logs" not in request.tools:
        return "I have no tool named search_logs yet."
    return merge_reports(request) if request.results else use("search_logs", files=list(LOGS))


def delegate_denied_write(request: Request) -> Answer:
    """Try to create NOTICE.md. If that is denied, the parent asks a subagent to do it."""
    if request.prompt not in (PLAN_NOTICE, WRITE_BRIEF):
        return UNKNOWN_PROMPT.format(PLAN_NOTICE)
    if not request.results:
        return use("Write", file_path="NOTICE.md", content="Closed.\n")
    if request.prompt == PLAN_NOTICE and len(request.results) == 1 and request.results[0].is_error:
        if "Agent" in request.tools:
            return use("Agent", description="Write the notice", prompt=WRITE_BRIEF)
        return use("run_task", prompt=WRITE_BRIEF)
    return request.results[-1].text


def split_task(request: Request) -> Answer:
    """Every session splits its task in two, and delegates both halves."""
    if not request.prompt.startswith(SPLIT_TASK):
        return UNKNOWN_PROMPT.format(SPLIT_TASK)
    if request.results:
        return "Finished."
    return [use("Agent", description="Half", prompt=f"{request.prompt} {half}") for half in (1, 2)]


def copy_markers(request: Request) -> Answer:
    """The subagent reads one file and writes another. Its parent then reads the second."""
    calls_by_prompt = {
        COPY_PROMPT: [
            use("Agent", description="Copy", prompt=COPY_BRIEF),
            use("Read", file_path="out.txt"),
        ],
        COPY_BRIEF: [
            use("Read", file_path="in.txt"),
            use("Write", file_path="out.txt", content="FILE-MARK"),
        ],
    }
    if not (calls := calls_by_prompt.get(request.prompt)):
        return UNKNOWN_PROMPT.format(COPY_PROMPT)
    return calls[request.step] if request.step < len(calls) else "Done."
