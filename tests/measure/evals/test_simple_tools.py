import pytest

from harness_mini import connect
from harness_mini.measure.evals.arms import create_agent
from harness_mini.models.script import steps, use


@pytest.fixture
def run_tool_calls(tmp_path):
    (workspace := tmp_path / "project").mkdir()
    (workspace / "a.txt").write_text("one\n2\ttwo\n")
    (tmp_path / "private.txt").write_text("private")

    def run(*calls):
        agent = create_agent("simple", connect(script=steps(*calls, "Done.")), workspace, True)
        agent.run("Go.")
        return [message["content"][0]["content"] for message in agent.messages[2:-1:2]]

    return run


def test_simple_tools_call_the_built_in_tools(run_tool_calls):
    assert run_tool_calls(
        use("write_file", file_path="b.txt", content="new"),
        use("list_files"),
        use("read_file", file_path="a.txt"),
        use("run_command", command="cat b.txt"),
    ) == ["Created b.txt.", "a.txt\nb.txt", "one\n2\ttwo", "new"]


def test_simple_tools_are_confined_to_the_workspace(run_tool_calls, tmp_path):
    results = run_tool_calls(
        use("read_file", file_path="../private.txt"),
        use("write_file", file_path="../private.txt", content="changed"),
    )
    assert [result[:6] for result in results] == ["Denied", "Denied"]
    assert (tmp_path / "private.txt").read_text() == "private"
