"""`harness-mini shadow`: may a human check be dropped?"""

from pathlib import Path

import click
from click import echo

from harness_mini.cli.options import PATH
from harness_mini.i18n import N_, _, get_language, use_language
lazy from harness_mini.cli.shadow.options import (
    parse_columns,
    parse_rate,
    parse_thresholds,
    read_fingerprint,
    require_at_most_one,
)
lazy from harness_mini.cli.shadow.output import print_plans, print_report, print_sample_size
lazy from harness_mini.measure import shadow as api
lazy from harness_mini.measure.shadow.cases import COLUMNS, LOG_COLUMNS
lazy from harness_mini.measure.shadow.report import create_assessment_report, create_check_report
lazy from harness_mini.measure.shadow.verdicts import assess_cases

EXIT_CHECK_FAILED = 3


@click.command()
@click.argument(
    "file", required=False, type=PATH, help="CSV or xlsx: id, kind, agent, human, truth."
)
@click.option(
    "--max-miss-rate",
    multiple=True,
    metavar="[KIND=]RATE",
    help="The threshold: 0.05 unless given. Repeatable.",
)
@click.option(
    "--looks", type=click.IntRange(1, 1000), default=1, help="Looks planned before the run."
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--html", type=PATH, help="Also write the report as one web page.")
@click.option(
    "--column", multiple=True, metavar="NAME=YOURS", help="Your name for a column. Repeatable."
)
@click.option("--flag-word", multiple=True, help="Another word for flag. Repeatable.")
@click.option("--pass-word", multiple=True, help="Another word for pass. Repeatable.")
@click.option("--sheet", help="Which sheet of a workbook.")
@click.option("--encoding", help="A CSV file's encoding, such as cp932.")
@click.option("--plan", is_flag=True, help="Size a sample. Takes no FILE.")
@click.option("--expected-miss-rate", default="0", help="For --plan: your guess.")
@click.option("--problem-rate", help="For --plan: problems per case.")
@click.option("--draw", type=PATH, help="Write a blind CSV sheet of cases to rule on.")
@click.option(
    "--draw-size",
    type=click.IntRange(min=0),
    default=100,
    help="Agreed cases per kind and verdict.",
)
@click.option("--seed", type=click.IntRange(min=0), help="Makes --draw repeatable.")
@click.option("--rulings", type=PATH, help="The sheet from --draw, filled in.")
@click.option("--release", type=PATH, help="Write a release record to this new file.")
@click.option("--sampling-rate", default="0.1", help="For --release: the share still checked.")
@click.option(
    "--revert-after",
    type=click.IntRange(min=1),
    default=1,
    help="For --release: misses that revert.",
)
@click.option("--check", type=PATH, help="Check FILE against this record. Exit 3: act.")
@click.option("--model", help="Fingerprint: the id of the agent's model.")
@click.option("--prompt", type=PATH, help="Fingerprint: the file with its prompt.")
@click.option("--tools", type=PATH, help="Fingerprint: a file that defines its tools.")
@click.option("--data", help="Fingerprint: a name for its source of cases.")
def shadow(
    file: Path | None,
    max_miss_rate: tuple[str, ...],
    looks: int,
    as_json: bool,
    html: Path | None,
    column: tuple[str, ...],
    flag_word: tuple[str, ...],
    pass_word: tuple[str, ...],
    sheet: str | None,
    encoding: str | None,
    plan: bool,
    expected_miss_rate: str,
    problem_rate: str | None,
    draw: Path | None,
    draw_size: int,
    seed: int | None,
    rulings: Path | None,
    release: Path | None,
    sampling_rate: str,
    revert_after: int,
    check: Path | None,
    model: str | None,
    prompt: Path | None,
    tools: Path | None,
    data: str | None,
) -> None:
    """From verdicts given blind by an agent and a human, say which human checks may go."""
    require_at_most_one(plan=plan, FILE=file)
    require_at_most_one(plan=plan, draw=draw, release=release)
    require_at_most_one(plan=plan, check=check, release=release)
    require_at_most_one(plan=plan, draw=draw, html=html)
    require_at_most_one(check=check, max_miss_rate=max_miss_rate)  # the record has its own
    default, thresholds = parse_thresholds(max_miss_rate)

    if plan:
        rates = (
            parse_rate(expected_miss_rate),
            parse_rate(problem_rate) if problem_rate else None,
        )
        limits = {N_("any kind"): default} | thresholds
        plans = {kind: api.plan(limit, *rates, looks) for kind, limit in limits.items()}
        return print_plans(plans, limits, rates[0], as_json)
    if file is None:
        raise ValueError(_("Give a FILE of verdicts, or use --plan to size a sample first."))

    names = parse_columns(column)
    layout = api.Layout(names, flag_word, pass_word, sheet, encoding)
    is_log = check and (draw or rulings)
    cases = api.load_cases(file, layout, LOG_COLUMNS if is_log else COLUMNS)
    if rulings:
        cases = (api.spot_checked if check else api.with_rulings)(cases, rulings, layout)
    record = api.Release.load(check) if check else None

    if draw:
        drawn = (
            api.draw_spot_check(cases, record, seed) if record else api.draw(cases, draw_size, seed)
        )
        api.save_sheet(drawn, draw)
        return print_sample_size(len(drawn), draw, as_json)
    if record:
        fingerprint = read_fingerprint(model, prompt, tools, data)
        results = english_results = api.check(record, cases, fingerprint)
        if as_json and get_language() != "en":
            with use_language("en"):
                english_results = api.check(record, cases, fingerprint)
        payload = {"kinds": {name: vars(result) for name, result in english_results.items()}}
        print_report(
            create_check_report(record, results, file.name), payload if as_json else None, html
        )
        raise SystemExit(
            0 if all(result.status == "stay" for result in results.values()) else EXIT_CHECK_FAILED
        )

    result = assess_cases(cases, default, thresholds, looks)
    fingerprint = read_fingerprint(model, prompt, tools, data) if release else {}
    print_report(
        create_assessment_report(result, file.name), result.to_json() if as_json else None, html
    )
    if release:
        api.release(result, fingerprint, parse_rate(sampling_rate), revert_after).save(release)
        echo(_(t"Wrote the release record {release}."), err=True)
    return None
