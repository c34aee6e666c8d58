"""Token counts for chapter 7's comparisons."""

from harness_mini.course.display.trace import Trace
from harness_mini.events import ResponseReceived
from harness_mini.models.catalog import prompt_tokens


def get_request_sizes(trace: Trace) -> list[int]:
    """Return the input tokens of each request in `trace`, those of subagents included."""
    return [prompt_tokens(event.response["usage"]) for event in trace.get_events(ResponseReceived)]
