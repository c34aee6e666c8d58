"""Turn one of the course's files into HTML.

nbconvert is not used because its pages fetch scripts from other sites.
"""

import json
import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from harness_mini.course.authoring.outputs import CellOutput
from harness_mini.course.install.editions import read_course_file
from harness_mini.i18n import _
from harness_mini.rendering.markup import Html, join_html, render_html
from harness_mini.rendering.text import get_display_width

Relink = Callable[[str], str]  # from a link as the course writes it, to its address on the site


@cache  # A lab and its solution share most of their cells.
def highlight_code(code: str, language: str, _options: str = "") -> Html:
    try:
        lexer = get_lexer_by_name(language)
    except ClassNotFound:
        return join_html([code])
    return Html(highlight(code, lexer, HtmlFormatter(nowrap=True)))


MARKDOWN = MarkdownIt("commonmark", {"highlight": highlight_code}).enable(
    ["table", "strikethrough"]
)


def render_code_block(code: str, language: str = "python") -> Html:
    return render_html(t"<pre><code>{highlight_code(code, language)}</code></pre>")


def create_anchor(heading: str) -> str:
    """Return the id that GitHub gives `heading`."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def get_inline_text(inline: Token) -> str:
    return "".join(part.content for part in inline.children or [] if part.type != "html_inline")


def add_cell_widths(html: str) -> str:
    """Record each table cell's text width, from which style.css derives a minimum width."""

    def wrap_cell(match: re.Match[str]) -> str:
        start_tag, content, end_tag = match.groups()
        width = get_display_width(re.sub(r"<[^>]*>", "", content))
        return f'{start_tag}<div class="cell" style="--columns:{width}">{content}</div>{end_tag}'

    return re.sub(r"(<t[dh]\b[^>]*>)(.*?)(</t[dh]>)", wrap_cell, html)


class Content:
    """A file's HTML, its title and its sections (id -> heading)."""

    def __init__(self, path: Path, relink: Relink) -> None:
        self.relink = relink
        self.title = ""
        self.sections: dict[str, str] = {}
        self.anchors: Counter[str] = Counter()
        text = read_course_file(path).decode()
        if path.suffix == ".ipynb":
            self.html = "\n".join(self.render_cell(cell) for cell in json.loads(text)["cells"])
        elif path.suffix == ".md":
            self.html = self.render_markdown(text)
        else:
            self.html = render_html(
                t"<h1>{path.name}</h1>{render_code_block(text, path.suffix[1:])}"
            )
        self.html = add_cell_widths(self.html)
        self.title = self.title or path.name

    def render_markdown(self, text: str) -> str:
        tokens = MARKDOWN.parse(text)
        for index, token in enumerate(tokens):
            if token.type == "heading_open":
                self.add_heading(token, get_inline_text(tokens[index + 1]))
            for part in token.children or []:
                for name in {"href", "src"} & set(part.attrs):
                    part.attrs[name] = self.relink(str(part.attrs[name]))
        html: str = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
        return html

    def add_heading(self, token: Token, text: str) -> None:
        repeats = self.anchors[name := create_anchor(text)]
        self.anchors[name] += 1
        token.attrs["id"] = name = f"{name}-{repeats}" if repeats else name
        if token.tag == "h1":
            self.title = self.title or text
        elif token.tag == "h2":
            self.sections[name] = text

    def render_cell(self, cell: dict[str, Any]) -> str:
        source = "".join(cell["source"])
        if cell["cell_type"] != "code":
            return self.render_markdown(source)
        code = render_code_block(source)
        if "figure" in cell["metadata"].get("tags", []):
            summary = t"<summary>{_('The code for this figure')}</summary>"
            code = render_html(t'<details class="figure">{summary}{code}</details>')
        outputs = "".join(
            f'<div class="output">{self.render_output(o)}</div>' for o in cell["outputs"]
        )
        return code + outputs

    def render_output(self, output: CellOutput) -> str:
        data = output.get("data", {"text/plain": output.get("text", "")})
        if "image/png" in data:
            metadata = output["metadata"].get("image/png", {})
            attributes = join_html(t' {name}="{value}"' for name, value in metadata.items())
            return f'<img src="data:image/png;base64,{"".join(data["image/png"])}"{attributes}>'
        if "text/html" in data:
            return "".join(data["text/html"])
        if "text/markdown" in data:
            return self.render_markdown("".join(data["text/markdown"]))
        return render_html(t"<pre>{''.join(data['text/plain'])}</pre>")
