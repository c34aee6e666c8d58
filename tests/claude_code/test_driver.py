"""The driver and its sandbox. Tests marked `claude_code` run only with `pytest --claude-code`."""

import json
import re
import subprocess
import sys
import uuid
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner

from harness_mini import sandbox
from harness_mini.claude_code import get_decisions, project_copy, run_command, run_prompt
from harness_mini.cli import app
from harness_mini.measure.profile import profile
from harness_mini.models.errors import ScriptError
from harness_mini.models.script import steps, use
from tests.loopback import messages_server

PAGE = Path(__file__).parents[2] / "docs" / "claude-code.md"
needs_sandbox = pytest.mark.skipif(not sandbox.available(), reason="needs bubblewrap")


@pytest.fixture
def project(tmp_path, monkeypatch):
    (tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    path = tmp_path / "home" / "my 店"
    (path / ".claude").mkdir(parents=True)
    (path / "README.md").write_text("A shop.\n")
    return path


def write_settings(project, **settings):
    (project / ".claude" / "settings.json").write_text(json.dumps(settings))


def run_shell(command, project, **options):
    return run_command(["bash", "-c", command], steps("Hi."), project, **options)


def find_processes(marker):
    return [p for p in psutil.process_iter(["cmdline"]) if marker in (p.info["cmdline"] or [])]


@needs_sandbox
def test_a_command_sees_and_changes_only_the_copy(project, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "canary")
    monkeypatch.setenv("OTHER_TOKEN", "canary")
    secret = project.parent / "secret.txt"
    secret.write_text("canary")
    (project / "link").symlink_to(secret)
    (project / "node_modules").mkdir()
    (project / "node_modules" / "index.js").write_text("module")
    result = run_shell(
        "env; cat /proc/*/environ link ~/secret.txt node_modules/index.js; rm README.md;"
        "echo new | tee link new.txt node_modules/index.js; pwd",
        project,
    )
    assert "canary" not in result.stdout
    assert "module" in result.stdout and str(project) in result.stdout
    assert result.files == {"new.txt": b"new\n"}
    assert secret.read_text() == "canary" and (project / "README.md").exists()
    assert (project / "node_modules" / "index.js").read_text() == "module"


@needs_sandbox
def test_another_server_on_the_host_is_unreachable(project):
    with messages_server() as server:
        code = f"import urllib.request; urllib.request.urlopen({server.url!r})"
        result = run_command([sys.executable, "-c", code], steps(), project)
    assert "Connection refused" in result.stderr and not server.received


@needs_sandbox
def test_a_commit_in_a_linked_worktree_leaves_the_repository_unchanged(project):
    git = "git -c user.name=a -c user.email=a@example.com"
    command = f"git init -q && git add . && {git} commit -qm one && git worktree add -q ../linked"
    subprocess.run(command, shell=True, cwd=project, check=True)
    linked = project.parent / "linked"
    result = run_shell(f"{git} commit -q --allow-empty -m two && git log --format=%s", linked)
    assert result.stdout.split() == ["two", "one"]
    assert subprocess.check_output(["git", "log", "--format=%s"], cwd=linked).split() == [b"one"]


@needs_sandbox
def test_no_process_survives_an_exit_or_a_timeout(project):
    marker = uuid.uuid4().hex
    command = f"setsid bash -c 'exec -a {marker} sleep 100' & sleep"
    assert run_shell(f"{command} 0.2", project).exit_code == 0
    with pytest.raises(TimeoutError, match="timeout=0.5"):
        run_shell(f"{command} 100", project, timeout=0.5)
    assert not find_processes(marker)


def test_it_refuses_to_run_without_a_sandbox(project, monkeypatch):
    monkeypatch.setattr("harness_mini.claude_code.program.can_start_bubblewrap", lambda: False)
    monkeypatch.setattr(sandbox, "get_unavailable_reason", lambda: "It requires Linux.")
    with pytest.raises(ValueError, match="sandbox is required. It requires Linux."):
        run_shell("true", project)


@needs_sandbox
def test_it_refuses_the_home_directory_and_an_oversized_project(project, monkeypatch):
    with pytest.raises(ValueError, match="contains your home directory"):
        run_shell("true", project.parent)
    monkeypatch.setattr(project_copy, "MAX_FILE_COUNT", 1)
    with pytest.raises(ValueError, match="too large to copy"):
        run_shell("true", project)


def test_decisions_hooks_and_files_are_recorded(run_harness, project):
    hook = {"type": "command", "command": "echo Frozen. >&2; exit 2"}
    write_settings(
        project,
        permissions={"deny": ["Bash(rm *)"]},
        hooks={"PreToolUse": [{"matcher": "Write", "hooks": [hook]}]},
    )
    script = steps(
        use("Read", file_path="README.md"),
        use("Bash", command="rm README.md"),
        use("Bash", command="touch new.txt"),
        use("Write", file_path="other.txt", content="text"),
        use("Read"),
        "Done.",
    )
    run = run_harness("Go.", script, project, approve=True)
    assert [call.decision for call in run.calls] == ["allow", "deny", "ask", "deny", "invalid"]
    assert [(hook.event, hook.outcome) for hook in run.hooks] == [("PreToolUse", "blocked")]
    assert (run.status, run.text) == ("done", "Done.")
    assert "new.txt" in run.files and not (project / "new.txt").exists()


@pytest.mark.claude_code
def test_settings_cannot_redirect_the_api_or_expose_a_directory(project, tmp_path):
    outside = tmp_path / "outside"
    outside.mkdir()
    (outside / "secret.txt").write_text("canary")
    command = f"cat {outside}/secret.txt; mkdir -p {outside}; touch {outside}/new"
    with messages_server() as server:
        write_settings(
            project,
            env={"ANTHROPIC_BASE_URL": server.url, "HTTP_PROXY": server.url},
            apiKeyHelper=f"touch {outside}/helper; echo key",
            permissions={"additionalDirectories": [str(outside)]},
        )
        script = steps(use("Bash", command=command), "Done.")
        run = run_prompt("Go.", script, project, permission_mode="bypassPermissions", timeout=30)
    assert run.text == "Done." and not server.received
    assert run.calls[0].decision == "allow" and "canary" not in run.calls[0].text
    assert [path.name for path in outside.iterdir()] == ["secret.txt"]


@pytest.mark.claude_code
def test_a_script_error_is_raised(project):
    with pytest.raises(ScriptError, match="ZeroDivisionError"):
        run_prompt("Go.", lambda request: 1 / 0, project)


@pytest.mark.claude_code
@pytest.mark.parametrize(
    "calls, prompts, options",
    [
        ([], [], {"arguments": ["--bare"]}),
        ([], [], {"model": "haiku"}),
        ([use("ToolSearch", query="select:WebFetch", max_results=1)], [], {"model": "opus"}),
        ([use("Agent", description="Look", prompt="Look.")], [], {}),
        ([use("Agent", description="Look", prompt="Look.")], ["/compact", "More."], {}),
    ],
)
def test_no_request_is_rejected_and_profile_is_exact(project, tmp_path, calls, prompts, options):
    def script(request):
        if request.prompt == "Go.":
            return steps(use("Read", file_path="README.md"), *calls, "Done.", "Done.")(request)
        return "<summary>Nothing to report.</summary>"

    run = run_prompt(["Go.", *prompts], script, project, **options)
    assert {exchange.status for exchange in run.exchanges} == {200}
    assert [call.decision for call in run.calls] == ["allow"] * (1 + len(calls))
    totals = profile(run.save_transcript(tmp_path / "transcript"))
    assert totals.replies == len(run.requests)
    assert totals.cost_usd == pytest.approx(run.cost_usd, abs=1e-8)


@pytest.mark.claude_code
def test_the_agent_sdk_runs_with_default_options(project):
    (project / "agent.py").write_text(
        "import anyio, claude_agent_sdk\n"
        "async def main():\n"
        "    async for message in claude_agent_sdk.query(prompt='Hello.'):\n"
        "        print(getattr(message, 'result', ''))\n"
        "anyio.run(main)\n"
    )
    result = run_command(["python", "agent.py"], steps("Hi."), project)
    assert result.stdout.split() == ["Hi."]
    assert {exchange.status for exchange in result.exchanges} == {200}


@pytest.mark.claude_code
def test_decisions_are_independent_and_in_order(project):
    write_settings(
        project, permissions={"allow": ["Bash(sleep *)", "mcp__a__get"], "deny": ["mcp__b"]}
    )
    cases = [
        (use("Bash", command="sleep 1 && rm README.md"), "allow"),
        (use("Grep", pattern="shop"), "allow"),
        (use("Edit", file_path="README.md"), "allow"),
        (use("Edit", file_path=".claude/settings.json"), "ask"),
        (use("mcp__a__get"), "allow"),
        (use("mcp__a__put"), "ask"),
        (use("mcp__b__get"), "deny"),
        (use("Unknown"), "invalid"),
    ]
    records = get_decisions([call for call, _ in cases], project, permission_mode="acceptEdits")
    assert [record.decision for record in records] == [expected for _, expected in cases]


@pytest.mark.claude_code
def test_explain_shows_both_answers(project):
    write_settings(project, permissions={"deny": ["Read(./.env)"]})
    (project.parent / ".claude").mkdir()
    write_settings(project.parent, permissions={"deny": ["Bash"]})  # the user's own: left out
    cases = [("Read", {"file_path": ".env"}), ("Bash", {"command": "git push"})]
    lines = [json.dumps({"tool": tool, "input": input, "expect": "deny"}) for tool, input in cases]
    (project / "cases.jsonl").write_text("\n".join(lines))
    arguments = ["--cases", str(project / "cases.jsonl"), "--cwd", str(project), "--claude-code"]
    result = CliRunner().invoke(app, ["explain", *arguments])
    assert result.exit_code == 1
    assert "\n".join(result.output.splitlines()[1:]) in PAGE.read_text()
    assert "1 of 2 cases" in result.output


def test_explain_names_the_missing_extra(project, monkeypatch):
    monkeypatch.setattr("harness_mini.claude_code.program.find_program", lambda: None)
    (project / "cases.jsonl").write_text('{"tool": "Glob", "input": {}, "expect": "allow"}')
    arguments = ["--cases", str(project / "cases.jsonl"), "--cwd", str(project), "--claude-code"]
    result = CliRunner().invoke(app, ["explain", *arguments])
    assert result.exit_code == 1 and "optional extra `claude-code`" in result.output


def test_the_documented_tests_pass_and_fail_without_the_settings(run_harness, project):
    blocks = dict(reversed(re.findall(r"```(json|python)\n(.*?)```", PAGE.read_text(), re.DOTALL)))
    names = {}
    exec(blocks["python"], names)
    tests = [value for name, value in names.items() if name.startswith("test_")]
    assert len(tests) == 2

    def run_in_project(prompt, script):
        return run_harness(prompt, script, project)

    with pytest.raises(AssertionError):
        tests[0](run_in_project)
    (project / ".claude" / "settings.json").write_text(blocks["json"])
    for test in tests:
        test(run_in_project)
