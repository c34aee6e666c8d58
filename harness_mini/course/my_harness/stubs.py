"""Generate the core's files without their function bodies, for `harness-mini init --stubs`."""

import ast
from collections.abc import Container
from contextlib import suppress
from pathlib import Path

from harness_mini.course.my_harness.definitions import get_line_range, replace_lines
from harness_mini.loader.harness import CORE_CHAPTERS, read_core_source
from harness_mini.loader.syntax import find_functions, get_body
from harness_mini.text_files.atomic import write_atomically


def remove_bodies(source: str, names: Container[str] | None = None) -> str:
    """Replace the body of each function in `names`, by default of every one, with a raise."""
    for name, function in reversed(list(find_functions(ast.parse(source)))):
        if names is None or name in names:
            first = get_body(function)[0]
            line_range = slice(get_line_range(source, first).start, function.end_lineno)
            stub = " " * first.col_offset + "raise NotImplementedError"
            source = replace_lines(source, line_range, stub)
    return source


def write_stubs(directory: Path) -> list[str]:
    """Write each of the core's files that `directory` lacks, and return their names."""
    directory.mkdir(parents=True, exist_ok=True)
    written = []
    for name in CORE_CHAPTERS:
        with suppress(FileExistsError):
            stubs = remove_bodies(read_core_source(name))
            write_atomically(directory / f"{name}.py", stubs.encode(), exclusive=True)
            written.append(name)
    return written
