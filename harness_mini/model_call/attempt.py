"""One cancellable request. A worker thread does the blocking I/O, so the caller never blocks."""

import contextvars
import socket
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import Any

import anthropic

from harness_mini.events import Event
from harness_mini.messages import Json
from harness_mini.model_call.streaming import stream_response
from harness_mini.models.budget import POLL_SECONDS, RequestScope
from harness_mini.models.connection import connection_of

CLOSE_TIMEOUT_SECONDS = 0.25


@dataclass(frozen=True)
class AttemptCharged(Event):
    """The spending cap charged `cost_usd` that no response's usage reports.

    The attempt failed, was cancelled or discarded, or its response had no usage.
    """

    cost_usd: float
    model: str = "unknown"


class Attempt:
    def __init__(self, client: anthropic.Anthropic, request: Json) -> None:
        self._client, self._request = client, request
        self._scope = RequestScope()
        # Text deltas, then one final item: the response, an exception, or None if cancelled.
        self._queue: SimpleQueue[str | Json | BaseException | None] = SimpleQueue()

    @property
    def cost_usd(self) -> float:
        return self._scope.cost_usd

    def run(self, on_text: Callable[[str], None], stop: threading.Event) -> Json | None:
        """Return the response, or None if `stop` is set first. `on_text` runs on this thread."""
        worker = threading.Thread(
            target=self._send, daemon=True, context=contextvars.copy_context()
        )
        is_finished = False
        try:
            worker.start()
            while not stop.is_set():
                try:
                    item = self._queue.get(timeout=POLL_SECONDS)
                except Empty:
                    continue
                if stop.is_set():
                    break
                if isinstance(item, str):
                    on_text(item)
                    continue
                is_finished = True
                if isinstance(item, BaseException):
                    raise item
                return item
            return None
        finally:
            if not is_finished:  # `stop`, Ctrl-C, or an exception from `on_text`
                self._scope.cancelled.set()
                closer = threading.Thread(target=close_connections, args=[worker], daemon=True)
                closer.start()
                closer.join(CLOSE_TIMEOUT_SECONDS)

    def _send(self) -> None:
        try:
            connection_of(self._client).budget.bind_scope(self._scope)
            put = self._queue.put
            put(stream_response(self._client, self._request, put, self._scope.cancelled))
        except BaseException as error:
            self._queue.put(error)


def close_connections(thread: threading.Thread) -> None:
    """Shut down any HTTP connection that `thread` blocks on, until the thread exits.

    httpx2 exposes a request's socket only once the response headers arrive, and closing the client
    would abort other threads' requests. So the socket is taken from the thread's stack.
    """
    while thread.is_alive():
        if top_frame := sys._current_frames().get(thread.ident or 0):
            for frame, _ in traceback.walk_stack(top_frame):
                stream: Any = frame.f_locals.get("self")
                if hasattr(type(stream), "get_extra_info"):  # httpcore2's `NetworkStream`
                    # `SSLSocket.shutdown` would first remove TLS from a socket that is in use.
                    with suppress(OSError):  # already closed
                        socket.socket.shutdown(stream.get_extra_info("socket"), socket.SHUT_RDWR)
        thread.join(POLL_SECONDS)
