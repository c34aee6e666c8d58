"""Send one request and accumulate its streamed response as plain dicts.

The SDK's `messages.stream` does this with typed objects. It copies the whole history for each
request and reparses a tool call's input for each delta, which doubles the CPU time of a long run.
"""

import json
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, cast

import anthropic
import httpx2
from pydantic_core import from_json

from harness_mini.messages import Json
from harness_mini.models.meter import EncodedBody

DELTA_FIELDS = ("text", "thinking", "signature", "partial_json")
NON_STREAM_TYPES = ("application/json", "text/html")
# Limits on a response, far above what `max_tokens` can produce.
MAX_CHARACTERS_PER_TOKEN = 32
MAX_BYTES_PER_TOKEN = 1_024  # includes the framing of one event per token
EXTRA_TOKENS = 1_000  # for signatures and metadata


class BrokenStream(anthropic.AnthropicError):
    """The stream ended without a `stop_reason`, or could not be parsed."""


class OversizedResponse(anthropic.AnthropicError):
    def __init__(self, max_tokens: int) -> None:
        super().__init__(
            f"The server sent far more than max_tokens={max_tokens} allows, so the connection was "
            "closed and the response discarded: check the server or proxy at the base URL."
        )


class SizeLimitedStream(httpx2.SyncByteStream):
    """Bounds the bytes read, because a single event can be of any size."""

    def __init__(self, stream: httpx2.SyncByteStream, max_tokens: int) -> None:
        self._stream, self._max_tokens = stream, max_tokens

    def __iter__(self) -> Iterator[bytes]:
        remaining_bytes = (self._max_tokens + EXTRA_TOKENS) * MAX_BYTES_PER_TOKEN
        for chunk in self._stream:
            if (remaining_bytes := remaining_bytes - len(chunk)) < 0:
                raise OversizedResponse(self._max_tokens)
            yield chunk

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)  # the SDK attaches its tracing observer to the stream

    def close(self) -> None:
        self._stream.close()


def stream_response(
    client: anthropic.Anthropic,
    request: Json,
    on_text: Callable[[str], None],
    cancelled: threading.Event,
) -> Json | None:
    """Return the response, or None if `cancelled` is set first. `on_text` gets each text delta."""
    max_tokens, events = request["max_tokens"], []
    remaining_characters = (max_tokens + EXTRA_TOKENS) * MAX_CHARACTERS_PER_TOKEN
    with open_stream(client, request) as stream:
        http = stream.response
        http.stream = SizeLimitedStream(cast(httpx2.SyncByteStream, http.stream), max_tokens)
        if http.headers.get("content-type", "").startswith(NON_STREAM_TYPES):
            response = parse_json_response(http.read())
            if len(http.content) > remaining_characters:
                raise OversizedResponse(max_tokens)
            return response
        for event, text, character_count in read_events(stream):
            if cancelled.is_set():
                return None
            if (remaining_characters := remaining_characters - character_count) < 0:
                raise OversizedResponse(max_tokens)
            events.append(event)
            if text:
                on_text(text)
    with wrap_parse_errors():
        return fill_missing_fields(accumulate_events(events))


def open_stream(client: anthropic.Anthropic, request: Json) -> anthropic.Stream[Any]:
    content = EncodedBody(request | {"stream": True})
    # Cloud clients, such as Bedrock's and Vertex AI's, rewrite the body and need it as a dict.
    is_first_party = type(client) is anthropic.Anthropic
    payload: Json = {"content": content} if is_first_party else {"body": json.loads(content)}
    # With `object` as their type, the SDK passes events on without inspecting them.
    stream: anthropic.Stream[Any] = client.post(
        "/v1/messages", cast_to=object, stream=True, stream_cls=anthropic.Stream[object], **payload
    )
    return stream


@contextmanager
def wrap_parse_errors() -> Iterator[None]:
    """Raise `BrokenStream`, which is retried, for errors caused by malformed server data."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise BrokenStream(f"The response could not be parsed: {error!r}") from error


def read_events(stream: Iterable[Json]) -> Iterator[tuple[Json, str, int]]:
    """Yield each event, its text delta, and the length of all its generated content."""
    with wrap_parse_errors():
        for event in stream:
            delta = event.get("delta") or {}
            content = delta or event.get("content_block") or {}
            character_count = sum(len(content.get(name) or "") for name in DELTA_FIELDS)
            yield event, str(delta.get("text") or ""), character_count


def parse_json_response(body: bytes) -> Json:
    """Some proxies ignore `stream: true` and return the whole response."""
    with suppress(BrokenStream), wrap_parse_errors():
        if (response := json.loads(body))["stop_reason"]:
            return fill_missing_fields(response)
    raise anthropic.AnthropicError(
        f"The server answered {body[:100].decode(errors='replace')!r}, which is not a response of "
        "the Messages API: check --base-url or HARNESS_MINI_BASE_URL."
    )


def fill_missing_fields(response: Json) -> Json:
    """Add defaults for the required fields that local servers and proxies omit."""
    for block in response["content"]:
        if block["type"] == "text":
            block["text"] = block.get("text") or ""
        elif block["type"] == "tool_use":
            block |= {"id": block.get("id") or "call", "input": block.get("input") or {}}
            if not (block.get("name") and isinstance(block["input"], dict)):
                raise BrokenStream("A tool call has no name, or its input is not an object.")
    return response | {"id": response.get("id") or "", "usage": response.get("usage") or {}}


def accumulate_events(events: Iterable[Json]) -> Json:
    response: Json = {"usage": {}}
    blocks: dict[int, Json] = {}
    fragments: dict[tuple[int, str], list[str]] = defaultdict(list)
    for event in events:
        match event["type"]:
            case "message_start":
                response |= event["message"] | {"usage": event["message"].get("usage") or {}}
            case "content_block_start":
                blocks[event["index"]] = event["content_block"]
            case "content_block_delta":
                index, delta = event["index"], event["delta"]
                for name in delta.keys() & DELTA_FIELDS:
                    fragments[index, name].append(delta[name])
                if citation := delta.get("citation"):
                    blocks[index]["citations"] = [*(blocks[index].get("citations") or []), citation]
            case "message_delta":
                response |= event["delta"]
                usage = event.get("usage") or {}
                response["usage"] |= {name: n for name, n in usage.items() if n is not None}
    if not response.get("stop_reason"):  # the SDK raises nothing if a stream ends early
        raise BrokenStream("The stream ended before the response was complete.")

    allow_partial = response["stop_reason"] != "tool_use"
    for (index, name), parts in fragments.items():
        if name == "partial_json":
            blocks[index]["input"] = from_json("".join(parts) or "{}", allow_partial=allow_partial)
        else:
            blocks[index][name] = (blocks[index].get(name) or "") + "".join(parts)
    return response | {"content": list(blocks.values())}
