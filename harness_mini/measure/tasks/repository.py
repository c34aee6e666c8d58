"""Read commits from a task's repository. No command here writes to that repository."""

import os
import re
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import mkdtemp

from harness_mini.processes import get_inherited_environment
from harness_mini.sandbox.git import get_temporary_directory

TIMEOUT_SECONDS = 600
GIT = ["git", "-c", f"core.hooksPath={os.devnull}", "-c", "core.fsmonitor=", "-c", "gc.auto=0"]
URL = re.compile(r"\w+://|[\w.-]+@[\w.-]+:")
NETWORK_VARIABLE = re.compile(
    r"(HTTPS?|ALL|NO)_PROXY|GOPROXY|NPM_CONFIG_REGISTRY|PIP_((EXTRA_)?INDEX_URL|CERT|CONFIG_FILE)"
    r"|UV_(INDEX(_URL)?|DEFAULT_INDEX|SYSTEM_CERTS|NATIVE_TLS)|\w+_CA_(BUNDLE|CERTS)",
    re.IGNORECASE,
)
REGULAR_FILE_MODES = ("100644", "100755")


@dataclass(frozen=True)
class FileContent:
    data: bytes
    is_executable: bool = False


def get_network_environment() -> dict[str, str]:
    """Return the user's proxy, certificate and package index variables."""
    return {name: value for name, value in os.environ.items() if NETWORK_VARIABLE.fullmatch(name)}


def run_git(directory: Path, *arguments: str) -> bytes:
    """Return git's output. Raise ValueError with its message if it fails."""
    environment = get_inherited_environment() | get_network_environment()
    environment["SSH_AUTH_SOCK"] = os.getenv("SSH_AUTH_SOCK", "")
    try:
        process = subprocess.run(
            [*GIT, "-C", str(directory), *arguments],
            env=environment | {"GIT_TERMINAL_PROMPT": "0"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=TIMEOUT_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise ValueError(f"A task with a `repository` needs git, which failed: {error}") from None
    if process.returncode:
        message = " ".join(process.stderr.decode(errors="replace").split())
        raise ValueError(f"`git {arguments[0]}` failed in {directory}: {message}")
    return process.stdout


@cache
def clone_url(url: str) -> Path:
    """Clone once per process, into a directory that is removed at exit."""
    directory = Path(mkdtemp(dir=get_temporary_directory().name))
    run_git(directory, "clone", "--quiet", "--bare", "--", url, ".")
    return directory


def find_git_directory(repository: str) -> Path:
    directory = clone_url(repository) if URL.match(repository) else Path(repository)
    return Path(os.fsdecode(run_git(directory, "rev-parse", "--absolute-git-dir").rstrip(b"\r\n")))


def resolve_commit(repository: str, revision: str) -> str:
    """Return the full id of `revision`, so that a branch that moves changes the fingerprint."""
    directory, name = find_git_directory(repository), f"{revision}^{{commit}}"
    try:
        output = run_git(directory, "rev-parse", "--verify", "--end-of-options", name)
    except ValueError:
        raise ValueError(f"{repository} has no commit {revision!r}") from None
    return output.decode().strip()


def check_out_commit(repository: str, commit: str, workspace: Path) -> None:
    """Create a repository that has only `commit`: no later history, remote or shared object."""
    source = str(find_git_directory(repository))
    run_git(workspace, "init", "--quiet", "--template=", "--initial-branch=main")
    run_git(workspace, "fetch", "-q", "--depth=1", "--no-write-fetch-head", "--", source, commit)
    run_git(workspace, "reset", "--quiet", "--hard", commit)


def read_changes(repository: str, old: str, new: str) -> dict[str, FileContent | None]:
    """Map each path that differs between two commits to its new content, or None if deleted."""
    directory = find_git_directory(repository)
    output = run_git(directory, "diff-tree", "-r", "-z", "--no-renames", old, new)
    fields = os.fsdecode(output).split("\0")
    changes: dict[str, FileContent | None] = {}
    for header, name in zip(fields[::2], fields[1::2], strict=False):
        _, mode, _, blob, status = header.split()
        if status == "D":
            changes[name] = None
        elif mode in REGULAR_FILE_MODES:
            data = run_git(directory, "cat-file", "blob", blob)
            changes[name] = FileContent(data, is_executable=mode == "100755")
    return changes
