from pathlib import Path

import click

from harness_mini.cli.options import PATH, language_option
from harness_mini.i18n import _, use_language
lazy from harness_mini.course.install.copying import copy_course, select_language
lazy from harness_mini.course.install.migration.copies import migrate_copy
lazy from harness_mini.course.my_harness.stubs import write_stubs
lazy from harness_mini.rendering.text import escape_line


@click.command()
@click.argument("directory", type=PATH, metavar="DIR")
@click.option("--stubs", is_flag=True, help="Also write DIR/my_harness without function bodies.")
@language_option
def init(directory: Path, stubs: bool, language: str | None) -> None:
    """Copy the course into DIR, or update the copy there.

    A file that you changed is never overwritten. Delete a file to get the original back.
    The copy remembers --lang, and switching it keeps your edits.
    Notebooks from release 0.1.0 move to DIR/release-0.1.0, and their answers into the new labs.
    """
    with use_language(select_language(directory.expanduser(), language)):
        update_copy(directory)
        if stubs:
            path = directory / "my_harness"
            file_count = len(write_stubs(path.expanduser()))
            print(_(t"Stubs written to {path}: {file_count}. Existing files were kept."))
            print(_(t"To see what to write next, run: harness-mini check {path}"))


def update_copy(directory: Path) -> None:
    for line in migrate_copy(directory.expanduser()):
        print(escape_line(line))
    changes = copy_course(directory.expanduser())
    added, updated, removed = map(len, (changes.added, changes.updated, changes.removed))
    print(_(t"Your course is in {directory}: {added} added, {updated} updated, {removed} removed."))
    for name in changes.switched:
        print(_(t"Switched the language of {name}. Your own and edited cells are unchanged."))
    for name in changes.kept:
        print(_(t"Kept your {name}. For the course's version, rename yours and run this again."))
    for name in map(escape_line, changes.obsolete):
        print(_(t"Kept your {name}, which the course no longer has."))
