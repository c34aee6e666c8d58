"""Report the errors that a user can correct in one sentence, without a traceback."""

import functools
import os
import sys
from collections.abc import Callable
from typing import Any

import click

from harness_mini.i18n import _, get_language
lazy from harness_mini.i18n.runtime_messages import translate_error
lazy from harness_mini.loader import get_active_harness
lazy from harness_mini.rendering.text import escape_control_characters


def is_expected(error: Exception) -> bool:
    """Bad input, a file problem or a refusal by the API: something the user can put right."""
    anthropic = sys.modules.get("anthropic")  # Importing it only to ask would cost a second.
    from_api = anthropic is not None and isinstance(error, anthropic.AnthropicError)
    return from_api or isinstance(error, ValueError | OSError)


def one_sentence(error: Exception) -> str:
    """The error's message, with any terminal escapes in it made visible."""
    text = str(error)
    if isinstance(error, OSError) and error.filename:
        text = f"{error.filename}: {error.strerror}."
    return escape_control_characters(text)


def format_error(error: Exception) -> str:
    message = one_sentence(error)
    try:
        return _(t"Error: {translate_error(message)}")
    except ValueError:  # The language is unknown.
        return f"Error: {message}"


def without_traceback(command: Callable[..., None]) -> Callable[..., None]:
    """Make a command report expected errors in one sentence, and exit with status 1."""

    @functools.wraps(command)
    def guarded(**arguments: Any) -> None:
        try:
            get_language()  # An unknown language is an error before the command does anything.
            command(**arguments)
        except KeyboardInterrupt:
            raise SystemExit(130) from None
        except BrokenPipeError, click.Abort:
            raise  # click ends quietly, also if output went to `head` or the like.
        except Exception as error:
            # An API or file error that only passed through the learner's loop is not its fault.
            harness = get_active_harness()
            if harness and (harness.is_origin(error) or not is_expected(error)):
                error = harness.add_location(error)
            if not is_expected(error) or os.environ.get("HARNESS_MINI_DEBUG"):
                raise
            click.echo(format_error(error), err=True)
            raise SystemExit(1) from None

    return guarded
