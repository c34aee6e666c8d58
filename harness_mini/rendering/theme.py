"""The theme that all notebook and terminal output shares.

Styles are inline, tints are translucent and text keeps the page's own colour, so an output
suits a light or a dark theme. Colour only ever repeats what a word already says, so nothing is
lost without colour vision, or on a site that removes styles.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from harness_mini.i18n import N_, _
from harness_mini.rendering.markup import Html, Markup, join_html, render_html

Actor = Literal["model", "harness", "tool", "person"]
Evidence = Literal["measured", "simulated", "recorded", "quoted"]

# From Okabe and Ito's palette, whose colours stay apart under the common colour deficiencies.
COLOURS = {
    "model": "#0072B2",
    "harness": "#E69F00",
    "tool": "#009E73",
    "person": "#CC79A7",
    "alarm": "#D55E00",
    "neutral": "#8A8A8A",
}
EVIDENCE_DESCRIPTIONS = {
    "measured": N_("computed here by real code"),
    "simulated": N_("follows from a script or stated assumptions"),
    "recorded": N_("a real model's runs, saved earlier"),
    "quoted": N_("someone else's figure"),
}
MONO = "font-family:monospace;font-size:13px"
WRAP = "white-space:pre-wrap;word-break:normal;word-wrap:break-word"


@dataclass(frozen=True, repr=False)
class View:
    """An output with two representations: HTML for a notebook, and plain text."""

    html: Html
    text: str

    def _repr_html_(self) -> str:
        # Without these classes, Jupyter typesets whatever lies between two dollar signs.
        classes, style = "tex2jax_ignore mathjax_ignore", "max-width:860px;line-height:1.45"
        return render_html(t'<div class="{classes}" style="{style}">{self.html}</div>')

    def __repr__(self) -> str:
        return self.text


def stack_views(views: Sequence[View]) -> View:
    """Concatenate `views` vertically."""
    texts = (view.text for view in views if view.text)
    return View(join_html(view.html for view in views), "\n".join(texts))


def collapse_view(summary: str, view: View) -> View:
    """Wrap `view` in a collapsed <details> element."""
    html = render_html(t"<details><summary>{summary}</summary>{view.html}</details>")
    return View(html, view.text)


def get_tint(colour: str, alpha: float = 0.1) -> str:
    """Return COLOURS[colour] as a translucent CSS colour."""
    red, green, blue = bytes.fromhex(COLOURS[colour][1:])
    return f"rgba({red},{green},{blue},{alpha})"


def render_panel(colour: str, content: str | Markup, border: str = "solid") -> Html:
    """Render `content` on a tinted background with a left border."""
    style = f"border-left:4px {border} {COLOURS[colour]};background-color:{get_tint(colour)}"
    return render_html(t'<div style="{style};padding:3px 8px;margin:2px 0">{content}</div>')


def format_evidence_label(evidence: Evidence, source: str = "") -> str:
    """Return the label that states a figure's kind of evidence and its source."""
    if evidence not in EVIDENCE_DESCRIPTIONS:
        raise ValueError(
            f"Unknown evidence={evidence!r}. Use one of: {', '.join(EVIDENCE_DESCRIPTIONS)}."
        )
    if evidence in ("recorded", "quoted") and not source:
        raise ValueError(f"A {evidence} figure must say where it came from. Pass source=.")
    source = source or _(EVIDENCE_DESCRIPTIONS[evidence])
    return {
        "measured": _(t"Measured: {source}"),
        "simulated": _(t"Simulated: {source}"),
        "recorded": _(t"Recorded: {source}"),
        "quoted": _(t"Quoted: {source}"),
    }[evidence]
