"""Chapter 14's widget: edit the report skill and run it."""

from collections.abc import Sequence

import ipywidgets

from harness_mini.course.chapters.ch14.daily_notes import MonthlyNotes
from harness_mini.course.chapters.ch14.report_skill import get_expected_files, run_skill
from harness_mini.course.chapters.ch14.scripts import find_ignored_lines
from harness_mini.course.display.tables import show_table
from harness_mini.course.display.tuner import (
    create_output,
    display_with_static_view,
    render_or_show_error,
    show_warning,
)
from harness_mini.i18n import N_, _
from harness_mini.messages import Json
from harness_mini.rendering.markup import render_html
from harness_mini.rendering.theme import WRAP, View, stack_views
from harness_mini.session import Tool

VISIBLE_RUN_COUNT = 5
SYNTAX_HELP = N_(
    'The script knows numbered steps ("1. ") with calls in backticks, such as `add_up()` or '
    '`supplier(tea)`, the words "in one message", and checklist items ("- ").'
)


def show_ignored_lines(skill: str) -> View:
    """Warn about each line of `skill` that the script does not understand."""
    messages = [
        _(t"The script ignores all or part of line {number}: {line}")
        for number, line in find_ignored_lines(skill).items()
    ]
    return stack_views([show_warning(text) for text in messages and [*messages, _(SYNTAX_HELP)]])


class SkillEditor:
    def __init__(self, skill: str, notes: MonthlyNotes, tools: Sequence[Tool]) -> None:
        self.notes, self.tools = notes, tools
        self.rows: list[Json] = []
        self.editor = ipywidgets.Textarea(skill, rows=5, layout={"width": "95%"})
        self.button, self.output = ipywidgets.Button(description=_("Run")), create_output()
        self.button.on_click(lambda button: self.update_output())
        view = self.run_edited_skill()
        self.output.value = view._repr_html_()
        source = View(render_html(t'<pre style="{WRAP}">{skill}</pre>'), skill)
        self.static_view = stack_views([source, view])

    def run_edited_skill(self) -> View:
        skill = self.editor.value
        if not skill.strip():
            return show_warning(_("The skill is empty. Write at least one numbered step."))
        run = run_skill(skill, self.notes, self.tools)
        self.rows.append(
            {
                N_("run"): len(self.rows) + 1,
                N_("responses"): run.profile.replies,
                "seconds": run.seconds,
                N_("files are right"): run.files == get_expected_files(self.notes),
            }
        )
        errors = [show_warning(_(t"A call failed: {error}")) for error in dict.fromkeys(run.errors)]
        rows = self.rows[-VISIBLE_RUN_COUNT:]
        table = show_table(rows, "simulated", formats={"seconds": "{:.1f}"})
        return stack_views([show_ignored_lines(skill), *errors, table])

    def update_output(self) -> None:
        self.output.value = render_or_show_error(self.run_edited_skill)._repr_html_()

    def _ipython_display_(self) -> None:
        widget = ipywidgets.VBox([self.editor, self.button, self.output])
        display_with_static_view(widget, self.static_view)
