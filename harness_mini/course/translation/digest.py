"""Hash the inputs of a translated notebook's outputs, to tell when it must run again."""

import functools
import hashlib
import html
import json
import re
from collections.abc import Iterator

from nbformat import NotebookNode

from harness_mini.course.authoring.notebooks import get_code_cells
from harness_mini.i18n.catalogs import (
    CATALOG_MODULES,
    MessageKey,
    load_translations,
    read_catalog,
    to_forms,
)

IMAGE_CATALOG = "display"  # It holds the text that charts and figures share.
TERMINAL_CATALOGS = ("help", "terminal")  # No notebook shows their messages.


def compute_input_digest(language: str, english: NotebookNode, catalog: str) -> str:
    """Hash what translated outputs depend on: the English code and outputs, and the messages.

    The tests run the English notebooks, so a change to the package shows in their outputs.
    """
    cells = [(cell.source, cell.outputs) for cell in get_code_cells(english)]
    messages = sorted(
        (name, context or "", message_id, forms)
        for name, (context, message_id) in find_output_messages(language, english, catalog)
        if (forms := load_translations(language, name).get((context, message_id)))
    )
    return hashlib.sha256(json.dumps([cells, messages], sort_keys=True).encode()).hexdigest()[:16]


def find_output_messages(
    language: str, english: NotebookNode, catalog: str
) -> Iterator[tuple[str, MessageKey]]:
    """Yield the catalog name and key of each message that the outputs of `english` may show.

    A shared message counts if each phrase between its placeholders is in the outputs. Images
    cannot be searched, so a notebook that has one depends on all of IMAGE_CATALOG.
    """
    bundles = [
        output.get("data") or {"text/plain": output.get("text", "")}
        for cell in get_code_cells(english)
        for output in cell.outputs
    ]
    texts = [str(data) for bundle in bundles for key, data in bundle.items() if key != "image/png"]
    output_text = normalize_words(html.unescape(" ".join(texts)))
    has_images = any("image/png" in bundle for bundle in bundles)
    for name in {catalog, *CATALOG_MODULES}.difference(TERMINAL_CATALOGS):
        is_included = name == catalog or (has_images and name == IMAGE_CATALOG)
        for key, phrases in index_message_phrases(language, name):
            if is_included or all(phrase in output_text for phrase in phrases):
                yield name, key


@functools.cache
def index_message_phrases(language: str, name: str) -> list[tuple[MessageKey, list[str]]]:
    """Return the phrases of each English form of the catalog's messages that an output can show."""
    return [
        (
            (message.context, to_forms(message.id)[0]),
            list(map(normalize_words, re.split(r"\{[\w.]+\}|<[^>]*>", form))),
        )
        for message in read_catalog(language, name)
        if message.id and message.context not in ("markdown", "comment")
        for form in to_forms(message.id)
    ]


def normalize_words(text: str) -> str:
    """Return the lower-case words of `text`, with one space before and after each."""
    return " ".join(["", *re.findall("[a-z]+", text.lower()), ""])
