"""`harness-mini eval`: compare the pass rates of agent configurations."""

from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Literal

import click
lazy import pandas as pd

from harness_mini.cli.options import PATH, apply_harness_option, harness_option
from harness_mini.i18n import _, translate_text
lazy from harness_mini.loader import get_active_harness, use_harness
lazy from harness_mini.measure.evals import summarise
lazy from harness_mini.measure.evals.advice import suggest_next_step
lazy from harness_mini.measure.evals.arms import get_default_limits
lazy from harness_mini.measure.intervals import gain
lazy from harness_mini.measure.recorded import load_recording
lazy from harness_mini.measure.runs import create_dataframe, read_runs
lazy from harness_mini.measure.tasks import BUILTIN_TASKS, load_tasks, sample_tasks
lazy from harness_mini.models import connect, connection_of


@click.command()
@click.argument(
    "tasks", required=False, type=PATH, help="A YAML file of tasks. By default, the course's 36."
)
@click.option(
    "--arm", multiple=True, help="bare, simple, harness or no-PIECE; repeat it to compare arms."
)
@click.option("--split", type=click.Choice(["dev", "unseen"]), help="Only this half.")
@click.option(
    "--limit", type=click.IntRange(min=1), help="Only a fixed random sample of this many tasks."
)
@click.option(
    "--trials", type=click.IntRange(1, 1000), default=3, help="Runs of each task by each arm."
)
@click.option("--jobs", type=click.IntRange(1, 256), default=1, help="Runs at a time.")
@click.option(
    "--out", type=PATH, help="Where runs are kept and resumed. Default: eval-BACKEND.jsonl."
)
@click.option("--backend", help="offline (the default), local or live.")
@click.option("--model", help="A model id, or an alias such as haiku.")
@click.option("--base-url", help="The address of the model's server.")
@click.option("--max-turns", type=click.IntRange(min=1), help="For each run: 8, or 20 if live.")
@click.option(
    "--max-tokens", type=click.IntRange(min=1), help="For each reply: 300, or 4,000 if live."
)
@click.option(
    "--max-budget-usd", type=float, help="Spending cap for all runs together. Live: 2 by default."
)
@click.option(
    "--unsandboxed", is_flag=True, help="Run the model's code even where no sandbox works."
)
@click.option(
    "--recorded", help="Run nothing; report a results file, or a recording such as fresh."
)
@harness_option
def eval(
    tasks: Path | None,
    arm: tuple[str, ...],
    split: Literal["dev", "unseen"] | None,
    limit: int | None,
    trials: int,
    jobs: int,
    out: Path | None,
    backend: str | None,
    model: str | None,
    base_url: str | None,
    max_turns: int | None,
    max_tokens: int | None,
    max_budget_usd: float | None,
    unsandboxed: bool,
    recorded: str | None,
    harness: Path | None,
) -> None:
    """Run tasks several times under each arm, and report pass rates with intervals.

    With --harness, each arm runs on the package's core and on yours.
    """
    apply_harness_option(harness)
    if recorded and Path(recorded).is_file():
        print_summary(create_dataframe(read_runs(Path(recorded))))
        return
    if recorded:
        recording = load_recording(recorded)
        print_summary(recording.runs)
        click.echo("\n" + _(t"Recorded: {recording.source}. {recording.settings}\nTo repeat it:"))
        click.echo("\n".join(f"  {command}" for command in recording.commands))
        return

    selected = load_tasks(tasks or BUILTIN_TASKS, split)
    selected = sample_tasks(selected, limit) if limit else selected
    client = connect(backend, model=model, base_url=base_url, max_budget_usd=max_budget_usd)
    connection = connection_of(client)
    out = out or Path(f"eval-{connection.backend}.jsonl")
    turns, tokens = get_default_limits(connection, out)
    limits = {"max_turns": max_turns or turns, "max_tokens": max_tokens or tokens}
    arm_names = arm or (["bare"] if harness else ["bare", "harness"])

    def run_arms(suffix: str = "") -> pd.DataFrame:
        # Imported on each call, because `use_harness` swaps the core under these modules.
        create_agent = import_module("harness_mini.measure.evals.arms").create_agent
        run_eval = import_module("harness_mini.measure.evals").run_eval
        create = partial(create_agent, unsandboxed=unsandboxed, **limits)
        arms = {name + suffix: partial(create, name, client) for name in arm_names}
        return run_eval(selected, arms, trials, out=out, jobs=jobs, unsandboxed=unsandboxed)  # type: ignore[no-any-return]

    click.echo(_(t"Runs are saved in {out}. If this stops, the same command carries on."), err=True)
    if learner_harness := get_active_harness():
        suffix = f"+yours-{learner_harness.compute_digest()}"  # so that each edit starts a new arm
        learner_runs = run_arms(suffix)
        with use_harness(None):
            runs = pd.concat([run_arms(), learner_runs], ignore_index=True)
        print_summary(runs, [(name + suffix, name) for name in arm_names])
    else:
        runs = run_arms()
        print_summary(runs)
    if connection.backend == "offline":
        click.echo(
            "\n" + _("Simulated: offline there is no model to test. Use --backend local or live.")
        )
    else:
        click.echo("\n" + _(t"Measured on {connection.model}."))
        click.echo(suggest_next_step(runs))


def print_summary(runs: pd.DataFrame, pairs: list[tuple[str, str]] | None = None) -> None:
    """Print each arm, and the difference in each of `pairs`: by default, from the first arm."""
    summary = summarise(runs).map(translate_cell).reset_index().rename(columns=translate_cell)
    with pd.option_context("display.unicode.east_asian_width", True):
        click.echo(summary.to_string(index=False, na_rep="-", float_format="{:,.10g}".format))
    first, *others = runs["arm"].unique()
    for other, baseline in pairs or [(other, first) for other in others]:
        difference = gain(runs, other, over=baseline)
        note = _("; no clear difference") if difference.low <= 0 <= difference.high else ""
        estimate = translate_cell(f"{difference:+.0%}")
        click.echo(_(t"{other} minus {baseline}, task by task: {estimate}{note}"))


def translate_cell(value: object) -> object:
    return translate_text(value, "course") if isinstance(value, str) else value
