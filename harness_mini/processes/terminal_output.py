"""Reduce a program's output to the text that would remain on a terminal."""

import re

CONTROL_SEQUENCE = re.compile(
    r"(\r*\n|\r|\x08|\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b\(B)"
)


def render_terminal_output(text: str) -> str:
    """Keep the final state of each redrawn line, and drop colors and other escape sequences.

    A line that is rewritten from its first column is replaced whole. The result ends with the
    number of replaced lines, because a file with CR line endings looks like a progress bar.
    """
    if not re.search(r"\r(?!\n)|[\x08\x1b]", text):
        return text
    lines, row, is_at_line_start, replaced_count = [""], 0, True, 0
    for index, token in enumerate(CONTROL_SEQUENCE.split(text)):
        is_text = index % 2 == 0
        erases_line = token == "\x1b[2K" or (is_at_line_start and token in ("\x1b[K", "\x1b[0K"))
        if erases_line or (is_text and token and is_at_line_start):
            replaced_count += bool(lines[row])
            lines[row] = ""
        if is_text:
            lines[row] += token
            is_at_line_start &= not token
        elif token.endswith("\n"):
            row, is_at_line_start = row + 1, True
            lines += [""] * (row == len(lines))
        elif token == "\x08":
            lines[row] = lines[row][:-1]
        elif token in ("\r", "\x1b[G", "\x1b[0G", "\x1b[1G"):
            is_at_line_start = True
        elif cursor_up := re.fullmatch(r"\x1b\[(\d{0,6})[AF]", token):
            row, is_at_line_start = max(0, row - int(cursor_up[1] or 1)), True
        elif token in ("\x1b[J", "\x1b[0J"):
            del lines[row + 1 :]
    note = f"\n[overwritten lines omitted: {replaced_count:,}]" if replaced_count else ""
    return "\n".join(lines).rstrip("\n") + note
