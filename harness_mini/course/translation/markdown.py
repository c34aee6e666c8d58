"""Translate Markdown by paragraph, heading, list item and table cell, keeping its structure."""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt

# Takes a msgctxt and a msgid. Extraction passes one that records them and returns the msgid.
type Translate = Callable[[str | None, str], str]

PARSER = MarkdownIt().enable("table")
CODE_SPAN = re.compile(r"(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)")
LINK_TARGET = re.compile(r'(?<=\]\()[^)\s]+|(?<=src=")[^"]+|(?<=href=")[^"]+')
TABLE_CELL = re.compile(r"(?:\\\||[^|\s])(?:(?:\\\||[^|])*(?:\\\||[^|\s]))?")
HTML_TEXT = re.compile(r'(?<=<summary>).+?(?=</summary>)|(?<=alt=")[^"]+')
FENCE_COMMENT = re.compile(r"(?:(?<=^# )|(?<=  # )).+", re.MULTILINE)
COMMENTED_LANGUAGES = {"sh", "bash", "powershell", "python"}


def has_words(text: str) -> bool:
    """Return True if `text` has English outside its code spans and link targets."""
    return bool(re.search("[A-Za-z]{2}", LINK_TARGET.sub("", CODE_SPAN.sub("", text))))


def translate_markdown(source: str, translate: Translate, *, add_anchors: bool = False) -> str:
    """Translate each segment. With `add_anchors`, links to the English headings still work."""

    def translate_segment(text: str, context: str = "markdown") -> str:
        return translate(context, text) if has_words(text) else text

    lines, output, end_line = source.split("\n"), [], 0
    tokens = PARSER.parse(source)
    for index, token in enumerate(tokens):
        if token.map is None or token.map[0] < end_line:
            continue
        text = "\n".join(lines[slice(*token.map)])
        if token.type == "tr_open":
            text = TABLE_CELL.sub(lambda match: translate_segment(match[0]), text)
        elif token.type == "html_block":
            text = HTML_TEXT.sub(lambda match: translate_segment(match[0]), text)
        elif token.type == "fence" and token.info in COMMENTED_LANGUAGES:
            text = FENCE_COMMENT.sub(lambda match: translate_segment(match[0], "comment"), text)
        elif token.type == "inline" and token.content:
            content_lines = [line.strip() for line in token.content.split("\n")]
            prefix = text[: text.split("\n")[0].rindex(content_lines[0])]  # such as "- " or "## "
            if add_anchors and tokens[index - 1].type == "heading_open":
                prefix = f'<a id="{get_heading_anchor(token.content)}"></a>\n\n{prefix}'
            text = prefix + translate_segment(" ".join(content_lines))
        else:
            continue
        output += [*lines[end_line : token.map[0]], text]
        end_line = token.map[1]
    return "\n".join([*output, *lines[end_line:]])


def get_heading_anchor(heading: str) -> str:
    """Return the fragment that GitHub gives `heading`."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
