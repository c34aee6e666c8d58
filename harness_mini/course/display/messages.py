"""Views of Messages API requests, responses and message lists."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic_core import to_jsonable_python

from harness_mini.i18n import _
from harness_mini.messages import Json, ToolCall
from harness_mini.models.blocks import Block, join_text_blocks, to_block_list
from harness_mini.models.catalog import prompt_tokens
from harness_mini.rendering.markup import Html, join_html, render_html
from harness_mini.rendering.rows import (
    format_diff,
    format_preview,
    format_tool_call,
    is_long,
    render_code,
    render_labelled_panel,
)
from harness_mini.rendering.text import escape_control_characters
from harness_mini.rendering.theme import MONO, View, stack_views

Field = tuple[str, str]  # (label, content)


def to_json(value: object) -> Any:
    """Convert SDK objects to the dicts and lists that are sent as JSON."""
    return to_jsonable_python(value, exclude_none=True, serialize_unknown=True)


def show_messages(messages: Sequence[Mapping[str, Any]], *, start: int = 0) -> View:
    """Render `messages` block by block, from index `start`."""
    numbered = list(enumerate(to_json(messages)))[start:]
    views = [render_message(message, f"messages[{index}]") for index, message in numbered]
    note = _("no messages")
    return stack_views(views) if views else View(render_html(t"<i>{note}</i>"), note)


def show_request(request: Mapping[str, Any]) -> View:
    """Draw the arguments of `client.messages.create`."""
    body = to_json(request)
    messages, tools = body.pop("messages", []), body.pop("tools", None) or []
    if "system" in body:
        body["system"] = join_text_blocks(body["system"])
    fields = [(name, str(value)) for name, value in body.items()]
    fields += [("tool", f"{tool['name']}: {tool.get('description', '')}") for tool in tools]
    return stack_views([render_card("harness", _("request"), fields), show_messages(messages)])


def show_reply(reply: object) -> View:
    """Draw what `client.messages.create` returned."""
    body = to_json(reply)
    usage = body["usage"]
    fields = [
        ("stop_reason", str(body.get("stop_reason"))),
        ("usage", _(t"{prompt_tokens(usage):,} tokens in, {usage['output_tokens']:,} out")),
    ]
    return render_card("model", _("response"), [*map(get_field, body["content"]), *fields])


def render_message(message: Json, caption: str = "") -> View:
    blocks = to_block_list(message["content"])
    fields = [get_field(block) for block in blocks] or [("", _("(empty)"))]
    return render_card(get_actor(message), message["role"], fields, caption)


def get_actor(message: Json) -> str:
    """Return the actor behind `message`. Tool results also have the user role."""
    if message["role"] != "user":
        return "model" if message["role"] == "assistant" else "harness"
    kinds = {block["type"] for block in to_block_list(message["content"])}
    return "tool" if "tool_result" in kinds else "person"


def get_field(block: Block) -> Field:
    kind = block["type"]
    if kind == "text":
        return kind, block["text"]
    if kind == "thinking":
        return kind, block.get("thinking") or _("(hidden; only a signature is sent)")
    if kind == "tool_use":
        call = ToolCall(block["id"], block["name"], block["input"])
        return f"{kind}\n{call.id}", f"{format_tool_call(call)}\n{format_diff(call)}".rstrip()
    if kind == "tool_result":
        prefix = "is_error: " if block.get("is_error") else ""
        return f"{kind}\n{block['tool_use_id']}", prefix + join_text_blocks(
            block.get("content")
        ).rstrip()
    return kind, _("(not shown)")


def render_card(colour: str, label: str, fields: Sequence[Field], caption: str = "") -> View:
    html = join_html(render_field(name, content) for name, content in fields)
    lines = [f"{label} {caption}".strip()]
    for name, content in fields:
        preview_text = (
            format_preview(content) if is_long(content) else content.replace("\n", "\n    ")
        )
        lines.append(f"  {' '.join(name.split())}: {preview_text}")
    return View(
        render_labelled_panel(colour, label, html, caption),
        escape_control_characters("\n".join(lines)),
    )


def render_field(name: str, content: str) -> Html:
    kind, _separator, block_id = name.partition("\n")
    tag = t"<i>{kind}</i>" + (t"<br><small>{block_id}</small>" if block_id else t"")
    left = t'<div style="{MONO};width:130px;flex-shrink:0;word-wrap:break-word">{tag}</div>'
    right = t'<div style="min-width:0;padding-left:8px">{render_code(content)}</div>'
    return render_html(t'<div style="display:flex;margin:1px 0">{left}{right}</div>')
