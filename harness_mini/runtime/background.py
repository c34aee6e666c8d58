"""Run an agent on a thread, so that its caller can await it or iterate over its events."""

from collections.abc import AsyncGenerator, Callable, Generator
from concurrent.futures import Future, wait
from contextvars import copy_context
from functools import partial
from queue import SimpleQueue
lazy import asyncio

from harness_mini.events import Event
from harness_mini.runtime.awaitables import CALLER_EVENT_LOOP
from harness_mini.session import Listener
from harness_mini.threads import start_thread

type Run = Callable[[Listener], object]


def stream_events(run: Run, interrupt: Callable[[], None]) -> Generator[Event]:
    """Yield the events of `run`. Closing the generator early interrupts it."""
    events, future = SimpleQueue[Event | None](), Future[object]()
    future.add_done_callback(lambda _: events.put(None))
    start_thread(partial(run, events.put), future)
    try:
        while event := events.get():
            yield event
        future.result()
    finally:
        while not future.done():  # repeated, because the run may not have started yet
            interrupt()
            wait([future], timeout=0.02)


async def stream_events_async(run: Run, interrupt: Callable[[], None]) -> AsyncGenerator[Event]:
    """Yield the events of `run` without blocking the event loop. Cancellation interrupts it."""
    event_loop, context = asyncio.get_running_loop(), copy_context()
    events, future = asyncio.Queue[Event | None](), Future[object]()

    def put_event(event: Event | None) -> None:
        event_loop.call_soon_threadsafe(events.put_nowait, event)

    future.add_done_callback(lambda _: put_event(None))
    context.run(CALLER_EVENT_LOOP.set, event_loop)
    context.run(start_thread, partial(run, put_event), future)
    try:
        while event := await events.get():
            yield event
        future.result()
    finally:
        while not future.done():
            interrupt()
            await asyncio.sleep(0.02)
