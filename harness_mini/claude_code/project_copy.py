"""Make a disposable copy of a project, and read back its files. Links are never followed."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

MAX_FILE_COUNT = 100_000
MAX_BYTES = 2**30


def is_dependency_directory(path: Path) -> bool:
    """These are large, so they are mounted read-only instead of copied."""
    return path.name == "node_modules" or os.path.lexists(path / "pyvenv.cfg")


def walk_entries(root: Path) -> Iterator[Path]:
    """Yield everything below `root`, parents first, but not the contents of dependencies."""
    for directory, directory_names, file_names in root.walk():  # Links count as files.
        yield from (directory / name for name in [*directory_names, *file_names])
        directory_names[:] = [
            name for name in directory_names if not is_dependency_directory(directory / name)
        ]


def copy_directory(source: Path, destination: Path) -> list[Path]:
    """Copy files, directories and links. Return the dependency directories, which stay empty."""
    entries, byte_count = [], 0
    for path in walk_entries(source):
        entries.append(path)
        byte_count += path.lstat().st_size
        if len(entries) > MAX_FILE_COUNT or byte_count > MAX_BYTES:
            raise ValueError(
                f"{source} is too large to copy: the limits are {MAX_FILE_COUNT:,} files and "
                f"{MAX_BYTES // 2**20:,} MB. Use a shallow clone of the project."
            )
    destination.mkdir(parents=True, exist_ok=True)
    dependency_directories = []
    for path in entries:
        target = destination / path.relative_to(source)
        if path.is_dir(follow_symlinks=False):
            target.mkdir(exist_ok=True)
            if is_dependency_directory(path):
                dependency_directories.append(path)
        elif path.is_symlink() or path.is_file():  # not sockets, pipes or devices
            shutil.copy2(path, target, follow_symlinks=False)
    return dependency_directories


def read_files(root: Path) -> dict[str, bytes]:
    """Return the regular files below `root` by relative path, except those of git."""
    paths = {
        path.relative_to(root): path
        for path in walk_entries(root)
        if path.is_file(follow_symlinks=False) and os.access(path, os.R_OK)
    }
    paths = {name: path for name, path in paths.items() if ".git" not in name.parts}
    if sum(path.stat().st_size for path in paths.values()) > MAX_BYTES:
        raise ValueError(f"The run left more than {MAX_BYTES // 2**20:,} MB of files.")
    return {name.as_posix(): path.read_bytes() for name, path in sorted(paths.items())}
