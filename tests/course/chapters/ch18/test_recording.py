"""The recording holds no prompt text, and is never presented as the result of another input."""

import json
import os
import re
import subprocess
import sys

import pytest

from harness_mini.course.authoring.isolation import RECORDING_VARIABLE
from harness_mini.course.authoring.notebooks import find_notebooks
from harness_mini.course.chapters.ch18 import program
from harness_mini.course.chapters.ch18.observations import create_observation, describe_request
from harness_mini.course.chapters.ch18.program import RECORD_COMMAND, RECORDING, ClaudeCode
from harness_mini.models.script import Request


def list_strings(value):
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return [text for item in items for text in list_strings(item)]
    return [value] if isinstance(value, str) else []


def test_recording_holds_only_identifiers_and_the_sdk_programs_report():
    for _, run in json.loads(RECORDING.read_text())["runs"].values():
        report = json.loads(run.pop("output") or "{}")
        texts = set(list_strings([run, report])) - {"system prompt"}
        assert [text for text in texts if not re.fullmatch(r"\w{0,30}", text)] == []


def test_observation_keeps_markers_and_drops_other_text():
    body = {"system": "secret", "messages": [{"role": "user", "content": "secret MARK_A"}]}
    observation = create_observation([Request(body)], hook_input=b'{"cwd": "secret"}')
    assert observation.requests[0].markers == {"MARK_A"} and observation.hook_fields == ["cwd"]
    assert "secret" not in repr(observation)


def test_top_level_cache_control_is_a_breakpoint_on_the_last_block():
    body = {"system": "a", "messages": [{"role": "user", "content": "b"}]}
    assert describe_request(body).breakpoints == []
    assert describe_request(body | {"cache_control": {"type": "ephemeral"}}).breakpoints == ["user"]


def test_recording_is_used_and_announced_without_the_extra(monkeypatch, capsys):
    monkeypatch.delenv(RECORDING_VARIABLE)
    monkeypatch.setattr(program, "get_unavailable_reason", lambda: "It is not installed.")
    claude_code = ClaudeCode()
    output = capsys.readouterr().out
    assert claude_code.label["evidence"] == "recorded"
    for expected in (claude_code.version, claude_code.date, RECORD_COMMAND, "not installed"):
        assert expected in output


def test_changed_experiment_is_reported(capsys):
    def read_missing_file(request):
        return "A different script with the recorded name."

    assert ClaudeCode().run(["Go."], read_missing_file, {}).request_count == 200
    assert "did not reach Claude Code" in capsys.readouterr().out


def test_recording_matches_the_chapters_experiments():
    assert "did not reach Claude Code" not in find_notebooks("18")[0].read_text()


def test_unrecorded_experiment_raises():
    with pytest.raises(ValueError, match="needs the real program"):
        ClaudeCode().run(["Go."], lambda request: "Hello.", {})


@pytest.mark.claude_code
def test_chapter_passes_on_claude_code(tmp_path):
    environment = {name: value for name, value in os.environ.items() if name != RECORDING_VARIABLE}
    path = tmp_path / "recording.json"
    argv = [sys.executable, *RECORD_COMMAND.split()[1:], path]
    subprocess.run(argv, env=environment, check=True)
    actual, expected = (json.loads(file.read_text())["runs"] for file in (path, RECORDING))
    assert {name: (digest, run["output"]) for name, (digest, run) in actual.items()} == {
        name: (digest, run["output"]) for name, (digest, run) in expected.items()
    }
