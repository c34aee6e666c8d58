import asyncio
import base64
import io

import pytest
from PIL import Image
from pydantic import BaseModel

from harness_mini import tool
from harness_mini.events import RunFinished, TextDelta
from harness_mini.hooks import Hook, block
from harness_mini.models.script import steps, use
from harness_mini.subagents import subagent_tool


class Invoice(BaseModel):
    total: int


def encode_image(size, image_format):
    Image.new("RGB", size, "red").save(buffer := io.BytesIO(), image_format)
    return buffer.getvalue()


@pytest.mark.parametrize("answer", ['{"total": 7}', 'Here it is:\n```json\n{"total": 7}\n```'])
def test_a_typed_answer_is_parsed(create_agent, answer):
    agent = create_agent(lambda request: answer)
    assert agent.run("Go.", output_type=Invoice).output == Invoice(total=7)
    assert '"total"' in agent.requests[0].text
    assert agent.run("Again.").output is None


def test_an_invalid_answer_goes_back_with_its_error(create_agent):
    agent = create_agent(lambda r: '{"total": 7}' if "missing" in r.last_text else "{}")
    assert agent.run("Go.", output_type=Invoice).output.total == 7


def test_three_invalid_answers_end_the_run(create_agent):
    result = create_agent(lambda request: "Seven.").run("Go.", output_type=list[int])
    assert (result.status, result.output, result.turns) == ("error", None, 3)


def test_a_subagent_need_not_fit_the_output_type(create_agent):
    parent = steps(use("Agent", description="Add", prompt="Add."), '{"total": 7}')
    agent = create_agent(lambda r: "Seven." if r.task == "Add." else parent(r), [subagent_tool()])
    assert agent.run("Go.", output_type=Invoice).turns == 3


@pytest.mark.parametrize(
    ("size", "image_format", "expected"),
    [((8, 8), "PNG", ("PNG", (8, 8))), ((4000, 40), "BMP", ("WEBP", (2000, 20)))],
)
def test_an_image_is_sent_and_survives_a_restart(
    create_agent, tmp_path, size, image_format, expected
):
    (tmp_path / "a.dat").write_bytes(encode_image(size, image_format))
    create_agent(steps("Red."), journal=tmp_path / "j").run("What?", images=[tmp_path / "a.dat"])
    resumed = create_agent(lambda request: "Still red.", journal=tmp_path / "j")
    assert resumed.run("And now?").status == "done"
    source = resumed.messages[0]["content"][0]["source"]
    image = Image.open(io.BytesIO(base64.b64decode(source["data"])))
    assert (image.format, image.size) == expected
    assert source["media_type"] == f"image/{image.format.lower()}"


def test_an_image_is_not_sent_with_a_blocked_prompt(create_agent):
    agent = create_agent(steps("Red."), hooks=[Hook("UserPromptSubmit", lambda i: block("No."))])
    assert agent.run("What?", images=[encode_image((8, 8), "PNG")]).status == "blocked"
    assert agent.messages == []


def test_a_file_that_is_not_an_image_is_refused(create_agent):
    with pytest.raises(ValueError, match="not a readable"):
        create_agent(steps("Red.")).run("What?", images=[b"text"])


def test_stream_yields_text_and_ends_with_the_result(create_agent):
    events = list(create_agent(steps("One two three.")).stream("Go."))
    assert "".join(e.text for e in events if isinstance(e, TextDelta)) == "One two three."
    assert isinstance(events[-1], RunFinished) and events[-1].result.status == "done"


def test_leaving_a_stream_interrupts_the_run(create_agent):
    agent = create_agent(lambda request: use("missing", step=request.step), max_turns=10**6)
    for _ in agent.stream("Go."):
        break
    assert agent.events[-1].result.status == "interrupted"


def test_async_tools_and_hooks_run_on_the_callers_event_loop(create_agent):
    event_loops = []

    @tool(read_only=True)
    async def fetch() -> dict:
        event_loops.append(asyncio.get_running_loop())
        return {"total": 7}

    async def record_loop(input):
        event_loops.append(asyncio.get_running_loop())

    async def main():
        script = steps(use("fetch"), lambda request: request.results[0].text)
        agent = create_agent(script, [fetch], hooks=[Hook("Stop", record_loop)])
        result = await agent.run_async("Go.", output_type=Invoice)
        assert (result.output.total, event_loops) == (7, [asyncio.get_running_loop()] * 2)
        events = [event async for event in agent.stream_async("Again.")]
        assert events[-1].result.status == "done"

    asyncio.run(main())


def test_cancelling_the_task_interrupts_the_run_and_its_tool(create_agent):
    async def main():
        started, cancelled = asyncio.Event(), asyncio.Event()

        @tool(read_only=True)
        async def wait_forever() -> None:
            started.set()
            try:
                await asyncio.Event().wait()
            finally:
                cancelled.set()

        agent = create_agent(steps(use("wait_forever")), [wait_forever])
        task = asyncio.create_task(agent.run_async("Go."))
        await started.wait()
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task
        await asyncio.wait_for(cancelled.wait(), 30)
        assert agent.events[-1].result.status == "interrupted"

    asyncio.run(main())


def test_both_cache_breakpoints_take_the_lifetime_in_options(create_agent):
    marker = {"type": "ephemeral", "ttl": "1h"}
    agent = create_agent(steps("Done."), options={"cache_control": marker})
    assert agent.run("Go.").status == "done"
    assert agent.requests[0].body["system"][0]["cache_control"] == marker
