"""Store each conversation's summary in SQLite, so that a repeat run reads only what changed.

The cache is an optimization only: after any error, the transcripts are read instead.
"""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from hashlib import blake2b
from pathlib import Path
from urllib.parse import quote

import msgspec
from platformdirs import user_cache_path

from harness_mini.measure import IMPORTED_AT
from harness_mini.measure.profile.summary import Summary
from harness_mini.measure.transcripts import get_metadata_path
from harness_mini.models import catalog

# A file that changed this recently can change again and keep its timestamps.
MIN_AGE_SECONDS = 0.1
COARSE_MIN_AGE_SECONDS = 2.0  # on a file system with timestamps in whole seconds
LOCK_TIMEOUT_SECONDS = 2.0
CACHE_ERRORS = sqlite3.Error, OSError, UnicodeDecodeError, MemoryError  # last two: from corruption
CORRUPTION_CODES = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR
SCHEMA = """
    PRAGMA secure_delete = ON;
    CREATE TABLE IF NOT EXISTS summaries (path BLOB PRIMARY KEY, checksum BLOB, data BLOB);
"""
# A summary depends on these files, relative to the package.
SOURCE_PATTERNS = (
    "measure/*.py",
    "measure/profile/*.py",
    "models/catalog.py",
    "models/blocks.py",
    "runtime/journal.py",
)


def get_cache_path() -> Path:
    return user_cache_path("harness-mini") / "profile.sqlite3"


def compute_environment_digest() -> bytes:
    """Hash what a summary depends on besides its transcript: code, prices and the time zone."""
    digest, package = blake2b(), Path(catalog.__file__).parents[1]
    for file in sorted(file for pattern in SOURCE_PATTERNS for file in package.glob(pattern)):
        digest.update(file.read_bytes())
        # After an upgrade, a running kernel still has the old code, so it must not share rows.
        status = file.stat()
        if max(status.st_mtime, status.st_ctime) > IMPORTED_AT:
            digest.update(repr(IMPORTED_AT).encode())
    utc_offsets = [time.localtime(day * 86_400).tm_gmtoff for day in range(19_000, 26_000, 3)]
    digest.update(
        repr((catalog.MODELS, catalog.ALIASES, msgspec.__version__, utc_offsets)).encode()
    )
    return digest.digest()


def compute_signature(files: list[Path]) -> bytes | None:
    """Return a value that changes whenever one of `files` does, or None if that is not certain."""
    versions, now = [], time.time()
    sidecars = [path for path in map(get_metadata_path, files) if path.exists()]
    for file in [*files, *sidecars]:
        status = file.stat()
        changed_at = max(status.st_mtime, status.st_ctime)
        if now - changed_at < (MIN_AGE_SECONDS if changed_at % 1 else COARSE_MIN_AGE_SECONDS):
            return None
        # On POSIX, ctime cannot be set, so it reveals a rewrite that restores the size and mtime.
        times = status.st_mtime_ns, status.st_ctime_ns
        versions.append((str(file), status.st_ino, status.st_size, times))
    return repr(versions).encode()


class SummaryCache:
    def __init__(self, path: Path) -> None:
        self.path, self.environment = path, compute_environment_digest()
        self.rows: dict[bytes, tuple[bytes, bytes]] = {}  # checksum and data, by transcript
        self.new_rows: dict[bytes, tuple[bytes, bytes]] = {}
        with suppress(*CACHE_ERRORS), connect_database(path) as database:
            query = "SELECT path, checksum, data FROM summaries"
            self.rows = {row[0]: row[1:] for row in database.execute(query)}

    def compute_checksum(self, signature: bytes, data: bytes) -> bytes:
        """One comparison detects a changed transcript, changed code and a corrupt row."""
        return blake2b(self.environment + signature + data, digest_size=16).digest()

    def get(self, transcript_path: Path, signature: bytes | None) -> Summary | None:
        checksum, data = self.rows.get(os.fsencode(transcript_path), (b"", None))
        if not (signature and isinstance(data, bytes)):
            return None
        if checksum != self.compute_checksum(signature, data):
            return None
        del self.rows[os.fsencode(transcript_path)]
        return msgspec.msgpack.decode(data, type=Summary)

    def put(self, transcript_path: Path, signature: bytes | None, summary: Summary) -> None:
        if signature:
            with suppress(UnicodeEncodeError):  # a name with a lone surrogate
                data = msgspec.msgpack.encode(summary)
                checksum = self.compute_checksum(signature, data)
                self.new_rows[os.fsencode(transcript_path)] = checksum, data

    def save(self) -> None:
        """Write the new rows, and delete those of transcripts that no longer exist."""
        unused = [key for key in self.rows if isinstance(key, bytes) and key not in self.new_rows]
        deleted = [(key,) for key in unused if not os.path.exists(key)]  # noqa: PTH110 (bytes)
        if self.new_rows or deleted:
            with suppress(*CACHE_ERRORS), connect_database(self.path) as database:
                database.executemany("DELETE FROM summaries WHERE path = ?", deleted)
                rows = ((key, *row) for key, row in self.new_rows.items())
                database.executemany("REPLACE INTO summaries VALUES (?, ?, ?)", rows)


@contextmanager
def connect_database(path: Path) -> Iterator[sqlite3.Connection]:
    """Open one transaction on a file that only its owner can read. Delete the file if corrupt."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)
    # With mode=rw, SQLite cannot create a file that others can read. `as_uri` is slow to import.
    uri = f"file:{quote(os.fsencode(path))}?mode=rw"
    try:
        with (
            closing(sqlite3.connect(uri, timeout=LOCK_TIMEOUT_SECONDS, uri=True)) as database,
            database,
        ):
            database.text_factory = bytes
            database.executescript(SCHEMA)
            yield database
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in CORRUPTION_CODES:
            path.unlink()
        raise
