"""Locate a workspace's journals, and select the one that `--continue` resumes."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from platformdirs import user_data_path
lazy from filelock import FileLock, Timeout


def get_journal_directory(workspace: Path) -> Path:
    """Create and return a directory outside `workspace`, so that no search or commit finds it."""
    digest = hashlib.sha256(os.fsencode(workspace)).hexdigest()[:16]
    directory = user_data_path("harness-mini") / "journals" / f"{workspace.name[:40]}-{digest}"
    directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    return directory


def create_journal_path(workspace: Path) -> Path:
    return get_journal_directory(workspace) / f"{uuid4()}.jsonl"


def find_latest_journal(workspace: Path) -> Path:
    paths = get_journal_directory(workspace).glob("*.jsonl")
    if not (journals := [path for path in paths if path.stat().st_size]):
        raise ValueError(f"There is no conversation to continue in {workspace}. Drop --continue.")
    return max(journals, key=lambda path: path.stat().st_mtime_ns)


def get_undo_directory(journal: Path) -> Path:
    return journal.with_suffix("") / "undo"


@contextmanager
def lock_journal(journal: Path) -> Iterator[Path]:
    """Prevent a second writer. The operating system releases the lock if the process dies."""
    try:
        lock = FileLock(journal.with_suffix(".lock"), mode=0o600).acquire(blocking=False)
    except Timeout:
        raise ValueError("That conversation is open in another terminal. Close it first.") from None
    with lock:
        yield journal
