"""Point a notebook's names at the modules of another harness."""

import importlib
from collections.abc import Iterable, Mapping
from types import ModuleType
from typing import Any

from harness_mini.course.my_harness.cells import Cells
from harness_mini.loader.importing import SHARED_PREFIXES


def import_names_again(cells: Cells, namespace: Mapping[str, Any]) -> dict[str, Any]:
    """Repeat the cells' imports from this package, and return the values that they give now."""
    values: dict[str, Any] = {}
    for name, statement in cells.imports.items():
        module_name = statement.removeprefix("lazy ").split()[1]
        is_ours = module_name.startswith("harness_mini")
        if name in namespace and is_ours and not module_name.startswith(SHARED_PREFIXES):
            exec(statement.removeprefix("lazy "), {}, values)
    return values


def get_saved_values(cells: Cells, module_names: Iterable[str]) -> dict[str, Any]:
    """Return the value in these core modules of each name that the cells define."""
    modules: list[ModuleType] = [importlib.import_module(f"harness_mini.{n}") for n in module_names]
    return {
        name: getattr(module, name)
        for module in modules
        for name in cells.definitions.keys() & vars(module).keys()
    }
