import threading
from datetime import date
from typing import Literal

import pytest
from pydantic import BaseModel

from harness_mini import BUILTIN_TOOLS, ToolError, tool
from harness_mini.models.script import steps, use
from harness_mini.permissions import Permissions
from harness_mini.session import Context
from harness_mini.tools import truncate_text


def get_results(create_agent, calls, tools, **options):
    agent = create_agent(steps(calls, "Done."), tools, **options)
    assert agent.run("Go.").status == "done"
    return agent.requests[-1].results


@tool(read_only=True)
def stock(item: str, context: Context, size: Literal["S", "M"] = "M") -> dict:
    """Look up an item."""
    if item == "exit":
        raise SystemExit(1)
    if item == "unknown":
        raise ToolError("No such item. Try mug.")
    return {"item": item, "size": size, "directory": context.workspace.is_dir()}


def test_the_schema_comes_from_hints_and_hides_the_context():
    assert stock.get_definition() == {
        "name": "stock",
        "description": "Look up an item.",
        "input_schema": {
            "type": "object",
            "additionalProperties": False,
            "required": ["item"],
            "properties": {
                "item": {"type": "string"},
                "size": {"type": "string", "enum": ["S", "M"], "default": "M"},
            },
        },
    }


def test_a_parameter_without_a_hint_is_refused():
    with pytest.raises(TypeError, match="`x` a type hint"):
        tool(lambda x: x)


def test_each_failure_is_a_result_and_cancels_nothing(create_agent):
    calls = [use("stok"), use("stock", item=3, colour="red")]
    calls += [use("stock", item=item) for item in ("exit", "unknown", "mug")]
    unknown, invalid, crashed, expected, succeeded = get_results(create_agent, calls, [stock])
    assert "The tools are: stock" in unknown.text
    assert "item: Input should be a valid string" in invalid.text and "colour" in invalid.text
    assert "SystemExit" in crashed.text
    assert (expected.text, expected.is_error) == ("No such item. Try mug.", True)
    assert succeeded.text == '{"item": "mug", "size": "M", "directory": true}'


@pytest.mark.parametrize(("text", "sent"), [("", "(no output)"), ("a\udc80b", "a?b")])
def test_output_that_the_api_would_refuse_is_sanitized(create_agent, text, sent):
    echo_tool = tool(lambda: text, read_only=True, name="odd")
    assert get_results(create_agent, use("odd"), [echo_tool])[0].text == sent


def test_a_huge_result_is_truncated_with_a_pointer_to_the_rest(create_agent, tmp_path):
    text = "start\n" + "x" * 10_000_000 + "\nend"
    dump = tool(lambda: text, read_only=True, name="dump")
    [result] = get_results(create_agent, use("dump"), [dump, *BUILTIN_TOOLS])
    [saved] = (tmp_path / ".harness-mini").glob("*.txt")
    assert len(result.text) < 31_000
    assert result.text.startswith("start") and result.text.endswith("end")
    assert saved.name in result.text and saved.read_text() == text


def test_saved_output_follows_no_link(tmp_path):
    (tmp_path / "outside").mkdir()
    (tmp_path / "project").mkdir()
    (tmp_path / "project/.harness-mini").symlink_to(tmp_path / "outside")
    assert "Ask for less" in truncate_text("x" * 100, 10, tmp_path / "project")
    assert not list((tmp_path / "outside").iterdir())


def test_reads_overlap(create_agent):
    barrier = threading.Barrier(8, timeout=10)
    meet = tool(lambda: barrier.wait(), read_only=True, name="meet")
    results = get_results(create_agent, [use("meet")] * 8, [meet])
    assert sorted(result.text for result in results) == list("01234567")


def test_writes_keep_their_order(create_agent, tmp_path):
    (tmp_path / "c").write_text("sea")
    calls = [use("Write", file_path="a", content="new"), *(use("Read", file_path=n) for n in "abc")]
    _, a, b, c = get_results(create_agent, calls, BUILTIN_TOOLS, approve=lambda question: True)
    assert "new" in a.text and b.is_error and "sea" in c.text


def test_a_search_never_shows_a_denied_file(create_agent, tmp_path):
    (tmp_path / ".env").write_text("token=canary")
    (tmp_path / "app.py").write_text("token=public")
    search = use("Grep", pattern="token", output_mode="content")
    rules = Permissions(deny=["Read(.env)"])
    [result] = get_results(create_agent, search, BUILTIN_TOOLS, permissions=rules)
    assert "public" in result.text and "canary" not in result.text


def test_a_tool_denied_outright_is_hidden_and_refused(create_agent):
    rules = Permissions(deny=["Bash"])
    agent = create_agent(
        steps(use("Bash", command="ls"), "Done."), BUILTIN_TOOLS, permissions=rules
    )
    agent.run("Go.")
    assert "Bash" not in agent.requests[0].tools
    assert agent.requests[1].results[0].text.startswith("Denied")


def test_a_note_added_during_a_call_does_not_displace_its_result(create_agent):
    @tool(read_only=True)
    def count(context: Context) -> int:
        context.session.add_reminder("The shop closes soon.")
        return 7

    agent = create_agent(steps(use("count"), "Done."), [count])
    agent.run("Go.")
    assert [result.text for result in agent.requests[-1].all_results] == ["7"]


def test_nested_values_become_json():
    class Order(BaseModel):
        id: int

    order = tool(lambda: {"order": Order(id=7), "days": [date(2027, 1, 2)]}, name="order")
    assert order.use({}).text == '{"order": {"id": 7}, "days": ["2027-01-02"]}'
