"""`harness-mini audit`: check a Claude Code configuration and price its instructions."""

import json
from collections import Counter
from pathlib import Path
from typing import Literal

import click
from click import echo, style

from harness_mini.cli.options import PATH
from harness_mini.i18n import _
from harness_mini.rendering.text import escape_line
lazy from harness_mini.measure import audit as api
lazy from harness_mini.measure.audit import Audit, Effect, Ledger
lazy from harness_mini.measure.audit.ablation import OFFLINE_ERROR
lazy from harness_mini.measure.audit.advice import suggest_next_step
lazy from harness_mini.measure.audit.ledger import GONE, describe_missing_answers
lazy from harness_mini.measure.audit.report import (
    ABLATION_NOTE,
    LINTER_NOTE,
    create_json_report,
    describe_assumptions,
    describe_empty_result,
    describe_files_read,
    render_html_report,
)
lazy from harness_mini.measure.audit.secrets import redact_for_report
lazy from harness_mini.measure.audit.translation import translate_note, translate_stored_text
lazy from harness_mini.measure.tasks import load_tasks
lazy from harness_mini.models import connect, connection_of
lazy from harness_mini.rendering.html_report import save_page

EXIT_CHECK_FAILED = 3  # for --check and --strict; invalid input exits 1
COLOURS = {"risk": "red", "no effect": "magenta"}


@click.command()
@click.argument("directory", type=PATH, metavar="DIR", help="A project, or a plugin repository.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--html", type=PATH, help="Also write the report as one web page.")
@click.option("--ledger", type=PATH, help="Write or update this CSV file. Answers stay.")
@click.option("--check", is_flag=True, help="Only read --ledger. Exit 3 if a review is overdue.")
@click.option("--strict", is_flag=True, help="Exit 3 if a finding is a risk.")
@click.option(
    "--transcripts",
    multiple=True,
    type=PATH,
    help="A transcript, or a directory of them. Repeatable.",
)
@click.option("--user-dir", type=PATH, help="Include your own configuration, such as ~/.claude.")
@click.option("--priced-as", default="sonnet", help="For costs: the model.")
@click.option("--requests-per-day", default=2_000, help="For costs: the whole team's.")
@click.option("--days-per-year", default=250, help="For costs.")
@click.option("--cache-hit-rate", default=0.9, help="For costs.")
@click.option(
    "--date-order", type=click.Choice(["dmy", "mdy"]), help="How to read 3/4/2027 in the ledger."
)
@click.option("--encoding", help="The ledger's encoding, such as cp932.")
@click.option(
    "--experiment",
    type=PATH,
    metavar="TASKS",
    help="Run these tasks without each instruction in turn.",
)
@click.option("--out", type=PATH, help="Experiment: where runs are kept and resumed.")
@click.option(
    "--only", multiple=True, metavar="FILE:LINE", help="Experiment: remove this. Repeatable."
)
@click.option(
    "--trials", type=click.IntRange(1, 1000), default=3, help="Experiment: runs of each task."
)
@click.option("--tolerance", default=0.1, help="Experiment: a loss that you accept.")
@click.option("--jobs", type=click.IntRange(1, 256), default=1, help="Experiment: runs at a time.")
@click.option("--backend", help="Experiment: local or live.")
@click.option("--model", help="Experiment: a model id or alias.")
@click.option("--base-url", help="Experiment: the model's server.")
@click.option(
    "--max-turns", type=click.IntRange(min=1), default=20, help="Experiment: turns for each run."
)
@click.option(
    "--max-tokens",
    type=click.IntRange(min=1),
    default=4_000,
    help="Experiment: tokens for each reply.",
)
@click.option(
    "--max-budget-usd", type=float, help="Experiment: the spending cap. Live: 2 by default."
)
@click.option(
    "--unsandboxed", is_flag=True, help="Experiment: run the model's code without a sandbox."
)
def audit(
    directory: Path,
    as_json: bool,
    html: Path | None,
    ledger: Path | None,
    check: bool,
    strict: bool,
    transcripts: tuple[Path, ...],
    user_dir: Path | None,
    priced_as: str,
    requests_per_day: int,
    days_per_year: int,
    cache_hit_rate: float,
    date_order: Literal["dmy", "mdy"] | None,
    encoding: str | None,
    experiment: Path | None,
    out: Path | None,
    only: tuple[str, ...],
    trials: int,
    tolerance: float,
    jobs: int,
    backend: str | None,
    model: str | None,
    base_url: str | None,
    max_turns: int,
    max_tokens: int,
    max_budget_usd: float | None,
    unsandboxed: bool,
) -> None:
    """Review a Claude Code configuration. It is only read: no hook, skill or server runs."""
    if check and not (ledger and ledger.is_file()):
        raise ValueError(_("--check needs a ledger that exists. Write one with --ledger FILE.csv."))
    if not experiment and (out or only):
        raise ValueError(
            _("--out and --only belong to --experiment. For files, see --ledger, --html.")
        )
    assumptions = api.Assumptions(priced_as, requests_per_day, days_per_year, cache_hit_rate)
    result = api.audit(directory, assumptions, transcripts, user_dir)
    updated_ledger = api.ledger_for(result.items, ledger, date_order=date_order, encoding=encoding)
    if ledger and not check:
        updated_ledger.save(ledger)

    effects = []
    if experiment:
        client = connect(backend, model=model, base_url=base_url, max_budget_usd=max_budget_usd)
        if connection_of(client).backend == "offline":
            raise ValueError(_(OFFLINE_ERROR))
        if not out:
            raise ValueError(_("Give --out FILE.jsonl, so that a stop loses none of the runs."))
        effects = api.remove_each(
            result,
            load_tasks(experiment),
            client,
            trials,
            only=only,
            tolerance=tolerance,
            out=out,
            jobs=jobs,
            max_turns=max_turns,
            max_tokens=max_tokens,
            unsandboxed=unsandboxed,
        )

    if html:
        save_page(html, render_html_report(result, updated_ledger, effects))
    if as_json:
        echo(json.dumps(create_json_report(result, updated_ledger, effects), indent=2))
    else:
        print_findings(result)
        print_summary(result, updated_ledger, ledger)
        print_effects(effects)
        echo(f"\n{escape_line(suggest_next_step(result, effects))}")
    if check and result.unreadable_files:  # its overdue items would seem to have been removed
        file_name = escape_line(result.unreadable_files[0])
        echo(_(t"Reviews cannot be checked until {file_name} loads."), err=True)
    has_risk = any(finding.level == "risk" for finding in result.findings)
    needs_review = updated_ledger.get_rows("overdue") or result.unreadable_files
    if (check and needs_review) or (strict and has_risk):
        raise SystemExit(EXIT_CHECK_FAILED)


def print_findings(result: Audit) -> None:
    for finding in result.findings:
        level = style(_(finding.level), fg=COLOURS.get(finding.level), bold=True)
        echo(f"{escape_line(finding.where)}  {level} [{finding.code}]")
        echo(f"  {escape_line(translate_stored_text(finding.message))}")
        echo("  " + _(t"Fix: {_(finding.fix)}"))


def print_summary(result: Audit, updated_ledger: Ledger, file: Path | None) -> None:
    def format_counts(values: list[str]) -> str:
        counts = Counter(map(translate_stored_text, values))
        return ", ".join(f"{value} {count:,}" for value, count in counts.items()) or _("none")

    levels = format_counts([finding.level for finding in result.findings])
    echo("\n" + _(t"Findings: {levels}.") if result.findings else describe_empty_result(result))
    echo(escape_line(describe_files_read(result)))
    echo(_(t"Items: {format_counts([item.kind for item in result.items])}."))
    echo(
        _(
            t"In every request: {result.standing_tokens:,} tokens, "
            t"${result.usd_per_year:,.2f} a year."
        )
    )
    if any(item.fired is not None for item in result.items):
        unused = format_counts([item.kind for item in result.items if item.fired == 0])
        echo(_(t"Never fired: {unused}."))
    if file:
        statuses = format_counts([row["status"] for row in updated_ledger.rows])
        echo(_(t"Ledger {escape_line(str(file))}: {statuses}."))
    else:
        echo(_("To list the items and record why each is there, add --ledger FILE.csv."))
    for row in updated_ledger.get_rows("overdue") + updated_ledger.get_rows(GONE):
        status = _(t"overdue since {row['review_by']}") if row["status"] == "overdue" else _(GONE)
        text = redact_for_report(row["text"])[:60]
        echo(escape_line(f"  {status}: {row['file']}:{row['line']}  {text}"))
    for row in updated_ledger.rows:
        if message := describe_missing_answers(row):
            echo(escape_line(f"  {row['file']}:{row['line']}  {message}"))
    notes = [*map(translate_note, result.notes), describe_assumptions(result), _(LINTER_NOTE)]
    echo("\n".join(map(escape_line, ["", *notes])))


def print_effects(effects: list[Effect]) -> None:
    if effects:
        first = effects[0]
        baseline, evidence = map(translate_stored_text, (str(first.baseline), first.evidence))
        echo()
        echo(escape_line(_(t"Pass rate with every instruction: {baseline}, {evidence}.")))
        for effect in effects:
            item = effect.item
            echo(escape_line(_(t"Without {item.where}  {item.text[:60]}")))
            change = translate_stored_text(f"{effect.change:+.0%}")
            echo(f"  {change}: {_(effect.verdict)}")
        echo(_(ABLATION_NOTE))
