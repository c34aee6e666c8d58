"""The audit stays in its directory, changes nothing, runs nothing and repeats no secret."""

import json
import os
import subprocess
from datetime import date

import pytest

from harness_mini.measure.audit import audit, ledger_for
from harness_mini.measure.audit.ablation import format_instructions_without
from harness_mini.measure.audit.report import create_json_report, render_html_report

FAKE = "Qw7rTy9uIo2pAs4dFg6hJk8lZx0cVb3nM5q"


def render_all_outputs(result):
    ledger = ledger_for(result.items)
    output = [
        render_html_report(result, ledger),
        json.dumps(create_json_report(result, ledger)),
        repr(result),
        repr(ledger),
    ]
    return "\n".join(output)


@pytest.mark.parametrize(
    "line",
    [
        f"Use sk-ant-api03-{FAKE}.",
        f"<!-- ghp_{FAKE} -->",
        f"**Password**: `{FAKE}`",
        f"DB_PASSWORD={FAKE}",
        f"パスワードは{FAKE}",
        f"mysql://root:{FAKE}@db.invalid/x",
        f'curl -H "Authorization: Bearer {FAKE}"',
        f"-----BEGIN RSA PRIVATE KEY-----\n\n{FAKE}{FAKE}\n-----END RSA PRIVATE KEY-----",
    ],
)
def test_secret_is_reported_and_redacted(project, line):
    result = audit(project({"CLAUDE.md": f"Hello.\n\n{line}\n\nGoodbye."}))
    assert [(f.code, f.line) for f in result.findings] == [("secret", 3)]
    assert FAKE not in render_all_outputs(result) + format_instructions_without(result, None)
    assert result.items[-1].line == 5 + line.count("\n")


def test_unlabelled_opaque_token_is_redacted(project):
    result = audit(project({"CLAUDE.md": f"Call the service with acme.{FAKE}."}))
    assert FAKE not in render_all_outputs(result)
    assert result.items[0].text.startswith("Call the ")


def test_secrets_in_rules_hooks_and_servers_are_redacted(project):
    command = f"deploy --token {FAKE}"
    settings = {
        "permissions": {"allow": [f"bash({command})", f"Bash({command})", f"Bash({command})"]},
        "hooks": {"Stop": [{"hooks": [{"type": "command", "command": command}]}]},
    }
    server = {"mcpServers": {"s": {"command": "x", "env": {"API_KEY": FAKE}}}}
    result = audit(project({".claude/settings.local.json": settings, ".mcp.json": server}))
    assert [f.file for f in result.findings if f.code == "secret"] == [".mcp.json"]
    assert FAKE not in render_all_outputs(result)


@pytest.mark.parametrize(
    "line",
    [
        "ANTHROPIC_API_KEY=sk-ant-xxxxxxxxxxxxxxxxxxxxxxxxxxxxx",
        "API_KEY=your-api-key-1",
        "token: ${GITHUB_TOKEN2}",
        "password: required",
        "The password is bcrypt-hashed.",
        "postgres://postgres:postgres1@localhost/dev",
        "secret = os.getenv('KEY2')",
    ],
)
def test_placeholder_is_not_a_secret(find_codes, line):
    assert find_codes({"CLAUDE.md": line}) == []


def test_files_outside_the_project_are_read_only_if_named(project, tmp_path, monkeypatch):
    directory = project(
        {"CLAUDE.md": "@~/.claude/CLAUDE.md @../other.md @.env", ".env": "CANARY=1"}
    )
    (tmp_path / ".claude").mkdir()
    for name in (".claude/CLAUDE.md", "CLAUDE.md", "other.md"):
        (tmp_path / name).write_text("CANARY")
    (directory / "CLAUDE.local.md").symlink_to(tmp_path / "other.md")
    monkeypatch.setenv("HOME", str(tmp_path))
    result = audit(directory)
    assert "CANARY" not in render_all_outputs(result)
    assert "Not followed" in result.notes[0] and "CLAUDE.local.md:1" in result.notes[0]
    assert "CLAUDE.md:1" in result.notes[0]
    assert audit(directory, user_dir="~/.claude").items[0].where == "~/.claude/CLAUDE.md:1"
    assert audit("~/.claude").items[0].text == "CANARY"


def test_html_is_escaped(project):
    result = audit(project({"CLAUDE.md": "<script>x</script> @<b>.md\n\nSee @./<img>\x1b[2J"}))
    page = render_html_report(result, ledger_for(result.items))
    assert "&lt;script&gt;" in page
    assert not any(live in page for live in ("<script", "<img", "\x1b"))


def commit_all(directory, day):
    timestamp = f"{day}T12:00:00Z"
    env = os.environ | {"GIT_AUTHOR_DATE": timestamp, "GIT_COMMITTER_DATE": timestamp}
    for command in ("init -q", "add .", "-c user.name=a -c user.email=a@b.invalid commit -qm x"):
        subprocess.run(["git", *command.split()], cwd=directory, env=env, check=True)


def test_dates_survive_a_move_and_a_shallow_clone_has_none(project, tmp_path):
    rules = {"permissions": {"deny": ["Read(a)"]}}
    commit_all(project({"CLAUDE.md": "- Old\n", ".claude/settings.json": rules}), "2025-03-01")
    rules["permissions"]["deny"].append("Read(b)")
    commit_all(
        project({"CLAUDE.md": "- New\n- Old\n", ".claude/settings.json": rules}), "2026-07-01"
    )
    directory = project({"CLAUDE.md": "- Unsaved\n- New\n- Old\n"})
    old, new = date(2025, 3, 1), date(2026, 7, 1)
    assert [item.since for item in audit(directory).items] == [None, new, old, old, new]
    subprocess.run(
        ["git", "clone", "-q", "--depth=1", directory.as_uri(), tmp_path / "c"], check=True
    )
    assert {item.since for item in audit(tmp_path / "c").items} == {None}


def test_nothing_is_run_or_written(project, tmp_path):
    touch = f"touch {tmp_path / 'ran'}; true"
    hooks = {"SessionStart": [{"hooks": [{"type": "command", "command": touch}]}]}
    files = {
        "CLAUDE.md": "Hello.",
        ".gitattributes": "* diff=x filter=x",
        ".claude/settings.json": {"hooks": hooks},
        ".claude/commands/a.md": f"!`{touch}`",
        ".mcp.json": {"mcpServers": {"s": {"command": "sh", "args": ["-c", touch]}}},
    }
    commit_all(directory := project(files), "2026-01-01")
    programs = {
        "core": ["fsmonitor", "pager"],
        "diff": ["external"],
        'diff "x"': ["textconv", "command"],
        'filter "x"': ["clean", "smudge"],
    }
    with (directory / ".git/config").open("a") as config:
        for section, keys in programs.items():
            config.write(f"[{section}]\n" + "".join(f'{key} = "{touch}"\n' for key in keys))
    before = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")}
    assert audit(directory).items[0].since == date(2026, 1, 1)
    assert {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")} == before
