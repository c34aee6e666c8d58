"""The parameter types and options that several commands share."""

import math
from pathlib import Path

import click

from harness_mini.rendering.text import escape_control_characters
lazy from harness_mini.loader import load_harness


class NumberRange(click.FloatRange):
    """A `FloatRange` that also rejects NaN, which compares false with either bound."""

    def convert(
        self, value: float, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        if math.isnan(number := super().convert(value, param, ctx)):
            self.fail(f"{value!r} is not a number.", param, ctx)
        return number


PATH = click.Path(path_type=Path)
SECONDS = NumberRange(min=0.1)

language_option = click.option(
    "--lang", "language", metavar="LANG", help="en, or ja for Japanese (日本語版)."
)
harness_option = click.option(
    "--harness",
    type=PATH,
    metavar="DIR",
    help="Use your own core files and plugins.py, from this directory.",
)


def apply_harness_option(directory: Path | None) -> None:
    """Load `directory`, if given, and say which files are in use. Call this before all else."""
    if directory:
        click.echo(escape_control_characters(load_harness(directory).format_summary()), err=True)
