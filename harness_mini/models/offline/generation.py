"""Convert a script's return value into content blocks, within the request's limits."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from harness_mini.i18n import N_
from harness_mini.models.blocks import Block
from harness_mini.models.errors import ScriptError
from harness_mini.models.offline.tokens import count_block_tokens
from harness_mini.models.script import Reply, ToolUse

NO_SCRIPT = N_(
    "I am the offline model, and I have no script for this request. For a real answer, set "
    "HARNESS_MINI_BACKEND to local or live (or pass --backend), and connect without a script."
)


class GeneratedOutput(NamedTuple):
    content: list[Block]
    stop_reason: str
    tokens: int
    stop_sequence: str | None = None


def to_reply(answer: object) -> Reply:
    if isinstance(answer, Reply):
        return answer
    if isinstance(answer, str | ToolUse | list | tuple):
        return Reply(answer)
    if answer is None:
        return Reply(NO_SCRIPT)
    raise _create_return_type_error(answer)


def build_content(reply: Reply, body: dict[str, Any], id_generator: Iterator[str]) -> list[Block]:
    parts = [reply.content] if isinstance(reply.content, str | ToolUse) else reply.content
    blocks = [_build_block(part, id_generator) for part in parts]
    if body.get("tool_choice", {}).get("type") == "none":
        non_tool_blocks = [block for block in blocks if block["type"] != "tool_use"]
        blocks = (
            non_tool_blocks
            if non_tool_blocks or not blocks
            else [_build_block(NO_SCRIPT, id_generator)]
        )
    if reply.stop_reason == "pause_turn":  # real turns pause only inside a server-side tool
        search = {
            "id": f"srv{next(id_generator)}",
            "name": "web_search",
            "input": {"query": "more"},
        }
        blocks.append({"type": "server_tool_use", **search})
    return blocks


def _build_block(part: object, id_generator: Iterator[str]) -> Block:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    if isinstance(part, dict) and "type" in part:
        return dict(part)
    if not isinstance(part, ToolUse):
        raise _create_return_type_error(part)
    try:
        arguments = json.loads(json.dumps(part.input, allow_nan=False))
    except (TypeError, ValueError) as error:
        raise ScriptError(f"The script's call to {part.name} is not JSON: {error}.") from error
    return {"type": "tool_use", "id": next(id_generator), "name": part.name, "input": arguments}


def _create_return_type_error(value: object) -> ScriptError:
    return ScriptError(
        f"The script returned {value!r:.80}: return text, use(...), a list of those, "
        "a Reply or a Fault."
    )


def generate_output(
    blocks: list[Block], stop_sequences: list[str], limit: int, limit_stop_reason: str
) -> GeneratedOutput:
    """Emit blocks until they end, a stop sequence appears, or the tokens run out."""
    content: list[Block] = []
    used_tokens = 0
    for block in blocks:
        stop_match = None
        if stop_sequences and block["type"] == "text":
            stop_match = re.search("|".join(map(re.escape, stop_sequences)), block["text"])
        if stop_match:
            block = {**block, "text": block["text"][: stop_match.start()]}
        tokens = count_block_tokens(block)
        if used_tokens + tokens > limit:
            partial = (
                [_truncate_block(block, (limit - used_tokens) / tokens)]
                if used_tokens < limit
                else []
            )
            return GeneratedOutput(content + partial, limit_stop_reason, limit)
        used_tokens += tokens
        if stop_match:
            rest = [block] if block["text"] else []
            return GeneratedOutput(content + rest, "stop_sequence", used_tokens, stop_match[0])
        content.append(block)
    has_tool_calls = any(block["type"] == "tool_use" for block in content)
    return GeneratedOutput(content, "tool_use" if has_tool_calls else "end_turn", used_tokens)


def _truncate_block(block: Block, fraction: float) -> Block:
    if block["type"] == "text":
        return {**block, "text": block["text"][: max(1, int(len(block["text"]) * fraction))]}
    if block["type"] != "tool_use":
        return block
    # A truncated tool call keeps its complete arguments, so it can look valid.
    remaining_characters, complete_arguments = len(json.dumps(block["input"])) * fraction, {}
    for name, value in block["input"].items():
        remaining_characters -= len(json.dumps({name: value}))
        if remaining_characters < 0:
            break
        complete_arguments[name] = value
    return {**block, "input": complete_arguments}
