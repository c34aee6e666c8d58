"""Read, Write and Edit."""

from typing import Annotated

from pydantic import Field

from harness_mini.builtin_tools.disk import (
    WRITE_LOCK,
    load_text,
    save_text,
    split_lines,
    truncate_line,
)
from harness_mini.builtin_tools.paths import format_path, resolve_path
from harness_mini.builtin_tools.read_tracking import ReadTracker
from harness_mini.messages import ToolResult
from harness_mini.session import Context, ToolError
from harness_mini.tools import tool
lazy from harness_mini.builtin_tools.editing import replace_content, replace_text
lazy from harness_mini.builtin_tools.patches import build_patch

PAGE_CHARS = 25_000  # below the tool result limit, so only a small window truncates a page


@tool(read_only=True)
def Read(
    context: Context,
    file_path: str,
    offset: Annotated[int, Field(ge=0, description="First line to read")] = 1,
    limit: Annotated[int, Field(ge=1, description="Number of lines")] = 2000,
) -> ToolResult:
    """Read a text file. Each line comes back after its number and a tab."""
    with resolve_path(file_path, context) as path:
        file = load_text(path)
    lines, start = split_lines(file.text), max(offset, 1)
    if lines and start > len(lines):
        raise ToolError(f"{file_path} ends at line {len(lines)}. Use a smaller offset.")
    page = format_page(lines, start, limit)
    end = start - 1 + len(page)
    with WRITE_LOCK:
        ReadTracker(context).record_read(path, file.text, lines[start - 1 : end])
    notes = [] if lines else ["[The file is empty.]"]
    if end < len(lines):
        notes.append(f"[Lines {start}-{end} of {len(lines)}. For more, use offset={end + 1}.]")
    if file.encoding != "utf-8":
        notes.append(f"[Not UTF-8. Read as {file.encoding}, which is a guess.]")
    data = {
        "filePath": str(path),
        "content": "\n".join(lines[start - 1 : end]),
        "numLines": len(page),
        "startLine": start,
        "totalLines": len(lines),
    }
    return ToolResult("\n".join(page + notes), {"type": "text", "file": data})


def format_page(lines: list[str], start: int, limit: int) -> list[str]:
    """Number up to `limit` lines from line `start`, within PAGE_CHARS."""
    page, remaining_chars = [], PAGE_CHARS
    for number, line in enumerate(lines[start - 1 : start - 1 + limit], start):
        row = f"{number}\t{truncate_line(line)}"
        remaining_chars -= len(row) + 1
        if remaining_chars < 0:
            break
        page.append(row)
    return page


@tool
def Write(context: Context, file_path: str, content: str) -> ToolResult:
    """Create a file, or replace all of it. To change part of a file, use Edit."""
    tracker, text = ReadTracker(context), content
    with WRITE_LOCK, resolve_path(file_path, context, writing=True) as path:
        if original := load_text(path) if path.exists() else None:
            text = replace_content(original.text, content)
            if text != original.text:
                tracker.check_overwrite(path, original.text)
        save_text(path, text, original)
        tracker.record_write(path, text.removeprefix("\ufeff"))
    data = {
        "type": "update" if original else "create",
        "filePath": str(path),
        "content": content,
        "originalFile": original.text if original else None,
        "structuredPatch": build_patch(original.text, text) if original else [],
        "userModified": False,
    }
    return ToolResult(
        f"{'Replaced' if original else 'Created'} {format_path(path, context)}.", data
    )


@tool
def Edit(
    context: Context, file_path: str, old_string: str, new_string: str, replace_all: bool = False
) -> ToolResult:
    """Replace exact text in a file. old_string must occur once, unless replace_all is true."""
    tracker = ReadTracker(context)
    with WRITE_LOCK, resolve_path(file_path, context, writing=True) as path:
        original = load_text(path) if old_string or path.exists() else None
        old_text = original.text if original else ""
        if old_string or old_text:
            text, count = replace_text(old_text, old_string, new_string, replace_all)
        else:  # An empty old_string fills a new or empty file, as in Claude Code.
            text, count = new_string, 1
            tracker.record_write(path, "")
        save_text(path, text, original)
        tracker.record_edit(path, old_text, text)
    data = {
        "filePath": str(path),
        "oldString": old_string,
        "newString": new_string,
        "originalFile": old_text,
        "structuredPatch": build_patch(old_text, text),
        "userModified": False,
        "replaceAll": replace_all,
    }
    occurrences = "1 place" if count == 1 else f"{count} places"
    return ToolResult(f"Edited {format_path(path, context)} in {occurrences}.", data)
