"""Restore a directory in place. The agent controls its contents, so no link is ever followed."""

import os
import shutil
import stat
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from harness_mini.measure.tasks.repository import FileContent

type Listing = dict[str, tuple[int, ...]]  # relative path -> the stat fields that an edit changes

DIRECTORY = (stat.S_IFDIR,)


def list_directory(root: Path) -> Listing:
    listing: Listing = {}
    pending = [""]
    while pending:
        prefix = pending.pop()
        if not os.access(root / prefix, os.R_OK | os.W_OK | os.X_OK):
            (root / prefix).chmod(0o755)
        for entry in os.scandir(root / prefix):
            name, status = prefix + entry.name, entry.stat(follow_symlinks=False)
            if stat.S_ISDIR(status.st_mode) and not entry.is_junction():
                listing[name] = DIRECTORY
                pending.append(f"{name}/")
            else:
                times = status.st_mtime_ns, status.st_ctime_ns
                listing[name] = (status.st_mode, status.st_size, *times)
    return listing


def find_changed_paths(old: Listing, new: Listing) -> list[str]:
    """Return the added, modified and deleted paths, each directory before its contents."""
    return sorted({name for name, _ in old.items() ^ new.items()})


def remove_path(path: Path) -> None:
    if path.is_dir(follow_symlinks=False) and not path.is_junction():
        shutil.rmtree(path)
    elif os.path.lexists(path):
        if os.name == "nt" and not path.is_symlink():
            path.chmod(stat.S_IWRITE)  # Windows cannot delete a read-only file
        path.unlink()


def clear_path(root: Path, name: str) -> Path:
    """Remove `name`, and make each of its parents a real directory. Return its path."""
    for parent in reversed(PurePosixPath(name).parents[:-1]):
        if not (root / parent).is_dir(follow_symlinks=False):
            remove_path(root / parent)
            (root / parent).mkdir()
    remove_path(root / name)
    return root / name


def write_contents(root: Path, contents: Mapping[str, FileContent | None]) -> None:
    """Write each file, or delete it if its content is None."""
    for name, content in contents.items():
        path = clear_path(root, name)
        if content:
            path.write_bytes(content.data)
            path.chmod(0o755 if content.is_executable else 0o644)


class Snapshot:
    """A copy of `root` in `backup`. `restore` copies back only what has changed."""

    def __init__(self, root: Path, backup: Path) -> None:
        self.root, self.backup = root, backup
        shutil.copytree(root, backup, symlinks=True)
        self.listing = list_directory(root)

    def restore(self) -> None:
        current = list_directory(self.root)
        changed = find_changed_paths(self.listing, current)
        for name in reversed(changed):
            if name in current:
                remove_path(self.root / name)
        for name in changed:
            if self.listing.get(name) == DIRECTORY:
                (self.root / name).mkdir()
            elif name in self.listing:
                shutil.copy2(self.backup / name, self.root / name, follow_symlinks=False)
        if changed:
            self.listing = list_directory(self.root)
