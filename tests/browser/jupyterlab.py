"""Drive a real JupyterLab, started as `harness-mini lab` starts it, in a real browser."""

import contextlib
import json
import re
import subprocess
import sys
import time
import uuid
from functools import cached_property
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_notebook

from harness_mini.bugfix.chromium import launch_chromium
from harness_mini.course.authoring.isolation import create_isolated_environment
from harness_mini.course.authoring.notebooks import METADATA

TIMEOUT_MS = 180_000
NOTEBOOK = "jupyterapp.shell.currentWidget"
WIDTH = 1100
OPEN_NOTEBOOK = """async path => {
    window.notebookPanel = await jupyterapp.commands.execute("docmanager:open", {path});
    await notebookPanel.revealed;
    await notebookPanel.sessionContext.ready;
}"""
CLOSE_NOTEBOOK = """async () => {
    await notebookPanel.sessionContext.shutdown();
    notebookPanel.dispose();
}"""


class JupyterLab:
    def __init__(self, browser, directory, address, token):
        self.browser, self.directory, self.address, self.token = browser, directory, address, token

    def visit(self, route):
        """Load JupyterLab in a new page, as on a first visit."""
        page = self.browser.new_page(viewport={"width": WIDTH, "height": 1000})
        page.set_default_timeout(TIMEOUT_MS)
        page.goto(f"{self.address}{route}?token={self.token}")
        page.wait_for_function(f"window.jupyterapp && {NOTEBOOK}?.context?.isReady")
        return page

    @cached_property
    def shared_page(self):
        """Loading JupyterLab takes seconds, so `open` reuses one page."""
        page = self.browser.new_page()
        page.set_default_timeout(TIMEOUT_MS)
        page.goto(f"{self.address}doc/workspaces/shared?token={self.token}")
        page.wait_for_function("window.jupyterapp?.restored.then(() => true)")
        return page

    @contextlib.contextmanager
    def open(self, notebook, height=1000):
        """A Playwright page that shows a notebook, such as "chapters/02_agent_loop.ipynb"."""
        page = self.shared_page
        page.set_viewport_size({"width": WIDTH, "height": height})
        page.evaluate(OPEN_NOTEBOOK, notebook)
        try:
            yield page
        finally:
            page.evaluate(CLOSE_NOTEBOOK)

    @contextlib.contextmanager
    def run_cell(self, source, height=1500):
        """Yield a page on which a notebook with the one cell `source` has run."""
        notebook = new_notebook(cells=[new_code_cell(source)], metadata=METADATA)
        path = f"labs/{uuid.uuid4().hex}.ipynb"
        nbformat.write(notebook, self.directory / path)
        with self.open(path, height) as page:
            self.run_all(page)
            yield page

    @staticmethod
    def run_all(page):
        """Run every cell, and return when the last one has finished."""
        page.wait_for_function(f"{NOTEBOOK}.sessionContext.kernelDisplayStatus === 'idle'")
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")


@contextlib.contextmanager
def start_jupyterlab(root: Path):
    """Serve a fresh copy of the course from `root`, with a browser to look at it."""
    directory, home, log = root / "course", root / "home", root / "server.log"
    environment = create_isolated_environment(home)
    environment.pop("SHELL", None)  # As in a container, and whoever runs the tests.
    del environment["PYTHONSTARTUP"]  # `lab` has to set it.
    settings = home / ".jupyter/lab/user-settings/@jupyterlab/notebook-extension"
    settings.mkdir(parents=True)
    # Draw every cell, not only those in view.
    (settings / "tracker.jupyterlab-settings").write_text(json.dumps({"windowingMode": "none"}))
    command = [
        sys.executable,
        "-m",
        "harness_mini.cli",
        "lab",
        directory,
        "--no-browser",
        "--port=0",
    ]
    with log.open("wb") as output:
        server = subprocess.Popen(
            [*command, "--expose-app-in-browser"],
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        with launch_chromium() as browser:
            yield JupyterLab(browser, directory, *wait_for_url(server, log))
    finally:
        server.terminate()
        server.wait()


def wait_for_url(server, log):
    deadline = time.monotonic() + TIMEOUT_MS / 1000
    while server.poll() is None and time.monotonic() < deadline:
        output = log.read_text()
        if match := re.search(r"(http://127\.0\.0\.1:[1-9]\d*/)\S*token=(\w+)\s", output):
            return match.groups()
        time.sleep(0.1)
    raise RuntimeError(f"JupyterLab did not start:\n{log.read_text(encoding='utf-8')}")
