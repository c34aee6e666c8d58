"""The trace of a run: its steps, labelled by actor."""

import re
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import filterfalse
from pathlib import Path

from harness_mini import events as events_module
from harness_mini.events import (
    Event,
    HookFinished,
    PermissionDecided,
    ResponseReceived,
    RunFinished,
    TextDelta,
    ToolFinished,
    ToolStarted,
)
from harness_mini.i18n import _
from harness_mini.messages import ToolCall, get_tool_calls
from harness_mini.rendering.event_rows import EventFormatter, format_call_row
from harness_mini.rendering.rows import Row, render_rows
from harness_mini.rendering.theme import View, render_panel, stack_views


class Trace:
    """An event listener for `Agent(on_event=trace)`. End a cell with it to display the run.

    The output is deterministic: concurrent calls' events are grouped by call, and times and
    temporary paths are omitted.
    """

    def __init__(self, *, every_decision: bool = False, workspace: Path | None = None) -> None:
        self.events: list[Event] = []
        self.every_decision = every_decision
        self.workspace = workspace  # Sample projects' paths are relativized by default.

    def __call__(self, event: Event) -> None:
        if not isinstance(event := convert_event(event), TextDelta):
            self.events.append(event)

    def get_events[E: Event](self, event_type: type[E]) -> list[E]:
        """Return the events of type `event_type`, in emission order."""
        package_type = get_package_type(event_type)
        return [event for event in self.events if isinstance(event, package_type)]

    def get_rows(self) -> list[Row]:
        rows = format_steps(group_events(self.events), EventFormatter(self.every_decision))
        return [relativize_paths(row, self.workspace) for row in rows]

    def render(self, *, first: int | None = None, last: int = 0, collapse: bool = True) -> View:
        """Render the run, or its `first` and `last` rows. `collapse=False` expands long results."""
        rows = self.get_rows() or [
            Row("harness", _("Nothing yet. Pass this as Agent(on_event=...)."))
        ]
        if first is None:
            first = 0 if last else len(rows)
        if (skipped := len(rows) - first - last) > 0:
            note = _(t"… {skipped:,} rows not shown …")
            gap = View(render_panel("neutral", t"<i>{note}</i>", "dotted"), note)
            return stack_views(
                [
                    render_rows(rows[:first], collapse),
                    gap,
                    render_rows(rows[first + skipped :], collapse),
                ]
            )
        return render_rows(rows, collapse)

    def _repr_html_(self) -> str:
        return self.render()._repr_html_()

    def __repr__(self) -> str:
        return self.render().text


def get_package_type[E](event_type: type[E]) -> type[E]:
    """Return the event class of the same name here. A notebook's cells may define their own."""
    return getattr(events_module, event_type.__name__, event_type)


def convert_event(event: Event) -> Event:
    """Return a copy of `event` whose class is the one that `match` and `isinstance` here expect."""
    converted = object.__new__(get_package_type(type(event)))
    vars(converted).update(vars(event))
    return converted


@dataclass
class CallNode:
    """A tool call, its events, and the steps of any subagent that it started."""

    call: ToolCall
    events: list[Event] = field(default_factory=list)
    subagent: list[Step] = field(default_factory=list)


Step = tuple[Event, list[CallNode]]  # only a reply has calls


def group_events(events: list[Event]) -> list[Step]:
    """Reorder `events` from emission order to conversation order."""
    root_steps: list[Step] = []
    # Scripts reuse call ids across runs, so an id maps to its latest call.
    nodes: dict[tuple[str | None, str | None], CallNode] = {}
    steps_by_agent: dict[str | None, list[Step]] = {}
    for event in events:
        if node := nodes.get((event.agent_id, get_call_id(event))):
            node.events.append(event)
            continue
        calls = get_tool_calls(event.response) if isinstance(event, ResponseReceived) else []
        new_nodes = [CallNode(call) for call in calls]
        nodes |= {(event.agent_id, node.call.id): node for node in new_nodes}
        steps_by_agent.get(event.agent_id, root_steps).append((event, new_nodes))
        steps_by_agent |= {node.call.id: node.subagent for node in new_nodes}
    return root_steps


def format_steps(steps: list[Step], format_event: EventFormatter) -> Iterator[Row]:
    turn = 0
    for event, nodes in steps:
        if isinstance(event, ResponseReceived):
            turn += 1
            yield from format_response_step(event, nodes, _(t"turn {turn}"), format_event)
        else:
            yield from format_event(event)
        if isinstance(event, RunFinished):
            turn = 0


def format_response_step(
    event: ResponseReceived, nodes: list[CallNode], turn: str, format_event: EventFormatter
) -> Iterator[Row]:
    text_rows = format_event(event)
    if not nodes:
        yield replace(text_rows[0], caption=turn)
    for number, node in enumerate(nodes, 1):
        row = format_call_row(node.call)
        if number == 1 and text_rows:
            row = replace(row, text=text_rows[0].text, badge=text_rows[0].badge)
        caption = _(t"{turn}, call {number} of {len(nodes)}") if len(nodes) > 1 else turn
        yield replace(row, caption=caption)
        yield from format_call_node(node, format_event)


def format_call_node(node: CallNode, format_event: EventFormatter) -> Iterator[Row]:
    """Yield the rows of the permission decision, then the subagent, then the result."""
    for event in filterfalse(is_after_execution, node.events):
        yield from format_event(event)
    for row in format_steps(node.subagent, format_event):
        yield replace(row, depth=row.depth + 1)
    for event in filter(is_after_execution, node.events):
        yield from format_event(event)


def get_call_id(event: Event) -> str | None:
    if isinstance(event, PermissionDecided | ToolStarted | ToolFinished):
        return event.call.id
    return event.call_id if isinstance(event, HookFinished) else None


def is_after_execution(event: Event) -> bool:
    after = isinstance(event, HookFinished) and event.event.startswith("PostToolUse")
    return after or isinstance(event, ToolFinished)


def relativize_paths(row: Row, workspace: Path | None) -> Row:
    """Make paths relative to `workspace`, whose name differs in every run."""
    temporary_pattern = (
        re.escape(str(Path(tempfile.gettempdir()).resolve() / "harness-mini-")) + r"\w+"
    )
    workspace_pattern = (
        re.escape(str(workspace)) if workspace else temporary_pattern + r"[/\\]project"
    )

    def relativize(text: str) -> str:
        text = re.sub(
            workspace_pattern + r"(?![\w-])([/\\])?", lambda match: "" if match[1] else ".", text
        )
        return re.sub(temporary_pattern, "..", text)

    return replace(
        row, text=relativize(row.text), code=relativize(row.code), diff=relativize(row.diff)
    )
