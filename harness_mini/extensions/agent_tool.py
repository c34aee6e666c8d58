"""The Agent tool as skills and hooks written for Claude Code expect it."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from harness_mini.events import Event, ResponseReceived
from harness_mini.messages import Json, ToolResult, get_tool_calls
from harness_mini.models.catalog import prompt_tokens
from harness_mini.session import Context, Tool, convert_to_result
from harness_mini.subagents import Subagent, subagent_tool


def create_agent_tool(subagents: Sequence[Subagent]) -> Tool:
    """Accept `run_in_background`, although the parent always waits, and reshape `tool_response`."""
    tool = subagent_tool(subagents)

    def parse(input: Json) -> Json:
        return tool.parse({key: input[key] for key in input if key != "run_in_background"})

    def run(arguments: Json, context: Context) -> ToolResult:
        start_time = time.perf_counter()
        with record_responses(context) as responses:
            result = convert_to_result(tool.run(arguments, context))
        usage = responses[-1].get("usage", {}) if responses else {}
        data = {
            "status": "completed",  # any other outcome is an error, which has no `tool_response`
            "agentId": context.call_id,
            "agentType": arguments["subagent_type"],
            "prompt": arguments["prompt"],
            "content": [{"type": "text", "text": result.text}],
            "totalDurationMs": round((time.perf_counter() - start_time) * 1000),
            "totalToolUseCount": sum(len(get_tool_calls(response)) for response in responses),
            "totalTokens": prompt_tokens(usage) + (usage.get("output_tokens") or 0),
            "usage": usage,  # like totalTokens, that of the last response
        }
        return replace(result, data=data)

    return replace(tool, parse=parse, run=run)


@contextmanager
def record_responses(context: Context) -> Iterator[list[Json]]:
    """Collect the accepted responses of the subagent that this call starts."""
    responses: list[Json] = []

    def record(event: Event) -> None:
        is_own = event.agent_id == context.call_id
        if is_own and isinstance(event, ResponseReceived) and event.accepted:
            responses.append(event.response)

    session = context.session
    if not session or not isinstance(listeners := session.listeners, list):
        yield responses
        return
    with session.lock:
        listeners.append(record)
    try:
        yield responses
    finally:
        with session.lock, suppress(ValueError):  # an abandoned run's list has been cleared
            listeners.remove(record)
