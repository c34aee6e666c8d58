"""Translate click's help pages and usage errors. English never imports this module."""

import re
from collections.abc import Iterable

import click

from harness_mini.i18n import N_, _, translate_text
from harness_mini.rendering.text import escape_control_characters, wrap_text

CLICK_MESSAGES = (
    N_("Usage:"),
    N_("Options"),
    N_("Positional arguments"),
    N_("Commands"),
    N_("Show this message and exit."),
    N_("default: {value}"),
    N_("Missing command."),
    N_("Missing argument {name}."),
    N_("No such command {name}."),
    N_("No such command {name}. {suggestion}"),
    N_("No such option {name}."),
    N_("No such option {name}. {suggestion}"),
    N_("Did you mean {name}?"),
    N_("(Did you mean one of: {names}?)"),
    N_("Option {name} requires an argument."),
    N_("Option {name} does not take a value."),
    N_("Got unexpected extra argument ({argument})"),
    N_("Got unexpected extra arguments ({arguments})"),
    N_("Invalid value for {name}: {reason}"),
    N_("{value} is not one of {choices}."),
    N_("{value} is not a valid {type}."),
    N_("{value} is not a number."),
    N_("{value} is not in the range {range}."),
    N_("Directory {path} does not exist."),
    N_("Directory {path} is a file."),
)
NO_REWRAP = "\b\n"  # click's marker for a paragraph. Its own wrapping ignores wide characters.


def translate_help(text: str) -> str:
    return translate_text(text, "help")


class TranslatingFormatter(click.HelpFormatter):
    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(prog, args, prefix or translate_help("Usage:") + " ")

    def write_heading(self, heading: str) -> None:
        super().write_heading(translate_help(heading))

    def write_text(self, text: str) -> None:
        paragraphs = (translate_help(" ".join(part.split())) for part in text.split("\n\n"))
        width = self.width - self.current_indent
        super().write_text("\n\n".join(NO_REWRAP + wrap_text(part, width) for part in paragraphs))

    def write_dl(
        self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2
    ) -> None:
        rows = list(rows)
        term_width = min(max(len(term) for term, _description in rows), col_max)
        width = self.width - self.current_indent - term_width - col_spacing
        translated_rows = [
            (term, description and NO_REWRAP + wrap_text(translate_description(description), width))
            for term, description in rows
        ]
        super().write_dl(translated_rows, col_max, col_spacing)


def translate_description(description: str) -> str:
    """Translate a parameter's help, and the `[default: 3]` that click appends to it."""
    text, *extras = re.split(r"(?:^|  )\[(.*)\]$", description)
    return " ".join([translate_help(text), *(f"[{translate_help(e)}]" for e in extras if e)])


def write_commands(formatter: click.HelpFormatter, commands: dict[str, click.Command]) -> None:
    """List each command's whole first paragraph: click would cut it before it is translated."""
    summaries = (str(command.help).partition("\n\n")[0] for command in commands.values())
    with formatter.section("Commands"):
        formatter.write_dl(zip(commands, (" ".join(s.split()) for s in summaries), strict=True))


def print_usage_error(error: click.UsageError) -> None:
    """Print what `error.show()` would."""
    if isinstance(error, click.exceptions.NoArgsIsHelpError):
        error.show()
        return
    if error.ctx:
        command = f"{error.ctx.command_path} --help"
        click.echo(error.ctx.get_usage(), err=True)
        click.echo(_(t"Try '{command}' for help.") + "\n", err=True)
    message = escape_control_characters(translate_help(error.format_message()))
    click.echo(_(t"Error: {message}"), err=True)
