"""Validate the field names and types of each object in a request."""

import re
from types import NoneType
from typing import Any

from harness_mini.models.blocks import Block, to_block_list
from harness_mini.models.offline.errors import APIError, require

Fields = dict[str, type | tuple[type, ...]]
Schema = tuple[Fields, Fields]  # the required fields, then the optional ones

_TEXT, _OBJECT, _LIST = (str, NoneType), (dict, NoneType), (list, NoneType)
_CONTENT = (str, list)
_CACHE_CONTROL: Fields = {"cache_control": _OBJECT}
_PROMPT: Fields = {"model": str, "messages": list}
_SETTINGS: Fields = {
    **_CACHE_CONTROL,
    **dict.fromkeys(["output_config", "thinking", "tool_choice"], dict),
    "system": _CONTENT,
    "tools": list,
    "speed": _TEXT,
    "context_management": _OBJECT,
}
COUNT_REQUEST: Schema = (_PROMPT, _SETTINGS)
MESSAGE_REQUEST: Schema = (
    {**_PROMPT, "max_tokens": int},
    {
        **_SETTINGS,
        **dict.fromkeys(["metadata", "diagnostics", "thread"], _OBJECT),
        **dict.fromkeys(["service_tier", "inference_geo"], _TEXT),
        "stop_sequences": list,
        "stream": bool,
    },
)
_TOOL: Schema = (
    {"name": str, "input_schema": dict},
    {
        **_CACHE_CONTROL,
        **dict.fromkeys(["strict", "defer_loading", "eager_input_streaming"], (bool, NoneType)),
        **dict.fromkeys(["allowed_callers", "input_examples"], list),
        "description": str,
        "type": _TEXT,
    },
)
_TOOL_CALL: Schema = (
    {"id": str, "name": str, "input": dict},
    {**_CACHE_CONTROL, "caller": _OBJECT, "toolset_name": _TEXT},
)
_BLOCKS: dict[str, Schema] = {
    block_type: ({"type": str, **required}, optional)
    for block_type, (required, optional) in dict[str, Schema](
        text=({"text": str}, {**_CACHE_CONTROL, "citations": _LIST}),
        image=({"source": dict}, {**_CACHE_CONTROL, "transformations": _OBJECT}),
        document=(
            {"source": dict},
            {**_CACHE_CONTROL, "citations": _OBJECT, "context": _TEXT, "title": _TEXT},
        ),
        search_result=(
            {"source": str, "title": str, "content": list},
            {**_CACHE_CONTROL, "citations": _OBJECT},
        ),
        thinking=({"thinking": str, "signature": str}, {}),
        redacted_thinking=({"data": str}, {}),
        tool_reference=({"tool_name": str}, _CACHE_CONTROL),
        tool_use=_TOOL_CALL,
        server_tool_use=_TOOL_CALL,
        tool_result=(
            {"tool_use_id": str},
            {
                **_CACHE_CONTROL,
                "content": _CONTENT,
                "is_error": bool,
                "status": str,
                "toolset_name": _TEXT,
            },
        ),
    ).items()
}
_INPUT_BLOCK_TYPES = ("text", "image", "document", "search_result")
_BLOCKS_BY_ROLE = {
    "user": (*_INPUT_BLOCK_TYPES, "tool_result"),
    "assistant": ("text", "thinking", "redacted_thinking", "tool_use", "server_tool_use"),
    "system": ("text",),
}
_NOT_SIMULATED = ("compaction", "container", "mcp_servers", "fallbacks")
_KEEP_ALL_THINKING = {"type": "clear_thinking_20251015", "keep": "all"}
_NAME = re.compile(r"[a-zA-Z0-9_-]+")
_PROPERTY = re.compile(r"[a-zA-Z0-9_.-]{1,64}")


def validate_schema(body: Any, schema: Schema) -> None:
    for name in _NOT_SIMULATED:
        require(name not in body, name, "the offline API does not simulate this feature")
    validate_fields(body, schema, "request")
    require(
        body.get("context_management")
        in (None, {}, {"edits": []}, {"edits": [_KEEP_ALL_THINKING]}),
        "context_management",
        "the offline API does not simulate edits that change the context",
    )
    require(0 < len(body["messages"]) <= 100_000, "messages", "send 1 to 100,000 messages")
    for index, tool in enumerate(body.get("tools", [])):
        _check_tool(tool, f"tools.{index}")
    for index, block in enumerate(to_block_list(body.get("system"))):
        _check_block(block, ("text",), f"system.{index}")
    for index, message in enumerate(body["messages"]):
        _check_message(message, f"messages.{index}")


def validate_fields(value: Any, schema: Schema, path: str) -> None:
    required, optional = schema
    require(isinstance(value, dict), path, "must be an object")
    for name in required:
        if name not in value:
            raise APIError(f"{path}.{name}: this field is required")
    for name, item in value.items():
        expected = required.get(name) or optional.get(name)
        if expected is None:
            raise APIError(f"{path}.{name}: no such field is accepted")
        if not isinstance(item, expected):
            raise APIError(f"{path}.{name}: cannot be of type {type(item).__name__}")
    if (cache_control := value.get("cache_control")) is not None:
        path += ".cache_control"
        validate_fields(cache_control, ({"type": str}, {"ttl": str}), path)
        require(cache_control["type"] == "ephemeral", path, "type must be 'ephemeral'")
        require(cache_control.get("ttl", "5m") in ("5m", "1h"), path, "ttl must be '5m' or '1h'")


def _check_tool(tool: Any, path: str) -> None:
    is_built_in = isinstance(tool, dict) and tool.get("type") not in (None, "custom")
    require(not is_built_in, path, "the offline API only simulates tools with an input_schema")
    validate_fields(tool, _TOOL, path)
    is_valid = _NAME.fullmatch(tool["name"]) and len(tool["name"]) <= 128
    require(is_valid, f"{path}.name", "must be 1 to 128 letters, digits, _ or -")
    schema, path = tool["input_schema"], f"{path}.input_schema"
    require(schema.get("type") == "object", path, "type must be 'object'")
    combinators = schema.keys() & {"oneOf", "anyOf", "allOf"}
    require(not combinators, path, "oneOf, anyOf and allOf are not allowed at the top level")
    for key in schema.get("properties") or {}:
        require(_PROPERTY.fullmatch(str(key)), path, f"{key!r} is not a valid property name")


def _check_message(message: Any, path: str) -> None:
    is_system = isinstance(message, dict) and message.get("role") == "system"
    optional: Fields = {"output_config": _OBJECT} if is_system else {}
    validate_fields(message, ({"role": str, "content": _CONTENT}, optional), path)
    allowed = _BLOCKS_BY_ROLE.get(message["role"], ())
    require(allowed, f"{path}.role", "must be 'user', 'assistant' or 'system'")
    for index, block in enumerate(to_block_list(message["content"])):
        _check_block(block, allowed, f"{path}.content.{index}")
        has_citations = (
            message["role"] == "user" and block["type"] == "text" and block.get("citations")
        )
        require(not has_citations, path, "only the assistant's text may have citations")


def _check_block(block: Any, allowed: tuple[str, ...], path: str) -> None:
    require(isinstance(block, dict), path, "must be an object")
    block_type = block.get("type")
    if block_type not in allowed:
        raise APIError(
            f"{path}.type: {block_type!r} is not allowed here, only {', '.join(allowed)}"
        )
    validate_fields(block, _BLOCKS[block_type], path)
    if block_type == "text":
        require(block["text"].strip(), path, "a text block cannot be empty or only whitespace")
    elif block_type == "tool_use":
        require(_NAME.fullmatch(block["id"]), path, "id must be letters, digits, _ or -")
    elif block_type == "tool_result":
        _check_result(block, path)


def _check_result(result: Block, path: str) -> None:
    has_both_fields = "status" in result and "is_error" in result
    require(not has_both_fields, path, "give status or is_error, not both")
    content = result.get("content")
    for index, block in enumerate(content if isinstance(content, list) else []):
        _check_block(block, (*_INPUT_BLOCK_TYPES, "tool_reference"), f"{path}.content.{index}")
        require(not block.get("cache_control"), path, "put cache_control on the result itself")
    if result.get("is_error"):
        block_types = {block["type"] for block in to_block_list(content)}
        require(block_types == {"text"}, path, "an error result needs text, and nothing but text")
