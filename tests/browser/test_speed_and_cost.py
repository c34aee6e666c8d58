"""The widgets of chapter 14, in JupyterLab. Chapter 15's use the same `Tuner`."""

from playwright.sync_api import expect

from harness_mini.course.display.tuner import STATIC_NOTE

SOURCE = """from harness_mini.course.chapters.ch14 import (
    SkillEditor, create_approval_tuner, generate_notes
)
display(SkillEditor("1. `supplier(tea)`", generate_notes(days=1), []))
create_approval_tuner(lambda approval: approval.review_minutes)"""


def test_the_skill_editor_reports_an_ignored_line_and_a_tuner_follows_its_slider(jupyterlab):
    with jupyterlab.run_cell(SOURCE) as page:
        editor, tuner = page.locator(".widget-vbox").first, page.locator(".widget-vbox").nth(1)
        editor.get_by_role("textbox").fill("1. `supplier(tea)`\nThen email the report.")
        editor.get_by_role("button", name="Run").click()
        editor.get_by_text("line 2: Then email the report.").wait_for()
        tuner.get_by_role("slider").first.press("ArrowRight")
        tuner.get_by_role("row", name="yours 1,000").wait_for()
        expect(page.get_by_text(STATIC_NOTE)).to_have_count(0)
