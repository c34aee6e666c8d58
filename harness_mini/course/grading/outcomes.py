"""The results of a lab's checks, and their notebook display."""

from dataclasses import dataclass, field
from typing import Any, Literal

from harness_mini.i18n import N_, _, translate_text
from harness_mini.rendering.markup import Html, Markup, join_html, render_html

Status = Literal["passed", "not done yet", "failed"]

SCORE_TYPE = "application/vnd.harness-mini.score+json"
STATUS_SYMBOLS = {N_("passed"): "✓", N_("not done yet"): "○", N_("failed"): "✗"}
# Only borders and see-through tints are coloured, so the text suits a light or a dark theme.
STATUS_COLOURS = {"passed": "#009e73", "not done yet": "#888888", "failed": "#d55e00"}
STARTER_FAILURE_COLOUR = "#e69f00"


def render_card(colour: str, heading: str, body: Markup) -> Html:
    return render_html(
        t'<div style="border-left:4px solid {colour};background:{colour}1f;padding:8px 12px;'
        t'max-width:52em;line-height:1.5"><b>{heading}</b>{body}</div>'
    )


@dataclass(frozen=True, repr=False)
class Outcome:
    """The result of checking one exercise. `details` maps labels such as "Expected" to text."""

    number: int
    title: str
    status: Status
    details: dict[str, str] = field(default_factory=dict)
    is_checked: bool = True  # False until `lab.check` runs in this kernel.
    lab: str = field(default="", compare=False)  # Its chapter's catalog translates `title`.

    @property
    def fails_like_starter(self) -> bool:
        """True if the planted case failed. The learner may or may not have edited the starter."""
        return self.status == "not done yet" and bool(self.details)

    @property
    def heading(self) -> str:
        status = N_("does not pass yet") if self.fails_like_starter else self.status
        status = status if self.is_checked else N_("not checked")
        symbol, title = STATUS_SYMBOLS[self.status], translate_text(self.title, f"ch{self.lab}")
        return _(t"{symbol} Exercise {self.number}, {title}: {_(status)}")

    def __repr__(self) -> str:
        return "\n".join([self.heading, *(f"{_(k)}: {v}" for k, v in self.details.items())])

    def _repr_html_(self) -> str:
        rows = join_html(
            t'<div style="display:flex;margin-top:4px"><div style="flex:0 0 9em">{_(label)}</div>'
            t'<div style="font-family:monospace;white-space:pre-wrap;overflow-wrap:anywhere">'
            # JupyterLab would typeset the text between two dollar signs as mathematics.
            t"{join_html(text.split('$'), t'<span>$</span>')}</div></div>"
            for label, text in self.details.items()
        )
        return render_card(
            STARTER_FAILURE_COLOUR if self.fails_like_starter else STATUS_COLOURS[self.status],
            self.heading,
            rows,
        )


@dataclass(frozen=True, repr=False)
class Score:
    """The latest outcome of every exercise in a lab."""

    lab: str
    outcomes: list[Outcome]

    @property
    def passed(self) -> int:
        return sum(outcome.status == "passed" for outcome in self.outcomes)

    @property
    def heading(self) -> str:
        unchecked_count = sum(not outcome.is_checked for outcome in self.outcomes)
        if not unchecked_count:
            return _(t"Lab {self.lab}: {self.passed} of {len(self.outcomes)} passed")
        advice = _("Choose Run > Run All Cells.")
        if unchecked_count == len(self.outcomes):
            return _(t"Lab {self.lab}: not checked since the kernel started. {advice}")
        return _(
            t"Lab {self.lab}: {self.passed} passed, "
            t"{unchecked_count} not checked since the kernel started. {advice}"
        )

    def __repr__(self) -> str:
        return "\n".join([self.heading, *(outcome.heading for outcome in self.outcomes)])

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        """Return HTML for the learner, and JSON for programs that read the saved notebook."""
        status: Status = "passed" if self.passed == len(self.outcomes) else "not done yet"
        rows = join_html(t"<div>{outcome.heading}</div>" for outcome in self.outcomes)
        exercises = [{"title": o.title, "status": o.status} for o in self.outcomes]
        return {
            "text/html": render_card(STATUS_COLOURS[status], self.heading, rows),
            SCORE_TYPE: {"version": 1, "lab": self.lab, "exercises": exercises},
        }
