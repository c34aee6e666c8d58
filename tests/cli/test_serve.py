"""`harness-mini serve`, and the request shapes that Claude Code sends to it."""

import signal
import subprocess
import sys

import httpx2
import pytest
from click.testing import CliRunner

from harness_mini.cli import app
from harness_mini.models.catalog import DEFAULT_MODEL
from harness_mini.models.script import Recorder, steps
from tests.loopback import messages_server

PROMPT = {"role": "user", "content": "Hello."}


def post_message(url, headers=None, **fields):
    body = {"model": DEFAULT_MODEL, "max_tokens": 100, "messages": [PROMPT]} | fields
    return httpx2.post(f"{url}/v1/messages?beta=true", json=body, headers=headers, trust_env=False)


def test_it_answers_with_the_script_and_shows_each_request(tmp_path):
    (tmp_path / "model.py").write_text("def script(request):\n    return request.prompt.upper()")
    argv = [sys.executable, "-m", "harness_mini.cli", "serve", str(tmp_path / "model.py")]
    with subprocess.Popen(argv, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().strip().removeprefix("ANTHROPIC_BASE_URL=")
            assert url.startswith("http://127.0.0.1:")
            assert post_message(url).json()["content"][-1]["text"] == "HELLO."
            assert post_message(url, model="\x1b[2J").status_code == 404
            assert post_message(url, {"origin": "null"}).status_code == 403
        finally:
            process.send_signal(signal.SIGTERM)
        output = process.stdout.read()
    assert f"1 200 POST /v1/messages?beta=true  model={DEFAULT_MODEL}" in output
    assert "2 404" in output and "\x1b" not in output


@pytest.mark.parametrize(
    "source, expected", [("x = 1", "must define a function `script`"), ("x =", "SyntaxError")]
)
def test_an_invalid_script_file_gets_one_sentence(tmp_path, source, expected):
    (tmp_path / "model.py").write_text(source)
    result = CliRunner().invoke(app, ["serve", str(tmp_path / "model.py")])
    assert result.exit_code == 1 and expected in result.output


def test_the_shapes_that_claude_code_sends_are_accepted():
    call = {"type": "tool_use", "id": "a", "name": "ToolSearch", "input": {}}
    reference = {"type": "tool_reference", "tool_name": "WebFetch"}
    result = {"type": "tool_result", "tool_use_id": "a", "content": [reference]}
    messages = [
        PROMPT,
        {"role": "system", "content": [], "output_config": {"effort": "medium"}},
        {"role": "assistant", "content": [call]},
        {"role": "user", "content": [result, {"type": "text", "text": "A note."}]},
    ]
    edit = {"type": "clear_thinking_20251015", "keep": "all"}
    recorder = Recorder(steps("One.", "Two."))
    with messages_server(recorder) as server:
        accepted = post_message(server.url, messages=messages, context_management={"edits": [edit]})
        rejected = post_message(server.url, context_management={"edits": [edit | {"keep": 1}]})
    assert (accepted.status_code, rejected.status_code) == (200, 400)
    assert (recorder.requests[0].prompt, recorder.requests[0].step) == ("Hello.", 1)
