"""Plausible wrong answers to lab 2."""

import pytest

from harness_mini.course.chapters.ch02.lab import BROKEN, get_api_status, lab

ANSWERS = {1: "unanswered", 2: "run_loop", 3: "take_back", 4: "repair"}


@pytest.mark.parametrize(
    ("exercise", "right", "wrong"),
    [
        (1, ' and b["id"] not in answered', ""),
        (1, "for message in messages for", "for message in messages[-2:] for"),
        (2, "get_tool_calls(response), prepare", "get_tool_calls(response)[:1], prepare"),
        (2, "== session.max_turns:", "== session.max_turns - 1:"),
        (2, "== session.max_turns:", "<= session.max_turns:"),
        (2, "        check_stop_reason(response)\n", ""),
        (2, "call_model(session.build_request())", "session.model(session.build_request())"),
        (2, "in FINAL_STOP_REASONS:", '!= "tool_use":'),
        (2, "filter(None, feedback)", "feedback"),
        (2, "        session.cancellation.raise_if_cancelled()\n", ""),
        (3, '"tool_result" not in block_types', '"text" in block_types'),
        (3, "prompts[-1]", "prompts[0]"),
        (4, '"is_error": True', '"is_error": False'),
        (4, "results.get(i) or build_lost_result(i)", "build_lost_result(i)"),
        (4, "if rest:", "if True:"),
        (4, '["type"] != "tool_result"]', '["type"] == "text"]'),
        (4, "return repaired", "return messages[:1]"),
    ],
)
def test_a_wrong_answer_does_not_pass(solution, exercise, right, wrong):
    answer = solution("02", {right: wrong})[ANSWERS[exercise]]
    outcome = lab.check_answer(exercise, answer)
    assert outcome.status != "passed" and outcome.details["Expected"]


def test_the_api_rejects_every_history_that_the_lab_calls_broken():
    assert {get_api_status(messages)[:3] for messages in BROKEN} == {"400"}
