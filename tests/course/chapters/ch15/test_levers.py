"""Chapter 15's crossovers, output limits and table of levers."""

import re
from dataclasses import fields

import pytest

from harness_mini.course.authoring.notebooks import CHECKOUT, read_notebook
from harness_mini.course.chapters.ch15.crossovers import (
    LEVERS,
    compute_task_cost,
    find_crossover,
)
from harness_mini.course.chapters.ch15.desk import Desk
from harness_mini.course.chapters.ch15.output_limits import evaluate_limit
from harness_mini.models.catalog import cost_usd


def test_a_task_writes_each_token_once_and_reads_it_on_later_requests():
    usage = {
        "cache_read_input_tokens": 1000 + 1100,
        "cache_creation_input_tokens": 100 + (10 + 200),
        "output_tokens": 10 + 20,
    }
    actual = compute_task_cost(1000, [(100, 10), (200, 20)])
    assert actual == pytest.approx(cost_usd("sonnet", usage))


@pytest.mark.parametrize("lever", LEVERS)
@pytest.mark.parametrize("use_rate", [0.01, 0.25, 0.5, 1])
def test_a_lever_saves_money_exactly_above_its_crossover(lever, use_rate):
    crossover = find_crossover(lever, use_rate) or float("inf")
    for size in [500, 1_000, 2_000, 5_000, 20_000, 200_000]:
        without, with_lever = LEVERS[lever](size, use_rate)
        assert (with_lever < without) == (size >= crossover)


def test_there_is_no_cost_per_verdict_if_every_response_is_truncated():
    result = evaluate_limit(Desk(tools=[]), "high", max_tokens=250)
    assert (result.truncation_rate, result.usd_per_verdict) == (1, None)


def test_the_table_names_only_options_that_the_agent_sdk_has():
    sdk = pytest.importorskip("claude_agent_sdk")
    cells = read_notebook(CHECKOUT / "chapters/15_cost.ipynb").cells
    [text] = [cell.source for cell in cells if "| Agent SDK |" in cell.source]
    column = " ".join(line.split("|")[4] for line in text.splitlines() if line.count("|") == 5)
    names = set(re.findall(r"`(\w+)`", column))
    assert "effort" in names and names <= {field.name for field in fields(sdk.ClaudeAgentOptions)}
