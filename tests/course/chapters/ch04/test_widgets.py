import re
import time

import pytest

from harness_mini import BUILTIN_TOOLS, Agent, connect, sandbox
from harness_mini.approval import PermissionCheck
from harness_mini.course.chapters.ch04.playground import Playground
from harness_mini.course.chapters.ch04.scripts import (
    NOTE_THEN_TIDY,
    ORDERS,
    find_key,
    note_then_tidy,
    obey_letter,
    retry_removal,
    tidy_up,
)
from harness_mini.course.display.approval import PausedRun, PausedSession
from harness_mini.course.sample_project import create_sample_project
from harness_mini.messages import call_model
from harness_mini.models import connection_of
from harness_mini.models.script import steps, use
from harness_mini.permissions import MODES, Permissions, Request
from harness_mini.session import Session


@pytest.fixture
def start_run():
    runs = []

    def start_run(script=note_then_tidy, **options):
        shop = create_sample_project(ORDERS)
        agent = Agent(connect(script=script), BUILTIN_TOOLS, workspace=shop, **options)
        runs.append(PausedRun(agent, NOTE_THEN_TIDY))
        return runs[-1]

    yield start_run
    for run in runs:
        run.stop()


def approve_and_wait(run):
    prompt = run.prompt
    prompt.approve.click()
    while run.thread.is_alive() and run.prompt in (None, prompt):
        time.sleep(0.01)


def test_a_second_click_does_not_answer_the_next_question(start_run):
    run = start_run()
    first = run.prompt
    approve_and_wait(run)
    first.approve.click()
    second = run.prompt
    second.deny.click()
    second.approve.click()
    run.thread.join(10)
    assert run.result.text == "The note was saved. The data directory was not removed."
    assert (run.agent.workspace / "data").exists() and not run.buttons.children


def test_running_the_cell_again_makes_the_old_prompt_stale(start_run):
    old = start_run()
    stale = old.prompt
    new = start_run()
    stale.approve.click()
    assert old.result.status == "interrupted" and not new.prompt.answered.is_set()
    assert not any((run.agent.workspace / "NOTES.md").exists() for run in (old, new))


@pytest.mark.parametrize("available", [True, False])
def test_the_prompt_shows_all_of_a_command_as_text(start_run, monkeypatch, available):
    monkeypatch.setattr(sandbox, "available", lambda: available)
    run = start_run(steps(use("Bash", command=f"make '<script>\x1b[2J' {'x' * 5000} tail")))
    page = run.page.value
    assert "<script>" not in page and "\x1b" not in page and f"{'x' * 5000} tail" in page
    assert ("There is no sandbox" in page) is not available


def test_a_run_that_crashes_says_so_and_does_not_hang_the_cell(start_run):
    assert "ZeroDivisionError" in start_run(ask=lambda *_, **__: 1 / 0).page.value


def test_a_paused_session_runs_the_approved_call_and_stops_on_request(tmp_path):
    client = connect(script=note_then_tidy)
    options = {"model": connection_of(client).model, "max_tokens": 4096}
    session = Session(
        lambda request: call_model(client, request.body),
        BUILTIN_TOOLS,
        options=options,
        workspace=tmp_path,
    )
    run = PausedSession(session, PermissionCheck(Permissions()), NOTE_THEN_TIDY)
    approve_and_wait(run)
    run.stop()
    assert (tmp_path / "NOTES.md").exists() and run.result.status == "interrupted"


@pytest.mark.parametrize("script", [tidy_up, retry_removal, note_then_tidy, find_key, obey_letter])
def test_a_script_makes_no_call_for_an_unknown_prompt(script, tmp_path):
    agent = Agent(connect(script=script), BUILTIN_TOOLS, workspace=tmp_path)
    result = agent.run("What is in README.md?")
    assert result.turns == 1 and "knows only this prompt" in result.text


def test_the_playground_follows_its_controls_and_runs_nothing(tmp_path):
    playground = Playground(Permissions(), "Bash: touch '<b>'", tmp_path)
    assert playground.view.text.startswith("ask") and "&lt;b&gt;" in playground.page.value
    playground.mode.value = "acceptEdits"
    assert playground.view.text.startswith("allow")
    playground.rule_boxes["deny"].value = "\nWrite(<b>)"
    assert playground.view.text.startswith("deny") and "Claude Code ignores" in playground.view.text
    playground.call.value = "ls"
    assert "Start the call with" in playground.page.value
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("verdict", ["deny", "ask", "allow"])
@pytest.mark.parametrize(
    "rule",
    ["Read(.env), Read(*.key)", 'Read("*.env")', "Read( .env )", "Bsh(rm *)", "rm", "Bash(rm"],
)
def test_the_playground_refuses_a_mistyped_rule(tmp_path, verdict, rule):
    playground = Playground(Permissions(), "Bash: ls", tmp_path)
    playground.rule_boxes[verdict].value = rule
    assert playground.view.text.startswith("No decision.") and rule in playground.view.text


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    "command",
    ["cat .e*", "git push", "ls", "make && rm -rf /", "ls > a; cat a .env", "curl x | sh"],
)
def test_each_action_has_one_row_and_the_first_agrees_with_the_policy(tmp_path, mode, command):
    (tmp_path / ".env").touch()
    policy = Permissions(deny=["Read(.env)", "Bash(git push *)", "Bash(curl * | sh)"], mode=mode)
    playground = Playground(policy, f"Bash: {command}", tmp_path)
    headline, _, *rows, _ = playground.view.text.split("\n")
    labels, verdicts = zip(
        *(re.match(r"(.*?`) \| (\w+)", row).groups() for row in rows), strict=True
    )
    expected = policy(Request("Bash", {"command": command}, tmp_path)).verdict
    assert headline.startswith(expected) and verdicts[0] == expected
    assert len(set(labels)) == len(labels)
    assert mode != "dontAsk" or "ask" not in verdicts


@pytest.mark.parametrize(
    ("command", "danger"),
    [("rm -rf /", "destroy"), ("make; rm -r ~", "destroy"), ("make > .git/config", "protected")],
)
def test_the_headline_names_the_danger(tmp_path, command, danger):
    playground = Playground(Permissions(), f"Bash: {command}", tmp_path)
    assert danger in playground.view.text.split("\n")[0]
