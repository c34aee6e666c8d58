"""Start the project's web app, and use one of its pages in a browser."""

import re
import socket
import subprocess
import time
import uuid
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

lazy import psutil
lazy from playwright.sync_api import Page, Request

from harness_mini.bugfix.checks import CommandRunner
from harness_mini.bugfix.chromium import launch_chromium
from harness_mini.processes import get_inherited_environment, kill_tree
from harness_mini.processes.terminal_output import render_terminal_output
from harness_mini.rendering.rows import truncate_middle
from harness_mini.session import ToolError

TIMEOUT_SECONDS = 60
SETTLE_SECONDS = 5  # the longest wait for a page's requests; one that polls is never idle
IDLE_MILLISECONDS = 150
# Runs in the page: find the element, if any, that covers the centre of a button.
GET_COVERING_ELEMENT = """button => {
    button.scrollIntoView({block: "nearest"});
    const box = button.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return button.contains(top) ? "" : top?.cloneNode().outerHTML ?? "the edge of the window";
}"""


@dataclass(frozen=True)
class Visit:
    """The text of each page, and a screenshot taken before the last click."""

    text: str
    png: bytes
    recorded: bool = False


@dataclass(frozen=True)
class WebApp:
    runner: CommandRunner
    start_command: str
    viewport: tuple[int, int] = (1280, 800)

    def visit(self, path: str, fill: dict[str, str], click: list[str]) -> Visit:
        """Start the app, open `path`, fill in fields by label, and click buttons by name."""
        if not path.startswith("/"):
            raise ToolError(f"{path!r} is not a path in the app. Give one such as /order.")
        # Playwright's sync API cannot run on a thread that has an event loop, as a notebook's has.
        with ThreadPoolExecutor(1) as thread, self.serve() as address:
            return thread.submit(self.open_page, address + path, fill, click).result()

    @contextmanager
    def serve(self) -> Iterator[str]:
        """Run the start command with a free port in $PORT, and yield the app's address."""
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        mark, existing_pids = f"HARNESS_MINI_{uuid.uuid4().hex.upper()}", set(psutil.pids())
        env = get_inherited_environment() | self.runner.get_env() | {"PORT": str(port), mark: "1"}
        with TemporaryDirectory() as directory, (log := Path(directory, "log")).open("wb") as file:
            app = subprocess.Popen(
                self.runner.build_argv(self.start_command, network=True),
                cwd=self.runner.directory,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=file,
                start_new_session=True,
            )
            try:
                yield wait_for_address(app, port, log)
            finally:
                kill_tree(app, mark, existing_pids)
                app.wait()

    def open_page(self, url: str, fill: dict[str, str], click: list[str]) -> Visit:
        with launch_chromium() as browser:
            width, height = self.viewport
            page = browser.new_page(viewport={"width": width, "height": height})
            page.set_default_timeout(TIMEOUT_SECONDS * 1000)
            return run_browser_steps(page, url, fill, click)


def wait_for_address(app: subprocess.Popen[bytes], port: int, log: Path) -> str:
    """Only a port that `app` itself opened counts: the user's own server may be running too."""
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while True:
        has_failed = app.poll() is not None or time.monotonic() > deadline
        hosts = get_listening_hosts(app.pid)
        output = render_terminal_output(log.read_text(errors="replace"))
        printed_ports = map(int, re.findall(r"http://\S+:(\d+)", output))
        for candidate in (port, *printed_ports, *sorted(hosts)):
            if candidate in hosts:
                return f"http://{hosts[candidate]}:{candidate}"
        if has_failed:
            raise ToolError(
                f"The start command opened no port:\n{truncate_middle(output, is_for_model=True)}"
            )
        time.sleep(0.1)


def get_listening_hosts(pid: int) -> dict[int, str]:
    """Map each port on which process `pid` or a descendant listens to its loopback name."""
    hosts = {}
    with suppress(psutil.Error):  # a process may exit during the scan, which is then repeated
        for process in [*psutil.Process(pid).children(recursive=True), psutil.Process(pid)]:
            for connection in process.net_connections("tcp"):
                if connection.status == psutil.CONN_LISTEN and (address := connection.laddr):
                    hosts[address.port] = "localhost" if ":" in address.ip else "127.0.0.1"
    return hosts


def run_browser_steps(page: Page, url: str, fill: dict[str, str], click: list[str]) -> Visit:
    pending: set[Request] = set()
    page.on("request", lambda request: pending.add(request))
    page.on("requestfinished", lambda request: pending.discard(request))
    page.on("requestfailed", lambda request: pending.discard(request))
    page.goto(url)
    lines, png = [f"Opened: {read_page_text(page, pending)}"], b""
    for label, value in fill.items():
        if not (field := page.get_by_label(label, exact=True)).count():
            field = page.get_by_placeholder(label, exact=True)
        if field.count() != 1:
            raise ToolError(f"No single field is labelled {label}. {lines[0]}")
        field.fill(value)
    for number, name in enumerate(click, 1):
        if not (target := page.get_by_role("button", name=name, exact=True)).count():
            target = page.get_by_role("link", name=name, exact=True)
        if target.count() != 1:
            blocker = f"{target.count()} buttons or links have that name"
        else:
            element = target.evaluate(GET_COVERING_ELEMENT)
            blocker = f"it is covered by {element}" if element else ""
        if blocker or number == len(click):
            png = page.screenshot()
        if blocker:
            lines.append(f"Cannot click {name}: {blocker}")
            break
        target.click()
        lines.append(f"Clicked {name}: {read_page_text(page, pending)}")
    return Visit("\n".join(lines), png or page.screenshot())


def read_page_text(page: Page, pending: set[Request]) -> str:
    """Wait until no request is `pending`, then return the page's visible text on one line."""
    deadline, idle_count = time.monotonic() + SETTLE_SECONDS, 0
    while idle_count < 2 and time.monotonic() < deadline:  # twice, so that a response is drawn
        page.wait_for_timeout(IDLE_MILLISECONDS)
        idle_count = 0 if pending else idle_count + 1
    page.wait_for_load_state()
    return " | ".join(filter(None, map(str.strip, page.inner_text("body").splitlines())))
