"""Detect chapter 14's slow patterns in the English or Japanese wording of skills and subagents."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

lazy from markdown_it.token import Token

from harness_mini.extensions.diagnostics import Diagnostic
from harness_mini.extensions.parsing.frontmatter import Document
from harness_mini.extensions.parsing.markdown import tokenize_blocks
from harness_mini.i18n import N_
from harness_mini.measure.audit.checks.language import (
    KANA,
    KANJI,
    PROHIBITION_LABEL,
    normalize_prose,
    split_affirmative_sentences,
)
from harness_mini.measure.audit.loading import ProjectConfig

LONG_CHECKLIST = 10
TOP_MODEL = re.compile("opus|fable")


class Phrases:
    """In a pattern, ~ matches up to 60 characters of a sentence, and … up to 20 of a clause."""

    def __init__(self, english: str, *japanese: str) -> None:
        self.english, self.japanese = (
            pattern.replace("~", r"(?:[^.。]|\.\w){0,60}?").replace("…", "[、,]?[^、,。]{0,20}?")
            for pattern in (english, "|".join(japanese))
        )

    def search(self, text: str) -> bool:
        """The Japanese patterns are slow, so they are compiled and used only where needed."""
        has_japanese = not text.isascii() and re.search(f"[{KANA}{KANJI}]", text)
        patterns = [self.english, self.japanese] if has_japanese else [self.english]
        return any(re.search(pattern, text, re.IGNORECASE) for pattern in patterns)


SERIALLY = (
    r"\b(one (\w+ )?at a time|one[ -]by[ -]one|one per (turn|message)|one after (another|the other)"
    r"|in turn|in sequence|sequentially|individually)"
)
SERIALLY_JA = (
    r"((?<!\d)(1|一|ひと)[^、。\d]{1,5}(ずつ|づつ)|(?<!\d)[1一](件|ファイル)ごと|一つ一つ|1つ1つ"
    rf"|ひとつひとつ|(?<!から)(順番に|(?<![{KANJI}い])順に)|順次|逐次|直列[でに]|個別に)"
)
OUTPUTS = r"(files?|reports?|pages?|documents?|charts?|summar(y|ies)|outputs?|images?|slides?)"
OUTPUTS_JA = (
    f"(ファイル|レポート|報告|[{KANJI}]書|資料|ページ|ドキュメント|グラフ|図|表|要約|サマリ|画像"
    "|スライド|成果物|記事|メール|議事録|[日週月]報|PDF|CSV)"
)
READ_JA = "(読|開[いきくけ]|read|ロード|目を通)"
WRITE_JA = "(作成|作[るりっれ]|書[くきいけ])"
SLOW_STEPS = {
    "slow-serial-reads": (
        Phrases(
            rf"\b(read|open)\b~{SERIALLY}",
            f"{SERIALLY_JA}…{READ_JA}",
            f"ファイル…{SERIALLY_JA}(内容を|中身を)?(確認|参照|見[るて])",
        ),
        N_("Files are read one at a time, so each costs a turn."),
    ),
    "slow-reread": (
        Phrases(
            r"\b(re-?read|(read|open)\b~\b(again|back))\b~\b(check|verify|confirm|make sure)",
            f"(読み(直|なお|返)|開き直|再読|(もう[1一][度回]|再度|改めて|あらためて|再び)…{READ_JA})"
            "~(確認|確かめ|検証|点検|チェック)",
        ),
        N_("The model reads again what it has already seen."),
    ),
    "slow-serial-outputs": (
        Phrases(
            rf"\b(write|generate|create|produce)\b~\b{OUTPUTS}\b~{SERIALLY}",
            f"{SERIALLY_JA}…(生成|出力|書き出|{OUTPUTS_JA}…{WRITE_JA})",
            f"{OUTPUTS_JA}…{SERIALLY_JA}…{WRITE_JA}",
        ),
        N_("Outputs are made one at a time, so each costs a turn."),
    ),
}
IN_PARALLEL = r"\b(in parallel|concurrently|simultaneously)"
IN_PARALLEL_JA = "(並列|並行|同時(?=に|起動|実行)|パラレル)"
PARALLEL = Phrases(
    rf"\b(read|launch|spawn|start|fetch|dispatch|run\b~agents)\b~{IN_PARALLEL}",
    f"{IN_PARALLEL_JA}…(読|起動|立ち上げ|取得|呼び出|エージェント)",
    f"エージェント…{IN_PARALLEL_JA}…(実行|走らせ|動か)",
)
ONE_MESSAGE = Phrases(
    r"\b(single|one|same) (\w+ )?(message|turn|reply|response|batch|block)",
    "(同じ|同一|単一|[1一][つ回度通]?|ひとつ)の?(メッセージ|ターン|応答|返信|レスポンス)",
)
SELF_CHECK = Phrases(
    r"self[- ]?(check|review)|before (you )?(finish|answer|respond)|your own work",
    "(セルフ|自己)(チェック|レビュー|点検|確認|検証)|(完了|終了|回答|提出|出力)(する|の)?前",
)
ALL_PATTERNS = [SELF_CHECK, PARALLEL, *(pattern for pattern, _ in SLOW_STEPS.values())]
EXTRACTION = Phrases(
    r"^(extracts?|converts?|reformats?|transcribes?|pulls?|copy|copies)\b",
    "抽出|抜き出|取り出|変換|整形|転記|書き起こ|文字起こ",
)
REASONING = Phrases(
    "review|design|plan|debug|analy[sz]|refactor|judge|assess",
    "レビュー|設計|計画|デバッグ|分析|リファクタ|判断|評価",
)


def check_slow_patterns(config: ProjectConfig) -> Iterator[Diagnostic]:
    for document in config.skills + config.agents:
        # The frontmatter length converts a body line number to a file line number.
        line_offset = config.texts[document.file].count("\n") - document.body.count("\n")
        yield from check_steps(document.file, document.body, line_offset)
        yield from check_model_size(document)


def check_steps(file: Path, body: str, line_offset: int) -> Iterator[Diagnostic]:
    """A heuristic on wording. `harness-mini profile` measures the actual time."""
    flat_body = normalize_prose(body)
    if not any(pattern.search(flat_body) for pattern in ALL_PATTERNS):  # faster than parsing
        return
    blocks = tokenize_blocks(body)
    for line in find_long_checklists(blocks):
        message = N_(f"The model checks itself against {LONG_CHECKLIST} points or more.")
        yield Diagnostic(file, line_offset + line, "slow-self-check", message)
    batched = ONE_MESSAGE.search(flat_body)
    for line, steps in iterate_steps(blocks, line_offset):
        for code, (pattern, message) in SLOW_STEPS.items():
            if any(map(pattern.search, steps)):
                yield Diagnostic(file, line, code, message)
        if not batched and any(map(PARALLEL.search, steps)):
            message = N_("It says parallel, but calls overlap only if they are in one message.")
            yield Diagnostic(file, line, "slow-parallel-in-words", message)
            batched = True  # report once per file


def iterate_steps(blocks: list[Token], line_offset: int) -> Iterator[tuple[int, list[str]]]:
    """Yield each paragraph's line and affirmative sentences, except under a heading like Avoid."""
    is_prohibited = False
    for opening, block in pairwise(blocks):
        if opening.type == "heading_open":
            is_prohibited = bool(PROHIBITION_LABEL.fullmatch(get_block_text(block)))
        elif block.type == "inline" and not is_prohibited:
            yield line_offset + get_line(block), split_affirmative_sentences(get_block_text(block))


def find_long_checklists(blocks: list[Token]) -> list[int]:
    """Return the line of each self-check heading with at least `LONG_CHECKLIST` items."""
    item_counts: Counter[int] = Counter()
    heading = None
    for block, content in pairwise(blocks):
        if block.type == "heading_open":
            heading = get_line(content) if SELF_CHECK.search(get_block_text(content)) else None
        elif block.type == "list_item_open" and heading:
            item_counts[heading] += 1
    return [line for line, count in item_counts.items() if count >= LONG_CHECKLIST]


def get_line(block: Token) -> int:
    return block.map[0] + 1 if block.map else 1


def get_block_text(block: Token) -> str:
    return normalize_prose(block.content)


def check_model_size(document: Document) -> Iterator[Diagnostic]:
    description, model = document.get_text("description"), document.get_text("model")
    if (
        TOP_MODEL.search(model)
        and EXTRACTION.search(description)
        and not REASONING.search(description)
    ):
        message = N_(f"`{model}` is a top model, and the description is of extraction.")
        yield Diagnostic(document.file, document.lines.get("model", 1), "slow-top-model", message)
