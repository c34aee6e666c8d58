"""Tell listeners and hooks how a run was cut short."""

from dataclasses import replace

from harness_mini.events import (
    NOT_STARTED,
    UNFINISHED,
    Event,
    Notice,
    ResponseReceived,
    ToolFinished,
    ToolStarted,
)
from harness_mini.hooks import get_hooks
from harness_mini.messages import get_tool_calls
from harness_mini.session import CancellationToken, Middleware, Next, RunAborted, Session


class AbortReporter(Middleware):
    """Gives every call one ToolFinished, and turns a reached limit into a "tripped" Notice.

    It is a listener too. The history is valid without it: this is for views and the journal.
    """

    def __init__(self) -> None:
        self.pending: dict[tuple[str | None, str], ToolFinished] = {}

    def __call__(self, event: Event) -> None:
        match event:
            case ResponseReceived(response, accepted=True):
                for call in get_tool_calls(response):
                    self.pending[event.agent_id, call.id] = ToolFinished(call, NOT_STARTED)
            case ToolStarted(call):
                self.pending[event.agent_id, call.id] = ToolFinished(call, UNFINISHED)
            case ToolFinished(call):
                self.pending.pop((event.agent_id, call.id), None)

    def wrap_run(self, session: Session, prompt: str, call_next: Next[str]) -> str:
        try:
            return call_next(session, prompt)
        except (RunAborted, KeyboardInterrupt) as error:
            with session.lock:
                for (agent_id, _), event in list(self.pending.items()):
                    if agent_id == session.agent_id:
                        session.emit(ToolFinished(event.call, event.output))
            if isinstance(error, RunAborted) and error.status in ("stuck", "max_turns", "budget"):
                session.emit(Notice("tripped", str(error)))
            raise


def fire_notification(session: Session, event: Event) -> None:
    """A listener that passes each "tripped" Notice to the Notification hooks."""
    if isinstance(event, Notice) and event.kind == "tripped":
        uncancelled = replace(session, cancellation=CancellationToken())  # or they would be killed
        fields = {"notification_type": "breaker", "message": event.text}
        get_hooks(session).fire(uncancelled, "Notification", **fields)
