"""Combine the `-p` prompt with text from standard input."""

import select
import sys
from contextlib import suppress

from harness_mini.cli.terminal.screen import print_warning
from harness_mini.i18n import _
from harness_mini.text_files import decode_text

FIRST_BYTE_TIMEOUT_SECONDS = 3.0
MAX_STDIN_BYTES = 10_000_000


def build_prompt(prompt: str) -> str:
    """Return `prompt` followed by any piped text. The prompt `-` stands for stdin alone."""
    if prompt == "-":
        return read_stdin()
    if sys.stdin is None or sys.stdin.isatty():
        return prompt
    # A parent process may pass on a pipe that it never writes to or closes.
    if not wait_for_stdin():
        print_warning(
            _(
                t"Standard input was empty for {FIRST_BYTE_TIMEOUT_SECONDS:g} s and is ignored. "
                t"To wait for a slow command, pipe the whole prompt to `-p -`; to skip it, add "
                t"</dev/null."
            )
        )
        return prompt
    text = read_stdin()
    return f"{prompt}\n\n{text}" if text.strip() else prompt


def wait_for_stdin() -> bool:
    with suppress(OSError):  # Windows cannot poll a pipe, so the read there blocks until EOF.
        return bool(select.select([sys.stdin], [], [], FIRST_BYTE_TIMEOUT_SECONDS)[0])
    return True


def read_stdin() -> str:
    data = b""
    with suppress(OSError):  # nohup replaces a terminal with a write-only descriptor
        data = sys.stdin.buffer.read(MAX_STDIN_BYTES + 1) if sys.stdin else b""
    if len(data) > MAX_STDIN_BYTES:
        raise ValueError("Standard input is over 10 MB. Save it to a file, and name that in -p.")
    with suppress(UnicodeDecodeError):
        if "\0" not in (text := decode_text(data).text if data else ""):
            return text
    raise ValueError("Standard input is binary, not text. Save it to a file, and name that in -p.")
