"""The Python examples of release 0.1.0's pages, with the behaviour that those pages state."""

import json
import sys
from datetime import timedelta
from pathlib import Path

import pytest

from harness_mini import BUILTIN_TOOLS, Agent, ToolError, connect, tool
from harness_mini.breaker import Breaker, no_progress
from harness_mini.builtin_tools import Grep, Read
from harness_mini.compaction import Compaction, clear_old_results, reset, summarise_old_turns
from harness_mini.course.payments import PaymentService
from harness_mini.events import Ending, Notice
from harness_mini.extensions.assemble import assemble
from harness_mini.extensions.folder import Folder
from harness_mini.extensions.ledger import KeyReused, Ledger, webhook
from harness_mini.extensions.mcp_config import load_mcp
from harness_mini.extensions.mcp_servers import McpServers
from harness_mini.extensions.undo import CannotUndo, Undo
from harness_mini.hooks import Command, Hook, block
from harness_mini.measure import shadow
from harness_mini.measure.audit import Assumptions, audit, ledger_for
from harness_mini.measure.evals import run_eval, summarise
from harness_mini.measure.intervals import gain, lower_bound, upper_bound
from harness_mini.measure.recorded import load_recording
from harness_mini.measure.tasks import load_tasks
from harness_mini.model_call import ask_model
from harness_mini.models import connection_of
from harness_mini.models.errors import ScriptError
from harness_mini.models.script import Fault, Recorder, Reply, steps, use
from harness_mini.permissions import Decision, Permissions, Request, Rule
from harness_mini.subagents import Subagent, subagent_tool
from harness_mini.tools import Context
from tests.contract.page_fixtures import RELEASE_FILES, write_file

WRITE_CALL = use("Write", file_path="new.txt", content="new")


@tool(read_only=True)
def price(product: str) -> int:
    """Give the price of a product in cents."""
    if product != "Notebook":
        raise ToolError("We only sell 'Notebook'.")
    return 1250


def run_calls(*calls, tools=BUILTIN_TOOLS, **arguments):
    """Make one tool call a turn, and return the tool results that the model received."""
    recorder = Recorder(steps(*calls, "Done."))
    assert Agent(connect(script=recorder), tools, **arguments).run("Go.").status == "done"
    return recorder.requests[-1].results


def test_tool_returns_json_reports_errors_and_validates_input():
    calls = [use("price", product=product) for product in ("Notebook", "Pen", ["Pen"])]
    success, failure, invalid = run_calls(*calls, tools=[price])
    assert (success.name, success.input) == ("price", {"product": "Notebook"})
    assert (success.text, success.is_error) == ("1250", False)
    assert failure.is_error and "We only sell 'Notebook'." in failure.text
    assert invalid.is_error and "product" in invalid.text


def test_context_parameter_gives_the_workspace_and_the_stop_flag(project_directory):
    @tool(read_only=True)
    def describe(context: Context) -> list:
        """Describe the context."""
        return [str(context.workspace), context.stop.is_set()]

    [result] = run_calls(use("describe"), tools=[describe])
    assert json.loads(result.text) == [str(project_directory), False]


def test_second_run_continues_the_conversation():
    write_file("my-project/README.md", "one\ntwo\n")
    recorder = Recorder(steps(["Let me look.", use("Read", file_path="README.md")], "Two lines."))
    agent = Agent(
        connect(script=recorder),
        BUILTIN_TOOLS,
        workspace="my-project",
        system="Be brief.",
        instructions="Count lines.",
        model="haiku",
        max_tokens=5_000,
        options={"metadata": {"user_id": "aiko"}},
    )
    result = agent.run("First?")
    assert (result.status, result.text, result.turns) == ("done", "Two lines.", 2)
    assert result.cost_usd == pytest.approx(connection_of(agent.client).spent_usd)
    assert result.cost_usd > 0
    agent.say("A note.")
    agent.run("Second?")
    request = recorder.requests[-1]
    assert (request.task, request.prompt, request.turn, request.step) == ("First?", "Second?", 3, 1)
    assert [len(request.results), len(request.last_results), len(request.all_results)] == [1, 1, 2]
    assert "two" in request.results[0].text
    assert "A note." in request.text and "Count lines." in request.system + request.text
    assert request.system.startswith("Be brief.") and "Read" in request.tools
    assert request.model == connection_of(agent.client).resolve("haiku")
    assert (request.body["max_tokens"], request.body["metadata"]) == (5_000, {"user_id": "aiko"})
    assert request.input_tokens > 0


@pytest.mark.parametrize(
    ("expected_status", "answer", "arguments"),
    [
        ("max_turns", use("price", product="Pen"), {"max_turns": 6, "watch": None}),
        ("budget", use("price", product="Pen"), {"max_budget_usd": 1e-9}),
        ("stuck", use("price", product="Pen"), {"watch": no_progress, "breaker": Breaker()}),
        ("refused", Reply("No.", stop_reason="refusal", thinking=None), {}),
        ("blocked", "Done.", {"hooks": [Hook("Stop", lambda input: block("Not yet."))]}),
        ("error", Fault(401), {}),
    ],
)
def test_run_status(expected_status, answer, arguments):
    agent = Agent(connect(script=lambda request: answer), [price], **arguments)
    assert agent.run("Go.").status == expected_status


def test_interrupt_ends_a_run_and_another_can_follow():
    @tool(read_only=True)
    def interrupt() -> str:
        """Interrupt the run."""
        agent.interrupt()
        return "Interrupted."

    script = lambda request: use("interrupt") if request.prompt == "Go." else "Done."  # noqa: E731
    agent = Agent(connect(script=script), [interrupt])
    assert [agent.run("Go.").status, agent.run("Continue.").status] == ["interrupted", "done"]


def test_client_cap_ends_a_run():
    client = connect(script=steps("Done."), model="haiku", max_budget_usd=0.0001, window=50_000)
    assert Agent(client).run("Go.").status == "budget"
    connection = connection_of(client)
    assert (connection.backend, connection.window) == ("offline", 50_000)
    assert (connection.max_budget_usd, connection.spent_usd) == (0.0001, 0)
    assert all(alias in connection.resolve(alias) for alias in ("fable", "opus", "sonnet", "haiku"))


def test_retry_emits_a_notice():
    events = []
    client = connect(script=lambda r: Fault(429, retry_after=0.01) if r.attempt < 1 else "Done.")
    assert Agent(client, on_event=events.append).run("Go.").text == "Done."
    assert [event.kind for event in events if isinstance(event, Notice)] == ["retry"]


def test_script_that_raises_gives_a_script_error():
    with pytest.raises(ScriptError):
        Agent(connect(script=lambda request: 1 / 0)).run("Go.")


def test_ask_wraps_the_model_call_or_ends_the_run():
    def ask(client, request, emit, stop):
        reply = ask_model(client, request | {"system": "Wrapped."}, emit, stop)
        assert isinstance(reply, dict)
        return reply

    client = connect(script=lambda request: request.system)
    assert Agent(client, ask=ask).run("Go.").text == "Wrapped."
    result = Agent(client, ask=lambda *_: Ending("error", "No model.")).run("Go.")
    assert (result.status, result.text) == ("error", "No model.")


def test_write_needs_approval(project_directory):
    assert run_calls(WRITE_CALL)[0].is_error and not Path("new.txt").exists()
    questions = []
    run_calls(WRITE_CALL, approve=lambda question: questions.append(question) or True)
    [question] = questions
    assert (question.call.name, question.decision.verdict) == ("Write", "ask")
    assert (question.workspace, question.stop.is_set()) == (project_directory, False)
    assert Path("new.txt").read_text() == "new"


@pytest.mark.parametrize("policy", [None, lambda request: Decision("allow", "A test.")])
def test_policy_is_any_function_or_none(policy):
    run_calls(WRITE_CALL, permissions=policy)
    assert Path("new.txt").exists()


def test_permission_rules(project_directory):
    permissions = Permissions(
        allow=["Edit(/src/**)", "Bash(make *)"], ask=["Bash(git push *)"], deny=["Read(.env)"]
    )

    def create_request(command):
        return Request("Bash", {"command": command}, project_directory)

    def get_verdicts(*commands):
        return [permissions(create_request(command)).verdict for command in commands]

    assert get_verdicts("make test", "git push origin", "npm test") == ["allow", "ask", "ask"]
    decision = permissions(create_request("make && cat .env"))
    assert (decision.verdict, decision.rule) == ("deny", "Read(.env)") and decision.reason
    permissions.remember(create_request("npm test"))
    permissions.grant(["Bash(cargo *)"], "a skill")
    assert get_verdicts("npm test", "cargo build") == ["allow", "allow"]
    permissions.revoke("a skill")
    assert get_verdicts("cargo build") == ["ask"]
    assert Rule.parse("Bash(", "deny", "a file", project_directory).problem


def test_python_and_command_hooks_block():
    def keep_migrations(input):
        if "migrations" in input["tool_input"]["file_path"]:
            return block("Migrations are append-only. Add a new one.")
        return None

    write_file("guard.py", "raise SystemExit(1)")
    hooks = [
        Hook("PreToolUse", keep_migrations, matcher="Write"),
        Hook(
            "PreToolUse", Command("python guard.py", timeout=10), matcher="Bash", on_failure="block"
        ),
    ]
    migration_call = use("Write", file_path="migrations/1.sql", content="")
    calls = [migration_call, use("Bash", command="echo hi"), WRITE_CALL]
    results = run_calls(*calls, hooks=hooks, permissions=None)
    assert [result.is_error for result in results] == [True, True, False]
    assert "append-only" in results[0].text and not Path("migrations").exists()


def test_env_reaches_commands():
    call = use("Bash", command="echo $GREETING")
    assert "hello" in run_calls(call, env={"GREETING": "hello"}, permissions=None)[0].text


def test_compact_keeps_the_prompt_and_a_summary():
    recorder = Recorder(lambda r: "Detail. " * 200 if r.prompt == "Explain." else "A summary.")
    steps = [clear_old_results, summarise_old_turns, reset]
    agent = Agent(connect(script=recorder), compaction=Compaction(50_000, 0.5, steps))
    agent.run("Explain.")
    agent.compact(focus="the dates")
    assert "the dates" in recorder.requests[-1].system + recorder.requests[-1].text
    agent.run("Continue.")
    request = recorder.requests[-1]
    assert request.task == "Explain." and "A summary." in request.text
    assert "Detail." not in request.text


def test_subagent_has_its_own_history_tools_and_model():
    def script(request):
        if request.task == "Find it.":
            return f"{request.turn} {sorted(request.tools)} {'haiku' in request.model}"
        call = use("Agent", subagent_type="scout", description="Find", prompt="Find it.")
        return request.results[0].text if request.results else call

    scout = Subagent("scout", "Finds code.", tools=["Read", "Grep", "Glob"], model="haiku")
    result = Agent(connect(script=script), [*BUILTIN_TOOLS, subagent_tool([scout])]).run("Go.")
    assert (result.text, result.turns) == ("0 ['Glob', 'Grep', 'Read'] True", 3)


def test_untrusted_project_keeps_deny_rules_and_loses_allow_rules():
    settings = {"permissions": {"allow": ["Write"], "deny": ["Read(.env)"]}}
    write_file("my-project/.claude/settings.json", json.dumps(settings))
    write_file("my-project/.env", "TOKEN=example")
    setup = assemble(Folder(Path("my-project"), home=Path.home(), trusted=False))
    [problem] = [problem for problem in setup.problems if problem.code == "untrusted"]
    assert (problem.file.name, problem.line) == ("settings.json", 1) and problem.message
    entries = setup.settings.entries
    assert all(entry.key and entry.scope and entry.file and entry.line for entry in entries)
    assert sorted(bool(entry.ignored) for entry in entries) == [False, True]
    recorder = Recorder(steps(use("Read", file_path=".env"), WRITE_CALL, "Done."))
    setup.agent(connect(script=recorder)).run("Go.")
    assert [result.is_error for result in recorder.requests[-1].results] == [True, True]


def test_mcp_server_gives_tools():
    server = {"command": sys.executable, "args": ["-m", "harness_mini.course.shop_server"]}
    write_file(".mcp.json", json.dumps({"mcpServers": {"orders": server}}))
    config = load_mcp(Folder(Path.cwd(), Path.home(), trusted=True))
    with McpServers(config, startup_seconds=60) as servers:
        assert servers.problems == []
        assert servers.tools and all(t.name.startswith("mcp__orders__") for t in servers.tools)


def test_ledger_pays_once():
    with PaymentService() as courier:
        ledger = Ledger(
            Path("labels.db"),
            monthly_cap_cents=5000,
            key_lifetime=timedelta(hours=24),
            notify=webhook(f"{courier.url}/notices"),
        )

        @tool
        def buy_label(order: int) -> dict:
            """Buy the shipping label for an order."""
            request = {"order": order, "cents": 400}
            return ledger.once(f"label:{order}", courier.charge, request, cents=400)

        buy_label.use({"order": 1042})
        buy_label.use({"order": 1042})
        assert courier.billed_cents == ledger.spent_cents() == 400
        with pytest.raises(KeyReused):
            ledger.once("label:1042", courier.charge, {"order": 1}, cents=400)


def test_undo_removes_a_new_file_unless_it_changed():
    undo = Undo()
    run_calls(WRITE_CALL, tools=undo.track(BUILTIN_TOOLS), permissions=None)
    Path("new.txt").write_text("edited")
    with pytest.raises(CannotUndo):
        undo.undo()
    Path("new.txt").write_text("new")
    assert "new.txt" in undo.undo() and not Path("new.txt").exists()


def test_eval_compares_arms():
    client = connect(script=lambda request: "435" if "Grep" in request.tools else "I do not know.")
    arms = {
        "read": lambda path: Agent(client, [Read], workspace=path, max_turns=8),
        "grep": lambda path: Agent(client, [Read, Grep], workspace=path, max_turns=8),
    }
    tasks = load_tasks(RELEASE_FILES / "eval/tasks.yaml")
    runs = run_eval(tasks, arms, trials=3, out="runs.jsonl", jobs=2)
    assert runs.groupby("arm")["passed"].sum().to_dict() == {"read": 0, "grep": 3}
    assert len(summarise(runs)) == 2 and "50%" in str(gain(runs, "grep", over="read"))
    released_run = json.loads((RELEASE_FILES / "eval/own_arm.jsonl").read_text().splitlines()[0])
    assert set(released_run) <= set(json.loads(Path("runs.jsonl").read_text().splitlines()[0]))


def test_exact_bounds():
    assert upper_bound(0, 59) == pytest.approx(1 - 0.05 ** (1 / 59))
    assert lower_bound(59, 59) == pytest.approx(0.05 ** (1 / 59))


@pytest.mark.parametrize("name", ["unseen", "dev", "fresh", "reviews"])
def test_recording_has_runs_with_journals(name):
    assert len(load_recording(name).runs["journal"]) > 0


def test_shadow_threshold_applies_to_its_kind():
    table = RELEASE_FILES / "shadow/run.csv"
    assert shadow.assess(table, 0.05).kinds["product"].verdict == "release"
    result = shadow.assess(table, 0.05, thresholds={"product": 0.01}, layout=shadow.Layout())
    assert result.kinds["product"].verdict == "need_more_data"


def test_audit_finds_a_broad_rule_and_writes_a_ledger():
    write_file("CLAUDE.md", "Run the tests first.\n")
    write_file(".claude/settings.json", '{"permissions": {"allow": ["Bash(python *)"]}}')
    report = audit(".", Assumptions(model="opus", requests_per_day=500))
    assert [finding.code for finding in report.findings] == ["broad-allow"]
    assert len(report.items) == 2 and report.usd_per_year > 0
    ledger_for(report.items, "ledger.csv").save("ledger.csv")
    assert Path("ledger.csv").read_text().count("unanswered") == 2
