"""Diagnostics: every part of a configuration that has no effect is reported with its location."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
lazy from difflib import get_close_matches

from harness_mini.i18n import N_


@dataclass(frozen=True)
class Diagnostic:
    """A `code` that starts with `unsupported` marks input that is valid in Claude Code."""

    file: Path | None  # None for the command line
    line: int
    code: str
    message: str

    def __str__(self) -> str:
        return f"{format_location(self.file, self.line)}: {self.message}"


class SetupError(ValueError):
    """A fatal configuration error: ignoring it could disable a guard."""

    def __init__(self, problem: Diagnostic) -> None:
        super().__init__(problem)
        self.problem = problem


def format_location(file: Path | None, line: int) -> str:
    return f"{file}:{line}" if file else "command line"


def format_trust_message(key: str) -> str:
    return N_(f"`{key}` has no effect until the project is trusted. See --trust.")


def suggest_name(name: str, known: Collection[str]) -> str:
    """Return " Did you mean ...?" if `name` is similar to a known name, else ""."""
    similar = get_close_matches(name, sorted(known), n=1, cutoff=0.7)
    return N_(f" Did you mean `{similar[0]}`?") if similar else ""
