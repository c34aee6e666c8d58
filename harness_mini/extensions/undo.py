"""Revert Write and Edit calls byte for byte, unless the file has changed since."""

import json
import os
import time
from base64 import b64decode, b64encode
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from pathlib import Path

from harness_mini.builtin_tools.disk import WRITE_LOCK, load_bytes
from harness_mini.builtin_tools.paths import format_path, resolve_path
from harness_mini.i18n import N_
from harness_mini.messages import Json
from harness_mini.session import Context, Tool, ToolError
from harness_mini.text_files import write_atomically

FORMAT = 1


class CannotUndo(ValueError):
    """Nothing was changed. The message gives the reason."""


@dataclass(frozen=True)
class Change:
    path: Path
    display_name: str
    old_content: bytes | None  # None if the call created the file
    new_digest: str
    new_directories: list[Path]
    record_path: Path | None  # None if the change is kept in memory only


class Undo:
    """Give an Agent `tools=undo.track(tools)`. Each `undo()` then reverts one change.

    With `directory`, changes are also stored there, and those already stored are loaded.
    """

    def __init__(self, directory: Path | None = None) -> None:
        self.directory = directory
        record_paths = sorted(Path(directory).glob("*.json")) if directory else []
        self.changes = [load_change(path) for path in record_paths]

    def track(self, tools: Iterable[Tool]) -> list[Tool]:
        # A wrapper, not a hook: PreToolUse runs before the approval prompt, and a snapshot taken
        # then would miss what the user changed while the prompt was open.
        return [
            replace(tool, run=partial(self.run_and_record, tool))
            if tool.name in ("Write", "Edit")
            else tool
            for tool in tools
        ]

    def run_and_record(self, tool: Tool, arguments: Json, context: Context) -> object:
        with WRITE_LOCK, resolve_path(arguments["file_path"], context) as path:
            old_content = load_content(path)
            new_directories = [parent for parent in path.parents if not parent.exists()]
            result = tool.run(arguments, context)
            if (new_content := path.read_bytes()) != old_content:
                name, digest = format_path(path, context), sha256(new_content).hexdigest()
                record_path = self.directory and Path(self.directory, f"{time.time_ns()}.json")
                change = Change(path, name, old_content, digest, new_directories, record_path)
                self.changes.append(change)
                save_change(change)
        return result

    def undo(self, path: Path | None = None) -> str:
        """Revert the latest change, or the latest to `path`, and return a description."""
        with WRITE_LOCK:
            index = self.find_latest_index(path)
            name = (change := self.changes[index]).display_name
            try:
                revert_change(change)
            except (OSError, ToolError) as error:
                raise CannotUndo(f"{name} could not be restored: {error}") from None
            del self.changes[index]
            if change.record_path:
                change.record_path.unlink(missing_ok=True)
        if change.old_content is None:
            return N_(f"Removed {name}, which the agent had created.")
        return N_(f"Restored {name} to what it was before the agent's last change to it.")

    def find_latest_index(self, path: Path | None) -> int:
        real_path = path and Path(os.path.realpath(path))
        for index in reversed(range(len(self.changes))):
            if real_path in (None, self.changes[index].path):
                return index
        if path:
            name = Path(path).name
            raise CannotUndo(
                f"There is nothing to undo in {name}. Only Write and Edit are recorded."
            )
        raise CannotUndo("There is nothing to undo. Only Write and Edit are recorded.")


def revert_change(change: Change) -> None:
    content = load_content(change.path)
    if content == change.old_content:  # The user has already reverted it.
        return
    is_relinked = Path(os.path.realpath(change.path)) != change.path
    if is_relinked or content is None or sha256(content).hexdigest() != change.new_digest:
        raise CannotUndo(
            f"{change.display_name} has changed since the agent wrote it, so it was left as it is. "
            "Revert that later change first, or name another file to undo."
        )
    if change.old_content is not None:
        write_atomically(change.path, change.old_content)
        return
    change.path.unlink()
    with suppress(OSError):  # rmdir fails on a directory that has gained other files
        for directory in change.new_directories:
            directory.rmdir()


def load_content(path: Path) -> bytes | None:
    return load_bytes(path) if path.is_file() else None


def save_change(change: Change) -> None:
    if not change.record_path:
        return
    content = change.old_content
    record = {
        "version": FORMAT,
        "path": str(change.path),
        "display_name": change.display_name,
        "old_content": None if content is None else b64encode(content).decode(),
        "new_digest": change.new_digest,
        "new_directories": [str(directory) for directory in change.new_directories],
    }
    try:
        change.record_path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(change.record_path, json.dumps(record).encode(), mode=0o600)
    except OSError as error:
        raise ToolError(f"The file was written, but its undo record was not: {error}") from None


def load_change(record_path: Path) -> Change:
    with suppress(ValueError, KeyError, TypeError):
        record = json.loads(record_path.read_bytes())
        if record["version"] == FORMAT:
            content = record["old_content"]
            return Change(
                Path(record["path"]),
                record["display_name"],
                None if content is None else b64decode(content, validate=True),
                record["new_digest"],
                [Path(directory) for directory in record["new_directories"]],
                record_path,
            )
    raise ValueError(
        f"{record_path} is not an undo record with version={FORMAT}. "
        "Upgrade harness-mini if a newer one wrote it, or delete the file."
    )
