"""Read definitions out of the package's source, for the cells that show them."""

import ast
import importlib.util
import re
from collections.abc import Collection
from pathlib import Path

from harness_mini.course.my_harness.definitions import (
    get_definition,
    get_header_length,
    get_node_source,
    remove_definition,
)
from harness_mini.loader import CORE_CHAPTERS

type Target = tuple[str, str]  # a module, and a dotted name in it or "imports"


def parse_targets(names: str) -> list[Target]:
    """Split metadata such as "harness_mini.tools:imports,tool harness_mini.agent:Agent.run"."""
    groups = [group.partition(":") for group in names.replace(", ", ",").split()]
    return [(module, name) for module, _, members in groups for name in members.split(",")]


def get_source(names: str, notebook_targets: Collection[Target] = ()) -> str:
    """Return the source for one cell's `names`. `notebook_targets` are those of all the cells."""
    return "\n\n\n".join(get_target_source(*t, notebook_targets) for t in parse_targets(names))


def get_target_source(module: str, name: str, notebook_targets: Collection[Target]) -> str:
    """Return a function, class, method or constant, with its decorators and leading comment.

    A class omits the methods that have cells of their own, and those get `@add_method`.
    """
    spec = importlib.util.find_spec(module)
    if spec is None or spec.origin is None:
        raise ValueError(f"A cell syncs from {module}, but there is no such module.")
    source = Path(spec.origin).read_text()
    if name == "imports":
        return get_imports_source(module, source)
    if not (text := get_definition(source, name)):
        raise ValueError(f"A cell syncs {name!r}, which {module} does not define.")
    for other_module, other_name in notebook_targets:
        if other_module == module and other_name.startswith(f"{name}."):
            text = remove_definition(text, other_name)
    class_name, _, method_name = name.rpartition(".")
    if (module, class_name) not in notebook_targets:
        return text
    if method_name == "__post_init__" or "super()" in text:
        raise ValueError(f"{name} works only inside its class. Do not give it a cell of its own.")
    return re.sub(r"^(?!#)", f"@add_method({class_name})\n", text, count=1, flags=re.MULTILINE)


def get_imports_source(module: str, source: str) -> str:
    """Return the docstring as a comment, and the imports.

    An import from a core file of the same chapter is a comment too: running it would replace
    what the cells above have defined.
    """
    chapters = {f"harness_mini.{name}": number for name, number in CORE_CHAPTERS.items()}
    tree, imports, comments = ast.parse(source), [], []
    for node in tree.body:
        if isinstance(node, ast.Import | ast.ImportFrom) and node.lineno <= get_header_length(
            source
        ):
            text = get_node_source(source, node)
            if chapters.get(getattr(node, "module", ""), 0) == chapters.get(module):
                comments += text.split("\n")
            else:
                imports.append(text)
    if comments:
        comments.insert(0, "The cells above define these names. The saved file imports them:")
    docstring = (ast.get_docstring(tree) or "").split("\n")
    parts = [[f"# {line}" for line in docstring], imports, [f"# {line}" for line in comments]]
    return "\n\n".join("\n".join(part) for part in parts if part)
