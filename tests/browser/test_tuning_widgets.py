"""The widgets of chapters 6 and 8, in JupyterLab."""

from pathlib import Path

from playwright.sync_api import expect

CONTEXT_CHART_TESTS = Path(__file__).parents[1] / "course/chapters/ch06/test_context_chart.py"
CONTEXT_CHART = f"""import runpy
globals().update(runpy.run_path({str(CONTEXT_CHART_TESTS)!r}))
ContextChart(run_with, [clear_old_results, reset])"""
BREAKER_TUNER = """from harness_mini.breaker import Breaker
from harness_mini.course.chapters.ch08 import BreakerTuner
BreakerTuner(Breaker)"""


def test_the_context_chart_accepts_typed_values_and_explains_giving_up(jupyterlab):
    with jupyterlab.run_cell(CONTEXT_CHART) as page:
        chart = page.locator(".widget-vbox")
        for index, text in enumerate(["6,000", "30%"]):
            chart.get_by_role("textbox").nth(index).fill(text)
            page.keyboard.press("Enter")
        chart.get_by_text("above the trigger, 1,800 tokens").wait_for()
        expect(chart.locator("[title^='turn ']")).to_have_count(31)


def test_the_breaker_tuner_follows_its_sliders(jupyterlab):
    with jupyterlab.run_cell(BREAKER_TUNER) as page:
        tuner = page.locator(".widget-vbox")
        expect(tuner.get_by_text("✕")).to_have_count(12)
        tuner.get_by_role("slider").last.press("ArrowRight")
        expect(tuner.get_by_text("✕")).to_have_count(6)
