import json
import shutil

import pytest
from click.testing import CliRunner

from harness_mini.cli import app
from harness_mini.course.chapters.ch17.project import BLOATED_PROJECT
from harness_mini.course.chapters.ch17.scripts import quote_shipping
from tests.loopback import messages_server


@pytest.fixture
def run(tmp_path, monkeypatch):
    shutil.copytree(BLOATED_PROJECT, tmp_path / "shop")
    monkeypatch.chdir(tmp_path)
    return lambda line: CliRunner().invoke(app, ["audit", *line.split()])


def test_json_and_the_terminal_agree_and_hold_no_secret(run):
    actual, output = run("shop --json"), run("shop")
    findings = json.loads(actual.stdout)["findings"]
    assert (actual.exit_code, output.exit_code, len(findings)) == (0, 0, 18)
    for finding in findings:
        assert (
            f"{finding['file']}:{finding['line']}" in output.stdout
            and finding["fix"] in output.stdout
        )
    assert "4417" not in actual.output + output.output
    assert run("shop --strict").exit_code == 3


def test_only_the_named_files_are_written(run, tmp_path):
    before = set(tmp_path.rglob("*"))
    assert run("shop --html a.html --ledger a.csv").exit_code == 0
    assert {path.name for path in set(tmp_path.rglob("*")) - before} == {"a.html", "a.csv"}
    assert "settings.json:23" in (tmp_path / "a.html").read_text()


def test_check_fails_on_an_overdue_review_or_an_unreadable_file(run, tmp_path):
    assert run("shop --ledger a.csv --check").exit_code == 1
    run("shop --ledger a.csv")
    assert run("shop --ledger a.csv --check").exit_code == 0
    ledger = tmp_path / "a.csv"
    filled = ledger.read_bytes().replace(b"Read(.env),,,,", b"Read(.env),,,,2020/1/1")
    ledger.write_bytes(filled)
    overdue_result = run("shop --ledger a.csv --check")
    assert (overdue_result.exit_code, ledger.read_bytes()) == (3, filled)
    assert "overdue since 2020-01-01: .claude/settings.json:13" in overdue_result.stdout
    (tmp_path / "shop/.claude/settings.json").write_text("{,}")
    assert run("shop --ledger a.csv --check").exit_code == 3


def test_a_missing_review_date_is_named(run, tmp_path):
    run("shop --ledger a.csv")
    ledger = tmp_path / "a.csv"
    ledger.write_bytes(ledger.read_bytes().replace(b"Read(.env),,,,", b"Read(.env),a,b,c,"))
    output = run("shop --ledger a.csv").stdout
    assert "settings.json:13  Only the review date (review_by) is missing." in output
    assert "agnix" in output and output.splitlines()[-1].startswith("Next: start with .claude/")


def test_terminal_escapes_are_escaped(run, tmp_path):
    (tmp_path / "shop/CLAUDE.md").write_text("@./a\x1b]0;b")
    assert "a\\x1b]0;b" in run("shop").stdout


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("nowhere", "not a directory"),
        ("shop --priced-as gpt", "No price"),
        ("shop --html shop/CLAUDE.md", ".html"),
        ("shop --out a.html", "--experiment"),
        ("shop --experiment t.yaml --out r.jsonl", "needs a real model"),
    ],
)
def test_invalid_arguments_are_reported(run, line, message):
    result = run(line)
    assert result.exit_code == 1 and message in result.stderr


def test_experiment_runs_on_a_server_and_resumes(run, tmp_path):
    prompt = "What is the shipping fee on goods worth {} to Tokyo?"
    tasks = [{"id": n, "prompt": prompt.format(n), "answer": 495} for n in range(6)]
    (tmp_path / "t.yaml").write_text(json.dumps({"version": 1, "tasks": tasks}))
    with messages_server(quote_shipping) as server:
        line = (
            f"shop --experiment t.yaml --out r.jsonl --backend local --base-url {server.url} "
            "--trials 1 --only CLAUDE.md:3 --only CLAUDE.md:7"
        )
        effects = json.loads(run(line + " --json").stdout)["experiment"]
        second_result = run(line + " --html a.html")
    assert [(e["line"], e["verdict"]) for e in effects] == [(3, "cannot tell"), (7, "needed")]
    # The mock has no /v1/chat/completions, so each call falls back to /v1/messages.
    call_count = sum(exchange.path == "/v1/messages" for exchange in server.received)
    assert call_count == 18 and "4417" not in str(server.received)
    assert "-100% (-100% to -8%): needed" in second_result.stdout
    assert "must solve 36; it solved 6." in second_result.stdout
    assert "Change in pass rate" in (tmp_path / "a.html").read_text()
