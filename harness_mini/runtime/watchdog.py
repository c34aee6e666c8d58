"""End a cancelled or overdue run promptly, even inside a tool or hook that ignores the token."""

import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass
from functools import partial

from harness_mini.session import CancellationToken, Middleware, Next, RunAborted, Session
from harness_mini.threads import start_thread

POLL_SECONDS = 0.05
GRACE_SECONDS = 0.3  # for work that watches the token to end by itself, with its partial output


@dataclass(frozen=True)
class Watchdog(Middleware):
    """Cancels a run after `max_seconds`, and enforces any cancellation after GRACE_SECONDS.

    On the main thread it raises KeyboardInterrupt in the running code, as Ctrl-C does. Python
    cannot interrupt another thread, so there the run gets a thread that can be abandoned.
    """

    max_seconds: float | None = None

    def wrap_run(self, session: Session, prompt: str, call_next: Next[str]) -> str:
        if session.parent:
            return call_next(session, prompt)
        job, token = partial(call_next, session, prompt), session.cancellation
        is_main_thread = threading.current_thread() is threading.main_thread()
        try:
            if is_main_thread and hasattr(signal, "SIGURG"):
                return self.run_with_signal(job, token)
            future = Future[str]()
            start_thread(job, future)
            if self.wait_until_overdue(future, token):
                raise token.cancel()
            return future.result()
        except KeyboardInterrupt:
            raise token.cancel() from None

    def wait_until_overdue(self, future: Future[str], token: CancellationToken) -> bool:
        """Return False when `future` is done, or True GRACE_SECONDS after a cancellation."""
        start_time = time.monotonic()
        while not token.is_set() and wait([future], POLL_SECONDS).not_done:
            if self.max_seconds is not None and time.monotonic() - start_time >= self.max_seconds:
                text = f"The run exceeded max_seconds={self.max_seconds:g}."
                token.cancel(RunAborted("budget", text))
        return bool(wait([future], GRACE_SECONDS).not_done)

    def run_with_signal(self, job: Callable[[], str], token: CancellationToken) -> str:
        """Run `job` here, so that tools keep the caller's thread and its database connections."""
        finished, thread_id, is_running = Future[str](), threading.get_ident(), True

        def send_signals() -> None:
            while self.wait_until_overdue(finished, token):  # again, if a tool swallowed it
                signal.pthread_kill(thread_id, signal.SIGURG)

        def raise_interrupt(*signal_arguments: object) -> None:
            if is_running:
                raise KeyboardInterrupt

        # SIGURG is ignored by default, so a signal that arrives late does no harm.
        previous_handler = signal.signal(signal.SIGURG, raise_interrupt)
        try:
            threading.Thread(target=send_signals, daemon=True).start()
            return job()
        finally:
            is_running = False
            finished.set_result("")
            signal.signal(signal.SIGURG, previous_handler or signal.SIG_DFL)
