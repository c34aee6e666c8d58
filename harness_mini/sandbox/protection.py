"""Protect the files in a writable directory that configure programs outside the sandbox."""

import os
import uuid
from functools import lru_cache
from pathlib import Path

from harness_mini.sandbox.git import Repository, find_repository, read_pointer, run_git

type Mounts = dict[Path, list[str | Path]]  # mount point -> bubblewrap options

PROTECTED = [".claude", ".mcp.json"]
PROTECTED_IN_GIT_DIRECTORY = ["hooks", "config", "config.worktree", "commondir", "gitdir"]


def find_writable_repository(directory: Path) -> Repository | None:
    """Return the repository of `directory`, if a command may write to its git directories.

    A command can create a `.git` file that points anywhere. An external git directory therefore
    counts only if it points back (a worktree) or belongs to a parent repository (a submodule).
    """
    repository = find_repository(directory)
    if not repository or (
        repository.root != directory and Path.home().is_relative_to(repository.root)
    ):
        return None
    root, git_directory = repository.root, repository.git_directory
    if git_directory != repository.common_directory:
        is_registered = git_directory.parent == repository.common_directory / "worktrees"
        points_back = read_pointer(git_directory / "gitdir") == root / ".git"
        return repository if is_registered and points_back else None
    parent = find_repository(root.parent)
    is_submodule = parent and git_directory.is_relative_to(parent.git_directory / "modules")
    return repository if git_directory.is_relative_to(root) or is_submodule else None


def list_git_directories(directory: Path) -> list[Path]:
    """List the writable git directories, including those of worktrees and submodules."""
    repository = find_writable_repository(directory)
    if not repository:
        return [directory / ".git"] if (directory / ".git").is_dir() else []
    common_directory = repository.common_directory
    git_directories = [common_directory, *common_directory.glob("worktrees/*/")]
    pending = list(common_directory.glob("modules/"))
    while pending:  # A submodule's name may contain slashes.
        path = pending.pop()
        is_git_directory = (path / "HEAD").exists()
        git_directories += [path] if is_git_directory else []
        pending += path.glob("modules/" if is_git_directory else "*/")
    return [path for path in git_directories if not path.is_symlink()]


def list_protected_paths(directory: Path) -> list[Path]:
    """List the protected paths of `directory`, whether or not they exist."""
    return [directory / name for name in PROTECTED] + [
        git_directory / name
        for git_directory in list_git_directories(directory)
        for name in PROTECTED_IN_GIT_DIRECTORY
    ]


def get_protection_mounts(directory: Path) -> Mounts:
    """Return the mounts that let git write to its directories but not to hooks or settings."""
    # A mount point cannot be renamed, so a git directory cannot be replaced by a modified copy.
    git_directories = [path for path in list_git_directories(directory) if not path.is_symlink()]
    mounts: Mounts = {path: ["--bind", path, path] for path in git_directories}
    protected_paths = list_protected_paths(directory)
    if (directory / ".git").is_file():
        protected_paths.append(directory / ".git")
    for path in (Path(os.path.realpath(path)) for path in protected_paths):
        if path.exists() and any(map(path.is_relative_to, [directory, *git_directories])):
            mounts[path] = ["--ro-bind", path, path]
    return mounts


def create_mount_points(workspace: Path) -> None:
    """Create `.claude` and `.git/hooks` if they are missing: only existing paths can be mounted."""
    for path in (workspace / ".claude", workspace / ".git" / "hooks"):
        if not os.path.lexists(path) and path.parent.is_dir() and os.access(path.parent, os.W_OK):
            path.mkdir(exist_ok=True)


class ProtectionCheck:
    """Detect what read-only mounts cannot prevent. Create it before the command runs."""

    def __init__(self, directory: Path) -> None:
        self.directory = directory
        # Neither a missing path nor a symbolic link can be a mount point.
        self.link_targets = {
            path: path.readlink() if path.is_symlink() else None
            for path in list_protected_paths(directory)
            if path.is_symlink() or not path.exists()
        }
        self.index_entries = get_protected_index_entries(directory)

    def quarantine_new_paths(self) -> list[Path]:
        """Rename each protected path that the command created or replaced. Return the new paths."""
        quarantined = []
        for path, target in self.link_targets.items():
            if path.is_symlink() and path.readlink() == target:
                continue
            if os.path.lexists(path):
                name = f"{path.name}.blocked-{uuid.uuid4().hex[:8]}"
                quarantined.append(path.rename(path.with_name(name)))
            if target and path.parent.is_dir():
                path.symlink_to(target)
        return quarantined

    def find_stale_files(self) -> list[str]:
        """List the protected files that git changed in the index but could not change on disk."""
        entries = get_protected_index_entries(self.directory)
        changed_names = {name for name, _ in entries.items() ^ self.index_entries.items()}
        return [
            name
            for name in sorted(changed_names)
            if not (self.directory / name).is_symlink()
            and self.hash_file(name) != entries.get(name)
        ]

    def hash_file(self, name: str) -> str | None:
        output = run_git(self.directory, "hash-object", "--no-filters", "--", name)
        return output and output.strip()


def get_protected_index_entries(directory: Path) -> dict[str, str]:
    """Map each protected file in git's index to its object id."""
    repository = find_repository(directory)
    if not repository or not (index := repository.git_directory / "index").is_file():
        return {}
    status = index.stat()
    return read_index_entries(directory, (status.st_ino, status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=16)
def read_index_entries(directory: Path, index_version: tuple[int, ...]) -> dict[str, str]:
    """`index_version` is only a cache key."""
    output = run_git(directory, "ls-files", "--stage", "-z", "--", *PROTECTED) or ""
    rows = (row.split("\t", 1) for row in output.split("\0") if row)
    return {name: fields.split()[1] for fields, name in rows}
