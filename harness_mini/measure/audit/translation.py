"""Translate an audit's findings and notes for display. They are stored in English."""

from harness_mini.i18n import N_, _, translate_text
from harness_mini.i18n.lookup import MAX_MATCHED_LENGTH

EXCERPT_LENGTH = 300
# Stored values, and text from other modules, that the report displays.
STORED_TEXTS = (
    *(N_("risk"), N_("no effect"), N_("waste")),
    *(N_("instruction"), N_("rule"), N_("hook"), N_("skill"), N_("subagent"), N_("mcp server")),
    *(N_("overdue"), N_("answered"), N_("unanswered"), N_("changed or gone")),
    *(N_("needed"), N_("harmful"), N_("not needed here"), N_("cannot tell")),
    *(N_("weakness"), N_("without it"), N_("if wrong")),
    N_("{value} ({low} to {high})"),
    N_("{names} and {count} more"),
    N_("Claude Code ignores '{rule}': {reason}."),  # the quotes delimit a rule that contains ": "
    # json
    N_("expecting value"),
    N_("expecting '{delimiter}' delimiter"),
    N_("expecting property name enclosed in double quotes"),
    N_("extra data"),
    N_("unterminated string starting at"),
    N_("invalid control character at"),
    N_("invalid {prefix}escape"),
    # pydantic and the operating system
    N_("`{field}`: Input should be a valid {type}."),
    N_("Permission denied"),
)


def translate_stored_text(text: str) -> str:
    """Translate a finding's message, a level, a status or another stored value."""
    excerpt = text
    if len(text) > MAX_MATCHED_LENGTH:  # it quotes a long rule, whose middle can be omitted
        excerpt = f"{text[:EXCERPT_LENGTH]}...{text[-EXCERPT_LENGTH:]}"
    translation = translate_text(excerpt, "audit", "configuration")
    return text if translation == excerpt else translation


def translate_note(note: str) -> str:
    """Translate a sentence, or the "reason: names." that `format_names` returns."""
    reason, separator, names = note.removesuffix(".").partition(": ")
    if separator and (translated_reason := translate_stored_text(reason)) != reason:
        return _(t"{translated_reason}: {translate_stored_text(names)}.")
    return translate_stored_text(note)
