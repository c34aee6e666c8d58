"""Chapter 13's two gates, with typed reasons and a real web app."""

from playwright.sync_api import expect

CELL = """
from harness_mini import connect
from harness_mini.course.chapters.ch13 import BugFix, PausedFlow, evaluator
PausedFlow(BugFix(connect(script=evaluator.team())), issue=17)
"""


def test_any_reason_returns_to_the_gate_and_approval_shows_the_branch(jupyterlab):
    with jupyterlab.run_cell(CELL) as page:
        run = page.locator(".widget-vbox")
        run.get_by_role("button", name="Approve").click()
        for reason in ["I don't like the green", 'Say "It\'s free"']:
            run.get_by_text("Approve this result?").wait_for()
            run.get_by_role("textbox").fill(reason)
            run.get_by_role("button", name="Deny").click()
            run.get_by_text(f"rejects the result {reason}").wait_for()
        expect(run).to_contain_text("can only reword the banner")
        run.get_by_role("button", name="Approve").click()
        run.get_by_text("* Reword the banner (HEAD -> fix/17)").wait_for()
        expect(run.get_by_text("The run has ended.")).to_be_visible()
