"""A mock payment service on the loopback interface, with injectable faults."""

import json
import threading
from collections import deque
from collections.abc import Iterable
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Literal, Self

import httpx2

Fault = Literal["bad_token", "no_credit", "quota", "busy", "down", "lost_reply"]
HTTP_STATUSES = {"bad_token": 401, "no_credit": 402, "quota": 429, "busy": 429, "down": 503}


class PaymentService(ThreadingHTTPServer):
    """POST /charges bills the JSON body's `cents`; POST /notices stands in for a chat webhook.

    Each charge request takes the next of `faults`. With `lost_reply` the charge is made and
    then the connection closes without a response. The other faults charge nothing.
    """

    def __init__(self, faults: Iterable[Fault | None] = ()) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.faults = deque(faults)
        self.requests = 0
        self.charges: list[dict[str, Any]] = []
        self.notices: list[str] = []
        self.orders_by_key: dict[
            str, tuple[dict[str, Any], dict[str, Any]]
        ] = {}  # key: order, receipt
        self.lock = threading.Lock()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.shutdown()
        self.server_close()

    @property
    def billed_cents(self) -> int:
        return sum(receipt["cents"] for receipt in self.charges)

    def charge(self, order: dict[str, Any], key: str | None = None) -> Any:
        """Call this service as a client would, over HTTP."""
        return charge(self.url, order, key)

    def process_charge(self, order: dict[str, Any], key: str | None) -> tuple[int, dict[str, Any]]:
        """Charge `order`. A repeated idempotency `key` returns the first receipt."""
        if key in self.orders_by_key:
            first_order, receipt = self.orders_by_key[key]
            return (200, receipt) if order == first_order else (422, {"error": "key_reused"})
        if not isinstance(order.get("cents"), int):
            return 400, {"error": "cents must be a whole number"}
        receipt = {"receipt": f"R{len(self.charges) + 1:03}", **order}
        self.charges.append(receipt)
        if key:
            self.orders_by_key[key] = order, receipt
        return 200, receipt


class Handler(BaseHTTPRequestHandler):
    server: PaymentService

    def do_POST(self) -> None:
        service = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/notices":
            service.notices.append(body["text"])
            return self.send_json(200, {})
        if self.path != "/charges":
            return self.send_json(404, {"error": "not_found"})
        with service.lock:
            service.requests += 1
            fault = service.faults.popleft() if service.faults else None
            if fault in HTTP_STATUSES:
                return self.send_json(
                    HTTP_STATUSES[fault], {"error": fault}, retry_after=fault == "busy"
                )
            status, reply = service.process_charge(body, self.headers["Idempotency-Key"])
        return None if fault == "lost_reply" else self.send_json(status, reply)

    def send_json(self, status: int, body: dict[str, Any], retry_after: bool = False) -> None:
        self.send_response(status)
        if retry_after:
            self.send_header("Retry-After", "1")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, format: str, *args: Any) -> None:
        """Keep request lines out of notebooks."""


def charge(url: str, order: dict[str, Any], key: str | None = None) -> Any:
    """Buy something from the service at `url`, and return the receipt."""
    headers = {"Idempotency-Key": key} if key else {}
    return (
        get_http_client()
        .post(f"{url}/charges", json=order, headers=headers)
        .raise_for_status()
        .json()
    )


@cache
def get_http_client() -> httpx2.Client:
    return httpx2.Client(trust_env=False)  # a proxy could not reach our loopback address
