"""Chapter 16's widget, in JupyterLab. Chapters 9, 10 and 11 use the same `Tuner`."""

from playwright.sync_api import expect

SOURCE = """from harness_mini.course.chapters.ch16 import review
review.create_drift_tuner()"""


def test_the_only_drift_table_on_the_page_follows_both_sliders(jupyterlab):
    with jupyterlab.run_cell(SOURCE) as page:
        tuner, table = page.locator(".widget-vbox"), page.locator(".jp-OutputArea table")
        expect(table).to_contain_text("10.5")
        tuner.get_by_role("slider").first.press("ArrowRight")
        tuner.get_by_text("a miss rate of 30%").wait_for()
        tuner.get_by_role("slider").last.press("ArrowRight")
        tuner.get_by_text("misses to revert = 2").wait_for()
        expect(table).to_have_count(1)
        expect(table).not_to_contain_text("10.5")
