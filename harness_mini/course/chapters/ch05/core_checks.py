"""What `harness-mini check` expects of hooks.py."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Any

from harness_mini.course.grading.checks import expect
from harness_mini.events import Decision, Event, HookFinished
from harness_mini.hooks import (
    EVENTS,
    MAX_STOP_BLOCKS,
    Command,
    Hook,
    HookResult,
    Hooks,
    add_context,
    block,
    get_call_fields,
    get_hooks,
)
from harness_mini.i18n import _
from harness_mini.loop import run_agent
from harness_mini.messages import Json, ToolCall, ToolResult, format_reminder, get_text
from harness_mini.session import (
    Context,
    Middleware,
    ModelRequest,
    RunAborted,
    Session,
    Tool,
    ToolError,
    ToolInvocation,
)

CALL = ToolCall("call_1", "echo", {"text": "one"})
FINAL_RESPONSE: Json = {"content": [{"type": "text", "text": "Ready."}], "stop_reason": "end_turn"}
CALL_FIELDS = {"tool_name": "echo", "tool_input": {"text": "one"}, "tool_use_id": "call_1"}


def parse_text(input: Json) -> Json:
    if "text" not in input:
        raise ToolError("text is required.")
    return input


class Fixture:
    """A session with a hook on every event. Its runner returns `results[event]`."""

    def __init__(self, is_subagent: bool = False, **results: HookResult) -> None:
        self.results = results
        self.inputs: list[Json] = []
        self.requests: list[list[str]] = []
        self.hooks = Hooks([Hook(event, print) for event in EVENTS], self.run_hooks)
        self.session = Session(self.call_model, middleware=[self.hooks], max_turns=30)
        if is_subagent:
            self.session.parent = Session(self.call_model)
            self.session.agent_id, self.session.agent_type = "call_0", "scout"
        tool = Tool("echo", "", {}, lambda arguments, context: "", parse=parse_text)
        self.invocation = ToolInvocation(self.session, tool, CALL, Context(self.session.workspace))

    def run_hooks(self, hooks: Sequence[Hook], input: Json, session: Session) -> HookResult:
        self.inputs.append(input)
        return deepcopy(self.results.get(input["hook_event_name"], HookResult()))

    def call_model(self, request: ModelRequest) -> Json:
        self.requests.append([get_text(message) for message in request.body["messages"]])
        return FINAL_RESPONSE

    def run_prompt(self, prompt: str = "Hi") -> tuple[str, int]:
        result = run_agent(self.session, prompt)
        return result.status, result.turns

    def run_before_call(self) -> None:
        self.hooks.before_tool_call(self.invocation)

    def run_call(self, output: ToolResult) -> ToolResult:
        return self.hooks.wrap_tool_call(self.invocation, lambda invocation: output)

    def get_values(self, key: str) -> list[object]:
        """Return the value of `key` in each hook input that has it."""
        return [input[key] for input in self.inputs if key in input]


def expect_error(
    description: str, error_type: type[Exception], function: Callable[[], object], text: str = ""
) -> None:
    def get_error() -> object:
        try:
            function()
        except error_type as error:
            return error
        return _("Nothing was raised.")

    name = error_type.__name__
    expected = _(t"{name} with {text!r} in its message") if text else name
    expect(
        description, expected, get_error, ok=lambda e: isinstance(e, Exception) and text in str(e)
    )


def check_block_and_add_context_use_claude_codes_keys() -> None:
    expect('block("No")', {"decision": "block", "reason": "No"}, lambda: block("No"))
    expected = {"hookSpecificOutput": {"hookEventName": "Stop", "additionalContext": "Hi"}}
    expect('add_context("Stop", "Hi")', expected, lambda: add_context("Stop", "Hi"))


def check_hook_rejects_a_mistyped_field() -> None:
    def create_hook(fields: Json) -> Hook:
        return Hook(**{"event": "PreToolUse", "handler": print, **fields})

    invalid: list[Json] = [{"event": "preToolUse"}, {"on_failure": "deny"}, {"on_failure": True}]
    for fields in [*invalid, {"condition": "*release.py*"}, {"matcher": "Edit("}]:
        expect_error(_(t"A Hook with {fields}"), ValueError, partial(create_hook, fields))
    valid = [{"matcher": "*"}, {"matcher": "Edit|Write"}, {"on_failure": "block"}]
    valid += [{"condition": rule} for rule in ("Bash", "Bash(rm *)", "mcp__my-shop__*")]
    for fields in valid:
        expect(f"A Hook with {fields}", "no error", partial(create_hook, fields), ok=True)


def check_label_prefers_the_name() -> None:
    def expect_label(description: str, expected: str, handler: Any, name: str = "") -> None:
        expect(description, expected, lambda: Hook("Stop", handler, name=name).label)

    expect_label(_('name="gate", with a Command'), "gate", Command("make test"), "gate")
    expect_label('Command("make test")', "make test", Command("make test"))
    expect_label(_("the function parse_text"), "parse_text", parse_text)
    expect_label(_("an instance of functools.partial"), "partial", partial(print))


def check_get_hooks_finds_the_middleware_or_an_empty_one() -> None:
    fixture = Fixture()
    session = replace(fixture.session, middleware=[Middleware(), fixture.hooks])
    expect("get_hooks(session) is its 2nd layer", True, lambda: get_hooks(session) is fixture.hooks)
    session.middleware = []
    expect("get_hooks(session).hooks, with no Hooks", [], lambda: list(get_hooks(session).hooks))


def check_fire_passes_the_events_hooks_and_their_input() -> None:
    calls: list[object] = []

    def run_hooks(hooks: Sequence[Hook], input: Json, session: Session) -> HookResult:
        calls.append(([hook.event for hook in hooks], input))
        return HookResult()

    hooks = Hooks([Hook("Stop", print), Hook("PreCompact", print)], run_hooks, lambda s: {"id": 7})
    session = Fixture().session
    expect("an event without hooks", HookResult(), lambda: hooks.fire(session, "Notification"))
    expect("the runner's calls for an event without hooks", [], calls)
    hooks.fire(session, "PreCompact", trigger="auto")
    input = {"hook_event_name": "PreCompact", "cwd": str(session.workspace), "trigger": "auto"}
    description = _(
        'fire(session, "PreCompact", trigger="auto"); get_session_fields gives {"id": 7}'
    )
    expect(description, [(["PreCompact"], input | {"id": 7})], calls)


def check_fire_reports_cancels_and_truncates() -> None:
    report, text = HookFinished("Stop", "gate", "blocked", "", 0), "x" * 100_000
    fixture = Fixture(Stop=HookResult(text, "Frozen.", context=[text], reports=[report]))
    events: list[Event] = []
    fixture.session.listeners = [events.append]
    result = fixture.hooks.fire(fixture.session, "Stop")
    expect("the events that fire emits", [report], events)
    reason = fixture.session.cancellation.reason
    actual = reason and (reason.status, str(reason))
    expect('cancellation.reason after stop_reason="Frozen."', ("blocked", "Frozen."), actual)
    lengths = [len(result.block_reason), *map(len, result.context)]
    description = _("a block reason and a context of 100,000 characters")
    expect(description, "both truncated", lengths, ok=max(lengths) < 31_000)


def check_pre_tool_use_can_reject_a_call() -> None:
    expect(CALL, CALL_FIELDS, lambda: get_call_fields(CALL))
    fixture = Fixture(PreToolUse=HookResult(block_reason="Not today."))
    expect_error(_("PreToolUse blocks"), ToolError, fixture.run_before_call, "Not today.")
    expect("PreToolUse's tool_input", [CALL.input], fixture.get_values("tool_input"))
    fixture = Fixture(PreToolUse=HookResult(stop_reason="Frozen."))
    expect_error(
        _("PreToolUse gives a stop_reason"), RunAborted, fixture.run_before_call, "Frozen."
    )
    for input in ({"txt": "two"}, {}):
        fixture = Fixture(PreToolUse=HookResult(updated_input=dict(input)))
        description = _(t"updated_input={input}, which tool.parse rejects")
        expect_error(description, ToolError, fixture.run_before_call)


def check_pre_tool_use_can_update_the_invocation() -> None:
    decision, input = Decision("ask", "It is Friday."), {"text": "two"}
    fixture = Fixture(PreToolUse=HookResult(decision=decision, updated_input=input, context=["A"]))
    fixture.run_before_call()
    invocation = fixture.invocation
    expect(f"invocation.call, updated_input={input}", replace(CALL, input=input), invocation.call)
    expect("invocation.hook_decision", decision, invocation.hook_decision)
    expect('invocation.notes, context=["A"]', [format_reminder("A")], invocation.notes)


def check_post_tool_use_describes_the_result() -> None:
    cases: list[tuple[ToolResult, str, Json]] = [
        (ToolResult("one"), "PostToolUse", {"tool_response": "one"}),
        (ToolResult("one", {"lines": 1}), "PostToolUse", {"tool_response": {"lines": 1}}),
        (ToolResult("No", is_error=True), "PostToolUseFailure", {"error": "No"}),
    ]
    for output, event, fields in cases:
        fixture = Fixture()
        expect(f"{output}, and no hook has an opinion", output, partial(fixture.run_call, output))
        expect("invocation.notes, when no hook has an opinion", [], fixture.invocation.notes)
        for key, value in {"hook_event_name": event, **CALL_FIELDS, **fields}.items():
            expect(f"the input field {key} for {output}", [value], fixture.get_values(key))
        expect("the type of duration_ms", [int], list(map(type, fixture.get_values("duration_ms"))))


def check_post_tool_use_adds_notes_and_replaces_text() -> None:
    fixture = Fixture(PostToolUse=HookResult("B", context=["A"], updated_output=""))
    output = ToolResult("secret", {"lines": 1})
    expect('updated_output=""', replace(output, text=""), lambda: fixture.run_call(output))
    expected = [format_reminder("A"), format_reminder("B")]
    expect('invocation.notes, context=["A"], block_reason="B"', expected, fixture.invocation.notes)


def check_session_start_fires_once() -> None:
    fixture = Fixture()
    fixture.run_prompt()
    fixture.run_prompt()
    expect("each SessionStart's source, in two runs", ["startup"], fixture.get_values("source"))
    resumed = Fixture()
    resumed.session.messages = fixture.session.messages
    resumed.run_prompt()
    expect("its source in a new session with messages", ["resume"], resumed.get_values("source"))


def check_context_surrounds_the_prompt() -> None:
    results = {"SessionStart": HookResult(context=["A"]), "Stop": HookResult("Not yet.")}
    fixture = Fixture(False, UserPromptSubmit=HookResult(context=["B"]), **results)
    fixture.run_prompt()
    description = _('SessionStart adds "A", the prompt is "Hi", and UserPromptSubmit adds "B"')
    expected = [format_reminder("A"), "Hi", format_reminder("B")]
    expect(f"{description}: the first request", expected, lambda: fixture.requests[0])
    expect(f"{description}: B's in the last request", 1, fixture.requests[-1].count(expected[2]))
    fixture.session.state["prompt_context"] = ["C"]
    request = replace(fixture.session.build_request(), is_turn=False)
    fixture.hooks.wrap_model_call(request, fixture.call_model)
    description = _('state["prompt_context"] after a request with is_turn=False')
    expect(description, ["C"], fixture.session.state.get("prompt_context"))


def check_a_blocked_prompt_stays_out_of_the_history() -> None:
    for description, result in [
        (_("(status, turns) when UserPromptSubmit blocks"), HookResult("No.")),
        (_("(status, turns) when UserPromptSubmit stops"), HookResult("", "No.")),
    ]:
        fixture = Fixture(UserPromptSubmit=result)
        expect(description, ("blocked", 0), fixture.run_prompt)
        expect("the history afterwards", [], fixture.session.messages)
        expect("UserPromptSubmit's prompt", ["Hi"], fixture.get_values("prompt"))


def check_stop_objections_are_feedback_up_to_the_cap() -> None:
    for result in (HookResult("Fix a.md"), HookResult(context=["Fix a.md"])):
        fixture = Fixture(Stop=result)
        session, attempt_count = fixture.session, MAX_STOP_BLOCKS + 1
        session.tools = [fixture.invocation.tool]
        call_block = {"type": "tool_use", "id": CALL.id, "name": CALL.name, "input": CALL.input}
        responses = [{"content": [call_block], "stop_reason": "tool_use"}, FINAL_RESPONSE]
        session.model = partial(alternate_responses, responses)
        description = _("the model calls a tool, then finishes, and Stop always objects")
        for run_name in (_("first run"), _("second run")):
            expected = ("blocked", 2 * attempt_count)
            expect(f"(status, turns), {run_name}: {description}", expected, fixture.run_prompt)
        flags = [False, *[True] * MAX_STOP_BLOCKS] * 2
        expect("each stop_hook_active in those runs", flags, fixture.get_values("stop_hook_active"))
        expect("the objection is in the history", True, "Fix a.md" in str(session.messages))


def alternate_responses(responses: list[Json], request: ModelRequest) -> Json:
    return responses[(request.session.turn_count - 1) % len(responses)]


def check_a_subagent_fires_only_subagent_stop() -> None:
    fixture = Fixture(is_subagent=True)
    expect("(status, turns) of a subagent, with no objection", ("done", 1), fixture.run_prompt)
    fields = {"hook_event_name": "SubagentStop", "last_assistant_message": "Ready."}
    for key, value in (fields | {"agent_id": "call_0", "agent_type": "scout"}).items():
        expect(f"{key} in each of a subagent's hook inputs", [value], fixture.get_values(key))
