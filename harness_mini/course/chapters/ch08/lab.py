"""Checks for lab 8, the breaker."""

from collections.abc import Callable
from typing import Any, NamedTuple

from harness_mini.breaker import MAX_CYCLE_TURNS
from harness_mini.course.chapters.ch08.breaker_tuner import Clock
from harness_mini.course.grading.checks import Lab, expect
from harness_mini.i18n import N_, _
from harness_mini.messages import Json, ToolResult

lab = Lab("08")


class Step(NamedTuple):
    tool: str
    input: str
    result: str


@lab.exercise("Is it worth a retry?")
def check_retries(worth_retrying: Callable[[int, str | None], bool]) -> None:
    def check_case(status: int, code: str | None, expected: bool) -> None:
        expect(f"status={status}, code={code!r}", expected, lambda: worth_retrying(status, code))

    for status in (529, 500, 503, 429, 408):
        check_case(status, None, True)
    for status in (400, 401, 402, 403, 404, 413):
        check_case(status, None, False)
    check_case(429, "enforced_spend_limit_reached", False)
    check_case(429, "contract_spend_limit_reached", False)
    check_case(429, "some_other_code", True)


def build_payment_step(n: int) -> Step:
    return Step("pay", "order 17", f"Declined. Request id req_{n * 7919:x}")


READ, TESTS = Step("Read", "cart.py", "def total(): ..."), Step("Bash", "make test", "1 failed")
PENDING = Step("job_status", "export", "pending")
HEALTHY = {
    N_("waits for a job, which finishes"): [*[PENDING] * 9, Step("job_status", "export", "done")],
    N_("waits for it twice"): [*[PENDING] * 9, READ, *[PENDING] * 9],
    N_("fixes tests one by one"): [
        Step("Bash", "make test", f"{n} failed") for n in range(9, 0, -1)
    ],
    N_("reads many files"): [Step("Read", f"day{n}.md", "No orders.") for n in range(12)],
    N_("tries different fixes"): [
        s for n in range(6) for s in (Step("Edit", f"fix {n}", "ok"), TESTS)
    ],
}
# Each loop, and the turn by which it must be stopped.
LOOPS = {
    N_("rereads one file"): ([READ] * 20, 6),
    N_("alternates two calls"): ([READ, TESTS] * 10, 6),
    N_("gets one error with ever new ids"): ([build_payment_step(n) for n in range(1, 21)], 6),
    N_("waits for a job that never ends"): ([PENDING] * 20, 12),
    N_("rereads a file that mentions job_status"): ([Step("Read", "a.md", "job_status")] * 20, 6),
    N_("gets stuck after good work"): ([*HEALTHY["reads many files"], *[TESTS] * 8], 18),
}


@lab.exercise("Ignore request ids, and allow polling")
def check_detection(
    compute_turn_signature: Callable[[Json, list[ToolResult]], str],
    no_progress: Callable[[list[str]], object],
) -> None:
    def find_last_turn(steps: list[Step]) -> int | None:
        signatures = []
        for turn, step in enumerate(steps, 1):
            input = {"argument": step.input}
            call = {"type": "tool_use", "id": f"call_{turn}", "name": step.tool, "input": input}
            signatures.append(
                compute_turn_signature({"content": [call]}, [ToolResult(step.result)])
            )
            if no_progress(signatures[-2 * MAX_CYCLE_TURNS :]):
                return turn
        return None

    def check_case(name: str, steps: list[Step], deadline: int | None) -> None:
        expect(
            "\n".join([_(t"At which turn is a run that {_(name)} stopped?"), *map(str, steps[:4])]),
            _(t"by turn {deadline}") if deadline else _("never (None)"),
            lambda: find_last_turn(steps),
            ok=lambda turn: turn and turn <= deadline if deadline else turn is None,
            planted="ids" in name,
        )

    for name, (steps, deadline) in LOOPS.items():
        check_case(name, steps, deadline)
    for name, steps in HEALTHY.items():
        check_case(name, steps, None)
    expect("no_progress([])", None, lambda: no_progress([]))


def get_allowed_times(
    breaker: Any, clock: Clock, is_up: Callable[[int], bool], end_time: int
) -> list[int]:
    """Try a call every ten seconds. Return the times of those that the breaker allowed."""
    allowed = []
    for second in range(int(clock.now), end_time, 10):
        clock.now = second
        if breaker.allow("upload"):
            allowed.append(second)
            breaker.record("upload", is_up(second))
    return allowed


def check_times(
    create_breaker: Callable[[Clock], Any],
    case: str,
    is_up: Callable[[int], bool],
    expected: list[int],
    planted: bool = False,
) -> None:
    clock = Clock()
    end_time = expected[-1] + 10
    expect(
        f"{case} A call is tried every 10 s. At which seconds is one let through?",
        expected,
        lambda: get_allowed_times(create_breaker(clock), clock, is_up, end_time),
        planted=planted,
    )


@lab.exercise("The breaker that never recovers")
def check_recovery(create_breaker: Callable[[Clock], Any]) -> None:
    case = _("The service is down for the first 30 s.")
    check_times(create_breaker, case, lambda t: t >= 30, [0, 10, 20, 80, 90, 100], planted=True)
    check_times(create_breaker, _("The service stays down."), lambda t: False, [0, 10, 20, 80, 140])
    check_times(
        create_breaker, _("Every other call fails."), lambda t: t % 20 == 0, list(range(0, 100, 10))
    )


@lab.exercise("Know when to give up")
def check_giving_up(create_breaker: Callable[[Clock, Callable[[str], None]], Any]) -> None:
    def simulate_hour(is_up: Callable[[int], bool]) -> tuple[Any, Clock, list[int], list[str]]:
        clock, messages = Clock(), list[str]()
        breaker = create_breaker(clock, messages.append)
        return breaker, clock, get_allowed_times(breaker, clock, is_up, 3600), messages

    case = _("The service is down for an hour, and a call is tried every 10 s.")
    breaker, clock, allowed, messages = simulate_hour(lambda t: False)
    expect(f"{case} When is one let through?", [0, 10, 20, 80, 140, 200], allowed)
    named = len(messages) == 1 and "upload" in str(messages[0])
    expect(case, "one message, which names the tool", messages, ok=named)
    expect("Then another tool is called.", True, lambda: breaker.allow("Read"))
    trips = [breaker.record("pay", False) for _ in range(3)]
    expect("What record returns when 'pay' fails three times.", [False, False, True], trips)
    breaker.reset("upload")
    expect(N_("allow('pay'), just after reset('upload')"), False, lambda: breaker.allow("pay"))
    clock.now = 3600
    again = get_allowed_times(breaker, clock, lambda t: False, 7200)
    expect("After reset('upload') at 3600 s, it is still down.", [3600 + t for t in allowed], again)
    messages = simulate_hour(lambda t: t % 600 >= 150)[-1]
    expect("Every ten minutes it is down for 150 s, then a probe works.", [], messages)
