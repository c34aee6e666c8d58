"""Print a run in the terminal as it happens."""

import threading
from dataclasses import replace

lazy from rich.console import Console
lazy from rich.text import Text

from harness_mini.events import Event, ResponseReceived, TextDelta, ToolFinished, UserMessageAdded
from harness_mini.i18n import _
from harness_mini.messages import get_tool_calls
from harness_mini.rendering.event_rows import EventFormatter, format_call_row
from harness_mini.rendering.rows import (
    GUTTER_WIDTH,
    Row,
    format_row_lines,
    format_tool_call,
    translate_actor,
)
from harness_mini.rendering.text import escape_control_characters, pad_text
from harness_mini.rendering.theme import COLOURS

BADGE_STYLES = {"plain": "bold", "alarm": "bold red", "broken": "bold magenta"}


class Printer:
    """An event listener for `Agent(on_event=...)`.

    Model and tool output cannot imitate the harness: control characters are escaped, markup is not
    parsed, and every line is indented.
    """

    def __init__(self, console: Console | None = None, *, echo_prompt: bool = True) -> None:
        self.console = console or Console()
        self.echo_prompt = echo_prompt  # False when the user has just typed it
        self.format_event = EventFormatter()
        self.streaming = False
        self.call_counts: dict[str | None, int] = {}
        self.lock = threading.Lock()  # Concurrent calls emit from several threads.

    def __call__(self, event: Event) -> None:
        with self.lock:
            if not isinstance(event, TextDelta):
                self.print_event(event)
            elif event.agent_id is None:  # Subagents' text would interleave.
                self.stream(event.text)

    def stream(self, text: str) -> None:
        prefix = Text() if self.streaming else format_gutter("model")
        self.streaming = True
        indented = escape_control_characters(text).replace("\n", "\n" + " " * GUTTER_WIDTH)
        self.console.print(prefix + Text(indented), end="", soft_wrap=True)

    def print_event(self, event: Event) -> None:
        streamed, self.streaming = self.streaming, False
        if streamed:
            self.console.print()
        for row in self.get_rows(event, streamed):
            self.print(replace(row, depth=int(event.agent_id is not None)))

    def get_rows(self, event: Event, streamed: bool) -> list[Row]:
        is_prompt = (
            isinstance(event, UserMessageAdded) and event.by == "person" and event.agent_id is None
        )
        if is_prompt and not self.echo_prompt:
            return []
        rows = self.format_event(event)
        if isinstance(event, ResponseReceived):
            calls = get_tool_calls(event.response)
            self.call_counts[event.agent_id] = len(calls)
            if streamed:
                notes = [row for row in rows if row.actor != "model"]
                rows = [Row("model", badge=row.badge) for row in rows if row.badge] + notes
            return rows + [format_call_row(call) for call in calls]
        if isinstance(event, ToolFinished) and self.call_counts.get(event.agent_id, 0) > 1:
            return [replace(row, text=_(t"{format_tool_call(event.call)} gave:")) for row in rows]
        return rows

    def print(self, row: Row) -> None:
        for index, line in enumerate(format_row_lines(row)):
            content = Text(line)
            if index == 0 and row.badge:
                content.stylize(BADGE_STYLES[row.tone], 0, len(row.badge) + 2)
            elif row.diff and line.startswith(("+", "-")):
                content.stylize("green" if line[0] == "+" else "red")
            prefix = format_gutter(row.actor) if index == 0 else Text(" " * GUTTER_WIDTH)
            self.console.print(Text("  | " * row.depth) + prefix + content, soft_wrap=True)


def format_gutter(actor: str) -> Text:
    return Text.assemble((pad_text(translate_actor(actor), GUTTER_WIDTH), f"bold {COLOURS[actor]}"))
