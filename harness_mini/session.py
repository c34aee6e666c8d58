"""Chapter 2: the state of one conversation, and the interfaces that later chapters plug into."""

import json
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

lazy from pydantic_core import to_jsonable_python

from harness_mini.events import Decision, Event, Status, UserMessageAdded, apply_event
from harness_mini.messages import Json, ToolCall, ToolResult, build_user_message, format_reminder

DEFAULT_SYSTEM = (
    "You are an agent working in the user's project folder. Use your tools to look before you "
    "answer and to check your work. When you are done, answer briefly."
)


class ToolError(Exception):
    """An expected failure or a rejected call. The model reads the message and can react."""


class RunAborted(Exception):
    """Ends the run with `status`. The loop, a middleware or a tool may raise it."""

    def __init__(self, status: Status, text: str) -> None:
        """Keep `status`; `text` is the exception's message."""
        super().__init__(text)
        self.status: Status = status


class CancellationToken(threading.Event):
    """One flag for a run, its tools and its subagents. Any thread may set it."""

    reason: RunAborted | None = None

    def cancel(self, reason: RunAborted | None = None) -> RunAborted:
        """Set the flag, and return the first reason given: by default, status "interrupted"."""
        default = RunAborted("interrupted", "Interrupted. The conversation is kept and can go on.")
        self.reason = self.reason or reason or default
        self.set()
        return self.reason

    def raise_if_cancelled(self) -> None:
        """If the flag is set, raise what `cancel()` returns: a plain `set()` stores no reason."""
        if self.is_set():
            raise self.cancel()


@dataclass(frozen=True)
class Context:
    """What the harness tells a tool. The model neither sees nor sets it."""

    workspace: Path
    stop: threading.Event = field(default_factory=threading.Event)
    may_read: Callable[[Path], bool] = lambda path: True
    env: Mapping[str, str] = field(default_factory=dict)
    call_id: str = ""
    session: Session | None = None


@dataclass(frozen=True)
class Tool:
    """`parse` validates the model's input and returns the arguments that `run` takes."""

    name: str
    description: str
    schema: Json
    run: Callable[[Json, Context], object]
    read_only: bool = False
    parse: Callable[[Json], Json] = dict

    def get_definition(self) -> Json:
        """Return all that the model learns of this tool: name, description and input_schema."""
        return {"name": self.name, "description": self.description, "input_schema": self.schema}

    def use(self, input: Json, context: Context | None = None) -> ToolResult:
        """Parse and run, with no permission check. The default workspace is the current directory.

        A ToolError becomes an error result with its message. RunAborted and Ctrl-C propagate. Any
        other Exception, or SystemExit, becomes one that names its type and has `crashed` set.
        """
        try:
            return convert_to_result(self.run(self.parse(input), context or Context(Path.cwd())))
        except ToolError as error:
            return ToolResult(str(error), is_error=True)
        except RunAborted:
            raise
        except (Exception, SystemExit) as error:
            text = f"{self.name} crashed with {type(error).__name__}: {error}"
            return ToolResult(text, is_error=True, crashed=True)


def convert_to_result(value: object) -> ToolResult:
    """Keep a ToolResult, wrap a string, and write anything else as JSON, with non-ASCII unescaped.

    `to_jsonable_python(value, fallback=str)` makes any object, pydantic models too, serializable.
    """
    if isinstance(value, ToolResult):
        return value
    if isinstance(value, str):
        return ToolResult(value)
    return ToolResult(json.dumps(to_jsonable_python(value, fallback=str), ensure_ascii=False))


@dataclass
class ToolInvocation:
    """One call on its way through the middleware."""

    session: Session
    tool: Tool
    call: ToolCall
    context: Context
    notes: list[str] = field(default_factory=list)  # lines to append to the result
    hook_decision: Decision | None = None  # set by a PreToolUse hook (chapter 5)


@dataclass(frozen=True)
class ModelRequest:
    """One request on its way through the middleware. `body` is what the API receives."""

    session: Session
    body: Json
    is_turn: bool = True  # False for a summary: billed, but not part of the conversation

    def override(self, **fields: object) -> ModelRequest:
        """Return a copy whose body has `fields` added or replaced."""
        return replace(self, body=self.body | fields)

    def refresh(self) -> ModelRequest:
        """Return a copy with the "messages" of a new `build_request()`, after a history change."""
        return self.override(messages=self.session.build_request().body["messages"])


type Model = Callable[[ModelRequest], Json]
type Listener = Callable[[Event], object]
type Next[T] = Callable[..., T]  # the rest of a middleware chain; it takes the same arguments
type Job = Callable[[], ToolResult]
type Scheduler = Callable[[Session, list[ToolCall], Callable[[ToolCall], Job]], list[ToolResult]]


class Middleware:
    """Override any of these methods. The first entry of `Session.middleware` is the outermost."""

    def wrap_run(self, session: Session, prompt: str, call_next: Next[str]) -> str:
        """Surround a whole run, and return its answer. Default: `call_next(session, prompt)`."""
        return call_next(session, prompt)

    def wrap_model_call(self, request: ModelRequest, call_next: Model) -> Json:
        """Surround one request, and return its response. Default: `call_next(request)`."""
        return call_next(request)

    def before_tool_call(self, invocation: ToolInvocation) -> None:
        """Inspect or replace `invocation.call`, one call at a time. Raise ToolError to reject."""

    def wrap_tool_call(self, invocation: ToolInvocation, call_next: Next[ToolResult]) -> ToolResult:
        """Surround a permitted call, on any thread. Default: `call_next(invocation)`."""
        return call_next(invocation)

    def after_turn(self, session: Session, response: Json, results: list[ToolResult]) -> str | None:
        """Return feedback for the model, which forces another turn. The default returns None."""


def run_sequentially(
    session: Session, calls: list[ToolCall], prepare: Callable[[ToolCall], Job]
) -> list[ToolResult]:
    """The simplest scheduler: prepare a call, run its job, then go on to the next."""
    return [prepare(call)() for call in calls]


@dataclass(eq=False, repr=False)
class Session:
    """One conversation: the parts that it runs with, and then its state."""

    model: Model
    tools: Sequence[Tool] = ()
    middleware: Sequence[Middleware] = ()
    listeners: Sequence[Listener] = ()
    scheduler: Scheduler = run_sequentially
    permission_check: Callable[[ToolInvocation], None] | None = None
    system: str = DEFAULT_SYSTEM
    instructions: str = ""  # sent before the history, so compaction cannot remove them
    options: Json = field(default_factory=dict)  # more request fields: model, max_tokens, ...
    workspace: Path = field(default_factory=Path.cwd)
    env: Mapping[str, str] = field(default_factory=dict)  # extra variables for commands
    window: int = 200_000  # the model's context window, in tokens
    max_turns: int = 100

    messages: list[Json] = field(default_factory=list)
    state: Json = field(default_factory=dict)  # what middleware and tools keep between calls
    turn_count: int = 0  # these two are for the current run
    cost_usd: float = 0.0
    cancellation: CancellationToken = field(default_factory=CancellationToken)
    lock: threading.RLock = field(default_factory=threading.RLock)

    parent: Session | None = None  # these three are set for a subagent (chapter 7)
    agent_id: str | None = None
    agent_type: str | None = None

    def emit(self, event: Event) -> None:
        """Stamp `event` with `agent_id`; under `lock`, apply it, then give it to each listener."""
        event = replace(event, agent_id=self.agent_id) if self.agent_id else event
        with self.lock:
            apply_event(self.messages, event)
            for listener in self.listeners:
                listener(event)

    def add_reminder(self, text: str) -> None:
        """Add a message by the harness, which the model reads with the next request."""
        self.emit(UserMessageAdded(text, "harness"))

    def start_turn(self) -> None:
        """Raise if cancelled, or RunAborted with status "max_turns" if no turn is left.

        Otherwise start a turn in `parent`, if any, and then add one to `turn_count`, under `lock`.
        """
        self.cancellation.raise_if_cancelled()
        with self.lock:
            if self.turn_count >= self.max_turns:
                raise RunAborted("max_turns", f"The run reached max_turns={self.max_turns}.")
            if self.parent:
                self.parent.start_turn()
            self.turn_count += 1

    def build_request(self) -> ModelRequest:
        """Return the next request: `options`, with "system" and "tools" unless they are empty.

        Its "messages" are a new list: `instructions` as a reminder, unless blank, then the history.
        """
        standing = [build_user_message(format_reminder(self.instructions))]
        messages = [*(standing if self.instructions.strip() else []), *self.messages]
        tools = [tool.get_definition() for tool in self.tools]
        body = {"tools": tools, "system": self.system, "messages": messages}
        return ModelRequest(self, {key: body[key] for key in body if body[key]} | self.options)
