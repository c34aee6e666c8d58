"""Run a chapter's "Try it" cell against loopback stand-ins, in the kernel that nbval started."""

import json
import re
import socket
from contextlib import contextmanager
from itertools import count, product

import httpx2

from harness_mini.models.offline.server import serve_api
from tests.loopback import messages_server

# The probe's timeout is replaced in the SDK, because `activate()` imports the package again.
CONFIGURE = """\
import anthropic as _anthropic, os as _os, sys as _sys
_os.environ.update({variables!r})
vars(_sys).pop("harness_mini_account", None)
_anthropic.Anthropic.with_options = lambda self, **options: self.copy(
    **options | ({{"timeout": {timeout}}} if "timeout" in options else {{}})
)
"""
FAILURE = {"type": "error", "error": {"type": "api_error", "message": "the runner crashed"}}


def is_try_it_cell(item):
    pattern = r"\b(run_with_real_model|get_configured_client)\("
    return item.path.parent.name == "chapters" and re.search(pattern, item.cell.source)


@contextmanager
def serve_working():
    with messages_server(lambda request: "PASS") as server:
        yield server.url
    assert len(server.received) > 1, "The cell sent nothing after the probe."


@contextmanager
def serve_nothing(is_listening):
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        if is_listening:  # The kernel accepts connections, and nothing reads them.
            server.listen()
        yield f"http://127.0.0.1:{server.getsockname()[1]}"


def serve_failure(status, success_count=0):
    indices = count()

    def respond(request):
        if next(indices) < success_count:
            return httpx2.Response(200, json={})
        return httpx2.Response(status, json=FAILURE)

    return serve_api(respond, lambda exchange: None)


# name: (the stand-in, a pattern for the cell's whole output)
STAND_INS = {
    "working": (serve_working, r"(?s)(?!.*(Skipped|Stopped):).+"),
    "absent": (lambda: serve_nothing(False), r"Skipped: (No local model|The connection to) .*\n"),
    "silent": (lambda: serve_nothing(True), r"Skipped: .* took too long .*\n"),
    "failing": (lambda: serve_failure(500), r"Skipped: .*the runner crashed.*\n"),
    # Status 400 is not retried, which keeps this case quick.
    "failing after the probe": (lambda: serve_failure(400, 1), r"(?s).*the runner crashed.*"),
}


def execute_source(kernel_client, source):
    """Return the text that `source` outputs. Fail if it shows a traceback."""
    messages = []
    kernel_client.execute_interactive(
        source, store_history=False, stop_on_error=False, output_hook=messages.append, timeout=300
    )
    contents = [message["content"] for message in messages]
    tracebacks = ["\n".join(item["traceback"]) for item in contents if "traceback" in item]
    assert not tracebacks, tracebacks[0]
    return "".join(
        item.get("text") or item.get("data", {}).get("text/plain", "") for item in contents
    )


def list_cases(chapter):
    """Every failed probe gives a cell None, so only chapters 1 to 3 try each way to fail."""
    cases = list(product(("local", "live"), STAND_INS))
    if chapter <= 3:
        return cases
    return [
        ("local", "absent"),
        *product(("local", "live"), ("working", "failing after the probe")),
    ]


def check_try_it_cell(kernel_client, source, chapter):
    for backend, name in list_cases(chapter):
        serve, pattern = STAND_INS[name]
        try:
            with serve() as url:
                variables = {
                    "HARNESS_MINI_BACKEND": backend,
                    "HARNESS_MINI_BASE_URL": url,
                    "ANTHROPIC_API_KEY": "mock",
                }
                timeout = 0.02 if name == "silent" else 60
                setup = CONFIGURE.format(variables=variables, timeout=timeout)
                output = execute_source(kernel_client, setup + source)
                output = re.sub(r"Your files from my_harness: .*\n", "", output)
                assert re.fullmatch(pattern, output), f"Unexpected output: {json.dumps(output)}"
        except AssertionError as error:
            error.add_note(f"With backend={backend} and a stand-in that is {name}.")
            raise
