import pytest

from harness_mini.measure.audit import audit

READS, REREAD, OUTPUTS = "slow-serial-reads", "slow-reread", "slow-serial-outputs"
PARALLEL = "slow-parallel-in-words"


def create_skill(body):
    return {".claude/skills/x/SKILL.md": f"---\ndescription: Do it.\n---\n{body}\n"}


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("各ファイルを順番に開いて内容を確認する。", READS),
        ("ログを１件ずつ\n読み込む。", READS),
        ("まず、資料をひとつずつ、漏らさず読む。", READS),
        ("まとめて読まず、一つずつ読む。", READS),
        ("ファイルを順に開き、誤りがないか確認する。", READS),
        ("ファイルは必ず1つずつ読まなければならない。", READS),
        ("Read the files one at a time, not in parallel.", READS),
        ("Don't forget to open each of the *.csv files in turn.", READS),
        ("書き終えたら、もう一度ファイルを読んで確認する。", REREAD),
        ("保存後に再度開いて、問題がないことを確かめる。", REREAD),
        ("部署ごとに順番にレポートを作成する。", OUTPUTS),
        ("請求書を1社ずつ作る。", OUTPUTS),
        ("3つのサブエージェントを並行して起動する。", PARALLEL),
        ("エージェントを同時に実行する。", PARALLEL),
        ("## 提出前の自己点検\n" + "- 項目\n" * 10, "slow-self-check"),
        ("ファイルを一つずつ読まず、まとめて読み込む。", None),
        ("ファイルを一つずつ読むのではなく、一括で読む。", None),
        ("ファイルを一つずつ開くのは、避ける。", None),
        ("ファイルを1つずつ読んではいけません。", None),
        ("レポートを順番に作成せず一度に出力する。", None),
        ("読み直して確認する必要はない。", None),
        ("禁止：ファイルを一つずつ読む", None),
        ("## 禁止事項\n- ファイルを一つずつ読む", None),
        ("質問は一つずつする。テストを一つずつ書く。", None),
        ("新しい順に並べて読む。100件ずつ読む。", None),
        ("サブエージェントを1回のメッセージで並列に起動する。", None),
        ("Read them together rather than one by one.", None),
        ("Do not list, open or read files one at a time.", None),
    ],
)
def test_slow_wording_and_its_negation(find_codes, body, expected):
    assert find_codes(create_skill(body)) == ([expected] if expected else [])


@pytest.mark.parametrize(
    ("body", "is_checked"),
    [
        ("Summarize the changes.\n```\nuno dos tres cuatro cinco\n```", True),
        ("`git diff` で PR の変更を確認する。", True),
        ("Lies jede Datei einzeln und prüfe den Inhalt.", False),
        ("Lee los archivos uno por uno.", False),
        ("逐个读取文件并检查内容。", False),
        ("파일을 하나씩 읽는다. Use the Read tool.", False),
        ("Читай файлы по одному.", False),
    ],
)
def test_other_languages_are_named(project, body, is_checked):
    not_checked = audit(project(create_skill(body))).not_checked
    assert list(not_checked.values()) == ([] if is_checked else [[".claude/skills/x/SKILL.md"]])
