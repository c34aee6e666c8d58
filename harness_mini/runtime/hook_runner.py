"""The production HookRunner: match hooks as Claude Code does, run them, and merge their output."""

import re
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal
lazy from concurrent.futures import Future
lazy from tempfile import TemporaryDirectory

from harness_mini.approval import Request
from harness_mini.events import Decision, HookFinished
from harness_mini.hooks import EVENTS, Command, Hook, HookResult
from harness_mini.messages import Json
from harness_mini.permissions import matches
from harness_mini.runtime.hook_input import add_session_fields, resolve_file_path
from harness_mini.runtime.hook_protocol import (
    ConfiguredCommand,
    HookError,
    HookOutput,
    ScriptNotFound,
    SpecificOutput,
    get_block_reason,
    get_stop_reason,
    run_command,
    validate_output,
)
from harness_mini.runtime.sessions import get_root_session
from harness_mini.session import CancellationToken, Session, convert_to_result
from harness_mini.threads import run_concurrently, start_thread
lazy from harness_mini.runtime.awaitables import make_synchronous

NAMES_ONLY = re.compile(r"[\w ,|-]*", re.ASCII)

type AsyncResult = Future[tuple[str, HookFinished]]  # context for the model, and a report


def run_hooks(hooks: Sequence[Hook], input: Json, session: Session) -> HookResult:
    """Run the hooks that apply to `input` concurrently, and merge their output in order."""
    input = add_session_fields(resolve_file_path(input), session)
    matching, result = [], HookResult()
    for hook in hooks:
        if not applies_to(hook, input) or is_removed(hook, session):
            continue
        if isinstance(hook.handler, ConfiguredCommand) and hook.handler.is_async:
            start_async_hook(hook, deepcopy(input), session)
        else:
            matching.append(hook)
    jobs = [partial(run_hook, hook, deepcopy(input), session) for hook in matching]
    outcomes = run_concurrently(jobs, session.cancellation)
    for hook, (output, report) in zip(matching, outcomes, strict=True):
        merge_output(result, output, hook.may_approve)
        result.reports.append(report)
    is_broken = any(report.outcome == "broken" for report in result.reports)
    if is_broken and input["hook_event_name"].startswith("PostToolUse"):
        session.cancellation.raise_if_cancelled()  # the killed hook may have been a redactor
    return result


def get_async_hooks(session: Session) -> dict[AsyncResult, CancellationToken]:
    """Return the conversation's async hooks whose results have not been collected."""
    state = get_root_session(session).state
    running: dict[AsyncResult, CancellationToken] = state.setdefault("async_hooks", {})
    return running


def start_async_hook(hook: Hook, input: Json, session: Session) -> None:
    """Run `hook` with its own cancellation token, because it may outlive the run."""
    future, token = Future[tuple[str, HookFinished]](), CancellationToken()

    def run_in_background() -> tuple[str, HookFinished]:
        output, report = run_hook(hook, input, replace(session, cancellation=token))
        result = HookResult()
        merge_output(result, output)
        if report.outcome == "blocked":
            report = replace(report, outcome="broken", detail=f"too late to block: {report.detail}")
        texts = [*result.context, result.block_reason]
        return "\n".join(filter(None, texts)), report

    get_async_hooks(session)[future] = token
    start_thread(run_in_background, future)


def is_removed(hook: Hook, session: Session) -> bool:
    """Return True for a hook with `once` that has already passed."""
    return hook in get_root_session(session).state.get("removed_hooks", ())


def applies_to(hook: Hook, input: Json) -> bool:
    """Return True if the event, the matcher and the condition of `hook` all fit `input`."""
    subject = EVENTS[hook.event]
    if hook.event != input["hook_event_name"]:
        return False
    if subject and not matches_name(hook.matcher, input[subject]):
        return False
    if not hook.condition or "tool_name" not in input:
        return not hook.condition
    request = Request(input["tool_name"], input["tool_input"], Path(input["cwd"]))
    return matches(hook.condition, request)


def matches_name(matcher: str, name: str) -> bool:
    """A matcher is a list of exact names, or else a regular expression. "" and "*" match all."""
    names = [name, "Task"] if name == "Agent" else [name]  # Task is Claude Code's alias of Agent
    if NAMES_ONLY.fullmatch(matcher):
        return not matcher or any(part.strip() in names for part in re.split("[,|]", matcher))
    return matcher == "*" or any(re.search(matcher, name) for name in names)


def run_hook(hook: Hook, input: Json, session: Session) -> tuple[HookOutput, HookFinished]:
    """Return the hook's validated output, and a report: "passed", "blocked" or "broken".

    A hook that ends the run is "blocked", and the first line of its detail is `continue: false`.
    """
    start_time, token = time.perf_counter(), session.cancellation
    outcome: Literal["passed", "blocked", "broken"]
    try:
        if isinstance(hook.handler, Command):
            with provide_env_file(hook.event, session) as env:
                raw_output = run_command(hook.handler, input, env, token)
        else:
            raw_output = make_synchronous(hook.handler, lambda: token)(input)
        output = validate_output(raw_output, hook.event)
        reason = get_block_reason(output)
        if stop_reason := get_stop_reason(output):
            reason = f"continue: false\n{stop_reason}\n{reason}".strip()
        outcome = "blocked" if reason else "passed"
        detail = reason or output.get("systemMessage") or ""
        if not reason and isinstance(hook.handler, ConfiguredCommand) and hook.handler.runs_once:
            get_root_session(session).state.setdefault("removed_hooks", []).append(hook)
    except (Exception, SystemExit) as error:
        outcome, output = "broken", {}
        detail = str(error) if isinstance(error, HookError) else repr(error)
        if fails_closed(hook, error):
            output = {"decision": "block", "reason": f"The hook {hook.label} is broken: {detail}"}
    seconds, call_id = time.perf_counter() - start_time, input.get("tool_use_id")
    return output, HookFinished(hook.event, hook.label, outcome, detail, seconds, call_id)


@contextmanager
def provide_env_file(event: str, session: Session) -> Iterator[Mapping[str, str]]:
    """Yield a hook's variables. Bash runs what a SessionStart hook writes to CLAUDE_ENV_FILE."""
    if event != "SessionStart":
        yield session.env
        return
    with TemporaryDirectory(prefix="harness-mini-") as directory:
        path = Path(directory, "env.sh")
        path.touch()
        try:
            yield {**session.env, "CLAUDE_ENV_FILE": str(path)}
        finally:
            if path.is_file() and (script := path.read_text(errors="replace")):
                session.state.setdefault("env_scripts", []).append(script)


def fails_closed(hook: Hook, error: BaseException) -> bool:
    """A broken function blocks. A broken command does not by default, as in Claude Code."""
    if not isinstance(hook.handler, Command):
        return True
    if hook.event in ("Stop", "SubagentStop"):  # no work by the model could satisfy it
        return False
    return hook.on_failure == "block" or isinstance(error, ScriptNotFound)


def merge_output(result: HookResult, output: HookOutput, may_approve: bool = True) -> None:
    """Add one hook's output. Every reason and context is kept, and "ask" outranks "allow"."""
    specific = output.get("hookSpecificOutput", SpecificOutput(hookEventName=""))
    verdict = specific.get("permissionDecision")
    result.block_reason = "\n".join(filter(None, [result.block_reason, get_block_reason(output)]))
    result.stop_reason = get_stop_reason(output) or result.stop_reason
    if verdict in ("ask", "defer"):
        reason = specific.get("permissionDecisionReason") or "no reason given"
        result.decision = Decision("ask", f"a hook wants approval for this call ({reason})")
    elif may_approve and (verdict == "allow" or output.get("decision") == "approve"):
        result.decision = result.decision or Decision("allow", "a hook allows this call")
    if "updatedInput" in specific:
        result.updated_input = specific["updatedInput"]
    if specific.get("updatedToolOutput") is not None:
        result.updated_output = convert_to_result(specific["updatedToolOutput"]).text
    result.context += filter(None, [specific.get("additionalContext")])
