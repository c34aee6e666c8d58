"""Run every arm on every task for several trials, and store every run (chapter 12)."""

import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from concurrent.futures import Executor, as_completed
from contextlib import ExitStack, closing, nullcontext, suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue

lazy import pandas as pd

from harness_mini.i18n import N_, _
from harness_mini.loader.workers import bind_harness
from harness_mini.measure.intervals import pass_rate
from harness_mini.measure.runs import Run, RunKey, append_run, create_dataframe
from harness_mini.rendering.progress import show_progress
lazy from harness_mini.measure.evals.resuming import load_previous_runs, lock_results
lazy from harness_mini.measure.evals.trials import Arm, Cancellation, run_trial
lazy from harness_mini.measure.evals.workspaces import POOL, get_setup_key
lazy from harness_mini.measure.tasks import Task, require_unique_ids

SHUTDOWN_SECONDS = 2.0  # for cancelled trials to kill their commands and delete their workspaces

type Job = Callable[..., Run]


def run_eval(
    tasks: Sequence[Task],
    arms: Mapping[str, Arm],
    trials: int = 3,
    *,
    out: str | Path | None = None,
    jobs: int = 1,
    executor: Executor | None = None,
    progress: bool = True,
    unsandboxed: bool = False,
) -> pd.DataFrame:
    """Return one row per run. Each is appended to `out`, and runs already there are skipped."""
    if not (tasks and arms and trials > 0 and jobs > 0):
        raise ValueError("An eval needs at least one task, one arm, one trial and one job.")
    require_unique_ids(tasks)
    plan = {
        (name, task.id, trial): partial(run_trial, name, arm, task, trial, unsandboxed)
        for name, arm in arms.items()
        for trial in range(1, trials + 1)
        for task in tasks
    }
    with lock_results(Path(out)) if out else nullcontext(), ExitStack() as cleanup:
        cleanup.callback(POOL.clear)
        runs = load_previous_runs(Path(out), tasks, arms) if out else {}
        pending = [plan[key] for key in group_by_setup(plan, tasks) if key not in runs]
        with (
            show_progress(_("Runs"), len(plan), len(plan) - len(pending), progress) as advance,
            closing(execute_jobs(pending, jobs, executor)) as finished_runs,
        ):
            for run in finished_runs:
                runs[run.key] = run
                if out:
                    append_run(Path(out), run)
                advance()
    return create_dataframe(runs[key] for key in plan)


def group_by_setup(keys: Iterable[RunKey], tasks: Sequence[Task]) -> list[RunKey]:
    """Make the runs that share a commit and a `setup` consecutive, so that it is not repeated."""
    groups = {t.id: get_setup_key(t) if t.repository or t.has_commands else "" for t in tasks}
    return sorted(keys, key=lambda key: groups[key[1]])


def execute_jobs(
    pending: Sequence[Job], thread_count: int, executor: Executor | None
) -> Generator[Run]:
    """Yield runs as they finish. After an error or Ctrl-C, no further run starts."""
    if executor:
        futures = [executor.submit(bind_harness(job)) for job in pending]
        try:
            yield from (future.result() for future in as_completed(futures))
        finally:
            for future in futures:
                future.cancel()
    elif thread_count == 1:
        yield from (job() for job in pending)
    else:
        yield from execute_in_threads(pending, thread_count)


def execute_in_threads(pending: Sequence[Job], thread_count: int) -> Generator[Run]:
    """Use daemon threads: a ThreadPoolExecutor would block exit while a request hangs."""
    queue, cancellation = deque(pending), Cancellation()
    outcomes: SimpleQueue[Run | BaseException] = SimpleQueue()

    def consume_queue() -> None:
        with suppress(IndexError):  # the queue is empty
            while True:
                job = queue.popleft()
                try:
                    outcomes.put(job(cancellation))
                except BaseException as error:
                    outcomes.put(error)
                    return

    threads = [threading.Thread(target=consume_queue, daemon=True) for _ in range(thread_count)]
    try:
        for thread in threads:
            thread.start()
        for _job in pending:
            if isinstance(outcome := outcomes.get(), BaseException):
                raise outcome
            yield outcome
    finally:
        queue.clear()
        cancellation.cancel()
        deadline = time.monotonic() + SHUTDOWN_SECONDS
        for thread in filter(threading.Thread.is_alive, threads):
            thread.join(max(deadline - time.monotonic(), 0))


def summarise(runs: pd.DataFrame) -> pd.DataFrame:
    """Return one row per arm. The cost of all runs is divided by the number that passed."""
    rows = {}
    for arm, arm_runs in runs.groupby("arm", sort=False):
        solved = arm_runs["passed"].sum() or float("nan")
        tokens = (arm_runs["input_tokens"] + arm_runs["output_tokens"]).sum()
        rows[arm] = {
            N_("passed"): N_(f"{arm_runs['passed'].sum()} of {len(arm_runs)}"),
            N_("pass rate (95% interval)"): str(pass_rate(runs, str(arm))),
            N_("turns per run"): round(arm_runs["turns"].mean(), 1),
            N_("tokens per solved"): round(tokens / solved, 0),
            N_("$ per solved"): round(arm_runs["cost_usd"].sum() / solved, 4),
        }
    return pd.DataFrame.from_dict(rows, orient="index").rename_axis(N_("arm"))
