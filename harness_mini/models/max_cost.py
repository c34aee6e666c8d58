"""An upper bound on the cost of a request, computed before it is sent."""

from typing import Any

import anthropic
from pydantic_core import to_json

from harness_mini.models import catalog
from harness_mini.models.errors import BudgetExceeded

HIDDEN_TOKENS = 1_000  # for what the API adds to a prompt, such as its instructions on tools
COUNT_MARGIN = 1.05  # count_tokens is an estimate
MIN_BYTES_TO_COUNT = 20_000  # bytes; below this, a better estimate would save a few cents

_COUNTED_FIELDS = ("model", "messages", "system", "tools", "tool_choice", "thinking")
_CLIENT_TOOLS = ("custom", "bash_", "text_editor_", "computer_", "memory_")
_UNBOUNDED_FIELDS = ("mcp_servers", "container", "fallbacks", "compaction", "resumption")


def estimate_max_cost(
    body: dict[str, Any],
    remaining_usd: float,
    client: anthropic.Anthropic,
    thread_tokens: int = 0,
    batch: bool = False,
    body_bytes: bytes | None = None,
) -> float:
    """Price a request as if nothing were read from the cache and the response reached `max_tokens`.

    `thread_tokens` is the size of server-side history. `client` is for `count_tokens` (free).
    `body_bytes` is `body` as compact JSON, if the caller already has it.
    """
    info = catalog.model_info(str(body.get("model")))
    body_bytes = body_bytes or to_json(body, fallback=repr)
    max_tokens = body.get("max_tokens")
    uses_cache = b'"cache_control":{' in body_bytes or thread_tokens > 0
    uses_1h_ttl = uses_cache and b'"ttl":"1h"' in body_bytes

    def compute_cost(tokens: int) -> float:
        tokens = min(tokens + thread_tokens + HIDDEN_TOKENS, info.window)
        usage = {
            "cache_creation_input_tokens" if uses_cache else "input_tokens": tokens,
            "cache_creation": {"ephemeral_1h_input_tokens": tokens * uses_1h_ttl},
            "output_tokens": max(max_tokens, 0) if isinstance(max_tokens, int) else info.max_output,
            "inference_geo": body.get("inference_geo"),
        }
        return catalog.cost_usd(info.id, usage, batch)

    # A token is at least one byte, so the size bounds text, but not an image or a PDF.
    # Near the cap, the bound would also reject long prompts that are affordable.
    size_bound_usd = compute_cost(len(body_bytes))
    has_media = b'"type":"image"' in body_bytes or b'"type":"document"' in body_bytes
    needs_count = (
        len(body_bytes) > MIN_BYTES_TO_COUNT and compute_cost(0) <= remaining_usd < size_bound_usd
    )
    if remaining_usd == float("inf") or thread_tokens or not (has_media or needs_count):
        return compute_cost(info.window) if has_media and thread_tokens else size_bound_usd
    try:
        fields = {name: body[name] for name in _COUNTED_FIELDS if name in body}
        return compute_cost(int(client.messages.count_tokens(**fields).input_tokens * COUNT_MARGIN))
    except anthropic.APIStatusError as error:  # not every gateway or cloud has count_tokens
        if has_media and error.status_code not in (403, 404, 405, 501):
            raise
        return compute_cost(info.window) if has_media else size_bound_usd


def reject_unbounded_features(body: dict[str, Any]) -> None:
    """Raise for features whose cost has no bound: server-side model calls and extra fees."""
    features = [name for name in _UNBOUNDED_FIELDS if body.get(name)]
    tool_types = [tool.get("type") or "custom" for tool in body.get("tools") or []]
    features += [tool_type for tool_type in tool_types if not tool_type.startswith(_CLIENT_TOOLS)]
    edits = (body.get("context_management") or {}).get("edits") or []
    features += [edit["type"] for edit in edits if edit["type"].startswith("compact")]
    if body.get("speed") == "fast":
        features.append("fast mode")
    if features:
        raise create_unbounded_cost_error(features[0])


def create_unbounded_cost_error(feature: str) -> BudgetExceeded:
    return BudgetExceeded(
        f"The spending cap cannot tell in advance what {feature} will cost, so nothing was sent: "
        "omit it, or use a plain anthropic.Anthropic() client."
    )
