"""Update catalogs and build an edition: `python -m harness_mini.course.translate ja [NAME ...]`."""

import sys

import click
from nbclient.exceptions import CellExecutionError

from harness_mini.course.authoring.notebooks import find_notebooks
from harness_mini.course.translation.catalogs import list_catalog_names, update_catalog
from harness_mini.course.translation.editions import (
    PAGES,
    build_translated_notebook,
    build_translated_page,
)
from harness_mini.i18n.catalogs import load_translations


@click.command()
@click.argument("language")
@click.argument("names", nargs=-1, help="Catalogs, such as ch02.")
@click.option("--build", is_flag=True, help="Also write their notebooks and pages.")
@click.option("--force", is_flag=True, help="Run notebooks whose outputs are current.")
def translate(language: str, names: tuple[str, ...], build: bool, force: bool) -> None:
    """Update the catalogs of LANGUAGE from the English, and count what is left to translate."""
    known_names = list_catalog_names()
    if unknown_names := set(names) - set(known_names):
        sys.exit(f"Unknown catalogs {sorted(unknown_names)}. Use: {', '.join(known_names)}.")
    for name in names or known_names:
        count = len(update_catalog(language, name))
        print(f"{name}: {len(load_translations(language, name))} of {count} messages translated")
    for name in (names or known_names) if build else ():
        if name in PAGES:
            build_translated_page(language, name)
        for path in find_notebooks(name[2:]) if name[2:].isdigit() else ():
            print(f"Building {path.parent.name}/{path.name}", flush=True)
            try:
                build_translated_notebook(language, path, force)
            except (CellExecutionError, ValueError, OSError) as error:
                sys.exit(f"{error}\n{path.name} was left as it was.")


if __name__ == "__main__":
    translate()
