"""The worktree together with the project's commands: set-up, commits and the code check."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from harness_mini.bugfix.checks import (
    CommandRunner,
    code_faults,
    format_outcome,
    list_changed_tests,
    run_checks,
)
from harness_mini.bugfix.commands import Commands
from harness_mini.bugfix.messages import translate_faults
from harness_mini.bugfix.state import State
from harness_mini.bugfix.worktree import (
    Worktree,
    commit_changes,
    list_untracked,
    query_git,
    run_git,
)

COMMAND_NOT_FOUND = 127
SETUP_ADVICE = "A new worktree holds only committed files. Correct --setup, --test or --lint."


@dataclass
class Workspace:
    worktree: Worktree
    commands: Commands
    state: State
    runner: CommandRunner
    allow_test_changes: bool = False

    def open(self) -> None:
        """Create the worktree, unless an earlier run left it."""
        state, checkout = self.state, self.worktree.checkout
        if not state.base_commit:
            if not (head := query_git(checkout, "rev-parse", "--verify", "HEAD")):
                raise ValueError(f"{checkout} has no commit yet. Commit the project first.")
            state.update(
                base_commit=head, base_branch=run_git(checkout, "branch", "--show-current")
            )
        if not (state.has_worktree and (self.worktree.path / ".git").exists()):
            state.update(has_worktree=False, prepared_commands=[])
            has_branch = state.branch and run_git(checkout, "branch", "--list", state.branch)
            fallback = state.passed_commit or state.base_commit
            self.worktree.create(f"refs/heads/{state.branch}" if has_branch else fallback)
            state.update(has_worktree=True)
        if state.is_running_commands:  # the earlier run was killed
            self.record_artifacts()

    def prepare(self) -> None:
        """Install the dependencies and try the checks, once for each set of commands."""
        lines = [self.commands.setup, self.commands.test, self.commands.lint]
        if self.state.prepared_commands == lines:
            return
        if self.state.branch:
            self.commit("Keep unfinished changes")
        with self.isolate_side_effects():
            setup = self.commands.setup
            if setup and (result := self.runner.run_setup(setup)).exit_code:
                raise ValueError(
                    translate_faults(f"{format_outcome(setup, result)}\n{SETUP_ADVICE}")
                )
            results = run_checks(self.runner, self.commands)
        faults = code_faults(results, [])
        if any(result.exit_code == COMMAND_NOT_FOUND for result in results.values()):
            raise ValueError(translate_faults("\n".join([*faults, SETUP_ADVICE])))
        self.state.update(prepared_commands=lines, baseline_faults=faults)

    def commit(self, message: str) -> None:
        self.worktree.switch_branch(self.state.branch)
        commit_changes(self.worktree.path, message, [*self.state.artifacts, ".harness-mini/"])

    def is_approved(self) -> bool:
        """Commit the user's own edits to a passed result, then compare with the approved commit."""
        self.worktree.switch_branch(self.state.branch)
        if self.state.passed_commit:
            self.record_artifacts()  # A new file of the user's counts only after `git add`.
            self.commit("Apply manual changes")
        return self.state.approved_commit == self.worktree.get_head()

    def check_code(self, stop: threading.Event) -> tuple[list[str], str]:
        """Return the faults that code can find, and the output of the tests and the linter."""
        path, base = self.worktree.path, self.state.base_commit
        changed_tests = (
            [] if self.allow_test_changes else list_changed_tests(path, base, self.commands)
        )
        results = run_checks(self.runner, self.commands, stop)
        faults = code_faults(results, changed_tests)
        if not self.worktree.get_diff(base, "--name-only"):
            faults.append("No file was changed.")
        return faults, "\n".join(format_outcome(*item) for item in results.items())

    @contextmanager
    def isolate_side_effects(self) -> Iterator[None]:
        """Keep what the block writes, such as a database or a coverage report, out of commits."""
        self.state.update(is_running_commands=True)
        try:
            yield
        finally:
            run_git(self.worktree.path, "reset", "--hard", "--quiet")
            self.record_artifacts()

    def record_artifacts(self) -> None:
        artifacts = sorted({*self.state.artifacts, *list_untracked(self.worktree.path)})
        self.state.update(artifacts=artifacts, is_running_commands=False)
