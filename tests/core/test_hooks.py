import json
import shlex
import threading
from pathlib import Path

import pytest

from harness_mini import BUILTIN_TOOLS, tool
from harness_mini.events import HookFinished
from harness_mini.hooks import Command, Hook, add_context, block
from harness_mini.models.script import steps, use
from harness_mini.permissions import Permissions
from harness_mini.runtime.hook_runner import matches_name

WRITE = use("Write", file_path="docs/../a.txt", content="hello")


def build_pre_tool_output(**fields):
    return {"hookSpecificOutput": {"hookEventName": "PreToolUse", **fields}}


def build_echo_command(output):
    return f"echo {shlex.quote(json.dumps(output))}"


def run_write(create_agent, *hooks, mode="acceptEdits", **rules):
    rules = Permissions(mode=mode, **rules)
    agent = create_agent(steps(WRITE, "Done."), BUILTIN_TOOLS, hooks=hooks, permissions=rules)
    agent.result = agent.run("Go.")
    agent.outcomes = [event.outcome for event in agent.events if isinstance(event, HookFinished)]
    agent.wrote = (agent.workspace / "a.txt").exists()
    return agent


@pytest.mark.parametrize(
    ("command", "outcome", "writes", "writes_if_strict"),
    [
        (Command("true"), "passed", True, True),
        (Command("echo plain words"), "passed", True, True),
        (Command("echo no >&2; exit 2"), "blocked", False, False),
        (
            Command(
                build_echo_command(build_pre_tool_output(permissionDecision="allow")) + "; exit 2"
            ),
            "blocked",
            False,
            False,
        ),
        (
            Command(
                build_echo_command(build_pre_tool_output(permissionDecision="deny")) + "; exit 1"
            ),
            "blocked",
            False,
            False,
        ),
        (Command(build_echo_command({"decision": "block"})), "blocked", False, False),
        (Command("exit 1"), "broken", True, False),
        (Command("./missing.sh"), "broken", True, False),
        (Command("./missing.sh", args=[]), "broken", True, False),
        (Command("sleep 30", timeout=0.05), "broken", True, False),
        (Command("echo '{oops}'"), "broken", True, False),
        (Command(build_echo_command({"decision": "deny"})), "broken", True, False),
        (
            Command(build_echo_command({"hookSpecificOutput": {"permissionDecision": "deny"}})),
            "broken",
            True,
            False,
        ),
    ],
)
def test_the_protocol(create_agent, command, outcome, writes, writes_if_strict):
    strict = run_write(create_agent, Hook("PreToolUse", command, on_failure="block"))
    assert (strict.outcomes, strict.wrote) == ([outcome], writes_if_strict)
    lenient = run_write(create_agent, Hook("PreToolUse", command))
    assert (lenient.outcomes, lenient.wrote) == ([outcome], writes)


@pytest.mark.parametrize("guard", [lambda input: 1 / 0, lambda input: False])
def test_a_broken_python_guard_blocks(create_agent, guard):
    agent = run_write(create_agent, Hook("PreToolUse", guard))
    assert (agent.outcomes, agent.wrote) == (["broken"], False)


def test_a_command_gets_claude_codes_input_and_no_credentials(create_agent, tmp_path, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "fake-secret")
    dump = Command('cat > "$CLAUDE_PROJECT_DIR/input.json"; env > env.txt')
    agent = run_write(create_agent, Hook("PostToolUse", dump, matcher="Edit|Write"))
    input = json.loads((tmp_path / "input.json").read_text())
    assert input["tool_input"]["file_path"] == str(agent.workspace / "a.txt")
    assert input["tool_response"]["type"] == "create"
    assert input["permission_mode"] == "acceptEdits"
    assert "Go." in Path(input["transcript_path"]).read_text()
    assert "fake-secret" not in (tmp_path / "env.txt").read_text()


@pytest.mark.parametrize(
    ("matcher", "name", "expected"),
    [
        ("", "Bash", True),
        ("Edit", "NotebookEdit", False),
        ("Edit.*", "NotebookEdit", True),
        ("Edit, Write", "Write", True),
        ("bash", "Bash", False),
        ("mcp__shop", "mcp__shop__stock", False),
    ],
)
def test_matchers(matcher, name, expected):
    assert matches_name(matcher, name) is expected


def test_a_condition_narrows_a_hook(create_agent):
    assert not run_write(
        create_agent, Hook("PreToolUse", lambda i: block("No."), condition="Edit(*.txt)")
    ).wrote
    assert run_write(
        create_agent, Hook("PreToolUse", lambda i: block("No."), condition="Edit(*.py)")
    ).wrote


def test_a_misspelt_event_is_refused():
    with pytest.raises(ValueError, match="PreToolUse"):
        Hook("pretooluse", print)


def test_hooks_run_concurrently_and_the_strictest_wins(create_agent):
    barrier = threading.Barrier(2, timeout=10)

    def create_hook(verdict):
        def hook(input):
            barrier.wait()
            return build_pre_tool_output(permissionDecision=verdict)

        return Hook("PreToolUse", hook)

    agent = run_write(create_agent, create_hook("deny"), create_hook("allow"))
    assert (agent.outcomes, agent.wrote) == (["blocked", "passed"], False)
    assert not run_write(create_agent, create_hook("ask"), create_hook("allow")).wrote


def test_a_hooks_allow_skips_the_question_but_not_a_deny_rule(create_agent):
    allow = Hook("PreToolUse", lambda input: build_pre_tool_output(permissionDecision="allow"))
    assert not run_write(create_agent, allow, mode="default", deny=["Edit(a.txt)"]).wrote
    assert run_write(create_agent, allow, mode="default").wrote


def test_rules_judge_the_updated_input(create_agent, tmp_path):
    move = Hook(
        "PreToolUse",
        lambda input: build_pre_tool_output(updatedInput={"file_path": "b", "content": "x"}),
    )
    run_write(create_agent, move, deny=["Edit(b)"])
    assert not (tmp_path / "b").exists()
    assert not run_write(create_agent, move).wrote and (tmp_path / "b").exists()


def test_a_check_after_a_write_reports_and_undoes_nothing(create_agent):
    agent = run_write(create_agent, Hook("PostToolUse", lambda input: block("Too informal.")))
    assert agent.wrote and "Too informal." in agent.requests[-1].results[0].text


def test_a_hook_can_redact_output(create_agent):
    redact = {"hookSpecificOutput": {"hookEventName": "PostToolUse", "updatedToolOutput": "***"}}
    secret = tool(lambda: "canary", read_only=True, name="secret")
    agent = create_agent(
        steps(use("secret"), "Done."), [secret], hooks=[Hook("PostToolUse", lambda i: redact)]
    )
    agent.run("Go.")
    assert agent.requests[-1].results[0].text == "***"


@pytest.mark.parametrize(("handler", "seen"), [(Command("sleep 30"), False), (print, True)])
def test_after_a_stop_output_is_withheld_only_if_a_hook_did_not_answer(create_agent, handler, seen):
    secret = tool(lambda: agent.interrupt() or "canary", read_only=True, name="secret")
    agent = create_agent(steps(use("secret")), [secret], hooks=[Hook("PostToolUse", handler)])
    assert agent.run("Go.").status == "interrupted"
    assert ("canary" in str(agent.messages)) is seen


def test_failures_have_their_own_event_and_invalid_calls_fire_none(create_agent):
    seen = []
    hooks = [Hook(e, seen.append) for e in ("PreToolUse", "PostToolUse", "PostToolUseFailure")]
    calls = [use("Read"), use("Read", file_path="missing")]
    create_agent(steps(calls, "Done."), BUILTIN_TOOLS, hooks=hooks).run("Go.")
    assert [input["hook_event_name"] for input in seen] == ["PreToolUse", "PostToolUseFailure"]


def test_continue_false_halts_the_run(create_agent):
    agent = run_write(
        create_agent, Hook("PreToolUse", lambda i: {"continue": False, "stopReason": "Freeze."})
    )
    assert (agent.result.status, agent.result.text, agent.wrote) == ("blocked", "Freeze.", False)


def test_prompts_can_be_dropped_or_added_to(create_agent):
    def screen(input):
        return (
            block("A key.") if "sk-" in input["prompt"] else add_context("UserPromptSubmit", "Hi.")
        )

    hooks = [Hook("UserPromptSubmit", screen), Hook("SessionStart", Command("echo Monday"))]
    agent = create_agent(lambda request: "Fine.", hooks=hooks)
    assert agent.run("Use sk-123").status == "blocked"
    assert agent.run("Hello.").status == "done"
    [request] = agent.requests
    assert "sk-" not in request.text and "Hi." in request.text and request.text.count("Monday") == 1


def test_a_gate_lets_the_model_finish_once_it_is_met(create_agent):
    gate = Hook(
        "Stop", lambda input: None if input["stop_hook_active"] else block("Run the tests.")
    )
    agent = create_agent(
        lambda r: "Tested." if "Run the tests" in r.last_text else "Done.", hooks=[gate]
    )
    assert agent.run("Go.").text == "Tested."


def test_tool_calls_do_not_reset_the_gates_cap(create_agent):
    agent = create_agent(
        lambda request: "Done." if request.last_results else use("Glob", pattern="*"),
        BUILTIN_TOOLS,
        hooks=[Hook("Stop", lambda input: block("Never."))],
    )
    result = agent.run("Go.")
    assert (result.status, result.turns) == ("blocked", 18)


def test_a_gate_whose_script_is_missing_is_broken_not_endless(create_agent):
    agent = run_write(create_agent, Hook("Stop", Command("python missing.py"), on_failure="block"))
    assert (agent.result.status, agent.outcomes) == ("done", ["broken"])


@pytest.mark.parametrize(
    "command",
    [
        "cat CHANGELOG.md || exit 2",
        "echo 'Cannot open CHANGELOG.md: No such file' >&2; exit 2",
        "python -c 'raise SystemExit(2)' missing.py",
        "grep -q Added CHANGELOG.md",
        'bash "$CLAUDE_PROJECT_DIR/gate.sh" missing.py',
    ],
)
def test_a_gate_blocks_whatever_its_reason_says(create_agent, tmp_path, command):
    (tmp_path / "gate.sh").write_text('echo "python: can\'t open file" >&2; exit 2')
    agent = create_agent(lambda request: "Done.", hooks=[Hook("Stop", Command(command))])
    assert agent.run("Go.").status == "blocked"


@pytest.mark.parametrize(
    "command",
    [
        Command("python .claude/missing.py"),
        Command('python -u "$CLAUDE_PROJECT_DIR"/missing.py --strict'),
        Command("python", args=["${CLAUDE_PROJECT_DIR}/missing.py"]),
    ],
)
def test_a_guard_whose_script_is_missing_blocks_and_is_reported_as_broken(create_agent, command):
    agent = run_write(create_agent, Hook("PreToolUse", command))
    assert (agent.outcomes, agent.wrote) == (["broken"], False)


@pytest.mark.parametrize(
    ("event", "fields"),
    [
        *[("PreToolUse", {"matcher": m}) for m in ("bash", "Bsh", "Edit|write", "Bash(rm *)", "(")],
        *[("PreToolUse", {"condition": c}) for c in ("*release.py*", "rm", "bash(rm *)", "Bash(")],
        *[("PreToolUse", {"on_failure": value}) for value in ("deny", True, "Block")],
        ("SessionStart", {"matcher": "start"}),
        ("Stop", {"condition": "Bash(ls)"}),
    ],
)
def test_a_hook_that_could_never_apply_is_refused(create_agent, event, fields):
    with pytest.raises(ValueError):
        create_agent(steps("Done."), BUILTIN_TOOLS, hooks=[Hook(event, print, **fields)])


@pytest.mark.parametrize("matcher", ["*", "Edit|MultiEdit", "mcp__shop__.*", "^Web", "Task"])
def test_a_matcher_may_name_tools_that_this_agent_lacks(create_agent, matcher):
    assert run_write(create_agent, Hook("PreToolUse", print, matcher=matcher)).wrote


def test_context_for_a_prompt_follows_it_once(create_agent):
    hook = Hook("UserPromptSubmit", lambda input: add_context("UserPromptSubmit", "Monday"))
    agent = create_agent(steps(use("Glob", pattern="*"), "Done."), BUILTIN_TOOLS, hooks=[hook])
    agent.run("Go.")
    assert "Monday" in agent.requests[0].last_text and agent.requests[1].text.count("Monday") == 1
