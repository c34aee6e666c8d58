"""`harness-mini fix`: take one issue of a git repository to a pull request."""

import signal
from pathlib import Path

import click

from harness_mini.cli.run import Terminated, raise_terminated
lazy from harness_mini.bugfix.github import load_issue
lazy from harness_mini.bugfix.worktree import find_checkout
lazy from harness_mini.cli.terminal.application import load_setup
lazy from harness_mini.cli.terminal.fix_run import FixOptions, FixRun
lazy from harness_mini.cli.terminal.fix_setup import Dialog, choose_commands, install_skill
lazy from harness_mini.models import connect, connection_of


@click.command()
@click.argument("issue", required=False, help="A text file, or a GitHub issue's number or URL.")
@click.option(
    "--cwd",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=".",
    help="The repository.",
)
@click.option(
    "--install", is_flag=True, help="Add the flow to .claude/, for Claude Code, and exit."
)
@click.option("--setup", help="The command that installs dependencies.")
@click.option("--test", help="The command that runs the tests.")
@click.option("--lint", help="The command that runs the linter.")
@click.option("--seed", help="The command that adds test data.")
@click.option("--start", help="The command that serves the web app.")
@click.option(
    "--max-rounds", type=click.IntRange(min=1), default=3, help="Failed rounds before it stops."
)
@click.option("--allow-test-changes", is_flag=True, help="Let the fix change existing tests.")
@click.option(
    "--unsandboxed", is_flag=True, help="Run commands outside the sandbox, with a network."
)
@click.option("--restart", is_flag=True, help="Start over. The earlier branch is kept.")
@click.option("--backend", help="local or live.")
@click.option("--model", help="A model id, or an alias such as haiku.")
@click.option("--base-url", help="The address of the model's server.")
@click.option("--window", type=int, help="The model's context size, in tokens.")
@click.option(
    "--max-budget-usd", type=float, help="Spending cap for this invocation. Live: 2 by default."
)
def fix(
    issue: str | None,
    cwd: Path,
    install: bool,
    setup: str | None,
    test: str | None,
    lint: str | None,
    seed: str | None,
    start: str | None,
    max_rounds: int,
    allow_test_changes: bool,
    unsandboxed: bool,
    restart: bool,
    backend: str | None,
    model: str | None,
    base_url: str | None,
    window: int | None,
    max_budget_usd: float | None,
) -> None:
    """Fix an issue in a git worktree, with an evaluator and two approvals. Run again to resume."""
    if install == (issue is not None):
        raise ValueError("Give either ISSUE (a file, a number or a URL) or --install.")
    checkout, dialog = find_checkout(cwd), Dialog()
    flags = {"setup": setup, "test": test, "lint": lint, "seed": seed, "start": start}
    given = {name: line for name, line in flags.items() if line is not None}
    if issue is None:
        install_skill(checkout, given, dialog)
        return
    client = connect(
        backend, model=model, base_url=base_url, window=window, max_budget_usd=max_budget_usd
    )
    if connection_of(client).backend == "offline":
        raise ValueError(
            "The offline backend has no model, so it cannot fix an issue. Pass --backend live "
            "(with ANTHROPIC_API_KEY) or --backend local, or use --install to run the flow in "
            "Claude Code."
        )
    loaded_issue = load_issue(issue, checkout)
    project_setup = load_setup(checkout, False, None, [], is_interactive=True)
    commands = choose_commands(checkout, given, dialog)
    options = FixOptions(max_rounds, allow_test_changes, unsandboxed, restart)
    signal.signal(signal.SIGTERM, raise_terminated)
    signal.signal(getattr(signal, "SIGHUP", signal.SIGTERM), raise_terminated)
    try:
        run = FixRun(client, project_setup, commands, loaded_issue, options, dialog)
        raise SystemExit(0 if run.execute() else 1)
    except Terminated:
        raise SystemExit(143) from None
