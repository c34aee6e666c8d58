"""What `harness-mini check` expects of breaker.py."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from harness_mini.breaker import (
    CIRCUIT_OPEN,
    MAX_CYCLE_TURNS,
    Breaker,
    RepetitionDetector,
    compute_turn_signature,
    no_progress,
)
from harness_mini.course.grading.checks import expect
from harness_mini.events import Event, Notice
from harness_mini.i18n import N_
from harness_mini.loop import run_agent
from harness_mini.messages import Json, ToolCall, ToolResult
from harness_mini.session import Context, RunAborted, Session, Tool, ToolInvocation

TOOL = Tool("upload", "Upload a file.", {"type": "object"}, lambda input, context: "Sent.")
CRASH = ToolResult("upload crashed", is_error=True, crashed=True)
ANSWER: Json = {"content": [{"type": "text", "text": "Done."}], "stop_reason": "end_turn"}


def build_response(name: str = "upload", call_id: str = "call_1", **input: object) -> Json:
    call = {"type": "tool_use", "id": call_id, "name": name, "input": input}
    return {"content": [{"type": "text", "text": call_id}, call], "stop_reason": "tool_use"}


def create_open_breaker() -> tuple[Breaker, list[float]]:
    """Return a breaker that opened at 1,000 s, and a list whose last item is its time."""
    times = [1_000.0]
    breaker = Breaker(threshold=2, cooldown=30, clock=lambda: times[-1])
    for _ in range(2):
        breaker.record("upload", False)
    return breaker, times


def check_consecutive_failures_open_one_tools_circuit() -> None:
    breaker, outcomes = Breaker(), [False, False, True, False, False, False]
    expect('allow("upload") on a new breaker', True, lambda: breaker.allow("upload"))
    expect(
        f'record("upload", ok) for each ok in {outcomes}',
        [False] * 5 + [True],
        lambda: [breaker.record("upload", ok) for ok in outcomes],
    )
    expect('then allow("upload")', False, lambda: breaker.allow("upload"))
    expect('then allow("Read")', True, lambda: breaker.allow("Read"))


def check_the_cooldown_admits_exactly_one_probe() -> None:
    breaker, times = create_open_breaker()

    def allow_at(*seconds: float) -> list[bool]:
        decisions = []
        for second in seconds:
            times.append(second)
            decisions.append(breaker.allow("upload"))
        return decisions

    case = N_("threshold=2, cooldown=30, opened at 1000 s; allow at 1029, 1030, 1030 and 1100 s")
    expect(case, [False, True, False, False], lambda: allow_at(1029, 1030, 1030, 1100))
    expect("record when the probe fails at 1100 s", True, lambda: breaker.record("upload", False))
    expect("then allow at 1129 and 1130 s", [False, True], lambda: allow_at(1129, 1130))
    expect("record when that probe succeeds", False, lambda: breaker.record("upload", True))
    expect("then allow, twice", [True, True], lambda: allow_at(1130, 1130))
    expect("then record one failure", False, lambda: breaker.record("upload", False))


def check_calls_that_started_before_the_circuit_opened_do_not_count() -> None:
    breaker, times = create_open_breaker()
    times.append(1_020)
    expect("record a failure while open", False, lambda: breaker.record("upload", False))
    breaker.record("upload", True)
    expect("allow, after a success was recorded while open", False, breaker.allow("upload"))
    times.append(1_030)
    expect("allow, one cooldown after the circuit opened", True, breaker.allow("upload"))
    with ThreadPoolExecutor() as executor:
        executor.submit(breaker.record, "upload", True).result()
    case = N_("the state after a thread other than the probe's records a success")
    expect(case, "half-open", breaker.circuits["upload"].state)


def call_through(
    breaker: Breaker, call_next: Callable[[ToolInvocation], ToolResult], events: list[Event]
) -> ToolResult:
    session = Session(lambda request: ANSWER, listeners=[events.append])
    call = ToolCall("call_1", TOOL.name, {})
    invocation = ToolInvocation(session, TOOL, call, Context(session.workspace))
    return breaker.wrap_tool_call(invocation, call_next)


def check_wrap_tool_call_counts_only_crashes_and_reports_opening() -> None:
    breaker, events = Breaker(threshold=1), list[Event]()
    error = ToolResult("1 test failed", is_error=True)
    expect(
        f"threshold=1, and the result is {error}",
        error,
        lambda: call_through(breaker, lambda _: error, events),
    )
    expect(
        f"threshold=1, and the result is {CRASH}",
        "that result, with CIRCUIT_OPEN at the end of its text",
        lambda: call_through(breaker, lambda _: CRASH, events),
        ok=lambda r: r.is_error and r.text.startswith(CRASH.text) and r.text.endswith(CIRCUIT_OPEN),
    )
    rejection = ToolResult(CIRCUIT_OPEN, is_error=True)
    expect("the next call", rejection, lambda: call_through(breaker, lambda _: error, events))
    expect(
        "the kind of each Notice", ["tripped"], [e.kind for e in events if isinstance(e, Notice)]
    )


def check_an_interrupted_probe_is_recorded() -> None:
    def abort(invocation: ToolInvocation) -> ToolResult:
        raise RunAborted("interrupted", "Interrupted.")

    breaker, times = create_open_breaker()
    times.append(1_030)
    with suppress(RunAborted):
        call_through(breaker, abort, [])
    expect(
        "the state after the probe raised RunAborted", "closed", breaker.circuits["upload"].state
    )


def check_signatures_differ_only_when_the_turns_do() -> None:
    def sign(response: Json, text: str = "ok", is_error: bool = False) -> str:
        return compute_turn_signature(response, [ToolResult(text, is_error=is_error)])

    def expect_equal(difference: str, expected: bool, first: str, second: str) -> None:
        case = N_(f"Two turns differ only in {difference}. Are their signatures equal?")
        expect(case, expected, first == second)

    call, other_call = build_response(a=1, b=2), build_response(a=9)
    expect_equal(N_("ids and text"), True, sign(call), sign(build_response(call_id="x", a=1, b=2)))
    expect_equal(N_("the order of input keys"), True, sign(call), sign(build_response(b=2, a=1)))
    expect_equal(N_("the input"), False, sign(call), sign(other_call))
    expect_equal(N_("the tool"), False, sign(call), sign(build_response("Read", a=1, b=2)))
    expect_equal(N_("the result"), False, sign(call, "3 failed"), sign(call, "2 failed"))
    expect_equal("NOISE", True, sign(call, "ok in 0.3s"), sign(call, "ok in 0.5s"))
    for name in "Bash", "Agent":
        first, second = (sign(build_response(name, description=text)) for text in "ab")
        expect_equal(N_(f"the description of a call to {name}"), name == "Bash", first, second)
    first, second = (
        sign(call, f"Crash.\n{CIRCUIT_OPEN}", True),
        sign(other_call, CIRCUIT_OPEN, True),
    )
    expect_equal(N_("what they send to an open circuit"), True, first, second)
    first, second = (compute_turn_signature({"content": text}, []) for text in "ab")
    expect_equal(N_("their text, and have no calls"), False, first, second)


def check_no_progress_finds_cycles_and_nothing_else() -> None:
    def expect_turn(letters: str, expected: int | None, repeats: int = 3) -> None:
        turns = range(len(letters) + 1)
        expect(
            f"The first turn of {list(letters)} with a reason, when repeats={repeats}",
            expected,
            lambda: next((n for n in turns if no_progress(list(letters[:n]), repeats)), None),
        )

    expect_turn("aaaaaa", 4)
    expect_turn("aaaaaaaa", 6, repeats=5)
    expect_turn("abababab", 5)
    expect_turn("xyabcdeabcde", 12)
    expect_turn("atbtctdt", None)
    expect_turn("abcadefg", None)


def check_the_detector_ends_a_stuck_run_and_starts_afresh() -> None:
    session = Session(lambda request: build_response(), [TOOL], [RepetitionDetector()])
    for case in N_("a model that repeats one call"), N_("a second run of that session"):
        result = run_agent(session, "Upload it.")
        expect(f"{case}: status and turns", ("stuck", 4), (result.status, result.turns))


def check_the_detector_keeps_recent_signatures_until_a_final_response() -> None:
    lengths: list[int] = []

    def record_length(signatures: Sequence[str]) -> None:
        lengths.append(len(signatures))

    responses = iter([*[build_response()] * 30, ANSWER])
    session = Session(lambda _: next(responses), [TOOL], [RepetitionDetector(record_length)])
    run_agent(session, "Upload it.")
    expected = [min(turn, 2 * MAX_CYCLE_TURNS) for turn in range(1, 31)]
    expect("the number of signatures that `detect` gets in each of 30 turns", expected, lengths)
    expect('state["turn_signatures"] after a final response', [], session.state["turn_signatures"])
