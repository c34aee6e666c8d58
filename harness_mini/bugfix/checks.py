"""Run a project's commands, and find the faults that need no judgement."""

import json
import os
import re
import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from harness_mini import sandbox
from harness_mini.bugfix.commands import VENV_PROGRAMS, Commands, read_manifest
from harness_mini.bugfix.worktree import LOCATION_VARIABLES, list_paths, query_git
from harness_mini.extensions.assemble import MODEL_API_VARIABLE
from harness_mini.processes import Finished, get_inherited_environment, run_process, shell_argv
from harness_mini.processes.terminal_output import render_terminal_output
from harness_mini.rendering.rows import truncate_middle
from harness_mini.sandbox.protection import ProtectionCheck

TIMEOUT_SECONDS = 1800
TEST_FILE = re.compile(
    r"(^|/)(tests?|__tests__|spec|e2e)/"
    r"|(^|/)(tests?|test[-_][^/]*|[^/]*[-_.](tests?|spec)|conftest)\.\w+$"
    r"|(^|/)(pytest\.ini|(jest|vitest)\.config\.\w+)$"
)
# The script that a command such as `sh check.sh` or `./check` executes.
SCRIPT_ARGUMENT = re.compile(
    r"(?:\b(?:sh|bash|python[\d.]*|node) +(?:\./)?|(?:^|[;&] *)\./)(\w\S*)"
)


@dataclass(frozen=True)
class CommandRunner:
    """Runs commands in `directory`. `env` holds the variables from the project's settings."""

    directory: Path
    env: dict[str, str]
    sandboxed: bool = True

    def get_env(self) -> dict[str, str]:
        """Put the worktree's programs first. CI=true keeps test runners out of watch mode."""
        programs = [str(self.directory / name) for name in (VENV_PROGRAMS, "node_modules/.bin")]
        search_path = self.env.get("PATH") or get_inherited_environment()["PATH"]
        return {"CI": "true"} | self.env | {"PATH": os.pathsep.join([*programs, search_path])}

    def build_argv(self, command: str, *, network: bool = False) -> list[str]:
        if not (self.sandboxed and sandbox.available()):
            return shell_argv(command)
        argv = sandbox.wrap(shell_argv(command), self.directory)
        if network:
            argv.insert(argv.index("--unshare-all") + 1, "--share-net")
        return argv

    def run_setup(self, command: str) -> Finished:
        """Run outside the sandbox, with the user's variables: an installer needs its registry."""
        env = {
            name: value
            for name, value in os.environ.items()
            if not MODEL_API_VARIABLE.fullmatch(name)
            and name not in (*LOCATION_VARIABLES, "VIRTUAL_ENV")
        }
        env |= self.get_env() | {"HUSKY": "0"}  # Husky would edit the shared git configuration.
        return run_process(
            shell_argv(command), cwd=self.directory, timeout=TIMEOUT_SECONDS, env=env
        )

    def run_check(self, command: str, stop: threading.Event | None = None) -> Finished:
        argv, protection = self.build_argv(command), ProtectionCheck(self.directory)
        try:
            return run_process(
                argv, cwd=self.directory, timeout=TIMEOUT_SECONDS, env=self.get_env(), stop=stop
            )
        finally:
            protection.quarantine_new_paths()


def format_outcome(command: str, result: Finished) -> str:
    outcome = "times out" if result.timed_out else "fails" if result.exit_code else "passes"
    output = render_terminal_output(result.stdout + result.stderr).strip()
    return f"`{command}` {outcome}:\n{truncate_middle(output, is_for_model=True)}".removesuffix(
        ":\n"
    )


def run_checks(
    runner: CommandRunner, commands: Commands, stop: threading.Event | None = None
) -> dict[str, Finished]:
    """Run the tests and the linter. Return the result of each command."""
    return {line: runner.run_check(line, stop) for line in (commands.test, commands.lint) if line}


def code_faults(results: dict[str, Finished], changed_tests: list[str]) -> list[str]:
    """Return a fault for each changed test and each failed command."""
    return [
        *(f"{name} was changed. Restore it: new tests go in a new file." for name in changed_tests),
        *(format_outcome(line, result) for line, result in results.items() if result.exit_code),
    ]


def list_changed_tests(repository: Path, base: str, commands: Commands) -> list[str]:
    """List the tests of commit `base`, and the scripts that run them, that have changed since."""
    options = ["--name-only", "--no-renames", "--diff-filter=a"]
    paths = list_paths(repository, "diff", *options, base)
    line = f"{commands.test}; {commands.lint}"
    runners = SCRIPT_ARGUMENT.findall(line) + (["Makefile"] if "make" in line.split() else [])
    changed = [path for path in paths if TEST_FILE.search(path) or path in runners]
    if "package.json" in paths:
        scripts = read_manifest(repository / "package.json").get("scripts") or {}
        with suppress(ValueError):  # invalid before the change, so it had no scripts
            before = json.loads(query_git(repository, "show", f"{base}:package.json"))
            changed += [
                f"The script {name!r} in package.json"
                for name, script in before.get("scripts", {}).items()
                if re.search("test|lint", name) and scripts.get(name) != script
            ]
    return changed
