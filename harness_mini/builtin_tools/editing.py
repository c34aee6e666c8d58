"""Compute the new text for Write and Edit. Both restore the line endings that Read hides."""

import re

from harness_mini.session import ToolError

LF_OR_CRLF = r"(?:\r\n|(?<!\r)\n)"


def detect_newline(text: str) -> str:
    """Return the most frequent line ending in `text`."""
    if "\r" in text and "\n" not in text:
        return "\r"
    return "\r\n" if 2 * text.count("\r\n") > text.count("\n") else "\n"


def restore_newlines(content: str, original: str, default: str) -> str:
    """End each line of `content` as it ends in `original`, and a new line with `default`."""
    endings = {
        line.removesuffix("\r"): "\r\n" if line.endswith("\r") else "\n"
        for line in original.split("\n")[:-1]
    }
    *lines, last_line = content.split("\n")
    return "".join(line + endings.get(line, default) for line in lines) + last_line


def replace_content(text: str, content: str) -> str:
    """Return `content` with the line endings of `text`, unless it has an explicit CRLF."""
    return content if "\r\n" in content else restore_newlines(content, text, detect_newline(text))


def replace_text(text: str, old: str, new: str, replace_all: bool) -> tuple[str, int]:
    """Return the edited text and the replacement count. Raise ToolError if `old` is ambiguous."""
    old, new = old.replace("\r\n", "\n"), new.replace("\r\n", "\n")
    if not old:
        raise ToolError("old_string is empty. Quote the text to replace, or use Write.")
    if old == new:
        raise ToolError("old_string and new_string are the same, so nothing would change.")
    newline = detect_newline(text)
    separator = newline if newline == "\r" else LF_OR_CRLF
    pattern = re.compile(separator.join(map(re.escape, old.split("\n"))))
    if not (first_match := pattern.search(text)):
        raise ToolError(
            "old_string is not in the file. Read the file, then copy the text exactly, "
            "with its indentation and without line numbers."
        )
    edited, count = pattern.subn(lambda match: restore_newlines(new, match[0], newline), text)
    if not replace_all and pattern.search(text, first_match.start() + 1):  # Matches may overlap.
        raise ToolError(
            f"old_string occurs {max(count, 2)} times. Add nearby lines to make it unique, "
            "or set replace_all to true."
        )
    return edited, count
