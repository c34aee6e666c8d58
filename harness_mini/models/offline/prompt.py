"""Flatten a request into a list of blocks: tools, then system prompt, then messages."""

import hashlib
import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from harness_mini.models.blocks import Block, to_block_list
from harness_mini.models.offline.tokens import TOOL_PROMPT_TOKENS, count_block_tokens

_encode_canonical = json.JSONEncoder(sort_keys=True).encode


class PromptBlock(NamedTuple):
    role: str  # "tools", "system prompt", or the role of a message
    path: str
    block: Block
    tokens: int
    identity: bytes  # equal for blocks with the same content, in any representation


def flatten_prompt(body: dict[str, Any]) -> list[PromptBlock]:
    prompt_blocks = [
        PromptBlock(
            role,
            path,
            block,
            count_block_tokens(block),
            f"{role}\0{serialize_block(block)}\0".encode(),
        )
        for role, path, block in _iterate_blocks(body)
    ]
    if body.get("tools"):
        prompt_blocks[0] = prompt_blocks[0]._replace(
            tokens=prompt_blocks[0].tokens + TOOL_PROMPT_TOKENS
        )
    return prompt_blocks


def _iterate_blocks(body: dict[str, Any]) -> Iterator[tuple[str, str, Block]]:
    for index, tool in enumerate(body.get("tools", [])):
        if not tool.get("defer_loading"):
            yield "tools", f"tools.{index}", tool
    for index, block in enumerate(to_block_list(body.get("system"))):
        yield "system prompt", f"system.{index}", block
    for index, message in enumerate(body["messages"]):
        for position, block in enumerate(to_block_list(message["content"])):
            yield message["role"], f"messages.{index}.content.{position}", block


def serialize_block(block: Block) -> str:
    match block.get("type"):
        case "text":
            return str(block["text"])
        case "thinking":
            return str(block["signature"])
        case "tool_use":
            return f"{block['id']}\0{block['name']}\0{_encode_canonical(block['input'])}"
        case "tool_result":
            content = map(serialize_block, to_block_list(block.get("content")))
            return "\0".join([block["tool_use_id"], str(block.get("is_error", False)), *content])
    fields = {name: value for name, value in block.items() if value and name != "cache_control"}
    return _encode_canonical(fields)


def compute_digest(*parts: object, length: int = 12) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:length]
