import json
import stat

import pytest

from harness_mini import tool
from harness_mini.compaction import strip_thinking
from harness_mini.models.script import steps, use
from harness_mini.subagents import subagent_tool

look = tool(lambda: "日本語\u2028seen", read_only=True, name="look")
SCRIPT = steps([use("look"), use("look")], use("look"), "Done.")


def test_a_resumed_conversation_is_the_same_and_private(create_agent, tmp_path):
    journal = tmp_path / "new" / "j.jsonl"
    agent = create_agent(SCRIPT, [look], journal=journal)
    agent.run("Go.")
    resumed = create_agent(SCRIPT, [look], journal=journal, instructions="These are new.")
    assert resumed.messages == strip_thinking(agent.messages)
    assert resumed.run("Again.").status == "done"
    assert stat.S_IMODE(journal.stat().st_mode) == 0o600
    lines = [json.loads(line) for line in journal.read_bytes().splitlines()]
    assert [line["parentUuid"] for line in lines[1:]] == [line["uuid"] for line in lines[:-1]]


def test_a_kill_at_any_byte_loses_no_finished_step(create_agent, tmp_path):
    journal = tmp_path / "j.jsonl"
    create_agent(SCRIPT, [look], journal=journal).run("Go.")
    whole, end = journal.read_bytes(), 0
    for line in whole.splitlines(keepends=True):
        finished = whole[:end].count(b"seen")
        for cut in (end, end + 3, end + len(line) // 2):
            journal.write_bytes(whole[:cut])
            agent = create_agent(lambda request: "Back.", [look], journal=journal)
            assert agent.run("continue").text == "Back."
            assert agent.requests[0].text.count("seen") == finished
            assert create_agent(SCRIPT, journal=journal).messages == strip_thinking(agent.messages)
        end += len(line)


def test_compaction_survives_a_restart(create_agent, tmp_path):
    agent = create_agent(
        lambda r: "Long. " * 99 if r.task == "Go." else "Note.", journal=tmp_path / "j"
    )
    agent.run("Go.")
    assert agent.compact()
    assert create_agent(SCRIPT, journal=tmp_path / "j").messages == agent.messages


def test_subagents_have_journals_of_their_own(create_agent, tmp_path):
    parent = steps(use("Agent", description="Look", prompt="Look."), "Done.")
    agent = create_agent(
        lambda request: (SCRIPT if request.task == "Look." else parent)(request),
        [look, subagent_tool()],
        journal=tmp_path / "j.jsonl",
    )
    agent.run("Go.")
    [inner] = (tmp_path / "j/subagents").iterdir()
    assert "seen" in inner.read_text() and "seen" not in (tmp_path / "j.jsonl").read_text()


@pytest.mark.parametrize("text", ["my notes", '{"type": "user", "journalFormat": 2}\n'])
def test_another_kind_of_file_is_refused_and_unchanged(create_agent, tmp_path, text):
    (tmp_path / "j").write_text(text)
    with pytest.raises(ValueError, match="not a journal in format 1"):
        create_agent(SCRIPT, journal=tmp_path / "j")
    assert (tmp_path / "j").read_text() == text
