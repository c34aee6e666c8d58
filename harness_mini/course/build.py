"""Build the notebooks: `python -m harness_mini.course.build [NN ...]`. See docs/authoring.md."""

import sys
from pathlib import Path

import click
from nbclient.exceptions import CellExecutionError

from harness_mini.course.authoring.notebooks import build_notebook, find_notebooks


@click.command()
@click.argument("targets", nargs=-1)
def build(targets: tuple[str, ...]) -> None:
    """Build the notebooks with these numbers (02) or paths. By default, build them all."""
    for target in targets or [""]:
        paths = [Path(target).resolve()] if target.endswith(".ipynb") else find_notebooks(target)
        if not paths:
            sys.exit(f"No chapter or solution has the number {target}.")
        for path in paths:
            print(f"Building {path.parent.name}/{path.name}", flush=True)
            try:
                build_notebook(path)
            except (CellExecutionError, ValueError, OSError) as error:
                sys.exit(f"{error}\n{path.name} was left as it was.")


if __name__ == "__main__":
    build()
