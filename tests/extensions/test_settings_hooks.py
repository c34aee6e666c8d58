import pytest

from harness_mini import connect
from harness_mini.extensions.assemble import assemble
from harness_mini.hooks import Hook
from harness_mini.models.script import steps, use
from harness_mini.runtime.hook_protocol import ConfiguredCommand

PROJECT = ".claude/settings.json"
TRUE = {"type": "command", "command": "true"}


def hooks(event, *handlers, matcher=""):
    return {"hooks": {event: [{"matcher": matcher, "hooks": list(handlers)}]}}


def test_every_field_reaches_the_hook(create_project):
    handler = TRUE | {"args": ["a"], "timeout": 5, "if": "Bash(git *)", "onFailure": "block"}
    setup = assemble(create_project({PROJECT: hooks("PreToolUse", handler, matcher="Bash")}))
    assert setup.hooks == [
        Hook(
            "PreToolUse",
            ConfiguredCommand("true", ("a",), 5),
            "Bash",
            "Bash(git *)",
            "block",
            source="settings",
        )
    ]
    assert setup.problems == []


def test_layers_are_concatenated_and_a_shared_hook_runs_once(create_project):
    user, shared = hooks("Stop", TRUE), hooks("Stop", TRUE, TRUE | {"command": "make"})
    project = create_project({"~/.claude/settings.json": user, PROJECT: shared})
    assert [hook.label for hook in assemble(project).hooks] == ["true", "make"]
    assert assemble(project, {"disableAllHooks": True}).hooks == []


def test_invalid_hooks_are_reported_with_their_line(create_project):
    text = """{"hooks": {
        "PostToolUze": [{"hooks": [{"type": "command", "command": "a"}]}],
        "PostCompact": [{"hooks": [{"type": "command", "command": "b"}]}],
        "Stop": [{"hooks": [
            {"type": "script", "command": "c"},
            {"type": "command", "command": "d",
             "timeout": 30000},
            {"type": "command", "command": "e", "timeout": "soon"},
            {"type": "command", "command": "f", "async": true},
            {"type": "command", "command": "g", "timout": 5},
            {"type": ["command"]}, null]},
            "echo flat"]
    }}"""
    setup = assemble(create_project({PROJECT: text}))
    assert [hook.label for hook in setup.hooks] == ["d", "e", "f", "g"]
    assert sorted((p.line, p.code) for p in setup.problems) == [
        (2, "unknown-event"),
        (3, "unsupported-event"),
        (5, "unknown-handler"),
        (7, "timeout-in-ms"),
        (8, "bad-value"),
        (10, "unknown-key"),
        (11, "unknown-handler"),
        (11, "unknown-handler"),
        (12, "bad-hook"),
    ]


@pytest.mark.parametrize(
    ("group", "hook_name", "expected_tools"),
    [
        ({"matcher": "Read", "hooks": [{"type": "http", "url": "x"}]}, "http hook", ["Read"]),
        ({"matcher": "Read", "hooks": [{"type": "prompt"}]}, "prompt hook", ["Read"]),
        ({"matcher": "Read", **TRUE}, "hook", ["Read"]),
        ({"matcher": "Read(", "hooks": [TRUE]}, "hook", ["Read", "Glob"]),
    ],
)
def test_an_unsupported_guard_requires_approval(create_project, group, hook_name, expected_tools):
    project = create_project({PROJECT: {"hooks": {"PreToolUse": [group]}}, "a.txt": "a"})
    script = steps([use("Read", file_path="a.txt"), use("Glob", pattern="*")], "Done.")
    approval_requests = []
    assemble(project).agent(connect(script=script), approve=approval_requests.append).run("Look.")
    assert [approval_request.call.name for approval_request in approval_requests] == expected_tools
    assert f"the {hook_name} at .claude/settings.json:" in approval_requests[0].decision.reason


def get_approval_requests(project):
    calls = [use("Bash", command="ls"), use("Bash", command="pwd"), use("Glob", pattern="*")]
    setup, requests = assemble(project), []
    setup.agent(connect(script=steps(calls, "Done.")), approve=requests.append).run("Look.")
    return [request.call.input.get("command", "*") for request in requests], setup.problems


@pytest.mark.parametrize(
    ("matcher", "condition", "expected"),
    [
        ("bash", "", ["ls", "pwd"]),
        ("Edit|Bsh", "", ["ls", "pwd"]),
        ("Edit Bash", "", ["ls", "pwd"]),
        ("^(bash|Write)$", "", ["ls", "pwd"]),
        ('tool == "Bash"', "", ["ls", "pwd"]),
        ("Bash(ls:*)", "", ["ls"]),
        ("Bash", "*release.py*", ["ls", "pwd"]),
        ("Bash", "git push", ["ls", "pwd"]),
        ("Bash", "rm", ["ls", "pwd"]),
        ("Bash", "Bsh(rm *)", ["ls", "pwd"]),
        ("Bash", "bash(rm *)", ["ls", "pwd"]),
    ],
)
def test_a_mistyped_guard_is_reported_and_fails_closed(
    create_project, matcher, condition, expected
):
    guard = hooks("PreToolUse", TRUE | {"if": condition}, matcher=matcher)
    requested, [problem] = get_approval_requests(create_project({PROJECT: guard}))
    assert requested == expected and "will ask instead" in problem.message


@pytest.mark.parametrize(
    "matcher",
    [
        "WebFetch|NotebookEdit|Task",
        "mcp__db__.*|Write",
        "mcp__db__(read|write)",
        "mcp__db__query",
        "Todo(Read|Write)",
        "^(?!Read).*",
        "(?i)write",
        "*",
    ],
)
def test_a_matcher_may_name_tools_that_only_claude_code_has(create_project, matcher):
    project = create_project({PROJECT: hooks("PreToolUse", TRUE, matcher=matcher)})
    assert get_approval_requests(project) == ([], [])


def test_a_matcher_for_an_unknown_tool_is_reported_and_loads(create_project):
    project = create_project({PROJECT: hooks("PreToolUse", TRUE, matcher="buy_label")})
    requested, [problem] = get_approval_requests(project)
    assert (requested, problem.code) == ([], "unsupported-matcher")


@pytest.mark.parametrize(
    "field", [{"onFailure": "deny"}, {"onFailure": True}, {"on_failure": "block"}]
)
def test_a_mistyped_on_failure_is_reported_and_blocks(create_project, field):
    setup = assemble(create_project({PROJECT: hooks("PreToolUse", TRUE | field)}))
    assert ([hook.on_failure for hook in setup.hooks], len(setup.problems)) == (["block"], 1)


def test_mistyped_restrictions_in_skill_and_agent_files_still_apply(create_project):
    identity = "name: b\ndescription: d"
    guard = "hooks: {PreToolUse: [{matcher: bash, hooks: [{type: command, command: x}]}]}"
    files = {
        ".claude/skills/a/SKILL.md": f"---\ndisallowed-tools: write\n{guard}\n---\nBody",
        ".claude/agents/b.md": f"---\n{identity}\ndisallowed-tools: bash\n{guard}\n---\n",
    }
    setup = assemble(create_project(files))
    [skill], subagent = setup.skills, setup.subagents[-1]
    assert "Write" in skill.disallowed_tools and "Bash" in subagent.disallowed_tools
    assert skill.hooks[0].matcher == subagent.hooks[0].matcher == "^(Bash)$"


@pytest.mark.parametrize(
    ("command", "timeout", "outcome"), [("true", 60, "passed"), ("sleep 60", 0, "broken")]
)
def test_close_waits_for_an_async_hook_and_then_kills_it(
    create_project, monkeypatch, command, timeout, outcome
):
    monkeypatch.setattr("harness_mini.runtime.hook_lifecycle.EXIT_TIMEOUT_SECONDS", timeout)
    settings, events = hooks("Stop", TRUE | {"command": command, "async": True}), []
    setup = assemble(create_project({PROJECT: settings}, trusted=True))
    agent = setup.agent(connect(script=lambda request: "Done."), on_event=events.append)
    assert agent.run("Go.").status == "done"
    agent.close()
    assert (events[-1].name, events[-1].outcome) == (command, outcome)
