"""Chapter 1: the messages that a model reads and writes, and one call to the model."""

from dataclasses import dataclass
from typing import Any

lazy from anthropic import Anthropic

type Json = dict[str, Any]
type Block = Json  # one piece of a message's content; its "type" determines the other keys


@dataclass(frozen=True)
class ToolCall:
    """The model's request to run a tool. Nothing has run yet."""

    id: str
    name: str
    input: Json


@dataclass(frozen=True)
class ToolResult:
    """The outcome of a call. The model reads `text`; hooks also receive `data`."""

    text: str
    data: Json | None = None
    is_error: bool = False
    crashed: bool = False  # the tool itself failed, so the circuit breaker counts it


def call_model(client: Anthropic, body: Json) -> Json:
    """Call `client.messages.create(**body)`. Return the response as a dict without None fields."""
    response: Json = client.messages.create(**body).to_dict(mode="json", exclude_none=True)
    return response


def build_user_message(text: str) -> Json:
    """Return a message in the user role whose content is one text block."""
    return {"role": "user", "content": [{"type": "text", "text": text}]}


def format_reminder(text: str) -> str:
    """Mark `text` as the harness's: wrap it in <system-reminder> tags, each on its own line."""
    return f"<system-reminder>\n{text}\n</system-reminder>"


def build_result_block(call: ToolCall, result: ToolResult) -> Block:
    """Return the tool_result block that answers `call`, with `is_error` only for an error.

    Empty or whitespace-only text becomes "(no output)". Any other text is kept as it is.
    """
    text = result.text if result.text.strip() else "(no output)"
    block: Block = {"type": "tool_result", "tool_use_id": call.id, "content": text}
    return block | {"is_error": True} if result.is_error else block


def get_content_blocks(message: Json) -> list[Block]:
    """Return the content of `message` as a list. A string stands for one text block."""
    content = message["content"] or []
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def get_text(message: Json) -> str:
    """Join the text blocks with newlines. Select by type, because thinking may come first."""
    blocks = get_content_blocks(message)
    return "\n".join(block["text"] for block in blocks if block["type"] == "text")


def get_tool_calls(message: Json) -> list[ToolCall]:
    """Return a ToolCall for each tool_use block, in order."""
    blocks = [block for block in get_content_blocks(message) if block["type"] == "tool_use"]
    return [ToolCall(block["id"], block["name"], block["input"]) for block in blocks]
