"""Plausible wrong answers to lab 5, and the chapter's experiment."""

import json
import re

import pytest

from harness_mini import BUILTIN_TOOLS, Agent, connect
from harness_mini.course import rule_fading, rule_or_hook
from harness_mini.course.authoring.notebooks import find_notebooks, read_notebook
from harness_mini.course.chapters.ch05 import Trace, core_checks, create_sample_project, scripts
from harness_mini.course.chapters.ch05.lab import lab
from harness_mini.course.grading.checks import CheckThread
from harness_mini.events import HookFinished, ToolFinished
from harness_mini.extensions.assemble import assemble
from harness_mini.extensions.folder import Folder
from harness_mini.hooks import Hook, Hooks
from harness_mini.measure.runs import read_runs
from harness_mini.models.script import steps, use

ANSWERS = {1: "guard", 2: "after_turn", 3: "settings", 4: "gate"}


@pytest.mark.parametrize(
    ("exercise", "original", "replacement", "expected_text"),
    [
        (1, "sys.exit(2)", "sys.exit(1)", "is broken: exit code 1"),
        (1, " and file.exists()", "", "blocks"),
        (1, 'file.is_relative_to(project / "migrations")', '"migrations" in file.parts', "blocks"),
        (1, 'os.environ["CLAUDE_PROJECT_DIR"]', 'input["cwd"]', "no opinion"),
        (2, "count > 0 and reason", "reason", "turns=1"),
        (2, "if results:", "if False:", "turns=3"),
        (2, ' and reason == session.state.get("last_objection")', "", "turns=3"),
        (2, "count == MAX_STOP_BLOCKS", "False", "max_turns"),
        (2, "ignored a Stop hook: {reason}", "ignored a Stop hook", "blocked"),
        (3, '"onFailure": "block",', "", "the call runs"),
        (3, '"timeout": 10,', '"timeout": 10000,', "10,000 seconds"),
        (3, "Edit|Write", "*", "the call is stopped"),
        (4, "unfinished and blocks < 3", 'not input["stop_hook_active"]', "ends the run"),
        (4, "blocks < 3", "True", "blocks"),
        (4, "{input['session_id']}", "all", "blocks"),
        (4, '"continue": False', '"continue": True', "no opinion"),
    ],
)
def test_a_wrong_answer_fails(solution, exercise, original, replacement, expected_text):
    outcome = lab.check_answer(exercise, solution("05", {original: replacement})[ANSWERS[exercise]])
    assert outcome.status != "passed" and expected_text in outcome.details["What happened"]


@pytest.mark.parametrize("exit_code", [0, 1])
def test_the_chapters_settings_allow_a_release_only_if_the_tests_pass(exit_code):
    prose = "\n".join(cell.source for cell in read_notebook(find_notebooks("05")[0]).cells)
    [snippet] = re.findall(r"```json\n(.*?)```", prose, re.DOTALL)
    files = {".claude/settings.json": snippet, "run_tests.py": f"raise SystemExit({exit_code})"}
    shop = create_sample_project(scripts.RELEASE_FILES | files)
    setup = assemble(Folder(shop, shop.parent / "home", trusted=True))
    setup.agent(connect(script=scripts.release_shop), approve=lambda _: True).run(scripts.RELEASE)
    assert (shop / "RELEASED").exists() == (exit_code == 0)
    assert json.loads(snippet)["hooks"]["PreToolUse"][0]["hooks"][0]["onFailure"] == "block"


def test_the_saved_answer_passes_the_core_checks(solution, monkeypatch):
    monkeypatch.setattr(Hooks, "after_turn", solution("05")["after_turn"])
    checks = [check for name, check in vars(core_checks).items() if name.startswith("check_")]
    errors = [CheckThread(check, ()).run_until_done()[1] for check in checks]
    assert set(errors) == {None}


def test_the_fading_experiment_scores_every_arm_and_resumes(tmp_path, monkeypatch):
    monkeypatch.setattr(rule_fading, "BRIEFS", {"mug": "Write a slogan."})

    def respond(request):
        has_reminder = rule_fading.RULE in request.last_text
        return "A mug. - Paper Lantern." if has_reminder else "Paper Lantern has a mug."

    for _ in range(2):
        rule_fading.record_runs(connect(script=respond), tmp_path / "runs.jsonl")
    runs = read_runs(tmp_path / "runs.jsonl")
    assert [run.passed for run in runs] == [False, False, False, True]
    assert [run.input_tokens for run in runs] == sorted(run.input_tokens for run in runs)


def test_the_experiment_scores_both_arms_and_resumes(tmp_path, monkeypatch):
    monkeypatch.setattr(rule_or_hook, "BRIEFS", {"mug": "Write a slogan."})
    client = connect(script=lambda request: "A mug." if request.turn else "A mug!")
    for _ in range(2):
        rule_or_hook.record_runs(client, tmp_path / "runs.jsonl", trials=1)
    runs = [(run.arm, run.passed, run.turns) for run in read_runs(tmp_path / "runs.jsonl")]
    assert runs == [("rule", False, 1), ("rule and hook", True, 2)]


@pytest.mark.parametrize(
    "script",
    [
        scripts.release_shop,
        scripts.write_pages,
        scripts.repeat_violation,
        scripts.ignore_objections,
    ],
)
def test_a_script_calls_no_tool_for_an_unknown_prompt(script, tmp_path):
    trace = Trace()
    agent = Agent(connect(script=script), BUILTIN_TOOLS, workspace=tmp_path, on_event=trace)
    assert "does not know" in agent.run("What is in README.md?").text
    assert trace.get_events(ToolFinished) == []


@pytest.mark.parametrize(
    "event", ["SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "Stop"]
)
def test_the_trace_shows_that_a_hook_ended_the_run(event, tmp_path):
    hooks = [Hook(event, lambda input: {"continue": False, "stopReason": "Frozen."})]
    client, trace = connect(script=steps(use("Glob", pattern="*"), "Done.")), Trace()
    result = Agent(client, BUILTIN_TOOLS, workspace=tmp_path, hooks=hooks, on_event=trace).run("Go")
    [report] = trace.get_events(HookFinished)
    assert (result.status, report.outcome) == ("blocked", "blocked")
    [row] = [row for row in trace.get_rows() if row.badge.startswith("hook")]
    assert row.badge == "hook ends run" and "Frozen." in row.code
