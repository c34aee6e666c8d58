"""The sample shop, the script that repairs it, and the helper for real models."""

import threading
from dataclasses import replace

import pytest

from harness_mini import BUILTIN_TOOLS, Agent, connect, sandbox
from harness_mini.course import real_model
from harness_mini.course.real_model import create_sandbox_approver, run_with_real_model
from harness_mini.course.sample_project import create_sample_project, run_tests
from harness_mini.course.scripts.bug_fix import FIX_THE_TEST, fix_the_test
from harness_mini.events import Question
from harness_mini.messages import ToolCall
from harness_mini.permissions import Decision


def run_repair(project, tools=BUILTIN_TOOLS, **options):
    client = connect(script=fix_the_test)
    return Agent(client, tools=tools, workspace=project, **options).run(FIX_THE_TEST).text


def test_one_test_fails_at_first_and_the_report_names_no_path():
    project = create_sample_project({"notes/a.md": "日本語"})
    report = run_tests(project)
    assert report.endswith("8 passed, 1 failed") and str(project) not in report
    assert (project / "notes/a.md").read_text() == "日本語"
    assert not (create_sample_project() / "notes").exists()


def test_extra_files_stay_in_the_temporary_directory(tmp_path):
    with pytest.raises(ValueError, match="outside"):
        create_sample_project({str(tmp_path / "a"): ""})


def test_the_script_follows_the_results_to_a_bug_in_another_file():
    moved = "def shipping_fee(cents):\n    if cents > 5000:\n        return 0\n    return 495\n"
    project = create_sample_project(
        {"shop/shipping.py": "from shop.post import *\n", "shop/post.py": moved}
    )
    assert run_repair(project, permissions=None).startswith("Fixed. shop/post.py")
    assert "cents >= 5000" in (project / "shop/post.py").read_text()


def test_the_script_claims_no_success_when_the_edit_did_nothing():
    idle = [replace(t, run=lambda *_: "ok") if t.name == "Edit" else t for t in BUILTIN_TOOLS]
    assert "still fail" in run_repair(create_sample_project(), idle, permissions=None)


def test_the_script_stops_when_it_is_denied():
    assert run_repair(create_sample_project()).startswith("I can't go on")


def test_offline_run_with_real_model_says_how_to_switch(capsys):
    assert run_with_real_model("Hello") is None
    assert "HARNESS_MINI_BACKEND to local" in capsys.readouterr().out


def test_without_a_sandbox_run_with_real_model_runs_no_command(monkeypatch):
    monkeypatch.setattr(real_model, "get_configured_client", lambda: connect(script=fix_the_test))
    monkeypatch.setattr(sandbox, "available", lambda: False)
    text = repr(run_with_real_model(FIX_THE_TEST))
    assert "[declined]" in text and "passed" not in text


@pytest.mark.parametrize(
    ("name", "input", "has_sandbox", "opt_in", "approved"),
    [
        ("Bash", {}, True, False, True),
        ("Bash", {}, False, True, True),
        ("Bash", {"dangerouslyDisableSandbox": "yes"}, True, False, False),
        ("Edit", {"file_path": "shop/cart.py"}, False, False, True),
        ("Write", {"file_path": "../a"}, True, True, False),
        ("Write", {"file_path": "~/a"}, True, True, False),
        ("Write", {"file_path": ".git/hooks/pre-commit"}, True, True, False),
        ("Read", {"file_path": "../a"}, True, True, False),
    ],
)
def test_what_is_approved_for_the_learner(
    monkeypatch, tmp_path, name, input, has_sandbox, opt_in, approved
):
    monkeypatch.setattr(sandbox, "available", lambda: has_sandbox)
    question = Question(
        ToolCall("a", name, input), Decision("ask", ""), tmp_path, threading.Event()
    )
    assert create_sandbox_approver(opt_in)(question) is approved


@pytest.mark.parametrize(
    "prompt",
    ["What is in README.md? Do not change any file.", f"{FIX_THE_TEST} But do not edit anything."],
)
def test_the_script_calls_no_tool_for_an_unknown_prompt(prompt):
    client, project = connect(script=fix_the_test), create_sample_project()
    result = Agent(client, BUILTIN_TOOLS, workspace=project, permissions=None).run(prompt)
    assert result.turns == 1 and "knows only this prompt" in result.text
