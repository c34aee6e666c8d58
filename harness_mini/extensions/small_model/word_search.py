"""Search by words, best match first. A small model cannot guess how a file spells a phrase."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from harness_mini.builtin_tools.disk import truncate_line

KANJI, KATAKANA, HIRAGANA = "一-鿿々", "ァ-ヶー", "ぁ-ゖ"
LETTERS = rf"[^\W{KANJI}{KATAKANA}{HIRAGANA}]+"
WORD = re.compile(rf"[{KANJI}]+|[{KATAKANA}]+|{LETTERS}(?:[-.@]{LETTERS})*")
MAX_PASSAGES = 3
MAX_LINES = 8
MAX_LINES_TO_BOUNDARY = 20
CONTEXT_LINES = 4  # if there is no boundary within MAX_LINES_TO_BOUNDARY
MIN_RECORD_CHARS = 45  # a longer line, as in a log, needs none
MIN_RELATIVE_SCORE = 0.7


class Match(NamedTuple):
    file_name: str
    line_index: int
    text: str


def build_pattern(query: str) -> str:
    """Return a regular expression for any word of `query`, less short words such as "of"."""
    words = [word for word in WORD.findall(query) if not re.fullmatch("[a-z]{1,2}", word)]
    return "|".join(map(re.escape, dict.fromkeys(words or [query])))


def parse_matches(content: str) -> list[Match]:
    rows = re.findall(r"(?m)^(.+?):(\d+):(.*)", content)
    return [Match(name, int(number) - 1, text) for name, number, text in rows]


def select_best(matches: list[Match], pattern: str) -> list[Match]:
    """Keep the lines with the highest score. A rare word scores more, and so does a whole word."""
    regex = re.compile(pattern, re.IGNORECASE)
    line_words = [set(regex.findall(match.text.lower())) for match in matches]
    counts = Counter(word for words in line_words for word in words)
    scores = {}
    for match, words in zip(matches, line_words, strict=True):
        whole_words = set(WORD.findall(match.text.lower()))
        scores[match] = sum(
            math.log(2 + 1_000 / counts[word]) * (1 if word in whole_words else 0.8)
            for word in words
        )
    ranked = sorted(matches, key=lambda match: -scores[match])
    best = [match for match in ranked if math.isclose(scores[match], scores[ranked[0]])]
    close = [match for match in ranked if scores[match] >= MIN_RELATIVE_SCORE * scores[ranked[0]]]
    return close if len(close) <= MAX_LINES else best


def find_passage(lines: list[str], match: Match) -> list[int]:
    """Return the indexes of the section, paragraph or function around `match`.

    In a table, return those of the header and the row.
    """
    if match.file_name.lower().endswith((".csv", ".tsv")):
        return [0, match.line_index]

    def is_boundary(index: int) -> bool:
        if index in (0, len(lines)):
            return True
        if match.file_name.lower().endswith(".md"):
            return lines[index].startswith("#")
        return bool(lines[index][:1].strip()) and not lines[index - 1].strip()

    index, limit = min(match.line_index, len(lines) - 1), MAX_LINES_TO_BOUNDARY
    above = range(index, max(index - limit, -1), -1)
    context = 0 if len(match.text) > MIN_RECORD_CHARS else CONTEXT_LINES
    start = next(filter(is_boundary, above), index - context)
    below = range(max(index + 1, start + 3), min(index + limit, len(lines) + 1))  # past a heading
    end = next(filter(is_boundary, below), index + context + 1)
    return list(range(start, min(end, len(lines))))


def format_matches(matches: list[Match], load_lines: Callable[[str], list[str]]) -> Iterator[str]:
    """Yield passages from the files that have few matches, then some of the other lines."""
    by_file = defaultdict(list)
    for match in matches:
        by_file[match.file_name].append(match)
    passage_count, others = 0, []
    for name, file_matches in by_file.items():
        if passage_count + len(file_matches) > MAX_PASSAGES or len(by_file) > MAX_LINES:
            others += file_matches
            continue
        passage_count += len(file_matches)
        lines = load_lines(name)
        indexes = sorted({index for match in file_matches for index in find_passage(lines, match)})
        yield f"In {name}:\n" + "\n".join(truncate_line(lines[index]) for index in indexes).rstrip()
    yield from (f"{match.file_name}: {match.text}" for match in others[:MAX_LINES])
    if len(others) > MAX_LINES:
        yield f"[{len(others) - MAX_LINES} more lines match. Add a word, or use Python.]"
