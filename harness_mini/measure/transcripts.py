"""Find and stream harness-mini journals and Claude Code transcripts (chapter 14).

Claude Code's format is undocumented and may change, so lines of unknown types are ignored.
"""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path

from harness_mini.i18n import N_, _
from harness_mini.measure.entries import PARSE_ERRORS, decode_object, read_entries
from harness_mini.measure.step_parser import BUFFERED_STEPS, StepParser
from harness_mini.measure.steps import Step
lazy from harness_mini.runtime.journal import FORMAT

# Claude Code's requests outside the conversation, such as those for compaction.
MODEL_CALLS_NAME = "calls.jsonl.record"
SESSION_ID = re.compile(rb'"sessionId": ?"([\w-]+)"')


class NoMessagesError(ValueError):
    """The file is not a transcript, or is one in which nothing was said."""


class Transcript:
    """A conversation on disk. Iteration yields its steps, then those of its subagents."""

    def __init__(self, path: str | Path, sibling_files: Sequence[Path] = ()) -> None:
        self.path, self.sibling_files = Path(path), sibling_files
        self.skipped_lines = 0  # counted during iteration

    @property
    def files(self) -> list[Path]:
        """The main file, unless only its subagents remain, and the files of those subagents."""
        files = sorted(
            Path(parent, name)
            for parent, _, names in os.walk(self.path.parent / self.path.stem / "subagents")
            for name in names
            if is_subagent_file(name) and Path(parent, name).is_file()
        )
        files += self.sibling_files
        return files if files and not self.path.exists() else [self.path, *files]

    def __iter__(self) -> Iterator[Step]:
        return chain.from_iterable(self.read_batches())

    def read_batches(self) -> Iterator[list[Step]]:
        files = self.files
        self.skipped_lines, parser = 0, StepParser({file.stem for file in files})
        for file in files:
            agent = "" if file == self.path else file.stem
            read = parser.read_model_call if file.name == MODEL_CALLS_NAME else parser.read
            if agent and (agent_type := read_agent_type(file)):
                parser.declared_agent_types[agent] = agent_type
            for entries in read_entries(file):
                for entry in entries:
                    if entry is None:
                        self.skipped_lines += 1
                    elif entry.journal_format is None or entry.journal_format == FORMAT:
                        try:
                            read(entry, agent)
                        except PARSE_ERRORS:
                            self.skipped_lines += 1
                    else:
                        raise create_format_error(file, entry.journal_format)
                yield parser.flush(keep=BUFFERED_STEPS)
        if not parser.has_messages:
            raise NoMessagesError(
                _(
                    t"{self.path} holds no messages. Name a journal or a Claude Code transcript: "
                    t"a .jsonl file with one JSON object on each line."
                )
            )
        yield parser.flush(keep=0)


def create_format_error(file: Path, version: int) -> ValueError:
    message = N_(  # stored in a profile's read_errors
        f"{file}: journalFormat={version} is a newer format (supported: {FORMAT}). "
        "Upgrade harness-mini."
    )
    return ValueError(message)


def is_subagent_file(name: str) -> bool:
    return name == MODEL_CALLS_NAME or (name.startswith("agent-") and name.endswith(".jsonl"))


def get_metadata_path(file: Path) -> Path:
    return file.with_suffix(".meta.json")


def read_agent_type(file: Path) -> str:
    """Return the type that Claude Code recorded beside a subagent's `file`, or ""."""
    try:
        return str(decode_object(get_metadata_path(file).read_bytes())["agentType"] or "")
    except (OSError, *PARSE_ERRORS):
        return ""


def find_transcripts(
    path: Path, on_error: Callable[[OSError], None] | None = None
) -> list[Transcript]:
    """Return the conversation in the file `path`, or all those below the directory `path`.

    `on_error` receives the error of each directory that cannot be listed.
    """
    if not path.is_dir():
        return [Transcript(path, group_sibling_files(path.parent.glob("agent-*.jsonl"))[path])]
    paths: set[Path] = set()
    visited = set()
    for directory, subdirectories, names in path.walk(on_error=on_error, follow_symlinks=True):
        if (real_directory := directory.resolve()) in visited:  # a symbolic link, or a loop
            subdirectories.clear()
            continue
        visited.add(real_directory)
        subdirectories.sort()
        parts = directory.relative_to(path).parts
        owner = parts[: parts.index("subagents", 1)] if "subagents" in parts[1:] else None
        for name in names:
            if owner and is_subagent_file(name):
                paths.add(path.joinpath(*owner[:-1], f"{owner[-1]}.jsonl"))
            elif name.endswith((".jsonl", MODEL_CALLS_NAME)) and (directory / name).is_file():
                paths.add(directory / name)
    siblings = group_sibling_files(paths)
    paths.difference_update(*siblings.values())
    return [Transcript(file, siblings[file]) for file in sorted(paths, key=str)]


def group_sibling_files(files: Iterable[Path]) -> defaultdict[Path, list[Path]]:
    """Group subagents' files by main file. Claude Code 2.0 wrote both in one directory."""
    groups = defaultdict(list)
    for file in sorted(file for file in files if file.name.startswith("agent-")):
        with suppress(OSError):
            if not file.is_file():
                continue
            with file.open("rb") as stream:
                match = SESSION_ID.search(stream.read(4_096))
            main_file = match and file.with_name(f"{match[1].decode()}.jsonl")
            if main_file and not is_subagent_file(main_file.name) and main_file.is_file():
                groups[main_file].append(file)
    return groups
