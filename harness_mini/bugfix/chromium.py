"""Launch the installed Chromium with network access limited to loopback."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

lazy from playwright.sync_api import Browser, sync_playwright

# The headless shell comes first, because it starts in a third of the time.
EXECUTABLE_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
INSTALL_PATHS = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
)
OFFLINE_ARGUMENTS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, [*EXECUTABLE_NAMES, *INSTALL_PATHS])), None)


@contextmanager
def launch_chromium() -> Iterator[Browser]:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(
            executable_path=find_chromium(), args=OFFLINE_ARGUMENTS
        ) as browser,
    ):
        yield browser
