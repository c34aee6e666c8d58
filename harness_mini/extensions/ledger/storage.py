"""The ledger's storage: one SQLite table, with a row for each key."""

import sqlite3
from contextlib import closing
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

FORMAT_VERSION = 1
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS entries (
    key TEXT PRIMARY KEY, arguments TEXT, cents INTEGER, state TEXT, attempts INTEGER,
    sent_at TEXT, result TEXT, notice TEXT, told INTEGER
);
CREATE INDEX IF NOT EXISTS spending ON entries (sent_at, cents);
CREATE INDEX IF NOT EXISTS untold ON entries (told);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


@dataclass(frozen=True)
class Entry:
    key: str
    arguments: str  # JSON
    cents: int
    state: Literal["open", "done", "quarantined"] = "open"
    attempts: int = 0
    sent_at: datetime | None = None  # the first attempt that may have been charged, if any
    result: str = "null"  # JSON
    notice: str = ""  # why it is quarantined
    told: bool = True  # False while the notice waits to be delivered


class LedgerStore:
    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.exists():
            path.touch(mode=0o600)  # arguments and results may contain personal data
        try:
            [(version, tables)] = self.query(
                "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
            )
        except sqlite3.DatabaseError as error:
            raise ValueError(f"{path} cannot be read as a ledger ({error}).") from error
        if not tables:
            with closing(sqlite3.connect(path)) as database:
                database.executescript(SCHEMA)
        elif version != FORMAT_VERSION:
            raise ValueError(
                f"{path} has format version {version}, and this harness-mini reads ledgers of "
                f"version {FORMAT_VERSION}. Check the path, or upgrade harness-mini."
            )

    def query(self, sql: str, **values: object) -> list[sqlite3.Row]:
        """Run one statement and commit it. Each call opens a connection, so it is thread-safe."""
        with closing(sqlite3.connect(self.path)) as database, database:
            database.row_factory = sqlite3.Row
            return database.execute(sql, values).fetchall()

    def save(self, entry: Entry) -> Entry:
        sent_at = entry.sent_at and entry.sent_at.astimezone(UTC).isoformat()
        self.query(
            "REPLACE INTO entries VALUES "
            "(:key, :arguments, :cents, :state, :attempts, :sent_at, :result, :notice, :told)",
            **asdict(entry) | {"sent_at": sent_at},
        )
        return entry

    def get(self, key: str) -> Entry | None:
        rows = self.query("SELECT * FROM entries WHERE key = :key", key=key)
        return parse_row(rows[0]) if rows else None

    def entries(self) -> list[Entry]:
        return [parse_row(row) for row in self.query("SELECT * FROM entries ORDER BY key")]

    def get_undelivered(self) -> list[Entry]:
        return [parse_row(row) for row in self.query("SELECT * FROM entries WHERE told = 0")]

    def sum_month_cents(self, moment: datetime) -> int:
        [(cents,)] = self.query(
            "SELECT total(cents) FROM entries WHERE sent_at GLOB :month",
            month=f"{moment.astimezone(UTC):%Y-%m}-*",
        )
        return int(cents)


def parse_row(row: sqlite3.Row) -> Entry:
    fields: dict[str, Any] = dict(row)
    fields["sent_at"] = row["sent_at"] and datetime.fromisoformat(row["sent_at"])
    fields["told"] = bool(row["told"])
    return Entry(**fields)
