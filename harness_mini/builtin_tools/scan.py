"""Match a regular expression against the lines of many files, for Grep."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from unicodedata import is_normalized, normalize

lazy import regex

from harness_mini.builtin_tools.disk import (
    BinaryFileError,
    load_text,
    normalize_newlines,
    split_lines,
)
from harness_mini.builtin_tools.walk import IncompleteSearchError, Search
from harness_mini.session import ToolError

MAX_FILES = 600_000
FILES_BEFORE_COUNTING = 50_000
MATCH_TIMEOUT_SECONDS = 2.0  # `(a|aa)+$` takes exponential time, and `re` has no timeout

# Constructs such as `\Aimport` and `x(?!\s)` can match a line alone but not within its file.
CONTEXT_SENSITIVE_SYNTAX = r"\\[AGZzRX]|\((?:\*|\?(?!:|i\)))|[*+?}]\+"
# Syntax that can match a non-ASCII character, and so depends on the detected encoding.
ENCODING_SENSITIVE_SYNTAX = r"[^\x00-\x7f]|\\[NpPuUx]"


def compile_pattern(pattern: str, ignore_case: bool) -> regex.Pattern[str]:
    try:
        return regex.compile(pattern, regex.MULTILINE | (regex.IGNORECASE if ignore_case else 0))
    except regex.error as error:
        raise ToolError(f"Bad regular expression: {error}. Escape ( [ * + with \\.") from None


def scan_files(
    matcher: regex.Pattern[str], paths: Iterator[str], search: Search
) -> Iterator[tuple[Path, list[str], list[int]]]:
    """Yield each readable file that matches, with its lines and the matching line numbers."""
    can_prefilter = not regex.search(CONTEXT_SENSITIVE_SYNTAX, matcher.pattern)
    is_encoding_sensitive = regex.search(ENCODING_SENSITIVE_SYNTAX, matcher.pattern)
    for path in limit_file_count(paths):
        search.check_deadline()
        try:
            file = load_text(path)
        except BinaryFileError:
            continue
        except ToolError, OSError:
            search.skipped["Not searched, over 10 MB or unreadable"].append(path)
            continue
        lines = split_lines(file.text) if not can_prefilter or may_match(matcher, file.text) else []
        if line_numbers := find_matching_lines(matcher, lines, search):
            if search.context.may_read(Path(path)):
                yield Path(path), lines, line_numbers
        elif is_encoding_sensitive and not file.is_unicode:
            search.skipped["No match, but not UTF-8, so possibly misread"].append(path)


def limit_file_count(paths: Iterator[str]) -> Iterator[str]:
    """Listing is faster than reading, so a long search lists the rest to fail early."""
    yield from islice(paths, FILES_BEFORE_COUNTING)
    remaining = list(islice(paths, MAX_FILES - FILES_BEFORE_COUNTING))
    if next(paths, None):
        raise IncompleteSearchError(
            f"There are over {MAX_FILES:,} files to search. Narrow the path or glob."
        )
    yield from remaining


def is_match(matcher: regex.Pattern[str], text: str) -> bool:
    """Also try the composed form of `text`: macOS stores é and デ as two code points."""
    forms = [text] if is_normalized("NFC", text) else [text, normalize("NFC", text)]
    return any(matcher.search(form, timeout=MATCH_TIMEOUT_SECONDS) for form in forms)


def may_match(matcher: regex.Pattern[str], text: str) -> bool:
    with suppress(TimeoutError):  # `[^,]*\d` is slow on a long text, but fast on each line
        return is_match(matcher, normalize_newlines(text))
    return True


def find_matching_lines(matcher: regex.Pattern[str], lines: list[str], search: Search) -> list[int]:
    line_numbers = []
    try:
        for number, line in enumerate(lines, 1):
            search.check_deadline()
            if is_match(matcher, line):
                line_numbers.append(number)
    except TimeoutError:
        raise ToolError("The pattern is too slow. Remove nested repeats such as (a+)+.") from None
    return line_numbers
