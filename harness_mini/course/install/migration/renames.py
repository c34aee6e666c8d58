"""Rewrite a 0.1.0 notebook's imports, and its uses of the names that were renamed."""

import ast
from collections.abc import Iterator

from harness_mini.course.install.migration.release import load_release
from harness_mini.course.install.migration.syntax import Edit, apply_edits, parse_cell

Import = tuple[str, str, str]  # module, name ("" for the module itself), variable


def resolve_name(module: str, name: str) -> tuple[str, str] | None:
    """Return the new module and name of `module:name`, or None if it was removed."""
    release = load_release()
    new_module = release.modules.get(module, module)
    target = release.names.get(f"{module}:{name}", new_module and f"{new_module}:{name}")
    if target is None:
        return None
    new_module, _, new_name = target.partition(":")
    return new_module, new_name


def format_imports(imports: list[Import]) -> list[str]:
    statements: dict[str, list[str]] = {}
    for module, name, variable in dict.fromkeys(imports):
        alias = f" as {variable}" if variable and variable != name else ""
        if name:
            statements.setdefault(f"from {module} import ", []).append(name + alias)
        else:
            statements[f"import {module}{alias}"] = []
    return [prefix + ", ".join(names) for prefix, names in statements.items()]


class Renamer:
    """Rewrites one notebook's cells. A name in `reserved_names` is never introduced."""

    def __init__(self, sources: list[str], reserved_names: set[str]) -> None:
        self.nodes = [node for source in sources for node in ast.walk(parse_cell(source))]
        self.read_names = {node.id for node in self.nodes if isinstance(node, ast.Name)}
        self.bound_names = set(self.find_bound_names())
        self.reserved_names = reserved_names | self.read_names | self.bound_names
        self.variables: dict[str, str] = {}  # old variable -> new variable
        self.module_variables: dict[str, str] = {}  # variable -> the old path that it refers to
        self.removed_names: set[str] = set()  # variables whose import was dropped
        imports = [node for node in self.nodes if isinstance(node, ast.Import | ast.ImportFrom)]
        self.has_old_imports = False
        for node in imports:
            self.has_old_imports |= self.convert_import(node) is not None

    def find_bound_names(self) -> Iterator[str]:
        """Yield what the notebook binds in any scope, except by importing the package."""
        for node in self.nodes:
            match node:
                case ast.Name(name, ast.Store()) | ast.arg(name):
                    yield name
                case ast.Attribute(attr=name, ctx=ast.Store()):
                    yield f".{name}"
                case ast.Import() | ast.ImportFrom() if "harness_mini" not in ast.unparse(node):
                    yield from (alias.asname or alias.name for alias in node.names)
                case ast.alias():
                    pass
                case _ if isinstance(bound_name := getattr(node, "name", None), str):
                    yield from (bound_name, f".{bound_name}")

    def convert_import(self, node: ast.Import | ast.ImportFrom) -> list[str] | None:
        """Return the statements that replace `node`, or None if it still works."""
        if isinstance(node, ast.Import):
            old = [(alias.name, "", alias.asname or "") for alias in node.names]
        else:
            module = "." * node.level + (node.module or "")
            old = [(module, alias.name, alias.asname or alias.name) for alias in node.names]
        new = [converted for each in old for converted in self.convert_alias(*each)]
        return None if new == old else format_imports(new)

    def convert_alias(self, module: str, name: str, variable: str) -> list[Import]:
        release = load_release()
        if module.partition(".")[0] != "harness_mini":
            return [(module, name, variable)]
        if name == "*":
            used = [n for n in sorted(self.read_names) if f"{module}:{n}" in release.names]
            new_module = release.modules.get(module, module)
            imports = [(new_module, "*", "*")] if new_module else []
            return imports + [each for n in used for each in self.convert_alias(module, n, n)]
        path = f"{module}.{name}" if name else module
        self.module_variables[variable or "harness_mini"] = path if variable else "harness_mini"
        if not name or path in release.modules:
            new_module = release.modules.get(path, path)
            return [(new_module, "", variable)] if new_module else []
        if not (target := resolve_name(module, name)):
            self.removed_names.add(variable)
            return []
        has_conflict = name in self.bound_names or target[1] in self.reserved_names
        if variable == name and not has_conflict:  # Otherwise the old name becomes an alias.
            variable = self.variables[name] = target[1]
        return [(*target, variable)]

    def convert_attribute(self, node: ast.Attribute) -> tuple[str, str]:
        """Return the text that replaces `node`, if any, and the module that this needs imported."""
        variable, dot, rest = ast.unparse(node.value).partition(".")
        module = self.module_variables.get(variable, "") + dot + rest
        target = resolve_name(module, node.attr) if variable in self.module_variables else None
        if target and target != (module, node.attr):
            return ".".join(target), target[0]
        return "", ""

    def rewrite(self, source: str) -> str:
        edits: list[Edit] = []
        required_modules = set()
        attributes = load_release().attributes
        for node in ast.walk(parse_cell(source)):
            match node:
                case ast.Call(ast.Attribute(attr=name) as method) if f"{name}()" in attributes:
                    edits += self.rename_attribute(method, attributes[f"{name}()"])
                case ast.Import() | ast.ImportFrom():
                    if (statements := self.convert_import(node)) is not None:
                        separator = "; " if node.col_offset else "\n"
                        edits.append((node, separator.join(statements) or "pass"))
                case ast.Name(name) if name in self.variables:
                    edits.append((node, self.variables[name]))
                case ast.Attribute(value, name):
                    text, module = self.convert_attribute(node)
                    if text:
                        edits.append((node, text))
                        required_modules.add(module)
                    elif new_name := attributes.get(f"{ast.unparse(value)}.{name}"):
                        edits += self.rename_attribute(node, new_name)
        imports = "".join(f"import {module}\n" for module in sorted(required_modules))
        return imports + apply_edits(source, edits)

    def rename_attribute(self, node: ast.Attribute, new_name: str) -> list[Edit]:
        """Return an edit of the name after the dot, unless the learner defines that attribute."""
        span = ast.Name(node.attr)
        span.lineno = span.end_lineno = node.end_lineno or 1
        span.end_col_offset = node.end_col_offset or 0
        span.col_offset = span.end_col_offset - len(node.attr)
        return [] if f".{node.attr}" in self.bound_names else [(span, new_name)]


def rewrite_module(content: bytes) -> bytes:
    """Rewrite a learner's .py file if it has a 0.1.0 import. Its variables keep their names."""
    source = content.decode("utf-8-sig", errors="replace")
    targets = load_release().names.values()
    renamer = Renamer([source], {target.partition(":")[2] for target in targets if target})
    return renamer.rewrite(source).encode() if renamer.has_old_imports else content
