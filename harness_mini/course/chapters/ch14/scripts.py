"""Chapter 14's scripts. They follow a skill literally, using only their tool results."""

import json
import re
from collections.abc import Iterator, Sequence

from harness_mini.models.script import Answer, Request, ToolResult, ToolUse, use

STEP = re.compile(r"^\s*\d+\. (.*(?:\n +[^\s\d].*)*)", re.MULTILINE)
CALL = re.compile(r"`(\w+)\((.*?)\)`")
CHECKLIST_ITEM = re.compile(r"^\s*- (.+)", re.MULTILINE)
CALL_FRAGMENT = re.compile(r"`|\w\(")
TOOLS_WITH_ARGUMENT = ("Read", "Glob", "Write", "supplier")
SELF_CHECK = (
    "{}: I went back over the notes and the three files with this point in mind, compared each "
    "figure with its source, and found nothing that needs to be changed.\n"
)


def follow_skill(request: Request) -> Answer:
    """Make one call per reply unless a step says "in one message". Then answer the checklist."""
    results, completed_count = request.results, 0
    for step in STEP.findall(request.task):
        calls = list(parse_step_calls(step, results[:completed_count]))
        if remaining := calls[len(results) - completed_count :]:
            return remaining if is_single_message(step) else remaining[0]
        completed_count += len(calls)
    orders, sales = compute_totals(results)
    checks = "".join(map(SELF_CHECK.format, CHECKLIST_ITEM.findall(request.task)))
    return f"{checks}Done: {orders:,} orders, ${sales:,}."


def is_single_message(step: str) -> bool:
    return "in one message" in " ".join(step.lower().split())


def find_ignored_lines(skill: str) -> dict[int, str]:
    """Return, by line number, the lines that `follow_skill` ignores or drops a call from."""
    steps = {}
    for match in STEP.finditer(skill):
        first_number = skill.count("\n", 0, match.start(1)) + 1
        for offset in range(match[1].count("\n") + 1):
            steps[first_number + offset] = match[1], offset == 0
    return {
        number: line.strip()
        for number, line in enumerate(skill.split("\n"), 1)
        if line.strip() and not is_understood(line, *steps.get(number, ("", False)))
    }


def is_understood(line: str, step: str, is_first_line: bool) -> bool:
    """`step` is the text of the numbered step that contains `line`, or "" if there is none."""
    calls = CALL.findall(line) if step else []
    if CALL_FRAGMENT.search(CALL.sub("", line) if step else line):
        return False
    if calls:
        return all(name in TOOLS_WITH_ARGUMENT or not argument for name, argument in calls)
    if is_first_line:  # It may introduce the calls or the checklist on the step's other lines.
        return bool(CALL.search(step) or CHECKLIST_ITEM.search(step))
    return bool(CHECKLIST_ITEM.match(line) or (CALL.search(step) and is_single_message(line)))


def parse_step_calls(step: str, results: Sequence[ToolResult]) -> Iterator[ToolUse]:
    for name, argument in CALL.findall(step):
        match name, argument:
            case "Read", "each note":
                matches = (
                    path for r in results if r.name == "Glob" for path in r.text.splitlines()
                )
                yield from (use("Read", file_path=path) for path in sorted(matches))
            case "Read", path:
                yield use("Read", file_path=path)
            case "Glob", pattern:
                yield use("Glob", pattern=pattern)
            case "Write", path:
                stock = [result.text for result in results if result.name == "supplier"]
                text = format_reports(*compute_totals(results), stock).get(path, "")
                yield use("Write", file_path=path, content=text)
            case "supplier", item:
                yield use("supplier", item=item)
            case _:
                yield use(name)


def parse_note(note: str) -> tuple[int, int]:
    """Return (orders, sales) from a note in either wording. The last amount wins."""
    orders = re.search(r"Orders: (\d+)|(\d+) orders", note)
    amounts = re.findall(r"\$(\d+(?:,\d{3})*)", note)
    return (
        (int(orders[1] or orders[2]), int(amounts[-1].replace(",", "")))
        if orders and amounts
        else (0, 0)
    )


def compute_totals(results: Sequence[ToolResult]) -> tuple[int, int]:
    """Sum a tool's totals and its unparsed notes, or else the notes from Read results."""
    orders = sales = 0
    notes = list({r.input["file_path"]: r.text for r in results if r.name == "Read"}.values())
    for result in (r for r in results if r.text.startswith('{"') and r.text.endswith("}")):
        match payload := json.loads(result.text):
            case {"orders": int() | float(), "sales": int() | float()}:
                orders, sales = round(payload["orders"]), round(payload["sales"])
                notes = list(map(str, payload.get("unparsed") or []))
    figures = [parse_note(note) for note in notes]
    return orders + sum(n for n, _ in figures), sales + sum(usd for _, usd in figures)


def format_reports(orders: int, sales: int, stock: Sequence[str]) -> dict[str, str]:
    supplies = "\n".join(sorted(set(stock)))
    return {
        "report.md": f"# Sales\n\n{orders:,} orders came to ${sales:,}.\n\n{supplies}\n",
        "report.csv": f"orders,sales\n{orders},{sales}\n",
        "team.txt": f"Thank you all: {orders:,} orders and ${sales:,} so far this month.\n",
    }


def extract_note_figures(request: Request) -> Answer:
    """Return the figures of the note in the prompt as JSON."""
    return json.dumps(dict(zip(["orders", "sales"], parse_note(request.prompt), strict=True)))


def answer_daily_job(request: Request) -> Answer:
    """Extract figures if the system prompt asks for JSON. Otherwise write the team message."""
    return extract_note_figures(request) if "JSON" in request.system else "Thank you all."
