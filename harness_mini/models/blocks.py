"""Read content, a string or a list of blocks, on the server side and in transcripts.

These stay apart from messages.py, which a learner may replace with a copy that has a bug.
"""

from typing import Any

Block = dict[str, Any]
Content = str | list[Block] | None


def to_block_list(content: Content) -> list[Block]:
    if isinstance(content, str):
        return [{"type": "text", "text": content}] if content else []
    return content or []


def join_text_blocks(content: Content) -> str:
    if isinstance(content, str):
        return content
    return "\n".join(block["text"] for block in content or [] if block["type"] == "text")
