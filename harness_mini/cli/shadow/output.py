"""Terminal output of `harness-mini shadow`."""

import json
from collections.abc import Mapping
from pathlib import Path

from click import echo
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from harness_mini.i18n import _, get_language
from harness_mini.measure.shadow import Plan
from harness_mini.measure.shadow.report import Report, format_percent, get_tone
from harness_mini.measure.strings import format_count
from harness_mini.rendering.html_report import save_page
from harness_mini.rendering.text import escape_control_characters, wrap_text

STYLES = {"good": "bold green", "bad": "bold red", "unsure": "bold magenta"}


def create_text(text: str, style: str = "") -> Text:
    """Escape control characters, and bypass rich's markup."""
    return Text(escape_control_characters(text), style)


def print_report(report: Report, as_json: object, html: Path | None) -> None:
    if html:
        save_page(html, report.to_html())
    if as_json:
        echo(json.dumps(as_json, indent=2))
        return
    console = Console()
    console.print(create_text(wrap_paragraph(report.summary, console.width), "bold"))
    for name, figure in report.figures.items():
        console.print(create_text(f"  {name}: {figure}"))
    console.print("", create_table(report), "")
    for kind, advice in report.advice.items():
        paragraph = create_text(wrap_paragraph(f"{kind}: {advice}", console.width))
        paragraph.stylize("bold", 0, len(create_text(f"{kind}: ")))
        console.print(paragraph)
    notes = (wrap_paragraph(note, console.width) for note in report.notes)
    console.print(create_text("\n" + "\n".join(notes), "dim"))


def wrap_paragraph(text: str, width: int) -> str:
    """rich wraps at spaces, which suits English but leaves Japanese lines half empty."""
    return text if get_language() == "en" else wrap_text(text, width)


def create_table(report: Report) -> Table:
    kind, verdict, *figures = report.header
    table = Table(
        Column(kind, overflow="fold"),
        Column(verdict, no_wrap=True),
        *(Column(wrap_heading(name), justify="right", no_wrap=True) for name in figures),
        box=None,
        padding=(0, 1, 0, 0),
    )
    for name, verdict, *cells in report.rows:
        table.add_row(
            create_text(name),
            create_text(verdict, STYLES[get_tone(verdict)]),
            *map(create_text, cells),
        )
    return table


def wrap_heading(heading: str) -> str:
    return wrap_text(heading, 9)


def print_plans(
    plans: Mapping[str, Plan], thresholds: Mapping[str, float], expected: float, as_json: bool
) -> None:
    if as_json:
        kinds = {kind: {"threshold": thresholds[kind]} | vars(plans[kind]) for kind in plans}
        echo(json.dumps({"plans": kinds}, indent=2))
        return
    for kind, plan in plans.items():
        name = _(kind) if kind == "any kind" else escape_control_characters(kind)
        cases = _(t" (about {format_count(plan.cases, 'case')})") if plan.cases else ""
        echo(
            _(
                t"{name}, threshold {format_percent(thresholds[kind])}: "
                t"collect {format_count(plan.problems, 'problem')}{cases} and allow "
                t"{format_count(plan.allowed_misses, 'miss')}.\n  An agent that misses "
                t"{format_percent(expected)} is released {plan.chance_of_release:.0%} of the time."
            )
        )
    if not expected:
        echo(_("That assumes a perfect agent. Give --expected-miss-rate to leave room for misses."))


def print_sample_size(count: int, sheet: Path, as_json: bool) -> None:
    if as_json:
        echo(json.dumps({"drawn": count}))
        return
    echo(
        _(
            t"Wrote {format_count(count, 'case')} to {escape_control_characters(str(sheet))}. "
            t"Have its truth column filled in by someone who has not seen the verdicts, "
            t"then pass it back with --rulings."
        )
    )
