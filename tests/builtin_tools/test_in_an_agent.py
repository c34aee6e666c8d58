"""The tools and the permissions must agree on what a call means."""

import sys

import pytest

from harness_mini import BUILTIN_TOOLS, Agent, connect
from harness_mini.models.script import Recorder, steps
from harness_mini.models.script import use as call
from harness_mini.permissions import Permissions


@pytest.fixture
def run_calls(workspace):
    def run_calls(*calls, **options):
        script = Recorder(steps(list(calls), "Done."))
        Agent(connect(script=script), BUILTIN_TOOLS, workspace=workspace, **options).run("Go.")
        return script.requests[-1].last_results

    return run_calls


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
def test_no_spelling_of_an_outside_path_is_read_unasked(
    run_calls, create_file, workspace, monkeypatch
):
    outside = create_file(f"../{workspace.name}-sibling/a.txt", "canary").parent.resolve()
    (workspace / "link").symlink_to(outside)
    monkeypatch.setenv("HOME", str(outside))
    directories = [str(outside), f"../{outside.name}", "link", f"link/../{outside.name}", "~"]
    calls = [call("Read", file_path=f"{directory}/a.txt") for directory in directories]
    calls += [
        call("Grep", pattern=".", path=directory, output_mode="content")
        for directory in directories
    ]
    assert all(result.text.startswith("Denied") for result in run_calls(*calls))
    assert all("canary" in result.text for result in run_calls(*calls, approve=lambda _: True))


def test_a_search_obeys_a_read_rule(run_calls, create_file):
    create_file(".env", "key=canary")
    create_file("open.txt", "key=public")
    search = call("Grep", pattern="key", output_mode="content")
    [result] = run_calls(search, permissions=Permissions(deny=["Read(.env)"]))
    assert result.text == "open.txt:1:key=public"


def test_a_write_is_seen_by_the_next_read_and_a_failure_cancels_nothing(run_calls, create_file):
    create_file("c", "sea")
    reads = [call("Read", file_path=name) for name in "abc"]
    _, a, b, c = run_calls(call("Write", file_path="a", content="new"), *reads, permissions=None)
    assert (a.text, b.is_error, c.text) == ("1\tnew", True, "1\tsea")


@pytest.mark.parametrize("is_approved", [True, "true", 1])
def test_leaving_the_sandbox_requires_approval(run_calls, is_approved):
    leave = call("Bash", command="echo hi", dangerouslyDisableSandbox=is_approved)
    [result] = run_calls(leave, permissions=Permissions(allow=["Bash"]))
    assert result.text.startswith("Denied")
