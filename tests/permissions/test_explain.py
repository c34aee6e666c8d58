import json

import pytest
from click.testing import CliRunner

from harness_mini.cli import app

RULES = {"allow": ["Bash(make *)", "Bash:*"], "deny": ["Read(.env)", "Write(docs/**)"]}


@pytest.fixture
def explain(project):
    (project / ".claude").mkdir()
    (project / ".claude/settings.json").write_text(json.dumps({"permissions": RULES}))
    return lambda *words: CliRunner().invoke(app, ["explain", *words, "--cwd", str(project)])


def test_json_names_the_rule_and_its_file(explain, project):
    result = explain("Bash", '{"command": "make && cat .env"}', "--json")
    assert json.loads(result.stdout) == {
        "decision": "deny",
        "reason": "a rule forbids reading `.env`",
        "rule": "Read(.env)",
        "source": str(project / ".claude/settings.json"),
    }
    assert "'Bash:*' is not a rule" in result.stderr and "Edit(docs/**)" in result.stderr


def test_allow_rules_count_as_if_trusted_and_nothing_runs(explain, project):
    assert explain("Bash", '{"command": "make"}').stdout.startswith("decision: allow")
    result = explain("Bash", '{"command": "touch a"}', "--permission-mode", "acceptEdits")
    assert result.stdout.startswith("decision: allow") and not (project / "a").exists()


def test_terminal_escapes_are_shown_as_text(explain):
    result = explain("Read", json.dumps({"file_path": "/\x1b]0;title\x07"}))
    assert "title" in result.stdout and "\x1b" not in result.stdout


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["Bash"], "Give either"),
        (["Bash", "ls"], "not JSON"),
        (["Bash", "[]"], "JSON object"),
        (["Read", '{"path": ".env"}'], "file_path"),
        (["Bash", '{"command": "ls"}', "--permission-mode", "yolo"], "acceptEdits"),
        (["--cases", "nowhere.jsonl"], "No such file"),
    ],
)
def test_bad_input_names_the_fix(explain, words, message):
    result = explain(*words)
    assert result.exit_code == 1 and message in result.stderr


def test_broken_settings_are_refused(explain, project):
    (project / ".claude/settings.json").write_text('{"permissions": {"deny": ["Bash"],}}')
    result = explain("Bash", '{"command": "ls"}')
    assert result.exit_code == 1 and "settings.json:1" in result.stderr


@pytest.mark.parametrize(
    ("expect", "status", "message"),
    [
        ("not-allow", 0, "2 of 2 cases"),
        ("allow", 1, "cases.jsonl:3: expected allow, got deny"),
        ("maybe", 1, "cases.jsonl:3: A case needs"),
    ],
)
def test_cases(explain, tmp_path, expect, status, message):
    first = {"tool": "Bash", "input": {"command": "make"}, "expect": "allow"}
    second = {"tool": "Read", "input": {"file_path": ".env"}, "expect": expect}
    file = tmp_path / "cases.jsonl"
    file.write_text(f"{json.dumps(first)}\r\n\r\n{json.dumps(second)}", encoding="utf-8-sig")
    result = explain("--cases", str(file))
    assert result.exit_code == status and message in result.output
