"""Collect each catalog's English messages, update the .po files, and validate translations."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from harness_mini.course.authoring.notebooks import CHECKOUT, find_notebooks, read_notebook
from harness_mini.course.translation.editions import PAGES, read_page, translate_cell
from harness_mini.course.translation.markdown import (
    CODE_SPAN,
    LINK_TARGET,
    PARSER,
    translate_markdown,
)
from harness_mini.course.translation.python_code import (
    Message,
    extract_cell_messages,
    extract_error_messages,
    extract_help_messages,
    extract_module_messages,
    parse_source,
)
from harness_mini.i18n.catalogs import (
    CATALOG_MODULES,
    get_catalog_name,
    get_catalog_path,
    read_catalog,
    split_placeholders,
    to_forms,
)

# Babel's own header has dates, which would change in every update.
HEADER = r"""msgid ""
msgstr ""
"Language: {language}\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: {plural_forms}\n"

"""
MARKER_PATTERN = re.compile(r"\b(N?_|ngettext|translate_markup|expect)\(")
# The argument `evidence`, which is never displayed as it is written.
EVIDENCE_KINDS = {"measured", "simulated", "recorded", "quoted"}
# The packages whose exceptions a command can display, as opposed to a model or a course author.
ERROR_PACKAGES = (
    *("bugfix", "claude_code", "cli", "course/install", "extensions", "measure", "model_call"),
    *("permissions", "runtime"),
)


def list_catalog_names() -> list[str]:
    chapters = sorted({f"ch{path.name[:2]}" for path in find_notebooks()})
    return [*chapters, *CATALOG_MODULES, *PAGES]


def list_modules(name: str) -> Iterator[Path]:
    if name == "install":
        yield CHECKOUT / "start.py"
    for path in sorted(CHECKOUT.glob("harness_mini/**/*.py")):
        if (
            get_catalog_name(".".join(path.parts[len(CHECKOUT.parts) :]).removesuffix(".py"))
            == name
        ):
            yield path


def extract_messages(name: str) -> dict[Message, str]:
    """Return the messages of the catalog `name` in reading order, each with where it is from."""
    messages: dict[Message, str] = {}
    origin = ""

    def record(context: str | None, text: str) -> str:
        messages.setdefault((context, text), origin)
        return text

    if name in PAGES:
        translate_markdown(read_page(name), record)
    for path in find_notebooks(name[2:]) if re.fullmatch(r"ch\d\d", name) else ():
        is_lab = path.parent.name == "solutions"
        for cell in read_notebook(path).cells:
            origin = "lab" if is_lab else "chapter"
            translate_cell(cell, record, is_lab)
            if cell.cell_type == "markdown" or "sync" in cell.metadata:
                continue
            if not is_lab or re.search(r"\b(print|show_\w+|draw_\w+)\(", cell.source):
                for message in extract_cell_messages(parse_source(cell.source)):
                    if message[1] not in EVIDENCE_KINDS:
                        messages.setdefault(message, f"{origin} code cell")
    for package in ERROR_PACKAGES if name == "errors" else ():
        for path in sorted(CHECKOUT.glob(f"harness_mini/{package}/**/*.py")):
            messages |= dict.fromkeys(extract_error_messages(path.read_text()), path.name)
    for path in sorted(CHECKOUT.glob("harness_mini/cli/**/*.py")) if name == "help" else ():
        messages |= dict.fromkeys(extract_help_messages(path.read_text()), path.name)
    for path in list_modules(name):
        if MARKER_PATTERN.search(source := path.read_text()):
            try:
                for message in extract_module_messages(source, path.name == "core_checks.py"):
                    messages.setdefault(message, path.name)
            except ValueError as error:
                raise ValueError(f"{path.relative_to(CHECKOUT)}, {error}") from None
    return messages


def update_catalog(language: str, name: str) -> Catalog:
    """Rewrite a catalog from the English. A changed message keeps its translation, as fuzzy."""
    template = Catalog()
    for (context, message_id), origin in extract_messages(name).items():
        template.add(message_id, context=context, auto_comments=[origin] if origin else [])
    catalog = read_catalog(language, name)
    catalog.update(template)
    if len(catalog) or get_catalog_path(language, name).exists():
        write_catalog(catalog, language, name)
    return catalog


def write_catalog(catalog: Catalog, language: str, name: str) -> None:
    for message in catalog:  # Babel takes "5% of" and "{0}" for format strings.
        message.flags &= {"fuzzy"} if any(to_forms(message.string)) else set()
    body = io.BytesIO()
    write_po(body, catalog, width=0, omit_header=True, ignore_obsolete=True)
    header = HEADER.format(language=language, plural_forms=catalog.plural_forms)
    path = get_catalog_path(language, name)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes((header.encode() + body.getvalue()).rstrip() + b"\n")


def find_mismatches(context: str | None, english: str, translation: str) -> list[str]:
    """Describe the placeholders, code spans, links and tags that differ between the two."""
    expected, actual = (count_invariants(context, text) for text in (english, translation))
    mismatches = [f"missing {item}" for item in expected - actual]
    mismatches += [f"unexpected {item}" for item in actual - expected]
    if context == "markdown":
        if "\n" in translation:
            mismatches.append("a line break")
        if count_literal_asterisks(translation) > count_literal_asterisks(english):
            mismatches.append("emphasis does not render: move punctuation outside the asterisks")
    return mismatches


def count_invariants(context: str | None, text: str) -> Counter[str]:
    code_spans = {match[0] for match in CODE_SPAN.finditer(text)}  # Repeating one is free.
    tags = re.findall(r"</?[a-z][\w-]*", CODE_SPAN.sub("", text))
    is_prose = context in ("markdown", "comment")
    placeholders = set() if is_prose else set(split_placeholders(text)[1::2])
    return Counter([*code_spans, *placeholders, *tags, *LINK_TARGET.findall(text)])


def count_literal_asterisks(markdown: str) -> int:
    return PARSER.renderInline(markdown).count("*") if "*" in markdown else 0
