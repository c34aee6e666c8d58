"""Save pictures of notebooks as JupyterLab draws them. See docs/authoring.md."""

import tempfile
from pathlib import Path
from typing import Literal

import click

from harness_mini.cli.options import PATH
from tests.browser.jupyterlab import start_jupyterlab

HEIGHT, OVERLAP = 1600, 60


def save_slices(page, prefix):
    scroller = page.locator(".jp-NotebookPanel:visible .jp-WindowedPanel-outer")
    visible = scroller.evaluate("node => node.clientHeight")
    end = scroller.evaluate("node => node.querySelector('.jp-WindowedPanel-inner').scrollHeight")
    for number, top in enumerate(range(0, end, visible - OVERLAP), start=1):
        scroller.evaluate("(node, top) => node.scrollTo(0, top)", top)
        path = f"{prefix}-{number:02}.png"
        page.screenshot(path=path, clip=scroller.bounding_box())
        print(path)


def switch_theme(page, theme):
    name = f"JupyterLab {theme.title()}"
    page.evaluate("theme => jupyterapp.commands.execute('apputils:change-theme', {theme})", name)
    page.wait_for_selector(f"body[data-jp-theme-name='{name}']", state="attached")
    page.wait_for_selector("#jupyterlab-splash", state="detached")


@click.command()
@click.argument("notebooks", nargs=-1, required=True, type=PATH)
@click.argument("output_directory", type=PATH)
@click.option("--theme", type=click.Choice(["light", "dark", "both"]), default="both")
@click.option("--run", is_flag=True, help="Run the cells first, so that widgets draw.")
def screenshots(
    notebooks: tuple[Path, ...],
    output_directory: Path,
    theme: Literal["light", "dark", "both"],
    run: bool,
):
    output_directory.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, start_jupyterlab(Path(scratch)) as lab:
        for notebook in notebooks:
            kind = notebook.resolve().parent.name
            with lab.open(f"{kind}/{notebook.name}", HEIGHT) as page:
                if run:
                    lab.run_all(page)
                page.evaluate("jupyterapp.shell.collapseLeft()")
                for theme_name in ["light", "dark"] if theme == "both" else [theme]:
                    switch_theme(page, theme_name)
                    page.wait_for_timeout(500)
                    save_slices(page, output_directory / f"{kind}-{notebook.name[:2]}-{theme_name}")


if __name__ == "__main__":
    screenshots()
