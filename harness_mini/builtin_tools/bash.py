"""The Bash tool."""

import re
import shlex
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated
lazy import logging

from pydantic import Field

from harness_mini.messages import Json, ToolResult
from harness_mini.permissions import Permissions, Request
from harness_mini.permissions.policy import find_policies
from harness_mini.session import Context, Session, Tool, ToolError
from harness_mini.tools import tool
lazy from harness_mini import sandbox
lazy from harness_mini.processes import Finished, run_process, shell_argv
lazy from harness_mini.processes.terminal_output import render_terminal_output
lazy from harness_mini.sandbox.protection import ProtectionCheck

MAX_TIMEOUT_MS = 600_000
SANDBOX_ERROR = re.compile(
    r"Read-only file system|resource busy|Network is unreachable|resolution|resolve host"
)
INDEX_ONLY_COMMAND = re.compile(r"\breset\b(?!.*--(hard|merge|keep))|--(staged|cached|patch)\b")
SILENT_COMMAND = re.compile(r"(cd|chmod|chown|cp|ln|mkdir|mv|rm|rmdir|touch) [^;&|\n]*")
ESCAPE_HINT = "dangerouslyDisableSandbox: true, which asks the user"


def bash_tool(*, sandboxed: bool) -> Tool:
    """Create the Bash tool. Unless `sandboxed`, a command has all of the user's privileges."""

    @tool
    def Bash(
        context: Context,
        command: str,
        description: str = "",  # shown in the approval prompt
        timeout: Annotated[int, Field(gt=0, description="Milliseconds")] = 120_000,
        dangerouslyDisableSandbox: bool = False,
    ) -> ToolResult:
        """Run a shell command. Each call starts in the project folder, with no input."""
        if "\0" in command:
            raise ToolError("A command cannot hold a NUL character. Use printf '\\0'.")
        workspace, timeout = context.workspace.resolve(), min(timeout, MAX_TIMEOUT_MS)
        is_sandboxed = sandboxed and not dangerouslyDisableSandbox and sandbox.available()
        if sandboxed and not sandbox.available():
            warn_once(f"Commands run without a sandbox. {sandbox.get_unavailable_reason() or ''}")
        policies = find_policies(lambda: context.may_read(workspace))
        masked, pinned = plan_mounts(policies, command, context.workspace, is_sandboxed)

        argv, checks = shell_argv(get_env_script(context.session) + command), []
        if is_sandboxed:
            writable = [path for p in policies for path in p.list_writable_directories(workspace)]
            argv = sandbox.wrap(argv, workspace, writable=writable, masked=masked, pinned=pinned)
            checks = [ProtectionCheck(path.resolve()) for path in (workspace, *writable)]
        try:
            result = run_process(
                argv, cwd=workspace, timeout=timeout / 1000, env=context.env, stop=context.stop
            )
        finally:
            errors = [error for check in checks for error in list_violations(check, command)]
        hints = list_sandbox_hints(result, masked) if is_sandboxed else []
        return format_result(command, result, timeout, errors, hints)

    def parse(input: Json) -> Json:
        """A skill written for Claude Code may tell the model to pass `run_in_background`."""
        arguments = dict(input)
        if arguments.pop("run_in_background", False):
            raise ToolError("Commands cannot run in the background. Omit run_in_background.")
        return Bash.parse(arguments)

    return replace(Bash, parse=parse)


def get_env_script(session: Session | None) -> str:
    """Return the commands that SessionStart hooks wrote to CLAUDE_ENV_FILE, as a prefix."""
    while session and session.parent:
        session = session.parent
    scripts = dict.fromkeys(session.state.get("env_scripts", []) if session else [])
    return "".join(f"eval {shlex.quote(script)}\n" for script in scripts)


@cache
def warn_once(message: str) -> None:
    """Without a logging configuration this prints to stderr, so it never mixes with JSON output."""
    logging.getLogger("harness_mini").warning(message.strip())


def plan_mounts(
    policies: list[Permissions], command: str, workspace: Path, is_sandboxed: bool
) -> tuple[list[Path], list[Path]]:
    """Return the masked and pinned paths. Raise ToolError for a risk that nobody approved."""
    masked: list[Path] = []
    pinned: list[Path] = []
    request = Request("Bash", {"command": command}, workspace)
    for policy in policies:
        if guard := policy.get_read_guard(workspace):
            isolation = guard.plan_isolation(request, is_sandboxed)
            if isolation.risk and command not in policy.reported_risks:
                raise ToolError(f"Not run: {isolation.risk}. Retry with {ESCAPE_HINT}.")
            masked += isolation.masked
            pinned += isolation.pinned
    return masked, pinned


def list_violations(check: ProtectionCheck, command: str) -> list[str]:
    errors = [
        f"The sandbox does not let a command create this protected path, so it is now {path}. "
        "Ask the user to review it and restore its name."
        for path in check.quarantine_new_paths()
    ]
    if not INDEX_ONLY_COMMAND.search(command) and (names := check.find_stale_files()):
        errors.append(
            f"Incomplete: git updated its index, but the sandbox kept these protected files "
            f"unchanged: {', '.join(names)}. Do not commit them. To finish, `git restore` them "
            f"(or delete those that are now untracked) with {ESCAPE_HINT}."
        )
    return errors


def list_sandbox_hints(result: Finished, masked: list[Path]) -> list[str]:
    hints = []
    output = result.stderr + (result.stdout if result.exit_code else "")
    if SANDBOX_ERROR.search(output):
        hints.append(
            "[Sandboxed: no network, and writes only in the project folder, except for "
            f"its settings and git hooks. If this command needs more, use {ESCAPE_HINT}.]"
        )
    if masked and (result.exit_code or "Permission denied" in output):
        names = ", ".join(sorted({path.name for path in masked})[:10])
        hints.append(f"[Sandboxed: Read rules hide {names} from this command.]")
    return hints


def format_result(
    command: str, result: Finished, timeout: int, errors: list[str], hints: list[str]
) -> ToolResult:
    """A non-zero exit code sets `is_error`. Only a timeout counts as a circuit-breaker failure."""
    if result.timed_out:
        errors = [f"Timed out after {timeout:,} milliseconds and was killed.", *errors]
    elif result.interrupted:
        errors = ["Interrupted. The command may have had effects.", *errors]
    elif result.exit_code:
        errors = [f"Exit code {result.exit_code}", *errors]
    streams = [render_terminal_output(text).rstrip() for text in (result.stdout, result.stderr)]
    data = {
        "stdout": result.stdout.rstrip("\n"),
        "stderr": result.stderr,
        "interrupted": result.interrupted or result.timed_out,
        "isImage": False,
        "noOutputExpected": SILENT_COMMAND.fullmatch(command.strip()) is not None,
    }
    text = "\n".join(filter(None, [*errors, *streams, *hints])) or "(no output)"
    return ToolResult(text, data, is_error=bool(errors), crashed=result.timed_out)


Bash = bash_tool(sandboxed=True)
