"""The transcript reader, the profile and its command, on invented transcripts and real journals."""

import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness_mini import Agent, connect
from harness_mini.builtin_tools import Read, Write
from harness_mini.extensions import conversations
from harness_mini.extensions.assemble import assemble
from harness_mini.extensions.folder import Folder
from harness_mini.hooks import Hook
from harness_mini.measure import entries, transcripts
from harness_mini.measure.profile import compute_union_seconds, profile
from harness_mini.measure.steps import HookRun, PermissionCheck
from harness_mini.measure.transcripts import Transcript
from harness_mini.models.catalog import DEFAULT_MODEL, cost_usd
from harness_mini.models.script import Fault, Reply, steps, use
from harness_mini.permissions import Permissions
from harness_mini.subagents import subagent_tool
from tests.measure.profile.lines import (
    USAGE,
    create_entry,
    create_hook_run,
    create_prompt,
    create_read_turn,
    create_reply,
    create_result,
    create_tool_use,
    run_profile,
)

SPLIT_REPLY_LINES = [
    create_prompt(),
    create_reply("a", 1, {"type": "thinking", "thinking": ""}, usage=USAGE | {"output_tokens": 1}),
    create_reply("a", 2, create_tool_use("c1", file_path="a.py")),
    create_result("c1", 2.5),
    create_reply(
        "a", 3, create_tool_use("c2", "Bash", command="ls"), usage=USAGE | {"output_tokens": 40}
    ),
    {"type": "not-invented-yet", "message": 7},
    create_result("c2", 7),
    create_reply("b", 9, {"type": "text", "text": "Done."}),
]


@pytest.mark.parametrize(
    "saved",
    [{}, {"end": "\r\n\r\n", "encoding": "utf-8-sig"}, {"end": "\r"}, {"encoding": "utf-16"}],
)
def test_split_response_counts_once_and_a_truncated_line_is_skipped(save, saved):
    path = save(*SPLIT_REPLY_LINES, json.dumps(create_reply("c", 10))[:-9], **saved)
    actual = json.loads(run_profile(path, "--json").stdout)
    assert (actual["replies"], actual["input_tokens"], actual["output_tokens"]) == (2, 20, 45)
    assert actual["tool_calls"] == {"Read": 1, "Bash": 1}
    assert (actual["calls_per_message"], actual["cache_hit_rate"]) == (2, 0.9)
    assert actual["seconds"] == {"model": 5, "tool": 4, "hook": 0, "person": 0}
    assert actual["cost_usd"] == pytest.approx(
        cost_usd(
            DEFAULT_MODEL, {"input_tokens": 20, "output_tokens": 45, "cache_read_input_tokens": 180}
        )
    )
    assert actual["skipped_lines"] == 1 and "Skipped 1 line" in run_profile(path).stdout


@pytest.mark.parametrize("buffer_size", [5, 200])
def test_lines_repeated_by_a_resume_count_once(save, monkeypatch, buffer_size):
    monkeypatch.setattr(transcripts, "BUFFERED_STEPS", buffer_size)
    history = [
        create_prompt(),
        *(entry for n in range(1, 9) for entry in create_read_turn(n, f"{n}.py")),
    ]
    assert profile(save(*history, *history)).to_json() == profile(save(*history)).to_json()


def test_file_and_inline_subagents_count_without_double_counting_time(save):
    save(create_prompt(1), create_reply("s", 7), name="talk/subagents/agent-1.jsonl")
    save(create_prompt(1), create_reply("t", 8), name="talk/subagents/workflows/w/agent-2.jsonl")
    inline = create_reply("u", 5, isSidechain=True)
    actual = profile(
        save(
            create_prompt(),
            create_reply("a", 1, create_tool_use("c", "Agent")),
            inline,
            create_result("c", 9),
        )
    )
    assert (actual.replies, actual.to_json()["subagents"], actual.tokens["output_tokens"]) == (
        4,
        3,
        20,
    )
    assert (actual.seconds["model"], actual.seconds["tool"]) == (8, 1)


def test_hook_time_and_user_time_are_separate_from_tool_time(save):
    blocked = {"blockingError": {"blockingError": "no", "command": "gate"}}
    summary = [{"command": "gate"}, {"command": "chime", "durationMs": 500}]
    path = save(
        create_prompt(),
        create_reply("a", 1, create_tool_use("c1", "Bash")),
        create_hook_run(3, command="guard", durationMs=2000),
        create_result("c1", 4),
        create_reply("b", 5, create_tool_use("c2", "AskUserQuestion")),
        create_result("c2", 65),
        create_hook_run(66, "hook_blocking_error", "Stop", **blocked),
        create_entry("system", 66, subtype="stop_hook_summary", hookInfos=summary),
        create_prompt(9000),
        create_reply("c", 9001),
        create_reply("d", 9500, model="<synthetic>"),
    )
    assert profile(path).seconds == {"model": 3, "tool": 1, "hook": 2.5, "person": 60}
    runs = [(step.name, step.outcome) for step in Transcript(path) if isinstance(step, HookRun)]
    assert runs == [("guard", "passed"), ("gate", "blocked"), ("chime", "passed")]


@given(st.lists(st.tuples(st.integers(0, 30), st.integers(0, 9)), max_size=8))
def test_overlapping_spans_count_once(spans):
    seconds = {second for start, length in spans for second in range(start, start + length)}
    assert compute_union_seconds([a for a, _ in spans], [a + b for a, b in spans]) == len(seconds)


COMPACTED = create_entry("system", 3, subtype="compact_boundary")


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([*create_read_turn(1, "one.py"), *create_read_turn(2, "two.py")], "look-ups one per turn"),
        (
            [*create_read_turn(1, "one.py", "import two"), *create_read_turn(2, "C:\\src\\two.py")],
            None,
        ),
        ([*create_read_turn(1, "one.py"), *create_read_turn(2, "one.py", offset=900)], None),
        ([*create_read_turn(1, "one.py"), create_prompt(2), *create_read_turn(2, "two.py")], None),
        ([*create_read_turn(1, "one.py"), *create_read_turn(2, "one.py")], "repeated reads"),
        ([*create_read_turn(1, "one.py"), *create_read_turn(2, "one.py", "changed")], None),
        ([*create_read_turn(1, "one.py"), COMPACTED, *create_read_turn(2, "one.py")], None),
        (create_read_turn(1, "gone.py", is_error=True), "failed calls"),
        (create_read_turn(1, "", name="Bash", is_error=True), None),
    ],
)
def test_waste_detection(save, lines, expected):
    actual = [(w.cause, w.count, w.seconds) for w in profile(save(create_prompt(), *lines)).waste]
    assert actual == ([(expected, 1, 2)] if expected else [])


def test_cache_miss_is_priced_and_waste_is_sorted(save):
    cold, warm = ({f"cache_{operation}_input_tokens": 50_000} for operation in ("creation", "read"))
    turns = [
        create_reply(f"r{n}", 50 * n, usage=usage) for n, usage in enumerate([cold, warm, cold], 1)
    ]
    actual = profile(
        save(
            create_prompt(), *create_read_turn(1, "one.py"), *create_read_turn(2, "one.py"), *turns
        )
    )
    assert [waste.cause for waste in actual.waste] == ["cache misses", "repeated reads"]
    miss_cost = cost_usd(DEFAULT_MODEL, cold) - cost_usd(DEFAULT_MODEL, warm)
    assert actual.waste[0].usd == pytest.approx(miss_cost) and actual.repeated_reads == {
        "one.py": 1
    }


def test_unknown_model_has_no_cost(save):
    path = save(
        create_prompt(), create_reply("a", 1), create_reply("b", 2, model="claude-of-the-future")
    )
    assert profile(path).cost_usd is None and profile(path).models[DEFAULT_MODEL].usd > 0
    assert "claude-of-the-future, price unknown" in run_profile(path).stdout


@pytest.mark.parametrize(
    "damaged",
    [
        "[1]",
        "[" * 100_000,
        {"type": "assistant", "message": "hello"},
        create_reply("x", 1, usage={"input_tokens": "many"}),
        create_reply("x", 1, usage={"output_tokens": -5}),
        create_reply("x", 1, costUSD=float("nan")),
        create_reply("x", 1, {"type": "tool_use"}),
        create_reply("x", 1, {"type": "text", "text": "long" * 75_000}),
    ],
    ids=range(8),
)
def test_malformed_line_is_skipped_and_counted(save, monkeypatch, damaged):
    monkeypatch.setattr(entries, "MAX_LINE_BYTES", 150_000)
    clean = profile(save(*SPLIT_REPLY_LINES)).to_json()
    assert profile(
        save(SPLIT_REPLY_LINES[0], damaged, *SPLIT_REPLY_LINES[1:])
    ).to_json() == clean | {"skipped_lines": 1}


def test_invalid_file_is_rejected_with_the_cause(save, tmp_path):
    for path, cause in [
        (save("", name="empty"), "holds no messages"),
        (save("a,b", "1,2", name="sheet.csv"), "holds no messages"),
        (save(create_prompt() | {"journalFormat": 2}), "newer format"),
        (tmp_path / "missing.jsonl", "missing.jsonl"),
    ]:
        outcome = run_profile(path)
        assert outcome.exit_code == 1 and cause in outcome.stderr


def test_control_characters_in_names_are_escaped(save):
    output = run_profile(
        save(create_reply("a", 1, create_tool_use("c", "\x1b[2J[bold]\nCost \ud800")))
    ).stdout
    assert "tool \\x1b[2J[bold] Cost \\ud800" in output and "not recorded" in output


def test_memory_use_is_independent_of_file_size(save):
    path = save(
        *(entry for n in range(3000) for entry in create_read_turn(n, f"{n}.py", "x" * 4000))
    )
    tracemalloc.start()
    try:
        assert profile(path).replies == 3000
        assert tracemalloc.get_traced_memory()[1] < path.stat().st_size / 5
    finally:
        tracemalloc.stop()


def test_journal_profile_matches_the_run_result(tmp_path, monkeypatch):
    helper = use("Agent", description="Help", prompt="Say hello.")
    cut_off = Reply(use("Write", file_path="never.txt", content=""), stop_reason="max_tokens")
    plan = steps([helper, helper], use("Write", file_path="a.txt", content="a"), "Done.")

    def script(request):
        if request.task == "Say hello.":
            return "Hello."  # twice the same request, so offline twice the same id
        return plan(request) if "cut off" in request.text else cut_off

    monkeypatch.chdir(tmp_path)
    assert "no journal for this directory" in run_profile().stderr
    journal = conversations.create_journal_path(tmp_path.resolve())
    run = Agent(
        connect(script=script),
        [Read, Write, subagent_tool()],
        permissions=Permissions(ask=["Write"]),
        approve=lambda question: True,
        hooks=[Hook("PostToolUse", lambda input: None, "Write", name="lint")],
        journal=journal,
    ).run("Go.")

    actual = json.loads(run_profile("--json").stdout)
    assert (actual["replies"], actual["subagents"], actual["simulated"]) == (run.turns, 2, True)
    assert actual["cost_usd"] == pytest.approx(run.cost_usd)
    assert actual["tool_calls"] == {"Agent": 2, "Write": 1}
    assert actual["hooks"]["PostToolUse: lint"]["count"] == 1 and actual["skipped_lines"] == 0
    asked = [
        step for step in Transcript(journal) if isinstance(step, PermissionCheck) and step.approved
    ]
    assert [(step.verdict, step.rule) for step in asked] == [("ask", "Write")]


def test_compaction_requests_are_counted_with_their_own_model(tmp_path):
    def create_call_entry(at, id, parent, **fields):
        attachment = {"type": "model_call", "source": "compact", **fields}
        return create_entry("attachment", at, uuid=id, parentUuid=parent, attachment=attachment)

    calls = [
        create_call_entry(2, "a", None, sent={"model": "claude-haiku-4-5"}),
        create_prompt(2) | {"uuid": "b", "parentUuid": "a", "isMeta": True},
        create_call_entry(5, "c", "b", came={"usage": USAGE}),
        create_call_entry(6, "d", "c", sent={"model": DEFAULT_MODEL}),
        create_call_entry(6, "e", "d", came={"isAborted": True}),
    ]
    directory = tmp_path / "id" / "subagents" / "model-calls"
    directory.mkdir(parents=True)
    (directory / "calls.jsonl.record").write_text("\n".join(map(json.dumps, calls)))
    entries = [create_prompt(), create_reply("m", 1)]
    (tmp_path / "id.jsonl").write_text("\n".join(map(json.dumps, entries)))
    result = profile(tmp_path / "id.jsonl")
    expected = cost_usd(DEFAULT_MODEL, USAGE) + cost_usd("claude-haiku-4-5", USAGE)
    assert result.cost_usd == pytest.approx(expected)
    assert (result.replies, result.seconds["model"]) == (2, 4)
    assert not result.to_json()["subagents"] and not result.skipped_lines


def test_journal_has_the_charge_for_a_dropped_stream_and_the_typed_skill(tmp_path, no_backoff):
    (skill_directory := tmp_path / ".claude" / "skills" / "ship").mkdir(parents=True)
    (skill_directory / "SKILL.md").write_text("Ship it.")
    answers, journal = iter([Fault("drop"), "Shipped.", "It is full."]), tmp_path / "run.jsonl"
    setup = assemble(Folder(tmp_path, tmp_path / "home", True))
    agent = setup.agent(connect(script=lambda request: next(answers)), journal=journal)
    expected_usd = agent.run("/ship now").cost_usd + agent.run("/tmp is full").cost_usd

    actual = profile(journal).to_json()
    assert actual["cost_usd"] == pytest.approx(expected_usd)
    assert (actual["replies"], actual["failed_attempts"]["count"]) == (2, 1)
    assert list(actual["models"]) == [DEFAULT_MODEL]
    assert [(skill["name"], skill["uses"]) for skill in actual["skills"]] == [("ship", 1)]
    assert "It is full." in str(Agent(connect(), journal=journal).messages[-1])  # it resumes
