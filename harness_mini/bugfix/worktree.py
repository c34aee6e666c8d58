"""The git worktree that holds all of the flow's changes."""

import os
import shutil
import subprocess
from collections.abc import Collection
from dataclasses import dataclass
from itertools import count
from pathlib import Path

# Inside a git hook, these would redirect every command to the user's own index.
LOCATION_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR")
# A git hook runs outside the sandbox, and may execute code that the model has edited.
GIT = ["git", "-c", f"core.hooksPath={os.devnull}", "-c", "core.quotePath=false"]
DIFF = ["diff", "--no-color", "--no-ext-diff", "--no-textconv", "--no-renames"]
FALLBACK_IDENTITY = ["-c", "user.name=harness-mini", "-c", "user.email=fix@harness-mini.invalid"]


class CommandError(OSError):
    """git or gh is missing, or exited with an error."""


def run_program(directory: Path, argv: list[str], stdin: str = "") -> str:
    """Run git or gh with the user's credentials, and return its standard output."""
    if not (program := shutil.which(argv[0])):
        raise CommandError(f"{argv[0]} is not installed, or is not on the PATH.")
    process = subprocess.run(
        [program, *argv[1:]],
        cwd=directory,
        env={name: value for name, value in os.environ.items() if name not in LOCATION_VARIABLES},
        input=stdin.encode(errors="replace"),
        capture_output=True,
    )
    if process.returncode:
        raise CommandError(f"{argv[0]} failed: {process.stderr.decode(errors='replace').strip()}")
    return process.stdout.decode(errors="replace").rstrip()


def run_git(repository: Path, *arguments: str, stdin: str = "") -> str:
    return run_program(repository, [*GIT, "--literal-pathspecs", *arguments], stdin)


def query_git(repository: Path, *arguments: str) -> str:
    """Like `run_git`, but return "" if the command fails."""
    try:
        return run_git(repository, *arguments)
    except CommandError:
        return ""


def list_paths(repository: Path, command: str, *arguments: str) -> list[str]:
    return list(filter(None, run_git(repository, command, "-z", *arguments).split("\0")))


def list_untracked(repository: Path) -> list[str]:
    """List the paths that git neither tracks nor ignores. A new directory is one entry."""
    options = ["--others", "--exclude-standard", "--directory", "--no-empty-directory"]
    return list_paths(repository, "ls-files", *options)


def commit_changes(repository: Path, message: str, excluded: Collection[str] = ()) -> None:
    """Commit every change, except untracked paths below `excluded`. Do nothing if there is none."""
    prefixes = tuple(name for name in excluded if name.endswith("/"))
    new_paths = [
        name
        for name in list_paths(repository, "ls-files", "--others", "--exclude-standard")
        if name not in excluded and not name.startswith(prefixes)
    ]
    run_git(repository, "add", "--update")
    if new_paths:
        options = ["--pathspec-from-file=-", "--pathspec-file-nul"]
        run_git(repository, "add", *options, stdin="\0".join(new_paths))
    if run_git(repository, "diff", "--cached", "--name-only"):
        identity = [] if query_git(repository, "var", "GIT_AUTHOR_IDENT") else FALLBACK_IDENTITY
        run_git(repository, *identity, "commit", "--file=-", stdin=message.strip() or "Change")


def find_checkout(directory: Path) -> Path:
    """Return the root of the repository that contains `directory`."""
    run_git(Path(), "--version")  # raises if git is missing
    if not (root := query_git(directory, "rev-parse", "--show-toplevel")):
        raise ValueError(f"{directory.resolve()} is not in a git repository. Pass --cwd.")
    return Path(root).resolve()


@dataclass(frozen=True)
class Worktree:
    """A second working tree of the repository at `checkout`, whose own files never change."""

    checkout: Path
    path: Path

    def create(self, revision: str) -> None:
        """Check out `revision`, a branch or a commit, replacing any partial worktree."""
        shutil.rmtree(self.path, ignore_errors=True)
        # The second --force also reuses a registration that a killed `worktree add` left locked.
        options = ["--detach", "--force", "--force"]
        run_git(self.checkout, "worktree", "add", *options, str(self.path), revision)

    def choose_branch_name(self, name: str) -> str:
        """Return fix/NAME, or a variant that no local or remote branch has."""
        references = run_git(self.path, "for-each-ref", "--format=%(refname)").split()
        prefix = "fix-" if "refs/heads/fix" in references else "fix/"  # it cannot be a directory
        candidates = (prefix + name + (f"-{number}" if number > 1 else "") for number in count(1))
        return next(c for c in candidates if not any(r.endswith(f"/{c}") for r in references))

    def switch_branch(self, branch: str) -> None:
        if run_git(self.path, "branch", "--show-current") == branch:
            return
        exists = query_git(self.path, "rev-parse", "--verify", f"refs/heads/{branch}")
        run_git(self.path, "switch", *([] if exists else ["--create"]), branch)

    def get_head(self) -> str:
        return run_git(self.path, "rev-parse", "HEAD")

    def get_diff(self, base: str, *options: str) -> str:
        return run_git(self.path, *DIFF, *options, base, "HEAD")

    def format_commits(self, base: str) -> str:
        options = ["--reverse", "--no-show-signature", "--format=- %s"]
        return run_git(self.path, "log", *options, f"{base}..")
