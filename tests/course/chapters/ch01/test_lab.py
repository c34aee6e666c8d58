"""Plausible wrong answers to lab 1."""

import pytest

from harness_mini.course.chapters.ch01.lab import lab

ANSWERS = {1: "bill", 2: "Chat", 3: "answer_of", 4: "recent"}


@pytest.mark.parametrize(
    ("exercise", "right", "wrong"),
    [
        (1, "input_tokens for reply in replies", "input_tokens for reply in replies[-1:]"),
        (1, "written * output_price", "written * input_price"),
        (1, " / 1_000_000", ""),
        (2, "[*self.history, ", "["),
        (2, "messages = [*self.history", "messages = self.history = [*self.history"),
        (2, '"content": reply.content}', '"content": reply.content[-1].text}'),
        (2, "system=self.system, ", ""),
        (2, ', {"role": "assistant", "content": reply.content}', ""),
        (3, '"\\n".join(texts)', 'texts[0] if texts else ""'),
        (3, 'reply.content if block.type == "text"]', "reply.content[1:]]"),
        (2, "        reply = self", "        self.history = []\n        reply = self"),
        (3, 'if block.type == "text"]', 'if block.type != "thinking"]'),
        (4, 'message["role"] == "user" and ', ""),
        (4, "<= limit", "< limit"),
        (4, "return history[-1:]", "return []"),
    ],
)
def test_a_wrong_answer_does_not_pass(solution, exercise, right, wrong):
    answer = solution("01", {right: wrong})[ANSWERS[exercise]]
    outcome = lab.check_answer(exercise, answer)
    assert outcome.status != "passed" and outcome.details["Expected"]
