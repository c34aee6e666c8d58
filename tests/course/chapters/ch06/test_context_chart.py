"""Chapter 6's widget."""

import pytest

from harness_mini import BUILTIN_TOOLS, Agent, connect
from harness_mini.compaction import Compaction, clear_old_results, reset
from harness_mini.course.chapters.ch06 import (
    ContextChart,
    RecordedRun,
    create_sample_project,
    scripts,
)
from harness_mini.course.chapters.ch06.context_chart import NumberInput
from harness_mini.loop import run_agent


def run_with(strategy, window, trigger):
    client = connect(script=scripts.add_up_refunds, window=window)
    compaction = Compaction(trigger=trigger, steps=[strategy])
    project = create_sample_project(scripts.LOGS)
    session = Agent(client, BUILTIN_TOOLS, workspace=project, compaction=compaction).session
    session.model = run = RecordedRun(session.model)
    session.listeners = [run.trace]
    run_agent(session, scripts.COUNT_PROMPT)
    return run


def test_the_chart_explains_each_setting_that_the_chapter_suggests():
    chart = ContextChart(run_with, [clear_old_results, reset])
    default_cost = chart.run.cost_usd
    assert "gave up" not in chart.output.value
    chart.trigger.text.value = "30%"
    assert chart.run.cost_usd > default_cost and chart.run.largest_request < 6_000

    chart.window.text.value = "6,000"
    assert f"gave up at turn {chart.run.give_up_turn}" in chart.output.value
    assert "above the trigger, 1,800" in chart.output.value
    assert chart.output.value.count('title="turn ') == chart.run.result.turns

    chart.strategy.label = "reset"
    assert chart.run.result.status == "stuck" and "No progress" in chart.output.value


def test_a_strategy_that_raises_shows_its_error_and_no_figures():
    def my_strategy(messages, summarize):
        raise NameError("name '<b>' is not defined")

    chart = ContextChart(run_with, [reset, my_strategy])
    chart.strategy.label = "my_strategy"
    assert "NameError: name '&lt;b&gt;'" in chart.output.value and "$" not in chart.output.value


@pytest.mark.parametrize(
    ("text", "unit", "expected"),
    [
        ("16,000", "", 16_000),
        (" 16 500", "", 16_500),
        ("30%", "%", 30),
        ("35", "%", 35),
        ("0.3", "%", 30),
        ("\uff13\uff10\uff05", "%", 30),
    ],
)
def test_typed_numbers_are_accepted(text, unit, expected):
    control = NumberInput("setting", 80, range(30, 40_001), unit)
    control.text.value = text
    assert (control.slider.value, control.error.value) == (expected, "")


@pytest.mark.parametrize("text", ["", "many", "5%", "nan", "inf"])
def test_invalid_text_is_reported_and_changes_nothing(text):
    control = NumberInput("trigger", 80, range(30, 101), "%")
    control.text.value = text
    assert (control.slider.value, control.error.value) == (80, "Enter 30% to 100%. Still 80%.")
