"""Convert the transcript entries that are not messages to steps."""

from collections.abc import Iterator

import msgspec

from harness_mini.measure.agent_state import AgentState
from harness_mini.measure.entries import Amount, Entry, decode_object
from harness_mini.measure.steps import Charge, Compacted, HookRun, PermissionCheck, Step
from harness_mini.messages import Json

HOOK_OUTCOMES = {
    "hook_success": "passed",
    "hook_blocking_error": "blocked",
    "hook_non_blocking_error": "broken",
    "hook_cancelled": "broken",
}


def parse_amount(value: object) -> float:
    """Validate a price or duration read from a file."""
    return float(msgspec.convert(value, Amount, strict=False) or 0)


def parse_event(entry: Entry, state: AgentState, now: float) -> Iterator[Step]:
    instant: Json = {"agent": state.name, "start": now, "end": now}
    match entry.subtype:
        case "permission" if isinstance(entry.verdict, str):
            if entry.approved is not None:  # only a prompt takes time
                instant["start"] = state.now or now
            decision = entry.verdict, entry.rule, entry.source, entry.approved
            yield PermissionCheck(entry.tool_use_id, *decision, **instant)
        case "compact_boundary":
            yield Compacted(**instant)
        case "AttemptCharged":
            charge = decode_object(entry.data)
            scope = entry.cwd or "", state.skill.name, state.type, state.parent_model
            yield Charge(str(charge["model"]), parse_amount(charge["cost_usd"]), *scope, **instant)
        case _:
            for event, name, outcome, seconds in parse_hook_runs(entry, state):
                span: Json = instant | {"start": now - seconds}
                yield HookRun(str(event), str(name), str(outcome), **span)


def parse_hook_runs(entry: Entry, state: AgentState) -> Iterator[tuple[str, str, str, float]]:
    """Yield event, name, outcome and seconds. A Stop hook may be recorded in two forms."""
    if entry.subtype == "HookRan":
        run = decode_object(entry.data)
        yield run["event"], run["name"], run["outcome"], parse_amount(run["seconds"])
    elif (hook := entry.attachment) and hook.type in HOOK_OUTCOMES:
        error = hook.blocking_error
        name = (error.get("command") if isinstance(error, dict) else hook.command) or hook.hook_name
        if hook.hook_event in ("Stop", "SubagentStop"):
            state.stop_hooks.add(name)
        yield hook.hook_event, name, HOOK_OUTCOMES[hook.type], parse_amount(hook.duration_ms) / 1000
    elif entry.subtype == "stop_hook_summary":
        for run in entry.hook_infos or ():
            if run["command"] not in state.stop_hooks:
                yield "Stop", run["command"], "passed", parse_amount(run.get("durationMs")) / 1000
