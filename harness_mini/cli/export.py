from pathlib import Path

import click

from harness_mini.cli.options import PATH, language_option
from harness_mini.i18n import _, use_language
lazy from harness_mini.course.install.copying import select_language
lazy from harness_mini.course.install.website.site import export_course


@click.command()
@click.argument("directory", type=PATH, metavar="DIR")
@language_option
def export(directory: Path, language: str | None) -> None:
    """Write the course into DIR as web pages that need no network."""
    with use_language(select_language(directory.expanduser(), language)):
        count, index_path = export_course(directory.expanduser()), directory / "index.html"
        print(_(t"Wrote {count} files. Open {index_path} in a browser."))
