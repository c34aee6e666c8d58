"""The project directory, the user's home directory, and whether the project is trusted."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

from harness_mini.extensions.files import Origin
from harness_mini.extensions.trust import is_trusted, trust
from harness_mini.i18n import _

MANAGED_DIRECTORY = {
    "darwin": Path("/Library/Application Support/ClaudeCode"),
    "win32": Path("C:/Program Files/ClaudeCode"),
}.get(sys.platform, Path("/etc/claude-code"))


@dataclass(frozen=True)
class Folder:
    """Loaders read only below these paths, so a notebook can pass a temporary `home`."""

    path: Path
    home: Path
    trusted: bool = False
    config_dir: Path | None = None  # replaces home/.claude

    def __post_init__(self) -> None:
        for name in ("path", "home"):
            object.__setattr__(self, name, Path(getattr(self, name)).expanduser().resolve())
        if not self.path.is_dir():
            raise NotADirectoryError(_(t"{self.path} is not a directory. Name one that exists."))

    @property
    def user_dir(self) -> Path:
        return self.config_dir or self.home / ".claude"

    @property
    def managed_dir(self) -> Path | None:
        """The organization's settings apply with the real home, but not with a temporary one."""
        return MANAGED_DIRECTORY if self.home == Path.home().resolve() else None

    @property
    def levels(self) -> list[Path]:
        """`path` and its ancestors up to `home`, or else to the root. Outermost first."""
        ancestors = [self.path, *self.path.parents]
        end = ancestors.index(self.home) + 1 if self.home in ancestors else None
        return ancestors[:end][::-1]

    @property
    def repository(self) -> list[Path]:
        """The directories from the git repository's root down to `path`, or only `path`."""
        levels = self.levels
        roots = [i for i, directory in enumerate(levels) if (directory / ".git").exists()]
        return levels[roots[-1] :] if roots else [self.path]

    def get_origin(self, directory: Path) -> Origin:
        """Files in `directory` belong to the project, unless it is the user's home."""
        is_home = directory == self.home
        return Origin("user" if is_home else "project", directory, is_home or self.trusted)

    def get_claude_directories(self, levels: list[Path]) -> dict[Path, Origin]:
        """Return the user's .claude directory, then the one in each of `levels`."""
        origins = {
            directory / ".claude": self.get_origin(directory)
            for directory in levels
            if directory != self.home
        }
        return {self.user_dir: self.get_origin(self.home)} | origins

    def list_subdirectories(self, file: Path) -> list[Path]:
        """Return the directories strictly between `path` and `file`, outermost first."""
        depth, parts = len(self.path.parts), file.parts
        if parts[:depth] != self.path.parts:
            return []
        return [Path(*parts[:end]) for end in range(depth + 1, len(parts))]

    def format_path(self, path: Path) -> str:
        """Format `path` relative to the project or to the home directory, where possible."""
        if path.is_relative_to(self.path):
            return path.relative_to(self.path).as_posix()
        if path.is_relative_to(self.home):
            return f"~/{path.relative_to(self.home).as_posix()}"
        return str(path)


def real_folder(path: Path, trust_now: bool = False) -> Folder:
    """Return a Folder with the real home directory and the stored trust decision."""
    config = os.environ.get("CLAUDE_CONFIG_DIR")
    config_dir = Path(config).expanduser().resolve() if config else None
    project = Folder(path, Path.home(), trust_now or is_trusted(path), config_dir)
    if trust_now:
        trust(project.path)
    return project
