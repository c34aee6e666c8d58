"""Look up translations. A message that has none stays English."""

import functools
import re
import sys
from string.templatelib import Interpolation, Template, convert
lazy from gettext import c2py

lazy from babel.messages.plurals import get_plural

from harness_mini.i18n.catalogs import (
    CATALOG_MODULES,
    get_catalog_name,
    list_imported_chapters,
    load_translations,
    name_placeholders,
    split_placeholders,
)
from harness_mini.i18n.language import SOURCE_LANGUAGE, get_language

MAX_MATCHED_LENGTH = 1000  # Longer text is data, and matching it could be slow.
MIN_DISTINCTIVE_LETTERS = 6  # "{n} of {total}" has fewer, and would match ordinary prose.


def _(message: str | Template, context: str | None = None) -> str:
    """Translate a string or a t-string. `context` separates two meanings of one English text."""
    translation = translate_message(message, context)
    return translation if isinstance(translation, str) else format_template(translation)


def ngettext(singular: Template, plural: Template, count: int) -> str:
    """Translate the form for `count`. Both t-strings must have the same interpolations."""
    if (language := get_language()) != SOURCE_LANGUAGE:
        message_id, values = parse_template(singular)
        if forms := find_forms(language, None, message_id):
            index = c2py(get_plural(language).plural_expr)(count)
            return format_template(build_template(forms[index], values))
    return format_template(singular if count == 1 else plural)


def translate_markup(message: Template) -> Template:
    """Translate a t-string that holds HTML, for `render_html`, which escapes its values."""
    return translate_message(message, None)


def N_(message: str) -> str:
    """Mark a string or an f-string for extraction, and return it in English.

    Pass the value to `_` where it is displayed, or to `translate_text` if it has placeholders.
    """
    return message


def translate_text(text: str, *catalogs: str, context: str | None = None) -> str:
    """Translate text that is already formatted, by matching it against the messages of `catalogs`.

    The default catalogs are the imported chapters', which hold the strings of their code cells.
    """
    if (language := get_language()) == SOURCE_LANGUAGE or len(text) > MAX_MATCHED_LENGTH:
        return text
    catalogs = catalogs or (*list_imported_chapters(language), "course")
    for name in catalogs:
        if forms := load_translations(language, name).get((context, text)):
            return forms[0]
    for pattern, placeholders, translation, is_distinctive in compile_patterns(
        language, catalogs, context
    ):
        if not (match := pattern.fullmatch(text)):
            continue
        code_spans = "".join(translation.split("`")[1::2])  # Their values are identifiers.
        values = dict(zip(placeholders, match.groups(), strict=True))
        translated_values = {
            placeholder: translate_text(value, *catalogs)
            for placeholder, value in values.items()
            if placeholder not in code_spans
        }
        has_unknown_words = any(
            value == values[placeholder]
            and re.search("[A-Za-z]{2}", value)
            and not translation.endswith(f": {placeholder}")  # Any text may follow a label.
            for placeholder, value in translated_values.items()
        )
        if is_distinctive or not has_unknown_words:
            replacements = values | translated_values
            return "".join(
                replacements.get(part, part) or "" for part in split_placeholders(translation)
            )
    return text


@functools.cache
def compile_patterns(
    language: str, catalogs: tuple[str, ...], context: str | None
) -> list[tuple[re.Pattern[str], list[str], str, bool]]:
    """Return a regex for each message that has placeholders, the most specific first."""
    patterns = []
    for name in catalogs:
        for (message_context, message_id), forms in load_translations(language, name).items():
            parts = split_placeholders(message_id)
            letter_count = sum(map(str.isalpha, "".join(parts[::2])))
            if message_context == context and len(parts) > 1 and letter_count:
                regex = re.compile("(.*?)".join(map(re.escape, parts[::2])), re.DOTALL)
                patterns.append((letter_count, regex, parts[1::2], forms[0]))
    patterns.sort(key=lambda pattern: -pattern[0])
    return [
        (regex, placeholders, translation, letter_count >= MIN_DISTINCTIVE_LETTERS)
        for letter_count, regex, placeholders, translation in patterns
    ]


def translate_message[Message: (str, Template, str | Template)](
    message: Message, context: str | None
) -> Message:
    if (language := get_language()) == SOURCE_LANGUAGE:
        return message
    if isinstance(message, str):
        return (find_forms(language, context, message) or (message,))[0]
    message_id, values = parse_template(message)
    forms = find_forms(language, context, message_id)
    return build_template(forms[0], values) if forms else message


def find_forms(language: str, context: str | None, message_id: str) -> tuple[str, ...]:
    """Search the calling module's catalog, then the others: a constant may come from anywhere."""
    frame = sys._getframe()
    while frame.f_back and frame.f_globals is globals():
        frame = frame.f_back
    own_catalog = get_catalog_name(frame.f_globals.get("__name__", ""))
    for name in (own_catalog, *list_imported_chapters(language), *CATALOG_MODULES):
        if forms := load_translations(language, name).get((context, message_id)):
            return forms
    return ()


def parse_template(template: Template) -> tuple[str, dict[str, Interpolation[object]]]:
    """Return the msgid of `template`, and its interpolations by placeholder."""
    placeholders = name_placeholders([item.expression for item in template.interpolations])
    pairs = zip(template.strings, [*placeholders, ""], strict=True)
    message_id = "".join(text + placeholder for text, placeholder in pairs)
    return message_id, dict(zip(placeholders, template.interpolations, strict=True))


def build_template(translation: str, values: dict[str, Interpolation[object]]) -> Template:
    return Template(*(values.get(part, part) for part in split_placeholders(translation)))


def format_template(template: Template) -> str:
    """Return what `template` would be as an f-string."""
    return "".join(
        part
        if isinstance(part, str)
        else format(convert(part.value, part.conversion), part.format_spec)
        for part in template
    )
