"""Translate what people read. See "Translating" in docs/authoring.md.

language    which language is in use
catalogs    which .po file holds a module's messages, and reading it
lookup      `_` and the other functions that return a translation
"""

from harness_mini.i18n.language import get_language, use_language
from harness_mini.i18n.lookup import N_, _, ngettext, translate_markup, translate_text

__all__ = [
    "N_",
    "_",
    "get_language",
    "ngettext",
    "translate_markup",
    "translate_text",
    "use_language",
]
