"""Chapter 5: code that runs at fixed points of the loop, whatever the model decides."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from harness_mini.events import Decision, HookFinished
from harness_mini.loop import FINAL_STOP_REASONS
from harness_mini.messages import Json, ToolCall, ToolResult, format_reminder, get_text
from harness_mini.session import Middleware, Next, RunAborted, Session, ToolError, ToolInvocation
from harness_mini.tools import truncate_for_session
lazy from harness_mini.session import Model, ModelRequest

# Each event, and the input field that its matcher tests.
EVENTS = {
    "SessionStart": "source",
    "UserPromptSubmit": None,
    "PreToolUse": "tool_name",
    "PostToolUse": "tool_name",
    "PostToolUseFailure": "tool_name",
    "Stop": None,
    "SubagentStart": "agent_type",
    "SubagentStop": "agent_type",
    "PreCompact": "trigger",
    "Notification": "notification_type",
    "SessionEnd": "reason",
}
MAX_STOP_BLOCKS = 8


def block(reason: str) -> Json:
    """Return the output of a hook that blocks."""
    return {"decision": "block", "reason": reason}


def add_context(event: str, text: str) -> Json:
    """Return the output of a hook that passes `text` to the model."""
    return {"hookSpecificOutput": {"hookEventName": event, "additionalContext": text}}


@dataclass(frozen=True)
class Command:
    """A shell command or, given `args`, a program started directly. `timeout` is in seconds."""

    command: str
    args: Sequence[str] | None = None
    timeout: float = 600


@dataclass(frozen=True)
class Hook:
    """A handler for one event. `condition` is one permission rule, Claude Code's `if`."""

    event: str
    handler: Callable[[Json], object] | Command
    matcher: str = ""
    condition: str = ""
    on_failure: Literal["block"] | None = None
    name: str = ""
    source: str = ""  # the file that defined it, if any
    may_approve: bool = True  # if False, its "allow" counts as no opinion

    def __post_init__(self) -> None:
        """Raise ValueError for a mistyped field, because such a guard would never run.

        The tool name in `condition` may contain `-` and `*`, but cannot start with either.
        """
        if self.event not in EVENTS:
            raise ValueError(f"No hook event is named {self.event!r}. Use: {', '.join(EVENTS)}.")
        if self.on_failure not in (None, "block"):
            raise ValueError(f'on_failure={self.on_failure!r} must be "block" or None.')
        if self.condition and not re.fullmatch(r"\w[\w*-]*(\(.+\))?", self.condition, re.DOTALL):
            raise ValueError(f"condition={self.condition!r} must be a rule, like 'Bash(rm *)'.")
        try:
            re.compile("" if self.matcher == "*" else self.matcher)
        except re.error as error:
            raise ValueError(f"matcher={self.matcher!r} is not a valid pattern: {error}") from None

    @property
    def label(self) -> str:
        """`name`, or else the command, or else the name of the function or of its class."""
        fallback = getattr(self.handler, "__name__", type(self.handler).__name__)
        return self.name or str(getattr(self.handler, "command", fallback))


@dataclass
class HookResult:
    """The merged output of all the hooks for one event."""

    block_reason: str = ""
    stop_reason: str = ""
    decision: Decision | None = None
    updated_input: Json | None = None
    updated_output: str | None = None
    context: list[str] = field(default_factory=list)
    reports: list[HookFinished] = field(default_factory=list)


type HookRunner = Callable[[Sequence[Hook], Json, Session], HookResult]


@dataclass
class Hooks(Middleware):
    """Fires each event at its point of a run. `run_hooks` matches, runs and merges the hooks."""

    hooks: Sequence[Hook]
    run_hooks: HookRunner
    get_session_fields: Callable[[Session], Json] = lambda session: {}

    def fire(self, session: Session, event: str, **fields: object) -> HookResult:
        """Build the input, run the hooks and emit their reports. `continue: false` cancels."""
        if not (hooks := [hook for hook in self.hooks if hook.event == event]):
            return HookResult()
        input: Json = {"hook_event_name": event, "cwd": str(session.workspace), **fields}
        if session.parent:
            input |= {"agent_id": session.agent_id, "agent_type": session.agent_type}
        result = self.run_hooks(hooks, input | self.get_session_fields(session), session)
        for report in result.reports:
            session.emit(report)
        if result.stop_reason:
            session.cancellation.cancel(RunAborted("blocked", result.stop_reason))
        result.block_reason = truncate_for_session(session, result.block_reason)
        result.context = [truncate_for_session(session, text) for text in result.context]
        return result

    def start_session(self, session: Session, source: str) -> None:
        """Fire SessionStart, except in a subagent, and add its context as reminders."""
        if not session.parent:
            for text in self.fire(session, "SessionStart", source=source).context:
                session.add_reminder(text)

    def wrap_run(self, session: Session, prompt: str, call_next: Next[str]) -> str:
        """Start the session once, then fire UserPromptSubmit. A subagent skips both.

        A block drops the prompt and ends the run as "blocked". Context waits in
        state["prompt_context"]. Each run sets state["stop_block_count"] to 0.
        """
        if "stop_block_count" not in session.state:
            self.start_session(session, "resume" if session.messages else "startup")
        session.state["stop_block_count"] = 0
        if not session.parent:
            result = self.fire(session, "UserPromptSubmit", prompt=prompt)
            if result.block_reason:
                raise RunAborted("blocked", f"A hook dropped the prompt: {result.block_reason}")
            session.cancellation.raise_if_cancelled()
            session.state["prompt_context"] = result.context
        return call_next(session, prompt)

    def wrap_model_call(self, request: ModelRequest, call_next: Model) -> Json:
        """Add the context from UserPromptSubmit as one reminder, before the next turn only."""
        if request.is_turn and (context := request.session.state.pop("prompt_context", None)):
            request.session.add_reminder("\n\n".join(context))
            request = request.refresh()
        return call_next(request)

    def before_tool_call(self, invocation: ToolInvocation) -> None:
        """Fire PreToolUse. It may block, replace the input, set a decision or add notes."""
        session = invocation.session
        result = self.fire(session, "PreToolUse", **get_call_fields(invocation.call))
        if result.block_reason:
            raise ToolError(f"Blocked by a hook: {result.block_reason}")
        session.cancellation.raise_if_cancelled()
        if result.updated_input is not None:
            invocation.tool.parse(result.updated_input)
            invocation.call = replace(invocation.call, input=result.updated_input)
        invocation.hook_decision = result.decision
        invocation.notes += map(format_reminder, result.context)

    def wrap_tool_call(self, invocation: ToolInvocation, call_next: Next[ToolResult]) -> ToolResult:
        """Fire PostToolUse, or PostToolUseFailure for an error. Neither can undo the call.

        A hook may replace the text, and its context and block reason become notes.
        """
        session, start_time = invocation.session, time.perf_counter()
        output, fields = call_next(invocation), get_call_fields(invocation.call)
        fields["duration_ms"] = round((time.perf_counter() - start_time) * 1000)
        if output.is_error:
            fields |= {"error": output.text, "is_interrupt": False}
        else:
            fields |= {"tool_response": output.data or output.text}
        event = "PostToolUseFailure" if output.is_error else "PostToolUse"
        result = self.fire(session, event, **fields)
        notes = [*result.context, result.block_reason]
        invocation.notes += [format_reminder(note) for note in notes if note]
        text = output.text if result.updated_output is None else result.updated_output
        return replace(output, text=text)

    def after_turn(self, session: Session, response: Json, results: list[ToolResult]) -> str | None:
        """On a final response fire Stop, or SubagentStop, and return any objection as feedback.

        After MAX_STOP_BLOCKS objections in one run, the next one ends it as "blocked".
        """
        if response["stop_reason"] not in FINAL_STOP_REASONS:
            return None
        count = session.state["stop_block_count"]
        fields = {"stop_hook_active": count > 0, "last_assistant_message": get_text(response)}
        result = self.fire(session, "SubagentStop" if session.parent else "Stop", **fields)
        if not (reason := "\n".join([result.block_reason, *result.context]).strip()):
            return None
        if count == MAX_STOP_BLOCKS:
            raise RunAborted("blocked", f"A Stop hook was never satisfied: {reason}")
        session.state["stop_block_count"] += 1
        return f"You cannot finish yet. {reason}"


def get_call_fields(call: ToolCall) -> Json:
    """Return the input fields that describe `call`: tool_name, tool_input and tool_use_id."""
    return {"tool_name": call.name, "tool_input": call.input, "tool_use_id": call.id}


def get_hooks(session: Session) -> Hooks:
    """Return the session's Hooks middleware, or an empty one."""
    empty = Hooks([], lambda hooks, input, session: HookResult())
    return next((layer for layer in session.middleware if isinstance(layer, Hooks)), empty)
