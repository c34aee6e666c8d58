"""Every catalog is complete and valid, and every generated file is current.

No translated notebook runs here. Its code is the English notebook's, which nbval runs, and the
digest in its metadata shows that the build ran it with today's code and messages.
"""

import ast

import pytest

from harness_mini.course.authoring.notebooks import (
    CHECKOUT,
    find_notebooks,
    get_code_cells,
    read_notebook,
)
from harness_mini.course.grading.outcomes import SCORE_TYPE
from harness_mini.course.translation.catalogs import (
    extract_messages,
    find_mismatches,
    list_catalog_names,
)
from harness_mini.course.translation.editions import (
    PAGES,
    copy_outputs,
    create_translated_lab,
    get_edition_path,
    translate_notebook,
    translate_page,
)
from harness_mini.course.translation.python_code import parse_source
from harness_mini.i18n.catalogs import load_translations, to_forms
from harness_mini.i18n.language import list_translations

pytestmark = pytest.mark.parametrize("language", list_translations())
COMMAND = "python -m harness_mini.course.translate"


@pytest.mark.parametrize("name", list_catalog_names())
def test_every_english_message_has_a_valid_translation(language, name):
    messages = {(context, to_forms(text)[0]) for context, text in extract_messages(name)}
    translations = load_translations(language, name)
    untranslated = sorted(text for _, text in messages - translations.keys())
    assert not untranslated, f"Run {COMMAND} {language} {name}, and translate these."
    assert not translations.keys() - messages, f"Obsolete: run {COMMAND} {language} {name}"
    assert not [
        (english, mismatch)
        for (context, english), forms in translations.items()
        for form in forms
        for mismatch in find_mismatches(context, english, form)
    ]


@pytest.mark.parametrize("name", PAGES)
def test_the_page_is_current(language, name):
    stored = get_edition_path(language, CHECKOUT / PAGES[name]).read_text()
    is_current = stored == translate_page(language, name)
    assert is_current, f"Stale: run {COMMAND} {language} {name} --build"


def get_scores(notebook):
    outputs = [output for cell in get_code_cells(notebook) for output in cell.outputs]
    return [output.data[SCORE_TYPE] for output in outputs if SCORE_TYPE in output.get("data", {})]


@pytest.mark.parametrize("path", find_notebooks(), ids=lambda p: f"ch{p.name[:2]}-{p.parent.name}")
def test_the_notebook_is_current_and_has_the_english_code(language, path):
    english, stored = read_notebook(path), read_notebook(get_edition_path(language, path))
    expected = translate_notebook(language, path)
    is_current = stored.metadata == expected.metadata and stored == copy_outputs(stored, expected)
    assert is_current, f"Stale: run {COMMAND} {language} ch{path.name[:2]} --build"
    for original, cell in zip(get_code_cells(english), get_code_cells(stored), strict=True):
        if original.source != cell.source:
            assert ast.dump(parse_source(cell.source)) == ast.dump(parse_source(original.source))
    assert get_scores(stored) == get_scores(english)
    if path.parent.name == "solutions":
        lab = read_notebook(get_edition_path(language, CHECKOUT / "labs" / path.name))
        assert lab == create_translated_lab(stored)
