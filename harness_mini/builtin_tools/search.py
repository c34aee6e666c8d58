"""Glob and Grep."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from harness_mini.builtin_tools.disk import load_text, truncate_line
from harness_mini.builtin_tools.paths import format_path, resolve_path
from harness_mini.messages import ToolResult
from harness_mini.session import Context
from harness_mini.tools import tool
lazy from harness_mini.builtin_tools.scan import compile_pattern, scan_files
lazy from harness_mini.builtin_tools.walk import IncompleteSearchError, Search

MAX_PATHS = 100

OutputMode = Literal["files_with_matches", "content", "count"]


@tool(read_only=True)
def Glob(context: Context, pattern: str, path: str = ".") -> ToolResult:
    """List the files whose names match a pattern, such as *.py or src/**/*.{js,ts}."""
    search = Search(context)
    with resolve_path(path, context) as root:
        files = map(Path, search.find_files(root, pattern, use_gitignore=False))
        matches, notes = collect_results(filter(context.may_read, files), MAX_PATHS, "")
    names = [format_path(file, context) for file in matches]
    data = {"filenames": names, "numFiles": len(names), "truncated": bool(notes)}
    lines = names or ["No files found."]
    return ToolResult("\n".join([*lines, *notes, *search.format_notes()]), data)


@tool(read_only=True)
def Grep(
    context: Context,
    pattern: str,
    path: str = ".",
    glob: Annotated[str, Field(description="Only files like this, such as *.py")] = "*",
    output_mode: OutputMode = "files_with_matches",
    ignore_case: Annotated[bool, Field(alias="-i", description="Ignore case")] = False,
    show_numbers: Annotated[bool, Field(alias="-n", description="Line numbers")] = True,
    context_lines: Annotated[int, Field(alias="-C", ge=0, description="Lines around a match")] = 0,
    head_limit: Annotated[int, Field(ge=1)] = 250,
) -> ToolResult:
    """Search inside files for a regular expression. output_mode "content" shows the lines."""
    search, matcher = Search(context), compile_pattern(pattern, ignore_case)

    def generate_rows(root: Path) -> Iterator[tuple[str, str]]:
        paths = search.find_files(root, glob, use_gitignore=True)
        for file, lines, line_numbers in scan_files(matcher, paths, search):
            name = format_path(file, context)
            if output_mode == "content":
                excerpt = format_excerpt(name, lines, line_numbers, context_lines, show_numbers)
                yield from ((name, row) for row in excerpt)
            else:
                yield name, f"{name}:{len(line_numbers)}" if output_mode == "count" else name

    with resolve_path(path, context) as root:
        rows, notes = collect_results(generate_rows(root), head_limit, ", or raise head_limit")
        if not rows and root.is_file():
            load_text(root)  # Raises if the one file that was named could not be searched.
    names = list(dict.fromkeys(name for name, _ in rows))
    content = "\n".join(row for _, row in rows)
    data = {"mode": output_mode, "filenames": names, "numFiles": len(names), "content": content}
    return ToolResult(
        "\n".join([content or "No matches found.", *notes, *search.format_notes()]), data
    )


def collect_results[T](results: Iterator[T], limit: int, advice: str) -> tuple[list[T], list[str]]:
    """Return up to `limit` results, and a note if there may be more."""
    collected: list[T] = []
    try:
        for result in islice(results, limit + 1):
            collected.append(result)
    except IncompleteSearchError as error:
        if not collected:
            raise
        return collected, [f"[There may be more. {error}]"]
    if len(collected) > limit:
        return collected[:limit], [f"[Only the first {limit}. Narrow the search{advice}.]"]
    return collected, []


def format_excerpt(
    name: str, lines: list[str], line_numbers: list[int], context_lines: int, show_numbers: bool
) -> Iterator[str]:
    """Format lines as grep does: `:` marks a match and `-` a context line."""
    matching, previous = set(line_numbers), 0
    for match in line_numbers:
        start, end = max(match - context_lines, previous + 1), match + context_lines
        for number, line in enumerate(lines[start - 1 : end], start):
            fields = [name, str(number)] if show_numbers else [name]
            yield (":" if number in matching else "-").join([*fields, truncate_line(line)])
            previous = number
