"""One trial: run an arm on a task in a temporary workspace, and score the result."""

import json
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

lazy from anthropic import Anthropic

from harness_mini import sandbox
from harness_mini.agent import Agent
from harness_mini.events import Ending
from harness_mini.i18n import N_
from harness_mini.measure.evals.resuming import fingerprint_run
from harness_mini.measure.evals.workspaces import POOL, EvalStopped
from harness_mini.measure.runs import Run
from harness_mini.measure.tasks import Task
from harness_mini.messages import Json
from harness_mini.model_call import TOO_LONG, Emit
from harness_mini.models import connection_of
from harness_mini.models.catalog import prompt_tokens

type Arm = Callable[[Path], Agent]  # a configuration under test: creates an agent for a workspace


class Cancellation(threading.Event):
    """Cancels every trial of one eval."""

    def __init__(self) -> None:
        super().__init__()
        self.agents: set[Agent] = set()

    def cancel(self) -> None:
        self.set()
        for agent in self.agents.copy():
            agent.interrupt()


def run_trial(
    arm_name: str,
    arm: Arm,
    task: Task,
    trial: int,
    unsandboxed: bool = False,
    cancellation: Cancellation | None = None,
) -> Run:
    """The result is plain data, so a trial can run in another process."""
    cancellation = cancellation or Cancellation()
    if task.has_commands:
        require_sandbox(task, unsandboxed)
    with open_workspace(task, cancellation) as (workspace, prepare_check):
        agent = arm(workspace)
        require_isolation(agent, task, workspace, unsandboxed)
        fingerprint = fingerprint_run(agent, task)
        usages, started = record_usage(agent, cancellation), time.perf_counter()
        cancellation.agents.add(agent)
        result = agent.run(task.prompt)
        cancellation.agents.discard(agent)
        if result.status == "interrupted":
            raise KeyboardInterrupt
        seconds = time.perf_counter() - started
        undone_files = prepare_check()
        fault = task.find_fault(
            workspace, result.text if result.status == "done" else "", cancellation
        )
        if fault and undone_files:
            fault = N_(f"{fault} (edits that the check ignores: {', '.join(undone_files)})")
        # Replace the workspace's random name, so that equal runs compare equal.
        serialized = json.dumps([result.text, agent.messages])
        answer, journal = json.loads(
            serialized.replace(json.dumps(str(workspace))[1:-1], "/workspace")
        )
        return Run(
            arm=arm_name,
            task=task.id,
            trial=trial,
            kind=task.kind,
            split=task.split,
            passed=not fault,
            fault=fault,
            status=result.status,
            answer=answer,
            turns=result.turns,
            input_tokens=sum(map(prompt_tokens, usages)),
            output_tokens=sum(usage["output_tokens"] for usage in usages),
            cost_usd=result.cost_usd,
            seconds=round(seconds, 1),
            model=connection_of(agent.client).resolve(agent.model),
            date=date.today().isoformat(),
            fingerprint=fingerprint,
            journal=journal,
        )


@contextmanager
def open_workspace(
    task: Task, cancellation: Cancellation
) -> Iterator[tuple[Path, Callable[[], list[str]]]]:
    """Yield the workspace, and a function that undoes any edits to the check and lists them."""
    if task.repository or task.has_commands:
        with POOL.acquire(task, cancellation) as workspace:
            yield workspace.path, partial(workspace.prepare_check, task)
    else:
        with TemporaryDirectory(prefix="eval-", ignore_cleanup_errors=True) as directory:
            task.write_files(Path(directory))
            yield Path(directory).resolve(), list


def require_isolation(agent: Agent, task: Task, workspace: Path, unsandboxed: bool) -> None:
    if agent.workspace != workspace:
        raise ValueError("An arm must use the directory it is given: Agent(workspace=directory).")
    if task.test and connection_of(agent.client).backend != "offline":
        require_sandbox(task, unsandboxed)


def require_sandbox(task: Task, unsandboxed: bool) -> None:
    if not (unsandboxed or sandbox.available()):
        raise EvalStopped(
            f"Checking {task.id!r} runs code that the model wrote, and no sandbox works here. "
            "Install bubblewrap (Linux), or accept the risk with --unsandboxed (unsandboxed=True)."
        )


def record_usage(agent: Agent, cancellation: Cancellation) -> list[Json]:
    """Collect the usage of the agent's responses. Raise EvalStopped if a request fails."""
    usages: list[Json] = []
    call_model = agent.ask

    def call_and_record(
        client: Anthropic, request: Json, emit: Emit, stop: threading.Event
    ) -> Json | Ending:
        if cancellation.is_set():
            raise EvalStopped("The eval was cancelled.")
        response = call_model(client, request, emit, stop)
        if not isinstance(response, Ending):
            usages.append(response["usage"])
        elif response.status in ("error", "budget") and response != TOO_LONG:
            raise EvalStopped(response.text)
        return response

    agent.ask = call_and_record
    return usages
