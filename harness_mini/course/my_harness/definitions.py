"""Read and replace named definitions in source text, keeping its comments and layout."""

import ast
import textwrap

from harness_mini.loader.syntax import get_defined_name


def find_nodes(source: str, dotted_name: str) -> list[ast.stmt]:
    """Return the statements that define "name" or "Class.name". Overloads make several."""
    body, nodes = ast.parse(source).body, []
    for name in dotted_name.split("."):
        nodes = [node for node in body if get_defined_name(node) == name]
        body = getattr(nodes[-1], "body", []) if nodes else []
    return nodes


def get_line_range(source: str, node: ast.stmt) -> slice:
    """Return the line indices of `node`, with its decorators and the comment above it."""
    lines = source.split("\n")
    start = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])]) - 1
    while start > 0 and lines[start - 1].lstrip().startswith("#"):
        start -= 1
    return slice(start, node.end_lineno)


def get_node_source(source: str, node: ast.stmt) -> str:
    return textwrap.dedent("\n".join(source.split("\n")[get_line_range(source, node)]))


def get_definition(source: str, dotted_name: str) -> str | None:
    """Return the dedented text that defines `dotted_name`, or None."""
    nodes = find_nodes(source, dotted_name)
    return "\n".join(get_node_source(source, node) for node in nodes) or None


def replace_lines(source: str, line_range: slice, text: str) -> str:
    lines = source.split("\n")
    lines[line_range] = text.split("\n") if text else []
    return "\n".join(lines)


def remove_definition(source: str, dotted_name: str) -> str:
    """Remove `dotted_name` and the blank line above it."""
    for node in reversed(find_nodes(source, dotted_name)):
        line_range = get_line_range(source, node)
        has_blank_line = line_range.start and not source.split("\n")[line_range.start - 1].strip()
        source = replace_lines(
            source, slice(line_range.start - has_blank_line, line_range.stop), ""
        )
    return source


def set_definition(source: str, dotted_name: str, text: str) -> str:
    """Replace `dotted_name` with `text`, or add it: to its class, or above its first use."""
    if nodes := find_nodes(source, dotted_name):
        first = get_line_range(source, nodes[0])
        text = textwrap.indent(text, " " * nodes[0].col_offset)
        for node in reversed(nodes[1:]):
            source = replace_lines(source, get_line_range(source, node), "")
        return replace_lines(source, first, text)
    class_name, _, name = dotted_name.rpartition(".")
    if class_name:
        match find_nodes(source, class_name):
            case [*_, ast.ClassDef(body=[member, *_], end_lineno=end)]:
                text = textwrap.indent(text, " " * member.col_offset)
                return replace_lines(source, slice(end, end), f"\n{text}")
        raise ValueError(f"There is no class {class_name} to hold {name}.")
    for node in ast.parse(source).body:
        if any(isinstance(part, ast.Name) and part.id == name for part in ast.walk(node)):
            start = get_line_range(source, node).start
            return replace_lines(source, slice(start, start), f"{text}\n\n")
    return f"{source.rstrip()}\n\n\n{text}\n"


def get_header_length(source: str) -> int:
    """Return the number of lines up to the end of the leading docstring and imports."""
    line_count = 0
    for node in ast.parse(source).body:
        if not isinstance(node, ast.Import | ast.ImportFrom) and (
            line_count or not isinstance(node, ast.Expr)
        ):
            break
        line_count = node.end_lineno or line_count
    return line_count


def add_import(source: str, statement: str) -> str:
    end = get_header_length(source)
    return replace_lines(source, slice(end, end), statement)
