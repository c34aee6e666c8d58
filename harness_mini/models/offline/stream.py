"""Encode a message as server-sent events, complete or interrupted by a fault."""

import json
from collections.abc import Iterator
from typing import Any

import httpx2

from harness_mini.models.blocks import Block
from harness_mini.models.offline.errors import APIError
from harness_mini.models.script import Fault

Event = dict[str, Any]


def encode_stream(message: dict[str, Any], fault: Fault | None = None) -> Iterator[bytes]:
    initial_fields: Event = {
        "content": [],
        "stop_reason": None,
        "stop_sequence": None,
        "stop_details": None,
    }
    usage = {**message["usage"], "output_tokens": 1}
    yield _encode_event(
        {"type": "message_start", "message": {**message, **initial_fields, "usage": usage}}
    )

    events = [
        {**event, "index": index}
        for index, block in enumerate(message["content"])
        for event in _generate_block_events(block)
    ]
    if fault is None:
        final_fields = {name: message[name] for name in initial_fields if name != "content"}
        usage = {"output_tokens": message["usage"]["output_tokens"]}
        events += [{"type": "message_delta", "delta": final_fields, "usage": usage}]
        yield from map(_encode_event, [*events, {"type": "message_stop"}])
        return

    yield from map(_encode_event, events[: len(events) // 2 + 1])
    if fault.kind == "drop":
        raise httpx2.ReadError("the connection was dropped")
    if fault.kind == "error":
        yield _encode_event(APIError(fault.message, 529).to_dict())


def _generate_block_events(block: Block) -> Iterator[Event]:
    empty_fields: dict[str, Any] = {}
    deltas: list[Event] = []
    if block["type"] == "text":
        empty_fields = {"text": ""}
        deltas = [{"type": "text_delta", "text": part} for part in _split_text(block["text"])]
    elif block["type"] == "thinking":
        empty_fields = {"thinking": "", "signature": ""}
        deltas = [{"type": "thinking_delta", "thinking": p} for p in _split_text(block["thinking"])]
        deltas.append({"type": "signature_delta", "signature": block["signature"]})
    elif block["type"] == "tool_use":
        empty_fields = {"input": {}}
        parts = _split_text(json.dumps(block["input"]))
        deltas = [{"type": "input_json_delta", "partial_json": part} for part in parts]
    yield {"type": "content_block_start", "content_block": {**block, **empty_fields}}
    yield from ({"type": "content_block_delta", "delta": delta} for delta in deltas)
    yield {"type": "content_block_stop"}


def _split_text(text: str) -> list[str]:
    """Split `text` into about six deltas: enough to exercise a stream parser cheaply."""
    size = max(16, len(text) // 6)
    return [text[start : start + size] for start in range(0, len(text), size)]


def _encode_event(event: Event) -> bytes:
    return f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode()
