"""Archive the 0.1.0 notebooks that a learner changed, and put today's in their place."""

import json
import math
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import quote

from harness_mini.course.install import copying
from harness_mini.course.install.material import get_code_sources
from harness_mini.course.install.migration.answers import migrate_lab
from harness_mini.course.install.migration.release import (
    ARCHIVE_DIRECTORY,
    find_old_lab_number,
    is_from_old_release,
    load_release,
)
from harness_mini.course.install.migration.renames import rewrite_module
from harness_mini.course.install.notebook_json import read_notebook_json
from harness_mini.i18n import _


def migrate_copy(directory: Path) -> Iterator[str]:
    """Migrate each changed 0.1.0 notebook, and yield lines that say what was done.

    A notebook is recognised by its imports, and replaced atomically after it has been archived,
    so running again completes an interrupted migration.
    """
    copying.check_destination(directory)
    manifest = copying.read_manifest(directory)
    for kind in ("chapters", "labs", "solutions"):
        for path in sorted((directory / kind).glob("[!.]*.ipynb")):
            name = f"{kind}/{path.name}"
            try:
                if path.is_file() and copying.compute_digest(path) == manifest.get(name):
                    continue  # Unchanged, so `copy_course` updates it.
                notebook = read_notebook_json(path, max_bytes=math.inf)
            except ValueError, OSError:
                continue  # `copy_course` keeps it.
            code = "\n".join(get_code_sources(notebook))
            if kind == "labs":
                if number := find_old_lab_number(code):
                    yield from replace_lab(directory, name, notebook, number, manifest)
            elif is_from_old_release(code) and (name in manifest or is_course_file(name)):
                archive_name = archive_file(directory, name)
                path.unlink()  # `copy_course` adds today's.
                yield _(t"{name}: replaced. Yours is {archive_name}.")
    for path in sorted(filter(Path.is_file, directory.glob("labs/*.py"))):
        if (content := rewrite_module(path.read_bytes())) != path.read_bytes():
            archive_name = archive_file(directory, f"labs/{path.name}")
            copying.write_file(path, content)
            yield _(
                t"labs/{path.name}: its imports were rewritten. The old file is {archive_name}."
            )


def is_course_file(name: str) -> bool:
    return (copying.MATERIAL / name).exists()


def archive_file(directory: Path, name: str) -> str:
    """Copy `name` into the archive, beside any different version, and return its name there."""
    content = (directory / name).read_bytes()
    stem, extension = name.rsplit(".", 1)
    for index in count(1):
        suffix = f"-{index}" if index > 1 else ""
        archive_name = f"{ARCHIVE_DIRECTORY}/{stem}{suffix}.{extension}"
        if not (path := directory / archive_name).exists():
            copying.write_file(path, content)
        if path.read_bytes() == content:
            break
    return archive_name


def replace_lab(
    directory: Path, name: str, notebook: dict[str, Any], number: str, manifest: dict[str, str]
) -> list[str]:
    lab, archive_name = migrate_lab(notebook, number), archive_file(directory, name)
    new_name = f"labs/{lab.file_name}"
    is_original_name = name == f"labs/{load_release().labs[number].file_name}"
    if name != new_name and (not is_original_name or (directory / new_name).exists()):
        new_name = name
    note = _(
        t"**Your answers from release 0.1.0 are in this lab.** Choose Run > Run All Cells to check "
        t"them. [Your old notebook](../{quote(archive_name)}) is unchanged, with all your answers."
    )
    source = "\n- ".join([note + "\n", *lab.notes]).rstrip()
    cell = {"cell_type": "markdown", "id": "migration", "metadata": {}, "source": source}
    lab.notebook["cells"].insert(1, cell)
    if is_course_file(new_name):  # Otherwise `copy_course` would report a newer version.
        manifest[new_name] = copying.compute_digest(copying.MATERIAL / new_name)
        copying.write_manifest(directory, manifest)
    content = json.dumps(lab.notebook, indent=1, ensure_ascii=False) + "\n"
    copying.write_file(directory / new_name, content.encode())
    if new_name != name:
        (directory / name).unlink()
    heading = _(t"{new_name}: answers carried over. Yours is {archive_name}.")
    return [heading, *(f"  {note}" for note in lab.notes)]
