"""One step of a run (an actor and an action), rendered as HTML or plain text."""

import difflib
import json
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from harness_mini.i18n import N_, _, translate_text
from harness_mini.messages import ToolCall
from harness_mini.rendering.markup import Html, Markup, join_html, render_html
from harness_mini.rendering.text import escape_control_characters, pad_text
from harness_mini.rendering.theme import (
    COLOURS,
    MONO,
    WRAP,
    Actor,
    View,
    get_tint,
    render_panel,
)

MAX_LINE_LENGTH = 100  # characters of a call, or of the preview of a folded result
MAX_EXPANDED_LINES, MAX_EXPANDED_CHARACTERS = 6, 500  # Longer text is collapsed.
MAX_CHARACTERS = 4000  # Longer text is truncated.
GUTTER_WIDTH = 9


@dataclass(frozen=True)
class Row:
    actor: Actor
    text: str = ""
    badge: str = ""  # a short bold label, such as "denied"
    code: str = ""  # displayed verbatim in a monospace font
    diff: str = ""
    caption: str = ""  # secondary text, such as the turn number
    tone: Literal["plain", "alarm", "broken"] = "plain"
    depth: int = 0  # subagent nesting level


def translate_actor(actor: str) -> str:
    return {
        "person": _("person", "actor"),
        "model": _("model", "actor"),
        "harness": _("harness", "actor"),
        "tool": _("tool", "actor"),
    }.get(actor, actor)


def truncate_end(text: str, max_length: int) -> str:
    return text if len(text) <= max_length else text[: max_length - 1] + "…"


def format_tool_call(call: ToolCall) -> str:
    """Format `call` as a one-line Python call."""
    inputs = {
        key: value for key, value in call.input.items() if key not in get_diff_arguments(call)
    }
    max_length = max(MAX_LINE_LENGTH // max(len(inputs), 1), 40)
    arguments = (
        f"{key}={truncate_end(json.dumps(value, ensure_ascii=False, default=str), max_length)}"
        for key, value in inputs.items()
    )
    return f"{call.name}({', '.join(arguments)})"


def get_diff_arguments(call: ToolCall) -> dict[str, str]:
    """Return the Edit or Write arguments that are displayed as a diff."""
    keys = {"Edit": ("old_string", "new_string"), "Write": ("content",)}.get(call.name, ())
    return {key: call.input[key] for key in keys if isinstance(call.input.get(key), str)}


def format_diff(call: ToolCall) -> str:
    if not (arguments := get_diff_arguments(call)):
        return ""
    # Truncate first: difflib is quadratic at worst, and the rest is not displayed.
    old = arguments.get("old_string", "")[: MAX_CHARACTERS * 2].splitlines()
    new = arguments.get("new_string", arguments.get("content", ""))[
        : MAX_CHARACTERS * 2
    ].splitlines()
    lines = list(difflib.unified_diff(old, new, lineterm=""))[3:]
    return "\n".join("  …" if line.startswith("@@") else f"{line[0]} {line[1:]}" for line in lines)


def is_long(text: str) -> bool:
    return len(text) > MAX_EXPANDED_CHARACTERS or text.count("\n") >= MAX_EXPANDED_LINES


def format_preview(text: str) -> str:
    """Return the first non-blank line of `text` and its size."""
    lines = text.splitlines()
    size = _(t"{len(lines):,} lines") if len(lines) > 1 else _(t"{len(text):,} characters")
    first = next((line for line in lines if line.strip()), "")
    return f"{truncate_end(' '.join(first.split()), MAX_LINE_LENGTH - 30)}  [{size}]"


def truncate_middle(text: str, *, is_for_model: bool = False) -> str:
    """Truncate `text` to MAX_CHARACTERS. The end is retained because it holds errors and totals."""
    if (omitted_count := len(text) - MAX_CHARACTERS) <= 0:
        return text
    half = MAX_CHARACTERS // 2
    note = N_(f"{omitted_count:,} characters not shown here")
    note = note if is_for_model else translate_text(note, "rendering")
    return f"{text[:half]}\n[{note}]\n{text[-half:]}"


def format_row_lines(row: Row) -> list[str]:
    """Return the content of `row` as plain text lines, without the actor."""
    code = format_preview(row.code) if is_long(row.code) else row.code
    badge = f"[{row.badge}]" if row.badge else ""
    text = " ".join(filter(None, [badge, truncate_middle(row.text)]))
    return escape_control_characters(
        "\n".join(filter(None, [text, code, truncate_middle(row.diff)]))
    ).split("\n")


def format_row(row: Row) -> str:
    content = ("\n" + " " * GUTTER_WIDTH).join(format_row_lines(row))
    caption = f"  ({escape_control_characters(row.caption)})" if row.caption else ""
    gutter = pad_text(translate_actor(row.actor), GUTTER_WIDTH)
    return textwrap.indent(f"{gutter}{content}{caption}", "  | " * row.depth)


def render_pre(content: str | Markup) -> Html:
    style = f"{MONO};{WRAP};margin:0;padding:0;background-color:transparent;line-height:1.45"
    return render_html(t'<pre style="{style}">{content}</pre>')


def render_code(code: str, collapse: bool = True) -> Html:
    html = render_pre(truncate_middle(code))
    if collapse and is_long(code):
        summary = t'<summary style="{MONO};cursor:pointer">{format_preview(code)}</summary>'
        return render_html(t"<details>{summary}{html}</details>")
    return html


def render_diff(diff: str) -> Html:
    tints = {"-": get_tint("alarm", 0.25), "+": get_tint("tool", 0.25)}
    lines = (
        t'<span style="background-color:{tints.get(line[:1], "transparent")}">{line}</span>'
        for line in truncate_middle(diff).split("\n")
    )
    html, size = render_pre(join_html(lines, "\n")), diff.count("\n") + 1
    if size > 2 * MAX_EXPANDED_LINES:
        summary = t"<summary>{_(t'a change of {size:,} lines')}</summary>"
        return render_html(t"<details>{summary}{html}</details>")
    return html


def render_labelled_panel(
    colour: str, label: str, content: str | Markup, caption: str = "", border: str = "solid"
) -> Html:
    """Render a panel with `label` on the left and `caption` on the right."""
    left = t'<div style="width:86px;flex-shrink:0"><b>{label}</b></div>'
    middle = t'<div style="flex-grow:1;min-width:0">{content}</div>'
    right = t'<div style="flex-shrink:0;padding-left:8px"><small>{caption}</small></div>'
    columns = t'<div style="display:flex">{left}{middle}{right if caption else ""}</div>'
    return render_panel(colour, columns, border)


def render_badge(row: Row) -> Html:
    """Render a filled badge for a denial, and a dashed outline for a harness failure."""
    symbol, style = {
        "plain": ("", f"background-color:{get_tint('neutral', 0.25)};padding:0 6px"),
        "alarm": ("✕ ", "color:white;background-color:#B34700;padding:0 6px"),
        "broken": ("! ", f"border:2px dashed {COLOURS['alarm']};padding:0 4px"),
    }[row.tone]
    return render_html(t'<b style="{style}">{symbol}{row.badge}</b> ' if row.badge else "")


def render_row(row: Row, collapse: bool = True) -> Html:
    text = join_html([render_badge(row), truncate_middle(row.text)])
    content = t'<div style="{WRAP}">{text}</div>' if text else t""
    content += t"{render_code(row.code, collapse)}" if row.code else t""
    content += t"{render_diff(row.diff)}" if row.diff else t""
    border = "dashed" if row.tone == "broken" else "solid"
    html = render_labelled_panel(
        row.actor, translate_actor(row.actor), content, row.caption, border
    )
    # A blockquote is indented even on a site that removes styles.
    style = f"margin:0 0 0 20px;padding:0 0 0 10px;border-left:2px dotted {COLOURS['neutral']}"
    for _level in range(row.depth):
        html = render_html(t'<blockquote style="{style}">{html}</blockquote>')
    return html


def render_rows(rows: Iterable[Row], collapse: bool = True) -> View:
    rows = list(rows)
    return View(
        join_html(render_row(row, collapse) for row in rows), "\n".join(map(format_row, rows))
    )
