"""Escape, measure and wrap text for terminals and spreadsheets."""

import re
lazy import textwrap
lazy import unicodedata

# Characters that move a terminal's cursor, reorder a line, or cannot be saved as UTF-8.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
FORMULA_PREFIX = re.compile(r"^(?=[=+\-@'])")  # Includes ', so that escaping is reversible.


def escape_control_characters(text: str) -> str:
    """Replace each control character with its backslash escape."""
    return UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def escape_line(text: str) -> str:
    """Escape control characters and newlines, so that `text` stays on one line."""
    return escape_control_characters(text).replace("\n", "\\n")


def get_display_width(text: str) -> int:
    """Return the width of `text` in terminal columns. An East Asian wide character takes two."""
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in text)


def pad_text(text: str, width: int) -> str:
    """Left-align `text` in `width` columns."""
    return text + " " * (width - get_display_width(text))


def wrap_text(text: str, width: int) -> str:
    """Wrap `text` to `width` columns. A line may break at a space or at a wide character."""
    if get_display_width(text) == len(text):
        return textwrap.fill(text, width)
    lines = [""]
    for word in re.findall(r"[（「]*(?:[!-~]+|\S)[、。）」ー]*\s*", text):
        if lines[-1] and get_display_width(lines[-1] + word.rstrip()) > width:
            lines.append("")
        lines[-1] += word
    return "\n".join(line.rstrip() for line in lines)


def escape_formula(text: str) -> str:
    """Prefix an apostrophe if a spreadsheet would evaluate `text` as a formula."""
    return FORMULA_PREFIX.sub("'", escape_control_characters(text))


def unescape_formula(cell: str) -> str:
    """Remove the apostrophe that `escape_formula` added."""
    return cell[1:] if cell.startswith("'") and FORMULA_PREFIX.match(cell[1:]) else cell
