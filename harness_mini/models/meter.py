"""SDK middleware that records the cost of each request and enforces the spending cap."""

import json
import math
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, Self, cast

import anthropic
import httpx2
from pydantic_core import PydanticSerializationError, to_json

from harness_mini.i18n import N_
from harness_mini.models import catalog
from harness_mini.models.budget import Reservation
from harness_mini.models.connection import Connection
from harness_mini.models.errors import BudgetExceeded
from harness_mini.models.max_cost import (
    create_unbounded_cost_error,
    estimate_max_cost,
    reject_unbounded_features,
)

Response = anthropic.APIResponse[Any]
Send = Callable[[], Response]
_FREE_ENDPOINTS = re.compile(r"/v1/(messages/count_tokens|messages/batches/.+/cancel|files)$")


class EncodedBody(bytes):
    """A JSON request body that keeps its `fields`, so the meter need not parse a long history."""

    fields: dict[str, Any]

    def __new__(cls, fields: dict[str, Any]) -> Self:
        try:
            data = to_json(fields)  # several times faster than `json.dumps` on a long history
        except PydanticSerializationError:
            # A lone surrogate, for example from a file name, must not fail every later request.
            data = json.dumps(fields, ensure_ascii=False).encode(errors="replace")
        body = super().__new__(cls, data)
        body.fields = fields
        return body


def add_meter(client: anthropic.Anthropic, connection: Connection) -> anthropic.Anthropic:
    """Return a metered copy of `client`. `with_options()` keeps middleware, so copies are too."""
    # The meter parses the raw bytes of a stream, so they must be uncompressed.
    client = client.with_options(default_headers={"Accept-Encoding": "identity"})
    return client.with_middleware(Meter(connection, client))


class Meter:
    def __init__(self, connection: Connection, unmetered: anthropic.Anthropic) -> None:
        self.metered_connection = connection
        self._budget = connection.budget
        self._unmetered = unmetered
        self._batched_usd: dict[tuple[str, str], float] = {}  # maximum costs, by batch and item
        self._thread_tokens: dict[str, int] = {}  # server-side history size, by message id

    @property
    def _is_capped(self) -> bool:
        return self.metered_connection.max_budget_usd < math.inf

    def __call__(self, request: anthropic.APIRequest, call_next: anthropic.CallNext) -> Response:
        def send() -> Response:
            return call_next(request)

        path, is_post = "/" + request.path.strip("/"), request.method.lower() == "post"
        if self.metered_connection.backend == "local":
            return send()
        if is_post and path == "/v1/messages":
            if isinstance(content := request.options.content, EncodedBody):
                return self._send_message(content.fields, send, content)
            return self._send_message(_parse_body(request), send)
        if is_post and path == "/v1/messages/batches":
            return self._send_batch(_parse_body(request), send)
        if results := re.search(r"/batches/([^/]+)/results$", path):
            return self._get_batch_results(results[1], send)
        if is_post and self._is_capped and not _FREE_ENDPOINTS.match(path):
            raise create_unbounded_cost_error(path)
        return send()

    def _send_message(
        self, body: dict[str, Any], send: Send, body_bytes: bytes | None = None
    ) -> Response:
        reservation = self._reserve(self._estimate_max_cost(body, body_bytes=body_bytes))
        response = self._send(reservation, send)
        http = response.http_response
        if not http.is_success:
            return response

        def settle_usage(message: dict[str, Any]) -> None:
            usage = message["usage"]
            output_tokens = usage["output_tokens"]  # if missing, the maximum cost is charged
            if body.get("thread"):
                self._thread_tokens[message["id"]] = catalog.prompt_tokens(usage) + output_tokens
            self._budget.settle(reservation, catalog.cost_usd(body["model"], usage))

        def settle_max_cost() -> None:  # no effect after `settle_usage`
            self._budget.settle(reservation, reservation.usd)

        is_json = http.headers.get("content-type", "").startswith("application/json")
        if body.get("stream") and not is_json:  # some proxies cannot stream
            http.stream = _ObservedStream(http, _create_usage_parser(settle_usage), settle_max_cost)
            return response
        try:
            with suppress(ValueError, LookupError, TypeError):
                settle_usage(json.loads(http.read()))
        finally:
            settle_max_cost()
        return response

    def _send_batch(self, body: dict[str, Any], send: Send) -> Response:
        items = body.get("requests") or []
        max_costs = [
            self._estimate_max_cost(item.get("params") or {}, batch=True) for item in items
        ]
        reservation = self._reserve(sum(max_costs))
        response = self._send(reservation, send)
        if response.http_response.is_success:
            self._budget.settle(reservation, reservation.usd)
            batch_id = json.loads(response.http_response.read())["id"]
            for item, usd in zip(items, max_costs, strict=True):
                self._batched_usd[batch_id, item["custom_id"]] = usd
        return response

    def _get_batch_results(self, batch_id: str, send: Send) -> Response:
        def refund(line: bytes) -> None:
            item = json.loads(line)
            message, usd = item["result"].get("message"), 0.0
            if message:
                usd = catalog.cost_usd(message["model"], message["usage"], batch=True)
            charged = self._batched_usd.pop((batch_id, item["custom_id"]), usd)
            self._budget.charge(usd - charged)

        response = send()
        response.http_response.stream = _ObservedStream(
            response.http_response, refund, lambda: None
        )
        return response

    def _estimate_max_cost(
        self, body: dict[str, Any], batch: bool = False, body_bytes: bytes | None = None
    ) -> float:
        if self._is_capped and not self.metered_connection.is_external:
            reject_unbounded_features(body)
        thread_tokens = 0
        if previous := (body.get("thread") or {}).get("previous_message_id"):
            thread_tokens = self._thread_tokens.get(
                previous, catalog.model_info(body["model"]).window
            )
        return estimate_max_cost(
            body, self._budget.remaining_usd, self._unmetered, thread_tokens, batch, body_bytes
        )

    def _reserve(self, usd: float) -> Reservation:
        if reservation := self._budget.reserve(usd):
            return reservation
        raise BudgetExceeded(
            N_(
                f"This request could cost ${usd:.4f}, too much for {self._budget.describe()}, "
                "so it was not sent: raise max_budget_usd (--max-budget-usd), lower max_tokens, "
                "or close any stream that is still open."
            )
        )

    def _send(self, reservation: Reservation, send: Send) -> Response:
        try:
            response = send()
        except BaseException as error:
            self._budget.settle(reservation, reservation.usd if _may_be_billed(error) else 0.0)
            raise
        if not response.http_response.is_success:
            self._budget.settle(reservation, 0.0)
        return response


def _parse_body(request: anthropic.APIRequest) -> dict[str, Any]:
    raw = request.options.content  # set by `client.post(content=...)`
    body = json.loads(raw) if isinstance(raw, bytes | str) else request.json
    if not isinstance(body, dict):
        raise create_unbounded_cost_error("a request that is not a JSON object")
    return body


def _may_be_billed(error: BaseException) -> bool:
    """Return True if the server may have received the request, and so may bill it."""
    if isinstance(error, anthropic.APIConnectionError):
        return not isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout)
    return not isinstance(error, Exception)  # Ctrl-C


def _create_usage_parser(settle_usage: Callable[[dict[str, Any]], None]) -> Callable[[bytes], None]:
    """Return a line parser. Input usage is in `message_start`, output in `message_delta`."""
    message: dict[str, Any] = {}

    def parse_line(line: bytes) -> None:
        if not line.startswith(b"data:") or b'"message_' not in line:
            return
        event = json.loads(line.removeprefix(b"data:"))
        if event["type"] == "message_start":
            message.update(event["message"])
        elif event["type"] == "message_delta":
            message["usage"] |= {name: n for name, n in event["usage"].items() if n is not None}
            if event["delta"].get("stop_reason"):
                settle_usage(message)

    return parse_line


class _ObservedStream(httpx2.SyncByteStream):
    """A response body that passes each line to `on_line` as the caller reads it."""

    def __init__(
        self, http: httpx2.Response, on_line: Callable[[bytes], None], on_close: Callable[[], None]
    ) -> None:
        self._body = cast(httpx2.SyncByteStream, http.stream)
        self._on_line, self._on_close = on_line, on_close

    def __iter__(self) -> Iterator[bytes]:
        partial_line = b""
        try:
            for chunk in self._body:
                *lines, partial_line = (partial_line + chunk).split(b"\n")
                for line in filter(None, lines):
                    self._notify(line)
                yield chunk
            self._notify(partial_line)
        finally:
            self._on_close()

    def _notify(self, line: bytes) -> None:
        # If the usage cannot be parsed, the maximum cost is charged.
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            self._on_line(line)

    def close(self) -> None:
        self._on_close()
        self._body.close()

    def __del__(self) -> None:  # the stream was neither read nor closed
        self._on_close()
