import threading

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from harness_mini import Agent, connect, tool
from harness_mini.events import Notice, TextDelta, ToolFinished
from harness_mini.models.script import Fault, Reply, steps, use


@tool(read_only=True)
def word_count(text: str) -> int:
    """Count the words in a text."""
    return len(text.split())


@tool
def work(name: str) -> str:
    """Do some work."""
    if name == "ctrl-c":
        raise KeyboardInterrupt
    if name == "crash":
        raise RuntimeError("boom")
    return f"{name} finished"


def echo(request):
    return " | ".join(result.text for result in request.all_results) or "nothing"


def test_a_result_reaches_the_model_and_a_second_run_continues(create_agent):
    agent = create_agent(steps(use("word_count", text="a b c"), echo), [word_count])
    first = agent.run("Count.")
    assert (first.status, first.text, first.turns) == ("done", "3", 2)
    assert agent.run("Again.").text == "3 | 3"
    assert "".join(e.text for e in agent.events if isinstance(e, TextDelta)) == "33 | 3"


def test_a_tool_that_may_change_things_is_denied_without_an_approver(create_agent):
    script = steps(use("work", name="a"), echo)
    assert "nobody is here" in create_agent(script, [work]).run("Go.").text
    assert "declined" in create_agent(script, [work], approve=lambda q: False).run("Go.").text
    assert create_agent(script, [work], approve=lambda q: True).run("Go.").text == "a finished"


def test_a_policy_that_raises_denies(create_agent):
    agent = create_agent(steps(use("work", name="a"), echo), [work], permissions=lambda r: 1 / 0)
    assert agent.run("Go.").text.startswith("Denied")


def test_ctrl_c_in_the_second_of_three_calls(create_agent):
    def script(request):
        calls = [use("work", name=name) for name in ("first", "ctrl-c", "third")]
        return echo(request) if request.prompt == "continue" else calls

    agent = create_agent(script, [work], permissions=None)
    assert agent.run("Go.").status == "interrupted"
    assert sum(isinstance(event, ToolFinished) for event in agent.events) == 3
    first, second, third = agent.run("continue").text.split(" | ")
    assert first == "first finished"
    assert "may have had effects" in second
    assert third.startswith("Not started")


@pytest.mark.parametrize(
    "empty_response", [Reply(), Reply(thinking=None), Reply("  "), Reply("", "tool_use")]
)
def test_an_empty_response_is_retried_and_never_stored(create_agent, empty_response):
    agent = create_agent(
        lambda request: "Here." if "Go on" in request.last_text else empty_response
    )
    assert agent.run("Go.").text == "Here."
    assert [message["role"] for message in agent.messages] == ["user", "user", "assistant"]


def test_blank_text_before_a_call_is_dropped(create_agent):
    reply = Reply([{"type": "text", "text": " "}, use("word_count", text="a")])
    assert create_agent(steps(reply, echo), [word_count]).run("Go.").text == "1"


@pytest.mark.parametrize("reason", ["max_tokens", "end_turn", "schema_enforcement_failed", "new"])
def test_a_call_runs_on_tool_use_alone(create_agent, reason):
    agent = create_agent(lambda r: Reply(use("work", name="a"), reason), [work], permissions=None)
    assert agent.run("Go.").status == "error"
    assert not any(isinstance(event, ToolFinished) for event in agent.events)
    assert len(agent.requests) <= 3


def test_a_truncated_response_is_retried_with_larger_max_tokens(create_agent):
    agent = create_agent(lambda request: "word " * 50, max_tokens=80)
    result = agent.run("Go.")
    assert (result.status, result.text) == ("done", "word " * 50)
    assert [request.body["max_tokens"] for request in agent.requests] == [80, 160]


def test_a_refusal_is_named_and_its_text_discarded(create_agent):
    agent = create_agent(lambda request: Reply("Well, first", "refusal"))
    assert agent.run("Go.").status == "refused"
    assert len(agent.messages) == 1


def test_pause_turn_continues(create_agent):
    assert (
        create_agent(steps(Reply("Searching.", "pause_turn"), "Found.")).run("Go.").text == "Found."
    )


TRANSIENT_FAULTS = [
    Fault(429, retry_after=0.001),
    *map(Fault, (500, 529, "drop", "error", "end", "timeout")),
]


@pytest.mark.parametrize("fault", TRANSIENT_FAULTS)
def test_transient_faults_are_retried_in_one_layer(create_agent, no_backoff, fault):
    assert create_agent(lambda r: fault if r.attempt < 2 else "Fine.").run("Go.").text == "Fine."
    agent = create_agent(lambda request: fault)
    agent.client = agent.client.with_options(max_retries=2)
    assert agent.run("Go.").status == "error"
    assert len(agent.requests) == 5
    assert sum(isinstance(event, Notice) for event in agent.events) == 4


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (Fault(401), "key"),
        (Fault(402), "credit"),
        (Fault(404), "retired"),
        (Fault(429, code="enforced_spend_limit_reached"), "spend limit"),
        (Fault(429, retry_after=3600), "rate"),
    ],
)
def test_permanent_faults_stop_at_once_with_the_cause(create_agent, fault, cause):
    agent = create_agent(lambda request: "Fine." if request.prompt == "Again." else fault)
    result = agent.run("Go.")
    assert (result.status, len(agent.requests)) == ("error", 1)
    assert cause in result.text
    assert agent.run("Again.").status == "done"


def test_interrupt_ends_a_wait_for_a_retry(create_agent):
    agent = create_agent(lambda request: Fault(429, retry_after=50))
    agent.on_event = lambda event: isinstance(event, Notice) and agent.interrupt()
    assert agent.run("Go.").status == "interrupted"


def test_changing_tools_or_instructions_keeps_the_next_request_valid(create_agent):
    agent = create_agent(lambda request: "Fine.")
    assert agent.run("One.").status == "done"
    agent.tools = [word_count]
    assert agent.run("Two.").status == "done"
    agent.instructions = "Be brief."
    assert agent.run("Three.").status == "done"


def test_the_prompt_is_cached_by_default(create_agent):
    script = steps(*(use("word_count", text=f"{n} " * 500) for n in range(10)), "Done.")
    cached, uncached = (
        create_agent(script, [word_count], cache=on).run("Go.") for on in (True, False)
    )
    assert cached.cost_usd < 0.75 * uncached.cost_usd


def test_invalid_arguments_are_named(create_agent, tmp_path):
    with pytest.raises(TypeError, match="@tool"):
        create_agent(echo, [len])
    with pytest.raises(ValueError, match="not a directory"):
        create_agent(echo, workspace=tmp_path / "missing")
    with pytest.raises(ValueError, match="empty"):
        create_agent(echo).run(" ")


def test_one_agent_cannot_run_twice_at_once(create_agent):
    request_started, response_released = threading.Event(), threading.Event()
    agent = create_agent(
        steps(use("work", name="a"), echo),
        [work],
        approve=lambda q: request_started.set() or response_released.wait(),
    )
    thread = threading.Thread(target=agent.run, args=["Go."])
    thread.start()
    request_started.wait()
    with pytest.raises(RuntimeError, match="still running"):
        agent.run("Again.")
    response_released.set()
    thread.join()


calls = st.sampled_from(
    [use("work", name=name) for name in ("a", "ctrl-c", "crash")]
    + [use("word_count", text="a b"), use("word_count", text=[]), use("missing")]
)
blocks = st.lists(calls | st.sampled_from(["Text.", {"type": "text", "text": ""}]), max_size=3)
reasons = [None] * 6 + ["max_tokens", "refusal", "end_turn", "model_context_window_exceeded", "new"]
answers = st.builds(Reply, blocks, st.sampled_from(reasons), st.sampled_from(["", None]))
faults = st.sampled_from([*TRANSIENT_FAULTS, Fault(401), Fault(400, "prompt is too long")])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)
@given(st.lists(answers | faults, max_size=8), st.sets(st.integers(0, 40), max_size=2))
def test_the_history_is_valid_after_any_responses_faults_and_interrupts(
    no_backoff, tmp_path_factory, replies, interrupts
):
    seen = []

    def script(request):
        return replies.pop() if replies and request.prompt != "Still there?" else "Yes."

    def press_ctrl_c(event):
        seen.append(event)
        if len(seen) in interrupts and type(event).__name__ != "RunFinished":
            raise KeyboardInterrupt

    journal = tmp_path_factory.mktemp("run") / "journal.jsonl"
    options = {"tools": [work, word_count], "permissions": None, "journal": journal}
    agent = Agent(connect(script=script), on_event=press_ctrl_c, **options)
    for _ in range(3):
        assert "rejected the request" not in agent.run("Go.").text
    agent.on_event = None
    resumed = Agent(connect(script=script), **options)
    assert agent.run("Still there?").text == resumed.run("Still there?").text == "Yes."
