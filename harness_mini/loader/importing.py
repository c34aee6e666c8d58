"""Make `import harness_mini.loop` find the learner's loop.py."""

import importlib
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

from harness_mini.i18n import _
from harness_mini.loader.harness import (
    CORE_CHAPTERS,
    FILE_NAMES,
    PLUGINS,
    Harness,
    HarnessError,
    find_directory,
)

# These do not use the core and hold state, such as a client's spending, so one copy serves all.
SHARED_PREFIXES = (
    "harness_mini.i18n",
    "harness_mini.loader",
    "harness_mini.models",
    "harness_mini.course.grading",
    "harness_mini.course.my_harness",
    "harness_mini.course.sample_project",
)


@dataclass
class HarnessImporter:
    """A finder and loader for `sys.meta_path`."""

    harness: Harness

    def find_spec(self, fullname: str, *_: object) -> ModuleSpec | None:
        package, _separator, name = fullname.partition(".")
        if package != "harness_mini" or name not in CORE_CHAPTERS.keys() & self.harness.sources:
            return None
        path = self.harness.get_path(name).resolve()
        spec = ModuleSpec(fullname, self, origin=str(path))  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """Use the default module type."""

    def exec_module(self, module: ModuleType) -> None:
        self.harness.execute(module.__name__.partition(".")[2], module)


def get_active_harness() -> Harness | None:
    """Return the harness whose files replace the core, or None if none was loaded."""
    return next((f.harness for f in sys.meta_path if isinstance(f, HarnessImporter)), None)


def set_active_harness(harness: Harness | None) -> None:
    others = [finder for finder in sys.meta_path if not isinstance(finder, HarnessImporter)]
    sys.meta_path[:] = [HarnessImporter(harness), *others] if harness else others


def create_plugins() -> tuple[list[Any], list[Any]]:
    """Return new TOOLS and MIDDLEWARE from the active harness. Without one, both are empty."""
    harness = get_active_harness()
    return harness.create_plugins() if harness else ([], [])


def add_file(harness: Harness, name: str, source: str, allow_stubs: bool = False) -> None:
    """Import `source` as the file `name` of the active `harness`, or raise HarnessError."""
    harness.validate_source(name, source, allow_stubs)
    if f"harness_mini.{name}" in sys.modules:  # The package's would stay in use, unnoticed.
        raise HarnessError(
            _(
                t"{harness.get_path(name)} cannot be used, because one of your earlier files "
                t"imports harness_mini.{name}. Make that a `lazy` import."
            )
        )
    harness.sources[name] = source
    try:
        if name == PLUGINS:
            importlib.import_module("harness_mini.session")
            harness.create_plugins()
        else:
            importlib.import_module(f"harness_mini.{name}")
    except HarnessError:
        del harness.sources[name]
        raise


def add_usable_files(harness: Harness, names: Iterable[str]) -> None:
    """Import those of `names` that exist and work. Record the others in `harness.skipped`."""
    for name in names:
        if harness.get_path(name).exists():
            try:
                add_file(harness, name, harness.read_source(name))
            except HarnessError as error:
                harness.skipped[name] = str(error)


def load_harness(directory: str | Path) -> Harness:
    """Replace the core's modules with the files in `directory`, before anything imports the core.

    Raise HarnessError for a file that cannot be used. A file that holds only stubs is skipped,
    unless no other file is left.
    """
    if imported := [name for name in CORE_CHAPTERS if f"harness_mini.{name}" in sys.modules]:
        raise RuntimeError(f"Call load_harness before harness_mini.{imported[0]} is imported.")
    harness = Harness(find_directory(directory))
    names = [name for name in FILE_NAMES if harness.get_path(name).exists()]
    written = [name for name in names if not harness.is_unwritten(name)] or names
    harness.skipped = {name: _("not written yet.") for name in names if name not in written}
    for path in sorted(harness.directory.glob("*.py")):
        if path.stem not in FILE_NAMES:
            harness.skipped[path.stem] = _("no file of the core has this name.")
    set_active_harness(harness)
    for name in written:
        add_file(harness, name, harness.read_source(name))
    return harness


def unload_modules() -> dict[str, ModuleType]:
    """Remove from `sys.modules` every module that may depend on the core, and return them."""
    names = [name for name in list(sys.modules) if name.partition(".")[0] == "harness_mini"]
    return {name: sys.modules.pop(name) for name in names if not name.startswith(SHARED_PREFIXES)}


def switch_harness(harness: Harness) -> bool:
    """Make later imports use `harness`. Return False if the same files were already in use."""
    active = get_active_harness()
    if harness.sources == (active.sources if active else {}):
        return False
    unload_modules()
    set_active_harness(harness)
    importlib.import_module("harness_mini")
    return True


@contextmanager
def use_harness(harness: Harness | None) -> Iterator[None]:
    """Within the block, import the package anew on `harness`. Afterwards, restore the modules.

    Objects from outside the block keep their own classes, so do not mix them with those inside.
    """
    previous_harness, previous_modules = get_active_harness(), unload_modules()
    set_active_harness(harness)
    try:
        importlib.import_module("harness_mini")
        yield
    finally:
        unload_modules()
        sys.modules.update(previous_modules)
        set_active_harness(previous_harness)
