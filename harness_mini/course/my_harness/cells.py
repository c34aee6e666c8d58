"""What a notebook's cells define now, as source text that can go into a file."""

import ast
import copy
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from harness_mini.course.my_harness.definitions import (
    add_import,
    find_nodes,
    get_definition,
    get_node_source,
    set_definition,
)
from harness_mini.i18n import _
from harness_mini.loader.syntax import find_free_names, get_defined_name


def add_method[T](cls: type) -> Callable[[T], T]:
    """Add the decorated function to `cls`, so that a long class can span several cells."""

    def add(method: Any) -> Any:
        setattr(cls, getattr(method, "fget", method).__name__, method)
        return method

    return add


class Cells:
    """The latest definition and the latest import of each name, from the cells that were run."""

    def __init__(self, sources: Iterable[str]) -> None:
        self.definitions: dict[str, str] = {}  # "name" or "Class.method"
        self.imports: dict[str, str] = {}
        for source in sources:
            with suppress(SyntaxError):  # Such a cell defined nothing.
                for node in ast.parse(source).body:
                    self.add_statement(source, node)

    def add_statement(self, source: str, node: ast.stmt) -> None:
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                single = copy.replace(node, names=[alias])
                self.imports[alias.asname or alias.name.partition(".")[0]] = ast.unparse(single)
        elif name := get_defined_name(node):
            text = get_node_source(source, node)
            match getattr(node, "decorator_list", []):
                case [ast.Call(ast.Name("add_method"), [ast.Name(class_name)]), *_]:
                    text = text.replace(f"@add_method({class_name})\n", "", 1)
                    self.definitions[f"{class_name}.{name}"] = text
                case _:
                    previous = self.definitions.get(name, "")
                    is_overloaded = previous.startswith("@overload") and previous in source
                    self.definitions[name] = (
                        get_definition(source, name) or text if is_overloaded else text
                    )
                    self.imports.pop(name, None)

    def get_source(self, dotted_name: str) -> str:
        """Return a definition. A class includes the methods that other cells added to it."""
        text = self.definitions.get(dotted_name)
        text = text or self.definitions.get(dotted_name.rpartition(".")[2])
        if not text:
            raise ValueError(_(t"No cell has defined {dotted_name}. Run the cells above first."))
        for name, method in self.definitions.items():
            if name.startswith(f"{dotted_name}.") and not find_nodes(text, name):
                text = set_definition(text, name, method)
        return text

    def collect_definitions(self, names: Iterable[str], base: str) -> dict[str, str]:
        """Return `names`, and the cells' helpers that they use and the source `base` lacks."""
        pending, collected = list(names), {}
        for name in pending:
            collected[name] = self.get_source(name)
            pending += [
                helper
                for helper in find_free_names(f"{base}\n{collected[name]}")
                if helper in self.definitions.keys() - self.imports.keys() - set(pending)
            ]
        return collected

    def insert_definitions(self, source: str, definitions: dict[str, str]) -> str:
        """Set `definitions` in `source`, and add the cells' imports that it then needs."""
        for name, text in definitions.items():
            source = set_definition(source, name, text)
        for name in find_free_names(source):
            if name in self.imports:
                source = add_import(source, self.imports[name])
        return source
