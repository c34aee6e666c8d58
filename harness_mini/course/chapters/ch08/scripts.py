"""Chapter 8's scripts, and the broken service that they call."""

import threading

from harness_mini.agent import Agent
from harness_mini.breaker import Breaker
from harness_mini.events import Event, ToolFinished
from harness_mini.models import connect
from harness_mini.models.script import Answer, Request, use
from harness_mini.subagents import subagent_tool
from harness_mini.tools import tool

PUBLISH_PROMPT = "Publish the new price list."
UNKNOWN_PROMPT = "This script does not know that prompt, so it does nothing."


@tool
def upload(file: str) -> str:
    """Send a file to the shop's web site."""
    raise ConnectionError("the site does not answer")


def publish_prices(request: Request) -> Answer:
    """Write the list and upload it. If that fails, suspect the file and write it again."""
    if request.prompt != PUBLISH_PROMPT:
        return UNKNOWN_PROMPT
    if not {"Write", "upload"} <= set(request.tools):
        return "I have no way to write or upload a file."
    if request.last_results and request.last_results[-1].name == "Write":
        return use("upload", file="prices.csv")
    return use("Write", file_path="prices.csv", content="mug,1200\n")


def retry_payment(request: Request) -> Answer:
    """Call `pay` for ever."""
    return use("pay", order=17) if request.prompt == "Pay for order 17." else UNKNOWN_PROMPT


def count_concurrent_uploads(breaker: Breaker, subagent_count: int = 8) -> int:
    """Have subagents call `upload` at the same moment. Return how many calls `breaker` admits."""
    barrier = threading.Barrier(subagent_count, timeout=30)
    admitted_files: list[str] = []

    @tool(name="upload")
    def upload_slowly(file: str) -> str:
        """Hang until the breaker has admitted or rejected every subagent's call."""
        admitted_files.append(file)
        barrier.wait()
        raise TimeoutError("the site does not answer")

    def delegate_uploads(request: Request) -> Answer:
        if request.results:
            return "The upload failed."
        if request.task == PUBLISH_PROMPT:
            files = [f"{index}.csv" for index in range(subagent_count)]
            return [use("Agent", description="Upload", prompt=file) for file in files]
        return use("upload", file=request.task)

    def count_rejection(event: Event) -> None:
        if isinstance(event, ToolFinished) and event.agent_id and not event.output.crashed:
            threading.Thread(target=barrier.wait).start()  # A listener must not block.

    tools, client = [upload_slowly, subagent_tool()], connect(script=delegate_uploads)
    agent = Agent(client, tools, breaker=breaker, permissions=None, on_event=count_rejection)
    agent.run(PUBLISH_PROMPT)
    return len(admitted_files)
