"""Find and read configuration files, confining an untrusted project's symlinks to the project."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from harness_mini.extensions.diagnostics import Diagnostic, SetupError
from harness_mini.i18n import N_
from harness_mini.text_files import decode_text

MAX_BYTES = 4 * 2**20


def read_text(file: Path) -> str:
    """UTF-8, or UTF-16 as Windows saves it. Guessing at other encodings would garble rules."""
    try:
        if file.is_file() and file.stat().st_size <= MAX_BYTES:
            text = decode_text(file.read_bytes(), unicode_only=True).text
            return text.replace("\r\n", "\n").replace("\r", "\n")
        line, cause = 1, N_("it is a broken link, a directory or larger than 4 MiB")
    except UnicodeDecodeError as error:
        line, cause = error.object.count(b"\n", 0, error.start) + 1, N_("it is not saved as UTF-8")
    except OSError as error:
        line, cause = 1, error.strerror or str(error)
    raise SetupError(
        Diagnostic(file, line, "unreadable", N_(f"This file cannot be read: {cause}."))
    )


@dataclass(frozen=True)
class Origin:
    """The owner of a set of files. Unless `trusted`, their symlinks and imports stay in `root`."""

    scope: str  # "user" or "project"
    root: Path
    trusted: bool

    def admits(self, path: Path) -> bool:
        return self.trusted or path.resolve().is_relative_to(self.root)

    def read(self, file: Path, diagnostics: list[Diagnostic]) -> str | None:
        """Return the file's text, or None after appending a diagnostic."""
        try:
            if self.admits(file):
                return read_text(file)
            diagnostics.append(report_external_link(file))
        except SetupError as error:
            diagnostics.append(error.problem)
        return None

    def find_markdown(self, top: Path, diagnostics: list[Diagnostic]) -> Iterator[Path]:
        """Yield the .md files below `top` in sorted order, entering each linked directory once."""
        seen: set[Path] = set()
        for directory, subdirectories, names in os.walk(top, followlinks=True):
            subdirectories.sort()
            if not self.admits(Path(directory)):
                diagnostics.append(report_external_link(Path(directory)))
            elif (real := Path(directory).resolve()) not in seen:
                seen.add(real)
                visible = (name for name in sorted(names) if not name.startswith("."))
                yield from (Path(directory, name) for name in visible if name.endswith(".md"))
                continue
            subdirectories.clear()


def report_external_link(link: Path) -> Diagnostic:
    message = "Not loaded: it is a link that leads out of an untrusted project. See --trust."
    return Diagnostic(link, 1, "untrusted", message)
