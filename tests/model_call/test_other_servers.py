"""Local servers and proxies deviate from the Messages API. These mocks imitate them."""

import json
from contextlib import ExitStack

import pytest

from harness_mini import Agent, connect, tool
from harness_mini.compaction import Compaction, reset
from harness_mini.events import HistoryReplaced
from harness_mini.models import connection_of
from tests.model_call.support import DONE, USAGE, build_stream, build_text, serve

CALL = {"type": "tool_use", "id": "call_0", "name": "uppercase"}


@tool(read_only=True)
def uppercase(word: str = "hey") -> str:
    """Repeat a word in capitals."""
    return word.upper()


@pytest.fixture
def create_agent(tmp_path):
    """Create an agent on `serve(*responses)`. Its `paths` lists the requests received."""

    def create(*responses, backend="live"):
        server = cleanup.enter_context(serve(*responses))
        client = connect(backend, base_url=server.url)
        agent = Agent(client, [uppercase], workspace=tmp_path)
        agent.paths = server.paths
        return agent

    with ExitStack() as cleanup:
        yield create


def get_tool_results(agent):
    blocks = [block for message in agent.messages for block in message["content"]]
    return [block["content"] for block in blocks if block["type"] == "tool_result"]


@pytest.mark.parametrize(
    "response",
    [
        build_stream(CALL | {"input": {}}, usage=None, id=None),
        build_stream(CALL),
        build_stream(CALL | {"input": None}),
        build_stream({"type": "text"}, CALL | {"input": {}}),
        build_stream({"type": "tool_use", "name": "uppercase", "input": {}}),
    ],
    ids=["no-usage", "no-input", "null-input", "no-text", "no-call-id"],
)
def test_a_missing_field_is_filled_in(create_agent, response):
    agent = create_agent(response, DONE)
    assert agent.run("Go.").status == "done"
    assert get_tool_results(agent) == ["HEY"]


@pytest.mark.parametrize("call", [CALL | {"input": "word"}, {"type": "tool_use", "input": {}}])
def test_a_malformed_tool_call_is_retried(create_agent, call):
    agent = create_agent(build_stream(call), DONE)
    assert agent.run("Go.").status == "done" and not get_tool_results(agent)


def test_calls_that_share_an_id_each_get_their_own_result(create_agent):
    one, two, three = (CALL | {"input": {"word": word}} for word in "abc")
    agent = create_agent(build_stream(one, two), build_stream(three), DONE)
    assert agent.run("Go.").status == "done"
    assert get_tool_results(agent) == ["A", "B", "C"]
    blocks = [block for message in agent.messages for block in message["content"]]
    assert len({block["id"] for block in blocks if block["type"] == "tool_use"}) == 3


def test_a_non_streaming_response_is_requested_and_charged_once(create_agent):
    response = {
        "id": "msg_1",
        "content": [build_text("Done.")],
        "stop_reason": "end_turn",
        "usage": USAGE,
    }
    agent = create_agent((200, "application/json; charset=utf-8", json.dumps(response)))
    result = agent.run("Go.")
    assert (result.status, result.text, len(agent.paths)) == ("done", "Done.", 1)
    assert connection_of(agent.client).spent_usd == result.cost_usd


@pytest.mark.parametrize(
    "message",
    [
        "request (9000 tokens) exceeds the available context size (8192 tokens)",
        "This model's maximum context length is 8192 tokens.",
    ],
)
def test_another_servers_overflow_error_triggers_compaction(create_agent, message):
    too_long = 400, "application/json", json.dumps({"error": {"message": message}})
    long_call = build_stream(CALL | {"input": {"word": "long " * 500}})
    agent = create_agent(
        long_call, too_long, build_stream(build_text("A summary.")), DONE, backend="local"
    )
    assert agent.run("Go.").text == "Done."


def test_compaction_uses_an_estimate_if_usage_is_missing(tmp_path):
    calls = [build_stream(CALL | {"input": {"word": c * 900}}, usage={}) for c in "abcd"]

    def respond(handler):
        is_summary_request = "tools" not in handler.body
        return DONE if is_summary_request or not calls else calls.pop()

    with serve(respond) as server:
        client, events = connect("local", base_url=server.url), []
        options = {"compaction": Compaction(window=2_000, steps=[reset]), "on_event": events.append}
        Agent(client, [uppercase], workspace=tmp_path, **options).run("Go.")
    assert any(isinstance(event, HistoryReplaced) for event in events)


def test_a_conversation_resumes_on_a_stricter_backend(create_agent, tmp_path):
    unsigned = {"type": "thinking", "thinking": "Hm."}
    one, two = (build_stream(unsigned, CALL | {"input": {"word": word}}) for word in "ab")
    local = create_agent(one, two, DONE, backend="local")
    journal = tmp_path / "journal.jsonl"
    Agent(local.client, [uppercase], workspace=tmp_path, journal=journal).run("Go.")
    client = connect(script=lambda request: request.all_results[-1].text)
    resumed = Agent(client, [uppercase], workspace=tmp_path, journal=journal)
    assert resumed.run("What came last?").text == "B"
