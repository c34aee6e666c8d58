"""Extraction, lookup and validation, on a third language that has only a catalog."""

import pytest
from babel.messages.catalog import Catalog
from nbformat.v4 import new_code_cell, new_notebook, new_output

from harness_mini import i18n
from harness_mini.course.translation.catalogs import find_mismatches, write_catalog
from harness_mini.course.translation.digest import compute_input_digest
from harness_mini.course.translation.markdown import translate_markdown
from harness_mini.course.translation.python_code import (
    extract_module_messages,
    is_prose,
    translate_comments,
)
from harness_mini.i18n import _, ngettext, translate_markup, translate_text, use_language
from harness_mini.rendering.markup import render_html
from harness_mini.rendering.text import wrap_text

POLISH = {
    "{name} paid {1}": "{1} zapłacił {name}",
    "See <b>{name}</b>": "Zobacz <b>{name}</b>",
    "{count} of {total}": "{count} z {total}",
    ("{count} file", "{count} files"): ("{count} plik", "{count} pliki", "{count} plików"),
}


@pytest.fixture
def polish(tmp_path, monkeypatch):
    for module in (i18n.language, i18n.catalogs):
        monkeypatch.setattr(module, "get_locale_directory", lambda: tmp_path)
    catalog = Catalog(locale="pl")
    for message_id, translation in POLISH.items():
        catalog.add(message_id, translation)
    catalog.add("Changed", "Stary", flags=["fuzzy"])
    write_catalog(catalog, "pl", "general")
    with use_language("pl"):
        yield


def test_values_keep_their_format_and_stay_text(polish):
    name = "<i>{0}"
    assert _(t"{name} paid {1 / 3:.2f}") == "0.33 zapłacił <i>{0}"
    assert render_html(translate_markup(t"See <b>{name}</b>")) == "Zobacz <b>&lt;i&gt;{0}</b>"


def test_plural_forms_are_those_of_the_language(polish):
    texts = [ngettext(t"{count} file", t"{count} files", count) for count in (1, 2, 5)]
    assert texts == ["1 plik", "2 pliki", "5 plików"]


@pytest.mark.parametrize(("printed_text", "is_stale"), [("Read 2 files", True), ("Done", False)])
def test_a_shared_message_makes_stale_only_the_notebooks_that_show_it(
    polish, monkeypatch, printed_text, is_stale
):
    notebook = new_notebook(
        cells=[new_code_cell(outputs=[new_output("stream", text=printed_text)])]
    )
    previous_digest = compute_input_digest("pl", notebook, "ch01")
    translations = i18n.catalogs.load_translations("pl", "general")
    monkeypatch.setitem(translations, (None, "{count} file"), ("changed",) * 3)
    assert (compute_input_digest("pl", notebook, "ch01") != previous_digest) == is_stale


def test_single_words_are_prose_and_identifiers_are_not():
    assert all(map(is_prose, ["RUNS", "Half-open", "(lost)", "turns."]))
    assert not any(map(is_prose, ["PreToolUse", "utf-8", "max_turns", "shop/cart.py"]))


def test_missing_and_fuzzy_messages_stay_english(polish):
    assert (_("Changed"), _(t"{2} new")) == ("Changed", "2 new")


def test_a_short_pattern_matches_numbers_but_not_prose(polish):
    assert translate_text("3 of 10", "general") == "3 z 10"
    assert translate_text("a list of files", "general") == "a list of files"


def test_extraction_gives_the_ids_that_lookup_uses():
    source = '_(t"{name} paid {1 / 3:.2f}")\nngettext(t"{count} file", t"{count} files", count)'
    assert {message_id for context, message_id in extract_module_messages(source)} < POLISH.keys()
    with pytest.raises(ValueError, match="not an f-string"):
        list(extract_module_messages('_(f"{name} paid")'))


def test_markdown_keeps_its_structure():
    source = "## Two words\n\n- one\n  item\n\n| head | `code` |\n|--|--|\n\n```sh\nls  # list\n```"
    translated = translate_markdown(source, lambda context, text: text.upper(), add_anchors=True)
    assert translated == (
        '<a id="two-words"></a>\n\n## TWO WORDS\n\n- ONE ITEM\n\n| HEAD | `code` |\n|--|--|\n\n'
        "```sh\nls  # LIST\n```"
    )


def test_comments_are_replaced_and_a_docstring_gains_one():
    source = 'def f():\n    """Add up."""\n    return "# no"  # yes'
    translated = translate_comments(source, lambda context, text: text.upper(), docstrings=True)
    assert translated == 'def f():\n    """Add up."""\n    # ADD UP.\n    return "# no"  # YES'


@pytest.mark.parametrize(
    ("context", "english", "translation"),
    [
        (None, "{count} files", "{total} 個"),
        (None, "See it", "<script>"),
        ("markdown", "Run `ls`.", "`dir` を実行します。"),
        ("markdown", "[a](b.md)", "[あ](c.md)"),
        ("markdown", "**Stop.** Go.", "**止まれ。**進め。"),
    ],
)
def test_a_translation_that_differs_is_reported(context, english, translation):
    assert find_mismatches(context, english, translation)


def test_wrapping_counts_wide_characters_and_keeps_punctuation_off_line_starts():
    assert wrap_text("あいう、API えお", 7) == "あい\nう、API\nえお"
