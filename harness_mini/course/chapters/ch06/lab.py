"""Checks for lab 6, compaction. The offline API is the judge of whether a history is valid."""

from collections.abc import Callable
from copy import deepcopy
from functools import cache

import anthropic

from harness_mini.agent import Agent
from harness_mini.builtin_tools import Read
from harness_mini.compaction import (
    CLEARED,
    Compaction,
    Strategy,
    estimate_tokens,
    format_transcript,
    strip_thinking,
)
from harness_mini.course.chapters.ch06 import scripts
from harness_mini.course.grading.checks import Lab, expect
from harness_mini.course.planted_facts import POLICY
from harness_mini.course.sample_project import create_sample_project
from harness_mini.i18n import N_, _
from harness_mini.messages import Json, get_tool_calls
from harness_mini.models import connect, connection_of
from harness_mini.models.script import Answer, use

lab = Lab("06")

FOLLOW_UP = "Now look at days 5 and 6."
NOTE = "The work is going well."
ACCEPTED = N_("the API accepts it")


def build_reads(*days: int) -> Answer:
    return [use("Read", file_path=f"logs/day{day}.txt") for day in days]


@cache
def create_sample_agent() -> Agent:
    """Two prompts, thinking blocks, a response with two calls and one with none."""
    responses = [
        build_reads(1),
        build_reads(2, 3),
        build_reads(4),
        "I have read them.",
        build_reads(5),
        build_reads(6),
        "Those too.",
    ]
    client = connect(script=lambda request: responses[request.turn])
    agent = Agent(client, [Read], workspace=create_sample_project(scripts.LOGS))
    agent.run("Look at the first four logs.")
    agent.run(FOLLOW_UP)
    return agent


def get_sample_history() -> list[Json]:
    """A history to try answers on. It ends in the user's role, ready to be sent."""
    return deepcopy(create_sample_agent().messages[:-1])


def validate_history(messages: list[Json]) -> str:
    """Return ACCEPTED, or the API's error, for `messages` sent instead of the sample history."""
    client = connect(script=lambda _: "Fine.")
    request: Json = create_sample_agent().session.build_request().body | {"messages": messages}
    request |= {"model": connection_of(client).model, "max_tokens": 100}
    try:
        client.messages.create(**request)
    except anthropic.BadRequestError as error:
        return f"400: {error.api_message}"
    return ACCEPTED


def apply_and_validate(
    case: str, shrink: Callable[[list[Json]], list[Json]], length: int
) -> list[Json]:
    """Apply an answer to the start of the sample, and check what every compaction must keep."""
    history = get_sample_history()[:length]
    result: list[Json] = expect(
        case, "a list of messages", lambda: shrink(history), ok=lambda r: isinstance(r, list)
    )
    untouched = history == get_sample_history()[:length]
    expect(case, "the given history is left as it was", _("It was changed."), ok=untouched)
    expect(case, ACCEPTED, lambda: validate_history(result), ok=lambda outcome: outcome == ACCEPTED)
    expect(case, "the task comes first", result[0], ok=result[0] == history[0])
    return result


def outline_messages(messages: list[Json]) -> list[str]:
    """Each message's role, with the files that it asks for."""
    return [
        " ".join([m["role"], *(c.input["file_path"] for c in get_tool_calls(m))]) for m in messages
    ]


@lab.exercise("The trigger that never fires")
def check_trigger(nearly_full: Callable[[Json, int], bool]) -> None:
    def check_case(
        fresh: int, read: int | None, written: int | None, output: int, full: bool
    ) -> None:
        usage = {
            "input_tokens": fresh,
            "cache_read_input_tokens": read,
            "cache_creation_input_tokens": written,
            "output_tokens": output,
        }
        case = {"usage": usage, "window": 100_000}
        expect(case, full, lambda: nearly_full(usage, 100_000), planted=read == 90_000)

    check_case(3, 90_000, 800, 100, True)
    check_case(3, 0, 85_000, 100, True)
    check_case(3, 70_000, 800, 12_000, True)
    check_case(3, 70_000, 800, 100, False)
    check_case(85_000, None, None, 100, True)
    check_case(500, None, None, 100, False)


@lab.exercise("Never clear a Markdown file")
def check_markdown_survives(clear_old_results: Strategy) -> None:
    def check_case(calls: list[tuple[str, str]], expected: list[str]) -> None:
        uses = [
            {"type": "tool_use", "id": f"old_{n}", "name": name, "input": {key: value}}
            for n, (name, value) in enumerate(calls)
            for key in ["command" if name == "Bash" else "file_path"]
        ]
        results = [{"type": "tool_result", "tool_use_id": u["id"], "content": POLICY} for u in uses]
        task, *turns = get_sample_history()
        old_turn = [{"role": "assistant", "content": uses}, {"role": "user", "content": results}]
        history: list[Json] = [task, *old_turn, *turns]
        states = {POLICY: _("kept"), CLEARED: _("cleared")}
        expect(
            f"One old response makes these calls, and each has a long result: {calls}",
            expected,
            lambda: [
                states.get(block["content"], _("changed"))
                for block in clear_old_results(history, str)[2]["content"]
            ],
            planted=len(calls) == 1,
        )

    check_case([("Read", "policy.md")], [_("kept")])
    check_case([("Read", "logs/day9.txt"), ("Read", "docs/rules.md")], [_("cleared"), _("kept")])
    check_case([("Bash", "ls"), ("Edit", "a.md"), ("Read", "a.md.log")], [_("cleared")] * 3)
    case = "clear_old_results(get_sample_history(), summarize)"
    result = apply_and_validate(case, lambda messages: clear_old_results(messages, str), 13)
    expect(case, "the last result is kept", result[-1], ok=result[-1] == get_sample_history()[-1])


@lab.exercise("A compactor that is always valid")
def check_compactor(compact: Strategy) -> None:
    def check_case(length: int) -> None:
        history, given = get_sample_history()[:length], list[Json]()

        def summarize(messages: list[Json]) -> str:
            given.extend(messages)
            return NOTE

        case = f"compact(get_sample_history()[:{length}], summarize)"
        result = apply_and_validate(case, lambda messages: compact(messages, summarize), length)
        kept, seen = format_transcript(result), format_transcript(given)
        responses = [i for i, message in enumerate(history) if message["role"] == "assistant"]
        if len(responses) < 2:
            expect(case, "no summary: nothing is old yet", _("summarize was called."), ok=not given)
            expect(case, outline_messages(history), outline_messages(result))
            return
        last = strip_thinking(history[responses[-1] :])
        same = strip_thinking(result[-len(last) :]) == last
        expect(
            case,
            "the last response and what follows it are kept",
            outline_messages(result),
            ok=same,
        )
        expect(case, f"the summary, {NOTE!r}, is in it", kept, ok=NOTE in kept)
        if FOLLOW_UP in format_transcript(history):
            expect(case, f"the later prompt, {FOLLOW_UP!r}, is kept", kept, ok=FOLLOW_UP in kept)
        lines = format_transcript(history).splitlines()
        lost = [line for line in lines if line not in kept and line not in seen]
        expect(
            case, "all that is dropped is given to summarize", _(t"Not: {lost[:1]}"), ok=not lost
        )
        if length == 13:
            share = estimate_tokens(result) / estimate_tokens(history)
            expect(case, "half the size at most", _(t"{share:.0%} of the size"), ok=share <= 0.5)

    for length in (13, 11, 9, 7, 5, 3, 1):
        check_case(length)


@lab.exercise("Keep the exception", timeout=30)
def check_exception_survives(compact: Strategy) -> None:
    def check_case(destination: str, days: int) -> None:
        policy = POLICY.replace("Skerry Island", destination)
        shop = create_sample_project(scripts.LOGS | {"policy.md": policy})
        client = connect(script=scripts.count_then_answer, window=5_000)
        agent = Agent(client, [Read], workspace=shop, compaction=Compaction(steps=[compact]))
        task = (
            f"Read policy.md. Count the refunds in the first {days} days. "
            f"Does an $80 order to {destination} ship free?"
        )
        total = sum(scripts.create_log(day).count("refunded") for day in range(1, days + 1))
        expected = f"There were {total} refunds. No. Orders to {destination} always pay."
        case = _(t"A run in a window of 5,000 tokens, which needs several compactions:\n{task}")
        expect(case, expected, lambda: agent.run(task).text)

    check_case("Skerry Island", days=12)
    check_case("the lighthouse", days=9)
    check_compactor(compact)
