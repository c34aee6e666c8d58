"""Print a run's events without the routine ones, followed by a status line."""

import click
lazy from rich.control import Control
lazy from rich.segment import ControlType
lazy from rich.text import Text

from harness_mini.events import (
    Event,
    HookFinished,
    Notice,
    PermissionDecided,
    RunFinished,
    TextDelta,
)
from harness_mini.i18n import _
from harness_mini.rendering.text import escape_control_characters
lazy from harness_mini.cli.printer import Printer
lazy from harness_mini.i18n.runtime_messages import translate_error, translate_runtime_text


class Screen:
    def __init__(self) -> None:
        self.printer = Printer(echo_prompt=False)
        self.console = self.printer.console
        self.has_status_line = False

    def __call__(self, event: Event) -> None:
        if is_routine(event):
            return
        self.clear_status_line()
        self.printer(event)
        is_finished = isinstance(event, RunFinished) and event.agent_id is None
        if self.console.is_terminal and not (is_finished or self.printer.streaming):
            self.console.print(Text(_("working... Ctrl-C stops"), "dim"), end="")
            self.has_status_line = True

    def clear_status_line(self) -> None:
        if self.has_status_line:
            erase_line = Control(ControlType.CARRIAGE_RETURN, (ControlType.ERASE_IN_LINE, 2))
            self.console.control(erase_line)
            self.has_status_line = False

    def print_line(self, text: str, style: str = "") -> None:
        self.clear_status_line()
        self.console.print(Text(escape_control_characters(text), style), soft_wrap=True)


def is_routine(event: Event) -> bool:
    if isinstance(event, HookFinished):
        return event.outcome == "passed" and not event.detail
    if isinstance(event, PermissionDecided):  # The prompt or the tool result already shows it.
        return True
    return isinstance(event, TextDelta) and event.agent_id is not None


def report_to_stderr(event: Event) -> None:
    """The listener for JSON output. It writes to stderr, so that no warning is lost."""
    if isinstance(event, HookFinished) and event.outcome == "broken":
        detail = translate_error(event.detail)
        print_warning(_(t"The {event.event} hook {event.name} is broken: {detail}"))
    elif isinstance(event, Notice):
        print_warning(translate_runtime_text(event.text))


def print_warning(text: str) -> None:
    click.secho(escape_control_characters(text), err=True, fg="magenta")
