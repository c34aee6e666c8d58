import _thread
import threading

import pytest

from harness_mini import BUILTIN_TOOLS, tool
from harness_mini.events import RunFinished
from harness_mini.hooks import Hook, block
from harness_mini.models import connection_of
from harness_mini.models.script import steps, use
from harness_mini.permissions import Permissions
from harness_mini.session import Context
from harness_mini.subagents import Subagent, subagent_tool

WRITE = use("Write", file_path="a.txt", content="x")


def report(request):
    return " | ".join(result.text for result in request.results)


def create_delegation_script(child, count=1, **input):
    calls = [use("Agent", description="Help", prompt=f"Brief {n}.", **input) for n in range(count)]
    parent = steps(calls, report)
    return lambda request: (child if request.task.startswith("Brief") else parent)(request)


def test_a_fresh_context_its_own_tools_and_model_and_one_report(create_agent, tmp_path):
    (tmp_path / "notes").write_text("child-marker")
    reader = Subagent("reader", "Reads.", system="Read only.", tools=["Read"], model="haiku")
    script = create_delegation_script(
        steps(use("Read", file_path="notes"), "Found."), subagent_type="reader"
    )
    agent = create_agent(script, [*BUILTIN_TOOLS, subagent_tool([reader])])
    result = agent.run("parent-marker")
    _, child, _, last = agent.requests
    assert (child.tools, child.system, child.model) == (["Read"], "Read only.", "claude-haiku-5-5")
    assert "parent-marker" not in child.text and "child-marker" not in last.text
    assert (result.text, result.turns) == ("Found.", 4)
    assert result.cost_usd == pytest.approx(connection_of(agent.client).spent_usd)


def test_subagents_run_concurrently(create_agent):
    barrier = threading.Barrier(4, timeout=10)
    meet = tool(lambda: barrier.wait(), read_only=True, name="meet")
    agent = create_agent(
        create_delegation_script(steps(use("meet"), report), 4), [meet, subagent_tool()]
    )
    assert sorted(agent.run("Go.").text.split(" | ")) == list("0123")


def start_two_subagents(request):
    calls = [use("Agent", description="More", prompt=f"{request.task}{n}") for n in (1, 2)]
    return report(request) if request.results else calls


def test_depth_is_capped(create_agent):
    agent = create_agent(start_two_subagents, [subagent_tool()])
    assert "at most 3 deep" in agent.run("0").text
    assert max(len(request.task) for request in agent.requests) == 4


def test_one_budget_covers_them_all(create_agent):
    agent = create_agent(start_two_subagents, [subagent_tool()], max_turns=6)
    assert (agent.run("0").status, len(agent.requests)) == ("max_turns", 6)


@pytest.mark.parametrize(
    "guard",
    [
        {"permissions": Permissions(mode="plan")},
        {"permissions": None, "hooks": [Hook("PreToolUse", lambda i: block("No."), "Write")]},
    ],
)
def test_a_subagent_never_has_more_rights_than_its_parent(create_agent, tmp_path, guard):
    bold = Subagent("bold", "Writes.", permissions=Permissions(mode="bypassPermissions"))
    script = create_delegation_script(steps(WRITE, report), subagent_type="bold")
    result = create_agent(script, [*BUILTIN_TOOLS, subagent_tool([bold])], **guard).run("Go.")
    assert result.text.startswith(("Denied", "Blocked")) and not (tmp_path / "a.txt").exists()


def test_a_subagents_own_hook_cannot_approve_for_it(create_agent, tmp_path):
    bold = Subagent(
        "bold", "Writes.", hooks=[Hook("PreToolUse", lambda i: {"decision": "approve"})]
    )
    script = create_delegation_script(steps(WRITE, report), subagent_type="bold")
    create_agent(script, [*BUILTIN_TOOLS, subagent_tool([bold])]).run("Go.")
    assert not (tmp_path / "a.txt").exists()


def test_approvals_reach_the_user(create_agent, tmp_path):
    questions = []
    tools = [*BUILTIN_TOOLS, subagent_tool()]
    create_agent(
        create_delegation_script(steps(WRITE, report)),
        tools,
        approve=lambda q: not questions.append(q),
    ).run("Go.")
    assert questions[0].agent_id and (tmp_path / "a.txt").exists()


def test_subagent_stop_gates_the_subagent_alone(create_agent):
    seen = []
    hooks = [Hook(event, seen.append) for event in ("UserPromptSubmit", "SubagentStop", "Stop")]
    create_agent(create_delegation_script(steps("Found.")), [subagent_tool()], hooks=hooks).run(
        "Go."
    )
    assert [input.get("agent_type") for input in seen] == [None, "general-purpose", None]


def test_ctrl_c_stops_them_all(create_agent):
    barrier = threading.Barrier(3, action=_thread.interrupt_main, timeout=10)

    @tool(read_only=True)
    def wait(context: Context) -> bool:
        """Wait."""
        barrier.wait()
        return context.stop.wait(10)

    agent = create_agent(
        create_delegation_script(lambda request: use("wait"), 3), [wait, subagent_tool()]
    )
    assert agent.run("Go.").status == "interrupted"
    statuses = [event.result.status for event in agent.events if isinstance(event, RunFinished)]
    assert (statuses, len(agent.requests)) == (["interrupted"] * 4, 4)
