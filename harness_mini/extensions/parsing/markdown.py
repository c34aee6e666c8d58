"""Strip comments and find imports in Markdown, leaving code blocks and code spans alone."""

import re
from functools import cache

lazy from markdown_it import MarkdownIt
lazy from markdown_it.token import Token

CODE_SPAN = re.compile(r"(?<!`)(`++)(?:[^`]|(?!\1(?!`))`++)*+\1")
COMMENT = re.compile(r"<!--(?:.*?-->|(.*))", re.DOTALL)
IMPORT = re.compile(r"(?<![^\s*(])@((?:\\ |[^\s*、。）])+)")


@cache
def get_block_parser() -> MarkdownIt:
    return MarkdownIt().disable("inline")


def tokenize_blocks(text: str) -> list[Token]:
    return get_block_parser().parse(text)


def strip_comments(text: str) -> str:
    """Remove block-level <!-- comments -->, which are not meant for the model."""
    if "<!--" not in text:
        return text
    lines = [line + "\n" for line in text.split("\n")]
    for block in tokenize_blocks(text):
        if block.type == "html_block" and block.map and block.content.lstrip().startswith("<!--"):
            start, end = block.map
            remainder = COMMENT.sub(lambda match: match[1] or "", "".join(lines[start:end]))
            lines[start:end] = [remainder if remainder.strip() else ""] + [""] * (end - start - 1)
    return "".join(lines)[:-1]


def find_imports(text: str) -> list[tuple[int, str]]:
    """Return the line and path of each `@path` outside code and comments."""
    imports = []
    for block in tokenize_blocks(text) if "@" in text else []:
        if block.type == "inline" and block.map:
            prose = CODE_SPAN.sub(keep_newlines, COMMENT.sub(keep_newlines, block.content))
            for number, line in enumerate(prose.split("\n"), start=block.map[0] + 1):
                imports += [(number, parse_import_path(word)) for word in IMPORT.findall(line)]
    return [(number, path) for number, path in imports if path]


def keep_newlines(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")


def parse_import_path(word: str) -> str:
    """`@docs/tax.md#rates,` names docs/tax.md."""
    return word.replace("\\ ", " ").split("#")[0].rstrip(".,;:!?)")
