from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness_mini.extensions.parsing.frontmatter import parse_frontmatter


def parse(header):
    return parse_frontmatter(f"---\n{header}\n---\nBody\n---\nMore", Path("x.md"))


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("Use it when: tests fail #2", "Use it when: tests fail #2"),
        ("[number] [--all|--one]", "[number] [--all|--one]"),
        ("[number]", "[number]"),
        ('"Quoted" and then not', '"Quoted" and then not'),
        (">\n  folded\n  lines", "folded lines"),
        ("first: one\n  second: two", "first: one second: two"),
        ("no", "no"),
        ("2027-13-45", "2027-13-45"),
        ("*stars*", "*stars*"),
        ("@reviewer `x`", "@reviewer `x`"),
        ("価格を確認: 税込み", "価格を確認: 税込み"),
    ],
)
def test_an_invalid_yaml_value_does_not_affect_other_fields(written, expected):
    document = parse(f"name: a\ndescription: {written}\ntools:\n  - Read\n  - Grep")
    assert document.get_text("description") == expected
    assert (document.get_text("name"), document.get_list("tools")) == ("a", ("Read", "Grep"))
    assert (document.body, document.lines["description"]) == ("Body\n---\nMore", 3)


@pytest.mark.parametrize(
    ("written", "items"),
    [
        ("Read, Bash(git add *),Edit", ("Read", "Bash(git add *)", "Edit")),
        ("Read Bash(echo (a, b))", ("Read", "Bash(echo (a, b))")),
        ("[Read, Bash(git:*)]", ("Read", "Bash(git:*)")),
        ("[Bash(git commit: *), *.py]", ("Bash(git commit: *)", "*.py")),
        ("\n  - **/*.ts\n  - 'a b/*'", ("**/*.ts", "a b/*")),
        ("**/*.{js,ts}, docs/*", ("**/*.{js,ts}", "docs/*")),
    ],
)
def test_list_fields_accept_every_syntax(written, items):
    assert parse(f"tools: {written}").get_list("tools") == items


def test_boolean_fields_and_typos():
    document = parse("a: Yes\nb: off\nc: maybe\ndescripton: x\na: on")
    assert [document.get_boolean(key) for key in "abc"] == [True, False, False]
    document.check_keys(["a", "b", "c", "description"])
    assert [(p.line, p.code) for p in document.problems] == [
        (2, "duplicate-key"),
        (4, "bad-value"),
        (5, "unknown-key"),
    ]


@pytest.mark.parametrize("text", ["\n---\nname: a\n---\nBody", "---\nname: a\nBody"])
def test_a_misplaced_header_is_reported(text):
    document = parse_frontmatter(text, Path("x.md"))
    assert (document.fields, document.problems[0].code) == ({}, "bad-frontmatter")


def test_a_line_that_starts_no_field_is_reported():
    (problem,) = parse("name: a\ndescription：全角のコロン").problems
    assert (problem.line, problem.code) == (3, "bad-frontmatter")


def test_yaml_builds_no_objects_and_expands_no_aliases():
    document = parse("a: !!python/object/apply:os.getcwd []\nb: &x [1, 1]\nc: [*x, *x]")
    assert (document.fields["a"], document.get_text("c")) == ([], "[*x, *x]")


@settings(max_examples=60)
@given(st.text("ab:-[]{}'\"\n #*&!|>?%\\\t\0", max_size=30))
def test_parsing_never_raises(header):
    document = parse(f"name: x\n{header}")
    assert document.body.endswith("More")
