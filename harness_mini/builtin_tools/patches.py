"""The `structuredPatch` that a PostToolUse hook receives after Write or Edit."""

from difflib import SequenceMatcher
from io import StringIO
from itertools import takewhile
from operator import eq

from harness_mini.messages import Json

CONTEXT_LINES = 3
MAX_COMPARED_LINES = 1_000  # difflib is at least quadratic, so a longer change is one hunk


def build_patch(old_text: str, new_text: str) -> list[Json]:
    """Return the hunks of a unified diff. Each line starts with " ", "-" or "+"."""
    old, new = list(StringIO(old_text)), list(StringIO(new_text))
    start = max(count_equal_prefix(old, new) - CONTEXT_LINES, 0)
    old, new = old[start:], new[start:]
    suffix_count = max(count_equal_prefix(old[::-1], new[::-1]) - 2 * CONTEXT_LINES, 0)
    old, new = old[: len(old) - suffix_count], new[: len(new) - suffix_count]
    groups = (
        [[("replace", 0, len(old), 0, len(new))]]
        if max(len(old), len(new)) > MAX_COMPARED_LINES
        else SequenceMatcher(None, old, new).get_grouped_opcodes(CONTEXT_LINES)
    )
    hunks = []
    for group in groups:
        lines = []
        for tag, old_start, old_end, new_start, new_end in group:
            lines += format_lines(" " if tag == "equal" else "-", old[old_start:old_end])
            lines += format_lines("+", [] if tag == "equal" else new[new_start:new_end])
        (_, old_start, _, new_start, _), (_, _, old_end, _, new_end) = group[0], group[-1]
        hunk: Json = {"oldStart": start + old_start + 1, "oldLines": old_end - old_start}
        hunk |= {"newStart": start + new_start + 1, "newLines": new_end - new_start}
        hunks.append(hunk | {"lines": lines})
    return hunks


def count_equal_prefix(old: list[str], new: list[str]) -> int:
    return sum(takewhile(bool, map(eq, old, new, strict=False)))


def format_lines(prefix: str, lines: list[str]) -> list[str]:
    is_unterminated = bool(lines) and not lines[-1].endswith("\n")
    rows = [prefix + line.rstrip("\r\n") for line in lines]
    return rows + ["\\ No newline at end of file"] * is_unterminated
