"""Detect secrets and duplicate instructions."""

import re
from collections.abc import Iterator

from harness_mini.extensions.diagnostics import Diagnostic
from harness_mini.extensions.memory import MemoryFile
from harness_mini.i18n import N_
from harness_mini.measure.audit.items import Item
from harness_mini.measure.audit.loading import ProjectConfig
from harness_mini.measure.audit.secrets import find_secrets


def check_secrets(config: ProjectConfig) -> Iterator[Diagnostic]:
    """Skip settings.local.json, which is neither committed nor sent to the model."""
    for file, text in config.texts.items():
        lines: dict[int, str] = {}
        for line, kind in find_secrets("" if file.name == "settings.local.json" else text):
            lines.setdefault(line, kind)
        for line, kind in lines.items():
            yield Diagnostic(file, line, "secret", N_(f"This line seems to hold {kind}."))


def check_duplicates(items: list[Item]) -> Iterator[Diagnostic]:
    """Report identical text within one request. Separate subdirectories may share text."""
    first: dict[tuple[str, str], Item] = {}
    for item in sorted(items, key=lambda item: not item.standing):
        words = " ".join(re.findall(r"\w+", item.text.casefold()))
        if not isinstance(item.source, MemoryFile) or not is_sentence(item, words):
            continue
        scope = "" if item.standing else item.file
        earlier = first.get(("", words)) or first.setdefault((scope, words), item)
        if earlier is not item:
            message = N_(f"{earlier.where} already says this.")
            yield Diagnostic(item.source.file, item.line, "repeated-instruction", message)


def is_sentence(item: Item, words: str) -> bool:
    """Exclude labels, list introductions and code, which repeat legitimately."""
    long_enough = len(words.split()) >= 4 or (len(words) >= 8 and not words.isascii())
    return long_enough and not item.is_code and not item.text.rstrip("*").endswith((":", "："))
