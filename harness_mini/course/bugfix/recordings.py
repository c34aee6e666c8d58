"""The shop's web app. Without a browser, its visits are replayed from recordings."""

import json
import os
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from harness_mini.bugfix.browser import Visit, WebApp
from harness_mini.bugfix.checks import CommandRunner
from harness_mini.bugfix.chromium import find_chromium
from harness_mini.course.bugfix.repository import SHOP_COMMANDS
from harness_mini.course.sample_project import SAMPLE_PROJECT
from harness_mini.i18n import N_
from harness_mini.measure.fingerprint import compute_digest
from harness_mini.session import ToolError

RECORDINGS_DIRECTORY = SAMPLE_PROJECT.with_name("visits")
INSTALL_HINT = N_("To get one, see 'The browser' in docs/bug-fix-flow.md.")


def has_browser() -> bool:
    return find_chromium() is not None


@dataclass(frozen=True)
class ShopApp(WebApp):
    start_command: str = SHOP_COMMANDS.start
    viewport: tuple[int, int] = (380, 260)

    def visit(self, path: str, fill: dict[str, str], click: list[str]) -> Visit:
        if not (self.runner.directory / "shop.db").exists():
            raise ToolError("There is no test data yet. Run seed.py first.")
        if has_browser():
            return super().visit(path, fill, click)
        if os.environ.get("CI") == "true":
            raise ToolError(f"Recordings do not count in CI. {INSTALL_HINT}")
        return load_recorded_visit(get_recording_path(self.runner.directory, path, fill, click))


def visit_page(repository: Path, path: str, fill: dict[str, str], click: list[str]) -> Visit:
    """Start the shop, open `path`, fill in fields by their labels, and click buttons by name."""
    return ShopApp(CommandRunner(repository, {})).visit(path, fill, click)


def get_recording_path(repository: Path, *steps: object) -> Path:
    """Return a recording's path, keyed by a digest of the app's code, its data and `steps`."""
    files = sorted(f for kind in ("app.py", "shop/*.py", "web/*") for f in repository.glob(kind))
    with closing(sqlite3.connect(repository / "shop.db")) as database:
        data = database.execute("SELECT * FROM customers").fetchall()
    code = [file.read_text(encoding="utf-8", errors="replace") for file in files]
    return RECORDINGS_DIRECTORY / f"{compute_digest([code, data, steps])}.json"


def load_recorded_visit(recording: Path) -> Visit:
    if not recording.exists():
        raise ToolError(f"There is no browser here, and no recording of this page. {INSTALL_HINT}")
    text = json.loads(recording.read_bytes())["text"]
    return Visit(text, recording.with_suffix(".png").read_bytes(), recorded=True)
