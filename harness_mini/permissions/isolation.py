"""Apply Read rules to the files that a command can read without naming them.

The sandbox masks those files. Where it cannot, the command needs approval.
"""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from harness_mini.approval import Request
from harness_mini.permissions.actions import (
    Action,
    create_file_action,
    extract_actions,
    list_argument_reads,
)
from harness_mini.permissions.file_index import FileIndex, HistoryIndex, PathFilter
from harness_mini.permissions.read_scope import ReadScope, compute_read_scope
from harness_mini.permissions.rules import Rule, find_matching_rule
from harness_mini.sandbox.git import Repository, find_repository, git_runs_programs

MAX_MASKED_PATHS = 1000  # Each is a mount, and bubblewrap limits its arguments.
MAX_CHECKED_NAMES = 5000  # With more candidates in git, the whole repository counts as restricted.


@dataclass(frozen=True)
class Isolation:
    """How to run one command: with these mounts or, if `risk` is set, only after approval."""

    masked: Sequence[Path] = ()
    pinned: Sequence[Path] = ()  # Renaming one would move a masked path out of its rule's reach.
    risk: str = ""
    rule: Rule | None = None


@dataclass
class RestrictedPaths:
    """The existing paths that deny and ask rules restrict, each with its rule."""

    on_disk: dict[Path, Rule] = field(default_factory=dict)
    in_git: dict[Path, Rule] = field(default_factory=dict)  # tracked, now or in any commit
    git_directories: dict[Path, Rule] = field(default_factory=dict)  # They store those contents.


class ReadGuard:
    """The deny and ask rules for reading, in one workspace."""

    def __init__(self, rules: Sequence[Rule], workspace: Path) -> None:
        self.rules, self.workspace = rules, workspace.resolve()
        self.request = Request("Read", {}, workspace)
        self.file_indexes: dict[Path, FileIndex] = {}
        self.history_indexes: dict[Repository, HistoryIndex] = {}
        self.path_filter = PathFilter([rule.path for rule in rules], self.workspace)

    def find_rule(self, path: Path) -> Rule | None:
        action = create_file_action("read", str(path), path)
        variants = f"{action.file.given}/{action.file.real}" if action.file else ""
        rules = [self.rules[index] for index in self.path_filter.find_pattern_indexes(variants)]
        deny_rule = find_matching_rule(rules, "deny", action, self.request)
        return deny_rule or find_matching_rule(rules, "ask", action, self.request)

    def list_restricted_arguments(self, request: Request) -> list[Action]:
        """List the reads of restricted files that the command passes to an unknown program."""
        reads = list_argument_reads(request)
        return [read for read in reads if read.file and self.find_rule(read.file.given)]

    def plan_isolation(self, request: Request, is_sandboxed: bool) -> Isolation:
        """Decide what the sandbox must mask for a Bash call, or why it needs approval."""
        scope = compute_read_scope(str(request.input.get("command", "")), self.workspace)
        if scope.uses_git and git_runs_programs(self.workspace, scope.writes_repository):
            scope.is_unbounded = True
        if not (scope.is_unbounded or scope.directories or scope.git_paths):
            return Isolation()
        try:
            restricted = self.find_restricted_paths()
        except TimeoutError as error:
            return Isolation(
                risk=f"the command may read a restricted file ({error})", rule=self.rules[0]
            )
        # A file that the command names has been denied or approved already.
        for action in [*extract_actions(request), *list_argument_reads(request)]:
            if action.kind == "read" and action.file:
                rule = restricted.on_disk.get(action.file.real)
                if rule and rule.verdict == "ask":
                    del restricted.on_disk[action.file.real]
        if not (exposed := next(find_exposed_paths(scope, restricted), None)):
            return Isolation()

        masked = [*restricted.on_disk, *restricted.git_directories]
        remedy = "approve it (`a` approves it for the whole conversation)"
        if scope.uses_git and restricted.git_directories:
            # Git needs its object store, and would take a masked tracked file for a change.
            path, rule = next(iter(restricted.in_git.items()))
            cause = "git stores that file"
        elif not is_sandboxed:
            (path, rule), cause = exposed, "there is no sandbox to hide that file"
            remedy += ", move the file out of the project, or use the sandbox (Linux, bubblewrap)"
        elif len(masked) > MAX_MASKED_PATHS or any(map(self.workspace.is_relative_to, masked)):
            (path, rule), cause = exposed, "the rules cover too much for the sandbox to hide"
        else:
            return Isolation(masked, self.list_pinned_directories(restricted))
        name = path.relative_to(self.workspace) if path.is_relative_to(self.workspace) else path
        risk = f"the command could read `{name}`, which {rule.text} restricts, and {cause}"
        return Isolation(risk=f"{risk}. No allow rule applies; the user can {remedy}", rule=rule)

    def find_restricted_paths(self) -> RestrictedPaths:
        restricted = RestrictedPaths()
        repositories = {find_repository(self.workspace)}
        for path in sorted(self.list_candidates()):
            if path.name == ".git":
                repositories.add(find_repository(path.parent))
            is_covered = not restricted.on_disk.keys().isdisjoint(path.parents)
            if not is_covered and path.exists() and (rule := self.find_rule(path)):
                restricted.on_disk[path.resolve()] = rule
        for repository in filter(None, repositories):
            if tracked := self.find_tracked_paths(repository, restricted.on_disk):
                restricted.in_git |= tracked
                restricted.git_directories[repository.common_directory] = next(
                    iter(tracked.values())
                )
        return restricted

    def list_candidates(self) -> set[Path]:
        """List the paths that a rule may match, searching only where its pattern can apply."""
        candidates: set[Path] = set()
        depths: dict[Path, float] = {}
        for pattern in (rule.path for rule in self.rules if not rule.path.negated):
            for root in pattern.list_search_roots(self.workspace):
                candidates.add(root)
                if pattern.search_depth:
                    depths[root] = max(depths.get(root, 0), pattern.search_depth)
        for root, depth in depths.items():
            if not root.is_dir() or self.find_rule(root):
                continue
            index = self.file_indexes.setdefault(root, FileIndex(root, self.path_filter, depth))
            candidates.update(index.scan())
        return candidates

    def find_tracked_paths(
        self, repository: Repository, on_disk: dict[Path, Rule]
    ) -> dict[Path, Rule]:
        """Find the restricted paths whose contents are in the repository's object store."""
        index = self.history_indexes.setdefault(
            repository, HistoryIndex(repository, self.path_filter)
        )
        names = index.list_names()
        if names is None:  # Fail closed.
            return {repository.root: self.rules[0]}
        paths = [repository.root / name for name in sorted(names)]
        tracked = {
            path: rule for path in paths[:MAX_CHECKED_NAMES] if (rule := self.find_rule(path))
        }
        if len(paths) > MAX_CHECKED_NAMES:
            tracked[repository.root] = self.rules[0]
        if rule := self.find_rule(repository.root):
            tracked[repository.root] = rule
        inside = [path for path in on_disk if path.is_relative_to(repository.root)]
        if not tracked and (path := index.find_stored_file(inside[:MAX_MASKED_PATHS])):
            # A pathspec cannot exclude content whose name in git is unknown.
            return {path: on_disk[path], repository.root: on_disk[path]}
        return tracked

    def list_pinned_directories(self, restricted: RestrictedPaths) -> list[Path]:
        moved_directory = self.workspace / "renamed-directory"
        paths = [
            path for path in restricted.on_disk if not self.find_rule(moved_directory / path.name)
        ]
        return sorted({parent for path in paths for parent in path.parents})


def find_exposed_paths(
    scope: ReadScope, restricted: RestrictedPaths
) -> Iterator[tuple[Path, Rule]]:
    """Yield the restricted paths that a command with this `scope` can read."""
    for roots, paths in [
        (scope.directories, restricted.on_disk | restricted.git_directories),
        (scope.git_paths, restricted.in_git),
    ]:
        real_roots = [Path(os.path.realpath(root)) for root in roots]
        for path, rule in paths.items():
            overlaps = (
                path.is_relative_to(root) or root.is_relative_to(path) for root in real_roots
            )
            if scope.is_unbounded or any(overlaps):
                yield path, rule
