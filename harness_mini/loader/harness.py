"""A directory of a learner's files: which of them can be used, and what is wrong with the rest."""

import ast
import hashlib
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib.util import decode_source
from pathlib import Path
from types import ModuleType
from typing import Any

from harness_mini.i18n import N_, _
lazy from harness_mini.loader.syntax import (
    find_free_names,
    find_functions,
    find_stubs,
    get_defined_name,
)

PACKAGE = Path(__file__).resolve().parents[1]
# The only modules that can be replaced, in import order, and the chapter that builds each.
CORE_CHAPTERS = {
    "messages": 1,
    "events": 2,
    "session": 2,
    "loop": 2,
    "tools": 3,
    "approval": 4,
    "hooks": 5,
    "compaction": 6,
    "subagents": 7,
    "breaker": 8,
}
PLUGINS = "plugins"
FILE_NAMES = (*CORE_CHAPTERS, PLUGINS)


class HarnessError(ValueError):
    """A learner's file cannot be used. The message starts with the file and line."""


def read_core_source(name: str) -> str:
    """Return the package's own source of the core module `name`."""
    return (PACKAGE / f"{name}.py").read_text()


def find_directory(path: str | Path) -> Path:
    """Return `path` or, if it does not exist, the same name in the learner's copy of the course."""
    path = Path(path).expanduser()
    is_inside_copy = Path("..", ".course.json").exists()  # as chapters/ and labs/ are
    for directory in (path, "my-course" / path, *([".." / path] if is_inside_copy else [])):
        if not directory.is_dir():
            continue
        if any((directory / f"{name}.py").exists() for name in FILE_NAMES):
            return directory
        file_names = ", ".join(f"{name}.py" for name in FILE_NAMES)
        raise HarnessError(_(t"{directory} holds none of a harness's files: {file_names}."))
    raise HarnessError(
        _(
            t"{path} is not a directory. Give the path of your my_harness directory, which "
            t"chapter 1 or `harness-mini init my-course --stubs` creates."
        )
    )


@dataclass
class Harness:
    """The files that are in use, read once so that an edit cannot change a running program."""

    directory: Path
    sources: dict[str, str] = field(default_factory=dict)  # by module name
    skipped: dict[str, str] = field(default_factory=dict)  # the reason, by module name

    def get_path(self, name: str) -> Path:
        return self.directory / f"{name}.py"

    def read_source(self, name: str) -> str:
        """Return the text of the file `name`, if it is valid Python."""
        with self.report_errors(name):
            source = decode_source(self.get_path(name).read_bytes())
            compile(source, self.get_path(name), "exec", dont_inherit=True)
        return source

    def validate_source(self, name: str, source: str, allow_stubs: bool = False) -> None:
        """Raise HarnessError for a stub, an undefined name or a missing definition."""
        path, tree = self.get_path(name), ast.parse(source)
        if not allow_stubs and (stubs := find_stubs(tree)):
            stub_name, stub = stubs[0]
            raise HarnessError(_(t"{path}, line {stub.lineno}: {stub_name} is not written yet."))
        nodes = list(ast.walk(tree))
        if any(isinstance(node, ast.alias) and node.name == "*" for node in nodes):
            return  # After `import *`, only running the file can tell which names it has.
        undefined = find_free_names(source)
        for node in nodes:
            if isinstance(node, ast.Name) and node.id in undefined:
                raise HarnessError(_(t"{path}, line {node.lineno}: {node.id} is not defined."))
        core_nodes = ast.parse(read_core_source(name)).body if name in CORE_CHAPTERS else []
        required_names = filter(None, map(get_defined_name, core_nodes))
        missing_names = find_free_names("\n".join([source, *required_names]))
        for node in core_nodes:
            if (required := get_defined_name(node)) in missing_names:
                raise HarnessError(
                    _(
                        t"{path} does not define {required}, which the package's {path.name} "
                        t"defines at line {node.lineno}. Other modules may need it."
                    )
                )

    def is_unwritten(self, name: str) -> bool:
        """Return True if the file `name` has functions, and all of them are stubs."""
        tree = ast.parse(self.read_source(name))
        return 0 < len(find_stubs(tree)) == len(list(find_functions(tree)))

    def execute(self, name: str, module: ModuleType) -> None:
        """Run the file `name` in `module`. No bytecode is cached, so none can be stale."""
        with self.report_errors(name):
            code = compile(self.sources[name], self.get_path(name), "exec", dont_inherit=True)
            exec(code, vars(module))

    def create_plugins(self) -> tuple[list[Any], list[Any]]:
        """Run plugins.py again and return TOOLS and MIDDLEWARE, so that agents share no state."""
        if PLUGINS not in self.sources:
            return [], []
        module = sys.modules["my_harness_plugins"] = ModuleType("my_harness_plugins")
        module.__file__ = str(self.get_path(PLUGINS).resolve())
        self.execute(PLUGINS, module)
        session = sys.modules["harness_mini.session"]
        tools, middleware = getattr(module, "TOOLS", []), getattr(module, "MIDDLEWARE", [])
        for values, expected, requirement in (
            (
                tools,
                session.Tool,
                N_("TOOLS must be a list of functions that have @tool above them"),
            ),
            (
                middleware,
                session.Middleware,
                N_("MIDDLEWARE must be a list of Middleware instances"),
            ),
        ):
            if not (
                isinstance(values, list | tuple) and all(isinstance(v, expected) for v in values)
            ):
                raise HarnessError(
                    _(t"{self.get_path(PLUGINS)}: {_(requirement)}, not {values!r}.")
                )
        return list(tools), list(middleware)

    def compute_digest(self) -> str:
        """Return a short hash of the files in use."""
        return hashlib.sha256(repr(sorted(self.sources.items())).encode()).hexdigest()[:8]

    def locate_error(self, error: BaseException) -> str | None:
        """Return "FILE, line N" for the innermost frame of `error` in a learner's file, if any."""
        paths = {str(self.get_path(name)) for name in FILE_NAMES}
        frames = [(f.f_code.co_filename, n) for f, n in traceback.walk_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            frames.append((error.filename or "", error.lineno or 1))
        return next((_(t"{path}, line {n}") for path, n in reversed(frames) if path in paths), None)

    def is_origin(self, error: Exception) -> bool:
        """Return True if a learner's file raised `error` itself."""
        *_, (frame, _line) = traceback.walk_tb(error.__traceback__)
        return Path(frame.f_code.co_filename).parent == self.directory

    def add_location(self, error: Exception) -> Exception:
        """Return a HarnessError if `error` passed through a learner's file, or else `error`."""
        if isinstance(error, HarnessError) or not (location := self.locate_error(error)):
            return error
        return HarnessError(f"{location}: {type(error).__name__}: {error}")

    @contextmanager
    def report_errors(self, name: str) -> Iterator[None]:
        """Convert an exception from loading the file `name` to a HarnessError."""
        try:
            yield
        except HarnessError:
            raise
        except (Exception, SystemExit) as error:
            location = self.locate_error(error) or self.get_path(name)
            message = error.msg if isinstance(error, SyntaxError) else error
            raise HarnessError(f"{location}: {type(error).__name__}: {message}") from error

    def format_summary(self) -> str:
        """Say which files are the learner's, and which were skipped."""
        own = ", ".join(f"{name}.py" for name in self.sources) or _("none yet")
        rest = (
            "" if self.sources.keys() >= CORE_CHAPTERS.keys() else _(" The rest are the package's.")
        )
        skipped = [_(t"Skipped {name}.py: {reason}") for name, reason in self.skipped.items()]
        return "\n".join(
            [_(t"Your files from {self.directory.resolve().name}: {own}.{rest}"), *skipped]
        )
