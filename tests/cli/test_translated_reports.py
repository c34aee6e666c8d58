"""In Japanese, the commands' reports and errors are translated, and their data is not."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from harness_mini.cli import app
from harness_mini.cli.group import COMMANDS
from harness_mini.i18n import use_language
from harness_mini.rendering.text import get_display_width
from tests.measure.profile.lines import create_prompt, create_reply

ENGLISH_PROSE = re.compile(r"[a-z]{2,} [a-z]{2,} [a-z]{2,}")


@pytest.fixture(autouse=True)
def directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run_command(arguments, language="ja"):
    with use_language(language):
        result = CliRunner().invoke(app, arguments.split())
    assert result.exit_code == 0, result.output
    return result.stdout


def assert_only_reports_are_translated(arguments):
    assert run_command(f"{arguments} --json") == run_command(f"{arguments} --json", "en")
    report = run_command(f"{arguments} --html report.html")
    page = Path("report.html").read_text()
    for text in (report, re.sub(r"(?s)<(style|code)>.*?</\1>|<.*?>|`.*?`", "\n", page)):
        assert re.search("[ぁ-ん]", text)
        assert not ENGLISH_PROSE.findall(re.sub("`.*?`", "", text))
    return report


def test_audit_translates_findings_but_not_identifiers_or_the_ledger():
    handler = {"type": "command", "command": "./missing.sh", "timout": 5}
    settings = {
        "hook": {},
        "permissions": {
            "allow": ["Bash(rm *)", f"Bash(do {'x' * 2000})"],
            "deny": ["Bash(command: rm)", "Read(a,b)"],
        },
        "hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [handler]}], "Stopp": []},
    }
    Path(".claude").mkdir()
    Path(".claude/settings.json").write_text(json.dumps(settings))
    Path(".claude/settings.local.json").write_text('{"a": 1 "b": 2}')
    Path("CLAUDE.md").write_text("@docs/missing.md\n")
    assert "`hook` という設定はない" in assert_only_reports_are_translated("audit .")
    for language in ("ja", "en"):
        run_command(f"audit . --ledger {language}.csv", language)
    assert Path("ja.csv").read_bytes() == Path("en.csv").read_bytes()


def test_profile_is_translated_and_its_table_is_aligned():
    lines = [create_prompt(0, "Look."), create_reply("a", 1), create_reply("b", 9)]
    Path("run.jsonl").write_text("\n".join(map(json.dumps, lines)))
    report = assert_only_reports_are_translated("profile run.jsonl --by skill")
    table = report.partition("スキル別\n")[2].partition("\n\n")[0].split("\n")
    assert len(table) == 2
    assert len(set(map(get_display_width, table))) == 1


def test_shadow_translates_its_assessment_plan_and_check():
    rows = ["pay,flag,flag,"] * 59 + ["pay,pass,pass,", "ship,pass,flag,flag", "tax,pass,flag,"]
    lines = ["id,kind,agent,human,truth", *(f"c{index},{row}" for index, row in enumerate(rows))]
    Path("run.csv").write_text("\n".join(lines))
    Path("prompt.md").write_text("Sort it.\n")
    assert_only_reports_are_translated("shadow run.csv")
    run_command("shadow run.csv --release record.json --model m --prompt prompt.md")
    assert Path("record.json").read_text().isascii()
    assert_only_reports_are_translated(
        "shadow run.csv --check record.json --model m --prompt prompt.md"
    )
    assert run_command("shadow --plan --json") == run_command("shadow --plan --json", "en")
    assert "すべての種類" in run_command("shadow --plan")


def test_explain_translates_the_reason_but_not_the_json():
    arguments = 'explain Bash {"command":"make"}'
    assert "判定:   ask\n理由:   `make` の実行を許可するルールがありません" in run_command(
        arguments
    )
    assert run_command(f"{arguments} --json") == run_command(f"{arguments} --json", "en")


def test_run_explains_the_offline_response():
    assert "ハーネス オフラインのモデルには" in run_command("run -p hello")
    assert run_command("run -p hello", "en").count("I am the offline model") == 1


def test_eval_aligns_a_translated_table():
    header, *rows, difference = run_command("eval --recorded smol2").split("\n\n")[0].split("\n")
    assert "合格率" in header and "タスクごとの差" in difference
    assert {get_display_width(row) for row in rows} == {get_display_width(header)}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("explain --cases cases.jsonl", "cases.jsonl:1: この行は、波かっこで囲んだ"),
        ("explain --cases missing", "missing: ファイルまたはディレクトリがありません。"),
        ("eval tasks.yaml", "tasks > 1: このタスクにはチェックがありません。"),
        ("audt", "'audt' というコマンドはありません。'audit' の誤り"),
        ("check", "引数 'DIR' を指定してください。"),
        ("eval --trials 0", "'--trials' の値が正しくありません。0 は範囲"),
        ("eval --split all", "'--split' の値が正しくありません。'all' は"),
        ("fix", "ISSUE（ファイル、番号、URL）か --install のどちらか"),
    ],
)
def test_an_error_is_translated(arguments, message):
    Path("cases.jsonl").write_text("[]")
    Path("tasks.yaml").write_text("version: 1\ntasks: [{id: a, prompt: b}]")
    with use_language("ja"):
        result = CliRunner().invoke(app, arguments.split())
    assert result.exit_code and message in result.stderr


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_is_translated_and_fits_the_terminal(command):
    text = run_command(f"{command} --help")
    assert text.startswith("使い方: ") and not ENGLISH_PROSE.findall(text)
    assert max(map(get_display_width, text.split("\n")[1:])) <= 80
