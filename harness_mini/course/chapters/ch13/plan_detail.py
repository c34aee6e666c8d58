"""Run the real flow on a plan that says how, with scripts that do exactly what a plan says."""

import json
import re
import sys
from pathlib import Path

from harness_mini.bugfix.commands import Commands
from harness_mini.course.bugfix.flow import BugFix
from harness_mini.course.display.tables import show_table
from harness_mini.course.sample_project import TEST_COMMAND
from harness_mini.course.scripts import evaluator as scripts
from harness_mini.i18n import N_, _
from harness_mini.models import connect
from harness_mini.models.script import Answer, Request, steps, use
from harness_mini.processes import run_process
from harness_mini.rendering.theme import View

DEFAULT_CONDITION = "fee == 0"  # the implementer's own choice
TEST = """import unittest

from shop.page import order_page, shipping_fee, subtotal, total


class BannerTest(unittest.TestCase):
    def test_banner(self):
        for cart in [{{"Washi tape": count}} for count in range(1, 21)]:
            fee = shipping_fee(subtotal(cart))
            expected = bool({condition})
            self.assertEqual("banner" in order_page(cart), expected)
"""
SWEEP = """
import json
from shop.page import order_page, shipping_fee, subtotal
carts = [{"Notebook": 4}, *({"Washi tape": count} for count in range(1, 21))]
is_free = lambda cart: not shipping_fee(subtotal(cart))
print(json.dumps([subtotal(c) / 100 for c in carts if ("banner" in order_page(c)) != is_free(c)]))
"""


def get_condition(request: Request) -> str:
    match = re.search(r"Show the banner when `(.+)`", request.prompt)
    return match[1] if match else DEFAULT_CONDITION


def implement_condition(request: Request) -> Answer:
    condition = get_condition(request)
    banner = scripts.SHOW_BANNER.replace(DEFAULT_CONDITION, condition)
    edits = [
        scripts.FIRST_ATTEMPT[0],
        scripts.create_edit_call(scripts.PAGE, scripts.PAY, banner + scripts.PAY),
        use("Write", file_path="tests/test_page.py", content=TEST.format(condition=condition)),
    ]
    return steps(scripts.READ_ALL, edits, "Ship free from $50, and add a banner")(request)


def compare_with_plan(request: Request) -> Answer:
    if "Criteria:" not in request.prompt:
        return "- Nothing to add."
    condition = get_condition(request)
    verdict = "PASS" if f"+    if {condition}:" in request.prompt else "FAIL"
    return (
        "behaviour: PASS the tests cover it\n"
        f"spec: {verdict} the banner shows when {condition}\ncode: PASS small and tested"
    )


def run_with_detail(condition: str = "") -> BugFix:
    """Fix issue 17 without a browser. The plan prescribes `condition`, a Python expression."""
    detail = f"\n- Show the banner when `{condition}`." if condition else ""
    overrides = {
        "planner": lambda request: f"{scripts.write_plan(request)}{detail}",
        "implementer": implement_condition,
        "data preparer": lambda request: "Steps: open an order\nExpected: a banner if it is free",
        "evaluator": compare_with_plan,
    }
    client, commands = connect(script=scripts.team(**overrides)), Commands(test=TEST_COMMAND)
    flow = BugFix(client, lambda gate: True, max_rounds=1, commands=commands)
    if flow.run(17).status != "done":
        faults = " ".join(flow.state.faults)
        raise ValueError(_(t"condition={condition!r} did not pass. {faults}"))
    return flow


def show_spread(flow: BugFix, condition: str) -> View:
    """Show the first line that contains `condition` in the output of each stage."""
    texts = {
        N_("plan"): flow.state.plan,
        N_("code"): (flow.repository / scripts.PAGE).read_text(),
        N_("new test"): (flow.repository / "tests/test_page.py").read_text(),
        N_("verdict"): flow.state.evidence,
        N_("pull request"): flow.state.pull_request,
    }
    rows = [
        (
            name,
            next((line.strip() for line in text.splitlines() if condition in line), N_("absent")),
        )
        for name, text in texts.items()
    ]
    return show_table(rows, "simulated", columns=[N_("output"), N_("the detail in it")])


def find_false_banners(repository: Path) -> list[float]:
    """Try 21 carts. Return the subtotal in dollars of each whose banner contradicts its fee."""
    result = run_process([sys.executable, "-c", SWEEP], cwd=repository, timeout=60)
    subtotals: list[float] = json.loads(result.stdout)
    return subtotals
