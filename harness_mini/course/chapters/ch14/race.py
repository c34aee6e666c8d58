"""Lab 14's demonstration of a tool that writes although it is marked read-only."""

import threading

from harness_mini.course.chapters.ch14.report_skill import record_journal
from harness_mini.course.display.tuner import show_paragraph
from harness_mini.i18n import _
from harness_mini.models.script import steps, use
from harness_mini.rendering.theme import View
from harness_mini.tools import tool

OLD_COUNT, NEW_COUNT = 99, 12
RECOUNT_SECONDS = 2


def run_race(read_only: bool) -> View:
    """Call `recount` and then `get_count` in one message. `read_only` is the mark on `recount`."""
    count, reported_count, was_reported = OLD_COUNT, None, threading.Event()

    @tool(read_only=read_only)
    def recount() -> str:
        nonlocal count
        was_reported.wait(RECOUNT_SECONDS)  # Ends early once the race is decided.
        count = NEW_COUNT
        return "Counted."

    @tool(read_only=True)
    def get_count() -> int:
        nonlocal reported_count
        reported_count = count
        was_reported.set()
        return reported_count

    record_journal(steps([use("recount"), use("get_count")], "Done."), [recount, get_count])
    return show_paragraph(_(t"The tool reported {reported_count} mugs, and there are {count}."))
