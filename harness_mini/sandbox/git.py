"""Locate a repository's directories and the user's git configuration."""

import os
import re
import subprocess
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from harness_mini.processes import get_inherited_environment

GIT_TIMEOUT_SECONDS = 5
PATH_KEYS = {"core.excludesfile", "core.attributesfile", "core.hookspath", "commit.template"}
PROGRAM_SETTING = re.compile(
    r"^(local|worktree)\t(core\.(fsmonitor|editor)|filter\.(?!lfs\.)"
    r"|(diff|merge|gpg)\..*(external|command|textconv|driver|program)$)",
    re.MULTILINE,
)
CREDENTIAL = re.compile(
    r"^(credential|http|sendemail|imap)\.|^[^\n]*(token|secret|password|key)\n|://[^/\s]+@"
)


@dataclass(frozen=True)
class Repository:
    """A working tree. Its two git directories differ only in a linked worktree."""

    root: Path
    git_directory: Path  # HEAD and the index
    common_directory: Path  # objects, refs, hooks and config


def read_pointer(path: Path) -> Path | None:
    """Return the path stored in a `.git`, `commondir` or `gitdir` file, or None if unreadable."""
    try:
        text = os.fsdecode(path.read_bytes()) if path.is_file() else ""
        target = text.removeprefix("gitdir: ").rstrip("\r\n")
        return (path.parent / target).resolve() if target else None
    except OSError, ValueError:
        return None


def find_repository(directory: Path) -> Repository | None:
    """Return the innermost repository that contains `directory`."""
    for root in (directory, *directory.parents):
        git_directory = read_pointer(root / ".git") or Path(os.path.realpath(root / ".git"))
        if os.access(git_directory / "HEAD", os.F_OK):
            common_directory = read_pointer(git_directory / "commondir") or git_directory
            return Repository(root, git_directory, common_directory)
    return None


def run_git(directory: Path, *arguments: str, stdin: str = "") -> str | None:
    """Return the output of a read-only git command, or None if it fails or times out.

    This runs outside the sandbox, so it disables the configuration through which such a command
    starts other programs: the file system monitor, and the fetches of a partial clone.
    """
    try:
        result = subprocess.run(
            ["git", "-c", "core.fsmonitor=", "--literal-pathspecs", *arguments],
            cwd=directory,
            env=get_inherited_environment() | {"GIT_ALLOW_PROTOCOL": "", "GIT_NO_LAZY_FETCH": "1"},
            input=os.fsencode(stdin),
            capture_output=True,
            timeout=GIT_TIMEOUT_SECONDS,
            check=True,
        )
    except OSError, subprocess.SubprocessError:
        return None
    return os.fsdecode(result.stdout)


def git_runs_programs(directory: Path, include_hooks: bool = False) -> bool:
    """Return True if the repository's own configuration, or a hook, makes git run a program."""
    repository = find_repository(directory)
    if not repository:
        return False
    settings = run_git(directory, "config", "--list", "--name-only", "--show-scope") or ""
    hooks = (repository.common_directory / "hooks").glob("*")
    has_hooks = "\tcore.hookspath\n" in settings or any(hook.suffix != ".sample" for hook in hooks)
    return (include_hooks and has_hooks) or PROGRAM_SETTING.search(settings) is not None


def get_user_config_files(workspace: Path) -> dict[Path, Path]:
    """Map each file of the user's git configuration to the file to mount at its path.

    That is the file itself, or a copy without its credentials if it has any.
    """
    directory = Path(os.getenv("XDG_CONFIG_HOME") or Path.home() / ".config") / "git"
    paths = [directory / "ignore", directory / "attributes"]
    entries_by_file: dict[Path, list[str]] = {}
    output = run_git(workspace, "config", "--list", "--show-scope", "--show-origin", "-z") or ""
    fields = output.split("\0")
    for scope, origin, entry in zip(fields[::3], fields[1::3], fields[2::3], strict=False):
        if scope not in ("system", "global"):  # A repository must not choose what is exposed.
            continue
        entries_by_file.setdefault(workspace / origin.removeprefix("file:"), []).append(entry)
        key, _, value = entry.partition("\n")
        if key in PATH_KEYS and value.startswith(("/", "~/")):
            paths.append(Path(value).expanduser())
    files = {path: path for path in paths if os.access(path, os.R_OK)}
    for path, entries in entries_by_file.items():
        public_entries = tuple(entry for entry in entries if not is_credential(entry))
        files[path] = path if len(public_entries) == len(entries) else write_config(public_entries)
    return files


def is_credential(entry: str) -> bool:
    return not entry.startswith("user.") and CREDENTIAL.search(entry) is not None


@cache
def get_temporary_directory() -> tempfile.TemporaryDirectory[str]:
    """Return a directory that is removed when the process exits."""
    return tempfile.TemporaryDirectory(prefix="harness-mini-")


@cache
def write_config(entries: tuple[str, ...]) -> Path:
    """Write entries of the form "key\\nvalue" to a temporary git configuration file."""
    descriptor, name = tempfile.mkstemp(dir=get_temporary_directory().name)
    os.close(descriptor)
    for entry in entries:
        key, separator, value = entry.partition("\n")
        run_git(
            Path(name).parent, "config", "-f", name, "--add", key, value if separator else "true"
        )
    return Path(name)
