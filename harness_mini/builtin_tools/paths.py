"""Resolve the paths that the model sends, and format the paths that it receives."""

import json
import os
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from harness_mini.session import Context, ToolError

# Characters that NFKC leaves alone, but that a model reproduces as ASCII or omits.
CONFUSABLES = str.maketrans("‘’“”‐–—−〜", "''\"\"----~", "\u200b\u200e\u200f\u2060\ufe0f\ufeff")


@contextmanager
def resolve_path(name: str, context: Context, *, writing: bool = False) -> Iterator[Path]:
    """Yield the real path for `name`. An OSError inside the block becomes a ToolError."""
    try:
        path = context.workspace / os.path.expanduser(name)  # noqa: PTH111 ("~notes" is a file)
        real_path = Path(os.path.realpath(path))
        if writing and path.is_symlink():
            target = format_path(real_path, context)
            raise ToolError(f"{name} is a link. Name the real file: {target}")
        # The lookalike is reported, not opened: permission was given for `name` only.
        if (lookalike := find_lookalike(real_path)) and context.may_read(lookalike):
            raise ToolError(
                f"{name} does not exist, but a path that looks the same does. "
                f"Use this JSON string: {json.dumps(format_path(lookalike, context))}"
            )
        yield real_path
    except FileNotFoundError, NotADirectoryError:
        raise ToolError(f"{name} does not exist. Use Glob to find the right path.") from None
    except OSError as error:
        raise ToolError(f"Cannot use {name}: {error.strerror}.") from None
    except ValueError as error:
        raise ToolError(f"Cannot use {name!r}: {error}.") from None


def find_lookalike(path: Path) -> Path | None:
    """Return `path` with each missing component respelled as on disk, or None if none is."""
    if os.path.lexists(path):
        return None
    match = Path(path.anchor)
    for part in path.parts[1:]:
        names = []
        if not os.path.lexists(match / part):
            with suppress(OSError):
                names = sorted(child.name for child in match.iterdir())
        expected = normalize_name(part)
        match /= next((name for name in names if normalize_name(name) == expected), part)
    return match if match != path else None


def normalize_name(name: str) -> str:
    """Map names that look alike to one form: NFD and NFC, U+202F and a space, ’ and '."""
    return name if name.isascii() else unicodedata.normalize("NFKC", name).translate(CONFUSABLES)


def format_path(path: Path, context: Context) -> str:
    """Return `path` relative to the workspace if it is inside, or else absolute."""
    workspace = context.workspace.resolve()
    return (path.relative_to(workspace) if path.is_relative_to(workspace) else path).as_posix()


def add_trailing_separator(directory: Path) -> str:
    return str(directory).rstrip(os.sep) + os.sep
