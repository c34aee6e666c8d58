"""The group of subcommands. Each subcommand NAME is the click command NAME in cli/NAME.py.

All of those modules are imported for `--help`, so they import heavy modules lazily.
"""

import functools
import importlib
from collections.abc import Iterator
from contextlib import contextmanager

import click

from harness_mini.cli.errors import without_traceback
from harness_mini.i18n.language import SOURCE_LANGUAGE, get_language
lazy from harness_mini.cli.translated_help import (
    TranslatingFormatter,
    print_usage_error,
    write_commands,
)

COMMANDS: list[str] = """
    explain lab init doctor ollama demo run serve check fix eval profile shadow audit grade export
""".split()  # noqa: SIM905 (in the order that --help lists them)


def is_translated() -> bool:
    try:
        return get_language() != SOURCE_LANGUAGE
    except ValueError:  # The language is unknown, which the command reports.
        return False


class TranslatingContext(click.Context):
    def make_formatter(self) -> click.HelpFormatter:
        if is_translated():
            return TranslatingFormatter(width=self.terminal_width)
        return super().make_formatter()


@contextmanager
def translate_usage_errors() -> Iterator[None]:
    try:
        yield
    except click.UsageError as error:
        if not is_translated():
            raise
        print_usage_error(error)
        raise SystemExit(error.exit_code) from None


@functools.cache
def load_command(name: str) -> click.Command:
    command: click.Command = getattr(importlib.import_module(f"harness_mini.cli.{name}"), name)
    assert command.callback
    command.callback = without_traceback(command.callback)
    command.context_class = TranslatingContext
    return command


class LazyGroup(click.Group):
    """Imports only the subcommand that is named."""

    context_class = TranslatingContext

    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            raise click.NoSuchCommand(cmd_name, possibilities=COMMANDS, ctx=ctx)
        return load_command(cmd_name)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        if is_translated():
            write_commands(formatter, {name: load_command(name) for name in COMMANDS})
        else:
            super().format_commands(ctx, formatter)

    @translate_usage_errors()
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, args)

    @translate_usage_errors()
    def invoke(self, ctx: click.Context) -> object:
        return super().invoke(ctx)


app = LazyGroup(
    "harness-mini",
    help="A course on AI agent harnesses, and the small harness that it builds.",
    context_settings={"show_default": True},
)
