"""The model of chapter 2."""

import pytest

from harness_mini.course.chapters.ch02 import scripts
from harness_mini.messages import build_user_message
from harness_mini.models.script import Request


@pytest.mark.parametrize("script", [scripts.answer_request, scripts.review_files])
@pytest.mark.parametrize("prompt", ["Do not change the fee.", "Go on."])
def test_an_unknown_prompt_makes_no_tool_call(script, prompt):
    tools = [{"name": "read_file"}, {"name": "write_file"}]
    assert script(Request({"tools": tools, "messages": [build_user_message(prompt)]})) is None
