"""`MyHarness`: a notebook's view of the learner's my_harness directory."""

import ast
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

lazy from IPython.core.getipython import get_ipython

from harness_mini.course.grading.checks import Lab
from harness_mini.course.install.copying import MANIFEST_NAME, MATERIAL
from harness_mini.course.my_harness.cells import Cells
from harness_mini.course.my_harness.checking import check_chapter
from harness_mini.course.my_harness.definitions import find_nodes, get_definition
from harness_mini.course.my_harness.namespace import get_saved_values, import_names_again
from harness_mini.course.my_harness.plugins import EMPTY_PLUGINS, register_plugin
from harness_mini.course.my_harness.storage import (
    TEMPORARY_VARIABLE,
    create_backup,
    is_as_saved,
    write_source,
)
from harness_mini.i18n import _
from harness_mini.loader import CORE_CHAPTERS, Harness, use_harness
from harness_mini.loader.harness import FILE_NAMES, PLUGINS, read_core_source
from harness_mini.loader.importing import (
    add_file,
    add_usable_files,
    switch_harness,
)
from harness_mini.loader.syntax import find_functions, get_defined_name

DIRECTORY_NAME = "my_harness"


@cache
def get_temporary_directory() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="harness-mini-")


def find_harness_directory() -> Path:
    """Return my_harness in the copy of the course that holds the notebook."""
    cwd = Path.cwd()
    if not os.environ.get(TEMPORARY_VARIABLE):
        if cwd.name != "solutions":  # The course's answers must not replace the learner's.
            copies = [path for path in (cwd, *cwd.parents) if (path / MANIFEST_NAME).exists()]
            default = MATERIAL / "my-course" if MATERIAL in (cwd, cwd.parent) else cwd
            return (copies[0] if copies else default) / DIRECTORY_NAME
        print(_("A solution saves to a temporary my_harness. Yours is not changed."))
    return Path(get_temporary_directory().name) / DIRECTORY_NAME


def get_notebook_state() -> tuple[Cells, dict[str, Any]]:
    """Return the cells that were run, and the notebook's variables. Both are empty in a script."""
    shell = get_ipython()
    return (Cells(shell.user_ns["_ih"]), shell.user_ns) if shell else (Cells([]), {})


class MyHarness:
    """Your files in my_harness. Given a `chapter`, it loads those of the earlier chapters."""

    def __init__(self, chapter: int | None = None) -> None:
        self.chapter, self.directory = chapter, find_harness_directory()
        self.own_names = [name for name, number in CORE_CHAPTERS.items() if number == chapter]
        if chapter and chapter > 1:
            self.load_earlier_files(chapter)

    def load_earlier_files(self, chapter: int) -> None:
        harness = Harness(self.directory)
        with use_harness(harness):
            add_usable_files(harness, [name for name, n in CORE_CHAPTERS.items() if n < chapter])
        if switch_harness(harness):
            cells, namespace = get_notebook_state()
            namespace.update(import_names_again(cells, namespace))
        print(harness.format_summary())

    def save(self, *names: str, replace: bool = False) -> None:
        """Write this chapter's files, or only `names`, as the cells now define them.

        A file that was changed elsewhere is kept, unless `replace` is True.
        """
        for name in names or self.own_names:
            try:
                print(self.save_file(name.removesuffix(".py"), replace))
            except (ValueError, OSError) as error:
                print(_(t"Not saved: {error}"))

    def save_file(self, name: str, replace: bool) -> str:
        cells, base = get_notebook_state()[0], read_core_source(name)
        tree, path = ast.parse(base), self.directory / f"{name}.py"
        names = dict.fromkeys(filter(None, map(get_defined_name, tree.body)))
        source = cells.insert_definitions(base, cells.collect_definitions(names, base))
        for function_name, _function in find_functions(tree):
            if not find_nodes(source, function_name):
                raise ValueError(
                    _(t"No cell has defined {function_name}. Run the cells above first.")
                )
        existing = path.read_text(errors="replace") if path.exists() else source
        has_edits = existing != source and not is_as_saved(self.directory, name, existing)
        if has_edits and not replace:
            return _(
                t"Kept your {DIRECTORY_NAME}/{path.name}: it holds stubs, edits or a lab's answer. "
                t'To replace it with these cells, run my_harness.save("{name}", replace=True).'
            )
        note = self.write_file(name, source, {name: source}, has_edits)
        return _(t"Saved {DIRECTORY_NAME}/{path.name}.{note}")

    def save_answer(self, lab: Lab, exercise: int, target: str, replace: bool = False) -> None:
        """If `exercise` has passed, copy its answer from the cells to `target`.

        `target` is "loop:function", "breaker:Class.method" or "plugins:name". Commas add names.
        """
        name, _separator, members = target.partition(":")
        if lab.outcomes[exercise].status != "passed":
            print(_(t"Not saved: exercise {exercise} has not passed yet."))
        elif get_ipython():
            try:
                print(self.save_definitions(name, members.replace(",", " ").split(), replace))
            except (ValueError, OSError) as error:
                print(_(t"Not saved: {error}"))

    def save_definitions(self, name: str, members: list[str], replace: bool) -> str:
        (cells, namespace), path = get_notebook_state(), self.directory / f"{name}.py"
        base = EMPTY_PLUGINS if name == PLUGINS else read_core_source(name)
        existing = Harness(self.directory).read_source(name) if path.exists() else base
        definitions = cells.collect_definitions(members, base)
        edited = [
            member
            for member, text in definitions.items()
            if (old := get_definition(existing, member))
            and old not in (text, get_definition(base, member))
            and not is_as_saved(self.directory, f"{name}:{member}", old)
            and not is_as_saved(self.directory, name, existing)
        ]
        if edited and not replace:
            return _(
                t"Kept your {DIRECTORY_NAME}/{path.name}: its {edited[0]} is a stub or has your "
                t"edits. To replace that with this answer, add replace=True to this call."
            )
        source = existing
        for member in members if name == PLUGINS else []:
            source = register_plugin(source, member, namespace[member])
        source = cells.insert_definitions(source, definitions)
        texts = {f"{name}:{member}": get_definition(source, member) or "" for member in definitions}
        note = self.write_file(name, source, texts, bool(edited))
        return _(t"Saved {', '.join(members)} in {DIRECTORY_NAME}/{path.name}.{note}")

    def write_file(self, name: str, source: str, texts: dict[str, str], has_edits: bool) -> str:
        """Write `source` if it can be imported. Return a note about the backup, if one was made."""
        harness = Harness(self.directory)
        with use_harness(harness):
            add_usable_files(harness, FILE_NAMES[: FILE_NAMES.index(name)])
            add_file(harness, name, source, allow_stubs=True)
        backup = create_backup(harness.get_path(name)) if has_edits else None
        write_source(harness.get_path(name), source, texts)
        return _(t" Your previous file is {backup.name}.") if backup else ""

    @contextmanager
    def activate(self) -> Iterator[Harness]:
        """Within the block, the notebook's imports and core definitions are the saved files'.

        A chapter gets the files up to its own. A lab gets all of them, with plugins.py.
        """
        (cells, namespace), harness = get_notebook_state(), Harness(self.directory)
        last_index = FILE_NAMES.index(self.own_names[-1] if self.own_names else PLUGINS)
        with use_harness(harness):
            add_usable_files(harness, FILE_NAMES[: last_index + 1])
            print(harness.format_summary())
            values = import_names_again(cells, namespace) | get_saved_values(cells, self.own_names)
            previous = {name: namespace[name] for name in values if name in namespace}
            namespace.update(values)
            try:
                yield harness
            finally:
                namespace.update(previous)

    def check(self) -> None:
        """Run this chapter's part of `harness-mini check my_harness`."""
        for chapter in [self.chapter] if self.chapter else sorted(set(CORE_CHAPTERS.values())):
            print(check_chapter(self.directory, chapter).format())
