import os
from collections.abc import Sequence
from pathlib import Path

import click
from click import echo

from harness_mini.cli.options import PATH, SECONDS
from harness_mini.i18n import N_, _
lazy from harness_mini import sandbox
lazy from harness_mini.course.grading import report
lazy from harness_mini.course.grading.running import create_batches, run_batches
lazy from harness_mini.course.grading.submissions import load_lab_templates, load_learners
lazy from harness_mini.course.grading.watching import ClassWatcher
lazy from harness_mini.rendering.progress import show_progress
lazy from harness_mini.rendering.text import escape_line

SANDBOXED = N_("in a sandbox, with no network and only a temporary directory to write in")
UNSANDBOXED = N_("without your keys, but with your access to files: there is no sandbox here")


@click.command()
@click.argument(
    "paths",
    nargs=-1,
    required=True,
    type=click.Path(readable=False, path_type=Path),
    metavar="DIR...",
)
@click.option("--lab", multiple=True, type=int, help="Only this lab. Can be repeated.")
@click.option("--csv", type=PATH, help="Also write the results to this file.")
@click.option("--seconds", type=SECONDS, default=120, help="The time limit for each notebook.")
@click.option("--jobs", type=click.IntRange(min=1), help="Labs at a time; by default one a core.")
@click.option("--watch", is_flag=True, help="Keep a page of saved scores up to date. Runs no code.")
@click.option("--html", type=PATH, help="The page of --watch; by default progress.html.")
def grade(
    paths: tuple[Path, ...],
    lab: tuple[int, ...],
    csv: Path | None,
    seconds: float,
    jobs: int | None,
    watch: bool,
    html: Path | None,
) -> None:
    """Run learners' labs and show who has finished what.

    Each DIR is one learner's directory, with their copy of the course or their lab notebooks.
    This runs their code on your machine: offline, in temporary copies, and in a sandbox
    where one works.
    """
    if watch and csv:
        raise ValueError(_("--watch writes no CSV. Run grade again with only --csv."))
    if watch:
        watch_class(paths, lab, html or Path("progress.html"))
        return
    if html:
        raise ValueError(_("--html names the page of --watch. Add --watch."))
    if csv:
        report.check_csv_name(csv)
    learners, skipped = load_learners(list(paths), load_lab_templates(lab))
    for path in skipped:
        echo(_(t"Skipped {escape_line(path.name)}: not a directory or a lab notebook."), err=True)
    jobs = jobs or os.cpu_count() or 1
    if batches := create_batches(learners, jobs):
        isolation = _(SANDBOXED if sandbox.available() else UNSANDBOXED)
        echo(_(t"Running the learners' own code {isolation}."), err=True)
        with show_progress(_("Labs"), sum(map(len, batches))) as advance:
            run_batches(batches, seconds, jobs, advance)
    echo(report.format_report(learners))
    if csv:
        report.save_csv(learners, csv)


def watch_class(paths: Sequence[Path], lab_numbers: Sequence[int], page_path: Path) -> None:
    watcher = ClassWatcher(list(paths), load_lab_templates(lab_numbers), page_path)
    watcher.refresh_page()
    echo(_(t"Open {page_path.absolute().as_uri()} in a browser. Stop with Ctrl-C."))
    watcher.refresh_until_interrupted(
        lambda error: echo(_(t"Cannot update the page: {error.strerror}. Retrying."), err=True)
    )
