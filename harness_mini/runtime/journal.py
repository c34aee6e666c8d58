"""Events on disk, as JSON Lines in the shape of Claude Code's transcripts (chapter 9).

Each line is appended before the next step begins, so a kill loses no finished step.
"""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from uuid import uuid4

from harness_mini import events
from harness_mini.compaction import strip_thinking
from harness_mini.messages import Json, ToolCall, ToolResult, build_result_block
from harness_mini.model_call import AttemptCharged
from harness_mini.runtime.recovery import filter_replayable_blocks
from harness_mini.session import Middleware, Next, Session

FORMAT = 1
SYSTEM_SUBTYPES: dict[type, str] = {
    events.HookFinished: "HookRan",
    events.Notice: "Notice",
    events.RunFinished: "Ended",
    AttemptCharged: "AttemptCharged",
}


class Journal:
    def __init__(self, path: Path, workspace: Path) -> None:
        self.path, self.workspace = path, workspace
        self.last_uuid: str | None = None
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.append(b"")

    def create_subagent_journal(self, agent_id: str) -> Journal:
        name = "agent-" + re.sub(r"[^\w-]", "_", agent_id)  # the id comes from the model's server
        directory = self.path.with_name(self.path.stem) / "subagents"
        return Journal(directory / f"{name}.jsonl", self.workspace)

    def write(self, event: events.Event) -> None:
        if entry := serialize_event(event):
            envelope = {
                "journalFormat": FORMAT,
                "uuid": str(uuid4()),
                "parentUuid": self.last_uuid,
                "sessionId": self.path.stem,
                "timestamp": datetime.fromtimestamp(event.at, UTC).isoformat(),
                "cwd": str(self.workspace),
                "isSidechain": event.agent_id is not None,
            }
            self.append(json.dumps(entry | envelope, default=str).encode() + b"\n")
            self.last_uuid = str(envelope["uuid"])

    def append(self, data: bytes) -> None:
        """Tools read secrets into a journal, so only its owner may read it."""
        with open(self.path, "ab", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(data)

    def resume(self) -> list[Json]:
        """Replay the journal. Thinking is dropped: tools or instructions may have changed since."""
        messages: list[Json] = []
        for entry in self.read_entries():
            if entry.get("journalFormat") != FORMAT:
                raise ValueError(
                    f"{self.path} is not a journal in format {FORMAT}. "
                    "Upgrade harness-mini if a newer one wrote it, or name another file."
                )
            self.last_uuid = entry["uuid"]
            if event := deserialize_event(entry):
                events.apply_event(messages, event)
        return strip_thinking(messages)

    def read_entries(self) -> Iterator[Json]:
        line = b"\n"
        with self.path.open("rb") as file:
            for line in file:
                if not line.startswith(b'{"type"'[: len(line.rstrip())]):
                    yield {}  # not ours, nor the start of a line of ours
                with suppress(ValueError):  # a kill can cut a line short
                    yield json.loads(line)
        if not line.endswith(b"\n"):
            self.append(b"\n")


class JournalWriter(Middleware):
    """A listener that writes each event to its session's journal: a subagent gets its own file."""

    def __init__(self, journal: Journal) -> None:
        self.journals: dict[str | None, Journal] = {None: journal}
        self.prompt_id = str(uuid4())

    def __call__(self, event: events.Event) -> None:
        self.journals[event.agent_id].write(event)

    def wrap_run(self, session: Session, prompt: str, call_next: Next[str]) -> str:
        if session.parent and session.agent_id:
            parent_journal = self.journals[session.parent.agent_id]
            self.journals[session.agent_id] = parent_journal.create_subagent_journal(
                session.agent_id
            )
        else:
            self.prompt_id = str(uuid4())
        return call_next(session, prompt)

    def get_hook_fields(self, session: Session) -> Json:
        """Return the fields of a hook's input that name the transcripts and the prompt."""
        path, own_path = self.journals[None].path, self.journals[session.agent_id].path
        fields = {
            "session_id": path.stem,
            "transcript_path": str(path),
            "prompt_id": self.prompt_id,
        }
        return fields | {"agent_transcript_path": str(own_path)} if session.parent else fields


def serialize_event(event: events.Event) -> Json | None:
    """Return the entry for `event`. Its keys and values are those of format 1, not of the class."""
    match event:
        case events.UserMessageAdded(text, by, images):
            message = {"role": "user", "content": text}
            entry = {"type": "user", "message": message, "isMeta": by == "harness"}
            return entry | {"images": images} if images else entry
        case events.ResponseReceived(response, accepted):
            message = dict(response)
            cost_usd, seconds = message.pop("cost_usd", 0.0), message.pop("seconds", 0.0)
            totals = {"costUSD": cost_usd, "durationMs": seconds * 1000}
            return {"type": "assistant", "message": message, "kept": accepted, **totals}
        case events.ToolStarted(call):
            return {"type": "progress", "toolUseID": call.id}
        case events.ToolFinished(call, output, seconds):
            results = {"role": "user", "content": [build_result_block(call, output)]}
            return {"type": "user", "message": results, "durationMs": seconds * 1000}
        case events.HistoryReplaced(strategy, tokens_before, _, messages):
            fields = {"trigger": strategy, "preTokens": tokens_before, "messages": messages}
            return {"type": "system", "subtype": "compact_boundary", "compactMetadata": fields}
        case events.PermissionDecided(call, decision, approved):
            fields = {"toolUseID": call.id, "approved": approved, **asdict(decision)}
            return {"type": "system", "subtype": "permission", **fields}
    if subtype := SYSTEM_SUBTYPES.get(type(event)):
        return {"type": "system", "subtype": subtype, "data": asdict(event)}
    return None


def deserialize_event(entry: Json) -> events.Event | None:
    """Return the event for `entry`, if it is one that changes the history."""
    match entry:
        case {"type": "user", "message": {"content": str(text)}}:
            images = entry.get("images", ())
            return events.UserMessageAdded(text, "harness" if entry["isMeta"] else "person", images)
        case {"type": "user", "message": {"content": [block]}}:
            output = ToolResult(block["content"], is_error=block.get("is_error", False))
            return events.ToolFinished(ToolCall(block["tool_use_id"], "", {}), output)
        case {"type": "assistant", "message": {"content": content}, "kept": True}:
            return events.ResponseReceived({"content": filter_replayable_blocks(content)})
        case {"type": "progress", "toolUseID": call_id}:
            return events.ToolStarted(ToolCall(call_id, "", {}))
        case {"subtype": "compact_boundary", "compactMetadata": {"messages": messages}}:
            return events.HistoryReplaced("", 0, 0, messages)
    return None
