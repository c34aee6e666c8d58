"""Select the language: HARNESS_MINI_LANG, then that of a course copy, then English."""

import functools
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
lazy from pathlib import Path

SOURCE_LANGUAGE = "en"
LANGUAGE_VARIABLE = "HARNESS_MINI_LANG"
LANGUAGE_FILE = ".course-language"  # at the top of a copy of the course
# If set, the language of the checkout's my-course/ is ignored, as builds and tests require.
IGNORE_DEFAULT_COPY_VARIABLE = "HARNESS_MINI_IGNORE_DEFAULT_COPY"


def get_locale_directory() -> Path:
    return Path(__file__).with_name("locales")


def get_default_copy() -> Path:
    return Path(__file__).parents[2] / "my-course"


def list_translations() -> list[str]:
    """Return the languages that have catalogs."""
    return sorted(path.name for path in get_locale_directory().iterdir() if path.is_dir())


@functools.cache
def validate_language(language: str, origin: str) -> str:
    """Return `language`, or raise ValueError that names its `origin` if it has no catalogs."""
    if language != SOURCE_LANGUAGE and language not in list_translations():
        supported = ", ".join([SOURCE_LANGUAGE, *list_translations()])
        raise ValueError(f"{origin}: unknown language {language!r}. Use one of: {supported}.")
    return language


def read_copy_language(directory: Path) -> str | None:
    """Return the language that the copy in `directory` records, if it records one."""
    path = directory / LANGUAGE_FILE
    if not path.is_file():
        return None
    language = path.read_text(encoding="utf-8-sig", errors="replace").strip()
    return validate_language(language, str(path))


@functools.cache
def find_default_language() -> str:
    """Return the language of the enclosing copy, or else of the copy that start.py opens."""
    with suppress(OSError):  # The working directory was deleted, or a file is unreadable.
        directories = [Path.cwd(), *Path.cwd().parents]
        if IGNORE_DEFAULT_COPY_VARIABLE not in os.environ:
            directories.append(get_default_copy())
        for directory in directories:
            if language := read_copy_language(directory):
                return language
    return SOURCE_LANGUAGE


def get_language() -> str:
    if language := os.environ.get(LANGUAGE_VARIABLE):
        return validate_language(language, LANGUAGE_VARIABLE)
    return find_default_language()


@contextmanager
def use_language(language: str) -> Iterator[None]:
    """Use `language` inside the block, in every thread and in new child processes."""
    previous = os.environ.get(LANGUAGE_VARIABLE)
    os.environ[LANGUAGE_VARIABLE] = language
    try:
        yield
    finally:
        if previous is None:
            del os.environ[LANGUAGE_VARIABLE]
        else:
            os.environ[LANGUAGE_VARIABLE] = previous
