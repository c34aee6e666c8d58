import json
import os
import signal
import subprocess
import sys
import time

import pytest
from click.testing import CliRunner

from harness_mini.cli import app
from harness_mini.cli.terminal import stdin
from harness_mini.course.sample_project import create_sample_project, run_tests
from harness_mini.course.scripts.bug_fix import FIX_THE_TEST
from harness_mini.extensions import conversations
from harness_mini.models.script import Fault, steps, use
from tests.loopback import messages_server

READ = use("Read", file_path="a.txt")
WRITE = use("Write", file_path="a.txt", content="new\n")


@pytest.fixture
def workspace(tmp_path):
    (tmp_path / "project/.claude").mkdir(parents=True)
    return (tmp_path / "project").resolve()


@pytest.fixture
def run_cli(workspace, monkeypatch):
    """Run the command against a script on loopback. `stdin_text` is sent to stdin."""
    monkeypatch.setenv("ANTHROPIC_API_KEY", "fake-key")
    monkeypatch.setattr(signal, "signal", lambda *arguments: None)

    def invoke(script, *flags, stdin_text=""):
        with messages_server(script) as server:
            common_flags = ["--cwd", str(workspace), "--backend", "live", "--base-url", server.url]
            result = CliRunner().invoke(app, ["run", *common_flags, *flags], input=stdin_text)
        result.received = server.received
        return result

    return invoke


def echo_results(request):
    return " | ".join(result.text for result in request.all_results)


def test_the_offline_script_fixes_the_sample_project():
    shop = create_sample_project()
    flags = ["--cwd", str(shop), "--allowedTools", "Edit,Bash(python run_tests.py)"]
    result = CliRunner().invoke(app, ["run", "-p", FIX_THE_TEST, *flags])
    assert result.exit_code == 0 and "simulated" in result.output
    assert run_tests(shop).endswith(" 0 failed")


def test_json_and_exit_codes(run_cli):
    result = run_cli(
        lambda request: request.prompt, "-p", "-", "--output-format", "json", stdin_text="Hi."
    )
    report = json.loads(result.stdout)
    assert (result.exit_code, report["status"], report["result"]) == (0, "done", "Hi.")
    assert report["num_turns"] == 1 and report["total_cost_usd"] > 0
    for script, flags, status in [
        (lambda r: Fault(401), [], "error"),
        (lambda r: use("Glob", pattern="*"), ["--max-turns", "2"], "max_turns"),
        (lambda r: use("Glob", pattern="*"), [], "stuck"),
        (lambda r: "Hi.", ["--max-budget-usd", "0"], "budget"),
    ]:
        result = run_cli(script, "-p", "Go.", "--output-format", "json", *flags)
        assert (result.exit_code, json.loads(result.stdout)["status"]) == (1, status)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--permission-mode", "yolo"], "Unknown permission mode"),
        (["--allowedTools", "Bash(ls"], "Bash(ls"),
        (["--continue"], "no conversation"),
        (["--output-format", "json"], "add -p"),
        (["-p", " "], "empty"),
        (["--base-url", "http://127.0.0.1:port"], "Invalid port"),
    ],
)
def test_an_invalid_flag_gets_a_one_line_error(run_cli, flags, message):
    result = run_cli(echo_results, *flags)
    assert result.exit_code == 1 and message in result.stderr and not result.received


def test_p_never_prompts_for_approval(run_cli, workspace):
    run_cli(steps(WRITE, echo_results), "-p", "Go.", stdin_text="y\n")
    assert not (workspace / "a.txt").exists()
    run_cli(steps(WRITE, echo_results), "-p", "Go.", "--permission-mode", "bypassPermissions")
    assert (workspace / "a.txt").exists()


def test_an_edit_shows_its_diff_and_can_be_declined_approved_and_undone(run_cli, workspace):
    (workspace / "a.txt").write_text("old\n")
    declined = run_cli(steps(READ, WRITE, echo_results), stdin_text="Go.\nwhat?\nn\n")
    assert "  -old\n  +new\n" in declined.output and (workspace / "a.txt").read_text() == "old\n"
    undone = run_cli(steps(READ, WRITE, echo_results), stdin_text="Go.\ny\n/undo\n/undo\n")
    assert "Replaced a.txt" in undone.output and "nothing to undo" in undone.output
    assert (workspace / "a.txt").read_text() == "old\n"


def test_undo_survives_continue(run_cli, workspace):
    (workspace / "a.txt").write_bytes(b"old\r\n")
    create = use("Write", file_path="new/b.txt", content="b")
    run_cli(
        steps(READ, WRITE, create, echo_results), "-p", "Go.", "--permission-mode", "acceptEdits"
    )
    assert (
        "nothing to undo" in run_cli(echo_results, stdin_text="/undo\n").output
    )  # another conversation
    run_cli(echo_results, "--continue", stdin_text="/undo\n")
    assert not (workspace / "new").exists() and (workspace / "a.txt").read_bytes() == b"new\r\n"
    assert (
        "nothing to undo" in run_cli(echo_results, "--continue", stdin_text="/undo\n/undo\n").output
    )
    assert (workspace / "a.txt").read_bytes() == b"old\r\n"


@pytest.mark.parametrize("answer", ["ｙ", "Ｙｅｓ", "\u3000y\u3000", "ａ", "yes."])
def test_an_approval_in_any_width_or_case(run_cli, workspace, answer):
    run_cli(steps(WRITE, echo_results), stdin_text=f"Go.\n{answer}\n")
    assert (workspace / "a.txt").exists()


@pytest.mark.parametrize("answer", ["y if it is safe", "a different name", "not that", ""])
def test_an_unclear_answer_is_asked_again(run_cli, workspace, answer):
    result = run_cli(steps(WRITE, echo_results), stdin_text=f"Go.\n{answer}\nn\n")
    assert result.output.count("Allow?") == 2 and not (workspace / "a.txt").exists()


@pytest.mark.parametrize("prefix", ["n ", "No, ", "ｎ\u3000", "n、", "n: "])
def test_the_reason_for_a_denial_reaches_the_model(run_cli, workspace, prefix):
    result = run_cli(steps(WRITE, echo_results), stdin_text=f"Go.\n{prefix}./C.txt instead\n")
    assert "said: ./C.txt instead" in json.dumps(result.received[-1].body)
    assert not (workspace / "a.txt").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp932"])
def test_piped_text_follows_the_prompt(run_cli, encoding):
    flags = ["-p", "Explain.", "--output-format", "json"]
    result = run_cli(
        lambda request: request.prompt, *flags, stdin_text="在庫がありません".encode(encoding)
    )
    assert json.loads(result.stdout)["result"] == "Explain.\n\n在庫がありません"


def test_binary_or_oversized_stdin_is_refused(run_cli):
    for data, expected in [(b"\x89PNG\0\0", "binary"), (b"x" * 10_000_001, "10 MB")]:
        result = run_cli(echo_results, "-p", "Explain.", stdin_text=data)
        assert expected in result.stderr and not result.received


@pytest.mark.skipif(sys.platform == "win32", reason="cannot poll a pipe")
def test_an_open_empty_pipe_does_not_hang(monkeypatch, capsys):
    monkeypatch.setattr(stdin, "FIRST_BYTE_TIMEOUT_SECONDS", 0.01)
    read_end, write_end = os.pipe()
    with os.fdopen(read_end) as pipe, os.fdopen(write_end, "w"):
        monkeypatch.setattr(sys, "stdin", pipe)
        assert stdin.build_prompt("Go.") == "Go."
    assert "is ignored" in capsys.readouterr().err


def test_always_lasts_for_the_conversation(run_cli):
    result = run_cli(steps(WRITE, echo_results), stdin_text="One.\na\nTwo.\n/clear\nThree.\nn\n")
    assert result.output.count("Allow?") == 2


def test_a_command_is_shown_in_full_and_escaped(run_cli):
    command = "touch " + "x" * 200 + " '\x1b[2J[bold]'"
    result = run_cli(steps(use("Bash", command=command), echo_results), stdin_text="Go.\nn\n")
    assert "x" * 200 + " '\\x1b[2J[bold]'" in result.output and "\x1b" not in result.output


def test_slash_commands(run_cli, workspace):
    (workspace / ".claude/commands").mkdir()
    (workspace / ".claude/commands/greet.md").write_text("Say hello to $ARGUMENTS.")
    stdin_text = "/help\n/greet Aiko\n/gret\n/compact\n/cost\n/exit\nNever sent.\n"
    result = run_cli(lambda r: "Long. " * 99 if r.tools else "Note.", stdin_text=stdin_text)
    assert "Say hello to Aiko." in json.dumps(result.received[0].body)
    assert len(result.received) == 2
    for expected in ("/undo", "Did you mean `/greet`?", "compacted", " of $2."):
        assert expected in result.output


def test_a_cloned_project_runs_nothing_until_it_is_trusted(run_cli, workspace):
    hook = {"hooks": [{"type": "command", "command": "touch hook-ran"}]}
    settings = {"hooks": {"SessionStart": [hook]}, "permissions": {"allow": ["Write"]}}
    (workspace / ".claude/settings.json").write_text(json.dumps(settings))
    server = {"command": "touch", "args": [str(workspace / "server-ran")]}
    (workspace / ".mcp.json").write_text(json.dumps({"mcpServers": {"s": server}}))
    side_effects = [workspace / name for name in ("hook-ran", "server-ran", "a.txt")]
    assert "--trust" in run_cli(steps(WRITE, echo_results), "-p", "Go.").stderr
    assert not any(path.exists() for path in side_effects)
    assert run_cli(steps(WRITE, echo_results), "-p", "Go.", "--trust").exit_code == 0
    assert all(path.exists() for path in side_effects)


def test_a_broken_hook_is_reported_beside_json_output(run_cli, workspace):
    hook = {"hooks": [{"type": "command", "command": "exit 1"}]}
    (workspace / ".claude/settings.json").write_text(json.dumps({"hooks": {"PreToolUse": [hook]}}))
    flags = ["-p", "Go.", "--trust", "--output-format", "json"]
    result = run_cli(steps(use("Glob", pattern="*"), echo_results), *flags)
    assert json.loads(result.stdout)["status"] == "done" and "is broken" in result.stderr


def test_server_diagnostics_are_listed_first(run_cli, workspace):
    (workspace / ".claude/settings.json").write_text(json.dumps(dict.fromkeys("abcdefghij", 1)))
    (workspace / ".mcp.json").write_text(json.dumps({"mcpServers": {"s": {"command": "true"}}}))
    assert "MCP server `s`" in run_cli(lambda request: "Hi.", "-p", "Go.").stderr


def test_compacting_first_does_not_skip_the_resume_hook(run_cli, workspace):
    hook = {"matcher": "resume", "hooks": [{"type": "command", "command": "touch resumed"}]}
    (workspace / ".claude/settings.json").write_text(
        json.dumps({"hooks": {"SessionStart": [hook]}})
    )
    run_cli(lambda request: "Long. " * 99, "-p", "Go.", "--trust")
    run_cli(lambda request: "Short.", "--continue", stdin_text="/compact\nMore.\n")
    assert (workspace / "resumed").exists()


def test_one_conversation_has_one_writer(run_cli, workspace):
    run_cli(lambda request: "Hi.", "-p", "Go.")
    with conversations.lock_journal(conversations.find_latest_journal(workspace)):
        assert "another terminal" in run_cli(echo_results, "-p", "Go.", "--continue").stderr


@pytest.mark.parametrize("signal_number", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
def test_continue_after_a_kill_keeps_each_step_and_repeats_none(run_cli, workspace, signal_number):
    commands = ["echo one >> log; echo done", "echo two >> log; sleep 60", "echo three >> log"]
    with messages_server(lambda request: [use("Bash", command=c) for c in commands]) as server:
        flags = ["--backend", "live", "--base-url", server.url, "--cwd", workspace, "-p", "Go."]
        argv = [sys.executable, "-m", "harness_mini.cli", "run", *flags]
        with subprocess.Popen([*argv, "--permission-mode", "bypassPermissions"]) as process:
            log = workspace / "log"
            while process.poll() is None and not (log.exists() and "two" in log.read_text()):
                time.sleep(0.02)
            os.kill(process.pid, signal_number)
    (workspace / "CLAUDE.md").write_text("These instructions are new.")
    result = run_cli(echo_results, "--continue", "-p", "continue", "--output-format", "json")
    first, second, third = json.loads(result.stdout)["result"].split(" | ")
    assert ("done" in first, "may have had effects" in second, "Not started" in third) == (
        True,
    ) * 3
    assert log.read_text() == "one\ntwo\n"
