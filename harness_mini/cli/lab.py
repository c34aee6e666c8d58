import os
from pathlib import Path
from typing import Literal

import click

from harness_mini.cli.init import update_copy
from harness_mini.cli.options import language_option
from harness_mini.i18n import use_language
lazy from harness_mini.course.install.copying import select_language
lazy from harness_mini.course.install.launch import open_lab


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("arguments", nargs=-1, metavar="[DIR] [JUPYTERLAB OPTIONS]")
@click.option("--port", type=int, help="By default, the first free from 8888.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option(
    "--backend", type=click.Choice(["offline", "local", "live"]), help='For the "Try it" cells.'
)
@click.option("--model", help="The backend's model.")
@click.option("--base-url", help="The model server's address.")
@language_option
def lab(
    arguments: tuple[str, ...],
    port: int | None,
    no_browser: bool,
    backend: Literal["offline", "local", "live"] | None,
    model: str | None,
    base_url: str | None,
    language: str | None,
) -> None:
    """Open your own copy of the course in JupyterLab.

    Makes or updates the copy in DIR (by default my-course), as `init` does.
    """
    options = list(arguments)
    has_directory = options and not options[0].startswith("-")
    directory = Path(options.pop(0) if has_directory else "my-course").expanduser()
    if port is not None:
        options.append(f"--port={port}")
    if no_browser:
        options.append("--no-browser")
    settings = {"BACKEND": backend, "MODEL": model, "BASE_URL": base_url}
    os.environ.update({f"HARNESS_MINI_{name}": value for name, value in settings.items() if value})
    with use_language(select_language(directory, language)):  # Kernels and terminals inherit it.
        update_copy(directory)
        open_lab(directory.resolve(), options)
