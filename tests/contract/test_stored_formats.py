"""Files that release 0.1.0 wrote (see write_release_files.py) open with nothing lost."""

import csv
import hashlib
import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from platformdirs import user_data_path

from harness_mini import BUILTIN_TOOLS, Agent, connect, tool
from harness_mini.extensions.folder import real_folder
from harness_mini.extensions.ledger import Ledger, Quarantined
from harness_mini.extensions.trust import distrust
from harness_mini.hooks import Hook
from harness_mini.measure.evals import run_eval
from harness_mini.measure.profile import profile
from harness_mini.measure.steps import Result
from harness_mini.measure.tasks import load_tasks
from harness_mini.measure.transcripts import Transcript
from harness_mini.models.script import Recorder, steps, use
from tests.contract.page_fixtures import RELEASE_FILES, ROOT, copy_file, write_file
from tests.loopback import messages_server

RELEASE_FILES_DIGEST = "2c92d3e54118478341acae84b4598ebb05b2bd896a1260a61ab2904115d34a93"


def read_json_lines(path):
    return [json.loads(line) for line in Path(path).read_bytes().splitlines()]


def read_csv_rows(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def copy_release_directory(name, destination="."):
    shutil.copytree(RELEASE_FILES / name, destination, dirs_exist_ok=True)


def hash_path(path):
    return hashlib.sha256(os.fsencode(path)).hexdigest()


def assert_starts_with_released_history(messages):
    expected = json.loads((RELEASE_FILES / "journal/history.json").read_text())
    assert messages[: len(expected)] == expected
    assert "Continue." in json.dumps(messages[len(expected) :])


def test_release_files_are_unedited():
    """A project-wide rename or reformat must leave them alone, or the other tests prove nothing."""
    paths = sorted(path for path in RELEASE_FILES.rglob("*") if path.is_file())
    assert hashlib.sha256(b"".join(map(Path.read_bytes, paths))).hexdigest() == RELEASE_FILES_DIGEST


def test_agent_resumes_a_journal_and_appends_to_it():
    copy_release_directory("journal")
    journal = Path("conversation.jsonl")
    released_bytes = journal.read_bytes()
    for prompt in ("Continue.", "Once more."):
        recorder = Recorder(steps("Done."))
        agent = Agent(connect(script=recorder), BUILTIN_TOOLS, journal=journal, permissions=None)
        assert agent.run(prompt).status == "done"
        assert_starts_with_released_history(recorder.requests[0].body["messages"])
    assert journal.read_bytes().startswith(released_bytes)
    assert not Path("log.txt").exists(), "The call that never started must not run on resuming."


def test_agent_resumes_a_journal_that_ends_inside_a_tool_call():
    lines = (RELEASE_FILES / "journal/conversation.jsonl").read_text().splitlines(keepends=True)
    start_index = max(i for i, line in enumerate(lines) if json.loads(line)["type"] == "progress")
    write_file("killed.jsonl", "".join(lines[: start_index + 1]) + lines[start_index + 1][:40])
    recorder = Recorder(steps("Done."))
    Agent(connect(script=recorder), journal=Path("killed.jsonl")).run("Continue.")
    started, not_started = recorder.requests[0].all_results[-2:]
    assert started.is_error and "may have had effects" in started.text
    assert not_started.is_error and "may have had effects" not in not_started.text


def test_run_continue_finds_and_resumes_a_journal(run_cli, project_directory):
    name = f"{project_directory.name}-{hash_path(project_directory)[:16]}"
    copy_release_directory("journal", user_data_path("harness-mini") / "journals" / name)
    with messages_server(steps("Done.")) as server:
        flags = f"--backend local --base-url {server.url} --window 100000 --no-aids"
        report = json.loads(run_cli(f"run --continue -p Continue. --output-format json {flags}"))
    assert Path(report["journal"]).name == "conversation.jsonl"
    first_request = next(request for request in server.received if request.body)
    assert_starts_with_released_history(first_request.body["messages"])


def test_profile_reads_a_journal_as_the_release_did(run_cli):
    copy_release_directory("journal")
    expected = json.loads(Path("profile.json").read_text())
    actual = json.loads(run_cli("profile conversation.jsonl --json"))
    [expected_waste], [actual_waste] = expected.pop("waste"), actual["waste"]
    assert set(expected_waste) <= set(actual_waste) and actual_waste["count"] == 4
    for field_name in ("models", "hooks"):
        for name, totals in expected.pop(field_name).items():
            assert actual[field_name][name] == pytest.approx(totals)
    for field_name, value in expected.items():
        assert actual[field_name] == pytest.approx(value), field_name
    assert set(profile("conversation.jsonl").seconds) == {"hook", "person", "model", "tool"}
    results = [step for step in Transcript("conversation.jsonl") if isinstance(step, Result)]
    assert len([step.call for step in results if step.seconds >= 0]) == 8


def test_new_journal_has_the_released_line_types_and_fields():
    def collect_fields(path):
        return {
            (entry["type"], entry.get("subtype")): set(entry) | set(entry.get("data", ()))
            for entry in read_json_lines(path)
        }

    script = steps(use("Glob", pattern="*"), "Detail. " * 200)
    client = connect(script=lambda request: script(request) if request.tools else "A summary.")
    hooks = [Hook("PreToolUse", lambda input: None)]
    agent = Agent(client, BUILTIN_TOOLS, hooks=hooks, journal=Path("new.jsonl"))
    agent.run("Go.")
    agent.compact()
    actual = collect_fields("new.jsonl")
    for kind, fields in collect_fields(RELEASE_FILES / "journal/conversation.jsonl").items():
        assert fields - actual[kind] == set(), kind


def test_trust_record(project_directory):
    assert not real_folder(project_directory).trusted
    record = user_data_path("harness-mini") / "trusted" / f"{hash_path(project_directory)}.json"
    released_text = (RELEASE_FILES / "trust_record.json").read_text()
    write_file(record, released_text.replace("/project", str(project_directory)))
    assert real_folder(project_directory).trusted
    distrust(project_directory)
    assert not real_folder(project_directory).trusted


def test_side_effect_ledger():
    def charge(arguments, idempotency_key):
        pytest.fail(f"{arguments} was charged again.")

    shutil.copy(RELEASE_FILES / "labels.db", ".")
    with closing(sqlite3.connect("labels.db")) as database, database:  # Move them to this month.
        database.execute("UPDATE entries SET sent_at = date('now') || substr(sent_at, 11)")
    ledger = Ledger(Path("labels.db"), monthly_cap_cents=5000)
    assert ledger.once("label:1042", charge, {"order": 1042}, cents=400) == {"label": "A-1042"}
    with pytest.raises(Quarantined):
        ledger.once("label:1043", charge, {"order": 1043}, cents=700)
    assert (len(ledger.entries()), ledger.spent_cents()) == (2, 1100)
    ledger.settle("label:1043", {"label": "A-1043"})
    assert ledger.once("label:1043", charge, {"order": 1043}, cents=700) == {"label": "A-1043"}


def test_audit_csv_keeps_every_answer(run_cli):
    copy_file("audit/instructions.txt", "CLAUDE.md")
    copy_file("audit/settings.json", ".claude/settings.json")
    shutil.copy(RELEASE_FILES / "audit/ledger.csv", ".")
    expected_rows = read_csv_rows("ledger.csv")
    run_cli("audit . --ledger ledger.csv --check")
    run_cli("audit . --ledger ledger.csv")
    for actual, expected in zip(read_csv_rows("ledger.csv"), expected_rows, strict=True):
        estimates = {name: actual[name] for name in ("tokens", "usd_per_year")}
        assert {name: actual[name] for name in expected} == expected | estimates


def test_eval_resumes_results_and_runs_only_the_missing_trial():
    @tool(read_only=True)
    def word_count(text: str) -> int:
        """Count the words in a text."""
        return len(text.split())

    copy_release_directory("eval")
    released_runs = read_json_lines("own_arm.jsonl")
    recorder = Recorder(steps("Tokyo"))
    client = connect(script=recorder, model=released_runs[0]["model"])
    arms = {"own": lambda path: Agent(client, [word_count], system="Be brief.", workspace=path)}
    runs = run_eval(load_tasks("tasks.yaml"), arms, trials=2, out="own_arm.jsonl")
    assert len(recorder.requests) == 2
    assert list(runs.sort_values("trial")["answer"]) == ["435", "435", "Tokyo", "Tokyo"]
    assert read_json_lines("own_arm.jsonl")[:2] == released_runs


def test_eval_reports_finished_results_of_built_in_arms(run_cli):
    """The `harness` arm is a different agent now, so its runs are reported but not continued."""
    copy_release_directory("eval")
    released_bytes = Path("built_in_arms.jsonl").read_bytes()
    assert run_cli("eval --recorded built_in_arms.jsonl").count("0 of 2") == 3
    assert "0 of 2" in run_cli("eval tasks.yaml --arm bare --trials 1 --out built_in_arms.jsonl")
    assert Path("built_in_arms.jsonl").read_bytes() == released_bytes


@pytest.mark.parametrize(
    ("model", "expected_status", "exit_code"), [("example-model", "stay", 0), ("other", "void", 3)]
)
def test_release_record(run_cli, model, expected_status, exit_code):
    copy_release_directory("shadow")
    flags = f"--model {model} --prompt prompt.txt --data inbox --json"
    report = json.loads(run_cli(f"shadow run.csv --check release.json {flags}", exit_code))
    assert report["kinds"]["product"]["status"] == expected_status


def grade_lab_11(run_cli):
    run_cli("grade my-course --lab 11 --csv progress.csv")
    [row] = read_csv_rows("progress.csv")
    return list(row.values())[1:5]


def test_learner_copy_earns_full_marks_as_it_is(run_cli):
    copy_release_directory("learner_copy", "my-course")
    assert grade_lab_11(run_cli) == ["11", "finished", "4", "4"]


def test_init_updates_a_learner_copy_and_keeps_the_answers(run_cli):
    copy_release_directory("learner_copy", "my-course")
    run_cli("init my-course")
    notebooks = {path.read_bytes() for path in Path("my-course").rglob("*.ipynb")}
    assert all(path.read_bytes() in notebooks for path in RELEASE_FILES.glob("*/labs/*.ipynb"))
    assert "# My answer." in Path("my-course/labs/11_side_effects.ipynb").read_text()
    assert Path("my-course/docs/terminal.md").read_text() == (ROOT / "docs/terminal.md").read_text()
    assert grade_lab_11(run_cli) == ["11", "finished", "4", "4"]
