import json

import pytest

from harness_mini.course.chapters.ch17.project import create_bloated_project, record_journals
from harness_mini.measure.audit import audit


def test_usage_counts_from_journals():
    items = audit(create_bloated_project(), transcripts=[record_journals()]).items
    fired = {item.text.split(":")[0]: item.fired for item in items if item.kind in ("rule", "hook")}
    assert fired == {
        "allow Bash(python *)": 2,
        "allow Bash(git push origin staging)": 0,
        "allow Bash(svn update)": 0,
        "allow Edit(shop/**)": 1,
        "ask Bash(git push *)": 1,
        "deny Read(.env)": 0,
        "deny Write(orders.db)": 0,
        "deny Bash(rm -rf *)": 0,
        "PreToolUse Edit|Write": 1,
        "PreToolUse Bash": 3,
        "Stop": 2,
        "PostToolUsed": None,
    }


def create_reply(number, command):
    call = {"type": "tool_use", "id": f"t{number}", "name": "Bash", "input": {"command": command}}
    message = {"id": f"m{number}", "content": [call]}
    return {"type": "assistant", "message": message, "timestamp": f"2027-01-01T00:00:0{number}Z"}


def test_usage_counts_from_claude_code_transcripts(project, tmp_path):
    handler = {"type": "command", "command": "true"}
    hooks = {
        "PreToolUse": [{"matcher": "Bash", "hooks": [handler | {"if": "Bash(npm *)"}]}],
        "Stop": [{"hooks": [handler]}],
    }
    rules = {"allow": ["Bash(make *)", "Bash(npm test)"]}
    directory = project({".claude/settings.json": {"permissions": rules, "hooks": hooks}})
    lines = [create_reply(1, "make a && make b && npm test"), create_reply(2, "make c")]
    for name, entries in {
        "first.jsonl": lines,
        "fork.jsonl": [*lines, create_reply(3, "make d")],
        "first/subagents/agent-1.jsonl": [create_reply(4, "make e")],
        "empty.jsonl": [{"type": "summary"}],
    }.items():
        (file := tmp_path / "logs" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text("\n".join(map(json.dumps, entries)))
    result = audit(directory, transcripts=[tmp_path / "logs"])
    assert [item.fired for item in result.items] == [4, 1, 1, None]  # Stop may go unrecorded
    assert "4 calls in 2 transcripts (1 more" in result.notes[-1]
    with pytest.raises(ValueError, match="no messages"):
        audit(directory, transcripts=[tmp_path / "logs/empty.jsonl"])
    with pytest.raises(ValueError, match="no transcript"):
        audit(directory, transcripts=[directory])


def write_transcript(file, prompt, turns):
    """Write one response every two seconds, for each list of (tool, input) in `turns`."""
    entries = [{"type": "user", "message": {"content": prompt}}]
    for turn, calls in enumerate(turns):
        blocks = [
            {"type": "tool_use", "id": f"{file.stem}-{turn}-{index}", "name": name, "input": input}
            for index, (name, input) in enumerate(calls)
        ]
        results = [{"type": "tool_result", "tool_use_id": b["id"], "content": "ok"} for b in blocks]
        entries.append({"type": "assistant", "message": {"id": blocks[0]["id"], "content": blocks}})
        entries.append({"type": "user", "message": {"content": results}})
    file.parent.mkdir(parents=True, exist_ok=True)
    timed = (e | {"timestamp": f"2027-01-01T00:00:{n:02}Z"} for n, e in enumerate(entries))
    file.write_text("\n".join(map(json.dumps, timed)))


def test_measured_behaviour_outranks_wording(project, tmp_path):
    slow, neutral = "Read the notes one at a time.", "Lies die Notizen."
    bodies = {"confirmed": slow, "contradicted": slow, "silent": neutral, "absent": slow}
    files = {f".claude/skills/{name}/SKILL.md": body for name, body in bodies.items()}
    files[".claude/agents/writer.md"] = "---\nname: writer\ndescription: Writes.\n---\nWrite it."
    reads = [[("Read", {"file_path": f"note{n}.md"})] for n in range(5)]
    turns_by_skill = {
        "confirmed": reads[:3],
        "contradicted": [[call for [call] in reads]],
        "silent": reads,
    }
    logs = tmp_path / "logs"
    for name, turns in turns_by_skill.items():
        write_transcript(logs / f"{name}.jsonl", "Go.", [[("Skill", {"skill": name})], *turns])
    write_transcript(logs / "parent.jsonl", "Go.", [[("Agent", {"subagent_type": "writer"})]])
    writes = [[("Write", {"file_path": f"{n}.md"})] for n in range(4)]
    write_transcript(logs / "parent/subagents/agent-1.jsonl", "Go.", writes)
    (logs / "parent/subagents/agent-1.meta.json").write_text('{"agentType": "writer"}')

    result = audit(project(files), transcripts=[logs])
    findings = [f for f in result.findings if f.level == "waste"]
    assert [(f.file.split("/")[2], f.code, f.measured_seconds) for f in findings] == [
        ("silent", "slow-serial-reads", 4),
        ("writer.md", "slow-serial-outputs", 3),
        ("confirmed", "slow-serial-reads", 2),
        ("absent", "slow-serial-reads", None),
    ]
    assert "contradicted/SKILL.md:1 [slow-serial-reads]" in result.notes[-2]
    assert [item.name for item in result.items if item.fired == 0] == ["absent"]
