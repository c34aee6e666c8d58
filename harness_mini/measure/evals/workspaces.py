"""Workspaces for tasks with a repository or commands: set up once, and restored for each run.

A workspace is restored in place, not copied, because `setup` writes absolute paths: in a copy, an
editable install would still import the original's code.
"""

import stat
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath
from tempfile import TemporaryDirectory

from harness_mini.measure.evals.snapshot import (
    Listing,
    Snapshot,
    clear_path,
    find_changed_paths,
    list_directory,
    write_contents,
)
from harness_mini.measure.tasks import Task
from harness_mini.measure.tasks.check_files import select_check_files
from harness_mini.measure.tasks.commands import describe_check_failure, get_last_lines, run_command
from harness_mini.measure.tasks.repository import FileContent, check_out_commit, read_changes

MAX_NAMED_FILES = 5
COMMAND_NOT_FOUND = 127


class EvalStopped(ValueError):
    """A trial could not be carried out. It is not the agent's failure, so it is not scored."""


def get_setup_key(task: Task) -> str:
    """Tasks with equal keys can share a workspace."""
    return repr((task.commit or task.files, task.setup, task.setup_network))


def get_task_files(task: Task) -> dict[str, FileContent]:
    return {
        PureWindowsPath(name).as_posix(): FileContent(text.encode(), text.startswith("#!"))
        for name, text in task.files.items()
    }


class Workspace:
    """A private copy of a task's commit, after its `setup` command."""

    def __init__(self, task: Task, cancellation: threading.Event) -> None:
        self.key, self.cancellation = get_setup_key(task), cancellation
        self.directory = TemporaryDirectory(prefix="eval-", ignore_cleanup_errors=True)
        self.path = Path(self.directory.name).resolve() / "workspace"
        self.path.mkdir()
        self.validated_tasks: list[Task] = []
        self.initial_listing: Listing = {}
        try:
            if task.repository:
                check_out_commit(task.repository, task.commit, self.path)
            else:
                write_contents(self.path, get_task_files(task))
            sources = list_directory(self.path)
            if task.setup:
                self.run_setup(task)
            self.snapshot = Snapshot(self.path, self.path.with_name("snapshot"))
        except BaseException:
            self.directory.cleanup()
            raise
        self.setup_outputs = self.snapshot.listing.keys() - sources.keys()

    def run_setup(self, task: Task) -> None:
        process = run_command(
            task.setup, self.path, task.timeout, self.cancellation, network=task.setup_network
        )
        if process.timed_out:
            raise EvalStopped(
                f"Task {task.id!r}: `setup` took over {task.timeout:g} seconds. Raise `timeout`."
            )
        if process.exit_code:
            output = "\n".join(get_last_lines(process))
            raise EvalStopped(
                f"Task {task.id!r}: `setup` exited with {process.exit_code}. It can write only "
                "inside the workspace, and has a network only with `setup_network: true`. "
                f"Its last lines:\n{output}"
            )

    def reset(self, task: Task) -> None:
        """Put the workspace in the state in which the agent receives it."""
        self.snapshot.restore()
        write_contents(self.path, get_task_files(task))
        self.initial_listing = list_directory(self.path)

    def prepare_check(self, task: Task) -> list[str]:
        """Undo the changes to the check's files, and add its hidden tests. Return those undone."""
        if not isinstance(task.check, str):
            return []
        current = list_directory(self.path)
        changed = [
            name
            for name in find_changed_paths(self.initial_listing, current)
            if is_file_change(self.initial_listing.get(name), current.get(name))
        ]
        solution = (
            read_changes(task.repository, task.commit, task.solution) if task.solution else {}
        )
        check_files = select_check_files(
            [*changed, *solution],
            task.check,
            {*self.initial_listing, *solution},
            task.editable,
        )
        check_files |= set(filter(self.is_setup_output, changed)) - set(task.editable)
        check_files -= task.after.keys()
        undone = [name for name in changed if name in check_files and name in self.initial_listing]
        with TemporaryDirectory(dir=self.directory.name) as directory:
            accepted = [name for name in changed if name not in check_files]
            staged = {
                name: (self.path / name).rename(Path(directory, str(index)))
                for index, name in enumerate(accepted)
                if name in current
            }
            self.reset(task)
            write_contents(self.path, {name: None for name in accepted if name not in current})
            for name, path in staged.items():
                path.rename(clear_path(self.path, name))
        write_contents(self.path, {name: solution[name] for name in solution.keys() & check_files})
        return [name for name in undone if not name.startswith(".git/")][:MAX_NAMED_FILES]

    def is_setup_output(self, name: str) -> bool:
        return not self.setup_outputs.isdisjoint([name, *map(str, PurePosixPath(name).parents)])

    def validate_check(self, task: Task) -> None:
        """Before a model is paid, require that `check` fails now and passes with `solution`."""
        if task in self.validated_tasks or not isinstance(task.check, str):
            return
        self.reset(task)
        self.prepare_check(task)
        process = run_command(task.check, self.path, task.timeout, self.cancellation)
        if process.exit_code == COMMAND_NOT_FOUND and "command not found" in process.stderr:
            raise EvalStopped(
                f"Task {task.id!r}: `check` needs a program that is missing. Install it with "
                f"`setup`, or give its path. The shell said: {process.stderr.strip()[-200:]}"
            )
        if not (process.exit_code or task.answer or task.after or task.test):
            raise EvalStopped(
                f"Task {task.id!r}: `check` passes before the agent has done anything. Name a "
                "commit at which it fails, or a `solution` commit that adds a failing test."
            )
        if task.solution:
            self.reset(task)
            write_contents(self.path, read_changes(task.repository, task.commit, task.solution))
            self.prepare_check(task)
            process = run_command(task.check, self.path, task.timeout, self.cancellation)
            if reason := describe_check_failure(process):
                raise EvalStopped(
                    f"Task {task.id!r} fails even with its `solution` ({reason}). Correct `check` "
                    "or `setup`. If a check file has to change, name it in `editable`."
                )
        self.validated_tasks.append(task)


def is_file_change(*states: tuple[int, ...] | None) -> bool:
    """Exclude directories, which follow from their files, and special files such as pipes."""
    return all(stat.S_ISREG(state[0]) or stat.S_ISLNK(state[0]) for state in states if state)


class WorkspacePool:
    """Holds at most one workspace for each concurrent run."""

    def __init__(self) -> None:
        self.idle: list[Workspace] = []
        self.lock = threading.Lock()

    @contextmanager
    def acquire(self, task: Task, cancellation: threading.Event) -> Iterator[Workspace]:
        key = get_setup_key(task)
        with self.lock:
            self.idle.sort(key=lambda workspace: workspace.key == key)
            workspace = self.idle.pop() if self.idle else None
        if workspace and workspace.key != key:
            workspace.directory.cleanup()
            workspace = None
        workspace = workspace or Workspace(task, cancellation)
        workspace.cancellation = cancellation
        try:
            workspace.validate_check(task)
            workspace.reset(task)
            yield workspace
        except BaseException:
            workspace.directory.cleanup()
            raise
        with self.lock:
            self.idle.append(workspace)

    def clear(self) -> None:
        with self.lock:
            while self.idle:
                self.idle.pop().directory.cleanup()


POOL = WorkspacePool()  # one for each process, so that an executor's workers reuse theirs
