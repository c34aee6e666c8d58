"""Resume a results file: lock it, and check that its runs measure the current configuration."""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from types import CodeType

from filelock import FileLock, Timeout

from harness_mini.agent import Agent
from harness_mini.loader import get_active_harness
from harness_mini.measure.fingerprint import Fingerprint, compute_digest, compute_fingerprint
from harness_mini.measure.runs import Run, RunKey, read_runs
from harness_mini.measure.tasks import Task
from harness_mini.models import connection_of
from harness_mini.permissions import Permissions
from harness_mini.runtime.tool_visibility import filter_visible_tools

TASK_PARTS = ("data", "check")


@contextmanager
def lock_results(out: Path) -> Iterator[None]:
    """Exclude a second eval, which would pay for the same runs again."""
    path = out.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    out.open("ab").close()  # fail before anything is spent if it is not writable
    lock = FileLock(path.with_name(f".{path.name}.lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise ValueError(
            f"Another eval is writing to {out}. Wait for it to finish, or use another --out."
        ) from None
    try:
        yield
    finally:
        with suppress(OSError):  # Windows cannot delete an open file
            Path(lock.lock_file).unlink()
        lock.release()


def load_previous_runs(
    out: Path, tasks: Sequence[Task], arms: Mapping[str, Callable[[Path], Agent]]
) -> dict[RunKey, Run]:
    """Raise ValueError if a run of one of `arms` has a different fingerprint."""
    runs, tasks_by_id = read_runs(out), {task.id: task for task in tasks}
    with TemporaryDirectory() as directory:
        agents = {name: arm(Path(directory).resolve()) for name, arm in arms.items()}
        for run in (run for run in runs if run.arm in arms):
            task = tasks_by_id.get(run.task)
            current = fingerprint_run(agents[run.arm], task or tasks[0])
            stored = {k: v for k, v in run.fingerprint.items() if task or k not in TASK_PARTS}
            if parts := [part for part in stored if stored[part] != current.get(part)]:
                raise ValueError(
                    f"{out} holds a run of {run.arm!r} on {run.task!r} from before a change to "
                    f"the {' and '.join(parts)}. Write to a new file, or rename the arm or task. "
                    f"`harness-mini eval --recorded {out}` reports the file as it is."
                )
    return {run.key: run for run in runs}


def fingerprint_run(agent: Agent, task: Task) -> Fingerprint:
    connection, policy = connection_of(agent.client), agent.permissions
    limits = [agent.max_turns, agent.max_tokens, agent.options]
    functions = [policy, *(tool.run for tool in agent.tools), *(h.handler for h in agent.hooks)]
    for layer in agent.middleware:
        functions += vars(type(layer)).values()
    check = task.check if isinstance(task.check, str) else describe_function(task.check)
    rules = None
    if isinstance(policy, Permissions):  # a rule may name the workspace, which differs in each run
        texts = [f"{rule.verdict} {rule.text}" for rule in policy.rules]
        rules = [policy.mode, *(text.replace(str(agent.workspace), "") for text in texts)]
    return compute_fingerprint(
        model=[connection.backend, connection.resolve(agent.model), *limits],
        prompt=[agent.system, agent.instructions, [hook.label for hook in agent.hooks]],
        tools=filter_visible_tools([t.get_definition() for t in agent.tools], policy) or None,
        data=task.model_dump(exclude={"check", "repository", "timeout"}),  # `commit` is enough
    ) | {
        "permissions": compute_digest(rules),
        "code": compute_digest([describe_function(function) for function in functions]),
        "check": compute_digest(check),
        **({"harness": harness.compute_digest()} if (harness := get_active_harness()) else {}),
    }


def describe_function(function: object, depth: int = 3) -> list[object]:
    """Return the bytecode of a user's function, and of those in its closure (as under `@tool`)."""
    if not (depth and inspect.isfunction(function)):
        return []
    is_builtin = (function.__module__ or "").startswith("harness_mini.")
    description = [] if is_builtin else [describe_constant(function.__code__)]
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # the cell is empty
            description += describe_function(cell.cell_contents, depth - 1)
    return description


def describe_constant(value: object) -> object:
    """Leave out file names and line numbers, so that moving a function changes nothing."""
    if isinstance(value, CodeType):
        return [value.co_code.hex(), value.co_names, [*map(describe_constant, value.co_consts)]]
    return sorted(map(repr, value)) if isinstance(value, frozenset) else repr(value)
