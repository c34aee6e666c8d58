"""The prompt cache: which tokens of a request are read, written, or charged in full."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable
from itertools import accumulate
from typing import Any

from harness_mini.models.catalog import CACHE_SECONDS, ModelInfo
from harness_mini.models.offline.errors import require
from harness_mini.models.offline.prompt import PromptBlock

LOOKBACK = 20  # positions tried for a hit, counting the breakpoint's own
MAX_ENTRIES = 1_024


def find_breakpoints(body: dict[str, Any], prompt_blocks: list[PromptBlock]) -> dict[int, str]:
    """Return the TTL of each cache breakpoint, by block index."""
    breakpoints = {
        index: marker.get("ttl", "5m")
        for index, item in enumerate(prompt_blocks)
        if (marker := item.block.get("cache_control"))
    }
    automatic = body.get("cache_control")
    require(
        len(breakpoints) + bool(automatic) <= 4,
        "cache_control",
        "at most 4 breakpoints are allowed",
    )
    if automatic:
        ttl = automatic.get("ttl", "5m")
        is_consistent = breakpoints.setdefault(len(prompt_blocks) - 1, ttl) == ttl
        require(is_consistent, "cache_control", "its ttl differs from that on the last block")
    ttls = list(breakpoints.values())
    in_order = ttls == sorted(ttls, key=CACHE_SECONDS.__getitem__, reverse=True)
    require(in_order, "cache_control", "a 1h breakpoint cannot come after a 5m one")
    return breakpoints


class PromptCache:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._entries: OrderedDict[bytes, tuple[float, int]] = OrderedDict()  # (last use, TTL)
        self._lock = threading.Lock()

    def compute_usage(
        self, body: dict[str, Any], prompt_blocks: list[PromptBlock], model: ModelInfo
    ) -> dict[str, Any]:
        """Read and write the cache for one request, and return its input usage."""
        prefix_tokens = list(accumulate(item.tokens for item in prompt_blocks))
        breakpoints = find_breakpoints(body, prompt_blocks)
        breakpoints = {
            index: ttl
            for index, ttl in breakpoints.items()
            if prefix_tokens[index] >= model.cache_minimum
        }
        keys = _compute_prefix_keys(body, prompt_blocks) if breakpoints else []
        written = dict.fromkeys(CACHE_SECONDS, 0)
        with self._lock:
            hits = [
                self._find_entry(breakpoint_index, prompt_blocks, keys)
                for breakpoint_index in breakpoints
            ]
            read_tokens = cached_tokens = max(
                (prefix_tokens[hit] for hit in hits if hit is not None), default=0
            )
            for index, ttl in breakpoints.items():
                if prefix_tokens[index] > cached_tokens:
                    written[ttl] += prefix_tokens[index] - cached_tokens
                    cached_tokens = prefix_tokens[index]
                    self._store_entry(keys[index], CACHE_SECONDS[ttl])
        return {
            "input_tokens": prefix_tokens[-1] - cached_tokens,
            "cache_read_input_tokens": read_tokens,
            "cache_creation_input_tokens": cached_tokens - read_tokens,
            "cache_creation": {f"ephemeral_{ttl}_input_tokens": n for ttl, n in written.items()},
        }

    def _find_entry(
        self, breakpoint_index: int, prompt_blocks: list[PromptBlock], keys: list[bytes]
    ) -> int | None:
        """Return the index of the nearest unexpired entry at or before a breakpoint; renew it."""
        position_count, next_type = 0, None
        for index in range(breakpoint_index, -1, -1):
            block_type = prompt_blocks[index].block.get("type")
            position_count += not (
                block_type == next_type and block_type in ("tool_use", "tool_result")
            )
            next_type = block_type
            if position_count > LOOKBACK:
                break
            if entry := self._entries.get(keys[index]):
                last_use, ttl_seconds = entry
                if self._clock() - last_use < ttl_seconds:
                    self._store_entry(keys[index], ttl_seconds)
                    return index
        return None

    def _store_entry(self, key: bytes, ttl_seconds: int) -> None:
        self._entries[key] = (self._clock(), ttl_seconds)
        self._entries.move_to_end(key)
        if len(self._entries) > MAX_ENTRIES:
            self._entries.popitem(last=False)


def _compute_prefix_keys(body: dict[str, Any], prompt_blocks: list[PromptBlock]) -> list[bytes]:
    """Return the cache key of each prefix. A setting invalidates only the part it affects."""
    effort = body.get("output_config", {}).get("effort")
    has_images = any(item.block.get("type") == "image" for item in prompt_blocks)
    settings = {"tools": b"", "system prompt": repr(body.get("speed")).encode()}
    message_settings = repr(
        [body.get("tool_choice"), body.get("thinking"), effort, has_images]
    ).encode()
    prefix, keys = hashlib.sha256(body["model"].encode()), []
    for item in prompt_blocks:
        prefix.update(settings.get(item.role, message_settings) + item.identity)
        if "input" in item.block:  # the key order of a tool call's input is part of the cache key
            prefix.update(repr(list(item.block["input"])).encode())
        keys.append(prefix.digest())
    return keys
