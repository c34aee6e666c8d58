"""A simulated clock for chapter 14. A script answers at once, so its time has to be assumed.

The figures are invented round numbers. They are not measurements of any model.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from harness_mini.events import (
    Event,
    HookFinished,
    ResponseReceived,
    ToolFinished,
    ToolStarted,
    UserMessageAdded,
)
from harness_mini.messages import Json, get_tool_calls
from harness_mini.models.catalog import ALIASES, prompt_tokens
from harness_mini.session import Tool
from harness_mini.tools import group_into_batches


@dataclass(frozen=True)
class ModelLatency:
    first_token_seconds: float  # independent of the prompt
    input_tokens_per_second: float  # for uncached tokens
    output_tokens_per_second: float


MODEL_LATENCIES = {
    "opus": ModelLatency(2.0, 5_000, 50),
    "sonnet": ModelLatency(1.5, 10_000, 80),
    "haiku": ModelLatency(1.0, 20_000, 150),
}
SUPPLIER_SECONDS, TOOL_SECONDS, HOOK_SECONDS = 4.0, 0.05, 1.0
START_TIME = 1_800_000_000.0


def estimate_reply_seconds(reply: Json) -> float:
    latencies = {ALIASES[alias]: latency for alias, latency in MODEL_LATENCIES.items()}
    if reply["model"] not in latencies:
        raise ValueError(
            f"No latency for model={reply['model']!r}. Use: {', '.join(MODEL_LATENCIES)}."
        )
    latency, usage = latencies[reply["model"]], reply["usage"]
    uncached_tokens = prompt_tokens(usage) - (usage.get("cache_read_input_tokens") or 0)
    return float(
        latency.first_token_seconds
        + uncached_tokens / latency.input_tokens_per_second
        + usage["output_tokens"] / latency.output_tokens_per_second
    )


def simulate_timestamps(events: Sequence[Event], tools: Sequence[Tool]) -> Iterator[Event]:
    """Yield `events` with simulated times. Calls that the harness runs concurrently overlap."""
    results = {event.call.id: event for event in events if isinstance(event, ToolFinished)}
    hooks = [event for event in events if isinstance(event, HookFinished)]
    now = START_TIME
    for event in events:
        if isinstance(event, UserMessageAdded):
            yield replace(event, at=now)
        elif isinstance(event, ResponseReceived):
            seconds = estimate_reply_seconds(event.response)
            now += seconds
            yield replace(event, at=now, response=event.response | {"seconds": seconds})
            calls = get_tool_calls(event.response) if event.accepted else []
            for batch in group_into_batches(calls, tools):
                batch_start = now
                for call in batch:
                    seconds = SUPPLIER_SECONDS if call.name == "supplier" else TOOL_SECONDS
                    end = batch_start + seconds
                    yield ToolStarted(call, at=batch_start)
                    for hook in (hook for hook in hooks if hook.call_id == call.id):
                        end += HOOK_SECONDS
                        yield replace(hook, at=end, seconds=HOOK_SECONDS)
                    yield replace(results[call.id], at=end, seconds=seconds)
                    now = max(now, end)
