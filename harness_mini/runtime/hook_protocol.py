"""Claude Code's protocol for hooks: JSON on stdin, then an exit code and JSON on stdout."""

import json
import threading
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, NotRequired, TypedDict

lazy from pydantic import TypeAdapter, ValidationError

from harness_mini.hooks import Command, add_context, block
from harness_mini.messages import Json
lazy from harness_mini.processes import run_process, shell_argv
lazy from harness_mini.processes.scripts import find_missing_script


@dataclass(frozen=True)
class ConfiguredCommand(Command):
    """A command hook from a file, with its `async` and `once` fields."""

    is_async: bool = False  # nothing waits for it, so it cannot block
    runs_once: bool = False  # it is removed after its first success


class SpecificOutput(TypedDict):
    hookEventName: str
    permissionDecision: NotRequired[Literal["allow", "ask", "deny", "defer"] | None]
    permissionDecisionReason: NotRequired[str | None]
    updatedInput: NotRequired[Json]
    updatedToolOutput: NotRequired[object]
    additionalContext: NotRequired[str | None]


HookOutput = TypedDict(  # the call form, because `continue` is a keyword
    "HookOutput",
    {
        "decision": Literal["approve", "block"] | None,
        "reason": str | None,
        "continue": bool | None,
        "stopReason": str | None,
        "systemMessage": str | None,
        "hookSpecificOutput": SpecificOutput,
    },
    total=False,
)


class HookError(Exception):
    """The hook gave no usable answer, which differs from an answer that blocks."""


class ScriptNotFound(HookError):
    """The interpreter exited with 2, the code that blocks, because its script does not exist."""


def run_command(
    command: Command, input: Json, env: Mapping[str, str], stop: threading.Event
) -> object:
    """Run `command` in input["cwd"] with `input` on stdin, and return its output."""
    cwd, session_id = input["cwd"], input.get("session_id", "")
    env = {**env, "CLAUDE_PROJECT_DIR": cwd, "CLAUDE_CODE_SESSION_ID": session_id}
    env["CLAUDECODE"] = "1"
    if command.args is None:
        argv = shell_argv(command.command)
    else:
        argv = [w.replace("${CLAUDE_PROJECT_DIR}", cwd) for w in (command.command, *command.args)]
    process = run_process(
        argv, cwd=Path(cwd), timeout=command.timeout, stdin=json.dumps(input), env=env, stop=stop
    )
    if process.timed_out:
        raise HookError(f"no answer within timeout={command.timeout:g} seconds")
    if process.exit_code == 2 and (script := find_missing_script(argv, Path(cwd), env)):
        raise ScriptNotFound(f"its script {script} does not exist")
    stdout, stderr = process.stdout.strip(), process.stderr.strip()
    return interpret_exit(input["hook_event_name"], process.exit_code, stdout, stderr)


def interpret_exit(event: str, exit_code: int, stdout: str, stderr: str) -> object:
    """Exit code 2 blocks, with `stderr` as the reason. Otherwise a JSON object on stdout decides.

    Without one, any code but 0 is a HookError, and plain text is context for SessionStart and
    UserPromptSubmit. Return None for no opinion.
    """
    if exit_code == 2:
        return block(stderr)
    if stdout.startswith("{") and stdout.endswith("}"):
        try:
            return json.loads(stdout)
        except ValueError as error:
            raise HookError(f"its output is not valid JSON ({error})") from None
    if exit_code != 0:
        raise HookError(f"exit code {exit_code}. {stderr}".strip())
    is_context = stdout and event in ("SessionStart", "UserPromptSubmit")
    return add_context(event, stdout) if is_context else None


def get_block_reason(output: HookOutput) -> str:
    """Return why `output` blocks or denies, never blank if it does. Otherwise return ""."""
    specific = output.get("hookSpecificOutput")
    if specific and specific.get("permissionDecision") == "deny":
        return specific.get("permissionDecisionReason") or "No reason was given."
    is_blocked = output.get("decision") == "block"
    return (output.get("reason") or "No reason was given.") if is_blocked else ""


def get_stop_reason(output: HookOutput) -> str:
    """Return why `output` ends the run with `continue: false`, or "" if it does not."""
    is_stopped = output.get("continue") is False
    return (output.get("stopReason") or "A hook stopped the run.") if is_stopped else ""


@cache
def get_output_validator() -> TypeAdapter[HookOutput]:
    """Return pydantic's validator for HookOutput, which is slow to build."""
    return TypeAdapter(HookOutput)


def validate_output(output: object, event: str) -> HookOutput:
    """Raise HookError for a near miss, such as "decision": "deny", rather than ignore it."""
    if output is None:
        return {}
    try:
        valid = get_output_validator().validate_python(output, strict=True)
    except ValidationError as error:
        first = error.errors()[0]
        name = ".".join(map(str, first["loc"])) or "its output"
        raise HookError(f"{name}: {first['msg']}, got {first['input']!r:.100}") from None
    if (specific := valid.get("hookSpecificOutput")) and specific["hookEventName"] != event:
        raise HookError(f'hookSpecificOutput needs "hookEventName": "{event}"')
    return valid
