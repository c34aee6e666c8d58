"""A real HTTP server on loopback backed by the offline API.

with messages_server(script) as server:
    client = connect("local", base_url=server.url)
    ...
    assert server.received[0].body["model"] == ...

For the live backend, set ANTHROPIC_API_KEY to any text first.
"""

import json
from contextlib import contextmanager
from types import SimpleNamespace

import httpx2

from harness_mini.models.catalog import DEFAULT_MODEL
from harness_mini.models.offline import OfflineAPI
from harness_mini.models.offline.server import serve_api


@contextmanager
def messages_server(script=None, *, window=None, any_model=True):
    """Serve `script`. With `any_model`, any non-Claude model name is accepted."""
    api, received = OfflineAPI(script, window), []

    def substitute_model(request):
        body = json.loads(request.content or "{}")
        if not body.get("model", "claude-").startswith("claude-"):
            request = httpx2.Request(
                request.method, request.url, json=body | {"model": DEFAULT_MODEL}
            )
        return api(request)

    with serve_api(substitute_model if any_model else api, received.append) as url:
        yield SimpleNamespace(url=url, received=received)
    for exchange in received:
        if exchange.script_error:
            raise exchange.script_error
