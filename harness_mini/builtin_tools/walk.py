"""Traverse a directory tree for Glob and Grep."""

import os
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from harness_mini.builtin_tools.gitignore import is_ignored, load_gitignore, load_parent_gitignores
from harness_mini.builtin_tools.globs import compile_glob
from harness_mini.builtin_tools.paths import add_trailing_separator, format_path
from harness_mini.session import Context, ToolError

EXCLUDED_NAMES = {".git", ".harness-mini"}
SEARCH_TIMEOUT_SECONDS = 60
MAX_PATHS_PER_NOTE = 10


class IncompleteSearchError(ToolError):
    """The search ended early, so there may be more matches."""


class Search:
    """The state of one Glob or Grep call: its deadline, and the paths that it skipped."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.deadline = time.monotonic() + SEARCH_TIMEOUT_SECONDS
        self.skipped: defaultdict[str, list[str]] = defaultdict(list)  # paths by reason

    def check_deadline(self) -> None:
        if self.context.stop.is_set() or time.monotonic() > self.deadline:
            raise IncompleteSearchError(
                "The search was stopped before it finished. Try a narrower path."
            )

    def find_files(self, root: Path, pattern: str, *, use_gitignore: bool) -> Iterator[str]:
        """Yield the matching files breadth-first, so that a deep .venv comes last."""
        if root.stat() and root.is_file():  # stat raises if the path is missing
            yield str(root)
            return
        yield from self.walk_directory(
            root, compile_glob(pattern, root), use_gitignore=use_gitignore
        )

    def walk_directory(
        self, root: Path, is_match: Callable[[str], bool], *, use_gitignore: bool
    ) -> Iterator[str]:
        """Yield each file under `root` whose relative path satisfies `is_match`."""
        prefix_length = len(add_trailing_separator(root))
        queue = deque([(root, load_parent_gitignores(root, self.context.workspace.resolve()))])
        while queue:
            directory, gitignores = queue.popleft()
            gitignores = load_gitignore(directory) + gitignores if use_gitignore else []
            for entry in self.list_entries(directory):
                self.check_deadline()
                path = entry.path  # A str: building a Path costs as much as finding the file.
                if entry.is_symlink() and not is_link_to_file_under(path, root):
                    is_relevant = is_match(path[prefix_length:]) or Path(path).is_dir()
                    if is_relevant and not is_ignored(path, gitignores):
                        self.skipped["Not searched, symbolic links"].append(path)
                elif entry.is_dir() and not is_ignored(path + "/", gitignores):
                    queue.append((Path(path), gitignores))
                elif (
                    entry.is_file()
                    and is_match(path[prefix_length:])
                    and not is_ignored(path, gitignores)
                ):
                    yield path

    def list_entries(self, directory: Path) -> list[os.DirEntry[str]]:
        try:
            entries = [entry for entry in os.scandir(directory) if entry.name not in EXCLUDED_NAMES]
        except OSError:
            self.skipped["Not searched, unreadable directories"].append(str(directory))
            return []
        return sorted(entries, key=lambda entry: entry.name)

    def format_notes(self) -> Iterator[str]:
        """Name the skipped paths, except those that the permissions hide."""
        for reason, paths in self.skipped.items():
            readable = filter(self.context.may_read, map(Path, paths))
            names = [format_path(p, self.context) for p in islice(readable, MAX_PATHS_PER_NOTE)]
            if names:
                suffix = " and more" if next(readable, None) else ""
                yield f"[{reason}: {', '.join(names)}{suffix}]"


def is_link_to_file_under(link: str, root: Path) -> bool:
    """A link to a directory can form a cycle, and permission covers only `root`."""
    target = Path(os.path.realpath(link))
    return target.is_relative_to(root) and target.is_file()
