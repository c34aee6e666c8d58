"""`harness-mini run`: run the complete harness on a project directory."""

import json
import signal
from pathlib import Path
from typing import Literal

import click

from harness_mini.cli.options import PATH, apply_harness_option, harness_option
lazy from harness_mini.cli.terminal.application import Application, connect_for_terminal, load_setup
lazy from harness_mini.cli.terminal.chat import run_chat
lazy from harness_mini.cli.terminal.stdin import build_prompt


class Terminated(BaseException):
    """Raised on SIGTERM or SIGHUP, so that unwinding stops commands and servers."""


@click.command()
@click.option(
    "-p", "--prompt", help="Run one prompt unattended. Piped text is appended; - reads stdin alone."
)
@click.option("--cwd", type=PATH, default=".", help="The workspace directory.")
@click.option("--backend", help="offline (the default), local or live.")
@click.option("--model", help="A model id, or an alias such as haiku.")
@click.option("--base-url", help="The address of the model's server.")
@click.option("--window", type=int, help="The model's context size, in tokens.")
@click.option("--permission-mode", help="default, acceptEdits, plan, dontAsk or bypassPermissions.")
@click.option(
    "--allowedTools", "allowed_tools", multiple=True, help='Allow rules: "Edit,Bash(make *)".'
)
@click.option(
    "--max-turns", type=click.IntRange(min=1), default=100, help="Model calls for each prompt."
)
@click.option("--max-budget-usd", type=float, help="Spending cap. Live: 2 by default.")
@click.option(
    "--trust",
    is_flag=True,
    help="From now on, run this directory's hooks, servers and allow rules.",
)
@click.option(
    "--continue", "-c", "resume", is_flag=True, help="Resume this directory's latest conversation."
)
@click.option("--aids/--no-aids", default=True, help="Enable the support for a small local model.")
@click.option(
    "--output-format", type=click.Choice(["text", "json"]), default="text", help="json needs -p."
)
@harness_option
def run(
    prompt: str | None,
    cwd: Path,
    backend: str | None,
    model: str | None,
    base_url: str | None,
    window: int | None,
    permission_mode: str | None,
    allowed_tools: tuple[str, ...],
    max_turns: int,
    max_budget_usd: float | None,
    trust: bool,
    resume: bool,
    aids: bool,
    output_format: Literal["text", "json"],
    harness: Path | None,
) -> None:
    """Run the agent on a directory. Without -p, it is a conversation."""
    apply_harness_option(harness)
    if output_format == "json" and prompt is None:
        raise ValueError("--output-format json needs a prompt: add -p.")
    if prompt is not None:
        prompt = build_prompt(prompt)
    client = connect_for_terminal(backend, model, base_url, window, max_budget_usd)
    setup = load_setup(cwd, trust, permission_mode, allowed_tools, is_interactive=prompt is None)
    options = {"max_turns": max_turns} | ({"model": model} if model else {})
    signal.signal(signal.SIGTERM, raise_terminated)
    signal.signal(getattr(signal, "SIGHUP", signal.SIGTERM), raise_terminated)
    try:
        with Application(
            client, setup, options, resume, aids, quiet=output_format == "json"
        ) as app:
            result = run_chat(app) if prompt is None else app.agent.run(prompt)
    except Terminated:
        raise SystemExit(143) from None

    if result and output_format == "json":
        report = {
            "status": result.status,
            "result": result.text,
            "num_turns": result.turns,
            "total_cost_usd": round(result.cost_usd, 8),
            "backend": app.connection.backend,
            "journal": str(app.agent.journal),
        }
        click.echo(json.dumps(report))
    raise SystemExit(int(result is not None and result.status != "done"))


def raise_terminated(*_: object) -> None:
    raise Terminated
