"""Tables of permission decisions. A call is written on one line, as "Bash: ls" or "Read: .env"."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from string.templatelib import Template

from harness_mini.course.display.tables import render_labelled_table
from harness_mini.i18n import N_, _, translate_text
from harness_mini.permissions import Decision, Policy, Request
from harness_mini.rendering.markup import join_html
from harness_mini.rendering.text import escape_control_characters
from harness_mini.rendering.theme import MONO, WRAP, View, format_evidence_label, get_tint

INPUT_FIELDS = {"Bash": "command", "Read": "file_path", "Edit": "file_path", "Write": "file_path"}
VERDICT_STYLES = {"allow": ("✓", "tool"), "ask": ("?", "harness"), "deny": ("✕", "alarm")}
CELL_STYLE = "text-align:left;padding:4px 10px"


@dataclass(frozen=True, repr=False)
class Comparison(View):
    """A table of decisions. `verdicts[name]` is the column of the policy with that name."""

    verdicts: dict[str, list[str]]


def parse_call(call: str, workspace: Path) -> Request:
    tool, _colon, subject = call.partition(":")
    if tool not in INPUT_FIELDS:
        raise ValueError(
            _(t"Start the call with one of {', '.join(INPUT_FIELDS)} and a colon: {call!r}")
        )
    return Request(tool, {INPUT_FIELDS[tool]: subject.strip()}, workspace)


def compare_policies(
    calls: Sequence[str], workspace: Path, policies: Mapping[str, Policy]
) -> Comparison:
    """Tabulate each policy's decision on each call, with reasons if there is only one policy."""
    decisions_by_policy = {
        name: [policy(parse_call(call, workspace)) for call in calls]
        for name, policy in policies.items()
    }
    rows = list(zip(calls, zip(*decisions_by_policy.values(), strict=True), strict=True))
    view = render_decision_table([N_("call"), *policies], rows)
    verdicts: dict[str, list[str]] = {
        name: [decision.verdict for decision in column]
        for name, column in decisions_by_policy.items()
    }
    return Comparison(view.html, view.text, verdicts)


def render_decision_table(
    headers: list[str], rows: Sequence[tuple[str, Sequence[Decision]]]
) -> View:
    with_reasons = len(headers) == 2
    headers = [*headers, N_("reason")] if with_reasons else headers
    headers = [translate_text(name) for name in headers]
    html = [join_html(t'<th style="{CELL_STYLE}">{name}</th>' for name in headers)]
    text = [" | ".join(headers)]
    for label, decisions in rows:
        reasons = [format_reason(decisions[0])] if with_reasons else []
        cells = [t'<td style="{CELL_STYLE};{MONO};{WRAP}">{label}</td>']
        cells += [render_verdict_cell(decision) for decision in decisions]
        cells += [t'<td style="{CELL_STYLE}">{reason}</td>' for reason in reasons]
        html.append(join_html(cells))
        text.append(" | ".join([label, *(decision.verdict for decision in decisions), *reasons]))
    body, evidence = join_html(t"<tr>{row}</tr>" for row in html), format_evidence_label("measured")
    return View(
        render_labelled_table(body, evidence),
        escape_control_characters("\n".join([*text, evidence])),
    )


def translate_policy_text(text: str) -> str:
    """Translate an action, reason, warning or error from `permissions` or a cell's policy."""
    return translate_text(text, "ch04", "general", "configuration")


def format_reason(decision: Decision) -> str:
    reason = translate_policy_text(decision.reason)
    return f"{reason}: {decision.rule}" if decision.rule else reason


def render_verdict_cell(decision: Decision) -> Template:
    symbol, colour = VERDICT_STYLES[decision.verdict]
    style = f"{CELL_STYLE};white-space:nowrap;background-color:{get_tint(colour, 0.25)}"
    return t'<td style="{style}">{symbol} {decision.verdict}</td>'
