"""Notebook views of the flow: its steps, its screenshots, and buttons for its two gates."""

import base64
import io
from collections.abc import Iterable

import ipywidgets
from matplotlib.figure import Figure
from PIL import Image

from harness_mini.bugfix.browser import Visit
from harness_mini.bugfix.flow import Gate, Step
from harness_mini.bugfix.messages import translate_faults
from harness_mini.bugfix.worktree import run_git
from harness_mini.course.bugfix.flow import BugFix
from harness_mini.course.bugfix.recordings import INSTALL_HINT, has_browser
from harness_mini.course.display.approval import ApprovalPrompt, PausedRun
from harness_mini.course.display.charts import Picture, render_figure, use_course_style
from harness_mini.course.display.nondeterminism import mark_nondeterministic
from harness_mini.events import Result
from harness_mini.i18n import N_, _, translate_text
from harness_mini.rendering.rows import Row, render_labelled_panel, render_rows
from harness_mini.rendering.theme import WRAP, View

ORIGIN_LABELS = {
    False: N_("taken in a real browser"),
    True: N_("recorded earlier: no browser here"),
}


def show_steps(steps: Iterable[Step]) -> View:
    """Show one row for each report. A subagent's events are in its step's `trace`."""
    return render_rows(map(format_step, steps))


def format_step(step: Step) -> Row:
    text = translate_faults(step.text) if step.is_failure else step.text
    text = f"\n{text}" if "\n" in text else text  # a list starts under the name
    name = translate_text(step.name, "course")
    return Row(step.actor, text, name, tone="alarm" if step.is_failure else "plain")


def get_browser_note() -> str:
    """Return a sentence that says whether the screenshots are live or recorded."""
    hint = _(INSTALL_HINT)
    recorded = _(t"There is no browser here, so the pages below were recorded earlier. {hint}")
    return mark_nondeterministic(
        _("The pages below open in a real browser.") if has_browser() else recorded
    )


def show_visits(visits: dict[str, Visit]) -> Picture:
    """Screenshots side by side, by caption. Each says whether it is real or recorded."""
    with use_course_style():
        figure = Figure(figsize=(2.9 * len(visits), 2.6), layout="constrained")
        panels = figure.subplots(1, len(visits), squeeze=False)[0]
        for axes, (caption, visit) in zip(panels, visits.items(), strict=True):
            axes.imshow(Image.open(io.BytesIO(visit.png)))
            axes.set(title=caption, xlabel=ORIGIN_LABELS[visit.recorded], xticks=[], yticks=[])
            axes.spines[:].set_visible(False)
        captions = (
            f"{translate_text(caption)} ({mark_nondeterministic(_(ORIGIN_LABELS[v.recorded]))})"
            for caption, v in visits.items()
        )
        return render_figure(figure, _(t"Screenshots: {', '.join(captions)}"))


def render_gate(gate: Gate) -> View:
    title = _("Approve this plan?") if gate.name == "plan" else _("Approve this result?")
    html = t'<b>{title}</b><div style="{WRAP}">{gate.text}</div>'
    if gate.visit:
        picture = show_visits({N_("What the evaluator opened"): gate.visit})
        source = f"data:image/png;base64,{base64.b64encode(picture.png).decode()}"
        style = f"width:{picture.width}px;max-width:100%"
        html += t'<div><img alt="{picture.description}" style="{style}" src="{source}"></div>'
    instruction = _("To send it back, type a reason and press Deny. Deny alone stops it.")
    html += t"<small>{instruction}</small>"
    return View(
        render_labelled_panel("person", _("you"), html, _("waiting"), "dashed"),
        f"{title}\n{gate.text}",
    )


class PausedFlow(PausedRun):
    """Run a flow, with chapter 4's approval buttons at both gates."""

    def __init__(self, fix: BugFix, issue: int) -> None:
        self.fix, self.issue, fix.person = fix, issue, self.handle_gate
        super().__init__(fix.lead, f"Fix issue {issue}")

    def execute(self, task: str) -> Result:
        result = self.fix.run(self.issue)
        if branch := self.fix.state.branch:
            log = run_git(self.fix.repository, "log", "--format=* %s%d")
            self.fix.add_step(Step("harness", _(t"branch {branch}"), log))
        return result

    def render_steps(self) -> View:
        return show_steps(self.fix.steps)

    def handle_gate(self, gate: Gate) -> bool | str:
        prompt = ApprovalPrompt(render_gate(gate), self.agent.session.cancellation)
        reason = ipywidgets.Text(
            placeholder=_("Your reason, if you deny"), layout={"flex": "1 1 12em"}
        )
        prompt.controls.append(reason)
        self.buttons.layout.flex_flow = "row wrap"
        return self.wait_for_answer(prompt) or str(reason.value)
