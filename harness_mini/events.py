"""Chapter 2: everything that happens in a run is an event, and the history follows from them."""

import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from harness_mini.messages import (
    Block,
    Json,
    ToolCall,
    ToolResult,
    build_result_block,
    build_user_message,
    format_reminder,
    get_content_blocks,
    get_tool_calls,
)

type Status = Literal[
    "done", "max_turns", "budget", "stuck", "refused", "blocked", "interrupted", "error"
]


@dataclass(frozen=True)
class Ending:
    """Why a run stops. `text` is the answer if `status` is "done", and the cause otherwise."""

    status: Status
    text: str


@dataclass(frozen=True)
class Result(Ending):
    """An ending with the run's totals, which include its subagents."""

    turns: int = 0
    cost_usd: float = 0.0


@dataclass(frozen=True, kw_only=True)
class Event:
    agent_id: str | None = None  # in a subagent, the id of the call that started it
    at: float = field(default_factory=time.time)


@dataclass(frozen=True)
class UserMessageAdded(Event):
    text: str
    by: Literal["person", "harness"] = "person"
    images: Sequence[Block] = ()


@dataclass(frozen=True)
class ResponseReceived(Event):
    response: Json
    accepted: bool = True  # False if it stays out of the history, as a summary does


@dataclass(frozen=True)
class ToolStarted(Event):
    call: ToolCall


@dataclass(frozen=True)
class ToolFinished(Event):
    call: ToolCall
    output: ToolResult
    seconds: float = 0.0


@dataclass(frozen=True)
class RunFinished(Event):
    result: Result


@dataclass(frozen=True)
class TextDelta(Event):
    """A piece of a streamed response. ResponseReceived follows with the whole."""

    text: str


@dataclass(frozen=True)
class Notice(Event):
    """A message for the user, not the model. "tripped" means that a limit was reached."""

    kind: Literal["retry", "tripped", "info"]
    text: str


@dataclass(frozen=True)
class Decision:
    """A permission policy's answer, with the rule and file that it came from (chapter 4)."""

    verdict: Literal["allow", "ask", "deny"]
    reason: str
    rule: str | None = None
    source: str | None = None


@dataclass(frozen=True)
class Question:
    """A call that waits for approval. An approver should give up once `stop` is set."""

    call: ToolCall
    decision: Decision
    workspace: Path
    stop: threading.Event
    agent_id: str | None = None


@dataclass(frozen=True)
class PermissionDecided(Event):
    call: ToolCall
    decision: Decision
    approved: bool | None = None  # None if no approver was asked


@dataclass(frozen=True)
class HookFinished(Event):
    event: str
    name: str
    outcome: Literal["passed", "blocked", "broken"]
    detail: str
    seconds: float
    call_id: str | None = None


@dataclass(frozen=True)
class HistoryReplaced(Event):
    """Compaction replaced the history with `messages`. The token counts are estimates."""

    strategy: str
    tokens_before: int
    tokens_after: int
    messages: list[Json]


NOT_STARTED = ToolResult("Not started: the run stopped before this call.", is_error=True)
UNFINISHED = ToolResult(
    "Interrupted while running. It may have had effects: check before you repeat it.", is_error=True
)


def apply_event(messages: list[Json], event: Event) -> None:
    """Update `messages` in place, so that after every event each call has a result.

    A call gets NOT_STARTED with the response that makes it, UNFINISHED when it starts, and its
    real result when it finishes. No way of stopping a run has to repair the history.
    """
    match event:
        case UserMessageAdded(text, by, images):
            message = build_user_message(text if by == "person" else format_reminder(text))
            messages.append(message | {"content": [*images, *message["content"]]})
        case ResponseReceived(response, accepted=True):
            results = [build_result_block(call, NOT_STARTED) for call in get_tool_calls(response)]
            turn = [{"role": "assistant", "content": response["content"]}]
            messages += [*turn, {"role": "user", "content": results}] if results else turn
        case ToolStarted(call):
            replace_result(messages, call, UNFINISHED)
        case ToolFinished(call, output):
            replace_result(messages, call, output)
        case HistoryReplaced():
            messages[:] = event.messages


def replace_result(messages: list[Json], call: ToolCall, result: ToolResult) -> None:
    """Replace the latest result block with the id of `call`, if there is one.

    Store a new message and do not mutate the old one, because earlier requests share it.
    """
    for index in reversed(range(len(messages))):
        blocks = list(get_content_blocks(messages[index]))
        call_ids = [block.get("tool_use_id") for block in blocks]
        if call.id in call_ids:
            blocks[call_ids.index(call.id)] = build_result_block(call, result)
            messages[index] = {"role": "user", "content": blocks}
            return
