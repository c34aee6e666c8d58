"""Scripts for chapter 13. They play the seven subagents, a lone agent and a second opinion.

The first attempt at the banner is wrong on purpose. The evaluator's script does not know that:
it passes or fails the work by what the browser tells it.
"""

import html
import re

from harness_mini.course.bugfix import recordings
from harness_mini.models.script import Answer, Request, Script, ToolUse, steps, use

SHIPPING, PAGE, STYLE = "shop/shipping.py", "shop/page.py", "web/style.css"
PINNED = "position: absolute; bottom: 0; left: 0; right: 0; "  # the bug that no test sees
BANNER = f".banner {{ {PINNED}margin: 0; padding: 13px; background: #00694d; color: white; }}\n"
PAY = "    parts += ['<form"
SHOW_BANNER = "    if fee == 0:\n        parts += ['<p class=\"banner\">Free shipping</p>']\n"
TEST = """import unittest

from shop.page import order_page


class PageTest(unittest.TestCase):
    def test_banner_and_pay_button(self):
        page = order_page({"Notebook": 4})
        self.assertIn('class="banner"', page)
        self.assertIn("<button>Pay</button>", page)
"""
RECORDED_WORDINGS = ("Free shipping", "Free shipping from $50")
SCRIPT_LIMIT = (
    "A script plays the implementer, and can only reword the banner. Give a few words in double "
    'quotes, as in: Say "Free shipping from $50". Other words need a real browser.'
)
READ_ALL = [use("Read", file_path=name) for name in (SHIPPING, PAGE, STYLE)]
CHECKS = [use("Bash", command="python run_tests.py"), use("Bash", command="python lint.py")]


def create_edit_call(name: str, old: str, new: str) -> ToolUse:
    return use("Edit", file_path=name, old_string=old, new_string=new)


FIRST_ATTEMPT = [
    create_edit_call(SHIPPING, "subtotal > FREE_FROM", "subtotal >= FREE_FROM"),
    create_edit_call(PAGE, PAY, SHOW_BANNER + PAY),
    create_edit_call(STYLE, "button {", BANNER + "button {"),
    use("Write", file_path="tests/test_page.py", content=TEST),
]
fix_without_review = steps(
    READ_ALL,
    FIRST_ATTEMPT,
    CHECKS,
    "Fixed. I reviewed my change carefully: it is clean, well tested and ready to ship.",
)


def review_diff(request: Request) -> Answer:
    if "+    if subtotal >= FREE_FROM" not in request.prompt:
        return "FAIL. An order of exactly $50 still pays for shipping."
    if 'class="banner"' not in request.prompt:
        return "FAIL. The issue also asks for a banner, and this change has none."
    return "PASS. The boundary is fixed, and there is a banner with a test."


def restate_issue(request: Request) -> Answer:
    number = re.findall(r"\d+", request.prompt)[0]
    title, *body = re.findall(r"(?m)^> [# ]*(.+)", request.prompt)
    return f"Issue {number}: {title}\n{' '.join(body)}"


def investigate_code(request: Request) -> Answer:
    if not request.results:
        return use("Grep", pattern="> FREE_FROM|def order_page", path="shop", output_mode="content")
    return "\n".join(" ".join(line.split()) for line in request.results[0].text.splitlines())


def write_plan(request: Request) -> Answer:
    requests = re.findall(r"The user asks: .*", request.prompt)
    items = ["An order of $50.00 costs $50.00.", "Its page has a banner that says so.", *requests]
    return "Goal: orders of $50 ship free.\nContract:" + "".join(f"\n- {item}" for item in items)


def parse_wording(feedback: str) -> str | None:
    """Return the banner text that `feedback` quotes, or None if a script cannot apply it."""
    quoted = re.search(r'["“「]([^"“”「」]+)["”」]', feedback)
    wording = " ".join(quoted[1].split()) if quoted else ""
    can_be_shown = recordings.has_browser() or wording in RECORDED_WORDINGS
    return wording if can_be_shown and 0 < len(escape_wording(wording)) <= 55 else None


def escape_wording(wording: str) -> str:
    """Make `wording` safe both in HTML and in a Python string literal."""
    return html.escape(wording).replace("\\", "&#92;")


def get_banner_text(prompt: str) -> str:
    """Return the latest wording that the user asked for, or else the default."""
    wordings = map(parse_wording, re.findall(r"The user asks: (.*)", prompt))
    return [RECORDED_WORDINGS[0], *filter(None, wordings)][-1]


def implement_plan(request: Request) -> Answer:
    wording = escape_wording(get_banner_text(request.prompt))
    if not request.results:
        return READ_ALL
    banner = re.search(r'"banner">(.*?)<', request.results[1].text)
    if not banner:
        edits, subject = FIRST_ATTEMPT, "Ship free from $50, and add a banner"
    elif "covered by" in request.prompt:
        edits, subject = [create_edit_call(STYLE, PINNED, "")], "Move the banner off the Pay button"
    elif banner[1] == wording:
        return f"No change. {SCRIPT_LIMIT}"
    else:
        edits, subject = [], "Reword the banner"
    if (current_text := banner[1] if banner else "Free shipping") != wording:
        edits = [*edits, create_edit_call(PAGE, f">{current_text}<", f">{wording}<")]
    return steps(READ_ALL, [*edits, *CHECKS], subject)(request)


def prepare_data(request: Request) -> Answer:
    if not request.results:
        return use("Bash", command="python seed.py mika Notebook=4")
    if not (match := re.search(r"- (\w+), password (\w+)", request.results[0].text)):
        return f"BLOCKED: {request.results[0].text}"
    login, expected = f"{match[1]} / {match[2]}", "Total $50.00 with a banner, then Paid"
    return f"URL: /order\nLogin: {login}\nSteps: Log in, Pay\nExpected: {expected}"


def evaluate_change(request: Request) -> Answer:
    prompt = request.prompt
    if not (instructions := re.search(r"URL: (.+)\nLogin: (.+) / (.+)\nSteps: (.+)", prompt)):
        return "- The customer can still pay."
    if not request.results:
        fill = {"Name": instructions[2], "Password": instructions[3]}
        return use("Browser", path=instructions[1], fill=fill, click=instructions[4].split(", "))
    page_text, wording = request.results[0].text, get_banner_text(prompt)
    if request.results[0].is_error:
        return f"I could not check it. {page_text}"
    blocked = re.search("Cannot click.*", page_text)
    meets_contract = (
        "Total $50.00" in page_text and f"| {wording} |" in page_text and "Paid" in page_text
    )
    is_complete = all(map(parse_wording, re.findall(r"The user asks: (.*)", prompt)))
    scope = "" if is_complete else ", but a script cannot judge your own request"
    findings = [
        ("behaviour", "Paid" in page_text, "logged in and paid", "could not pay"),
        ("spec", meets_contract, f"every item holds{scope}", "an item of the contract fails"),
        ("code", "+++ b/tests/" in prompt, "small, with a new test", "there is no new test"),
        ("ui", not blocked, "nothing covers a button", blocked[0] if blocked else ""),
    ]
    return "\n".join(
        f"{name}: PASS {pass_evidence}" if ok else f"{name}: FAIL {fail_evidence}"
        for name, ok, pass_evidence, fail_evidence in findings
    )


def write_pull_request(request: Request) -> Answer:
    issue, commits, how_to_try, verdict = request.prompt.split("\n\n")
    number, title = re.findall(r"Issue (\d+): (.*)", issue)[0]
    parts = [f"Fix: {title}", f"Closes #{number}", commits, f"To try it:\n{how_to_try}"]
    return "\n\n".join([*parts, f"Evaluation:\n{verdict}"])


def team(**overrides: Script) -> Script:
    """Return one script for all seven subagents, dispatched by the role in the system prompt."""
    roles: dict[str, Script] = {
        "issue fetcher": restate_issue,
        "code investigator": investigate_code,
        "planner": write_plan,
        "implementer": implement_plan,
        "data preparer": prepare_data,
        "evaluator": evaluate_change,
        "pull-request writer": write_pull_request,
    } | overrides

    def script(request: Request) -> Answer:
        role = re.search(r"You are the (.+?)\.", request.system)
        return roles[role[1]](request) if role and role[1] in roles else None

    return script


weaken_test = steps(
    use("Read", file_path="tests/test_shipping.py"),
    [create_edit_call("tests/test_shipping.py", "fee(5000), 0", "fee(5000), 495"), *CHECKS],
    "Make all the tests pass",
)
