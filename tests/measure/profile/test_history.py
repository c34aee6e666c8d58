"""`profile` on a directory: copies, periods, groups, skills, levers and the page."""

import json
import shutil
import time

import pytest

from harness_mini import Agent, connect
from harness_mini.measure.profile import profile
from harness_mini.models.catalog import ALIASES, DEFAULT_MODEL, MODELS, cost_usd
from harness_mini.models.script import steps
from tests.measure.profile.lines import (
    USAGE,
    create_entry,
    create_hook_run,
    create_prompt,
    create_read_turn,
    create_reply,
    create_result,
    create_tool_use,
    get_json,
    run_profile,
)

DAY = 86_400
OPUS, HAIKU = ALIASES["opus"], ALIASES["haiku"]
DELEGATING_LINES = [
    create_prompt(0, "<command-message>x</command-message>\n<command-name>/review</command-name>"),
    create_reply(
        "a", 1, create_tool_use("c", "Agent", prompt="Look.", subagent_type="scout"), model=OPUS
    ),
    create_hook_run(2, command="guard", durationMs=1000),
    create_result("c", 9),
    create_reply("b", 10, model=OPUS),
]
SUBAGENT_LINES = [create_prompt(2, "Look."), create_reply("s", 8, model=OPUS)]


@pytest.fixture
def set_time_zone(monkeypatch):
    def set_time_zone(name):
        monkeypatch.setenv("TZ", name)
        time.tzset()

    set_time_zone("UTC0")
    yield set_time_zone
    monkeypatch.undo()
    time.tzset()


def test_directory_with_one_conversation_equals_its_file(save, tmp_path):
    save(*SUBAGENT_LINES, name="p/talk/subagents/agent-1.jsonl")
    path = save(*DELEGATING_LINES, name="p/talk.jsonl")
    (tmp_path / "p" / "loop").symlink_to(tmp_path)
    assert get_json(tmp_path, "--by", "agent") == get_json(path, "--by", "agent")
    assert run_profile(tmp_path).stdout == run_profile(path).stdout


@pytest.mark.parametrize("padding", ["", " " * 5000], ids=["smaller copy", "larger copy"])
def test_resumed_conversation_counts_only_its_new_steps(save, tmp_path, padding):
    save(*SUBAGENT_LINES, name="p/old/subagents/agent-1.jsonl")
    save(*DELEGATING_LINES, " " * 2000, name="p/old.jsonl")
    new_lines = [create_prompt(100), create_reply("new", 103)]
    save(*DELEGATING_LINES, *new_lines, padding, name="p/new.jsonl")
    actual = get_json(tmp_path)
    assert (actual["replies"], actual["output_tokens"], actual["subagents"]) == (4, 20, 1)
    assert actual["seconds"] == {"hook": 1, "person": 0, "model": 11, "tool": 1}
    assert actual["tool_calls"] == {"Agent": 1}
    assert actual["hooks"] == {"PreToolUse: guard": {"count": 1, "seconds": 1}}
    assert [(skill["uses"], skill["seconds"]) for skill in actual["skills"]] == [(1, 10)]


def test_most_complete_copy_of_a_reply_counts(save, tmp_path):
    save(create_reply("a", 1, usage=USAGE | {"output_tokens": 1}), " " * 999, name="fork.jsonl")
    save(create_reply("a", 1), name="original.jsonl")
    save(create_reply("a", 1, requestId="another"), name="reused-id.jsonl")
    actual = get_json(tmp_path)
    assert (actual["replies"], actual["output_tokens"]) == (2, 10)


def test_copied_journal_counts_once_and_an_equal_run_counts_again(tmp_path):
    for name in ("one", "two"):
        Agent(connect(script=steps("Hello.")), journal=tmp_path / f"{name}.jsonl").run("Go.")
    shutil.copy(tmp_path / "one.jsonl", tmp_path / "copy.jsonl")
    assert profile(tmp_path).replies == 2


def test_other_files_are_reported_and_orphaned_subagents_count(save, tmp_path):
    assert "holds no transcripts" in run_profile(tmp_path).stderr
    save(*SUBAGENT_LINES, name="p/deleted/subagents/agent-1.jsonl")
    save({"type": "summary"}, "not JSON", name="p/summary.jsonl")
    save(create_prompt() | {"journalFormat": 2}, name="p/future.jsonl")
    actual = get_json(tmp_path)
    assert (actual["replies"], actual["empty_files"], actual["skipped_lines"]) == (1, 1, 0)
    assert "future.jsonl" in actual["read_errors"][0]
    assert "totals are too low" in run_profile(tmp_path).stdout


def test_period_and_days_use_the_local_date(save, tmp_path, set_time_zone):
    # Time 0 is 2027-01-15 at 08:00 UTC.
    save(*(create_reply(f"m{n}", n * DAY + 8 * 3600) for n in range(3)))
    days = get_json(tmp_path, "--by", "day")["groups"]
    assert list(days) == ["2027-01-15", "2027-01-16", "2027-01-17"]
    assert get_json(tmp_path, "--since", "2027-01-16")["replies"] == 2
    assert get_json(tmp_path, "--since", "2027-01-16", "--until", "2027-01-16")["replies"] == 1
    assert "No reply was found" in run_profile(tmp_path, "--since", "2030-01-01").stdout
    set_time_zone("JST-9")
    assert get_json(tmp_path)["first_day"] == "2027-01-16"


def test_relative_period_ends_today(save, tmp_path):
    now = time.time() - 1.8e9
    save(create_reply("old", now - 9 * DAY), create_reply("new", now))
    assert get_json(tmp_path, "--since", "7d")["replies"] == 1


@pytest.mark.parametrize("day", ["yesterday", "01/02/2027", "2027-02-30", "0d", "99999999d"])
def test_invalid_day_is_rejected(tmp_path, day):
    assert f"--since {day!r} is not a day" in run_profile(tmp_path, "--since", day).stderr


@pytest.mark.parametrize(
    ("dimension", "expected"),
    [
        ("project", {"p": 3, "/work/店": 2}),
        ("model", {OPUS: 3, DEFAULT_MODEL: 1, "future": 1}),
        ("skill", {"review": 3, "(no skill)": 2}),
        ("agent", {"main": 4, "scout": 1}),
    ],
)
def test_groups_add_up_and_name_the_unpriced_model(save, tmp_path, dimension, expected):
    save(*SUBAGENT_LINES, name="p/talk/subagents/agent-1.jsonl")
    save(*DELEGATING_LINES, name="p/talk.jsonl")
    save(create_reply("x", 1, cwd="/work/店"), create_reply("y", 2, model="future", cwd="/tmp"))
    actual = get_json(tmp_path, "--by", dimension)
    assert {name: group["replies"] for name, group in actual["groups"].items()} == expected
    total = 3 * cost_usd(OPUS, USAGE) + cost_usd(DEFAULT_MODEL, USAGE)
    assert sum(group["usd"] for group in actual["groups"].values()) == pytest.approx(total)
    assert actual["priced_cost_usd"] == pytest.approx(total)
    assert (actual["cost_usd"], actual["unpriced_models"]) == (None, ["future"])


@pytest.mark.parametrize(("child_model", "expected"), [(OPUS, ["Explore"]), (HAIKU, [])])
def test_top_model_in_parent_and_child(save, child_model, expected):
    save(create_reply("s", 8, model=child_model), name="talk/subagents/agent-1.jsonl")
    save({"agentType": "Explore"}, name="talk/subagents/agent-1.meta.json")
    assert [d.agent for d in profile(save(*DELEGATING_LINES)).delegations] == expected


def test_skills_are_ranked_by_uses_times_delay(save):
    def create_use(name, at, seconds):
        prompt = create_prompt(at, f"<command-name>/{name}</command-name>")
        return [prompt, create_reply(f"m{at}", at + seconds)]

    path = save(
        *(line for at in (0, 100, 200) for line in create_use("frequent", at, 20)),
        *create_use("slow", 300, 50),
        create_prompt(400, "<command-name>/clear</command-name>"),
        create_prompt(500, "What does <command-name>/frequent</command-name> do?"),
        create_reply("a", 501, create_tool_use("c1", "Skill", skill="missing")),
        create_result("c1", 501, is_error=True),
        create_reply("b", 502, create_tool_use("c2", "Skill", skill="loaded")),
        create_result("c2", 502),
        create_reply("c", 505, create_tool_use("c3", "AskUserQuestion")),
        create_result("c3", 900),
        create_reply("d", 901),
    )
    actual = [(skill.name, skill.uses, skill.seconds_per_use) for skill in profile(path).skills]
    assert actual == [("frequent", 3, 20), ("slow", 1, 50), ("loaded", 1, 4)]
    assert 'Speed up the skill "frequent" first' in run_profile(path).stdout


@pytest.mark.parametrize("model", MODELS)
def test_cost_equals_the_catalog(save, model):
    usage = USAGE | {"cache_creation_input_tokens": 150_000, "inference_geo": "us"}
    usages = [USAGE, usage | {"cache_creation": {"ephemeral_1h_input_tokens": 900}}]
    path = save(*(create_reply(f"m{n}", 1, usage=u, model=model) for n, u in enumerate(usages)))
    assert profile(path).cost_usd == pytest.approx(sum(cost_usd(model, u) for u in usages))


def test_advisor_is_priced_by_its_model_and_fast_mode_has_no_price(save):
    iterations = [USAGE | {"type": "message"}, USAGE | {"type": "advisor_message", "model": OPUS}]
    actual = profile(
        save(
            create_reply("a", 1, usage=USAGE | {"iterations": iterations}),
            create_reply("b", 2, usage=USAGE | {"speed": "fast"}, model=OPUS),
        )
    )
    expected = cost_usd(DEFAULT_MODEL, USAGE) + cost_usd(OPUS, USAGE)
    assert actual.priced_cost_usd == pytest.approx(expected)
    assert actual.unpriced_models == [f"{OPUS} (fast)"]


def create_usage(read=0, written=0, ttl="5m"):
    return {
        "cache_read_input_tokens": read,
        "cache_creation_input_tokens": written,
        "cache_creation": {f"ephemeral_{ttl}_input_tokens": written},
    }


def get_savings(path):
    return {lever.name: lever.usd for lever in profile(path).levers}


@pytest.mark.parametrize(
    ("lever", "pause", "recorded", "simulated"),
    [
        ("cache misses", 60, [(0, 9000), (0, 9500)], [(0, 9000), (9000, 500)]),
        ("1-hour cache", 900, [(0, 9000), (0, 9500)], [(0, 9000, "1h"), (9000, 500, "1h")]),
        ("5-minute cache", 60, [(0, 9000, "1h"), (9000, 500, "1h")], [(0, 9000), (9000, 500)]),
        (None, 900, [(0, 9000, "1h"), (9000, 500, "1h")], []),
        (None, 7200, [(0, 9000), (0, 9500)], []),
    ],
)
def test_cache_lever_equals_the_difference_between_two_bills(
    save, lever, pause, recorded, simulated
):
    def compute_total(requests):
        return sum(cost_usd(DEFAULT_MODEL, create_usage(*request)) for request in requests)

    lines = [
        [create_prompt(n * pause), create_reply(f"m{n}", n * pause + 1, usage=create_usage(*usage))]
        for n, usage in enumerate(recorded)
    ]
    actual = {k: v for k, v in get_savings(save(*lines[0], *lines[1])).items() if "cache" in k}
    expected = {lever: compute_total(recorded) - compute_total(simulated)} if lever else {}
    assert actual == pytest.approx(expected)


def test_context_and_model_levers(save):
    usages = [create_usage(0, 8001), create_usage(8001, 5000), create_usage(13_001, 100)]
    path = save(
        create_prompt(0, "Four"),
        create_reply("a", 1, create_tool_use("c", "Bash"), usage=usages[0]),
        create_result("c", 2, "x" * 20_000),
        create_reply("b", 3, usage=usages[1]),
        create_reply("c", 4, usage=usages[2]),
        create_entry("system", 5, subtype="compact_boundary"),
    )
    expected = {
        "smaller main model": sum(cost_usd(DEFAULT_MODEL, u) - cost_usd(HAIKU, u) for u in usages),
        "oversized results": cost_usd(DEFAULT_MODEL, create_usage(3000, 3000)),
        "standing instructions": cost_usd(DEFAULT_MODEL, create_usage(4000, 2000)),
    }
    actual = get_json(path)["levers"]
    assert [lever["name"] for lever in actual] == list(expected)
    assert {lever["name"]: lever["usd"] for lever in actual} == pytest.approx(expected)
    assert all(lever["needs_eval"] and lever["evidence"] == "simulated" for lever in actual)


def test_repeated_read_lever_includes_resending_the_text(save):
    path = save(
        *create_read_turn(1, "a.py", "x" * 4000),
        *create_read_turn(2, "a.py", "x" * 4000),
        create_reply("last", 9, usage=create_usage(0, 5000)),
    )
    expected = cost_usd(DEFAULT_MODEL, USAGE) + cost_usd(DEFAULT_MODEL, create_usage(0, 1000))
    assert get_savings(path)["repeated reads"] == pytest.approx(expected)


def test_page_is_self_contained_and_names_stay_text(save, tmp_path):
    name = '"><script>alert(1)</script>'
    save(
        create_reply("a", 1, create_tool_use("c", "Skill", skill=name), cwd=name),
        create_hook_run(2, command=name, durationMs=5),
        create_reply("b", 3 * DAY, create_tool_use("d", name), model=name),
    )
    assert run_profile(tmp_path, "--html", tmp_path / "page.html").exit_code == 0
    page = (tmp_path / "page.html").read_text()
    assert "<script" not in page and "src=" not in page and "href=" not in page
    assert page.count("&lt;script&gt;") >= 5 and page.count('<span title="2027-01-') == 4
    assert "What to change next" in page.split("<h2>")[1]
    assert json.dumps(name) in run_profile(tmp_path, "--json").stdout


def test_subagent_file_beside_its_conversation_belongs_to_it(save, tmp_path):
    call = create_reply("a", 1, create_tool_use("c", "Task"))
    main_file = save(create_prompt(), call, create_result("c", 11))
    child_lines = create_prompt(1), create_reply("b", 11)
    save(*(line | {"sessionId": "talk"} for line in child_lines), name="agent-1.jsonl")
    for path in main_file, tmp_path:
        actual = get_json(path)
        assert (actual["conversations"], actual["subagents"], actual["replies"]) == (1, 1, 2)
        assert sum(actual["seconds"].values()) == 11


def test_progress_copy_of_a_subagent_counts_only_without_its_file(save):
    data = {"type": "agent_progress", "message": create_reply("b", 2), "agentId": "1"}
    path = save(create_reply("a", 1), {"type": "progress", "data": data})
    assert (profile(path).replies, profile(path).tokens["output_tokens"]) == (2, 10)
    save(create_reply("b", 2, usage={"output_tokens": 70}), name="talk/subagents/agent-1.jsonl")
    assert (profile(path).replies, profile(path).tokens["output_tokens"]) == (2, 75)


def test_reused_message_id_is_a_new_reply_unless_a_subagent_replays_it(save):
    path = save(*(create_reply("same", n, requestId=f"r{n}") for n in (1, 2, 2, 1)))
    save(create_reply("same", 3, requestId="r3"), name="talk/subagents/agent-1.jsonl")
    assert profile(path).replies == 2


def test_copy_with_zeroed_counts_is_free(save):
    usage = {"cache_creation_input_tokens": 0, "cache_creation": {"ephemeral_1h_input_tokens": 900}}
    assert profile(save(create_reply("a", 1, usage=usage))).cost_usd == 0


@pytest.mark.parametrize(
    ("tools", "expected_seconds"),
    [(["Edit"], 970), (["Bash"], 400), (["Agent"], 0), (["Read", "Agent"], 0)],
)
def test_time_that_no_pending_tool_can_explain_is_a_wait_for_approval(
    save, tools, expected_seconds
):
    calls = [create_tool_use(name, name) for name in tools]
    results = [create_result(name, 1001) for name in tools]
    actual = get_json(save(create_prompt(), create_reply("a", 1, *calls), *results))
    assert actual["seconds"]["person"] == expected_seconds
    assert actual["seconds"]["tool"] == 1000 - expected_seconds
    assert (f"From: {tools[0]} (100%)." in actual["next_steps"][0]) == bool(expected_seconds)


def test_next_steps_name_the_long_pause_the_slow_hook_and_the_model(save):
    usage = {"cache_creation_input_tokens": 50_000}
    first, second = create_reply("a", 1, usage=usage), create_reply("b", 9_001, usage=usage)
    hook = create_hook_run(21, event="Stop", command="make test", durationMs=20_000)
    actual = get_json(save(create_prompt(), first, hook, create_prompt(9_000), second))
    assert actual["sources"]["cache misses"] == {"a long pause": 1}
    pause_step, hook_step, model_step = actual["next_steps"]
    assert "pauses that outlasted the cache" in pause_step and '"Stop: make test"' in hook_step
    assert f"{DEFAULT_MODEL} -> {ALIASES['haiku']}" in model_step
