import itertools
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness_mini import Agent, connect, tool
from harness_mini.compaction import (
    SUMMARY_SYSTEM,
    Compaction,
    clear_old_results,
    reset,
    summarise_old_turns,
)
from harness_mini.events import HistoryReplaced
from harness_mini.hooks import Hook, block
from harness_mini.models.script import Fault, use


@tool(read_only=True)
def page(number: int, size: int = 2_000) -> str:
    """Read a page."""
    return f"page {number} " + "x" * size


def create_reader_script(pages, summarise=lambda request: "Pages were read."):
    """Reads page after page, knowing where it is only from the last result."""

    def script(request):
        if request.system.startswith(SUMMARY_SYSTEM):
            return summarise(request)
        assert request.task == "Read it all."
        last = re.match(r"page (\d+)", request.all_results[-1].text) if request.turn else None
        number = int(last[1]) + 1 if last else 1
        return use("page", number=number) if number <= pages else f"Read {number - 1} pages."

    return script


def get_strategy_names(agent):
    return [event.strategy for event in agent.events if isinstance(event, HistoryReplaced)]


def test_a_long_run_stays_in_a_small_window_with_its_task_and_rules(create_agent):
    agent = create_agent(
        create_reader_script(150), [page], window=8_000, max_turns=200, instructions="Never skip."
    )
    assert agent.run("Read it all.").text == "Read 150 pages."
    assert {"clear_old_results", "summarise_old_turns"} == set(get_strategy_names(agent))
    assert len(get_strategy_names(agent)) < 40
    assert all("Never skip." in request.text for request in agent.requests if request.tools)


def test_prompt_too_long_is_recovered_despite_a_lower_estimate(create_agent):
    agent = create_agent(
        create_reader_script(30), [page], window=6_000, compaction=Compaction(window=1_000_000)
    )
    assert agent.run("Read it all.").text == "Read 30 pages."


def test_a_summary_request_that_is_too_long_is_split(create_agent):
    def summarise(request):
        return Fault(400, "prompt is too long") if len(request.text) > 6_000 else "Part."

    only_summaries = Compaction(steps=[summarise_old_turns])
    agent = create_agent(
        create_reader_script(15, summarise), [page], window=8_000, compaction=only_summaries
    )
    assert agent.run("Read it all.").text == "Read 15 pages."
    assert "Part.\n\nPart." in agent.requests[-1].text


@pytest.mark.parametrize("failure", [Fault(400), "", use("page", number=1)])
def test_a_failed_summary_keeps_the_history_and_retries_are_bounded(create_agent, failure):
    policy = Compaction(window=4_000, steps=[reset])
    agent = create_agent(
        create_reader_script(15, lambda request: failure), [page], compaction=policy
    )
    assert agent.run("Read it all.").text == "Read 15 pages."
    assert len(agent.requests[-1].all_results) == 15
    assert sum(not request.tools for request in agent.requests) == 3


def test_a_prompt_that_can_never_fit_is_withdrawn(create_agent):
    agent = create_agent(lambda request: "Fine.", window=2_000)
    agent.run("Remember me.")
    assert "too long" in agent.run("word " * 5_000).text
    assert agent.run("Hello.").status == "done"
    assert agent.requests[-1].turn == 1


def test_a_hook_can_forbid_compaction(create_agent):
    hook = Hook("PreCompact", lambda input: block("No."), matcher="auto")
    agent = create_agent(create_reader_script(30), [page], window=6_000, hooks=[hook])
    assert agent.run("Read it all.").status == "error"
    assert not get_strategy_names(agent)


def test_the_user_can_compact_with_a_focus(create_agent):
    agent = create_agent(create_reader_script(3, lambda request: request.system[-12:]), [page])
    agent.run("Read it all.")
    assert agent.compact("Keep page 2.")
    assert [message["content"][0]["text"] for message in agent.messages] == [
        "Read it all.",
        "<summary>\nKeep page 2.\n</summary>",
    ]


@settings(max_examples=40)
@given(
    st.lists(st.lists(st.integers(0, 900), max_size=3), min_size=1, max_size=7),
    st.sampled_from([clear_old_results, summarise_old_turns, reset]),
)
def test_any_history_compacted_at_any_point_is_accepted(turns, compactor):
    numbers, histories = itertools.count(), []

    def script(request):
        histories.append(request.messages)
        sizes = turns.pop() if turns else []
        return [use("page", number=next(numbers), size=size) for size in sizes] or "An answer."

    agent = Agent(connect(script=script), [page])
    agent.run("The task.")
    while turns:
        agent.run("And then?")
    for history in histories:
        messages = compactor(history, lambda messages: "A summary.")
        request = agent.session.build_request().body | {"messages": messages}
        checker = connect(script=lambda request: request.task)
        reply = checker.messages.create(
            **request | {"model": "claude-sonnet-5-6", "max_tokens": 500}
        )
        assert reply.content[-1].text == "The task."


def test_a_model_with_no_script_for_a_summary_leaves_the_history_whole(create_agent):
    agent = create_agent(lambda request: "Long. " * 999 if request.task == "Go." else None)
    agent.run("Go.")
    assert not agent.compact() and len(agent.messages) == 2
