"""`harness-mini serve`: the offline API on a loopback port."""

import threading
from contextlib import suppress
from itertools import count
from pathlib import Path
lazy import runpy

import click

from harness_mini.cli.options import PATH
from harness_mini.i18n import _
lazy from harness_mini.models.offline import OfflineAPI
lazy from harness_mini.models.offline.server import Exchange, serve_api
lazy from harness_mini.models.script import Script
lazy from harness_mini.rendering.text import escape_control_characters


@click.command()
@click.argument(
    "file", required=False, type=PATH, help="A Python file that defines `script`, the model."
)
@click.option("--port", type=click.IntRange(0, 65_535), default=0, help="0 picks a free port.")
@click.option("--window", type=click.IntRange(min=1), help="The context size, in tokens.")
def serve(file: Path | None, port: int, window: int | None) -> None:
    """Serve a scripted Messages API on 127.0.0.1, and show each request."""
    # Claude Code keeps thinking blocks after compaction, which changes their prefix.
    api = OfflineAPI(load_script(file) if file else None, window, bind_thinking=False)
    numbers = count(1)

    def print_exchange(exchange: Exchange) -> None:
        click.echo(escape_control_characters(f"{next(numbers):>3} {format_exchange(exchange)}"))

    with suppress(KeyboardInterrupt), serve_api(api, print_exchange, port) as url:
        click.echo(f"ANTHROPIC_BASE_URL={url}\n" + _("Any API key is accepted. Stop with Ctrl-C."))
        threading.Event().wait()


def load_script(file: Path) -> Script:
    file.stat()  # raises FileNotFoundError with the file's name
    try:
        script: Script | None = runpy.run_path(str(file)).get("script")
    except Exception as error:
        raise ValueError(f"{file} raised {type(error).__name__}: {error}") from error
    if not callable(script):
        raise ValueError(f'{file} must define a function `script`, such as script = steps("Hi.").')
    return script


def format_exchange(exchange: Exchange) -> str:
    """Return the status, the route and the request's sizes, without its text or headers."""
    fields = [f"{exchange.status or 'closed'} {exchange.method} {exchange.path}"]
    if body := exchange.body:
        fields += [f"model={body.get('model')}", f"bytes={len(exchange.content):,}"]
        lists = [name for name in ("tools", "messages") if isinstance(body.get(name), list)]
        fields += [f"{name}={len(body[name])}" for name in lists]
    return "  ".join([*fields, exchange.error]).rstrip()
