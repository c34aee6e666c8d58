"""The small-model support's pure functions: merging a rewrite, and searching by words."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness_mini.extensions.small_model import word_search
from harness_mini.extensions.small_model.rewrite import find_edit, merge_definitions

SOURCE = '''\
import os

class Cart:
    def total(self):
        first = 1

        return first

    def size(self):
        return 0

"""Notes."""
'''
TEXTS = st.lists(st.sampled_from(["a", "b", "ab", ""]), min_size=1).map("\n".join)


def test_a_method_is_replaced_at_its_own_indentation_and_an_example_call_is_ignored():
    code = "import math\n\ndef total(self):\n    return math.pi\n\nprint(Cart().total())"
    expected = "import math\n" + SOURCE.replace(
        "first = 1\n\n        return first", "return math.pi"
    )
    assert merge_definitions(SOURCE, code) == expected


def test_a_definition_ends_at_its_closing_brace():
    text = "function a(x) {\n  return 1\n}\nfunction b() {\n}\n"
    assert merge_definitions(text, "function a(x) {\n  return 2\n}") == text.replace("1", "2")


def test_an_ambiguous_name_changes_nothing():
    text = "class A:\n    def f():\n        pass\nclass B:\n    def f():\n        pass\n"
    assert merge_definitions(text, "def f():\n    return 1") == text


@given(TEXTS.filter(bool), TEXTS)
def test_the_edit_is_unique_and_gives_the_new_text(text, new_text):
    old, new = find_edit(text, new_text)
    assert text.find(old) == text.rfind(old) and text.replace(old, new) == new_text


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("is_adult(18)", ["is_adult", "18"]),
        ("owner of help@a.example", ["owner", "help@a.example"]),
        ("会員M12のメールアドレス", ["会員", "M12", "メールアドレス"]),
        ("?", ["?"]),
    ],
)
def test_a_query_is_split_into_literal_words(query, words):
    assert word_search.build_pattern(query) == "|".join(map(re.escape, words))


def test_a_match_in_markdown_is_shown_with_its_section():
    lines = ["# Taxi", "", "No.", "# Hotel", "", "Up to 120.", "", "More in Paris.", "# Meals"]
    passage = word_search.find_passage(lines, word_search.Match("a.md", 5, lines[5]))
    assert passage == [3, 4, 5, 6, 7]
