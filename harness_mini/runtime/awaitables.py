"""Let the synchronous loop call `async def` tools, hooks and approvers."""

import inspect
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import wait
from contextvars import ContextVar
from dataclasses import replace
from functools import cache, wraps
lazy import asyncio

from harness_mini.session import CancellationToken, Middleware, ToolInvocation

# Set by `Agent.run_async`, so that coroutines run on the loop that owns the caller's connections.
CALLER_EVENT_LOOP: ContextVar[asyncio.AbstractEventLoop] = ContextVar("CALLER_EVENT_LOOP")


@cache
def get_background_event_loop() -> asyncio.AbstractEventLoop:
    """Return the one loop that runs coroutines for synchronous callers."""
    event_loop = asyncio.new_event_loop()
    threading.Thread(target=event_loop.run_forever, daemon=True).start()
    return event_loop


def make_synchronous[**P](
    function: Callable[P, object], get_token: Callable[[], CancellationToken]
) -> Callable[P, object]:
    """Wrap `function` so that an awaitable result is awaited, or cancelled with the run."""

    @wraps(function)
    def call_and_wait(*args: P.args, **kwargs: P.kwargs) -> object:
        value = function(*args, **kwargs)
        return wait_for_result(value, get_token()) if inspect.isawaitable(value) else value

    return call_and_wait


def wait_for_result(awaitable: Awaitable[object], token: CancellationToken) -> object:
    async def get_result() -> object:
        return await awaitable

    event_loop = CALLER_EVENT_LOOP.get(None) or get_background_event_loop()
    future = asyncio.run_coroutine_threadsafe(get_result(), event_loop)
    try:
        while wait([future], timeout=0.02).not_done:
            token.raise_if_cancelled()
        return future.result()
    finally:
        future.cancel()


class AsyncTools(Middleware):
    """Awaits what a tool returns, if it is awaitable."""

    def before_tool_call(self, invocation: ToolInvocation) -> None:
        run = make_synchronous(invocation.tool.run, lambda: invocation.session.cancellation)
        invocation.tool = replace(invocation.tool, run=run)
