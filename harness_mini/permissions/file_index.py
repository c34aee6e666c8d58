"""List the paths that match a pattern, on disk and in git's history, with caching."""

import os
import re
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import translate
from functools import cache
from itertools import chain
from pathlib import Path

from harness_mini.permissions.paths import PathPattern
from harness_mini.sandbox.git import Repository, run_git

SCAN_TIMEOUT_SECONDS = 10
MTIME_RESOLUTION_NS = 2_000_000_000  # the coarsest in use, on FAT
VIRTUAL_DIRECTORIES = {"/proc", "/sys", "/dev"}
KEY = re.compile(r"(?=((?<![^/])[\w.-]*\w|\.\w+)(?:/|\Z))", re.ASCII)


class PathFilter:
    """Fast tests on strings that pass at least every path that one of `patterns` matches."""

    def __init__(self, patterns: list[PathPattern], workspace: Path) -> None:
        self.patterns = patterns
        names = {translate(p.name_pattern) for p in patterns if p.regex and not p.negated}
        self.name_regex = re.compile("|".join(sorted(names)), re.IGNORECASE)
        self.bases = [
            {os.path.join(path, "") for base in bases for path in (base, base.resolve())}  # noqa: PTH118
            for bases in (pattern.list_bases(workspace) for pattern in patterns)
        ]
        # Index each pattern under its rarest key, so that a path is tested against few of them.
        keys = [list_keys(p.body) if p.regex and not p.negated else [] for p in patterns]
        key_counts = Counter(chain.from_iterable(keys))
        self.indexes_by_key: dict[str, list[int]] = {}
        for index, pattern_keys in enumerate(keys):
            key = min(pattern_keys, key=key_counts.__getitem__, default="")
            self.indexes_by_key.setdefault(key, []).append(index)

    def find_pattern_indexes(self, path: str) -> list[int]:
        """Return the indexes of the patterns that may match `path`, and of all negations."""
        if not path.isascii():  # `str.lower` and re.IGNORECASE differ outside ASCII.
            return list(range(len(self.patterns)))
        keys = {"", *list_keys(path)}
        return sorted(index for key in keys for index in self.indexes_by_key.get(key, ()))

    def matches(self, name: str, path: str) -> bool:
        """`name` is the last component of `path`."""
        return self.name_regex.match(name) is not None and any(
            regex.search(path[len(base) :]) or regex.search(f"{path[len(base) :]}/")
            for index in self.find_pattern_indexes(path)
            if (regex := self.patterns[index].regex) and not self.patterns[index].negated
            for base in self.bases[index]
            if path.startswith(base)
        )


def list_keys(path: str) -> list[str]:
    """List the literal components and extensions of a path or pattern, in lower case.

    A path that matches a pattern has all of the pattern's keys.
    """
    return [key.lower() for key in KEY.findall(path)]


@dataclass(frozen=True)
class Listing:
    """The relevant entries of one directory, valid while its `version` is unchanged."""

    version: tuple[int, int]
    subdirectories: list[str]
    matches: list[str]


@dataclass
class FileIndex:
    """The paths under `root` that pass `path_filter`.

    A repeated scan costs one `stat` for each unchanged directory.
    """

    root: Path
    path_filter: PathFilter
    max_depth: float
    listings: dict[str, Listing] = field(default_factory=dict)

    def scan(self) -> Iterator[Path]:
        """Yield the matching paths and every `.git`. Raise TimeoutError for a huge tree."""
        deadline = time.monotonic() + SCAN_TIMEOUT_SECONDS
        pending = [(str(self.root), 1)]
        while pending:
            if time.monotonic() > deadline:
                raise TimeoutError(f"searching {self.root} took over {SCAN_TIMEOUT_SECONDS} s")
            directory, depth = pending.pop()
            try:
                listing = self.list_directory(directory)
            except OSError, ValueError:
                continue
            yield from map(Path, listing.matches)
            if depth < self.max_depth:
                pending += [(path, depth + 1) for path in listing.subdirectories]

    def list_directory(self, directory: str) -> Listing:
        status = os.stat(directory)  # noqa: PTH116 (a Path would double the time)
        version = (status.st_ino, status.st_ctime_ns)
        if (listing := self.listings.get(directory)) and listing.version == version:
            return listing
        listing = Listing(version, [], [])
        with os.scandir(directory) as entries:
            for entry in entries:
                if entry.name == ".git" or self.path_filter.matches(entry.name, entry.path):
                    listing.matches.append(entry.path)
                is_searched = entry.name != ".git" and entry.path not in VIRTUAL_DIRECTORIES
                if is_searched and entry.is_dir(follow_symlinks=False):
                    listing.subdirectories.append(entry.path)
        # A further change within the timestamp's resolution would leave `version` the same.
        if time.time_ns() - status.st_ctime_ns > MTIME_RESOLUTION_NS:
            self.listings[directory] = listing
        return listing


@dataclass
class HistoryIndex:
    """The files in any commit, stash or reflog that pass `path_filter`, or whose parent does."""

    repository: Repository
    path_filter: PathFilter
    commits: set[str] = field(default_factory=set)  # Their ancestors are in `names`.
    names: set[str] = field(default_factory=set)
    last_index_listing: str = ""
    has_failed: bool = False

    def list_names(self) -> set[str] | None:
        """Return those names and the ones in the index, or None if git cannot list them in time."""
        root = self.repository.root
        if self.has_failed:
            return None
        tips = run_git(root, "rev-list", "--no-walk", "--all", "--reflog")
        tracked_names = run_git(root, "ls-files", "-z", "--full-name")
        if tips is None or tracked_names is None:
            return None
        if new_tips := set(tips.split()) - self.commits:
            revisions = "\n".join([*new_tips, *(f"^{commit}" for commit in self.commits)])
            commits = run_git(
                root, "rev-list", "--ignore-missing", "--stdin", stdin=f"{revisions}\n"
            )
            options = "--stdin -r -c --root --name-only --no-commit-id -z".split()  # noqa: SIM905
            names = commits and run_git(root, "diff-tree", *options, stdin=commits)
            if names is None:
                self.has_failed = True
                return None
            self.names |= self.filter_names(names)
            self.commits |= new_tips
        if tracked_names != self.last_index_listing:
            self.names |= self.filter_names(tracked_names)
            self.last_index_listing = tracked_names
        return self.names

    def filter_names(self, output: str) -> set[str]:
        root = os.path.join(self.repository.root, "")  # noqa: PTH118

        @cache
        def matches(name: str) -> bool:
            parent, _, last = name.rpartition("/")
            return bool(name) and (self.path_filter.matches(last, root + name) or matches(parent))

        return set(filter(matches, output.split("\0")))

    def find_stored_file(self, paths: list[Path]) -> Path | None:
        """Return one of `paths` whose content is in the object store, under any name or none."""
        paths = [
            path
            for path in paths
            if path.is_file() and 0 < path.stat().st_size < 2**20 and "\n" not in str(path)
        ]
        root, names = self.repository.root, "".join(f"{path}\n" for path in paths)
        hashes = names and run_git(
            root, "hash-object", "--no-filters", "--stdin-paths", stdin=names
        )
        rows = hashes and run_git(root, "cat-file", "--batch-check", stdin=hashes)
        stored = zip(paths, (rows or "").splitlines(), strict=False)
        return next((path for path, row in stored if " blob " in row), None)
