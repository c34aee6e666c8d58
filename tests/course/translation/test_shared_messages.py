"""Views and reports that every chapter shares, in Japanese."""

import json
import re
import textwrap
from pathlib import Path

import pytest

import harness_mini
from harness_mini import Agent, connect
from harness_mini.bugfix.messages import FLOW_MESSAGES
from harness_mini.course.chapters.ch01.lab import lab
from harness_mini.course.display.cell_text import print_translated
from harness_mini.course.display.tables import show_table
from harness_mini.course.display.trace import Trace
from harness_mini.course.grading.outcomes import SCORE_TYPE
from harness_mini.course.install.diagnosis import Finding
from harness_mini.course.my_harness.checking import ChapterReport
from harness_mini.course.sample_project import create_sample_project
from harness_mini.course.scripts.bug_fix import FIX_THE_TEST, fix_the_test
from harness_mini.extensions.diagnostics import format_trust_message
from harness_mini.i18n import use_language
from harness_mini.i18n.catalogs import split_placeholders
from harness_mini.i18n.runtime_messages import RUNTIME_MESSAGES, translate_runtime_text
from harness_mini.measure.recorded import RECORDINGS_DIRECTORY, Recording
from harness_mini.measure.tasks.hidden_tests import FAULT_MESSAGES
from harness_mini.permissions import Permissions
from harness_mini.rendering.rows import truncate_middle
from harness_mini.rendering.text import get_display_width


@pytest.fixture(autouse=True)
def japanese():
    with use_language("ja"):
        yield


def get_columns(lines, marker):
    return [get_display_width(line.partition(marker)[0]) for line in lines if marker in line]


def test_a_short_pattern_matches_an_identifier_in_a_code_span():
    translation = translate_runtime_text("a rule allows using `Browser`")
    assert translation == "`Browser` の使用はルールで許可されています"


def test_a_table_wraps_japanese_sentences_but_not_short_labels():
    table = show_table([{"id": "リスク", "text": "このフックは毎回失敗します。"}], "measured")
    assert re.findall('nowrap">(.*?)<', table._repr_html_()) == ["リスク"]


def test_a_cell_prints_a_diagnostic_translated_and_a_word_unchanged(capsys):
    print_translated("text", format_trust_message("hooks"))
    assert capsys.readouterr().out.startswith("text `hooks` は、プロジェクトを信頼するまで無効")


def test_a_cell_prints_a_wrapped_message_translated_and_other_lines_unchanged(capsys):
    message = "There is nothing to undo. Only Write and Edit are recorded."
    print_translated(textwrap.fill(message, 40))
    assert capsys.readouterr().out.startswith("取り消せる変更がありません。")
    print_translated("2\nfailed: the rest passed.")
    assert capsys.readouterr().out == "2\nfailed: the rest passed.\n"


def test_a_table_translates_a_stop_message_and_a_fault():
    rows = [{"fault": "the answer is not 42"}, {"fault": "The run reached max_turns=6."}]
    header, fault, stop_message, _label = repr(show_table(rows, "measured")).split("\n")
    assert not header.isascii()  # its wording depends on the chapters that have been imported
    assert fault == "答えが 42 ではない"
    assert "max_turns=6 に達しました。" in stop_message


def test_a_trace_is_translated_but_what_the_model_reads_is_not():
    trace = Trace()
    agent = Agent(
        connect(script=fix_the_test),
        harness_mini.BUILTIN_TOOLS,
        workspace=create_sample_project(),
        permissions=Permissions(deny=["Bash(python *)"]),
        on_event=trace,
        max_turns=1,
    )
    agent.run(FIX_THE_TEST)
    assert "ハーネス [拒否] `python run_tests.py` の実行はルールで禁止されています" in repr(trace)
    assert "max_turns=1 に達しました。" in repr(trace)
    assert "a rule forbids running `python run_tests.py`" in str(agent.messages)
    assert truncate_middle("x" * 5000, is_for_model=True).isascii()


def test_a_score_is_displayed_in_japanese_and_stored_in_english():
    bundle = lab.score()._repr_mimebundle_()
    assert "演習 1「料金を合計する」" in bundle["text/html"]
    assert json.dumps(bundle[SCORE_TYPE], ensure_ascii=False).isascii()


def test_terminal_columns_align():
    findings = [Finding("ok", "Python", "@"), Finding("problem", "Sandbox", "@")]
    assert get_columns([finding.format() for finding in findings], "@") == [20, 20]
    report = ChapterReport(1, failures={"title": {"Input": "@\n@", "Expected": "@"}})
    assert get_columns(report.format().split("\n"), "@") == [22, 22, 22]


@pytest.mark.parametrize("path", sorted(RECORDINGS_DIRECTORY.glob("*.json")), ids=lambda p: p.stem)
def test_the_description_of_a_recording_is_translated(path):
    metadata = json.loads(path.read_bytes())
    del metadata["version"]
    assert metadata["trials"] not in Recording(None, **metadata).source


def test_the_listed_messages_are_still_built_by_the_package():
    lists = ("runtime_messages", "messages", "hidden_tests")
    paths = Path(harness_mini.__file__).parent.rglob("*.py")
    source = "".join(p.read_text() for p in paths if p.stem not in lists)
    # These phrases are interpolated into the others.
    separators = r"`|\b(?:plan|result)\b|outside the workspace|\)\. "
    separators += "|the hidden test fails|(?:fails|times out):"
    missing = [
        phrase
        for message in (*RUNTIME_MESSAGES, *FLOW_MESSAGES, *FAULT_MESSAGES)
        for literal in split_placeholders(message)[::2]
        for phrase in re.split(separators, literal)
        if phrase.strip() not in source
    ]
    assert missing == []
