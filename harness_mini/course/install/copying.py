"""Give a learner their own copy of the course, and update it without losing their work."""

import hashlib
import json
import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

lazy import nbformat
lazy from nbformat.sign import NotebookNotary

from harness_mini.course.install.editions import (
    EDITIONS_DIRECTORY,
    find_edition_file,
    list_edition_files,
    read_course_file,
    switch_notebook_language,
)
from harness_mini.i18n import _, get_language
from harness_mini.i18n.language import (
    LANGUAGE_FILE,
    LANGUAGE_VARIABLE,
    SOURCE_LANGUAGE,
    read_copy_language,
    validate_language,
)
from harness_mini.text_files.atomic import write_atomically

PACKAGE = Path(__file__).resolve().parents[2]
BUNDLED_MATERIAL = PACKAGE / "course" / "material"
MATERIAL = BUNDLED_MATERIAL if BUNDLED_MATERIAL.is_dir() else PACKAGE.parent
COURSE_DIRECTORIES = ["chapters", "labs", "solutions", "docs"]
EXCLUDED_DIRECTORIES = {"__pycache__", ".ipynb_checkpoints", BUNDLED_MATERIAL.name}
MANIFEST_NAME = ".course.json"  # The digest of each file when it was copied.


@dataclass
class Changes:
    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # Changed by both the learner and the course.
    switched: list[str] = field(default_factory=list)  # Changed by the learner, and translated.
    removed: list[str] = field(default_factory=list)
    obsolete: list[str] = field(default_factory=list)  # Changed by the learner, so not removed.


def select_language(directory: Path, requested: str | None) -> str:
    """Return `requested`, or else HARNESS_MINI_LANG, or else the language of the copy."""
    if requested is not None:
        return validate_language(requested, "--lang")
    if os.environ.get(LANGUAGE_VARIABLE) or not (directory / MANIFEST_NAME).exists():
        return get_language()
    return read_copy_language(directory) or SOURCE_LANGUAGE


def list_course_files() -> dict[str, Path]:
    """Map each relative path in a copy to its source. Chapters link to the package's files too."""
    files, language = {}, get_language()
    for root in get_source_directories():
        for path in sorted(root.rglob("*")):
            name = path.relative_to(root.parent)
            if path.is_file() and EXCLUDED_DIRECTORIES.isdisjoint(name.parts):
                files[name.as_posix()] = (
                    path
                    if root == PACKAGE
                    else find_edition_file(MATERIAL, name.as_posix(), language)
                )
    # Without this file, Python never imports the copy in place of the installed package.
    del files[f"{PACKAGE.name}/__init__.py"]
    return files


def copy_course(directory: Path) -> Changes:
    """Add what is missing, update what the learner has not changed, and leave the rest."""
    check_destination(directory)
    manifest, changes, sources = read_manifest(directory), Changes(), list_course_files()
    write_file(directory / LANGUAGE_FILE, f"{get_language()}\n".encode())
    pending = {}  # name -> source digest, for each file that the manifest should record
    for name, source in sources.items():
        target, digest = directory / name, compute_source_digest(source)
        if not target.exists():
            changes.added.append(name)
        elif manifest.get(name) == digest:
            continue  # The course has nothing new for this file.
        elif (target_digest := compute_digest(target)) == manifest.get(name):
            changes.updated.append(name)
        elif target_digest != digest:
            if not switch_language(directory, name, source, manifest.get(name)):
                changes.kept.append(name)
                continue
            changes.switched.append(name)
        pending[name] = digest
    obsolete_names = sorted(manifest.keys() - sources.keys())
    if not pending and not obsolete_names:
        return changes

    # Sign first and record last, so that running again completes an interrupted copy.
    sign_notebooks([sources[name] for name in pending if name.endswith(".ipynb")])
    try:
        for name in obsolete_names:
            remove_unless_edited(directory, name, manifest[name], changes)
            del manifest[name]
        for name, digest in pending.items():
            if name in changes.added or name in changes.updated:
                write_file(directory / name, read_course_file(sources[name]))
            manifest[name] = digest
    finally:
        write_manifest(directory, manifest)
    return changes


def switch_language(directory: Path, name: str, source: Path, copied_digest: str | None) -> bool:
    """Give the unedited cells of an edited notebook the language of `source`.

    Return True if the course's version differs from the one that was copied only in language.
    """
    if not name.endswith(".ipynb") or name.startswith(PACKAGE.name):
        return False
    path = directory / name
    other_sources = [other for other in list_edition_files(MATERIAL, name) if other != source]
    if other_sources and (content := switch_notebook_language(path, source, other_sources)):
        was_trusted = is_trusted(path)
        write_file(path, content)
        if was_trusted:
            sign_notebooks([path])
    return any(compute_source_digest(other) == copied_digest for other in other_sources)


def remove_unless_edited(directory: Path, name: str, digest: str, changes: Changes) -> None:
    """Remove a file that the course no longer has, and the directories that this leaves empty."""
    path = directory / name
    if not (path.is_file() and path.resolve().is_relative_to(directory.resolve())):
        return
    if compute_digest(path) != digest:
        changes.obsolete.append(name)
        return
    path.unlink()
    changes.removed.append(name)
    with suppress(OSError):  # raised at the first directory that is not empty
        for parent in Path(name).parents[:-1]:
            (directory / parent).rmdir()


def check_destination(directory: Path) -> None:
    resolved = directory.resolve()
    originals = [*get_source_directories(), MATERIAL / EDITIONS_DIRECTORY]
    if resolved == MATERIAL or any(map(resolved.is_relative_to, originals)):
        raise ValueError(
            _(t"{directory} holds the course's originals. Name a new directory for your copy.")
        )
    if directory.exists() and not directory.is_dir():
        raise ValueError(_(t"{directory} is a file. Name a directory for your copy."))


def get_source_directories() -> list[Path]:
    return [*(MATERIAL / name for name in COURSE_DIRECTORIES), PACKAGE]


def write_file(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        write_atomically(path, content)
    except PermissionError:
        raise ValueError(_(t"{path} is read-only. Make it writable, then try again.")) from None


def compute_digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def compute_source_digest(source: Path) -> str:
    return hashlib.sha256(read_course_file(source)).hexdigest()


def read_manifest(directory: Path) -> dict[str, str]:
    path = directory / MANIFEST_NAME
    try:
        manifest = json.loads(path.read_bytes())
    except FileNotFoundError:
        return {}
    except ValueError:
        manifest = None
    match manifest:
        case {"version": 1, "files": dict(files)}:
            return files
    raise ValueError(_(t"{path} is damaged or from a newer course. Delete it; your work is safe."))


def write_manifest(directory: Path, manifest: dict[str, str]) -> None:
    content = json.dumps({"version": 1, "files": manifest}, indent=1)
    write_file(directory / MANIFEST_NAME, content.encode())


def sign_notebooks(paths: list[Path]) -> None:
    """Trust any notebook with this content, or JupyterLab strips its outputs' styles."""
    notary = NotebookNotary()
    for path in paths:
        notary.sign(nbformat.reads(read_course_file(path).decode(), as_version=4))
    notary.store.close()


def is_trusted(path: Path) -> bool:
    notary = NotebookNotary()
    try:
        return bool(notary.check_signature(nbformat.read(path, as_version=4)))
    except ValueError, AttributeError, nbformat.ValidationError:
        return False
    finally:
        notary.store.close()
