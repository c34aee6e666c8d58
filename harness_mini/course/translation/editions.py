"""Write editions/LANGUAGE/: the notebooks and pages, translated, with their own outputs."""

import copy
import posixpath
import re
from pathlib import Path

from nbformat import NotebookNode

from harness_mini.course.authoring.notebooks import (
    CHECKOUT,
    execute_notebook,
    get_code_cells,
    keep_equivalent_outputs,
    read_notebook,
    strip_solutions,
    write_notebook,
)
from harness_mini.course.install.editions import EDITIONS_DIRECTORY, TRANSLATION_NOTICE
from harness_mini.course.translation.digest import compute_input_digest
from harness_mini.course.translation.markdown import LINK_TARGET, Translate, translate_markdown
from harness_mini.course.translation.python_code import translate_comments
from harness_mini.i18n.catalogs import load_translations
from harness_mini.i18n.language import LANGUAGE_FILE, use_language

# The translated pages, by catalog.
PAGES = {
    "page_readme": "README.md",
    "page_install": "docs/install.md",
    "page_workshops": "docs/workshops.md",
    "page_glossary": "docs/glossary.md",
}
NOTEBOOK_DIRECTORIES = ("chapters", "labs", "solutions")
DIGEST_KEY = "harness_mini_inputs"  # in a notebook's metadata


def get_edition_path(language: str, path: Path) -> Path:
    return CHECKOUT / EDITIONS_DIRECTORY / language / path.relative_to(CHECKOUT)


def create_translator(language: str, catalog: str) -> Translate:
    translations = load_translations(language, catalog)
    return lambda context, text: translations.get((context, text), (text,))[0]


def redirect_links(markdown: str, directory: str) -> str:
    """Point the links of a file in `directory` at the checkout, unless the edition has the file."""

    def redirect(match: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(directory, match[0].partition("#")[0]))
        is_translated = target in PAGES.values() or target.startswith(NOTEBOOK_DIRECTORIES)
        if is_translated or re.match(r"\w+:|#", match[0]):
            return match[0]
        root = "../../../" if directory else "../../"
        return root + posixpath.normpath(posixpath.join(directory, match[0]))

    return LINK_TARGET.sub(redirect, markdown)


def redirect_output_links(notebook: NotebookNode, directory: str) -> None:
    for cell in get_code_cells(notebook):
        for data in (output.get("data", {}) for output in cell.outputs):
            if "text/markdown" in data:
                data["text/markdown"] = redirect_links(data["text/markdown"], directory)


def read_page(catalog: str) -> str:
    """Return the English source of a page, with the translation notice under its title."""
    title, _, body = (CHECKOUT / PAGES[catalog]).read_text().partition("\n")
    return f"{title}\n\n> {TRANSLATION_NOTICE}\n{body}"


def translate_page(language: str, catalog: str) -> str:
    translate = create_translator(language, catalog)
    markdown = translate_markdown(read_page(catalog), translate, add_anchors=True)
    return redirect_links(markdown, posixpath.dirname(PAGES[catalog]))


def translate_cell(cell: NotebookNode, translate: Translate, is_lab: bool) -> str:
    """Return the translated source of `cell`. A synced cell is the package's source, unchanged."""
    source: str = cell.source
    if cell.cell_type == "markdown":
        return translate_markdown(source, translate)
    if "sync" in cell.metadata:
        return source
    return translate_comments(source, translate, docstrings=is_lab)


def translate_notebook(language: str, path: Path) -> NotebookNode:
    """Return the notebook at `path` with translated cells, which keep their ids and outputs."""
    notebook, catalog = read_notebook(path), f"ch{path.name[:2]}"
    notebook.metadata[DIGEST_KEY] = compute_input_digest(language, notebook, catalog)
    translate = create_translator(language, catalog)
    for cell in notebook.cells:
        cell.source = translate_cell(cell, translate, path.parent.name == "solutions")
        if cell.cell_type == "markdown":
            cell.source = redirect_links(cell.source, path.parent.name)
    return notebook


def copy_outputs(source: NotebookNode, target: NotebookNode) -> NotebookNode:
    result = copy.deepcopy(target)
    for old, new in zip(get_code_cells(source), get_code_cells(result), strict=True):
        new.outputs = old.outputs
    return result


def build_translated_notebook(language: str, path: Path, force: bool = False) -> None:
    """Translate the English notebook at `path`, and run it if its outputs are stale or `force`."""
    notebook, target = translate_notebook(language, path), get_edition_path(language, path)
    target.parent.mkdir(parents=True, exist_ok=True)
    (target.parents[1] / LANGUAGE_FILE).write_text(f"{language}\n", newline="\n")
    previous = read_notebook(target) if target.exists() else None
    if (
        previous
        and previous.metadata.get(DIGEST_KEY) == notebook.metadata[DIGEST_KEY]
        and not force
    ):
        notebook = copy_outputs(previous, notebook)
    else:
        with use_language(language):  # for the note that replaces a widget
            notebook = execute_notebook(notebook, target.parent)
        redirect_output_links(notebook, path.parent.name)
        if previous and len(get_code_cells(previous)) == len(get_code_cells(notebook)):
            keep_equivalent_outputs(notebook, previous)
    write_notebook(notebook, target)
    if path.parent.name == "solutions":
        write_notebook(create_translated_lab(notebook), target.parents[1] / "labs" / path.name)


def create_translated_lab(solution: NotebookNode) -> NotebookNode:
    lab = strip_solutions(solution)
    del lab.metadata[DIGEST_KEY]  # It has no outputs to go stale.
    return lab


def build_translated_page(language: str, catalog: str) -> None:
    target = get_edition_path(language, CHECKOUT / PAGES[catalog])
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(translate_page(language, catalog), newline="\n")
