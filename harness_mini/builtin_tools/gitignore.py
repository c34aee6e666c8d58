"""Match paths against a project's .gitignore files."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

lazy from pathspec import GitIgnoreSpec
lazy from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern

from harness_mini.builtin_tools.disk import load_text, split_lines
from harness_mini.builtin_tools.paths import add_trailing_separator
from harness_mini.session import ToolError


@dataclass(frozen=True)
class Gitignore:
    directory: str
    check_file: Callable[[str], Any]  # `GitIgnoreSpec.check_file`
    prefilter: re.Pattern[str]  # The union of the rules: one search rejects most paths.


def load_gitignore(directory: Path) -> list[Gitignore]:
    """Return the directory's .gitignore as a list of zero or one items."""
    try:
        lines = split_lines(load_text(directory / ".gitignore").text)
    except OSError, ToolError:
        return []
    patterns: list[GitIgnoreSpecPattern] = []
    for line in lines:
        with suppress(ValueError, re.error):  # git skips a malformed line too
            patterns += GitIgnoreSpec.from_lines([line]).patterns
    union = "|".join(pattern.regex.pattern for pattern in patterns if pattern.regex)
    prefilter = re.compile(re.sub(r"\(\?P<\w+>", "(?:", union))  # Group names must be unique.
    check_file = GitIgnoreSpec(patterns).check_file
    return [Gitignore(add_trailing_separator(directory), check_file, prefilter)]


def load_parent_gitignores(root: Path, workspace: Path) -> list[Gitignore]:
    """Return none if they exclude `root` itself, which the caller named explicitly."""
    parents = [parent for parent in root.parents if parent.is_relative_to(workspace)]
    gitignores = [gitignore for parent in parents for gitignore in load_gitignore(parent)]
    return [] if is_ignored(add_trailing_separator(root), gitignores) else gitignores


def is_ignored(path: str, nearest_first: list[Gitignore]) -> bool:
    for gitignore in nearest_first:
        relative_path = path[len(gitignore.directory) :].replace(os.sep, "/")
        if not gitignore.prefilter.search(relative_path):
            continue
        if (ignored := gitignore.check_file(relative_path).include) is not None:
            return bool(ignored)
    return False
