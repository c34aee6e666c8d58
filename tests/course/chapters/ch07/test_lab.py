"""Plausible wrong answers to lab 7, and the chapter's scripts."""

import pytest

from harness_mini import BUILTIN_TOOLS, Agent, connect
from harness_mini.course.chapters.ch07 import Trace, scripts
from harness_mini.course.chapters.ch07.lab import lab
from harness_mini.events import ToolFinished

ANSWERS = {1: "scout", 2: "write_brief", 3: "merge", 4: "search_logs"}


@pytest.mark.parametrize(
    ("exercise", "original", "replacement"),
    [
        (1, 'tools=["Read", "Grep", "Glob"]', 'disallowed_tools=["Write", "Edit", "Bash"]'),
        (1, ', model="haiku"', ""),
        (2, "for text in prompts)", "for text in prompts[:1])"),
        (2, "for text in prompts)", "for text in prompts[::-1])"),
        (2, ' if message["role"] == "user"', ""),
        (3, '!= "done"', 'in ("error", "max_turns")'),
        (4, "pool.map(", "map("),
        (4, "files[i::4]", "files[3 * i : 3 * i + 2]"),
        (4, "min(4, len(files))", "4"),
    ],
)
def test_a_wrong_answer_does_not_pass(solution, exercise, original, replacement):
    answer = solution("07", {original: replacement})[ANSWERS[exercise]]
    assert lab.check_answer(exercise, answer).status != "passed"


@pytest.mark.parametrize(
    "script",
    [
        scripts.create_search_script(2),
        scripts.call_search_logs,
        scripts.delegate_denied_write,
        scripts.split_task,
        scripts.copy_markers,
    ],
)
def test_a_script_calls_no_tool_for_an_unknown_prompt(script, tmp_path):
    trace = Trace()
    agent = Agent(connect(script=script), BUILTIN_TOOLS, workspace=tmp_path, on_event=trace)
    assert "does not know" in agent.run("What is in README.md?").text
    assert trace.get_events(ToolFinished) == []
