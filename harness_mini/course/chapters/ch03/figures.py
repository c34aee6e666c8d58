"""The two figures of chapter 3."""

from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path

from harness_mini.course.display.charts import Picture, show_chart
from harness_mini.course.display.figures import Box, draw_flowchart
from harness_mini.course.display.trace import Trace
from harness_mini.events import ResponseReceived, ToolFinished
from harness_mini.i18n import N_
from harness_mini.messages import get_tool_calls
from harness_mini.rendering.theme import COLOURS


def draw_call_pipeline() -> Picture:
    stages = [
        Box(N_("Tool call"), 0, 0, "model", N_("name and input")),
        Box(N_("Validate"), 1, 0, note=N_("against the schema")),
        Box(N_("Run"), 2, 0, "tool", N_("your function")),
        Box(N_("Truncate"), 3, 0, note=N_("if it is too long")),
        Box(N_("Tool result"), 4, 0, note=N_("always exactly one")),
    ]
    edges = pairwise(box.name for box in stages)
    return draw_flowchart(
        N_(
            "a call is validated, run and truncated; invalid input goes straight to an error result"
        ),
        [*stages, Box(N_("Error"), 2.5, 1, "alarm", N_("what to try next"))],
        [*edges, ("Validate", "Error"), ("Error", "Tool result")],
        spacing=(1.6, 1.05),
    )


def get_events_in_call_order(trace: Trace) -> list[ToolFinished]:
    """Return the ToolFinished events in the order of the calls, not the order of completion."""
    events = {event.call.id: event for event in trace.get_events(ToolFinished)}
    responses = [event.response for event in trace.get_events(ResponseReceived)]
    return [events[call.id] for response in responses for call in get_tool_calls(response)]


def draw_timeline(traces: Mapping[str, Trace]) -> None:
    """Show a panel for each trace and a bar for each of its tool calls, all on one scale."""
    title = N_("Only batches overlap the reads and still read after the edit")
    source = N_("real tools on real threads, each slowed by a fixed delay")
    end_times = []
    with show_chart(
        title, "measured", source=source, x=N_("seconds"), y="", panels=len(traces)
    ) as ax:
        panels = ax if len(traces) > 1 else [ax]
        for axes, (name, trace) in zip(panels, traces.items(), strict=True):
            events = get_events_in_call_order(trace)
            start_time = min(event.at - event.seconds for event in events)
            for number, event in enumerate(events, 1):
                call = event.call
                label = f"{number} {call.name} {Path(call.input.get('file_path', '')).name}"
                colour, hatch = ("tool", "") if call.name == "Read" else ("alarm", "///")
                end_times.append(event.at - start_time)
                left = end_times[-1] - event.seconds
                axes.barh(label, event.seconds, left=left, color=COLOURS[colour], hatch=hatch)
            axes.set(title=name)
            axes.tick_params(labelleft=axes is panels[0])
            axes.invert_yaxis()
        for axes in panels:
            axes.set(xlim=(0, max(end_times) * 1.05))
