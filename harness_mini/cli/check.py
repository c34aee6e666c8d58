"""`harness-mini check`: run the core's behavioural checks on a learner's files."""

from pathlib import Path

import click

from harness_mini.cli.options import PATH, SECONDS
from harness_mini.i18n import _
lazy from harness_mini.course.my_harness.checking import check_chapter
lazy from harness_mini.loader import CORE_CHAPTERS, find_directory

COLOURS = {"passed": "green", "failed": "red"}


@click.command()
@click.argument("directory", type=PATH, metavar="DIR")
@click.option(
    "--chapter",
    multiple=True,
    type=click.IntRange(1, 8),
    help="Only this chapter. May be repeated.",
)
@click.option("--timeout", type=SECONDS, default=10, help="Seconds for each case.")
def check(directory: Path, chapter: tuple[int, ...], timeout: float) -> None:
    """Check your own harness in DIR, chapter by chapter. Exit with 0 only if all pass."""
    directory, passed_count = find_directory(directory), 0
    chapters = sorted(set(chapter or CORE_CHAPTERS.values()))
    for number in chapters:
        report = check_chapter(directory, number, timeout)
        heading, newline, details = report.format().partition("\n")
        click.echo(click.style(heading, fg=COLOURS.get(report.status)) + newline + details)
        passed_count += report.status == "passed"
    click.echo("\n" + _(t"Chapters passed: {passed_count} of {len(chapters)}."))
    raise SystemExit(int(passed_count < len(chapters)))
