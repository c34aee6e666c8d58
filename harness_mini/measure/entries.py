"""The fields of a transcript line that are read. msgspec skips the others without building them."""

import json
from collections.abc import Iterator
from contextlib import suppress
from io import BufferedReader, FileIO, TextIOWrapper
from pathlib import Path
from typing import IO, Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct

from harness_mini.messages import Json

CHUNK_BYTES = 1 << 16
MAX_LINE_BYTES = 32_000_000
ENTRY_TYPES = frozenset({"user", "assistant", "system", "attachment", "progress"})
PARSE_ERRORS = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)

type Count = Annotated[int, Meta(ge=0, lt=10**12)] | None
type Amount = Annotated[float, Meta(ge=0, lt=1e12)] | None


class CacheCreation(Struct, gc=False):
    ephemeral_1h_input_tokens: Count = None


class ApiUsage(Struct, gc=False):
    input_tokens: Count = None
    cache_creation_input_tokens: Count = None
    cache_read_input_tokens: Count = None
    output_tokens: Count = None
    cache_creation: CacheCreation | None = None
    service_tier: str | None = None
    inference_geo: str | None = None
    speed: str | None = None
    iterations: list[ApiUsage] | None = None
    type: str | None = None  # of an iteration
    model: str | None = None  # of an advisor's iteration


class ContentBlock(Struct, gc=False):
    type: str
    text: str | None = None
    id: str | int = ""
    name: str | None = None
    input: Json | None = None
    tool_use_id: str | int = ""
    content: Any = None
    is_error: bool | None = None


class Message(Struct, gc=False):
    id: str | int | None = None
    model: str | None = None
    content: str | list[ContentBlock] | None = None
    usage: ApiUsage | None = None


class Attachment(Struct, rename="camel", gc=False):
    """Each type has its own fields, so they are validated where they are used."""

    type: str
    hook_event: Any = ""
    hook_name: Any = None
    command: Any = None
    blocking_error: Any = None
    duration_ms: Any = None
    sent: Any = None  # the request of a model call
    came: Any = None  # its response


class Entry(Struct, rename="camel", gc=False):
    type: str | None = None
    timestamp: str | None = None
    uuid: str | None = None
    parent_uuid: Any = None
    request_id: str | None = None
    cwd: str | None = None
    message: Message | None = None
    attachment: Attachment | None = None
    is_meta: bool | None = None
    is_compact_summary: bool | None = None
    is_sidechain: bool | None = None
    agent_id: str | None = None
    attribution_agent: str | None = None
    attribution_skill: str | None = None
    cost_usd: Amount = msgspec.field(default=None, name="costUSD")
    duration_ms: Amount = None
    subtype: Any = None
    data: Raw = Raw(b"{}")  # JSON that can be long, and is seldom needed
    hook_infos: Any = None
    # Only a journal has the fields below.
    journal_format: int | None = None
    kept: bool = True
    tool_use_id: Any = msgspec.field(default=None, name="toolUseID")
    verdict: Any = None
    approved: Any = None
    rule: Any = None
    source: Any = None


DECODER = msgspec.json.Decoder(Entry, strict=False)


def read_entries(path: Path) -> Iterator[list[Entry] | list[Entry | None]]:
    """Yield the entries in batches, with None for each line that is malformed or too long."""
    with BufferedReader(FileIO(path)) as file:
        head = file.peek()
        encoding = json.detect_encoding(head[:4])
        # Bytes are quicker, but only a text stream has other encodings and universal newlines.
        is_binary = encoding.startswith("utf-8") and b"\n" in head
        stream: IO[Any] = file if is_binary else TextIOWrapper(file, encoding, "replace")
        while chunk := stream.read(CHUNK_BYTES):
            chunk += (rest := stream.readline(MAX_LINE_BYTES))
            while len(rest) == MAX_LINE_BYTES and rest[-1:] not in (b"\n", "\n"):
                rest = stream.readline(MAX_LINE_BYTES)  # truncated, so that line fails to parse
            yield decode_chunk(chunk if is_binary else chunk.encode())


def decode_chunk(chunk: bytes) -> list[Entry] | list[Entry | None]:
    try:
        return DECODER.decode_lines(chunk)
    except PARSE_ERRORS:
        return [decode_entry(line) for line in chunk.splitlines() if line.strip()]


def decode_entry(line: bytes) -> Entry | None:
    """Return None if `line` is malformed. A line of an unknown type may have any fields."""
    with suppress(*PARSE_ERRORS):
        return DECODER.decode(line)
    with suppress(*PARSE_ERRORS):
        return convert_entry(decode_object(line))
    return None


def convert_entry(fields: Json) -> Entry:
    if fields.get("type") not in ENTRY_TYPES:
        return Entry(journal_format=fields.get("journalFormat"))
    data = Raw(json.dumps(fields.get("data", {})))
    return msgspec.convert(fields | {"data": data}, Entry, strict=False)


def decode_object(data: bytes | Raw) -> Json:
    """Unlike msgspec, `json` accepts the lone surrogates that JavaScript writes."""
    fields: Json = json.loads(bytes(data).decode("utf-8-sig", "replace"))
    return fields
