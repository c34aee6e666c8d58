"""Serve the offline API over HTTP on loopback. It opens no connection of its own."""

import json
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import urlsplit
from uuid import uuid4

import httpx2

from harness_mini.models.errors import ScriptError
from harness_mini.models.offline.api import MAX_BATCH_BYTES
from harness_mini.models.offline.errors import APIError

HOST = "127.0.0.1"
LOOPBACK_NAMES = (HOST, "localhost")


@dataclass(frozen=True)
class Exchange:
    """A received request and the status of its response."""

    method: str
    path: str
    headers: dict[str, str]  # with lower-case names
    content: bytes
    status: int | None  # None if a scripted fault closed the connection
    error: str = ""
    script_error: ScriptError | None = None

    @property
    def body(self) -> dict[str, Any] | None:
        """The request's JSON object, or None if it has none."""
        with suppress(ValueError, RecursionError):
            if isinstance(body := json.loads(self.content), dict):
                return body
        return None


type Handler = Callable[[httpx2.Request], httpx2.Response]


@contextmanager
def serve_api(
    api: Handler, on_exchange: Callable[[Exchange], object], port: int | socket.socket = 0
) -> Iterator[str]:
    """Serve `api` in the background and yield its URL.

    `port` is a number (0 picks a free one) or a listening socket. `on_exchange` is called before
    each response is sent.
    """
    listener = socket.create_server((HOST, port)) if isinstance(port, int) else port
    with APIServer(listener, api, on_exchange) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


class APIServer(ThreadingHTTPServer):
    def __init__(
        self, listener: socket.socket, api: Handler, on_exchange: Callable[[Exchange], object]
    ) -> None:
        super().__init__(listener.getsockname(), RequestHandler, bind_and_activate=False)
        self.socket.close()
        self.socket, self.api, self.on_exchange = listener, api, on_exchange
        self.url = f"http://{HOST}:{listener.getsockname()[1]}"


class RequestHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: APIServer

    def do_POST(self) -> None:
        self.close_connection = True
        content, response, script_error = b"", None, None
        try:
            content = self.read_content()
            self.reject_web_pages()
            url = httpx2.URL(self.server.url, path="/" + urlsplit(self.path).path.lstrip("/"))
            response = self.server.api(httpx2.Request(self.command, url, content=content))
        except APIError as error:
            response = httpx2.Response(error.status, json=error.to_dict())
        except ScriptError as error:  # Clients do not retry status 400.
            response, script_error = (
                httpx2.Response(400, json=APIError(str(error)).to_dict()),
                error,
            )
        except httpx2.TransportError:
            pass
        headers = {name.lower(): value for name, value in self.headers.items()}
        status = response.status_code if response else None
        message = response.json()["error"]["message"] if response and response.is_error else ""
        self.server.on_exchange(
            Exchange(self.command, self.path, headers, content, status, message, script_error)
        )
        if response:
            with suppress(httpx2.TransportError, ConnectionError):  # A fault can end a stream.
                self.write_response(response)

    do_GET = do_HEAD = do_POST

    def read_content(self) -> bytes:
        length = self.headers.get("content-length", "0")
        if not length.isdecimal() or int(length) > MAX_BATCH_BYTES:
            raise APIError(f"content-length={length!r}: must be 0 to {MAX_BATCH_BYTES}", 413)
        return self.rfile.read(int(length))

    def reject_web_pages(self) -> None:
        """A browser lets any page send requests to loopback, and a script is the user's code."""
        host = self.headers.get("host", HOST).partition(":")[0]
        if "origin" in self.headers or host not in LOOPBACK_NAMES:
            raise APIError("requests with an Origin or a non-loopback Host are refused", 403)

    def write_response(self, response: httpx2.Response) -> None:
        self.send_response(response.status_code)
        headers = {**response.headers, "transfer-encoding": "chunked", "connection": "close"}
        headers["request-id"] = f"req_offline_{uuid4().hex}"  # it identifies a reply in transcripts
        for name, value in headers.items():
            if name != "content-length":
                self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            for chunk in response.iter_bytes():
                self.wfile.write(b"%x\r\n%s\r\n" % (len(chunk), chunk))
            self.wfile.write(b"0\r\n\r\n")

    def log_message(self, format: str, *args: Any) -> None:
        """`on_exchange` replaces the access log."""
