"""Checks for lab 2, the agent loop. The offline API is the judge of what a valid history is."""

import copy
from collections.abc import Callable

import anthropic

from harness_mini.course.chapters.ch02 import core_checks
from harness_mini.course.display.messages import show_messages
from harness_mini.course.grading.checks import Lab, expect
from harness_mini.i18n import N_
from harness_mini.messages import Json, call_model, get_content_blocks, get_text, get_tool_calls
from harness_mini.models import connect, connection_of
from harness_mini.session import Model, ModelRequest

type History = list[Json]
lab = Lab("02")


def build_user(*blocks: str | Json) -> Json:
    content = [{"type": "text", "text": b} if isinstance(b, str) else b for b in blocks]
    return {"role": "user", "content": content}


def build_assistant(*blocks: str | Json) -> Json:
    return build_user(*blocks) | {"role": "assistant"}


def build_call(id: str) -> Json:
    return {"type": "tool_use", "id": id, "name": "read_file", "input": {"path": f"{id}.txt"}}


def build_result(id: str) -> Json:
    return {"type": "tool_result", "tool_use_id": id, "content": f"the text of {id}.txt"}


def format_history(messages: History) -> str:
    return show_messages(messages).text


def get_api_status(messages: History) -> str:
    """Return the API's error for a new prompt after `messages`, or "accepted"."""
    client = connect(script=lambda request: "Fine.")
    options = {"model": connection_of(client).model, "max_tokens": 1000}
    try:
        call_model(client, options | {"messages": [*messages, build_user("Go on.")]})
    except anthropic.BadRequestError as error:
        return f"400: {error.api_message}"
    return "accepted"


TASK = {"role": "user", "content": "Read the files."}  # content may be a plain string
ONE_TRIP = [TASK, build_assistant("Reading.", build_call("a")), build_user(build_result("a"))]


@lab.exercise("Find the unanswered calls")
def check_unanswered(unanswered: Callable[[History], list[str]]) -> None:
    def check_case(messages: History, ids: list[str]) -> None:
        expect(format_history(messages), ids, lambda: unanswered(copy.deepcopy(messages)))

    check_case([TASK, build_assistant("Reading.", build_call("a"))], ["a"])
    check_case(ONE_TRIP, [])
    check_case(
        [
            TASK,
            build_assistant(build_call("c"), build_call("b"), build_call("a")),
            build_user(build_result("b")),
        ],
        ["c", "a"],
    )
    check_case(
        [
            TASK,
            build_assistant(build_call("a")),
            build_user("Stop."),
            build_assistant(build_call("b")),
        ],
        ["a", "b"],
    )


@lab.exercise("Write run_loop, with a last-turn warning")
def check_run_loop(loop: core_checks.Loop) -> None:
    core_checks.check_run_loop_runs_every_call_until_the_answer(loop)
    core_checks.check_run_loop_stops_safely(loop)
    core_checks.check_run_loop_uses_the_middleware_and_the_scheduler(loop)
    check_warning(loop, max_turns=3)
    check_warning(loop, max_turns=1)


def check_warning(loop: core_checks.Loop, max_turns: int) -> None:
    warnings: list[bool] = []

    def record_warning(request: ModelRequest, call_next: Model) -> Json:
        text = get_text(request.body["messages"][-1]).lower()
        warnings.append("last turn" in text and "<system-reminder>" in text)
        return call_next(request)

    layer = core_checks.create_middleware(wrap_model_call=record_warning)
    session = core_checks.create_session(
        core_checks.TWO_CALLS, middleware=[layer], max_turns=max_turns
    )
    description = N_(f"the model never stops; max_turns={max_turns}")
    core_checks.expect_status(description, "max_turns", lambda: loop(session, "Go"))
    expect(
        f'{description}. For each request: does it end with a reminder that says "last turn"?',
        [False] * (max_turns - 1) + [True],
        warnings,
    )


def expect_accepted(description: str, history: History) -> None:
    status = get_api_status(history)
    expect(description, "a history that the API accepts", status, ok=status == "accepted")


@lab.exercise("Take back a prompt")
def check_take_back(take_back: Callable[[History], History]) -> None:
    chat = [TASK, build_assistant("Which ones?")]
    round_trip = [
        build_user("a.txt"),
        build_assistant(build_call("a")),
        build_user(build_result("a")),
        build_assistant("Read."),
    ]

    def check_case(messages: History, expected: History, planted: bool = False) -> None:
        given = copy.deepcopy(messages)
        got = expect(format_history(messages), "a list", lambda: take_back(given), ok=is_history)
        expect(
            format_history(messages),
            format_history(expected),
            format_history(got),
            ok=got == expected,
            planted=planted,
        )

    check_case([*chat, build_user("All."), build_assistant("Done.")], chat)
    check_case([*chat, *round_trip], chat, planted=True)
    check_case([*chat, *round_trip, build_user("Thanks.")], [*chat, *round_trip])
    check_case(
        [
            *ONE_TRIP,
            build_assistant(build_call("b")),
            build_user(build_result("b"), "A note from the harness."),
        ],
        [],
    )


BROKEN = [
    [TASK, build_assistant(build_call("a"))],
    [
        TASK,
        build_assistant(build_call("a"), build_call("b")),
        build_user(build_result("a")),
        build_assistant("Half done."),
    ],
    [
        TASK,
        build_assistant(build_call("a")),
        {"role": "user", "content": "Stop!"},
        build_assistant("Stopped."),
    ],
    [TASK, build_assistant(build_call("a")), build_user("Be quick.", build_result("a"))],
    [TASK, build_assistant("Hello."), build_user(build_result("z"), "And now?")],
    [TASK, build_assistant("Hello."), build_user(build_result("z"))],
]


@lab.exercise("Repair a history")
def check_repairs(repair: Callable[[History], History]) -> None:
    for messages in [*BROKEN, [*ONE_TRIP, build_assistant("Read.")]]:
        check_repair(repair, messages)


def check_repair(repair: Callable[[History], History], broken: History) -> None:
    given, description = copy.deepcopy(broken), format_history(broken)
    repaired = expect(description, "a list of messages", lambda: repair(given), ok=is_history)
    expect_accepted(description, repaired)
    expect(
        description,
        "every text and call kept",
        format_history(repaired),
        ok=get_texts_and_call_ids(repaired) == get_texts_and_call_ids(broken),
    )
    original_results = get_results_by_id(broken)
    is_preserved = all(
        block == original_results[id] if id in original_results else block.get("is_error")
        for id, block in get_results_by_id(repaired).items()
    )
    expect(
        description,
        "real results kept, and made-up ones marked is_error",
        format_history(repaired),
        ok=is_preserved,
    )
    expect(
        description,
        "the list that was passed in left as it was",
        format_history(given),
        ok=given == broken,
    )


def is_history(value: object) -> bool:
    return isinstance(value, list) and all(
        isinstance(message, dict) and {"role", "content"} <= set(message) for message in value
    )


def get_texts_and_call_ids(messages: History) -> tuple[list[str], list[str]]:
    texts = [line for message in messages for line in get_text(message).splitlines()]
    return texts, [call.id for message in messages for call in get_tool_calls(message)]


def get_results_by_id(messages: History) -> dict[str, Json]:
    blocks = [block for message in messages for block in get_content_blocks(message)]
    return {block["tool_use_id"]: block for block in blocks if block["type"] == "tool_result"}
