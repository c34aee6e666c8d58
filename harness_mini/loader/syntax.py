"""Questions about Python source that can be answered without running it."""

import ast
import builtins
import symtable
from collections.abc import Iterator

type Function = ast.FunctionDef | ast.AsyncFunctionDef


def get_defined_name(node: ast.stmt) -> str | None:
    """Return the name of the function, class, type alias or variable that `node` defines."""
    match node:
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
            return name
        case ast.TypeAlias(name=ast.Name(id=name)):
            return name
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
            return name
    return None


def get_body(function: Function) -> list[ast.stmt]:
    """Return the statements after the docstring."""
    return function.body[1:] if ast.get_docstring(function) else function.body


def find_functions(parent: ast.Module | ast.ClassDef) -> Iterator[tuple[str, Function]]:
    """Yield the dotted name and node of each function and method that has a body, in order."""
    for node in parent.body:
        if isinstance(node, ast.ClassDef):
            yield from ((f"{node.name}.{name}", method) for name, method in find_functions(node))
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            statements = [ast.unparse(statement) for statement in get_body(node)]
            if statements not in ([], ["..."]):
                yield node.name, node


def find_stubs(tree: ast.Module) -> list[tuple[str, Function]]:
    """Return the functions whose body starts by raising NotImplementedError."""
    return [
        (name, function)
        for name, function in find_functions(tree)
        if ast.unparse(get_body(function)[0]).startswith("raise NotImplementedError")
    ]


def find_free_names(source: str) -> list[str]:
    """Return the global names that `source` reads but does not bind, without the builtins."""
    tables, read, bound = [symtable.symtable(source, "<source>", "exec")], [], set(dir(builtins))
    for table in tables:
        tables += table.get_children()
        for symbol in filter(symtable.Symbol.is_global, table.get_symbols()):
            if symbol.is_assigned() or symbol.is_imported():
                bound.add(symbol.get_name())
            elif not symbol.get_name().startswith(("__", ".")):
                read.append(symbol.get_name())
    return [name for name in dict.fromkeys(read) if name not in bound]
