"""Plausible wrong answers to lab 6, and the chapter's experiment."""

import re

import pytest

from harness_mini import Agent, connect
from harness_mini.compaction import Compaction, format_transcript
from harness_mini.course import planted_facts
from harness_mini.course.chapters.ch06.lab import lab
from harness_mini.messages import build_user_message
from harness_mini.models.script import Recorder

ANSWERS = {1: "nearly_full", 2: "clear_old_results", 3: "compact", 4: "compact_keeping_policy"}
PASTED = '[build_user_message("<summary>" + messages[reads[-1] + 1]["content"][0]["content"])]'


@pytest.mark.parametrize(
    ("exercise", "original", "replacement", "expected"),
    [
        (1, ' + usage["output_tokens"]', "", "False"),
        (1, " or 0", "", "TypeError"),
        (2, 'call.name == "Read" and ', "", "kept"),
        (2, '.endswith(".md")', '.count(".md")', "kept"),
        (2, "strip_thinking(old + messages[index:])", "old + messages[index:]", "thinking block"),
        (3, "*get_prompts(old)", "old[0]", "Look at the first four logs"),
        (3, "summarize(old)", "summarize(old[-2:])", "Not: "),
        (3, "len(responses) < 2", "not responses", "summarize was called"),
        (4, "*pinned, ", "", "Yes. Orders of $50"),
        (4, "strip_thinking(messages[reads[-1] : reads[-1] + 2])", PASTED, "Yes. Orders of $50"),
    ],
)
def test_a_wrong_answer_fails(solution, exercise, original, replacement, expected):
    outcome = lab.check_answer(exercise, solution("06", {original: replacement})[ANSWERS[exercise]])
    assert outcome.status == "failed" and expected in outcome.details["What happened"]


def test_the_experiment_sends_what_the_harness_sends_for_a_summary(tmp_path):
    script = Recorder(lambda request: "Ticket SHOP-417.")
    planted_facts.record_runs(connect(script=script), tmp_path / "runs.jsonl", trials=1)
    policy = Compaction(window=planted_facts.WINDOW)
    history = planted_facts.build_planted_history()
    Agent(connect(script=script), messages=history, compaction=policy).compact()
    ours, theirs = script.requests
    assert ours.text == theirs.text
    assert planted_facts.find_facts(ours.text) == list(planted_facts.FACTS)


def test_a_policy_kept_as_a_message_of_its_own_passes(solution):
    answers = solution("06")

    def compact(messages, summarize):
        smaller = answers["compact"](messages, summarize)
        match = re.search(r"Shipping policy\..*", format_transcript(messages))
        if not match or match[0] in format_transcript(smaller):
            return smaller
        return [smaller[0], build_user_message(f"<policy>\n{match[0]}\n</policy>"), *smaller[1:]]

    assert lab.check_answer(4, compact).status == "passed"
