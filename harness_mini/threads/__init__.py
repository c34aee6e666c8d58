"""Run jobs on threads that cannot keep the program alive, and pass Ctrl-C on to them."""

import threading
from collections.abc import Callable, Sequence
from contextvars import copy_context
lazy from concurrent.futures import Future, wait


def start_thread[T](job: Callable[[], T], future: Future[T]) -> None:
    """Run `job` on a new thread, and set its result or its exception on `future`."""

    def run_job() -> None:
        try:
            future.set_result(job())
        except BaseException as error:
            future.set_exception(error)

    # Unlike a pool's thread, a daemon thread that hangs cannot keep the program alive.
    threading.Thread(target=run_job, daemon=True, context=copy_context()).start()


def run_concurrently[T](jobs: Sequence[Callable[[], T]], stop: threading.Event) -> list[T]:
    """Run each job on a thread, and return the results in order. A single job needs no thread.

    Ctrl-C reaches only the calling thread, so set `stop` and give the jobs a second to end.
    """
    if len(jobs) <= 1:
        return [job() for job in jobs]
    futures = [Future[T]() for _ in jobs]
    try:
        for job, future in zip(jobs, futures, strict=True):
            start_thread(job, future)
        while wait(futures, timeout=0.05).not_done:  # without a timeout, Windows ignores Ctrl-C
            pass
    except KeyboardInterrupt:
        if not stop.is_set():
            stop.set()
            wait(futures, timeout=1)
        raise
    return [future.result() for future in futures]
