"""Inline `$ref` in tool schemas: some local chat templates render a reference as `any`."""

from typing import Any
from urllib.parse import unquote

from harness_mini.messages import Json

MAX_EXPANSIONS = 200  # per tool; nested references can grow exponentially
DEFINITION_KEYS = ("$defs", "definitions")


def inline_tool_references(request: Json) -> Json:
    tools = [
        tool | {"input_schema": inline_references(tool["input_schema"])}
        if "input_schema" in tool
        else tool
        for tool in request.get("tools") or []
    ]
    return request | {"tools": tools} if tools else request


def inline_references(schema: Json) -> Json:
    """Return `schema` without local references. A recursive one keeps only its target's type."""
    expansion_count = 0

    def expand(node: Any, ancestors: tuple[str, ...]) -> Any:
        nonlocal expansion_count
        if isinstance(node, list):
            return [expand(item, ancestors) for item in node]
        if not isinstance(node, dict):
            return node
        expanded = {key: expand(value, ancestors) for key, value in node.items()}
        reference = node.get("$ref")
        if not isinstance(reference, str) or (target := resolve_pointer(schema, reference)) is None:
            return expanded
        del expanded["$ref"]
        expansion_count += 1
        if reference in ancestors or expansion_count > MAX_EXPANSIONS:
            return {"type": target.get("type", "object")} | expanded
        return expand(target, (*ancestors, reference)) | expanded

    root = {key: value for key, value in schema.items() if key not in DEFINITION_KEYS}
    inlined: Json = expand(root, ("#",))
    return inlined if expansion_count else schema


def resolve_pointer(schema: Json, reference: str) -> Json | None:
    """Return the object at a JSON pointer such as `#/$defs/Item`, or None if there is none."""
    prefix, *keys = unquote(reference).split("/")
    node: Any = schema if prefix == "#" else None
    for key in keys:
        children = {str(i): item for i, item in enumerate(node)} if isinstance(node, list) else node
        key = key.replace("~1", "/").replace("~0", "~")
        node = children.get(key) if isinstance(children, dict) else None
    return node if isinstance(node, dict) else None
