"""Each blocked call waits far longer than any test runs, so a pass needs no stopwatch."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness_mini import tool
from harness_mini.events import RunFinished, ToolFinished
from harness_mini.hooks import Hook
from harness_mini.models.script import steps, use


@pytest.mark.parametrize("on_main_thread", [True, False])
@pytest.mark.parametrize("status", ["budget", "interrupted"])
@pytest.mark.parametrize("location", ["tool", "two tools", "hook", "approver"])
def test_a_limit_ends_a_run_that_is_blocked(create_agent, location, status, on_main_thread):
    released, outcomes = threading.Event(), []

    def block_until_released(*arguments):
        if status == "interrupted":
            agent.interrupt()
        outcomes.append(released.wait(60))

    slow = tool(lambda: block_until_released(), read_only=location != "approver", name="slow")
    calls = [use("slow")] * (2 if location == "two tools" else 1)
    agent = create_agent(
        lambda request: "Back." if request.prompt == "Again." else calls,
        [slow],
        hooks=[Hook("PreToolUse", block_until_released)] if location == "hook" else [],
        approve=block_until_released,
        max_seconds=0.2 if status == "budget" else None,
    )
    with ThreadPoolExecutor() as pool:
        result = agent.run("Go.") if on_main_thread else pool.submit(agent.run, "Go.").result()
    assert (result.status, outcomes) == (status, [])
    released.set()
    assert isinstance(agent.events[-1], RunFinished)
    agent.max_seconds = None
    assert agent.run("Again.").text == "Back."
    assert sum(isinstance(event, ToolFinished) for event in agent.events) <= len(calls)


def test_a_tool_keeps_the_main_threads_database_connection(create_agent):
    database = sqlite3.connect(":memory:")
    query = tool(lambda: database.execute("select 7").fetchone(), read_only=True, name="query")
    agent = create_agent(steps(use("query"), lambda r: r.results[0].text), [query], max_seconds=60)
    assert agent.run("Go.").text == "[7]"
    database.close()
