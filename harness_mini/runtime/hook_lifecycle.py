"""The hook behaviour that the core leaves out: SubagentStart, SessionEnd and async results."""

from concurrent.futures import wait
from dataclasses import replace

from harness_mini.hooks import get_hooks
from harness_mini.messages import Json
from harness_mini.runtime.hook_runner import get_async_hooks
from harness_mini.session import (
    Middleware,
    Model,
    ModelRequest,
    Next,
    Session,
)
from harness_mini.tools import truncate_for_session

EXIT_TIMEOUT_SECONDS = 5.0  # for async hooks that are still running when the session ends


class HookLifecycle(Middleware):
    """Goes inside the Hooks middleware."""

    def wrap_run(self, session: Session, prompt: str, call_next: Next[str]) -> str:
        """Fire SubagentStart, which cannot block. Hooks sends its context after the prompt."""
        if session.parent:
            result = get_hooks(session).fire(session, "SubagentStart")
            session.state["prompt_context"] = result.context
        return call_next(session, prompt)

    def wrap_model_call(self, request: ModelRequest, call_next: Model) -> Json:
        """Before a turn of the main agent, add the context from async hooks that have finished."""
        session = request.session
        if request.is_turn and not session.parent and (context := collect_async_hooks(session)):
            session.add_reminder(truncate_for_session(session, "\n\n".join(context)))
            request = request.refresh()
        return call_next(request)


def collect_async_hooks(session: Session) -> list[str]:
    """Emit the report of each async hook that has finished, and return their context."""
    running = get_async_hooks(session)
    context: list[str] = []
    for future in [future for future in list(running) if future.done()]:
        del running[future]
        text, report = future.result()
        session.emit(replace(report, call_id=None))  # its call has already been displayed
        context += filter(None, [text])
    return context


def end_session(session: Session, reason: str) -> None:
    """Fire SessionEnd, then give async hooks EXIT_TIMEOUT_SECONDS before they are killed."""
    running = get_async_hooks(session)
    try:
        get_hooks(session).fire(session, "SessionEnd", reason=reason)
        wait(list(running), timeout=EXIT_TIMEOUT_SECONDS)
    finally:  # also on Ctrl-C
        for token in list(running.values()):
            token.cancel()
        wait(list(running))
    collect_async_hooks(session)
