import os
import subprocess
import sys

import psutil
import pytest

from harness_mini import sandbox
from harness_mini.builtin_tools import BUILTIN_TOOLS, bash_tool
from harness_mini.session import Context


@pytest.fixture(params=[True, False], ids=["default", "unsandboxed"])
def bash(request):
    return bash_tool(sandboxed=request.param)


def test_only_the_readers_are_read_only():
    assert [t.name for t in BUILTIN_TOOLS if t.read_only] == ["Read", "Glob", "Grep"]
    assert [t.name for t in BUILTIN_TOOLS if not t.read_only] == ["Write", "Edit", "Bash"]


def test_a_command_runs_in_the_workspace(run_tool, bash, workspace):
    assert run_tool(bash, command="echo 円 > a; cat").text == "(no output)"
    assert (workspace / "a").read_text() == "円\n"


def test_failure_is_a_result_not_a_crash(run_tool, bash):
    output = run_tool(bash, command="echo out; echo err >&2; exit 3")
    assert output.text == "Exit code 3\nout\nerr" and output.is_error and not output.crashed
    assert (output.data["stdout"], output.data["stderr"]) == ("out", "err\n")


def test_timeout_keeps_output_and_leaves_nothing_running(run_tool, bash, workspace):
    output = run_tool(bash, command="setsid sleep 61 & echo partial; sleep 61", timeout=700)
    assert output.is_error and output.crashed and output.data["interrupted"]
    assert output.text.startswith("Timed out after 700 milliseconds") and "partial" in output.text
    child_processes = [p for p in psutil.process_iter(["cwd"]) if p.info["cwd"] == str(workspace)]
    psutil.wait_procs(child_processes, timeout=0.2)
    assert not [p for p in psutil.process_iter(["cwd"]) if p.info["cwd"] == str(workspace)]


def test_an_interrupt_is_not_a_crash(get_error, bash, workspace):
    (context := Context(workspace)).stop.set()
    assert "Interrupted" in get_error(bash, context=context, command="sleep 60")


def test_environment_has_extras_but_no_credentials(run_tool, bash, workspace, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "fake-secret")
    output = run_tool(bash, Context(workspace, env={"MODE": "test"}), command="env")
    assert "MODE=test" in output.text and "fake-secret" not in repr(output)


def test_bash_still_runs_where_no_sandbox_works(run_tool, bash, monkeypatch):
    monkeypatch.setattr(sandbox, "available", lambda: False)
    assert run_tool(bash, command="echo hi").text == "hi"


def test_a_broken_sandbox_is_reported_once_on_stderr(tmp_path):
    (stub := tmp_path / "bwrap").write_text("#!/bin/sh\necho 'uid map: denied' >&2; exit 1\n")
    stub.chmod(0o755)
    code = "from harness_mini.builtin_tools import Bash; [Bash.use({'command': ':'}) for _ in 'ab']"
    environment = os.environ | {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    result = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert result.stdout == "" and result.stderr.count("without a sandbox") == 1
    assert sys.platform != "linux" or "uid map: denied" in result.stderr


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        (r"\r\033[K1\r\033[K2\r\033[K3\nend", "3\nend\n[overwritten lines omitted: 2]"),
        (r"\033[2K\033[1Ga\033[2K\033[1Gb\r", "b\n[overwritten lines omitted: 1]"),
        (r"a 1\nb 1\n\033[2Aa 2\nb 2\n", "a 2\nb 2\n[overwritten lines omitted: 2]"),
        (r"\033[31mred\033[0m\033[K |\b/", "red /"),
        (r"a\r\nb\r\n", "a\r\nb"),
    ],
)
def test_redrawn_output_is_reduced_to_its_final_state(run_tool, output, expected):
    assert run_tool(bash_tool(sandboxed=False), command=f"printf '{output}'").text == expected
