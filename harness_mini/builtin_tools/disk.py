"""Load and save files for the file tools, within their size limits."""

import io
import os
import stat
import threading
from contextlib import suppress
from pathlib import Path

from harness_mini.session import ToolError
from harness_mini.text_files import DecodedText, decode_text, write_atomically

MAX_FILE_BYTES = 10_000_000
MAX_LINE_CHARS = 2_000

# Subagents run concurrently. Without the lock, two edits of one file would lose an update.
WRITE_LOCK = threading.RLock()


class BinaryFileError(ToolError):
    """The file cannot be decoded as text."""


def load_bytes(path: Path | str) -> bytes:
    # Grep calls this for every file, and Path is slow.
    name, status = os.path.basename(path), os.stat(path)  # noqa: PTH116, PTH119
    if not stat.S_ISREG(status.st_mode):  # Reading a pipe or a device can block indefinitely.
        raise ToolError(f"{name} is not a regular file. To list a directory, use Glob.")
    if status.st_size > MAX_FILE_BYTES:
        raise ToolError(f"{name} is over 10 MB. Use head, tail, grep or sed in Bash.")
    with io.FileIO(path) as file:
        return file.readall()


def load_text(path: Path | str) -> DecodedText:
    data = load_bytes(path)
    with suppress(UnicodeDecodeError):
        if "\0" not in (decoded := decode_text(data)).text:
            return decoded
    raise BinaryFileError(f"{Path(path).name} is binary, not text. Inspect it with Bash.")


def save_text(path: Path, text: str, original: DecodedText | None) -> None:
    """Save `text` in the encoding of `original`, or as UTF-8 for a new file."""
    try:
        data = original.encode(text) if original else text.encode()
    except UnicodeError as error:
        if original is None or original.is_unicode:
            raise
        raise ToolError(
            f"{path.name} was detected as {original.encoding}, and this change could corrupt it "
            f"({error}). Nothing was changed. Convert the file to UTF-8 first."
        ) from None
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data, exclusive=original is None)


def normalize_newlines(text: str) -> str:
    """Convert CRLF to LF. A lone CR ends a line only in text that has no LF."""
    return text.replace("\r\n" if "\n" in text else "\r", "\n")


def split_lines(text: str) -> list[str]:
    """Split at line endings only; `str.splitlines` also splits at form feeds and others."""
    return normalize_newlines(text).removesuffix("\n").split("\n") if text else []


def truncate_line(line: str) -> str:
    excess = len(line) - MAX_LINE_CHARS
    return f"{line[:MAX_LINE_CHARS]} [{excess:,} more characters]" if excess > 0 else line
