"""Memory is text files that the harness puts into every request (chapter 9)."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

lazy from wcmatch import glob

from harness_mini.extensions.diagnostics import Diagnostic
from harness_mini.extensions.files import Origin
from harness_mini.extensions.folder import Folder
from harness_mini.extensions.parsing.markdown import find_imports, strip_comments
from harness_mini.i18n import N_
lazy from harness_mini.extensions.parsing.frontmatter import parse_frontmatter

SHARED_FILES = ("CLAUDE.md", ".claude/CLAUDE.md")
LOCAL_FILE = "CLAUDE.local.md"
AGENTS_FILES = ("AGENTS.md", ".claude/AGENTS.md")
MAX_HOPS = 4
PREAMBLE = "Standing instructions from the user and the project. Follow them in all your work."


@dataclass(frozen=True)
class MemoryFile:
    """One instruction file. With `paths`, it is deferred until a tool uses a matching file."""

    file: Path
    kind: str  # "managed", "user", "project", "local", "rule" or "import"
    text: str = ""
    paths: tuple[str, ...] = ()
    base: Path = Path()  # what `paths` are relative to

    def applies_to(self, file: Path) -> bool:
        if not self.paths or not file.is_relative_to(self.base):
            return False
        return matches_any(file.relative_to(self.base), self.paths)


def matches_any(path: Path, patterns: Sequence[str]) -> bool:
    """A pattern that matches a directory also matches everything below it."""
    if not patterns:
        return False
    flags = glob.GLOBSTAR | glob.BRACE | glob.DOTGLOB | glob.NEGATE
    return any(glob.globmatch(part, patterns, flags=flags) for part in (path, *path.parents))


def are_valid_patterns(patterns: Sequence[str]) -> bool:
    """Return False if brace expansion exceeds wcmatch's limit of 1,000 patterns."""
    try:
        matches_any(Path("x"), patterns)
    except Exception:  # the exception class is private
        return False
    return True


def format_memory(entries: Sequence[MemoryFile], project: Folder) -> str:
    """Concatenate the files, the most specific last. No file overrides another."""
    parts = [f"Contents of {project.format_path(entry.file)}:\n\n{entry.text}" for entry in entries]
    return "\n\n".join([PREAMBLE, *parts]) if parts else ""


@dataclass
class Memory:
    """A project's memory files. `may_read` applies the Read rules to imports and symlinks."""

    project: Folder
    excludes: Sequence[str] = ()
    may_read: Callable[[Path], bool] = lambda path: True
    files: list[MemoryFile] = field(default_factory=list)
    problems: list[Diagnostic] = field(default_factory=list)
    seen: set[Path] = field(default_factory=set)

    @property
    def instructions(self) -> str:
        """The text that precedes the history in every request and is never compacted."""
        return format_memory([entry for entry in self.files if not entry.paths], self.project)

    def find_deferred(self, file: Path) -> tuple[list[MemoryFile], list[Diagnostic]]:
        """Return the rules whose `paths` match `file`, and the memory files of its directories."""
        nested = Memory(self.project, self.excludes, self.may_read, seen={*self.seen})
        for directory in self.project.list_subdirectories(file):
            nested.add_level(directory, self.project.get_origin(self.project.path))
        rules = [entry for entry in self.files + nested.files if entry.applies_to(file)]
        return [entry for entry in nested.files if not entry.paths] + rules, nested.problems

    def add_level(self, directory: Path, origin: Origin) -> None:
        """Load one directory's shared files, then its rules, then CLAUDE.local.md."""
        for name in SHARED_FILES if has_claude_md(self.project, directory) else AGENTS_FILES:
            self.add(MemoryFile(directory / name, "project"), origin)
        self.add_rules(directory / ".claude/rules", directory, origin)
        self.add(MemoryFile(directory / LOCAL_FILE, "local"), origin)

    def add_rules(self, rules: Path, base: Path, origin: Origin) -> None:
        for file in origin.find_markdown(rules, self.problems):
            self.add(MemoryFile(file, "rule", base=base), origin)

    def add(self, entry: MemoryFile, origin: Origin, hops: int = 0) -> None:
        """Read and append a memory file, followed by the files that it imports."""
        if (text := self.read(entry.file, origin, imported=hops > 0)) is None:
            return
        entry = replace(entry, text=text)
        if entry.kind == "rule":
            entry = self.parse_rule(entry)
        if body := strip_comments(entry.text).strip():
            self.files.append(replace(entry, text=body))
        for line, name in find_imports(text):
            home = str(self.project.home) + name[1:]
            target = Path(os.path.normpath(home if name[:2] == "~/" else entry.file.parent / name))
            if target.resolve() in self.seen:
                continue
            if error := diagnose_import(name, target, origin, hops):
                self.problems.append(Diagnostic(entry.file, line, *error))
            elif target.is_file():
                self.add(replace(entry, file=target, kind="import"), origin, hops + 1)

    def read(self, file: Path, origin: Origin, imported: bool) -> str | None:
        """Read each file at most once, which also terminates import cycles."""
        if (
            not os.path.lexists(file)
            or file.resolve() in self.seen
            or matches_any(file, self.excludes)
        ):
            return None
        indirect = imported or file.resolve() != file
        if indirect and origin.admits(file) and not self.may_read(file):
            self.problems.append(
                Diagnostic(file, 1, "denied", "Not loaded: a Read rule covers it.")
            )
            return None
        if (text := origin.read(file, self.problems)) is not None:
            self.seen.add(file.resolve())
        return text

    def parse_rule(self, rule: MemoryFile) -> MemoryFile:
        document = parse_frontmatter(rule.text, rule.file)
        document.check_keys(["paths", "name", "description"])
        paths = [path.removeprefix("./").strip("/") for path in document.get_list("paths")]
        if not are_valid_patterns(paths):
            document.report(
                "paths", "bad-value", N_("Too many patterns, so the rule always applies.")
            )
            paths = []
        self.problems += document.problems
        return replace(rule, text=document.body, paths=tuple(paths))


def has_claude_md(project: Folder, directory: Path) -> bool:
    """AGENTS.md is read only if this is false. The user's own CLAUDE.md does not count."""
    files = {
        ancestor / name
        for ancestor in (*project.levels, directory)
        for name in (*SHARED_FILES, LOCAL_FILE)
    }
    return any(map(os.path.lexists, files - {project.home / ".claude/CLAUDE.md"}))


def diagnose_import(name: str, target: Path, origin: Origin, hops: int) -> tuple[str, str] | None:
    """Return why `@name` is not loaded. A word such as `@property` is not an import."""
    if not target.exists():
        is_path = name.startswith(("./", "../", "~/")) or name.endswith((".md", ".txt"))
        return (
            ("missing-import", N_(f"`@{name}` names a file that does not exist."))
            if is_path
            else None
        )
    if not origin.admits(target):
        message = N_(f"`@{name}` is not loaded: it leaves an untrusted project. See --trust.")
        return "untrusted", message
    if hops == MAX_HOPS:
        return "deep-import", N_(f"`@{name}` is not loaded: imports stop after {MAX_HOPS} hops.")
    return None


def load_memory(
    project: Folder,
    excludes: Sequence[str] = (),
    may_read: Callable[[Path], bool] = lambda path: True,
) -> Memory:
    """Load the managed and user files, then each directory from the outermost to the project."""
    memory = Memory(project, excludes, may_read)
    user = project.get_origin(project.home)
    if project.managed_dir:  # `excludes` must not remove the organization's instructions
        managed = Memory(project, files=memory.files, problems=memory.problems)
        managed.add(MemoryFile(project.managed_dir / "CLAUDE.md", "managed"), user)
    memory.add(MemoryFile(project.user_dir / "CLAUDE.md", "user"), user)
    memory.add_rules(project.user_dir / "rules", project.path, user)
    for directory in project.levels:
        memory.add_level(directory, project.get_origin(directory))
    return memory
