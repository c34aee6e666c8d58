"""Run a command under bubblewrap. Rules check a command's text; this limits its effects."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from harness_mini.processes import run_process, shell_argv
from harness_mini.sandbox.git import get_user_config_files
from harness_mini.sandbox.protection import (
    Mounts,
    create_mount_points,
    find_writable_repository,
    get_protection_mounts,
)

# Masked by empty, private mounts: shared temporary directories, service sockets, credentials.
HIDDEN = """
    /tmp /var/tmp /dev/shm /run
    ~/.ssh ~/.gnupg ~/.aws ~/.azure ~/.kube ~/.docker ~/.config ~/.password-store ~/.mozilla
    ~/.anthropic ~/.claude ~/.claude.json ~/.jupyter ~/.ipython ~/.local/share/jupyter
    ~/.local/share/harness-mini
    ~/.local/share/keyrings ~/.cache/huggingface/token ~/.cargo/credentials.toml
    ~/.netrc ~/.git-credentials ~/.npmrc ~/.pypirc ~/.pgpass ~/.env
    ~/.bashrc ~/.bash_profile ~/.profile ~/.zshrc ~/.zshenv ~/.zprofile
    ~/.bash_history ~/.zsh_history
"""
# Entries of ~/.config that change the results of a command and contain no credentials.
VISIBLE_CONFIG = ["black", "fd", "flake8", "mypy", "pycodestyle", "pylintrc", "ruff", "yamllint"]
# Without overlay support, only these entries of ~/.cache are writable, and they start empty.
BUILD_CACHES = ["ccache", "deno", "go-build", "matplotlib", "pip", "uv", "yarn"]

# Resolved at import, before any command can put its own `bwrap` on the PATH.
BWRAP = shutil.which("bwrap") or "bwrap"
ISOLATE = ["--unshare-all", "--cap-drop", "ALL", "--new-session", "--die-with-parent"]
SYSTEM = ["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "--setenv", "TMPDIR", "/tmp"]


def available() -> bool:
    """Return True if the sandbox works on this machine."""
    return get_unavailable_reason() is None


@cache
def get_unavailable_reason() -> str | None:
    """Try the sandbox once. If it does not work, return the cause and the fix."""
    if sys.platform != "linux":
        return "It requires Linux. To isolate commands, use a Linux container or virtual machine."
    if not shutil.which(BWRAP):
        return "bubblewrap is not installed. Install it, for example with `apt install bubblewrap`."
    with tempfile.TemporaryDirectory() as directory:
        error = probe(wrap(shell_argv("true"), Path(directory)))
    return error and (
        f"bubblewrap failed: {error}. Allow {BWRAP} to create user namespaces: on Ubuntu 24.04 "
        "or later with an AppArmor profile that has `userns,`, in a container with its "
        "security options."
    )


def probe(argv: list[str]) -> str | None:
    """Run `argv` and return its error message, or None if it succeeds."""
    try:
        result = run_process(argv, cwd=Path("/"), timeout=30)
    except OSError as error:
        return str(error)
    message = " ".join(result.stderr.split())[:300] or f"exit code {result.exit_code}"
    return message if result.exit_code else None


def wrap(
    argv: list[str],
    workspace: Path,
    readable: Iterable[Path] = (),
    *,
    writable: Iterable[Path] = (),
    masked: Iterable[Path] = (),
    pinned: Iterable[Path] = (),
) -> list[str]:
    """Return the arguments that run `argv` without network access.

    Only `workspace` and `writable` can be modified. `readable` paths stay visible inside a hidden
    directory. `masked` paths cannot be read, and `pinned` directories cannot be renamed.
    """
    workspace = workspace.resolve()
    directories = [workspace, *(path.resolve() for path in writable if path.is_dir())]
    hidden = {Path(name).expanduser().resolve() for name in HIDDEN.split()}
    mounts = get_cache_mounts() | {path: hide(path) for path in hidden if os.access(path, os.F_OK)}

    visible = {*get_program_directories(), *readable}
    visible |= {Path.home() / ".config" / name for name in VISIBLE_CONFIG}
    if repository := find_writable_repository(workspace):
        visible.add(repository.root)  # Otherwise git sees the rest of the working tree as deleted.
    for path, source in (
        {path: path for path in visible} | get_user_config_files(workspace)
    ).items():
        # A symbolic link in a hidden directory is hidden too, so mount at both of its ends.
        roots = [parent for parent in path.parents if parent.resolve() in hidden]
        links = [root.resolve() / path.relative_to(root) for root in roots[-1:]]
        for target in {*links, path.resolve()} - hidden:
            if source != path or not hidden.isdisjoint(target.parents):
                mounts[target] = ["--ro-bind-try", source, target]
    # A writable directory shows its contents, except for the hidden paths inside it.
    for directory in directories:
        covered_by = {path for path in hidden if path.is_relative_to(directory)}
        for path in [path for path in mounts if path.is_relative_to(directory)]:
            if path not in hidden and covered_by.isdisjoint(path.parents):
                del mounts[path]
        mounts[directory] = ["--bind", directory, directory]

    create_mount_points(workspace)
    for directory in directories:
        mounts |= get_protection_mounts(directory)
    for path in pinned:
        if get_mount_type(path, mounts) == "--bind":
            mounts[path] = ["--bind", path, path]
    for path in [*get_host_sockets(), *sorted(masked)]:  # A read-only socket accepts connections.
        if get_mount_type(path, mounts) != "--tmpfs":
            mounts[path] = hide(path)
            if path.is_dir():
                mounts = {key: value for key, value in mounts.items() if path not in key.parents}
                mounts[path] += ["--remount-ro", path]
    # A later mount covers an earlier one, and sorting puts each directory before its contents.
    options = [str(option) for path in sorted(mounts) for option in mounts[path]]
    return [BWRAP, *ISOLATE, *SYSTEM, *options, "--chdir", str(workspace), "--", *argv]


def hide(path: Path) -> list[str | Path]:
    return ["--tmpfs", path] if path.is_dir() else ["--ro-bind", os.devnull, path]


def get_mount_type(path: Path, mounts: Mounts) -> str:
    """Return the bubblewrap option of the innermost mount that contains `path`."""
    enclosing = (mounts[parent][0] for parent in (path, *path.parents) if parent in mounts)
    return str(next(enclosing, "--ro-bind"))


def get_cache_mounts() -> Mounts:
    """Make the user's caches writable. Writes are discarded, so a cache cannot be poisoned."""
    mounts: Mounts = {}
    cache_home = Path(os.getenv("XDG_CACHE_HOME") or Path.home() / ".cache").resolve()
    for path in (cache_home, (Path.home() / ".npm").resolve()):
        with suppress(OSError):  # A read-only home directory has no writable cache.
            if path == cache_home or shutil.which("npm"):
                path.mkdir(exist_ok=True)
            if path.is_dir() and supports_overlay(path):
                mounts[path] = ["--overlay-src", path, "--tmp-overlay", path]
            elif path.is_dir():
                mounts[path] = ["--tmpfs", path]
                for child in path.iterdir() if path == cache_home else []:
                    if child.name not in BUILD_CACHES:
                        mounts[child] = ["--ro-bind-try", child, child]
    return mounts


@cache
def supports_overlay(path: Path) -> bool:
    """Overlay mounts need bubblewrap 0.11, and fail on some file systems."""
    overlay = ["--overlay-src", str(path), "--tmp-overlay", str(path)]
    return probe([BWRAP, *ISOLATE, *SYSTEM, *overlay, *shell_argv("true")]) is None


def get_program_directories() -> set[Path]:
    """Return the directories on the PATH and the Python environments behind them."""
    names = [*os.get_exec_path(), sys.prefix, sys.base_prefix, os.getenv("VIRTUAL_ENV", "/")]
    return {Path(name).resolve() for name in names}


def get_host_sockets() -> set[Path]:
    """Return the paths of the Unix sockets that are open on this machine."""
    table = os.fsdecode(Path("/proc/net/unix").read_bytes())
    names = {row[row.index(" /") + 1 :] for row in table.splitlines() if " /" in row}
    return {Path(name).resolve() for name in names if os.access(name, os.W_OK)}
