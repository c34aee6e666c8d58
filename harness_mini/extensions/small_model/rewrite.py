"""Turn a rewritten function into an Edit. A small model restates code better than it patches it.

A definition is a line and the more deeply indented lines below it, so no parser is needed.
"""

import re
from collections.abc import Iterator
from itertools import takewhile
from operator import eq
from textwrap import dedent, indent

HEADER_END = re.compile(r"[(:={]|$")
CLOSING_LINE = re.compile(r"\s*(?:[)\]}]|end$)")


def get_indentation(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def get_name(line: str) -> str:
    """Return what identifies the definition that starts at `line`, such as "def area"."""
    return HEADER_END.split(line, maxsplit=1)[0].strip()


def find_end(lines: list[str], start: int) -> int:
    """Return the index after the last nonblank line of the definition at `start`."""
    depth, end = len(get_indentation(lines[start])), start + 1
    for index, line in enumerate(lines[start + 1 :], start + 1):
        if line.strip():
            excess = len(get_indentation(line)) - depth
            if excess < 0 or (excess == 0 and not CLOSING_LINE.match(line)):
                break
            end = index + 1
    return end


def split_definitions(code: str) -> Iterator[list[str]]:
    lines, start = dedent(code).split("\n"), 0
    while start < len(lines):
        end = find_end(lines, start) if lines[start].strip() else start + 1
        if get_name(lines[start]):
            yield lines[start:end]
        start = end


def merge_definitions(text: str, code: str) -> str:
    """Replace each definition that occurs once in both `text` and `code`, and add new imports.

    Anything else in `code`, such as an example call, is ignored.
    """
    lines, imports = text.split("\n"), []
    for definition in split_definitions(code):
        name = get_name(definition[0])
        match [index for index, line in enumerate(lines) if get_name(line) == name]:
            case [start]:
                new_text = indent("\n".join(definition), get_indentation(lines[start]))
                lines[start : find_end(lines, start)] = new_text.split("\n")
            case [] if re.match(r"(?:import|from) \S", name):
                imports += definition
    first_import = (index for index, line in enumerate(lines) if re.match("import |from ", line))
    position = next(first_import, int(text.startswith("#!")))
    return "\n".join([*lines[:position], *imports, *lines[position:]])


def count_equal_lines(first: list[str], second: list[str]) -> int:
    """Return the length of the common prefix."""
    return sum(takewhile(bool, map(eq, first, second, strict=False)))


def find_edit(text: str, new_text: str) -> tuple[str, str]:
    """Return the old and the new form of the changed lines, with enough context to be unique."""
    old, new = text.split("\n"), new_text.split("\n")
    start = count_equal_lines(old, new)
    tail = count_equal_lines(old[start:][::-1], new[start:][::-1])
    while True:
        old_string = "\n".join(old[start : len(old) - tail])
        new_string = "\n".join(new[start : len(new) - tail])
        is_unique = bool(old_string) and text.find(old_string) == text.rfind(old_string)
        if (is_unique and text.replace(old_string, new_string) == new_text) or start == tail == 0:
            return old_string, new_string
        start, tail = max(start - 1, 0), max(tail - 1, 0)
