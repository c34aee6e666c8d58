from pathlib import Path

import pytest

from harness_mini.measure.recorded import load_recording
from harness_mini.measure.tasks import Task, load_tasks

# answer: (replies that pass, replies that fail), each separated by " | "
CASES = {
    "1267": (
        "1267 | The total is **1,267.00**. | 合計は1267です | 1267cm | Not 5, but 1267."
        " | 1267 have a stock of 0, says v2 of day-3.csv | The count that is not empty is 1267"
        " | 千二百六十七件 | 1267です。一人で確認しました | Total -> 1267 | - 1267",
        "12670 | -1267 | 1267 or 1268 | 1268 or 1267 | It is not 1267 | 1267ではありません"
        " | 1267万 | 1267 million | 1000〜1267 | 1267以上 | more than 1267 | 1/1267 | 1267² | ",
    ),
    "435": (
        "合計は４３５です | 四百三十五円 | 435円かかります | ¥435",
        "４３５０ | ４３５．５ | 1万435",
    ),
    "12000": (
        "1万2000円 | 1万2千円 | 1.2万 | 一万二千円です | １２，０００ | 12 thousand | 1万2,000",
        "1万2000円ではない | 12000億 | 1億2000万",
    ),
    "120000000": ("1億2000万円 | 1.2億 | 120百万円 | 1億2千万", "1億2000"),
    "1万2000円": ("12,000円です", "112000円 | -12000円"),
    "2000": ("2千", "1万2000円 | 1万 2000円 | ±2000"),
    "できる": ("できる", "できるとは限らない"),
    "-5": ("−5 | －５ | ▲5 | マイナス5 | minus 5 | -$5 | 気温は−5度 | –5", "5"),
    "5": ("5 | 五です | +5 | サーバー5台", "−5 | △5 | -$5 | 0.5 | .5 | 3–5 | 五十"),
    "1": ("一件", "一般的には不明です | 統一 | 万一"),
    "9007199254740993": ("9,007,199,254,740,993", "9007199254740992"),
    "承認": (
        "承認 | 承認します。 | 結果は「承認」です | 承認済み | 承認されました。問題はありません",
        "不承認 | 未承認 | 非承認です | 承認しません | 承認できない | 承認されませんでした"
        " | 承認不可 | 承認待ち | 「承認」ではなく却下 | 承認は出来ません | 承認か却下 | 承認せず",
    ),
    "京都": (
        "京都です | 大阪ではなく京都 | 京都で間違いありません",
        "東京都 | 京都以外 | 大阪か京都",
    ),
    "インド": ("ｲﾝﾄﾞです", "インドネシア | 非インド"),
    "はい": ("はい、そうです | 答えははいです", "それはいいえ | はいりません"),
    "José": ("Jose\u0301 | JOSÉ. | 担当はJoséです", "Jose | Josée"),
    "Jose": ("Ｊｏｓｅ", "Jose\u0301 | Joseph"),
    "approved": (
        "Approved. | It was not rejected but approved | No problems: approved",
        "not approved | It hasn’t been **approved** | unapproved | non-approved | Approved?"
        " | I don't think it is approved | approved or rejected | not considered approved",
    ),
    "New York": ("new\nyork | New York's", "New Yorker | New York is not the answer"),
    "C": ("It is C.", "C++ | C#"),
    "10.3.7": ("pillow==10.3.7.", "10.3.7.1 | 1.10.3.7"),
}


def is_passing(reply, **checks):
    task = Task(id="t", prompt="How many have a stock of 0?", **checks)
    return not task.find_fault(Path(), reply)


@pytest.mark.parametrize("answer", CASES)
def test_answer_matching(answer):
    correct, incorrect = (replies.split(" | ") for replies in CASES[answer])
    assert [reply for reply in correct + incorrect if is_passing(reply, answer=answer)] == correct


def test_wrong_phrase_counts_in_a_compound_but_not_inside_the_answer():
    assert is_passing("不承認です", answer="不承認", wrong=["承認"])
    assert not is_passing("京都、東京都", answer="京都", wrong=["東京"])
    assert not is_passing("Paris, ＴＥＸＡＳ", answer="Paris", wrong=["Paris, Texas\n"])


@pytest.mark.parametrize("name", ["dev", "unseen"])
def test_recorded_responses_get_their_recorded_scores(name):
    tasks = {task.id: task for task in load_tasks() if task.answer}
    mismatches = [
        (run.arm, run.task, run.passed, run.answer)
        for run in load_recording(name).runs.itertuples()
        if run.task in tasks
        and run.status == "done"
        and run.passed == bool(tasks[run.task].find_fault(Path(), run.answer))
    ]
    assert mismatches == []
