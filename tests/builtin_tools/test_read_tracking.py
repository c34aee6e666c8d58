"""Inside an agent, Write overwrites only content that the model has seen."""

import pytest

from harness_mini import BUILTIN_TOOLS, Agent, connect
from harness_mini.compaction import Compaction
from harness_mini.hooks import Hook
from harness_mini.models.script import steps, use
from harness_mini.permissions import Permissions

READ = use("Read", file_path="a.txt")
WRITE = use("Write", file_path="a.txt", content="new\n")
EDIT = use("Edit", file_path="a.txt", old_string="one", new_string="1")


@pytest.fixture
def file(create_file):
    return create_file("a.txt", "one\n\n2\ttwo \r\nthree\n")


@pytest.fixture
def create_runner(workspace):
    """A runner sends one reply per argument to its agent, and returns the last tool result."""

    def create_runner(**options):
        replies = []

        def script(request):
            if not request.tools:
                return "Summary."
            return steps(*replies, lambda request: request.last_results[-1].text)(request)

        def run_replies(*new_replies):
            replies[:] = new_replies
            return agent.run("Go.").text

        options = {"permissions": None} | options
        agent = Agent(connect(script=script), BUILTIN_TOOLS, workspace=workspace, **options)
        run_replies.agent = agent
        return run_replies

    return create_runner


@pytest.mark.parametrize(
    ("replies", "expected"),
    [
        ([], "have not read it"),
        ([EDIT], "have not read it"),
        ([use("Read", file_path="a.txt", limit=3)], "offset=4"),
        ([use("Read", file_path="a.txt", limit=1), EDIT], "offset=3"),
        ([READ, use("Bash", command="echo more >> a.txt")], "has changed"),
        ([READ, use("Bash", command="echo more >> a.txt"), EDIT], "has changed"),
    ],
)
def test_write_refuses_unseen_content(create_runner, file, replies, expected):
    run = create_runner()
    assert expected in run(*replies, WRITE) and "three" in file.read_text()
    assert run(READ, WRITE) == "Replaced a.txt."


@pytest.mark.parametrize(
    "replies",
    [
        [READ, use("Write", file_path="./a.txt", content="first")],
        [READ, EDIT],
        [use("Read", file_path="a.txt", offset=3), use("Read", file_path="a.txt", limit=2)],
        [READ, use("Bash", command="touch a.txt")],
        [use("Bash", command=": > a.txt")],
    ],
)
def test_write_accepts_seen_content(create_runner, file, replies):
    assert create_runner()(*replies, WRITE) == "Replaced a.txt." and file.read_text() == "new\n"


def test_consecutive_writes_to_a_new_file(create_runner):
    first = use("Write", file_path="a.txt", content="one")
    assert create_runner()([first, EDIT, WRITE]) == "Replaced a.txt."


def test_a_read_in_the_same_response_does_not_count(create_runner, file):
    run = create_runner()
    assert "same reply" in run([READ, WRITE])
    assert run(WRITE) == "Replaced a.txt."


def test_a_change_during_the_approval_prompt_survives(create_runner, file):
    def approve(question):
        file.write_text("one\n")
        return True

    run = create_runner(permissions=Permissions(), approve=approve)
    assert "has changed" in run(READ, WRITE) and file.read_text() == "one\n"


def test_each_agent_has_its_own_records(create_runner, file):
    first, second = create_runner(), create_runner()
    first(READ)
    assert "have not read it" in second(WRITE)
    second(READ, EDIT)
    assert "has changed" in first(WRITE)


def test_a_resumed_conversation_must_read_again(create_runner, file, tmp_path):
    create_runner(journal=tmp_path / "journal.jsonl")(READ)
    file.write_text("changed")
    assert "Read it" in create_runner(journal=tmp_path / "journal.jsonl")(WRITE)


def test_content_removed_by_compaction_does_not_count(create_runner, create_file):
    create_file("a.txt", "a line\n" * 200)
    (run := create_runner())(READ, use("Glob", pattern="*"))
    assert run.agent.compact()
    assert "not in your context" in run(WRITE)


def test_content_redacted_by_a_hook_does_not_count(create_runner, file):
    redaction = {"hookEventName": "PostToolUse", "updatedToolOutput": "1\tone\n[redacted]"}
    hook = Hook("PostToolUse", lambda input: {"hookSpecificOutput": redaction}, matcher="Read")
    assert "not in your context" in create_runner(hooks=[hook])(READ, WRITE)


def test_truncated_content_does_not_count(create_runner, create_file):
    create_file("a.txt", "".join(f"line {n} {'x' * 20}\n" for n in range(600)))
    assert "not in your context" in create_runner(compaction=Compaction(window=20_000))(READ, WRITE)
    create_file("a.txt", "x" * 3000)
    assert "too long for Read" in create_runner()(READ, WRITE)
