"""Locate and read the gettext catalogs, locales/LANGUAGE/NAME.po."""

import functools
import re
import sys
lazy from pathlib import Path

lazy from babel.messages.catalog import Catalog
lazy from babel.messages.pofile import read_po

from harness_mini.i18n.language import get_locale_directory

type MessageKey = tuple[str | None, str]  # msgctxt and msgid

CHAPTER_PACKAGE = "harness_mini.course.chapters"
# The modules of each catalog, as name prefixes under harness_mini. The first match decides.
CATALOG_MODULES = {
    "audit": ("measure.audit", "cli.audit"),
    "profile": ("measure.profile", "cli.profile", "measure.transcripts"),
    "shadow": ("measure.shadow", "cli.shadow", "measure.csv_files", "measure.strings"),
    "doctor": ("course.install.diagnosis", "cli.doctor", "cli.demo"),
    "install": ("course.install", "course.authoring", "cli.init", "cli.lab", "cli.export"),
    "grading": ("course.grading", "cli.grade"),
    "my_harness": ("course.my_harness", "loader", "cli.check", "cli.harness_option"),
    "display": ("course.display",),
    "rendering": ("rendering",),
    "help": ("cli.translated_help",),  # Also the help of every command and parameter.
    "terminal": ("cli.terminal", "cli.eval", "cli.explain", "cli.serve", "measure.evals.advice"),
    "course": ("course", "measure", "bugfix"),
    "configuration": ("extensions", "permissions"),
    "general": ("",),
    "errors": (),  # The messages of `raise` statements, from any module.
}


@functools.cache
def get_catalog_name(module: str) -> str:
    """Return the name of the catalog for `module`: chNN for a chapter's code."""
    if module.startswith(f"{CHAPTER_PACKAGE}.ch"):
        return module.split(".")[3]
    name = module.removeprefix("harness_mini.")
    return next(key for key, prefixes in CATALOG_MODULES.items() if name.startswith(prefixes))


def get_catalog_path(language: str, name: str) -> Path:
    return get_locale_directory() / language / f"{name}.po"


@functools.cache
def list_chapter_catalogs(language: str) -> list[str]:
    paths = (get_locale_directory() / language).glob("ch[0-9][0-9].po")
    return sorted((path.stem for path in paths), reverse=True)


def list_imported_chapters(language: str) -> list[str]:
    """Return the imported chapters' catalogs, the latest first: it is the notebook's own."""
    names = list_chapter_catalogs(language)
    return [name for name in names if f"{CHAPTER_PACKAGE}.{name}" in sys.modules]


def read_catalog(language: str, name: str) -> Catalog:
    """Parse a catalog. One that does not exist is empty."""
    path = get_catalog_path(language, name)
    if not path.exists():
        return Catalog(locale=language)
    with path.open("rb") as file:
        return read_po(file, locale=language, abort_invalid=True)


@functools.cache
def load_translations(language: str, name: str) -> dict[MessageKey, tuple[str, ...]]:
    """Return the plural forms of each translated message. A fuzzy translation is out of date."""
    translations = {}
    for message in read_catalog(language, name):
        forms = to_forms(message.string)
        if message.id and all(forms) and not message.fuzzy:
            translations[message.context, to_forms(message.id)[0]] = forms
    return translations


def to_forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """Return Babel's msgid or msgstr as a tuple, whether or not it has plural forms."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def name_placeholders(expressions: list[str]) -> list[str]:
    """Return {count} for an expression that is a name, and its index, such as {0}, for others."""
    return [
        f"{{{expression}}}"
        if re.fullmatch(r"[A-Za-z_][\w.]*", expression) and expression not in expressions[:index]
        else f"{{{index}}}"
        for index, expression in enumerate(expressions)
    ]


def split_placeholders(message: str) -> list[str]:
    """Return literal text at the even indexes, and placeholders at the odd ones."""
    return re.split(r"(\{[\w.]+\})", message)
