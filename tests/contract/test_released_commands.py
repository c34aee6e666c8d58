"""The exit codes and JSON fields of release 0.1.0's commands. Fields may be added, not removed."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import harness_mini
from tests.contract.page_fixtures import RELEASE_FILES, copy_file, write_file

SHOP_PROMPT = "One of the shop's tests is failing. Find the cause and fix it."


def assert_has_fields(record, field_names):
    assert set(field_names.split()) - set(record) == set()


def test_run_fixes_the_sample_shop_offline(run_cli):
    shutil.copytree(Path(harness_mini.__file__).parent / "course/samples/shop", "shop")
    test_command = [sys.executable, "-B", "run_tests.py"]
    assert subprocess.run(test_command, cwd="shop").returncode == 1
    flags = "--cwd shop --permission-mode acceptEdits --allowedTools Bash --output-format json"
    report = json.loads(run_cli(f"run -p - {flags}", stdin=SHOP_PROMPT))
    assert_has_fields(report, "status result num_turns total_cost_usd backend journal")
    assert (report["status"], report["backend"]) == ("done", "offline")
    assert subprocess.run(test_command, cwd="shop").returncode == 0
    journal = Path(report["journal"])
    assert journal.stat().st_mode & 0o777 == 0o600
    assert {json.loads(line)["journalFormat"] for line in journal.read_text().splitlines()} == {1}


def test_run_exits_1_unless_the_status_is_done(run_cli):
    output = run_cli("run -p Hello --max-budget-usd 0 --output-format json", exit_code=1)
    assert json.loads(output)["status"] == "budget"


def test_conversation_lists_its_commands(run_cli):
    output = run_cli("run", stdin="/help\n/cost\n/clear\n/exit\n")
    assert all(name in output for name in ("/compact", "/cost", "/undo", "/clear", "/exit"))


def test_explain(run_cli):
    write_file(".claude/settings.json", '{"permissions": {"deny": ["Read(.env)"]}}')
    report = json.loads(run_cli("""explain Bash '{"command": "make && cat .env"}' --json"""))
    assert (report["decision"], report["rule"]) == ("deny", "Read(.env)")
    assert report["reason"] and report["source"].endswith(".claude/settings.json")
    for expectation, exit_code in {"deny": 0, "not-allow": 0, "ask": 1, "allow": 1}.items():
        case = {"tool": "Read", "input": {"file_path": ".env"}, "expect": expectation}
        write_file("cases.jsonl", json.dumps(case))
        run_cli("explain --cases cases.jsonl", exit_code)


def test_eval_writes_to_a_file_named_after_the_backend(run_cli):
    copy_file("eval/tasks.yaml", "tasks.yaml")
    run_cli("eval tasks.yaml --split dev --trials 1")
    runs = [json.loads(line) for line in Path("eval-offline.jsonl").read_text().splitlines()]
    assert sorted((run["arm"], run["task"]) for run in runs) == [
        ("bare", "total"),
        ("harness", "total"),
    ]


def test_shadow(run_cli):
    shutil.copy(RELEASE_FILES / "shadow/run.csv", ".")
    report = json.loads(run_cli("shadow run.csv --json"))
    assert_has_fields(report, "cases confidence agreement always_pass_agreement kinds")
    assert_has_fields(
        report["kinds"]["product"],
        """problems missed false_alarms threshold upper verdict unsettled more_problems more_cases
        both_passed both_passed_ruled shared_misses hidden_misses in_doubt""",
    )


def test_audit(run_cli):
    write_file("CLAUDE.md", "Run the tests first.\n\n@missing.md\n")
    write_file(".claude/settings.json", '{"permissions": {"allow": ["Bash(python *)"]}}')
    report = json.loads(run_cli("audit . --json"))
    assert_has_fields(
        report,
        "version findings ledger gone standing_tokens usd_per_year assumptions experiment notes",
    )
    assert_has_fields(report["findings"][0], "file line code level message fix")
    assert {finding["code"] for finding in report["findings"]} == {"broad-allow", "missing-import"}
    run_cli("audit . --strict", exit_code=3)
