"""Path resolution, protected paths, and gitignore-style patterns."""

import math
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import Self

lazy from pathspec.patterns.gitignore.basic import GitIgnoreBasicPattern

from harness_mini.approval import Request

# Git, editors, shells and package managers execute the contents of these, outside any sandbox.
PROTECTED = """
    .git .config/git .vscode .idea .husky .cargo .devcontainer .yarn .mvn .claude .harness-mini
    .gitconfig .gitmodules .bashrc .bash_profile .bash_login .bash_aliases .bash_logout .zshrc
    .zprofile .zshenv .zlogin .zlogout .profile .envrc .npmrc .yarnrc .yarnrc.yml .pnp.cjs
    .pnp.loader.mjs .pnpmfile.cjs bunfig.toml .bunfig.toml .bazelrc .bazelversion .bazeliskrc
    .pre-commit-config.yaml lefthook.yml lefthook.yaml .lefthook.yml .lefthook.yaml
    gradle-wrapper.properties maven-wrapper.properties .devcontainer.json .ripgreprc
    pyrightconfig.json .mcp.json .claude.json
"""


@dataclass(frozen=True)
class File:
    """A path as given, and with its symbolic links resolved."""

    given: Path
    real: Path
    prefix_cache: dict[Path, list[list[str]]] = field(
        default_factory=dict, compare=False, repr=False
    )

    @classmethod
    def resolve(cls, path: Path) -> Self | None:
        """Return None if `path` cannot be resolved: a link cycle, a NUL or an invalid name."""
        try:
            path.stat()
        except FileNotFoundError, NotADirectoryError:
            pass  # it may be about to be created
        except OSError, ValueError:
            return None
        return cls(Path(os.path.normpath(path.absolute())), Path(os.path.realpath(path)))

    def get_path_prefixes(self, base: Path) -> list[list[str]]:
        """Return `list_path_prefixes` of the given and the real path, cached for all rules."""
        if base not in self.prefix_cache:
            self.prefix_cache[base] = [
                list_path_prefixes(base, self.given),
                list_path_prefixes(base, self.real),
            ]
        return self.prefix_cache[base]

    @property
    def is_protected(self) -> bool:
        variants = f"{self.given.as_posix()}/ {self.real.as_posix()}/".lower()
        variants = variants.replace("/.claude/worktrees/", "/")  # ordinary checkouts live there
        return any(f"/{name}/" in variants for name in PROTECTED.split())

    def is_critical_path(self, workspace: Path) -> bool:
        """Return True for the root, its children, and what contains home or `workspace`."""
        important_paths = (workspace.resolve(), Path.home().resolve())
        return any(
            len(path.parts) <= 2
            or any(directory.is_relative_to(path) for directory in important_paths)
            for path in (self.given, self.real)
        )


class PathPattern:
    """The specifier of a Read or Edit rule. A `guard` (deny or ask) matches more paths."""

    def __init__(self, text: str, anchor: Path | None = None, guard: bool = False) -> None:
        self.guard = guard
        self.negated = text.startswith("!")
        text = text.removeprefix("!")
        self.recursive = text.endswith("**")
        prefix = next((p for p in ("//", "~/", "/", "./") if text.startswith(p)), "")
        self.relative = prefix in ("", "./")
        self.is_anchored = prefix == "/"
        self.base = {"//": Path("/"), "~/": Path.home(), "/": anchor}.get(prefix)
        rest = text.removeprefix(prefix)
        self.body = rest.removesuffix("/**") or "**"  # A directory covers its contents.
        if guard and not self.negated:
            self.matches_any_depth = self.relative and "/" not in self.body.rstrip("/")
        else:
            self.matches_any_depth = not prefix and "/" not in rest.rstrip("/")

    @cached_property
    def regex(self) -> re.Pattern[str] | None:
        pattern = ("**/" if self.matches_any_depth else "/") + self.body
        if self.recursive and self.body.endswith("/*"):
            pattern += "/**"
        # On a case-insensitive file system, .ENV opens .env.
        flags = re.DOTALL | (re.IGNORECASE if self.guard else 0)
        try:
            source, _ = GitIgnoreBasicPattern.pattern_to_regex(pattern)
            return re.compile(source, flags) if source and ".." not in Path(pattern).parts else None
        except ValueError, re.error:
            return None

    @property
    def can_allow(self) -> bool:
        return self.regex is not None and not self.negated

    @cached_property
    def literal_prefix(self) -> Path:
        """The leading components of the pattern that contain no wildcard."""
        parts = [] if self.matches_any_depth and self.regex else Path(self.body.lstrip("/")).parts
        return Path(
            *takewhile(lambda part: not (self.regex and re.search(r"[*?[\\]", part)), parts)
        )

    @property
    def search_depth(self) -> float:
        """How many levels below `literal_prefix` a match can be."""
        if self.regex and (self.matches_any_depth or "**" in self.body):
            return math.inf
        return (
            len(Path(self.body.lstrip("/")).parts) - len(self.literal_prefix.parts) + self.recursive
        )

    @property
    def name_pattern(self) -> str:
        """An `fnmatch` pattern that covers the last component of every match."""
        return re.sub(r"\[.*\]|\\.", "?", Path(self.body).name) or "*"

    def list_bases(self, workspace: Path) -> list[Path]:
        """List the directories that the pattern is relative to.

        A guard such as `/home/me/.ssh/**` is almost certainly a mistyped `//home/me/.ssh/**`, so
        it also applies from the root if its directory exists only there.
        """
        base, prefix = self.base or workspace, self.literal_prefix
        start = Path(*prefix.parts[:2])
        if (
            self.guard
            and self.is_anchored
            and len(prefix.parts) > 1
            and not (base / start).exists()
        ):
            return [base, Path("/")] if ("/" / start).exists() else [base]
        return [base]

    def list_search_roots(self, workspace: Path) -> list[Path]:
        return [base / self.literal_prefix for base in self.list_bases(workspace)]

    def matches_allow(self, file: File | None, request: Request) -> bool:
        """For allow rules: the given path and the real one must both match."""
        if not file or not self.regex or self.negated:
            return False
        variants = file.get_path_prefixes(self.base or request.workspace)
        return all(prefixes and self.regex.search(prefixes[-1]) for prefixes in variants)

    def matches_guard(
        self, file: File | None, request: Request, negations: Sequence[Self] = ()
    ) -> bool:
        """For deny and ask rules: a match of either path, or of a parent, is sufficient."""
        if not file or self.negated:
            return False
        if not self.regex:  # An invalid pattern guards its literal path.
            literal = File.resolve((self.base or request.workspace) / self.body)
            return literal is not None and file.real.is_relative_to(literal.real)
        return any(
            self.regex.search(prefix_path)
            and not any(negation.exempts(prefix_path) for negation in negations)
            for base in self.list_bases(request.workspace)
            for prefixes in file.get_path_prefixes(base)
            for prefix_path in prefixes
        )

    def exempts(self, prefix_path: str) -> bool:
        """As in git, `!docs` exempts that directory and not the files in it; `!docs/**` does."""
        match = self.regex.search(prefix_path) if self.regex and self.relative else None
        return match is not None and (self.recursive or match.end() == len(prefix_path))


def list_path_prefixes(base: Path, path: Path) -> list[str]:
    """Return the prefixes of `path` under `base`, such as ["a/", "a/b.txt"]; [] if outside."""
    for root in (base.absolute(), base.resolve()):
        if path.is_relative_to(root):
            parts = path.relative_to(root).parts
            directories = ["/".join(parts[:end]) + "/" for end in range(1, len(parts))]
            return [*directories, ("/".join(parts) or ".") + ("/" if path.is_dir() else "")]
    return []
