"""Billing by token type, the cost of a cached prefix, and batch collection (chapter 15)."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

lazy from anthropic import Anthropic

from harness_mini.messages import Json
from harness_mini.models.catalog import (
    CACHE_SECONDS,
    CACHE_WRITE,
    DEFAULT_MODEL,
    MODELS,
    compute_cost_parts,
    model_info,
    prompt_tokens,
)


class TokenCounts(Protocol):
    input_tokens: int
    cache_creation_input_tokens: int
    cache_1h_tokens: int
    cache_read_input_tokens: int
    output_tokens: int


@dataclass(frozen=True, slots=True)
class TokenPrices:
    """Dollars per token of one request, with its discounts and surcharges applied."""

    input: float
    cache_write_5m: float
    cache_write_1h: float
    cache_read: float
    output: float
    cache_minimum: int
    service_tier: str | None
    inference_geo: str | None

    def compute_cost(self, tokens: TokenCounts) -> float:
        tokens_5m = tokens.cache_creation_input_tokens - tokens.cache_1h_tokens
        return (
            self.input * tokens.input_tokens
            + (self.cache_write_5m * tokens_5m if tokens_5m > 0 else 0)
            + self.cache_write_1h * tokens.cache_1h_tokens
            + self.cache_read * tokens.cache_read_input_tokens
            + self.output * tokens.output_tokens
        )


@lru_cache
def compute_price_tiers(
    model: str, service_tier: str | None, inference_geo: str | None
) -> tuple[int, TokenPrices | None, TokenPrices | None]:
    """Return a prompt length in tokens, the prices up to that length, and those above it.

    The prices are None if `model` has no list price. For a long history, `cost_usd` is too slow.
    """
    if (info := model_info(model)).id not in MODELS:
        return 0, None, None

    def compute_prices(count: int) -> TokenPrices:
        usage: Json = {"service_tier": service_tier, "inference_geo": inference_geo}
        usage |= dict.fromkeys(("input_tokens", "cache_read_input_tokens", "output_tokens"), count)
        parts = {part: usd / count for part, usd in compute_cost_parts(model, usage).items()}
        return TokenPrices(
            parts["input"],
            parts["input"] * CACHE_WRITE["5m"],
            parts["input"] * CACHE_WRITE["1h"],
            parts["cache read"],
            parts["output"],
            info.cache_minimum,
            service_tier,
            inference_geo,
        )

    threshold = info.long_prompt[0] if info.long_prompt else 0
    return threshold, compute_prices(1), compute_prices(threshold + 1)


@dataclass(frozen=True)
class Bill:
    requests: int
    parts: dict[str, float]  # dollars for input, cache write, cache read and output
    hit_rate: float  # the share of prompt tokens that were read from the cache

    @property
    def usd(self) -> float:
        return sum(self.parts.values())


def compute_bill(replies: Iterable[Json]) -> Bill:
    """Sum the cost of `replies`, each priced by its own model."""
    parts = compute_cost_parts(DEFAULT_MODEL, {})
    requests = read = sent = 0
    for reply in replies:
        for part, usd in compute_cost_parts(reply["model"], reply["usage"]).items():
            parts[part] += usd
        requests += 1
        read += reply["usage"].get("cache_read_input_tokens") or 0
        sent += prompt_tokens(reply["usage"])
    return Bill(requests, parts, read / sent if sent else 0.0)


def compute_prefix_cost(
    times: Iterable[float], ttl: str | None, model: str = DEFAULT_MODEL
) -> float:
    """Return the cost of sending a prefix at `times` (seconds), in uncached sends."""
    if ttl is None:
        return len(list(times))
    if ttl not in CACHE_SECONDS:
        raise ValueError(f"There is no cache lifetime {ttl!r}. Use '5m', '1h' or None.")
    info = model_info(model)
    read = info.cache_read_price / info.input_price
    cost, expires = 0.0, float("-inf")
    for now in sorted(times):
        cost += read if now < expires else CACHE_WRITE[ttl]
        expires = now + CACHE_SECONDS[ttl]  # a hit renews the entry, free
    return cost


def collect_batch(
    client: Anthropic, batch_id: str, poll_seconds: float = 60
) -> tuple[dict[str, Json], dict[str, str]]:
    """Wait for a batch. Return its replies and its failures, each by `custom_id`."""
    while client.messages.batches.retrieve(batch_id).processing_status != "ended":
        time.sleep(poll_seconds)
    replies, failures = {}, {}
    for item in client.messages.batches.results(batch_id):  # in any order
        if item.result.type == "succeeded":
            replies[item.custom_id] = item.result.message.to_dict()
        else:
            failures[item.custom_id] = str(item.result.type)  # errored, canceled or expired
    return replies, failures
