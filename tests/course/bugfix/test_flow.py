"""The flow's order, cap and gates."""

import threading

import pytest

from harness_mini import connect
from harness_mini.bugfix.checks import list_changed_tests
from harness_mini.bugfix.verdict import parse_faults
from harness_mini.bugfix.worktree import commit_changes, run_git
from harness_mini.course.bugfix import recordings
from harness_mini.course.bugfix.flow import BugFix
from harness_mini.course.bugfix.repository import SHOP_COMMANDS, create_repository
from harness_mini.course.bugfix.views import PausedFlow, show_visits
from harness_mini.course.scripts.evaluator import team
from harness_mini.extensions.assemble import assemble
from harness_mini.extensions.folder import Folder
from harness_mini.models.script import Fault, Recorder
from harness_mini.session import ToolError

PASSING_REPORT = "behaviour: PASS paid\nspec: PASS all hold\ncode: PASS tested\nui: PASS clear"

pytestmark = pytest.mark.usefixtures("no_browser")


def create_flow(person=lambda gate: True, max_rounds=1, **overrides):
    return BugFix(connect(script=team(**overrides)), person, max_rounds=max_rounds)


def click_button(paused, approve, reason=""):
    """Press a button, and wait for the next question or the end."""
    paused.paused_or_finished = threading.Event()
    paused.prompt.controls[-1].value = reason
    (paused.prompt.approve if approve else paused.prompt.deny).click()
    assert paused.paused_or_finished.wait(120)


def test_the_whole_flow_by_its_buttons_without_a_browser():
    script = Recorder(team())
    fix = BugFix(connect(script=script))
    paused = PausedFlow(fix, issue=17)
    assert "Approve this plan?" in paused.page.value
    assert not run_git(fix.repository, "status", "--short") + run_git(
        fix.repository, "branch", "--list", "fix*"
    )

    click_button(paused, True)
    assert "Approve this result?" in paused.page.value and "recorded earlier" in paused.page.value
    click_button(paused, False, "I don't like it.")
    assert "can only reword" in paused.page.value and "Approve this result?" in paused.page.value
    click_button(paused, False, 'Say "Free shipping from $50".')
    click_button(paused, True)

    assert paused.result.status == "done" and "Closes #17" in paused.result.text
    assert "(HEAD -&gt; fix/17)" in paused.page.value
    assert run_git(fix.repository, "rev-list", "--count", "main..") == "3"
    assert ["Paid" in visit.text for visit in fix.visits] == [False, True, True, True]
    assert "no browser here" in repr(show_visits({"a page": fix.visits[0]}))
    evaluator_requests = [r for r in script.requests if "You are the evaluator" in r.system]
    assert evaluator_requests and not any(
        "add a banner" in r.text for r in evaluator_requests
    )  # the implementer's report
    assert not {"Edit", "Write", "Bash", "Agent"} & {
        tool for r in evaluator_requests for tool in r.tools
    }


@pytest.mark.parametrize("response", [" ", 1])
def test_only_true_approves(response):
    fix = create_flow(lambda gate: response)
    assert fix.run(17).status == "blocked"
    assert not run_git(fix.repository, "status", "--short") + run_git(
        fix.repository, "branch", "--list", "fix*"
    )


@pytest.mark.parametrize(
    ("report", "fault"),
    [(PASSING_REPORT, "never opened the page"), ("Fine by me!", "expected one verdict")],
)
def test_an_evaluator_that_did_not_look_cannot_pass_the_work(report, fault):
    gates = []
    fix = create_flow(lambda gate: not gates.append(gate.name), evaluator=lambda request: report)
    assert (fix.run(17).status, gates) == ("blocked", ["plan"])
    assert fault in fix.steps[-2].text


def test_a_missing_issue_or_a_failed_subagent_stops_the_flow():
    fix = create_flow()
    assert fix.run(99).status == "blocked" and "no issue 99" in fix.steps[0].text
    with pytest.raises(RuntimeError, match="already run"):
        fix.run(17)
    assert create_flow(planner=lambda request: Fault(401)).run(17).status == "error"


def test_running_the_cell_again_ends_the_waiting_flow():
    first, second = PausedFlow(create_flow(), 17), PausedFlow(create_flow(), 17)
    second.stop()
    assert first.result.status == second.result.status == "interrupted"


def test_a_real_models_code_is_not_served_without_consent():
    with pytest.raises(ValueError, match="allow_unsandboxed"):
        BugFix(connect("local"))


def test_the_skill_and_seven_agents_load_without_a_problem():
    project = create_repository()
    setup = assemble(Folder(project, project.parent, trusted=True))
    files = {file.stem for file in project.glob(".claude/agents/*.md")}
    (skill,) = setup.skills
    assert setup.problems == [] and len(files) == 7
    assert files <= {kind.name for kind in setup.subagents}
    assert all(f"`{name}`" in skill.body for name in files)


def test_a_renamed_test_and_edited_runners_count_as_changed_tests():
    project = create_repository()
    (project / "package.json").write_text('{"scripts": {"test": "jest", "build": "a"}}')
    commit_changes(project, "--amend")  # a model's words are a message, never an option
    (project / "package.json").write_text('{"scripts": {"test": "true", "build": "b"}}')
    (project / "tests/test_cart.py").rename(project / "tests/cart.py")
    (project / "lint.py").write_text("")
    expected = ["lint.py", "tests/test_cart.py", "The script 'test' in package.json"]
    assert list_changed_tests(project, "HEAD", SHOP_COMMANDS) == expected


def test_a_recording_is_not_used_for_other_code_or_in_ci(monkeypatch):
    fix = create_flow()
    assert "The best was round 1" in fix.run(17).text
    steps = "/order", {"Name": "mika", "Password": "lantern"}, ["Log in", "Pay"]
    assert recordings.visit_page(fix.repository, *steps).recorded
    (fix.repository / "web/style.css").write_text("")
    with pytest.raises(ToolError, match="no recording"):
        recordings.visit_page(fix.repository, *steps)
    monkeypatch.setenv("CI", "true")
    with pytest.raises(ToolError, match="CI"):
        recordings.visit_page(fix.repository, *steps)


@pytest.mark.parametrize(
    "report",
    [
        PASSING_REPORT,
        PASSING_REPORT.replace("\n", "\r\n"),
        "Done.\n" + PASSING_REPORT.replace("ui: PASS", "- **UI:** **PASS** -"),
    ],
)
def test_a_clear_pass(report):
    assert parse_faults(report) == []


@pytest.mark.parametrize(
    "last",
    ["", "ui: PASS", "ui: PASS .", "ui: PASSABLE I think", "ui: FAIL covered", "ui: PASS or FAIL"]
    + ["ui: not a PASS", "ui: PASS clear\nui: FAIL covered", "ui: PASS\nThanks for reading"],
)
def test_anything_else_is_a_fault(last):
    (fault,) = parse_faults(PASSING_REPORT.replace("ui: PASS clear", last))
    assert fault.startswith("ui:")
