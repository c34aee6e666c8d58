"""Load only the parts of the SDK, and of other large libraries, that a command uses.

`import anthropic` defines thousands of classes, of which a run needs a few. Setting
`__lazy_modules__` in each module makes its imports lazy. Only our programs and the course do this:
a library must not change how its host imports. `sys.set_lazy_imports_filter` would be shorter, but
to exempt other packages it also has to turn their explicit `lazy import` statements off.
"""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

SDK_PACKAGES = ("anthropic", "mcp")
LAZY_PACKAGES = (
    *SDK_PACKAGES,
    *("httpx2", "httpcore2", "opentelemetry", "filelock", "pathspec", "click", "platformdirs"),
    *("markdown_it", "email", "http", "urllib", "tempfile"),
)
EAGER_MODULES = ("httpx2",)  # it sets an attribute on each name that it imports
# `anthropic` has a star import of each, which cannot be lazy and would load 300 modules.
STAR_IMPORTED_MODULES = (
    "anthropic.lib.credentials",
    "anthropic._cloud_clients.vertex",
    "anthropic._cloud_clients.bedrock",
    "anthropic.lib.streaming",
)


class EveryModuleName:
    def __contains__(self, name: object) -> bool:
        return True


class LazyImportsLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__lazy_modules__"] = EveryModuleName()
        if module.__name__ not in STAR_IMPORTED_MODULES:
            super().exec_module(module)
            return

        def load_attribute(name: str) -> object:
            if name.startswith("__"):
                raise AttributeError(name)
            if vars(module).pop("__getattr__", None):
                SourceFileLoader.exec_module(self, module)
            return getattr(module, name)

        # Export nothing to the star import, and run the module on first use.
        vars(module).update(__all__=[], __getattr__=load_attribute)
        vars(sys.modules["anthropic"])["__getattr__"] = get_star_imported_name


def get_star_imported_name(name: str) -> object:
    """Resolve an attribute of `anthropic` that an emptied star import did not bind."""
    for module in filter(None, map(sys.modules.get, STAR_IMPORTED_MODULES)):
        if not name.startswith("_") and hasattr(module, name):
            return getattr(module, name)
    raise AttributeError(f"module 'anthropic' has no attribute {name!r}")


class SdkFinder:
    def __init__(self, packages: Sequence[str]) -> None:
        self.lazy_packages = packages

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        is_lazy = name.partition(".")[0] in self.lazy_packages and name not in EAGER_MODULES
        spec = PathFinder.find_spec(name, path) if is_lazy else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = LazyImportsLoader(name, spec.loader.path)
        return spec


def enable_lazy_sdk_imports(packages: Sequence[str] = LAZY_PACKAGES) -> None:
    """Affects the modules of `packages` that are not yet imported. Only the first call counts."""
    if not any(hasattr(finder, "lazy_packages") for finder in sys.meta_path):
        sys.meta_path.insert(0, SdkFinder(packages))
    # If it can import this, jsonschema spends seconds on a grammar for IRIs, which we do not use.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
