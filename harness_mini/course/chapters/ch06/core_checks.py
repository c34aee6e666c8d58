"""What `harness-mini check` expects of compaction.py."""

from copy import deepcopy
from functools import partial

from harness_mini import compaction
from harness_mini.compaction import (
    CLEARED,
    Compaction,
    ContextOverflow,
    Strategy,
    Summarizer,
    estimate_tokens,
)
from harness_mini.course.grading.checks import expect
from harness_mini.events import Event, HistoryReplaced, Notice
from harness_mini.hooks import Hook, HookResult, Hooks
from harness_mini.i18n import _
from harness_mini.loop import run_agent
from harness_mini.messages import Json, build_user_message, format_reminder, get_text
from harness_mini.session import ModelRequest, RunAborted, Session

TASK = build_user_message("Count the refunds.")
THINKING: Json = {"type": "thinking", "thinking": "Next log.", "signature": "abc"}


def build_history(turn_count: int, result_length: int = 3_000) -> list[Json]:
    """Return TASK, then turns that each hold thinking, one call and its result."""
    messages = [TASK]
    for day in range(turn_count):
        call = {"type": "tool_use", "id": f"c{day}", "name": "Read", "input": {"day": day}}
        result = {"type": "tool_result", "tool_use_id": f"c{day}", "content": "x" * result_length}
        messages.append({"role": "assistant", "content": [THINKING, call]})
        messages.append({"role": "user", "content": [result]})
    return messages


def build_response(text: str = "Done.", stop_reason: str = "end_turn", **usage: object) -> Json:
    return {"content": [{"type": "text", "text": text}], "stop_reason": stop_reason, "usage": usage}


def create_session(messages: list[Json], window: int = 200_000) -> Session:
    return Session(lambda request: build_response(), messages=messages, window=window)


def has_thinking(messages: list[Json]) -> bool:
    return "signature" in str(messages)


def write_note(messages: list[Json]) -> str:
    return f"Note on {len(messages)} messages."


def expect_size(case: str, expected: float, value: object) -> None:
    expect(
        f"estimate_tokens({case})",
        _(t"about {expected:,}"),
        lambda: estimate_tokens(value),
        ok=lambda count: abs(count - expected) < 50,
    )


def check_estimate_tokens_counts_bytes_and_images() -> None:
    expect_size('"a" * 3000', 1_000, "a" * 3_000)
    expect_size(_('"あ" * 1000, which is 3,000 bytes of UTF-8'), 1_000, "あ" * 1_000)
    expect_size(_("a lone surrogate"), 0, "\ud800")
    source = {"type": "base64", "media_type": "image/png", "data": "A" * 90_000}
    expect_size(_("two images"), 3_200, [{"type": "image", "source": source}] * 2)


def check_count_used_tokens_adds_an_estimate_to_the_last_count() -> None:
    session = create_session(messages := build_history(3))
    expect("no count yet", estimate_tokens(messages), lambda: compaction.count_used_tokens(session))
    session.state["token_usage"] = 50_000, 5
    expect(
        'state["token_usage"] = (50_000, 5), with 7 messages',
        50_000 + estimate_tokens(messages[5:]),
        lambda: compaction.count_used_tokens(session),
    )


def check_strip_thinking_returns_copies() -> None:
    text = {"type": "text", "text": "I was thinking."}
    content = [THINKING, {"type": "redacted_thinking", "data": "abc"}, text]
    messages = [TASK, {"role": "assistant", "content": content}]
    original, expected = deepcopy(messages), [TASK, {"role": "assistant", "content": [text]}]
    expect(messages, expected, lambda: compaction.strip_thinking(messages))
    expect("the argument, afterwards", original, messages)
    string_content = [{"role": "user", "content": "Hi"}]
    expect(string_content, "Hi", lambda: get_text(compaction.strip_thinking(string_content)[0]))


def check_find_split_index_keeps_a_quarter_in_whole_turns() -> None:
    def expect_split(turn_count: int, expected: int) -> None:
        case = _(t"find_split_index of a task and {turn_count} equal turns, two messages each")
        expect(case, expected, lambda: compaction.find_split_index(build_history(turn_count)))

    for turn_count, expected in [(10, 17), (18, 29), (2, 3), (1, 1), (0, 1)]:
        expect_split(turn_count, expected)


def check_get_prompts_keeps_the_users_words() -> None:
    def expect_prompts(texts: list[str], expected: list[str]) -> None:
        messages = [*map(build_user_message, texts), *build_history(1)[1:], answer]
        expect(
            f"get_prompts of user messages {[text[:20] for text in texts]}, then two turns",
            [text[:20] for text in expected],
            lambda: [get_text(prompt)[:20] for prompt in compaction.get_prompts(messages)],
        )

    answer, long_text = {"role": "assistant", "content": "Done."}, "2,500 characters " + "x" * 2_483
    expect_prompts(["a"], ["a"])
    expect_prompts(["a", format_reminder("r"), "b", "<summary>\ns\n</summary>"], ["a", "b"])
    expect_prompts(list("abcdefghi"), list("adefghi"))
    expect_prompts([long_text, "b", long_text, long_text], [long_text, "b", long_text])


def check_clear_old_results_keeps_calls_and_recent_results() -> None:
    messages = build_history(10)
    messages[2]["content"][0]["content"] = "short"
    messages[4]["content"][0]["is_error"] = True
    original = deepcopy(messages)
    case = _(
        "clear_old_results of ten turns; the first result is short, and the second is an error"
    )
    cleared = expect(case, "a list", lambda: compaction.clear_old_results(messages, str), ok=bool)
    expect("the argument, afterwards", "unchanged", _("It was changed."), ok=messages == original)
    expect(
        f"{case}. The start of each result:",
        ["short", *[CLEARED[:9]] * 7, "x" * 9, "x" * 9],
        lambda: [message["content"][0]["content"][:9] for message in cleared[2::2]],
    )
    expect(case, [original[4]["content"][0] | {"content": CLEARED}], cleared[4]["content"])
    expect(f"{case}. Is any thinking left?", False, has_thinking(cleared))


def check_reset_keeps_the_prompts_and_a_summary() -> None:
    expect(
        "reset of a task and two turns, without whitespace",
        ["Counttherefunds.", "<summary>Noteon5messages.</summary>"],
        lambda: [
            "".join(get_text(m).split()) for m in compaction.reset(build_history(2), write_note)
        ],
    )
    expect("reset of a task with no response", [TASK], lambda: compaction.reset([TASK], write_note))


def check_summarise_old_turns_keeps_the_recent_turns() -> None:
    messages = build_history(10, 500)
    expected = compaction.reset(messages[:17], write_note) + compaction.strip_thinking(
        messages[17:]
    )
    case = _("summarise_old_turns of a task and ten equal turns")
    expect(case, expected, lambda: compaction.summarise_old_turns(messages, write_note))


def check_format_transcript_has_one_line_for_each_block() -> None:
    messages = build_history(2, 3)
    messages[4]["content"][0]["is_error"] = True
    expected = [
        "Transcript:",
        "[user] Count the refunds.",
        '[call] Read {"day": 0}',
        "[result] xxx",
    ]
    expected += ['[call] Read {"day": 1}', "[error] xxx"]
    expect(messages, expected, lambda: compaction.format_transcript(messages).splitlines())
    messages[1]["content"][1]["input"] = {"day": "月"}
    expect(
        'the line for a call whose input is {"day": "月"}',
        '[call] Read {"day": "月"}',
        lambda: compaction.format_transcript(messages).splitlines()[2],
    )


def check_build_summary_prompt_has_a_word_limit() -> None:
    def expect_prompt(window: int, limit: int) -> None:
        parts = compaction.SUMMARY_SYSTEM, f"{limit} words", "Keep the rules."
        expect(
            f'build_summary_prompt({window}, "Keep the rules.")',
            f"SUMMARY_SYSTEM, a limit of {limit} words, and the focus",
            lambda: compaction.build_summary_prompt(window, "Keep the rules."),
            ok=lambda text: all(p.replace(",", "") in text.replace(",", "") for p in parts),
        )

    expect_prompt(4_000, 100)
    expect_prompt(200_000, 1_500)


def check_request_summary_is_not_a_turn_and_rejects_a_bad_response() -> None:
    session, requests, messages = create_session([]), list[ModelRequest](), build_history(1, 3)
    session.options = {"model": "haiku", "max_tokens": 99, "tool_choice": {"type": "any"}}

    def summarize(response: Json) -> str:
        def model(request: ModelRequest) -> Json:
            requests.append(request)
            return response

        try:
            return compaction.request_summary(session, model, "Focus.", messages)
        except RunAborted:
            return "RunAborted"

    expect('the model answers "A note."', "A note.", lambda: summarize(build_response("A note.")))
    expect("the request's is_turn", False, requests[0].is_turn)
    body: Json = {"model": "haiku", "max_tokens": 99}
    body["system"] = compaction.build_summary_prompt(session.window, "Focus.")
    body["messages"] = [build_user_message(compaction.format_transcript(messages))]
    expect(f"the request's body, when options={session.options}", body, requests[0].body)
    expect("a blank response", "RunAborted", lambda: summarize(build_response(" ")))
    expect("max_tokens", "RunAborted", lambda: summarize(build_response("A no", "max_tokens")))


def check_replace_history_emits_an_event_and_restarts_the_count() -> None:
    session, events = create_session(build_history(10)), list[Event]()
    session.listeners, session.system = [events.append], "s" * 3_000
    session.state["token_usage"] = 50_000, 21
    compaction.replace_history(session, "my_strategy", build_history(1))
    case = _(
        "replace_history with 1,100 tokens, after a count of 50,000; the system prompt has 1,000"
    )
    expect(
        f"{case}. Each event's strategy and tokens_before:",
        [("my_strategy", 50_000)],
        [(e.strategy, e.tokens_before) for e in events if isinstance(e, HistoryReplaced)],
    )
    expect(case, compaction.strip_thinking(build_history(1)), session.messages)
    count = compaction.count_used_tokens(session)
    expect(f"{case}. count_used_tokens:", "about 2,100", count, ok=2_000 < count < 2_200)


def create_strategy(turn_count: int | None, calls: list[int | None]) -> Strategy:
    """Return a strategy that keeps `turn_count` turns, or whose summary fails if that is None."""

    def keep_turns(messages: list[Json], summarize: Summarizer) -> list[Json]:
        calls.append(turn_count)
        if turn_count is None:
            raise RunAborted("error", "No summary.")
        return messages[: 1 + 2 * turn_count]

    return keep_turns


def check_compact_applies_the_smallest_candidate() -> None:
    def expect_steps(sizes: list[int | None], urgent: bool, tried: int, turn_count: int) -> None:
        session, calls, events = (
            create_session(build_history(10)),
            list[int | None](),
            list[Event](),
        )
        session.listeners = [events.append]
        policy = Compaction(steps=[create_strategy(size, calls) for size in sizes])
        case = _(
            t"compact(is_urgent={urgent}) of 10 turns; the steps keep {sizes} (None: RunAborted)"
        )
        expect(case, turn_count < 10, lambda: policy.compact(session, session.model, urgent))
        expect(f"{case}. The steps that ran:", sizes[:tried], calls)
        expect(f"{case}. Turns left:", turn_count, len(session.messages) // 2)
        expect(f"{case}. A Notice?", None in calls, any(isinstance(e, Notice) for e in events))

    expect_steps([8, 4, 1], False, tried=2, turn_count=4)
    expect_steps([7, 9], False, tried=2, turn_count=7)
    expect_steps([10], False, tried=1, turn_count=10)
    expect_steps([8, None, 1], False, tried=2, turn_count=10)
    expect_steps([8, None, 1], True, tried=2, turn_count=8)


def check_compact_reports_the_name_of_the_step() -> None:
    def get_strategy_names(step: Strategy) -> list[str]:
        session, events = create_session(build_history(10)), list[Event]()
        session.listeners = [events.append]
        Compaction(steps=[step]).compact(session, session.model)
        return [event.strategy for event in events if isinstance(event, HistoryReplaced)]

    step = create_strategy(1, [])
    expect(
        "HistoryReplaced.strategy, when the step is the function keep_turns",
        ["keep_turns"],
        lambda: get_strategy_names(step),
    )
    expect(
        "HistoryReplaced.strategy, when the step is a functools.partial",
        ["compactor"],
        lambda: get_strategy_names(partial(step)),
    )


def check_compact_fires_hooks() -> None:
    def get_inputs(focus: str | None, block_reason: str) -> tuple[bool, list[object]]:
        inputs: list[object] = []

        def run_hooks(hooks: object, input: Json, session: Session) -> HookResult:
            inputs.append(input.get("source") or (input["trigger"], input["custom_instructions"]))
            return HookResult(block_reason)

        session = create_session(build_history(10))
        session.middleware = [
            Hooks([Hook("PreCompact", str), Hook("SessionStart", str)], run_hooks)
        ]
        return Compaction().compact(session, session.model, focus=focus), inputs

    case = _(
        "compact's value, with PreCompact's trigger and instructions and SessionStart's source"
    )
    expect(case, (True, [("auto", ""), "compact"]), lambda: get_inputs(None, ""))
    expect(f'{case}; focus=""', (True, [("manual", ""), "compact"]), lambda: get_inputs("", ""))
    expect(f"{case}; a hook blocks", (False, [("manual", "F")]), lambda: get_inputs("F", "No."))


def check_a_run_compacts_above_the_trigger_and_after_an_overflow() -> None:
    def run(window: int, max_messages: int, kept_turns: int = 2) -> tuple[str, list[int]]:
        lengths: list[int] = []

        def model(request: ModelRequest) -> Json:
            lengths.append(len(request.body["messages"]))
            if lengths[-1] > max_messages:
                raise ContextOverflow("error", "Too long.")
            return build_response()

        policy = Compaction(window, steps=[create_strategy(kept_turns, [])])
        session = Session(model, middleware=[policy], messages=build_history(10))
        return run_agent(session, "Go on.").status, lengths

    case = _("the status and each request's length. 22 messages (10,800 tokens) compact to 5")
    expect(f"{case}; window=20,000", ("done", [22]), lambda: run(20_000, 99))
    expect(f"{case}; window=12,000", ("done", [5]), lambda: run(12_000, 99))
    expect(f"{case}; the server accepts 9", ("done", [22, 5]), lambda: run(20_000, 9))
    expect(f"{case}; the server accepts 1", ("error", [22, 5]), lambda: run(20_000, 1))


def check_a_run_records_the_servers_count() -> None:
    def get_count(usage: Json) -> object:
        session = Session(lambda request: build_response(**usage), middleware=[Compaction()])
        run_agent(session, "Hello.")
        return session.state.get("token_usage")

    usage: Json = {"input_tokens": 3, "cache_read_input_tokens": 900, "output_tokens": 40}
    usage |= {"cache_creation_input_tokens": None, "service_tier": "standard"}
    expect(f'state["token_usage"] after one turn with {usage}', (943, 2), lambda: get_count(usage))
    output_only = {"input_tokens": 0, "output_tokens": 40}
    expect(f"the same with {output_only}", None, lambda: get_count(output_only))


def check_a_run_gives_up_after_failed_compactions() -> None:
    calls: list[int | None] = []
    responses = iter([*[build_response("...", "pause_turn")] * 5, build_response()] * 2)
    policy = Compaction(1_000, steps=[create_strategy(99, calls)])
    session = Session(lambda _: next(responses), middleware=[policy], messages=build_history(3))
    limit = compaction.MAX_FAILED_COMPACTIONS
    run_agent(session, "Go on.")
    expect("compactions tried in six turns that stay above the trigger", limit, len(calls))
    run_agent(session, "Go on.")
    expect("the total after a second such run", 2 * limit, len(calls))
