import itertools
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness_mini import BUILTIN_TOOLS, tool
from harness_mini.breaker import Breaker
from harness_mini.events import Notice, ToolFinished
from harness_mini.hooks import Hook
from harness_mini.models.script import Reply, steps, use
from harness_mini.subagents import subagent_tool

ticks = itertools.count()
tests = tool(lambda: f"1 failed in 0.{next(ticks)}s", read_only=True, name="tests")
poll = tool(lambda: f"{next(ticks)}% done", read_only=True, name="poll")
TOOLS = [*BUILTIN_TOOLS, tests, poll]
READ_A, READ_B = (use("Read", file_path=name) for name in "ab")
EDIT = use("Edit", file_path="a", old_string="old", new_string="new")


def get_trip_messages(agent):
    return [e.text for e in agent.events if isinstance(e, Notice) and e.kind == "tripped"]


@pytest.mark.parametrize(
    "cycle",
    [[READ_A], [READ_A, READ_B], [EDIT, use("tests")], [use("nope")], [Reply("Hm.", "pause_turn")]],
)
def test_a_repeat_is_stopped_within_six_requests(create_agent, tmp_path, cycle):
    (tmp_path / "a").write_text("old")
    hook_inputs = []
    hooks = [Hook("Notification", hook_inputs.append)]
    agent = create_agent(lambda r: cycle[r.step % len(cycle)], TOOLS, permissions=None, hooks=hooks)
    assert agent.run("Go.").status == "stuck"
    assert len(agent.requests) <= 6
    assert [input["message"] for input in hook_inputs] == get_trip_messages(agent) != []


@pytest.mark.parametrize(
    "work",
    [
        [[use("Read", file_path=name) for name in "xyz"], READ_A],
        [use("poll")] * 12,
        [c for n in range(6) for c in (use("Write", file_path="a", content=f"{n}"), use("tests"))],
        [READ_A, READ_B, use("tests"), EDIT, READ_B, use("tests"), READ_A],
    ],
)
def test_successful_calls_open_no_circuit(create_agent, tmp_path, work):
    (tmp_path / "a").write_text("old")
    agent = create_agent(steps(*work, "Done."), TOOLS, permissions=None)
    assert (agent.run("Go.").status, get_trip_messages(agent)) == ("done", [])


def test_a_circuit_opens_probes_and_closes():
    now = [0]
    breaker = Breaker(clock=lambda: now[0])
    outcomes = [False, False, True, False, False, False]
    assert [breaker.record("t", ok) for ok in outcomes] == [False] * 5 + [True]
    assert (breaker.allow("t"), breaker.allow("other")) == (False, True)
    now[0] = 60
    assert (breaker.allow("t"), breaker.allow("t")) == (True, False)
    assert breaker.record("t", ok=False) and not breaker.allow("t")
    now[0] = 120
    assert breaker.allow("t")
    with ThreadPoolExecutor() as other_thread:  # a slow call from before is not the probe
        other_thread.submit(breaker.record, "t", True).result()
    assert breaker.circuits["t"].state == "half-open"
    breaker.record("t", ok=True)
    assert breaker.allow("t") and breaker.allow("t")


def test_subagents_share_the_breaker_and_one_of_them_probes(create_agent):
    breaker, probes, refused = Breaker(threshold=1, cooldown=0), [], threading.Semaphore(0)
    breaker.record("flaky", ok=False)

    @tool(read_only=True)
    def flaky() -> str:
        """Stay busy until the other three have been turned away."""
        probes.append(all(refused.acquire(timeout=10) for _ in range(3)))
        return "fine"

    def script(request):
        first = use("flaky") if request.task == "Try." else [start] * 4
        return "Done." if request.results else first

    start = use("Agent", description="Try", prompt="Try.")
    agent = create_agent(script, [flaky, subagent_tool()], breaker=breaker)
    agent.on_event = lambda e: (
        isinstance(e, ToolFinished) and e.output.is_error and refused.release()
    )
    agent.run("Go.")
    assert (probes, breaker.circuits["flaky"].state) == ([True], "closed")


def test_timeouts_open_the_circuit_and_emit_a_notice(create_agent):
    calls = [use("Bash", command=f"sleep 3{n}", timeout=20) for n in range(4)]
    agent = create_agent(steps(*calls, "Done."), BUILTIN_TOOLS, permissions=None)
    agent.run("Go.")
    assert "switched off" in agent.requests[-1].results[-1].text
    assert len(get_trip_messages(agent)) == 1


def test_max_turns_ends_the_run_and_restarts_with_the_next(create_agent):
    agent = create_agent(lambda request: use("poll"), TOOLS, max_turns=3)
    assert (agent.run("Go.").status, len(agent.requests), len(get_trip_messages(agent))) == (
        "max_turns",
        3,
        1,
    )
    assert agent.run("Go on.").turns == 3


def test_max_budget_usd_holds_until_it_is_raised(create_agent):
    agent = create_agent(lambda request: use("poll"), TOOLS, max_budget_usd=0.005)
    assert agent.run("Go.").status == "budget"
    second_result = agent.run("Go on.")
    assert (second_result.status, second_result.turns) == ("budget", 0)
    agent.max_budget_usd = 0.02
    assert agent.run("Go on.").turns > 0


def test_max_seconds_ends_a_running_command(create_agent):
    agent = create_agent(
        lambda r: use("Bash", command="sleep 600"), TOOLS, permissions=None, max_seconds=0.2
    )
    assert (agent.run("Go.").status, len(get_trip_messages(agent))) == ("budget", 1)


@pytest.mark.parametrize("has_new_input", [False, True])
def test_a_tool_that_always_crashes_is_stopped_within_six_requests(create_agent, has_new_input):
    @tool(read_only=True)
    def fetch(page: int) -> str:
        raise ConnectionError(f"request {next(ticks) if has_new_input else 0} failed")

    agent = create_agent(lambda r: use("fetch", page=r.step if has_new_input else 0), [fetch])
    assert agent.run("Go.").status == "stuck"
    assert len(agent.requests) <= 6
