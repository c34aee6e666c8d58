"""Compile the file name patterns of Glob and Grep."""

import re
from collections.abc import Callable
from pathlib import Path

lazy from wcmatch import glob

from harness_mini.builtin_tools.paths import add_trailing_separator, normalize_name
from harness_mini.session import ToolError

BRACKET_GROUP = re.compile(r"(?<!\\)\[+[^\[\]/,{}\\]*\]+")


def compile_glob(pattern: str, root: Path) -> Callable[[str], bool]:
    """Return a predicate for paths relative to `root`.

    Brackets match as a character class and literally, as in `app/[id]/*.tsx`. A pattern also
    matches the name that it spells, and names that differ only by `normalize_name`.
    """
    pattern = pattern.removeprefix(add_trailing_separator(root)).removeprefix("./")
    if pattern.startswith(("/", "../", "~/")):
        raise ToolError("A pattern cannot leave the search directory. Give that one as `path`.")
    normalized = normalize_name(pattern)
    patterns = [BRACKET_GROUP.sub(lambda m: f"{{{m[0]},{glob.escape(m[0])}}}", normalized)]
    if not pattern.startswith("!"):
        patterns.append(glob.escape(normalized))
    flags = glob.GLOBSTAR | glob.BRACE | glob.DOTGLOB | glob.MATCHBASE
    try:
        matcher = glob.compile(patterns, flags=flags | glob.NEGATE | glob.NEGATEALL)
    except Exception as error:  # wcmatch does not export its PatternLimitException
        raise ToolError(f"Cannot use the pattern {pattern!r}: {error}.") from None
    return lambda path: matcher.match(normalize_name(path))
