"""The trace, the message views and the stepper."""

import random

import pytest

from harness_mini.course.display.messages import show_messages, show_request
from harness_mini.course.display.stepper import Stepper
from harness_mini.course.display.trace import Trace
from harness_mini.course.sample_project import create_sample_project
from harness_mini.events import (
    HistoryReplaced,
    HookFinished,
    Notice,
    PermissionDecided,
    ResponseReceived,
    Result,
    RunFinished,
    ToolFinished,
    ToolStarted,
    UserMessageAdded,
)
from harness_mini.messages import ToolCall, ToolResult
from harness_mini.permissions import Decision

UNSAFE_TEXT = "<script>alert(1)</script>\x1b[2J\u202e\ud800"
READ = ToolCall("a", "Read", {"file_path": "a.py"})


def create_response_event(*parts, agent_id=None, id="msg_offline_1"):
    content = [
        {"type": "text", "text": part}
        if isinstance(part, str)
        else {"type": "tool_use"} | vars(part)
        for part in parts
    ]
    reply = {"id": id, "content": content, "stop_reason": "end_turn"}
    return ResponseReceived(reply, agent_id=agent_id)


def create_tool_events(call, text):
    return [ToolStarted(call), ToolFinished(call, ToolResult(text), random.random())]


def create_trace(*events, **options):
    trace = Trace(**options)
    for event in events:
        trace(event)
    return trace


def test_the_order_in_which_calls_finish_does_not_show():
    other = ToolCall("b", "Read", {"file_path": "b.py"})
    first_trace = create_trace(
        create_response_event(READ, other),
        *create_tool_events(READ, "first"),
        *create_tool_events(other, "second"),
    )
    second_trace = create_trace(
        create_response_event(READ, other),
        *create_tool_events(other, "second"),
        *create_tool_events(READ, "first"),
    )
    assert first_trace._repr_html_() == second_trace._repr_html_()
    assert [row.code for row in second_trace.get_rows()][1::2] == ["first", "second"]


def test_subagents_nest_under_their_calls_even_when_a_run_is_repeated():
    left, right = ToolCall("l", "Agent", {}), ToolCall("r", "Agent", {})
    run = [
        create_response_event(left, right),
        create_response_event("from right", agent_id="r"),
        create_response_event("from left", agent_id="l"),
        *create_tool_events(right, "R"),
        *create_tool_events(left, "L"),
    ]
    once = [(0, "Agent()"), (1, "from left"), (0, "L"), (0, "Agent()"), (1, "from right"), (0, "R")]
    assert [
        (row.depth, row.text or row.code) for row in create_trace(*run, *run).get_rows()
    ] == once * 2


def test_all_text_is_escaped():
    edit = ToolCall(
        "e",
        "Edit",
        {UNSAFE_TEXT: UNSAFE_TEXT, "old_string": UNSAFE_TEXT, "new_string": UNSAFE_TEXT + "!"},
    )
    trace = create_trace(
        UserMessageAdded(UNSAFE_TEXT, "person"),
        create_response_event(UNSAFE_TEXT, edit),
        PermissionDecided(edit, Decision("deny", UNSAFE_TEXT)),
        HookFinished("PreToolUse", UNSAFE_TEXT, "broken", UNSAFE_TEXT, 0, "e"),
        *create_tool_events(edit, UNSAFE_TEXT * 99),
        HistoryReplaced(UNSAFE_TEXT, 9, 1, []),
        Notice("tripped", UNSAFE_TEXT),
        RunFinished(Result("error", UNSAFE_TEXT)),
    )
    html = trace._repr_html_()
    assert "&lt;script&gt;" in html and "<script" not in html
    assert (html + repr(trace)).replace("\n", "").isprintable()


def test_a_denial_and_a_broken_hook_differ_in_words_and_in_shape():
    denied = create_trace(
        create_response_event(READ), HookFinished("PreToolUse", "guard", "blocked", "no", 0, "a")
    )
    broken = create_trace(
        create_response_event(READ), HookFinished("PreToolUse", "guard", "broken", "exit 1", 0, "a")
    )
    assert "[denied]" in repr(denied) and "dashed" not in denied._repr_html_()
    assert "[hook broken]" in repr(broken) and "dashed" in broken._repr_html_()


def test_a_call_that_never_ran_is_answered_by_the_harness():
    refusal = ToolFinished(READ, ToolResult("Declined.", is_error=True))
    trace = create_trace(
        create_response_event(READ),
        PermissionDecided(READ, Decision("ask", "Why?"), False),
        refusal,
    )
    assert [row.actor for row in trace.get_rows()] == ["model", "harness", "person", "harness"]


def test_routine_permission_is_shown_on_request():
    events = create_response_event(READ), PermissionDecided(READ, Decision("allow", "A read."))
    assert "allowed" not in repr(create_trace(*events))
    assert "allowed" in repr(create_trace(*events, every_decision=True))


def test_an_edit_is_a_diff():
    edit = ToolCall("e", "Edit", {"file_path": "a", "old_string": "x\ny", "new_string": "x\nz"})
    [row] = create_trace(create_response_event(edit)).get_rows()
    assert (row.code, row.diff) == ('Edit(file_path="a")', "  x\n- y\n+ z")


def test_a_huge_result_is_collapsed_and_keeps_both_ends():
    html = create_trace(
        create_response_event(READ), *create_tool_events(READ, "start\n" + "x\n" * 99_999 + "end")
    )._repr_html_()
    assert "<details>" in html and "start" in html and "end</pre>" in html
    assert len(html) < 8000


def test_temporary_paths_are_hidden():
    shop = create_sample_project()
    trace = create_trace(Notice("info", f"{shop / 'a.py'} in {shop} by {shop.parent / 'b'}"))
    assert trace.get_rows()[0].text == "a.py in . by ../b"


@pytest.mark.parametrize(("reply_id", "label"), [("msg_offline_1", " (simulated)"), ("msg_1", "")])
def test_only_an_offline_cost_is_labelled_simulated(reply_id, label):
    trace = create_trace(
        create_response_event("Hi", id=reply_id), RunFinished(Result("done", "Hi", 1, 0.5))
    )
    assert repr(trace).endswith(f"[done] after 1 turn, $0.5000{label}")


def test_a_cost_of_zero_is_omitted():
    trace = create_trace(create_response_event("Hi"), RunFinished(Result("done", "Hi", 1)))
    assert repr(trace).endswith("[done] after 1 turn")


def test_a_subagent_closes_without_a_cost_of_its_own():
    trace = create_trace(RunFinished(Result("done", "Hi", 2, 0.5), agent_id="a"))
    assert repr(trace).endswith("after 2 turns")


def test_a_long_trace_can_show_only_its_ends():
    trace = create_trace(*(UserMessageAdded(str(number), "person") for number in range(9)))
    lines = trace.render(first=1, last=2).text.splitlines()
    assert lines == ["person   0", "… 6 rows not shown …", "person   7", "person   8"]


MESSAGES = [
    {"role": "user", "content": "<script>"},
    {"role": "assistant", "content": [{"type": "tool_use"} | vars(READ)]},
    {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "a", "content": "hi"}]},
]


def test_messages_show_each_block_with_its_type_and_id():
    view = show_messages(MESSAGES)
    assert 'tool_use a: Read(file_path="a.py")' in view.text and "tool_result a: hi" in view.text
    assert "<script" not in show_request({"system": "<script>", "messages": MESSAGES}).html


def test_the_stepper_adds_a_message_per_click_and_stops_at_both_ends():
    stepper = Stepper(MESSAGES)
    assert stepper.back.disabled and "a.py" not in stepper.page.value
    stepper.next.click()
    assert "The model asks for Read" in stepper.page.value and "a.py" in stepper.page.value
    stepper.next.click()
    stepper.next.click()
    assert stepper.next.disabled and "Step 3 of 3" in stepper.page.value
    stepper.back.click()
    assert "Step 2 of 3" in stepper.page.value
