"""Read a JSON file strictly, and remember the line on which each value starts."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from harness_mini.extensions.diagnostics import Diagnostic, SetupError
from harness_mini.extensions.files import read_text
from harness_mini.i18n import N_

TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[{}\[\]\n]|[^\s{}\[\],:]+')


@dataclass(frozen=True)
class Node:
    """A value with its line. The parts of an object or a list are nodes too."""

    value: Any
    line: int = 0
    parts: dict[Any, Node] = field(default_factory=dict, repr=False)

    @classmethod
    def from_value(cls, value: Any, line: int = 0) -> Node:
        """Wrap a value that was not read from JSON: all of it counts as one line."""
        pairs = dict(enumerate(value)) if isinstance(value, list) else value
        parts = pairs if isinstance(pairs, dict) else {}
        return cls(value, line, {key: cls.from_value(part, line) for key, part in parts.items()})

    def get_line(self, key: str) -> int:
        return self.parts.get(key, self).line


def read_json(file: Path) -> Node:
    """Return the file's top-level object, or raise a SetupError with the invalid line."""
    text = read_text(file).rstrip() or "{}"  # an empty file holds nothing that could be lost
    try:
        if isinstance(json.loads(text), dict):
            tokens = tokenize(text)
            return parse_node(*next(tokens), tokens, file)
        line, cause = 1, N_("the file should hold one object, in { }")
    except json.JSONDecodeError as error:
        line, cause = locate_error(error)
    except RecursionError:
        line, cause = 1, N_("it is nested too deeply")
    message = N_(f"Not valid JSON: {cause}. Correct it, then run again.")
    raise SetupError(Diagnostic(file, line, "bad-json", message))


def locate_error(error: json.JSONDecodeError) -> tuple[int, str]:
    """Return the line and the cause of a syntax error."""
    if "trailing comma" in error.msg:
        return error.lineno, N_("a trailing comma is not allowed")
    if error.doc.startswith(("//", "/*", "#"), error.pos):
        return error.lineno, N_("comments are not allowed")
    return error.lineno, N_(f"{error.msg.lower()} (column {error.colno})")


def tokenize(text: str) -> Iterator[tuple[str, int]]:
    line = 1
    for token in TOKEN.findall(text):
        if token == "\n":
            line += 1
        else:
            yield token, line


def parse_node(token: str, line: int, tokens: Iterator[tuple[str, int]], file: Path) -> Node:
    """Build the node that starts with `token`. The text is already known to be valid JSON."""
    if token not in ("{", "["):
        return Node(json.loads(token), line)
    parts: dict[Any, Node] = {}
    for first, token_line in tokens:
        if first in ("}", "]"):
            break
        key, start = (json.loads(first), next(tokens)[0]) if token == "{" else (len(parts), first)
        # Parsers keep the last of two equal keys, which would silently drop the first.
        # A key such as "//" is used as a comment and may repeat.
        if key in parts and str(key)[:1].isalpha():
            message = N_(
                f"`{key}` is also on line {parts[key].line}. Merge the two, then run again."
            )
            raise SetupError(Diagnostic(file, token_line, "duplicate-key", message))
        parts[key] = parse_node(start, token_line, tokens, file)
    values = {key: part.value for key, part in parts.items()}
    return Node(values if token == "{" else list(values.values()), line, parts)
