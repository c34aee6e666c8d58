"""Translate the text that a notebook's own cells print or give to widgets."""

import builtins
import os
import textwrap
from typing import Any

lazy from IPython.core.getipython import get_ipython
lazy from ipywidgets import Widget

from harness_mini.i18n import translate_text
from harness_mini.i18n.catalogs import list_imported_chapters
from harness_mini.i18n.language import LANGUAGE_VARIABLE, get_language
from harness_mini.i18n.runtime_messages import ERROR_CATALOGS
from harness_mini.rendering.text import wrap_text


def translate_printed_text(text: str) -> str:
    """Translate a string that a chapter's cell passes to `print`, or a message of the package."""
    if not text.endswith("."):  # Only a sentence is a message. A word may be the learner's data.
        return translate_text(text, context="print")
    catalogs = (*list_imported_chapters(get_language()), *ERROR_CATALOGS)
    line, width = text.replace("\n", " "), max(map(len, text.split("\n")))
    is_wrapped = line != text and textwrap.fill(line, width) == text
    if is_wrapped and (translation := translate_text(line, *catalogs)) != line:
        return wrap_text(translation, width)
    return translate_text(translate_text(text, *catalogs, context="print"), "configuration")


def print_translated(*values: object, **options: Any) -> None:
    texts = (translate_printed_text(v) if type(v) is str else v for v in values)
    builtins.print(*texts, **options)


def translate_description(widget: Any) -> None:
    if widget.has_trait("description"):
        widget.description = translate_text(widget.description)


def enable_cell_translation() -> None:
    """In a kernel, replace the cells' `print`, and translate each new widget's description."""
    if shell := get_ipython():
        os.environ[LANGUAGE_VARIABLE] = get_language()  # for child processes in other directories
        shell.push({"print": print_translated}, interactive=False)  # type: ignore[no-untyped-call]
        Widget.on_widget_constructed(translate_description)
