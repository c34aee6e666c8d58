"""The date on which each line entered the git history. A moved line keeps its date."""

import subprocess
from collections.abc import Collection
from datetime import UTC, date, datetime
from pathlib import Path

from harness_mini.processes import get_inherited_environment

TIMEOUT_SECONDS = 60
# A repository's own configuration can name programs for git to run: a pager, a file monitor, diff
# drivers, a signature checker, a transport for missing objects. Each is switched off here. Filters
# run only on the working tree, which `git log` never reads.
GIT = ["git", "--no-pager", "--literal-pathspecs", "-c", "core.fsmonitor=false"]
LOG = """
    log --no-ext-diff --no-textconv --no-show-signature --no-color --no-renames --text
    --first-parent --root --patch --unified=0 --format=@%at
"""
NO_TRANSPORT = {"GIT_ALLOW_PROTOCOL": "", "GIT_NO_LAZY_FETCH": "1"}


def read_line_dates(project: Path, files: Collection[Path]) -> dict[str, date]:
    """Map each line ever added to `files` to its date. Empty without a complete history."""
    relative_paths = [file.relative_to(project) for file in files if file.is_relative_to(project)]
    paths = {".claude" if path.parts[0] == ".claude" else str(path) for path in relative_paths}
    if not paths or run_git(project, "rev-parse", "--is-shallow-repository").strip() != "false":
        return {}
    dates: dict[str, date] = {}
    day = date.max
    for line in run_git(project, *LOG.split(), "--", *sorted(paths)).split("\n"):
        if line[:1] == "@" and line[1:].isdecimal():
            day = datetime.fromtimestamp(min(int(line[1:]), 2**32), UTC).date()
        elif line[:1] == "+":
            dates[normalize_line(line[1:])] = day  # the log is newest first, so the oldest wins
    return dates


def get_newest_date(lines: list[str], dates: dict[str, date]) -> date | None:
    """Return the date of the newest of `lines`, or None if one is not committed."""
    line_dates = [dates.get(line) for line in map(normalize_line, lines) if line]
    return max(filter(None, line_dates)) if line_dates and all(line_dates) else None


def normalize_line(line: str) -> str:
    """Strip commas too: appending to a JSON list adds one to the previous line."""
    return line.strip(" \t\r\ufeff,")


def run_git(project: Path, *arguments: str) -> str:
    try:
        process = subprocess.run(
            [*GIT, "-C", str(project), *arguments],
            env=get_inherited_environment() | NO_TRANSPORT,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=TIMEOUT_SECONDS,
            check=True,
        )
    except OSError, subprocess.SubprocessError:  # git is missing, or there is no repository
        return ""
    return process.stdout.decode(errors="replace")
