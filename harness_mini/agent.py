"""Agent: a facade that turns its arguments into a Session. The loop itself is in loop.py."""

import threading
from collections.abc import AsyncGenerator, Callable, Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from pathlib import Path
from typing import Any
lazy from tempfile import TemporaryDirectory

lazy from anthropic import Anthropic

from harness_mini.approval import PermissionCheck, Policy, allow_all
from harness_mini.breaker import Breaker, RepetitionDetector, no_progress
from harness_mini.compaction import Compaction, reset
from harness_mini.events import Event, Question
from harness_mini.hooks import Hook, Hooks
from harness_mini.loop import run_agent
from harness_mini.messages import Json
from harness_mini.model_call import Ask, ask_model
from harness_mini.models import connection_of
from harness_mini.permissions import Permissions
from harness_mini.runtime.awaitables import AsyncTools, make_synchronous
from harness_mini.runtime.hook_lifecycle import HookLifecycle, end_session
from harness_mini.runtime.hook_runner import run_hooks
from harness_mini.runtime.images import ImageAttachment, ImageSource
from harness_mini.runtime.journal import Journal, JournalWriter
from harness_mini.runtime.model import StreamingModel
from harness_mini.runtime.prompt_cache import PromptCache
from harness_mini.runtime.recovery import ResponseRecovery, SummarySplitting, ThinkingInvalidation
from harness_mini.runtime.reporting import AbortReporter, fire_notification
from harness_mini.runtime.tool_visibility import ToolVisibility
from harness_mini.runtime.typed_output import TypedOutput, TypedResult
from harness_mini.runtime.validation import validate_guards
from harness_mini.runtime.watchdog import Watchdog
from harness_mini.session import DEFAULT_SYSTEM, Listener, Middleware, Session, Tool
from harness_mini.tools import Truncation, run_reads_concurrently
lazy from harness_mini.runtime.background import stream_events, stream_events_async


@dataclass(eq=False, repr=False)
class Agent:
    """One conversation. The defaults are safe, and None switches a guard off.

    Each run builds a new Session from these fields, so any of them may change between runs.
    """

    client: Anthropic
    tools: Sequence[Tool] = ()
    _: KW_ONLY
    system: str = DEFAULT_SYSTEM
    instructions: str = ""
    messages: list[Json] = field(default_factory=list)
    workspace: Path = field(default_factory=Path.cwd)
    env: Mapping[str, str] = field(default_factory=dict)

    permissions: Policy | None = field(default_factory=Permissions)
    approve: Callable[[Question], object] | None = None
    hooks: Sequence[Hook] = ()
    middleware: Sequence[Middleware] = ()
    compaction: Compaction | None = field(default_factory=Compaction)
    breaker: Breaker | None = field(default_factory=Breaker)
    watch: Callable[[Sequence[str]], str | None] | None = no_progress
    max_turns: int = 100  # for each run, subagents' turns included
    max_seconds: float | None = None  # for each run
    max_budget_usd: float | None = None  # for all of this agent's runs together

    model: str | None = None
    max_tokens: int = 16_000
    cache: bool = True
    options: Json = field(default_factory=dict)  # more request fields, such as output_config
    ask: Ask = ask_model

    on_event: Listener | None = None
    journal: Path | None = None  # if the file exists, its conversation goes on

    def __post_init__(self) -> None:
        self.workspace = Path(self.workspace).resolve()
        self.validate_arguments()
        self.state: Json = {}
        self.spent_usd = 0.0
        self.run_lock = threading.Lock()
        self.journal_writer: JournalWriter | None = None
        if self.journal:
            journal = Journal(Path(self.journal).resolve(), self.workspace)
            self.messages = journal.resume() or self.messages
            self.journal_writer = JournalWriter(journal)
        self.session = self.create_session()  # that of the current or latest run

    def run[T = None](
        self,
        prompt: str,
        *,
        images: Sequence[ImageSource] = (),
        output_type: type[T] | None = None,
        on_event: Listener | None = None,
    ) -> TypedResult[T]:
        """Work on `prompt`. However the run ends, another can continue the conversation."""
        if not prompt.strip():
            raise ValueError("The prompt is empty. Say what the agent should do.")
        typed = TypedOutput(output_type) if output_type else None
        with self.open_session([ImageAttachment(images), typed], on_event) as session:
            result = run_agent(session, prompt)
        output = typed.parse_answer(result.text) if typed and result.status == "done" else None
        return TypedResult(**vars(result), output=output)

    def stream(self, prompt: str, **options: Any) -> Generator[Event]:
        """Like `run`, but yield each event as it happens. The last is RunFinished."""
        return stream_events(lambda put: self.run(prompt, on_event=put, **options), self.interrupt)

    def stream_async(self, prompt: str, **options: Any) -> AsyncGenerator[Event]:
        """Like `stream`, for `async for`."""
        run = partial(self.run, prompt, **options)
        return stream_events_async(lambda put: run(on_event=put), self.interrupt)

    async def run_async[T = None](
        self, prompt: str, *, output_type: type[T] | None = None, **options: Any
    ) -> TypedResult[T]:
        """Like `run`, without blocking the event loop. Cancelling the task interrupts the run."""
        results: list[TypedResult[T]] = []
        run = partial(self.run, prompt, output_type=output_type, **options)
        async for _ in stream_events_async(lambda put: results.append(run()), self.interrupt):
            pass
        return results[0]

    def interrupt(self) -> None:
        """Do from any thread what Ctrl-C does: stop the run, its commands and its subagents."""
        self.session.cancellation.cancel()

    def compact(self, focus: str = "") -> bool:
        """Between runs, replace the history with a summary. Return False if it is unchanged."""
        with self.open_session() as session:
            model = partial(SummarySplitting().wrap_model_call, call_next=session.model)
            return Compaction(steps=[reset]).compact(session, model, focus=focus)

    def close(self, reason: str = "other") -> None:
        """After the last run, fire SessionEnd with `reason`, and stop any async hooks."""
        with self.open_session() as session:
            end_session(session, reason)

    def say(self, text: str) -> None:
        """Add a reminder to the history, for the model to read with the next request."""
        session = self.session if self.run_lock.locked() else self.create_session()
        session.add_reminder(text)

    def validate_arguments(self) -> None:
        if not self.workspace.is_dir():
            raise ValueError(f"workspace={str(self.workspace)!r} is not a directory.")
        if not all(isinstance(tool, Tool) for tool in self.tools):
            raise TypeError("Every tool must be a Tool. Put @tool above each function.")
        if not all(isinstance(layer, Middleware) for layer in self.middleware):
            raise TypeError("Every middleware must be an instance of a subclass of Middleware.")
        validate_guards(self.permissions, self.hooks, [tool.name for tool in self.tools])

    @contextmanager
    def open_session(
        self, extra: Sequence[Middleware | None] = (), on_event: Listener | None = None
    ) -> Iterator[Session]:
        """Lend the conversation to one session at a time."""
        self.validate_arguments()
        if not self.run_lock.acquire(blocking=False):
            raise RuntimeError("This agent is still running. Wait, or call its interrupt().")
        try:
            self.session = session = self.create_session(extra, on_event)
            try:
                yield session
            finally:
                with session.lock:  # a thread that the run abandoned may still emit events
                    session.messages = list(session.messages)
                    assert isinstance(session.listeners, list)
                    session.listeners.clear()  # in place, because subagents share this list
                self.spent_usd += session.cost_usd
        finally:
            self.run_lock.release()

    def create_session(
        self, extra: Sequence[Middleware | None] = (), on_event: Listener | None = None
    ) -> Session:
        """Wire the core and the runtime together. The first middleware is the outermost."""
        if self.hooks and not self.journal_writer:  # a hook is promised a transcript to read
            self.scratch_directory = TemporaryDirectory(prefix="harness-mini-")
            path = Path(self.scratch_directory.name) / "session.jsonl"
            self.journal_writer = JournalWriter(Journal(path, self.workspace))
        connection_of(self.client).allow_spending(self.max_budget_usd)
        model = StreamingModel(self.client, self.ask, self.max_budget_usd, self.spent_usd)
        reporter = AbortReporter()
        middleware = [
            self.journal_writer,
            reporter,
            Watchdog(self.max_seconds),
            model,
            ResponseRecovery(),
            self.compaction,
            SummarySplitting(),
            Truncation(),
            self.breaker,
            Hooks(self.hooks, run_hooks, self.get_hook_fields),
            HookLifecycle(),
            RepetitionDetector(self.watch) if self.watch else None,
            *extra,
            *self.middleware,
            AsyncTools(),
            ToolVisibility(self.permissions),
            ThinkingInvalidation(self.client),
            PromptCache() if self.cache else None,
        ]
        listeners = [self.journal_writer, reporter, self.on_event, on_event]
        listeners.append(lambda event: fire_notification(session, event))
        approve = self.approve and make_synchronous(self.approve, lambda: session.cancellation)
        window = self.compaction.window if self.compaction else None
        session: Session = Session(
            model,
            tools=list(self.tools),
            middleware=[layer for layer in middleware if layer is not None],
            listeners=[listener for listener in listeners if listener is not None],
            scheduler=run_reads_concurrently,
            permission_check=PermissionCheck(self.permissions or allow_all, approve),
            system=self.system if self.system.strip() else "",
            instructions=self.instructions,
            options={"model": self.model, "max_tokens": self.max_tokens} | self.options,
            workspace=self.workspace,
            env=self.env,
            window=window or connection_of(self.client).get_window(self.model),
            max_turns=self.max_turns,
            messages=self.messages,
            state=self.state,
        )
        return session

    def get_hook_fields(self, session: Session) -> Json:
        fields = self.journal_writer.get_hook_fields(session) if self.journal_writer else {}
        return fields | {"permission_mode": getattr(self.permissions, "mode", "default")}
