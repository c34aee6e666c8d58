import threading

import pytest

from harness_mini import connect
from harness_mini.model_call.streaming import BrokenStream, accumulate_events, stream_response
from harness_mini.models.script import Reply, use

REQUEST = {"model": "claude-sonnet-5-6", "messages": [{"role": "user", "content": "Go."}]}


@pytest.mark.parametrize("max_tokens", [60, 5_000])
def test_the_response_equals_the_sdks(max_tokens):
    reply = Reply(["日本語 " * 3, use("Write", file_path="a", content="x" * 300), use("none")])
    request, deltas = REQUEST | {"max_tokens": max_tokens}, []
    with connect(script=lambda r: reply).messages.stream(**request) as stream:
        expected = stream.get_final_message().to_dict()
    actual = stream_response(
        connect(script=lambda r: reply), request, deltas.append, threading.Event()
    )
    for field in ("content", "stop_reason", "usage"):
        assert actual[field] == expected[field]
    assert "".join(deltas) == "日本語 " * 3


def test_a_partial_tool_call_is_an_error():
    events = [
        {"type": "content_block_start", "index": 0, "content_block": {"type": "tool_use"}},
        {"type": "content_block_delta", "index": 0, "delta": {"partial_json": '{"a": 1, "b": "x'}},
    ]
    with pytest.raises(BrokenStream):
        accumulate_events(events)
    with pytest.raises(ValueError, match="EOF"):
        accumulate_events(
            [*events, {"type": "message_delta", "delta": {"stop_reason": "tool_use"}}]
        )


def test_an_error_in_on_text_is_not_a_broken_stream():
    with pytest.raises(KeyError):
        stream_response(
            connect(script=lambda r: "Hi."), REQUEST | {"max_tokens": 99}, {}.pop, threading.Event()
        )


def test_citation_deltas_are_kept():
    citations = [{"type": "char_location", "cited_text": text} for text in "ab"]
    deltas = [{"type": "citations_delta", "citation": citation} for citation in citations]
    events = [
        {"type": "content_block_start", "index": 0, "content_block": {"type": "text"}},
        *({"type": "content_block_delta", "index": 0, "delta": delta} for delta in deltas),
        {"type": "message_delta", "delta": {"stop_reason": "end_turn"}},
    ]
    assert accumulate_events(events)["content"][0]["citations"] == citations
