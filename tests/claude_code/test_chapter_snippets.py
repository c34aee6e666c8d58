"""Run the snippets under "In Claude Code" in the real program, as the chapters print them."""

import json
import re
import shlex
import sys
from pathlib import Path

import pytest

from harness_mini.claude_code import get_decisions, run_command, run_prompt
from harness_mini.claude_code.program import get_program
from harness_mini.course.authoring.notebooks import find_notebooks, read_notebook
from harness_mini.course.bugfix.repository import create_repository
from harness_mini.models.script import steps, use

pytestmark = pytest.mark.claude_code

SETTINGS = ".claude/settings.json"
READ = use("Read", file_path="README.md")


def get_snippet(chapter, language):
    prose = "\n".join(cell.source for cell in read_notebook(find_notebooks(chapter)[0]).cells)
    section = prose.partition("## In Claude Code")[2]
    return re.search(rf"^```{language}\n(.*?)^```", section, re.DOTALL | re.MULTILINE)[1]


@pytest.fixture
def create_project(tmp_path):
    def create(files=frozendict()):
        for name, text in {"README.md": "A shop.\n", **files}.items():
            (tmp_path / "shop" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "shop" / name).write_text(text)
        return tmp_path / "shop"

    return create


def run_shell(snippet, script, project):
    """In the container, `claude` is the packaged program. Standard input is empty."""
    prelude = f'claude() {{ {shlex.quote(str(get_program()))} "$@"; }}\n'
    return run_command(["bash", "-c", prelude + snippet], script, project, timeout=180)


def delegate(name, prompt):
    return use("Agent", description=name, prompt=prompt, subagent_type=name)


def test_01_only_continue_sends_the_history(create_project):
    run = run_shell(get_snippet("01", "sh"), lambda request: "OK.", create_project())
    assert ["order number is 1042" in r.text for r in run.requests] == [True, True, False]


def test_02_stream_pairs_call_and_result(create_project):
    run = run_shell(get_snippet("02", "sh"), steps(READ, "A shop."), create_project())
    messages = [row for row in map(json.loads, run.stdout.splitlines()) if "message" in row]
    blocks = {block["type"]: block for row in messages for block in row["message"]["content"]}
    assert blocks["tool_use"]["id"] == blocks["tool_result"]["tool_use_id"]


def test_03_tools_option_selects_the_tools(create_project):
    run = run_shell(get_snippet("03", "sh"), steps("Here."), create_project())
    assert set(run.requests[0].tools) - {"DeferredToolPlaceholder"} == {"Glob", "Grep", "Read"}


def test_04_rules_decide(create_project):
    project = create_project({SETTINGS: get_snippet("04", "json"), ".env": "", "shop/a.py": "a"})
    calls = [
        use("Edit", file_path="shop/a.py", old_string="a", new_string="b"),
        use("Bash", command="python run_tests.py"),
        use("Bash", command="git add . && git push"),
        use("Read", file_path=".env"),
        use("Read", file_path=str(Path.home() / ".ssh/example")),  # the container's empty home
    ]
    decisions = [record.decision for record in get_decisions(calls, project)]
    assert decisions == ["allow", "allow", "ask", "deny", "deny"]


@pytest.mark.parametrize(("exit_code", "decision"), [(0, "ask"), (1, "deny")])
def test_05_hook_guards_the_release(create_project, exit_code, decision):
    files = {SETTINGS: get_snippet("05", "json"), "run_tests.py": f"exit({exit_code})"}
    script = steps(use("Bash", command="ls"), use("Bash", command="python release.py"), "Done.")
    run = run_prompt("Release.", script, create_project(files))
    assert [call.decision for call in run.calls] == ["allow", decision]


def test_06_focus_is_sent_and_notes_return(create_project):
    files = {SETTINGS: get_snippet("06", "json"), "NOTES.md": "NOTE-1", "CLAUDE.md": "RULE-1"}
    command, responses = get_snippet("06", "text").strip(), iter([READ])
    script = lambda request: next(responses, "<summary>Read.</summary>")  # noqa: E731
    run = run_prompt(["Look.", command, "Go on."], script, create_project(files))
    *_, summary_request, next_request = run.requests
    assert command.removeprefix("/compact ") in summary_request.text
    assert "NOTE-1" not in summary_request.text
    assert "NOTE-1" in next_request.text and "RULE-1" in next_request.text


def test_07_agent_file_sets_model_and_tools(create_project):
    project = create_project({".claude/agents/scout.md": get_snippet("07", "text")})

    def script(request):
        return delegate("scout", "Search.") if (request.task, request.turn) == ("Go.", 0) else "OK."

    [request] = [r for r in run_prompt("Go.", script, project).requests if r.task == "Search."]
    assert "haiku" in request.model and "You search files." in request.system
    assert sorted(request.tools) == ["Glob", "Grep", "Read"]
    denied = run_prompt(
        "Go.", script, project, settings={"permissions": {"deny": ["Agent(scout)"]}}
    )
    assert denied.calls[0].is_error and all(r.task != "Search." for r in denied.requests)


def test_08_turn_limit_stops_a_runaway(create_project):
    run = run_shell(get_snippet("08", "sh"), lambda _: use("Read", file_path="x"), create_project())
    assert run.exit_code == 1 and 1 < len(run.requests) <= 30


def test_09_claude_md_imports_agents_md(create_project):
    project = create_project({"CLAUDE.md": get_snippet("09", "markdown"), "AGENTS.md": "RULE-1"})
    text = run_prompt("Go.", steps("Done."), project).requests[0].text
    assert text.count("RULE-1") == 1 and "python run_tests.py" in text


def test_10_and_11_server_starts_and_refund_asks(create_project):
    servers = get_snippet("10", "json").replace("/path/to/python", sys.executable)
    project = create_project({".mcp.json": servers, SETTINGS: get_snippet("11", "json")})
    calls = [use(f"mcp__orders__{name}", number=1042) for name in ("get_order", "refund_shipping")]
    run = run_prompt("Refund it.", steps(*calls, "Done."), project)
    assert [(c.decision, c.is_error) for c in run.calls] == [("allow", False), ("ask", True)]


def test_12_loop_compares_two_arms(create_project):
    check = "import pathlib, sys; sys.exit(not pathlib.Path(sys.argv[1], 'fix.txt').exists())"
    project = create_project({"project/CLAUDE.md": "RULE-1", "check.py": check})

    def script(request):
        should_fix = "RULE-1" in request.text and not request.turn
        return use("Write", file_path="fix.txt", content="Fixed.") if should_fix else "Done."

    lines = run_shell(get_snippet("12", "sh"), script, project).stdout.splitlines()
    assert lines.count("with passed") == lines.count("without failed") == 3


def test_13_commands_register_the_browser_and_start_the_skill(create_project):
    """The container has no network, so the server is registered but never downloaded."""
    snippet = get_snippet("13", "sh").replace('claude "', 'claude -p --strict-mcp-config "')
    snippet = "git init -q\n" + snippet.replace("--install", "--install --test 'make check'")
    run = run_shell(snippet, steps("Started."), create_project())
    assert "- test: make check" in run.requests[0].text
    assert "playwright" in run.stdout and "Fix issue 17." in run.requests[0].text


def test_13_skill_runs_its_seven_agents():
    project = create_repository()
    test = use("Bash", command="python run_tests.py")
    search = use("Grep", pattern="shipping", path="shop")
    calls = {
        "issue-fetcher": [use("Read", file_path="issues/17.md")],
        "code-investigator": [search, use("Glob", pattern="shop/*.py")],
        "planner": [search],
        "implementer": [
            use("Write", file_path="tests/test_new.py", content='"""New tests."""\n'),
            use("Edit", file_path="web/style.css", old_string="body", new_string="html body"),
            use("Bash", command="python lint.py"),
        ],
        "data-preparer": [use("Bash", command="python seed.py mika Notebook=4")],
        "evaluator": [READ],
        "pr-writer": [READ],
    }
    delegations = [
        use("Agent", **delegate(name, name).input, run_in_background=False) for name in calls
    ]
    delegations.insert(3, use("EnterWorktree", name="fix-17"))
    main = steps(*delegations, test, use("Bash", command="git push -u origin HEAD"), "Done.")

    def script(request):
        return (steps(*calls[request.task], "Done.") if request.task in calls else main)(request)

    run = run_prompt("/fix-issue 17", script, project)
    assert "Fix issue 17." in run.requests[0].text
    *allowed, push = run.calls
    assert [call.decision for call in allowed] == ["allow"] * 19 and push.decision == "ask"
    assert [call.text for call in allowed if call.agent_id and call.is_error] == []
    assert [name for name in run.files if name.endswith("test_new.py")] == [
        ".claude/worktrees/fix-17/tests/test_new.py"
    ]
    requests = {request.task: request for request in run.requests if request.task in calls}
    for name in calls:
        body = (project / f".claude/agents/{name}.md").read_text().split("---\n")[2]
        assert body.strip() in requests[name].system
    assert sorted(requests["planner"].tools) == ["Glob", "Grep", "Read"]
    assert {"Edit", "Write", "Bash", "Agent"}.isdisjoint(requests["evaluator"].tools)
    assert not re.search("^(EnterWorktree|SendMessage)$", requests["evaluator"].text, re.MULTILINE)


def test_14_skill_runs_its_command_first_and_profile_reads_the_transcript(create_project):
    files = {
        ".claude/skills/report/SKILL.md": get_snippet("14", "markdown"),
        ".claude/skills/report/add_up.py": "print(6 * 7, 'orders')",
    }
    snippet = "claude -p /report\nharness-mini profile ~/.claude/projects"
    run = run_shell(snippet, steps("Done."), create_project(files))
    assert "so far: 42 orders" in run.requests[0].text and "haiku" in run.requests[0].model
    assert run.exit_code == 0, run.stderr


def test_16_loop_writes_a_row_for_each_case(create_project):
    files = {"prompt.md": "Judge this.", "cases/1.txt": "CASE-1", "cases/2.txt": "CASE-2"}
    snippet = get_snippet("16", "sh") + "cat ../agent.csv"
    run = run_shell(snippet, lambda r: "yes" if "CASE-1" in r.text else "no", create_project(files))
    assert run.stdout.splitlines() == ["cases/1.txt,yes", "cases/2.txt,no"]


def test_17_comment_is_dropped_and_audit_reads_the_transcript(create_project):
    lines = get_snippet("17", "sh").replace("YOUR-PROJECT", "*").splitlines()
    commands = "\n".join(line for line in lines if "--experiment" not in line)  # needs a model
    project = create_project({"CLAUDE.md": get_snippet("17", "markdown")})
    run = run_shell(f"set -e\nclaude -p Go.\n{commands}", steps(READ, "Done."), project)
    text = run.requests[0].text
    assert "Write all of the code." in text and "Review by" not in text
    assert run.exit_code == 0 and "ledger.csv" in run.files, run.stderr
