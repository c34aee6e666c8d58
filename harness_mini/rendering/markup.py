"""Build HTML from t-strings. Every interpolated value is escaped unless it is markup."""

import html
from collections.abc import Iterable
from string.templatelib import Template, convert

from harness_mini.rendering.text import escape_control_characters


class Html(str):
    """Trusted HTML. String operations on it return `str`, which is escaped when interpolated."""


type Markup = Html | Template


def render_html(content: object, *, in_tag: bool = False) -> Html:
    """Render a t-string, return `Html` unchanged, and escape any other value as text.

    Quotes are escaped only `in_tag`, where they could end an attribute's value.
    """
    if isinstance(content, Html):
        return content
    if not isinstance(content, Template):
        return Html(html.escape(escape_control_characters(str(content)), quote=in_tag))
    parts = []
    for part in content:
        if isinstance(part, str):
            in_tag = part.rfind("<") > part.rfind(">") or (in_tag and ">" not in part)
            parts.append(part)
        else:
            value = convert(part.value, part.conversion)
            value = format(value, part.format_spec) if part.format_spec else value
            parts.append(render_html(value, in_tag=in_tag))
    return Html("".join(parts))


def join_html(items: Iterable[object], separator: str | Markup = "") -> Html:
    """Render each of `items` with `render_html`, and join them."""
    return Html(render_html(separator).join(map(render_html, items)))
