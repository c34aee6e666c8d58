"""Convert an MCP server's tool definitions and results to the harness's types."""

import json
import re
from collections.abc import Callable
from contextlib import suppress

lazy import mcp_types
lazy from jsonschema import Draft202012Validator

from harness_mini.messages import Json, ToolResult
from harness_mini.session import Context, Tool

MAX_TOOL_DESCRIPTION = 2048  # characters; every request contains every description
MAX_TOOL_NAME = 128


def create_tool(
    server: str, definition: Json, call: Callable[[str, Json, Context], ToolResult]
) -> Tool:
    """Convert one entry of a server's `tools/list` to a Tool that forwards its calls to `call`."""
    return Tool(
        name=re.sub(r"[^A-Za-z0-9_-]", "_", f"mcp__{server}__{definition['name']}"),
        description=definition["description"][:MAX_TOOL_DESCRIPTION],
        schema=definition["inputSchema"],
        run=lambda arguments, context: call(definition["name"], arguments, context),
        read_only=False,  # readOnlyHint is ignored, because any server can claim it
    )


def normalize_definition(entry: object) -> Json:
    """Return the three fields that `create_tool` uses. Raise ValueError if they are unusable.

    The Messages API rejects a whole request that contains one invalid schema.
    """
    if not isinstance(entry, dict) or not isinstance(entry.get("name"), str):
        raise ValueError("it has no `name`")
    schema = entry.get("inputSchema") or {}
    if not isinstance(schema, dict) or schema.keys() & {"oneOf", "anyOf", "allOf"}:
        raise ValueError("its `inputSchema` is not a plain object schema")
    schema = {"type": "object"} | {key: part for key, part in schema.items() if part is not None}
    if schema["type"] != "object":
        raise ValueError(f"its `inputSchema` has type {schema['type']!r}, not 'object'")
    # Unlike check_schema, this accepts a `pattern` that is valid in JavaScript only.
    for error in Draft202012Validator(Draft202012Validator.META_SCHEMA).iter_errors(schema):
        raise ValueError(f"its `inputSchema` is not JSON Schema 2020-12 at {error.json_path}")
    for name in schema.get("properties", {}):
        if not re.fullmatch(r"[\w.-]{1,64}", name, re.ASCII):
            raise ValueError(f"parameter {name!r} is not 1 to 64 letters, digits, `_`, `.` or `-`")
    description = str(entry.get("description") or "")
    return {"name": entry["name"], "description": description, "inputSchema": schema}


def get_result_text(result: mcp_types.CallToolResult) -> str:
    """Join the content blocks, and append `structuredContent` unless they already contain it."""
    texts = [text for text in map(get_block_text, result.content) if text.strip()]
    structured = result.structured_content
    if structured is not None and not contains_value(texts, structured):
        texts.append(json.dumps(structured, ensure_ascii=False))
    return "\n".join(texts) or "(The server sent no text.)"


def contains_value(texts: list[str], value: object) -> bool:
    """Return True if `texts` hold `value`: as one block, as one block per item, or embedded."""
    parsed: list[object] = list(texts)
    for index, text in enumerate(texts):
        with suppress(ValueError):
            parsed[index] = json.loads(text)
    # The official server SDK wraps a return value that is not an object as {"result": value}.
    for candidate in [*texts, *parsed, texts, parsed] if texts else []:
        if value in (candidate, {"result": candidate}):
            return True
    serialized = json.dumps(value, ensure_ascii=False)
    return re.sub(r"\s", "", serialized) in re.sub(r"\s", "", "".join(texts))


def get_block_text(block: mcp_types.ContentBlock) -> str:
    if block.type == "text":
        return block.text
    if block.type == "resource_link":
        return f"[A link to {block.uri}]"
    if block.type == "resource" and hasattr(block.resource, "text"):
        return str(block.resource.text)
    return f"[One {block.type} block was omitted: this harness forwards only text.]"
