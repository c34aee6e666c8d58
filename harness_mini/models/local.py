"""The HTTP transport for local servers: allowlisted headers, and JSON-schema output."""

import json
from contextlib import closing, suppress
from itertools import islice
from uuid import uuid4

import httpx2

from harness_mini.messages import Json, get_content_blocks, get_text

_ALLOWED_HEADERS = ("host", "accept", "content-type", "anthropic-version")
_MAX_RESPONSE_KILOBYTES = 16_000
_STOP_REASONS = {"stop": "end_turn", "length": "max_tokens"}


class LocalTransport(httpx2.HTTPTransport):
    """Sends a request with `output_config.format` to the server's chat-completions endpoint.

    The Messages endpoints of Ollama and llama.cpp accept that field and ignore it. Their
    chat-completions endpoints enforce the schema, token by token.
    """

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        content, path = request.read(), request.url.path
        has_format = path.endswith("/messages") and b'"output_config"' in content
        if has_format and (body := convert_to_chat_request(json.loads(content))):
            url = request.url.copy_with(path=path.removesuffix("messages") + "chat/completions")
            response = self.send(request, url, json.dumps(body).encode())
            if response.is_success:
                return convert_from_chat_response(response)
            if response.status_code not in (404, 405):  # these mean that the endpoint is missing
                return response
            response.close()
        return self.send(request, request.url, content)

    def send(self, request: httpx2.Request, url: httpx2.URL, content: bytes) -> httpx2.Response:
        """Send a copy without ANTHROPIC_CUSTOM_HEADERS, which the SDK adds for every client."""
        headers = {
            name: value for name, value in request.headers.items() if name in _ALLOWED_HEADERS
        }
        headers["authorization"] = "Bearer local"
        copy = httpx2.Request(
            request.method, url, headers=headers, content=content, extensions=request.extensions
        )
        return super().handle_request(copy)


def convert_to_chat_request(body: Json) -> Json | None:
    """Return None unless `body` has an output schema, no tools, and only text."""
    schema = ((body.get("output_config") or {}).get("format") or {}).get("schema")
    system = [{"role": "system", "content": body["system"]}] if body.get("system") else []
    messages = [*system, *body["messages"]]
    types = {block["type"] for message in messages for block in get_content_blocks(message)}
    if not schema or body.get("tools") or types != {"text"}:
        return None
    return {
        "temperature": body.get("temperature", 0),  # this endpoint's own default is 1
        "model": body["model"],
        "max_tokens": body["max_tokens"],
        "messages": [{"role": item["role"], "content": get_text(item)} for item in messages],
        "response_format": {
            "type": "json_schema",
            "json_schema": {"name": "out", "schema": schema},
        },
    }


def convert_from_chat_response(response: httpx2.Response) -> httpx2.Response:
    """Return a Messages response. Any other body is passed on, for the caller to report."""
    with closing(response):
        content = b"".join(islice(response.iter_bytes(1_000), _MAX_RESPONSE_KILOBYTES))
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        completion = json.loads(content)
        choice, usage = completion["choices"][0], completion.get("usage") or {}
        message = {
            "id": f"msg_{uuid4().hex}",
            "type": "message",
            "role": "assistant",
            "model": completion.get("model"),
            "content": [{"type": "text", "text": choice["message"]["content"] or ""}],
            "stop_reason": _STOP_REASONS.get(choice["finish_reason"], "end_turn"),
            "usage": {
                "input_tokens": usage.get("prompt_tokens", 0),
                "output_tokens": usage.get("completion_tokens", 0),
            },
        }
        content = json.dumps(message).encode()
    return httpx2.Response(200, headers={"content-type": "application/json"}, content=content)
