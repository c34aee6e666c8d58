"""What happened in a run. Both harnesses give the same record."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from harness_mini.messages import Json
from harness_mini.models.offline.server import Exchange
from harness_mini.models.script import Request

type Behavior = Literal["allow", "ask", "deny", "invalid"]


@dataclass(frozen=True)
class CallRecord:
    """A tool call. `decision` is "invalid" if the call failed before any permission check."""

    id: str
    name: str
    input: Json
    decision: Behavior
    text: str  # the tool result
    is_error: bool
    agent_id: str | None = None  # in a subagent, the id of the call that started it


@dataclass(frozen=True)
class HookRecord:
    event: str
    outcome: Literal["passed", "blocked", "broken"]
    detail: str


@dataclass(frozen=True)
class RunRecord:
    """`status`, `text` and `cost_usd` are those reported after the last prompt."""

    harness: str
    version: str
    status: str
    text: str
    cost_usd: float
    calls: list[CallRecord]
    hooks: list[HookRecord]
    requests: list[Request] = field(repr=False)  # those that reached the script
    exchanges: list[Exchange] = field(repr=False)  # every HTTP request, with its status
    files: dict[str, bytes] = field(repr=False)  # the project afterwards, by relative path
    transcripts: dict[str, bytes] = field(repr=False)  # the main transcript first
    messages: list[Json] = field(repr=False)  # Claude Code's stream-json output
    stderr: str = field(repr=False)

    def save_transcript(self, directory: Path) -> Path:
        """Write the transcript and its subagents' files. Return the path that `profile` takes."""
        for name, content in self.transcripts.items():
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            (directory / name).write_bytes(content)
        return directory / next(iter(self.transcripts))
