"""Convert events to rows, for both the notebook trace and the terminal."""

from harness_mini.events import (
    Event,
    HistoryReplaced,
    HookFinished,
    Notice,
    PermissionDecided,
    ResponseReceived,
    RunFinished,
    ToolFinished,
    ToolStarted,
    UserMessageAdded,
)
from harness_mini.i18n import _, ngettext
from harness_mini.i18n.runtime_messages import translate_error, translate_runtime_text
from harness_mini.messages import ToolCall, get_text, get_tool_calls
from harness_mini.rendering.rows import Row, format_diff, format_tool_call

NORMAL_STOP_REASONS = ("end_turn", "tool_use")


class EventFormatter:
    """Converts each event of a run, in order, to rows."""

    def __init__(self, every_decision: bool = False) -> None:
        self.every_decision = every_decision
        self.simulated = False
        self.running: set[tuple[str | None, str]] = set()

    def __call__(self, event: Event) -> list[Row]:
        """Return the rows for `event`, without tool calls: see `format_call_row`."""
        match event:
            case UserMessageAdded():
                return [format_user_message(event)]
            case ResponseReceived():
                self.simulated |= event.response.get("id", "").startswith("msg_offline")
                return format_response(event) + format_offline_note(event)
            case PermissionDecided() if self.every_decision or not is_allowed_by_default(event):
                return format_decision(event)
            case ToolStarted():
                self.running.add((event.agent_id, event.call.id))
            case ToolFinished() if (event.agent_id, event.call.id) in self.running:
                self.running.remove((event.agent_id, event.call.id))
                return [format_tool_result(event)]
            case ToolFinished():  # The tool did not run; the harness wrote the result.
                return [Row("harness", _("answers the call:"), code=event.output.text)]
            case HookFinished():
                return [format_hook(event)]
            case HistoryReplaced():
                sizes = _(t"about {event.tokens_before:,} tokens became {event.tokens_after:,}")
                return [Row("harness", f"({event.strategy}) {sizes}", _("compacted", "badge"))]
            case Notice(kind="tripped"):
                text = translate_runtime_text(event.text)
                return [Row("harness", text, _("tripped", "badge"), tone="alarm")]
            case Notice():
                badge = _("retry", "badge") if event.kind == "retry" else ""
                return [Row("harness", translate_runtime_text(event.text), badge)]
            case RunFinished():
                return [format_run_result(event, self.simulated)]
        return []


def format_user_message(event: UserMessageAdded) -> Row:
    if event.by == "harness":
        return Row("harness", _("tells the model:"), code=event.text)
    if event.agent_id:
        return Row("harness", _("starts a subagent with:"), code=event.text)
    return Row("person", event.text)


def is_allowed_by_default(event: PermissionDecided) -> bool:
    """Return True if the call was allowed without a rule, as a read is."""
    return event.decision.verdict == "allow" and not event.decision.rule


def format_call_row(call: ToolCall) -> Row:
    return Row("model", code=format_tool_call(call), diff=format_diff(call))


def format_response(event: ResponseReceived) -> list[Row]:
    text, stop_reason = get_text(event.response).strip(), event.response["stop_reason"]
    badge = "" if stop_reason in NORMAL_STOP_REASONS else f"stop_reason: {stop_reason}"
    if not event.accepted and text:  # a summary or a discarded response
        return [Row("model", _("(not added to the history)"), badge, code=text)]
    if not text and not get_tool_calls(event.response):
        return [Row("model", _("(no text)"), badge)]
    return [Row("model", text, badge)] if text or badge else []


def format_offline_note(event: ResponseReceived) -> list[Row]:
    """Return the translation of the offline API's NO_SCRIPT, which is advice for the user."""
    text = get_text(event.response)
    if text.startswith("I am the offline model") and (note := _(text)) != text:
        return [Row("harness", note)]
    return []


def format_decision(event: PermissionDecided) -> list[Row]:
    reason = translate_runtime_text(event.decision.reason)
    if event.decision.verdict == "allow":
        return [Row("harness", reason, _("allowed", "badge"))]
    if event.decision.verdict == "deny":
        return [Row("harness", reason, _("denied", "badge"), tone="alarm")]
    if event.approved is None:
        return [
            Row(
                "harness",
                _(t"{reason.rstrip('.')}; nobody to ask"),
                _("denied", "badge"),
                tone="alarm",
            )
        ]
    approved, declined = (
        Row("person", badge=_("approved", "badge")),
        Row("person", badge=_("declined", "badge"), tone="alarm"),
    )
    return [Row("harness", reason, _("asks", "badge")), approved if event.approved else declined]


def format_tool_result(event: ToolFinished) -> Row:
    output = event.output
    text = output.text.strip("\n") or _("(no output)")
    if output.crashed:
        return Row("tool", badge=_("crashed", "badge"), code=text, tone="broken")
    return Row("tool", badge=_("error", "badge") if output.is_error else "", code=text)


def format_hook(event: HookFinished) -> Row:
    hook = _(t"{event.event} hook {event.name}")
    if event.outcome == "broken":
        detail = translate_error(event.detail)
        return Row("harness", hook, _("hook broken", "badge"), detail, tone="broken")
    if event.outcome == "passed":
        return Row("harness", hook, _("hook passed", "badge"), event.detail)
    if event.detail.startswith("continue: false\n"):
        return Row("harness", hook, _("hook ends run", "badge"), event.detail, tone="alarm")
    # Only a PreToolUse hook can deny a call.
    badge = _("denied", "badge") if event.event == "PreToolUse" else _("hook objects", "badge")
    return Row("harness", hook, badge, event.detail, tone="alarm")


def format_run_result(event: RunFinished, simulated: bool) -> Row:
    result = event.result
    summary = ngettext(t"after {result.turns} turn", t"after {result.turns} turns", result.turns)
    # Subagents race for the prompt cache, so only the total cost is deterministic.
    # A cost of zero is omitted: the model was free, or nothing counted its cost.
    if result.cost_usd and not event.agent_id:
        summary = _(t"{summary}, ${result.cost_usd:.4f}")
        summary = _(t"{summary} (simulated)") if simulated else summary
    if result.status == "done":
        return Row("harness", summary, "done")
    reason = translate_runtime_text(result.text)
    return Row("harness", f"{summary}\n{reason}".strip(), result.status, tone="alarm")
