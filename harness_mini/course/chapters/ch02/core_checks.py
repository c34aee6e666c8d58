"""What `harness-mini check` expects of events.py, session.py and loop.py.

The checks that take `loop` also judge the answer to exercise 2 of the lab.
"""

import copy
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from harness_mini import events
from harness_mini.course.grading.checks import expect
from harness_mini.events import NOT_STARTED, UNFINISHED, Event, apply_event, replace_result
from harness_mini.i18n import N_, _
from harness_mini.loop import build_chain, check_stop_reason, prepare_tool_call, run_agent, run_loop
from harness_mini.messages import (
    Json,
    ToolCall,
    ToolResult,
    build_result_block,
    build_user_message,
    format_reminder,
    get_text,
)
from harness_mini.session import (
    CancellationToken,
    Context,
    Job,
    Middleware,
    ModelRequest,
    RunAborted,
    Session,
    Tool,
    ToolError,
    ToolInvocation,
    convert_to_result,
    run_sequentially,
)

type Loop = Callable[[Session, str], str]

FIRST, SECOND = ToolCall("a", "echo", {"text": "A"}), ToolCall("b", "echo", {"text": "B"})
PROMPT = build_user_message("Go")


def build_response(stop_reason: str, *content: str | ToolCall) -> Json:
    blocks = [
        {"type": "text", "text": item}
        if isinstance(item, str)
        else {"type": "tool_use", **vars(item)}
        for item in content
    ]
    return {"role": "assistant", "content": blocks, "stop_reason": stop_reason}


TWO_CALLS, ANSWER = build_response("tool_use", FIRST, SECOND), build_response("end_turn", "Done")


def build_turn(first: ToolResult, second: ToolResult) -> list[Json]:
    """Return the messages for TWO_CALLS with these results."""
    results = [build_result_block(FIRST, first), build_result_block(SECOND, second)]
    return [
        {"role": "assistant", "content": TWO_CALLS["content"]},
        {"role": "user", "content": results},
    ]


def create_tool(run: Any = lambda input, context: input["text"], **fields: Any) -> Tool:
    return Tool("echo", "Return text.", {"type": "object"}, run, **fields)


def create_session(*responses: Json, **fields: Any) -> Session:
    """Return a session whose model gives `responses` in order, and then repeats the last."""

    def model(request: ModelRequest) -> Json:
        index = sum(message["role"] == "assistant" for message in request.body["messages"])
        return copy.deepcopy(responses[min(index, len(responses) - 1)])

    defaults: Json = {"tools": [create_tool()], "max_turns": 10}
    return Session(model, **defaults | fields)


def create_middleware(**methods: Any) -> Middleware:
    layer = Middleware()
    vars(layer).update(methods)
    return layer


def create_raiser(error: BaseException) -> Callable[..., Any]:
    def raise_error(*_: object) -> None:
        raise error

    return raise_error


def expect_status(description: object, status: str | None, function: Callable[[], object]) -> None:
    """Expect `function` to raise RunAborted with `status`, or to return if `status` is None."""

    def describe_outcome() -> str:
        try:
            function()
        except RunAborted as error:
            return format_outcome(str(error.status))
        return format_outcome(None)

    expect(description, format_outcome(status), describe_outcome)


def format_outcome(status: str | None) -> str:
    return _("returns") if status is None else _(t"raises RunAborted with status {status}")


def get_event_names(log: list[Event]) -> list[str]:
    """Omit notices: the chapter ends by adding one to the loop."""
    return [type(event).__name__ for event in log if not isinstance(event, events.Notice)]


def reduce_events(*log: Event) -> list[Json]:
    messages: list[Json] = []
    for event in log:
        apply_event(messages, event)
    return messages


def check_replace_result_stores_a_new_message() -> None:
    messages = [
        *build_turn(NOT_STARTED, NOT_STARTED),
        *build_turn(NOT_STARTED, NOT_STARTED),
        PROMPT,
    ]
    shared, original = list(messages), copy.deepcopy(messages)

    def get_messages(call: ToolCall) -> list[Json]:
        replace_result(messages, call, ToolResult("B"))
        return messages

    expect(
        "a call with no result in the history",
        original,
        lambda: get_messages(ToolCall("z", "echo", {})),
    )
    expected = [*original[:2], *build_turn(NOT_STARTED, ToolResult("B")), PROMPT]
    expect(
        "call b has a result in messages 1 and 3: replace the later",
        expected,
        lambda: get_messages(SECOND),
    )
    expect("the old messages, which earlier requests share", original, shared)


def check_apply_event_adds_user_messages() -> None:
    image = {"type": "image", "source": {}}
    for event, expected in [
        (events.UserMessageAdded("Go"), PROMPT),
        (events.UserMessageAdded("Go", "harness"), build_user_message(format_reminder("Go"))),
        (
            events.UserMessageAdded("Go", images=[image]),
            PROMPT | {"content": [image, *PROMPT["content"]]},
        ),
    ]:
        expect(event, [expected], partial(reduce_events, event))


def check_apply_event_gives_every_call_a_result_at_all_times() -> None:
    log: list[Event] = []
    for event, results in [
        (events.ResponseReceived(TWO_CALLS), (NOT_STARTED, NOT_STARTED)),
        (events.ToolStarted(FIRST), (UNFINISHED, NOT_STARTED)),
        (events.ToolFinished(FIRST, ToolResult("A")), (ToolResult("A"), NOT_STARTED)),
        (events.ToolStarted(SECOND), (ToolResult("A"), UNFINISHED)),
    ]:
        log.append(event)
        description = N_(f"calls a and b, after {', '.join(get_event_names(log))}")
        expect(description, build_turn(*results), partial(reduce_events, *log))


def check_apply_event_handles_the_other_events() -> None:
    cases: list[tuple[Event, list[Json]]] = [
        (
            events.ResponseReceived(ANSWER),
            [PROMPT, {"role": "assistant", "content": ANSWER["content"]}],
        ),
        (events.ResponseReceived(TWO_CALLS, accepted=False), [PROMPT]),
        (events.Notice("info", "Hello"), [PROMPT]),
        (
            events.HistoryReplaced("reset", 9, 1, [build_user_message("Summary")]),
            [build_user_message("Summary")],
        ),
    ]
    for event, expected in cases:
        got = partial(reduce_events, events.UserMessageAdded("Go"), event)
        expect(f'the prompt "Go", then {event}', expected, got)


def check_cancellation_keeps_the_first_reason() -> None:
    token, reason = CancellationToken(), RunAborted("budget", "No money")
    expect(
        N_('RunAborted("budget", "No money"): status and str()'),
        ("budget", "No money"),
        lambda: (reason.status, str(reason)),
    )
    expect_status(N_("raise_if_cancelled() on a new token"), None, token.raise_if_cancelled)
    expect(
        N_("cancel(reason), then cancel()"),
        [reason, reason],
        lambda: [token.cancel(reason), token.cancel()],
    )
    expect_status(
        N_("raise_if_cancelled() after cancel(reason)"), "budget", token.raise_if_cancelled
    )
    token = CancellationToken()
    token.set()
    expect_status(
        N_("raise_if_cancelled() after set(), with no reason"),
        "interrupted",
        token.raise_if_cancelled,
    )


def check_convert_to_result_accepts_any_value() -> None:
    error = ToolResult("No", is_error=True)
    for value, expected in [
        (error, error),
        ("Hi", ToolResult("Hi")),
        ([1, None], ToolResult("[1, null]")),
        ([Path("a")], ToolResult('["a"]')),
        (["円"], ToolResult('["円"]')),
    ]:
        expect(f"convert_to_result({value!r})", expected, partial(convert_to_result, value))


def check_tool_use_turns_failures_into_results() -> None:
    tool = create_tool(
        lambda input, context: [input, context.workspace == Path.cwd()],
        parse=lambda input: "parsed",
    )
    expect(
        'parse returns "parsed"; run returns [input, workspace == Path.cwd()]',
        ToolResult('["parsed", true]'),
        lambda: tool.use({}),
    )
    for field in ("run", "parse"):
        tool = create_tool(**{field: create_raiser(ToolError("No"))})
        expect(
            f'{field} raises ToolError("No")',
            ToolResult("No", is_error=True),
            partial(tool.use, {}),
        )
    for error in (KeyError("path"), SystemExit(1)):
        name = type(error).__name__
        result = expect(
            f"run raises {name}",
            "a ToolResult",
            partial(create_tool(create_raiser(error)).use, {}),
            ok=lambda value: isinstance(value, ToolResult),
        )
        is_reported = result.is_error and result.crashed and name in result.text
        expect(
            f"run raises {name}",
            f"is_error, crashed, and {name} in the text",
            result,
            ok=is_reported,
        )
    tool = create_tool(create_raiser(RunAborted("stuck", "No")))
    expect_status(N_("run raises RunAborted"), "stuck", lambda: tool.use({}))


def check_run_sequentially_finishes_a_call_before_the_next() -> None:
    steps: list[str] = []

    def prepare(call: ToolCall) -> Job:
        def run_job() -> ToolResult:
            steps.append(f"run {call.id}")
            return ToolResult(call.id)

        steps.append(f"prepare {call.id}")
        return run_job

    expect(
        "calls a and b",
        [ToolResult("a"), ToolResult("b")],
        lambda: run_sequentially(create_session(), [FIRST, SECOND], prepare),
    )
    expect("the order of the steps", ["prepare a", "run a", "prepare b", "run b"], steps)


def check_emit_applies_the_event_and_then_tells_the_listeners() -> None:
    log: list[object] = []
    session = create_session(agent_id="child")
    session.listeners = [lambda event: log.append((event.agent_id, len(session.messages)))] * 2
    session.emit(events.UserMessageAdded("Go"))
    expect(
        'agent_id="child": what two listeners see as (event.agent_id, len(messages))',
        [("child", 1)] * 2,
        log,
    )
    session.add_reminder("Test")
    expect(
        'add_reminder("Test")',
        [PROMPT, build_user_message(format_reminder("Test"))],
        session.messages,
    )
    expect("events that the listeners received, with the reminder", 4, len(log))


def check_start_turn_enforces_the_limit_and_cancellation() -> None:
    parent = create_session(max_turns=2)
    child = create_session(parent=parent)
    expect_status(N_("the first turn, max_turns=2"), None, parent.start_turn)
    expect_status(N_("the second turn, by a child session"), None, child.start_turn)
    expect_status(N_("the third turn, max_turns=2"), "max_turns", parent.start_turn)
    expect_status(N_("a child whose parent is at its limit"), "max_turns", child.start_turn)
    expect(
        "turn_count of parent and child: a rejected turn is not counted",
        (2, 1),
        (parent.turn_count, child.turn_count),
    )
    session = create_session()
    session.cancellation.cancel()
    expect_status(N_("start_turn() after cancel()"), "interrupted", session.start_turn)


def check_build_request_assembles_the_body() -> None:
    session = create_session(
        system="Be brief", instructions="Use tabs", options={"max_tokens": 9}, messages=[PROMPT]
    )
    expected = {
        "tools": [
            {"name": "echo", "description": "Return text.", "input_schema": {"type": "object"}}
        ],
        "system": "Be brief",
        "messages": [build_user_message(format_reminder("Use tabs")), PROMPT],
        "max_tokens": 9,
    }
    expect(
        "a tool, a system prompt, instructions, options and a message",
        expected,
        lambda: session.build_request().body,
    )
    session = create_session(system="", tools=[], messages=[PROMPT])
    request = session.build_request()
    session.messages.append(PROMPT)
    expect(
        "no tools or system prompt; the history grows afterwards",
        {"messages": [PROMPT]},
        request.body,
    )
    expect(
        'the messages, with instructions="\\n"',
        [PROMPT],
        lambda: (
            replace(session, instructions="\n", messages=[PROMPT]).build_request().body["messages"]
        ),
    )
    changed = replace(request, is_turn=False).override(max_tokens=5)
    expect(
        "override(max_tokens=5): body and is_turn",
        ({"messages": [PROMPT], "max_tokens": 5}, False),
        (changed.body, changed.is_turn),
    )
    expect(
        "refresh() after that",
        {"messages": [PROMPT, PROMPT], "max_tokens": 5},
        lambda: changed.refresh().body,
    )
    expect("the original request after both", {"messages": [PROMPT]}, request.body)


def check_only_a_complete_response_passes_check_stop_reason() -> None:
    for stop_reason, with_call, without_call in [
        ("tool_use", None, "error"),
        ("end_turn", "error", None),
        ("stop_sequence", "error", None),
        ("pause_turn", "error", None),
        ("max_tokens", "error", "error"),
        ("a_new_reason", "error", "error"),
        ("refusal", "refused", "refused"),
    ]:
        for response, status in [
            (build_response(stop_reason, FIRST), with_call),
            (build_response(stop_reason, "Hi"), without_call),
        ]:
            expect_status(response, status, partial(check_stop_reason, response))


def check_build_chain_calls_the_first_middleware_first() -> None:
    def create_layer(name: str) -> Middleware:
        return create_middleware(
            wrap_run=lambda session, prompt, call_next: f"{name}({call_next(session, prompt)})"
        )

    session = create_session(middleware=[create_layer("a"), Middleware(), create_layer("b")])
    chain = build_chain(session, "wrap_run", lambda session, prompt: prompt)
    expect(
        "middleware a, a plain Middleware() and b, around the prompt",
        "a(b(Go))",
        lambda: chain(session, "Go"),
    )


def check_a_rejected_call_never_starts() -> None:
    reject = create_raiser(ToolError("No"))
    cases: dict[str, Json] = {
        N_("the tool does not exist"): {"tools": []},
        N_("parse raises ToolError"): {"tools": [create_tool(parse=reject)]},
        N_("before_tool_call raises ToolError"): {
            "middleware": [create_middleware(before_tool_call=reject)]
        },
        N_("permission_check raises ToolError"): {"permission_check": reject},
    }
    for description, fields in cases.items():
        log: list[Event] = []
        job = expect(
            description,
            "a job",
            partial(prepare_tool_call, create_session(listeners=[log.append], **fields), FIRST),
            ok=callable,
        )
        expect(description, "a result with is_error", job, ok=lambda result: result.is_error)
        expect(f"{description}: the events", ["ToolFinished"], get_event_names(log))
    expect(
        'a call to "ecko", when the only tool is "echo"',
        "an error text that lists echo",
        lambda: prepare_tool_call(create_session(), replace(FIRST, name="ecko"))().text,
        ok=lambda text: "echo" in text,
    )


def check_a_call_is_prepared_and_then_executed() -> None:
    def rewrite_call(invocation: ToolInvocation) -> None:
        invocation.call = replace(invocation.call, input={"text": "new"})
        invocation.notes.append("note")

    log: list[Event] = []
    inputs: list[Json] = []
    layer = create_middleware(
        before_tool_call=rewrite_call,
        wrap_tool_call=lambda invocation, call_next: ToolResult(call_next(invocation).text.upper()),
    )
    session = create_session(
        middleware=[Middleware(), layer],
        listeners=[log.append],
        permission_check=lambda invocation: inputs.append(invocation.call.input),
    )
    job = prepare_tool_call(session, FIRST)
    expect("events before the job is called", [], get_event_names(log))
    expect(
        "what permission_check sees after a middleware replaced the input",
        [{"text": "new"}],
        inputs,
    )
    expect(
        'the tool returns "new", wrap_tool_call capitalizes it, notes is ["note"]',
        ToolResult("NEW\nnote"),
        job,
    )
    expect("the job's events", ["ToolStarted", "ToolFinished"], get_event_names(log))
    expect("ToolFinished.output", ToolResult("NEW\nnote"), getattr(log[-1], "output", None))
    job = prepare_tool_call(session, SECOND)
    session.cancellation.cancel()
    expect_status(N_("a prepared job, after cancel()"), "interrupted", job)
    expect_status(
        N_("prepare_tool_call after cancel()"),
        "interrupted",
        lambda: prepare_tool_call(session, FIRST),
    )


def check_a_tool_receives_its_context() -> None:
    contexts: list[Context] = []
    tool = create_tool(lambda input, context: contexts.append(context))
    session = create_session(tools=[tool], workspace=Path("shop"), env={"CI": "1"})
    prepare_tool_call(session, FIRST)()
    expected = Context(
        Path("shop"), session.cancellation, env={"CI": "1"}, call_id="a", session=session
    )
    expect('workspace=Path("shop"), env={"CI": "1"}, call a', [expected], contexts)


def check_run_loop_runs_every_call_until_the_answer(loop: Loop = run_loop) -> None:
    session = create_session(TWO_CALLS, ANSWER, middleware=[Middleware()])
    expect('two calls, then "Done"', "Done", lambda: loop(session, "Go"))
    turn = build_turn(ToolResult("A"), ToolResult("B"))
    expect(
        'the history of two calls, then "Done"',
        [PROMPT, *turn, {"role": "assistant", "content": ANSWER["content"]}],
        session.messages,
    )
    session = create_session(
        build_response("pause_turn", "Wait"), build_response("stop_sequence", "Done")
    )
    expect('pause_turn, then "Done" with stop_sequence', "Done", lambda: loop(session, "Go"))


def check_run_loop_stops_safely(loop: Loop = run_loop) -> None:
    session = create_session(build_response("max_tokens", FIRST))
    expect_status(N_("a call that is cut off at max_tokens"), "error", lambda: loop(session, "Go"))
    expect("the history after a cut-off call", [PROMPT], session.messages)
    session = create_session(TWO_CALLS, max_turns=3)
    expect_status(
        N_("the model never stops; max_turns=3"), "max_turns", lambda: loop(session, "Go")
    )
    expect(
        "responses in the history; max_turns=3",
        3,
        sum(message["role"] == "assistant" for message in session.messages),
    )
    layer = create_middleware(after_turn=lambda session, *_: session.cancellation.set())
    session = create_session(ANSWER, middleware=[layer])
    expect_status(
        N_("cancelled during the final turn's after_turn"),
        "interrupted",
        lambda: loop(session, "Go"),
    )


def check_run_loop_uses_the_middleware_and_the_scheduler(loop: Loop = run_loop) -> None:
    layer = create_middleware(wrap_model_call=lambda request, call_next: ANSWER)
    session = create_session(TWO_CALLS, middleware=[layer])
    expect(
        'wrap_model_call answers "Done" in place of the model', "Done", lambda: loop(session, "Go")
    )

    def create_critic(text: str) -> Middleware:
        return create_middleware(
            after_turn=lambda session, *_: text if session.turn_count == 1 else None
        )

    middleware = [create_critic("Test"), Middleware(), create_critic("Lint")]
    session = create_session(build_response("end_turn", "Early"), ANSWER, middleware=middleware)
    description = N_('two middleware answer a final response with "Test" and "Lint"')
    expect(description, "Done", lambda: loop(session, "Go"))
    expect(description, format_reminder("Test\nLint"), lambda: get_text(session.messages[2]))
    received: list[object] = []
    layer = create_middleware(
        after_turn=lambda session, response, results: received.extend(results)
    )
    session = create_session(
        TWO_CALLS,
        ANSWER,
        middleware=[layer],
        scheduler=lambda session, calls, prepare: [prepare(call)() for call in calls[::-1]],
    )
    description = N_("session.scheduler reverses calls a and b")
    expect(description, "Done", lambda: loop(session, "Go"))
    expect(
        f"{description}: the results that after_turn receives",
        [ToolResult("B"), ToolResult("A")],
        received,
    )


def check_run_agent_reports_every_ending() -> None:
    log: list[Event] = []
    layer = create_middleware(
        wrap_run=lambda session, prompt, call_next: call_next(session, prompt) + "!"
    )
    session = create_session(
        TWO_CALLS, ANSWER, middleware=[layer], listeners=[log.append], turn_count=5, cost_usd=1.0
    )
    session.cancellation.cancel()
    expected = events.Result("done", "Done!", 2, 0.0)
    expect(
        'two turns after a cancelled, costly run; wrap_run appends "!"',
        expected,
        lambda: run_agent(session, "Go"),
    )
    expect(
        "the result in the last event, RunFinished", expected, getattr(log[-1], "result", log[-1])
    )
    session = create_session(
        TWO_CALLS,
        tools=[create_tool(create_raiser(RunAborted("stuck", "No")))],
        listeners=[log.append],
    )
    expect(
        'a tool raises RunAborted("stuck", "No")',
        events.Result("stuck", "No", 1),
        lambda: run_agent(session, "Go"),
    )
    expect("the last event of an aborted run", ["RunFinished"], get_event_names(log)[-1:])
    parent = create_session()
    session = create_session(ANSWER, parent=parent, cancellation=parent.cancellation)
    parent.cancellation.cancel()
    expect(
        "a session that shares the cancelled token of its parent",
        "interrupted",
        lambda: run_agent(session, "Go").status,
    )
    description = N_("session.cancellation is parent.cancellation, after that run")
    expect(description, True, session.cancellation is parent.cancellation)


def check_run_agent_propagates_other_exceptions() -> None:
    error = KeyError("count")
    layer = create_middleware(after_turn=create_raiser(error))

    def get_outcome() -> object:
        try:
            return run_agent(create_session(ANSWER, middleware=[layer]), "Go")
        except KeyError as raised:
            return raised

    expect(
        f"a middleware has a bug, and raises {error!r}",
        "run_agent raises it too, so that its traceback is not lost",
        get_outcome,
        ok=lambda outcome: outcome is error,
    )


def check_ctrl_c_leaves_a_valid_history() -> None:
    session = create_session(TWO_CALLS, tools=[create_tool(create_raiser(KeyboardInterrupt()))])
    description = N_("KeyboardInterrupt during the first of two calls")
    expect(description, "interrupted", lambda: run_agent(session, "Go").status)
    expect(description, [PROMPT, *build_turn(UNFINISHED, NOT_STARTED)], session.messages)
    expect(f"{description}: cancellation.is_set()", True, session.cancellation.is_set())
