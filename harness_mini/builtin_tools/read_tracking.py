"""Track what the model has seen of each file, so that Write overwrites nothing else.

A line counts as seen if the model wrote it, or if Read returned it and it is in the history.
The second condition matters because truncation, hooks and compaction all alter tool results.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from harness_mini.builtin_tools.disk import MAX_LINE_CHARS, split_lines
from harness_mini.messages import Json
from harness_mini.session import Context, ToolError

LINE_NUMBER = re.compile(r"^\d+\t", re.MULTILINE)


@dataclass
class FileRecord:
    """What one conversation knows about one version of a file."""

    digest: bytes
    first_read_by: Json | None = None  # the assistant message that requested the first Read
    read_lines: set[str] = field(default_factory=set)
    written_lines: set[str] = field(default_factory=set)


class ReadTracker:
    """A view of the conversation that `context` belongs to. Outside an agent it checks nothing."""

    def __init__(self, context: Context) -> None:
        session = context.session
        self.enabled = session is not None
        self.messages: list[Json] = session.messages if session else []
        self.records: dict[Path, FileRecord] = (
            session.state.setdefault("file_records", {}) if session else {}
        )
        self.reply = next((m for m in reversed(self.messages) if m["role"] == "assistant"), None)

    def record_read(self, path: Path, text: str, lines: list[str]) -> None:
        record = self.get_record(path, text) or FileRecord(compute_digest(text), self.reply)
        record.read_lines |= to_line_set(lines)
        self.records[path] = record

    def record_write(self, path: Path, text: str) -> None:
        lines = to_line_set(split_lines(text))
        self.records[path] = FileRecord(compute_digest(text), written_lines=lines)

    def record_edit(self, path: Path, old_text: str, new_text: str) -> None:
        """Carry the record over to the new version. An Edit does not reveal any other line."""
        if record := self.get_record(path, old_text):
            old_lines, new_lines = (to_line_set(split_lines(t)) for t in (old_text, new_text))
            if old_lines - new_lines <= self.get_seen_lines(record):
                record.written_lines |= new_lines - old_lines
            record.digest = compute_digest(new_text)

    def check_overwrite(self, path: Path, text: str) -> None:
        """Raise ToolError unless the model has seen all of `text`, the content of `path`."""
        if self.enabled and text.strip() and (reason := self.explain_unseen(path, text)):
            raise ToolError(f"Nothing was written: {path.name} {reason}, or use Edit.")

    def explain_unseen(self, path: Path, text: str) -> str | None:
        if path not in self.records:
            return "exists and you have not read it. Read it first"
        if not (record := self.get_record(path, text)):
            return "has changed since you last read or wrote it. Read it again"
        if self.reply and record.first_read_by is self.reply:
            return "was read in this same reply. Write again now that you have the result"
        seen_lines = self.get_seen_lines(record)
        for number, line in enumerate(split_lines(text), 1):
            if line.strip() and line.rstrip() not in seen_lines:
                if len(line) > MAX_LINE_CHARS:
                    return f"has a line ({number}) that is too long for Read. Use Bash"
                return f"has lines that are not in your context. Read it from offset={number}"
        return None

    def get_record(self, path: Path, text: str) -> FileRecord | None:
        record = self.records.get(path)
        return record if record and record.digest == compute_digest(text) else None

    def get_seen_lines(self, record: FileRecord) -> set[str]:
        delivered: set[str] = set()
        for message in self.messages:
            if message is self.reply:  # The model wrote this reply before any later result.
                break
            for block in message["content"]:
                # An attached `@path` is a text block, not a tool result.
                text = isinstance(block, dict) and block.get("content", block.get("text"))
                if isinstance(text, str):
                    delivered |= to_line_set(f"{text}\n{LINE_NUMBER.sub('', text)}".split("\n"))
        return record.written_lines | (record.read_lines & delivered)


def compute_digest(text: str) -> bytes:
    return sha256(text.encode()).digest()


def to_line_set(lines: Iterable[str]) -> set[str]:
    return {line.rstrip() for line in lines}
