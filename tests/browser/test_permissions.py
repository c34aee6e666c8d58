"""Chapter 4's buttons and playground, with real key presses and a real disk."""

import ast
from pathlib import Path

from playwright.sync_api import expect

WORKSPACE = """jupyterapp.shell.currentWidget.sessionContext.session.kernel
    .requestExecute({code: '', silent: true,
        user_expressions: {workspace: 'str(paused.session.workspace)'}})
    .done.then(reply => reply.content.user_expressions.workspace.data['text/plain'])"""


def test_approve_acts_deny_does_not_and_the_playground_follows_typing(jupyterlab):
    with jupyterlab.open("chapters/04_permissions.ipynb") as page:
        jupyterlab.run_all(page)
        expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)
        shop = Path(ast.literal_eval(page.evaluate(WORKSPACE)))
        playground, run = (page.locator(".widget-vbox").nth(n) for n in (0, 1))

        run.get_by_text("Allow this Write call?").wait_for()
        assert not (shop / "NOTES.md").exists()
        run.get_by_role("button", name="Approve").press("Enter")
        run.get_by_text("Allow this Bash call?").wait_for()
        assert (shop / "NOTES.md").read_text() == "Closed on Friday."
        assert (shop / "data/orders.csv").exists()

        expect(run.get_by_role("button", name="Deny")).to_be_focused()
        page.keyboard.press("Enter")
        run.get_by_text("The note was saved. The data directory was not removed.").wait_for()
        assert (shop / "data/orders.csv").exists()
        expect(run.get_by_role("button")).to_have_count(0)
        expect(run.get_by_text("The run has ended.")).to_be_focused()

        playground.get_by_role("textbox", name="deny").fill("Bsh(rm *)")
        playground.get_by_text("No decision.").wait_for()
        playground.get_by_role("textbox", name="deny").fill("Edit(*.txt)")
        playground.get_by_text("deny: a rule forbids writing `report.txt`").wait_for()
