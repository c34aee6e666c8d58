"""What `harness-mini check` expects of messages.py."""

from types import SimpleNamespace
from typing import Any

from harness_mini.course.grading.checks import expect
from harness_mini.messages import (
    Json,
    ToolCall,
    ToolResult,
    build_result_block,
    build_user_message,
    call_model,
    format_reminder,
    get_content_blocks,
    get_text,
    get_tool_calls,
)

CALL = ToolCall("call_1", "Read", {"file_path": "cart.py"})
THINKING: Json = {"type": "thinking", "thinking": "The cart first.", "signature": "abc"}
TOOL_USE: Json = {"type": "tool_use", "id": CALL.id, "name": CALL.name, "input": CALL.input}


def build_text_block(text: str) -> Json:
    return {"type": "text", "text": text}


def check_call_model_sends_the_body_and_returns_a_dict() -> None:
    requests: list[Json] = []
    response = {"role": "assistant", "content": [build_text_block("Hi")]}

    def to_dict(*, exclude_none: bool = False, **_: object) -> Json:
        return response if exclude_none else response | {"stop_sequence": None}

    def create(**body: object) -> object:
        requests.append(body)
        return SimpleNamespace(to_dict=to_dict)

    client: Any = SimpleNamespace(messages=SimpleNamespace(create=create))
    body = {"model": "haiku", "max_tokens": 10, "messages": [{"role": "user", "content": "Hi"}]}
    expect(
        "call_model(client, body), stop_sequence=None", response, lambda: call_model(client, body)
    )
    expect("the arguments of each client.messages.create call", [body], requests)


def check_build_user_message_has_one_text_block() -> None:
    expected = {"role": "user", "content": [build_text_block("Hello")]}
    expect('build_user_message("Hello")', expected, lambda: build_user_message("Hello"))


def check_format_reminder_puts_each_tag_on_its_own_line() -> None:
    expected = "<system-reminder>\nRun the tests.\n</system-reminder>"
    expect('format_reminder("Run the tests.")', expected, lambda: format_reminder("Run the tests."))


def check_build_result_block_answers_the_call() -> None:
    def expect_block(result: ToolResult, **fields: object) -> None:
        expected = {"type": "tool_result", "tool_use_id": CALL.id, **fields}
        expect(f"{CALL}\n{result}", expected, lambda: build_result_block(CALL, result))

    expect_block(ToolResult(" total = 0\n"), content=" total = 0\n")
    expect_block(ToolResult("No such file", is_error=True), content="No such file", is_error=True)
    expect_block(ToolResult(""), content="(no output)")
    expect_block(ToolResult(" \n"), content="(no output)")


def check_get_content_blocks_always_returns_a_list() -> None:
    def expect_blocks(content: object, expected: list[Json]) -> None:
        message = {"role": "user", "content": content}
        expect(message, expected, lambda: get_content_blocks(message))

    expect_blocks([THINKING, TOOL_USE], [THINKING, TOOL_USE])
    expect_blocks("Hello", [build_text_block("Hello")])
    expect_blocks([], [])


def check_get_text_selects_blocks_by_type() -> None:
    def expect_text(content: object, expected: str) -> None:
        message = {"role": "assistant", "content": content}
        expect(message, expected, lambda: get_text(message))

    expect_text([THINKING, build_text_block("One"), TOOL_USE, build_text_block("Two")], "One\nTwo")
    expect_text([TOOL_USE], "")
    expect_text("Hello", "Hello")


def check_get_tool_calls_keeps_their_order() -> None:
    def expect_calls(content: object, expected: list[ToolCall]) -> None:
        message = {"role": "assistant", "content": content}
        expect(message, expected, lambda: get_tool_calls(message))

    second_call = ToolCall("call_2", CALL.name, CALL.input)
    content = [build_text_block("Reading."), TOOL_USE, TOOL_USE | {"id": second_call.id}]
    expect_calls(content, [CALL, second_call])
    expect_calls("Hello", [])
