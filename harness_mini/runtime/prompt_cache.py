"""Mark requests for the API's prompt cache."""

from dataclasses import replace

from harness_mini.messages import Json
from harness_mini.session import Middleware, Model, ModelRequest


def add_cache_breakpoints(body: Json) -> Json:
    """Set one at the end, and one after the system prompt, which other conversations can reuse."""
    # Both get the same lifetime: the API rejects a 1h breakpoint that follows a 5m one.
    marker = {"cache_control": body.get("cache_control") or {"type": "ephemeral"}}
    if isinstance(system := body.get("system"), str):
        body = body | {"system": [{"type": "text", "text": system, **marker}]}
    return body | marker


class PromptCache(Middleware):
    """Caches each turn's request. A summary request is sent once, so caching it would only cost."""

    def wrap_model_call(self, request: ModelRequest, call_next: Model) -> Json:
        if request.is_turn:
            request = replace(request, body=add_cache_breakpoints(request.body))
        return call_next(request)
