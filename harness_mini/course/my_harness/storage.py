"""Write to my_harness, and record what notebooks wrote so that other changes are never lost."""

import hashlib
import json
from itertools import count
from pathlib import Path

from harness_mini.text_files.atomic import write_atomically

MANIFEST_NAME = ".saved.json"  # The digest of each file and answer when a notebook saved it.
TEMPORARY_VARIABLE = "HARNESS_MINI_TEMPORARY_HARNESS"  # set for builds, tests and `grade`


def compute_digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def read_digests(directory: Path) -> dict[str, str]:
    """Return the manifest's digests. Without them, every file counts as edited by hand."""
    try:
        return dict(json.loads((directory / MANIFEST_NAME).read_bytes())["digests"])
    except OSError, ValueError, LookupError, TypeError:
        return {}


def is_as_saved(directory: Path, key: str, text: str) -> bool:
    """Return True if `text` is what a notebook last saved under `key`."""
    return read_digests(directory).get(key) == compute_digest(text)


def write_source(path: Path, source: str, saved_texts: dict[str, str]) -> None:
    """Write `source`, and record each of `saved_texts` under its key."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, source.encode())
    digests = read_digests(path.parent) | {k: compute_digest(t) for k, t in saved_texts.items()}
    manifest = json.dumps({"version": 1, "digests": digests}, indent=1)
    write_atomically(path.parent / MANIFEST_NAME, manifest.encode())


def create_backup(path: Path) -> Path:
    """Copy `path` to the first unused NAME.py.N.bak."""
    candidates = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    backup = next(candidate for candidate in candidates if not candidate.exists())
    write_atomically(backup, path.read_bytes(), exclusive=True)
    return backup
