"""Normalize user input for comparison, and format values for messages."""

import unicodedata
from collections.abc import Collection
from itertools import islice

from harness_mini.i18n import _, ngettext

ZERO_WIDTH = dict.fromkeys(map(ord, "\u200b\u200e\u200f\ufeff"))


def normalize_text(text: str) -> str:
    """Apply NFKC, remove zero-width characters and collapse whitespace."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(ZERO_WIDTH).split())


def normalize_casefold(text: str) -> str:
    return normalize_text(text).casefold()


def format_items(items: Collection[object], limit: int = 10) -> str:
    """List the first `limit` items, then the number omitted."""
    listed = ", ".join(repr(item)[:80] for item in islice(items, limit))
    return _(t"{listed} and {len(items) - limit:,} more") if len(items) > limit else listed


def truncate_text(text: str, max_length: int) -> str:
    return text if len(text) <= max_length else f"{text[:max_length]}..."


def format_count(count: int, noun: str) -> str:
    return {
        "kind": ngettext(t"{count:,} kind", t"{count:,} kinds", count),
        "case": ngettext(t"{count:,} case", t"{count:,} cases", count),
        "more case": ngettext(t"{count:,} more case", t"{count:,} more cases", count),
        "problem": ngettext(t"{count:,} problem", t"{count:,} problems", count),
        "more problem": ngettext(t"{count:,} more problem", t"{count:,} more problems", count),
        "miss": ngettext(t"{count:,} miss", t"{count:,} misses", count),
        "shared miss": ngettext(t"{count:,} shared miss", t"{count:,} shared misses", count),
    }[noun]
