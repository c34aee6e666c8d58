"""The HTTP handler of the offline API: a function from a request to a response."""

import json
import re
from collections.abc import Callable
from typing import Any

import httpx2

from harness_mini.models.errors import ScriptError
from harness_mini.models.offline.batches import Batches
from harness_mini.models.offline.errors import APIError, require
from harness_mini.models.offline.model import ScriptedModel, count_tokens
from harness_mini.models.offline.stream import encode_stream
from harness_mini.models.script import Fault, Reply, Script

MAX_REQUEST_BYTES = 32 * 2**20
MAX_BATCH_BYTES = 256 * 2**20
MAX_THREADS = 64


class OfflineAPI:
    def __init__(
        self,
        script: Script | None = None,
        window: int | None = None,
        clock: Callable[[], float] | None = None,
        *,
        bind_thinking: bool = True,
    ) -> None:
        """With `bind_thinking=False`, a thinking block stays valid after its prefix changes."""
        self._bind_thinking = bind_thinking
        self._model = ScriptedModel(
            script or (lambda _: None), window, clock or (lambda: 0.0), bind_thinking
        )
        self._batches = Batches(self._model)
        self._threads: dict[str, dict[str, Any]] = {}  # server-side histories, by message id

    def __call__(self, request: httpx2.Request) -> httpx2.Response:
        try:
            return self._route(request)
        except APIError as error:
            return httpx2.Response(error.status, json=error.to_dict())

    def _route(self, request: httpx2.Request) -> httpx2.Response:
        route = f"{request.method} {request.url.path}"
        if route == "POST /v1/messages":
            return self._create_message(_parse_json(request, MAX_REQUEST_BYTES))
        if route == "POST /v1/messages/count_tokens":
            tokens = count_tokens(_parse_json(request, MAX_REQUEST_BYTES), self._bind_thinking)
            return httpx2.Response(200, json={"input_tokens": tokens})
        if route == "POST /v1/messages/batches":
            return httpx2.Response(
                200, json=self._batches.create(_parse_json(request, MAX_BATCH_BYTES))
            )
        if batch := re.fullmatch(r"GET /v1/messages/batches/(\w+)(/results)?", route):
            if batch[2]:
                return httpx2.Response(200, content=iter(self._batches.get_results(batch[1])))
            return httpx2.Response(200, json=self._batches.get_status(batch[1], str(request.url)))
        raise APIError(f"the offline API does not simulate {route}", 404)

    def _create_message(self, body: dict[str, Any]) -> httpx2.Response:
        body = self._merge_history(body)
        prompt, answer = self._model.run_script(body)
        fault = None
        if isinstance(answer, Fault):
            if not (body.get("stream") and answer.kind in ("drop", "error", "end")):
                return _build_fault_response(answer)
            fault, answer = answer, Reply(answer.partial, thinking=None)
        message = self._model.build_message(prompt, answer)
        if body.get("thread"):
            self._store_history(body, message)
        if body.get("stream"):
            headers = {"content-type": "text/event-stream"}
            return httpx2.Response(200, headers=headers, content=encode_stream(message, fault))
        return httpx2.Response(200, json=message)

    def _merge_history(self, body: dict[str, Any]) -> dict[str, Any]:
        """The SDK's tool runner sends only the new messages and `previous_message_id`."""
        thread = body.get("thread")
        if not isinstance(thread, dict) or thread.get("type") != "continue":
            return body
        history = self._threads.get(thread.get("previous_message_id", ""), {})
        require(history, "thread.previous_message_id", "no thread has this message")
        return {**history, **body, "messages": history["messages"] + body.get("messages", [])}

    def _store_history(self, body: dict[str, Any], message: dict[str, Any]) -> None:
        history: dict[str, Any] = {name: body[name] for name in ("system", "tools") if name in body}
        history["messages"] = [
            *body["messages"],
            {"role": "assistant", "content": message["content"]},
        ]
        self._threads[message["id"]] = history
        for oldest in list(self._threads)[:-MAX_THREADS]:
            self._threads.pop(oldest, None)


def _parse_json(request: httpx2.Request, max_bytes: int) -> dict[str, Any]:
    if len(request.content) > max_bytes:
        raise APIError(f"the request is larger than {max_bytes // 2**20} MB", 413)
    try:
        body = json.loads(request.content)
    except ValueError:
        body = None
    if not isinstance(body, dict):
        raise APIError("request: must be a JSON object")
    return body


def _build_fault_response(fault: Fault) -> httpx2.Response:
    if fault.kind == "timeout":
        raise httpx2.ReadTimeout("no response was received")
    if fault.kind in ("drop", "end"):
        raise httpx2.ReadError("the connection was dropped")
    status = 529 if fault.kind == "error" else fault.kind
    if not isinstance(status, int) or not 400 <= status <= 599:
        raise ScriptError(f"Fault({status!r}): give an error status, drop, error, end or timeout.")
    headers = {} if fault.retry_after is None else {"retry-after": f"{fault.retry_after:g}"}
    body = APIError(fault.message, status, fault.code).to_dict()
    return httpx2.Response(status, headers=headers, json=body)
