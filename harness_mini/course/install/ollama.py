"""The steps of `harness-mini ollama`, on Ollama's own HTTP API."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

import anthropic
import httpx2

from harness_mini.i18n import _
from harness_mini.messages import Json, build_user_message, call_model, get_tool_calls
from harness_mini.models import catalog
from harness_mini.models.connection import connection_of
from harness_mini.models.errors import CannotConnect, explain

REQUEST_TIMEOUT_SECONDS = 30
PULL_TIMEOUT_SECONDS = 600  # between progress lines: there are none while a checksum is computed
TOOL_CALL_ATTEMPTS = 3
TEST_PROMPT = "Use your tool to find out how many mugs are in stock."
TEST_TOOL = {
    "name": "count_stock",
    "description": "Return how many of a product are in stock.",
    "input_schema": {
        "type": "object",
        "properties": {"product": {"type": "string"}},
        "required": ["product"],
    },
}


def get_default_url() -> str:
    """Return the address that Ollama's own commands use: OLLAMA_HOST, or the default."""
    if not (host := os.environ.get("OLLAMA_HOST", "").strip()):
        return catalog.LOCAL_URL
    if "://" not in host:
        port = "" if urlsplit(f"//{host}").port else f":{urlsplit(catalog.LOCAL_URL).port}"
        host = f"http://{host}{port}"
    for any_address in ("//0.0.0.0:", "//[::]:", "//:"):
        host = host.replace(any_address, "//127.0.0.1:")
    return host


class Ollama:
    def __init__(self, base_url: str) -> None:
        self.base_url = base_url
        self.host = httpx2.URL(base_url).netloc.decode()  # excludes any password in the URL

    @contextmanager
    def open_stream(
        self, path: str, body: Json | None = None, timeout: float = REQUEST_TIMEOUT_SECONDS
    ) -> Iterator[Iterator[Json]]:
        """POST `body`, or GET without one, and yield the response's JSON lines."""
        method, trust_env = "POST" if body else "GET", self.base_url.startswith("https")
        try:
            with httpx2.stream(
                method, self.base_url + path, json=body, timeout=timeout, trust_env=trust_env
            ) as response:
                yield (self.parse_line(line, path) for line in response.iter_lines() if line)
        except httpx2.TransportError as error:
            raise CannotConnect(
                f"The request to {self.host}{path} failed ({error}): check that Ollama runs "
                "there, and run this command again."
            ) from None

    def parse_line(self, line: str, path: str) -> Json:
        try:
            message = json.loads(line)
        except ValueError:
            message = None
        if not isinstance(message, dict):
            raise CannotConnect(self.describe_other_server())
        if "error" in message:
            raise CannotConnect(f"{self.host}{path} returned an error: {message['error']}")
        return message

    def describe_other_server(self) -> str:
        return _(t"The server at {self.host} is not Ollama: give another address with --base-url.")

    def send_request(self, path: str, body: Json | None = None) -> Json:
        with self.open_stream(path, body) as messages:
            return next(messages, {})

    def get_version(self) -> str:
        if not (version := self.send_request("/api/version").get("version")):
            raise CannotConnect(self.describe_other_server())
        return str(version)

    def find_model(self, name: str, path: str = "/api/tags") -> Json | None:
        """Return the entry for `name` among the installed models, or the loaded ones (/api/ps)."""
        models: list[Json] = self.send_request(path).get("models") or []
        return next((m for m in models if m["name"].lower() == add_tag(name).lower()), None)

    def pull_model(self, name: str) -> Iterator[Json]:
        """Download a model, and yield each progress message. Ollama resumes a partial download."""
        with self.open_stream("/api/pull", {"model": name}, PULL_TIMEOUT_SECONDS) as messages:
            for message in messages:
                if message.get("status") == "success":
                    return
                yield message
        raise CannotConnect(f"The download of {name} stopped: run this command again to resume it.")

    def get_max_window(self, name: str) -> int | None:
        """Return the context length that the model was trained for."""
        info = self.send_request("/api/show", {"model": name}).get("model_info") or {}
        return info.get(f"{info.get('general.architecture')}.context_length")

    def derive_model(self, name: str, window: int) -> str:
        """Create a model that shares the weights of `name`. Its num_ctx overrides the server's."""
        derived_name = f"{add_tag(name)}-ctx{window}"
        body = {"model": derived_name, "from": name, "parameters": {"num_ctx": window}}
        self.send_request("/api/create", body | {"stream": False})
        return derived_name


def add_tag(name: str) -> str:
    return name if ":" in name.rpartition("/")[2] else f"{name}:latest"


def request_tool_call(client: anthropic.Anthropic) -> str:
    """Return the model's call of TEST_TOOL, as text. Raise CannotConnect if it makes none."""
    model, messages = connection_of(client).model, [build_user_message(TEST_PROMPT)]
    request = {"model": model, "max_tokens": 1_000, "tools": [TEST_TOOL], "messages": messages}
    for _attempt in range(TOOL_CALL_ATTEMPTS):
        try:
            response = call_model(client, request)
        except anthropic.AnthropicError as error:
            raise CannotConnect(explain(error, client)) from None
        for call in get_tool_calls(response):
            if call.name == TEST_TOOL["name"]:
                return f"{call.name}({json.dumps(call.input)})"
    raise CannotConnect(
        f"{model} made no tool call in {TOOL_CALL_ATTEMPTS} attempts: "
        "choose a model that is trained to call tools, with --model."
    )
