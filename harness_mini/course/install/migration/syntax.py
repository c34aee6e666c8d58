"""Parse a notebook cell, find the names that it defines and reads, and edit it by position."""

import ast
import re
import symtable
import warnings
from contextlib import suppress
from dataclasses import dataclass, field

PARSE_ERRORS = SyntaxError, RecursionError, MemoryError
MAGIC_LINE = re.compile(r"^([ \t]*)(?:(?:\w+ *= *)?[%!]|[\w.]+\?+ *$).*", re.MULTILINE)

Edit = tuple[ast.stmt | ast.expr, str]  # a node, and the text that replaces it


def parse_cell(source: str) -> ast.Module:
    """Parse `source` without its IPython magics. A syntax error gives an empty module."""
    for text in (source, MAGIC_LINE.sub(r"\1pass", source)):
        with suppress(*PARSE_ERRORS), warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    return ast.Module([], [])


def apply_edits(source: str, edits: list[Edit]) -> str:
    """Replace each node's text. Of two nested nodes, only the outer one is replaced."""
    data, line_offsets = source.encode(), [0]  # Column offsets count bytes.
    for line in data.splitlines(keepends=True):
        line_offsets.append(line_offsets[-1] + len(line))
    spans = [
        (
            line_offsets[node.lineno - 1] + node.col_offset,
            line_offsets[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0),
            text,
        )
        for node, text in edits
    ]
    parts, position = [], 0
    for start, end, text in sorted(spans, key=lambda span: (span[0], -span[1])):
        if start >= position:
            parts += [data[position:start], text.encode()]
            position = end
    return b"".join([*parts, data[position:]]).decode()


@dataclass
class GlobalNames:
    defined: set[str] = field(default_factory=set)
    imported: set[str] = field(default_factory=set)  # a subset of `defined`
    required: set[str] = field(default_factory=set)  # read, but not defined first


def find_global_names(tree: ast.Module) -> GlobalNames:
    names, read_in_functions = GlobalNames(), set()
    for statement in tree.body:
        # Only a function may contain `await`, which a cell allows at its top level.
        source = re.sub(r"\bawait ", "", ast.unparse(statement))
        try:
            with warnings.catch_warnings(action="ignore"):
                module = symtable.symtable(source, "<cell>", "exec")
        except SyntaxError:
            continue
        symbols = [symbol for symbol in module.get_symbols() if not symbol.is_comp_iter()]
        read = {symbol.get_name() for symbol in symbols if symbol.is_referenced()}
        if isinstance(statement, ast.AugAssign):
            read.add(ast.unparse(statement.target))
        names.required |= read - names.defined
        names.imported |= {symbol.get_name() for symbol in symbols if symbol.is_imported()}
        names.defined |= {s.get_name() for s in symbols if s.is_assigned()} | names.imported
        tables = module.get_children()
        for table in tables:
            tables += table.get_children()
            read_in_functions |= {s.get_name() for s in table.get_symbols() if s.is_global()}
    names.required |= read_in_functions - names.defined
    return names
