"""`harness-mini profile`: where the time, tokens and money of a conversation or a history went."""

import json
import re
from datetime import date, timedelta
from pathlib import Path
from typing import Literal

import click

from harness_mini.cli.options import PATH
from harness_mini.i18n import _, use_language
lazy from harness_mini.extensions.conversations import find_latest_journal
lazy from harness_mini.measure import profile as profiler
lazy from harness_mini.measure.profile.page import render_profile_page
lazy from harness_mini.measure.profile.report import format_profile
lazy from harness_mini.measure.profile.wording import list_next_steps
lazy from harness_mini.rendering.html_report import save_page

PATH_HELP = (
    "A journal, a Claude Code transcript (.jsonl), or a directory of them such as "
    "~/.claude/projects. Default: this directory's latest journal."
)
SINCE_HELP = "The first day: a date such as 2027-01-31, or 7d for the last 7 days, today included."


@click.command()
@click.argument("path", required=False, type=PATH, help=PATH_HELP)
@click.option("--since", metavar="DAY", help=SINCE_HELP)
@click.option("--until", metavar="DAY", help="The last day.")
@click.option(
    "--by",
    type=click.Choice(["day", "project", "model", "skill", "agent"]),
    help="Add a table of tokens and cost.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--html", type=PATH, help="Also write a page with charts.")
@click.option("--cache/--no-cache", default=True, help="Reread only the files that changed.")
def profile(
    path: Path | None,
    since: str | None,
    until: str | None,
    by: Literal["day", "project", "model", "skill", "agent"] | None,
    as_json: bool,
    html: Path | None,
    cache: bool,
) -> None:
    """Show where time, tokens and money went, and what to change next."""
    first_day, last_day = parse_day("--since", since), parse_day("--until", until)
    result = profiler.profile(path or find_default_journal(), first_day, last_day, cache)
    if html:
        save_page(html.expanduser(), render_profile_page(result))
    if as_json:
        with use_language("en"):
            fields = result.to_json(by) | {"next_steps": list_next_steps(result)}
        click.echo(json.dumps(fields, indent=2))
    else:
        click.echo(format_profile(result, by))


def parse_day(option: str, text: str | None) -> date | None:
    if text is None:
        return None
    try:
        if match := re.fullmatch(r"([1-9]\d*)d", text):
            return date.today() - timedelta(int(match[1]) - 1)
        return date.fromisoformat(text.replace("/", "-"))
    except ValueError, OverflowError:
        raise ValueError(
            _(
                t"{option} {text!r} is not a day. "
                t"Write a date as 2027-01-31, or a count of days as 7d."
            )
        ) from None


def find_default_journal() -> Path:
    try:
        return find_latest_journal(Path.cwd().resolve())
    except ValueError:
        raise ValueError(
            _(
                "`harness-mini run` has left no journal for this directory. Name a file or a "
                "directory: Claude Code keeps its transcripts under ~/.claude/projects."
            )
        ) from None
