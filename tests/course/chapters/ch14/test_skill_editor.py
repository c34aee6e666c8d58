"""The skill editor reports each line that the script does not understand."""

import pytest

from harness_mini.course.chapters.ch14.daily_notes import generate_notes
from harness_mini.course.chapters.ch14.scripts import find_ignored_lines
from harness_mini.course.chapters.ch14.skill_editor import SkillEditor

SKILL = """\
1. Gather the figures,
   all in one message:
   `add_up()` `supplier(tea)`.

2. Check your work:
   - The sums are right
"""


def test_no_line_of_a_valid_skill_is_reported():
    assert find_ignored_lines(SKILL) == find_ignored_lines(SKILL.replace("\n", "\r\n")) == {}


@pytest.mark.parametrize(
    "line",
    [
        "Email the report.",
        "3. Email the report.",
        "3) `add_up()`",
        "３．`add_up()`",
        "3. Call add_up().",
        "3. Call `add_up`.",
        "3. `add_up(september)`",
        "3. `supplier(tea)` and supplier(mugs)",
        "- `add_up()`",
        "   and then email it",
        "   3 more: `add_up()`",
        "In one message:",
    ],
)
def test_an_ignored_line_is_reported_with_its_number(line):
    assert find_ignored_lines(SKILL + line) == {7: line.strip()}


def test_the_editor_shows_ignored_lines_and_every_error_as_text():
    editor = SkillEditor("1. `supplier(tea)`", generate_notes(days=1), [])
    editor.editor.value = "1. `supplier(cups)` `supplier(jugs)`\n<b>Email it</b>"
    editor.button.click()
    for text in ["line 2: &lt;b&gt;Email it", "Nobody supplies cups", "Nobody supplies jugs"]:
        assert text in editor.output.value
