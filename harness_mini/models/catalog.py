"""The models, their limits and their prices. No other file names a model id or a price."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

# Prices are from platform.claude.com/docs/en/about-claude/pricing and the models' own pages.
# The 5.6 cache prices and the 512-token minimums are from LiteLLM's table: see docs/backends.md.
AS_OF = "2027-01-04"

DEFAULT_MODEL = "claude-sonnet-5-6"
ALIASES = {
    "fable": "claude-fable-5-2",
    "opus": "claude-opus-5-6",
    "sonnet": "claude-sonnet-5-6",
    "haiku": "claude-haiku-5-5",
}

LOCAL_MODEL = "qwen3:4b-instruct"  # see docs/local-model.md
LOCAL_MODEL_GB = 2.5
LOCAL_WINDOW = 8_192
LOCAL_URL = "http://127.0.0.1:11434"

CACHE_SECONDS = {"5m": 300, "1h": 3_600}
CACHE_WRITE = {"5m": 1.25, "1h": 2.0}  # multiplier of the input price, by TTL
BATCH_DISCOUNT = 0.5
US_ONLY_SURCHARGE = 1.1


@dataclass(frozen=True)
class ModelInfo:
    """One model. Prices are US dollars per million tokens; sizes are tokens."""

    id: str
    input_price: float
    cache_read_price: float
    output_price: float
    window: int = 1_000_000
    max_output: int = 128_000
    cache_minimum: int = 512  # a shorter prefix is silently not cached
    long_prompt: tuple[int, float] | None = None  # (token threshold, price multiplier)
    thinking_modes: tuple[str, ...] = ("adaptive",)
    binds_thinking: bool = True  # a thinking block is valid only after its original prefix
    forced_tools: bool = False
    prefill: bool = False
    is_retired: bool = False  # no longer listed by the SDK; priced for old transcripts


_OPTIONAL_THINKING = ("adaptive", "disabled")
_ANY_THINKING = (*_OPTIONAL_THINKING, "enabled")
# Constructors with the defaults of earlier generations.
_adaptive_model = partial(
    ModelInfo,
    cache_minimum=1_024,
    thinking_modes=_OPTIONAL_THINKING,
    binds_thinking=False,
    forced_tools=True,
)
_legacy_model = partial(
    _adaptive_model,
    window=200_000,
    max_output=64_000,
    thinking_modes=("enabled", "disabled"),
    prefill=True,
)
_retired_model = partial(_legacy_model, is_retired=True)
MODELS = {
    model.id: model
    for model in [
        ModelInfo("claude-fable-5-2", 8, 0.20, 40),
        ModelInfo("claude-opus-5-6", 4, 0.20, 20),
        ModelInfo("claude-sonnet-5-6", 2, 0.10, 10),
        ModelInfo(
            "claude-haiku-5-5",
            0.10,
            0.01,
            0.50,
            long_prompt=(100_000, 5),
            thinking_modes=_OPTIONAL_THINKING,
            forced_tools=True,
        ),
        ModelInfo("claude-opus-5-5", 4, 0.20, 20),
        ModelInfo("claude-sonnet-5-5", 2, 0.10, 10, thinking_modes=("adaptive", "between_tools")),
        _adaptive_model("claude-opus-5", 5, 0.50, 25, cache_minimum=512),
        _adaptive_model("claude-sonnet-5", 2, 0.20, 10),
        _legacy_model("claude-haiku-4-5", 1, 0.10, 5, cache_minimum=4_096),
        # The prices and sizes below are from the price table in LiteLLM 1.117.1.
        ModelInfo("claude-mythos-5-2", 8, 0.20, 40),
        ModelInfo("claude-mythos-5-1", 10, 0.25, 50),
        ModelInfo("claude-fable-5-1", 10, 0.25, 50),
        ModelInfo("claude-mythos-5", 10, 1.00, 50, binds_thinking=False, forced_tools=True),
        ModelInfo("claude-fable-5", 10, 1.00, 50, binds_thinking=False, forced_tools=True),
        _adaptive_model("claude-opus-4-8", 5, 0.50, 25),
        _adaptive_model("claude-opus-4-7", 5, 0.50, 25, cache_minimum=2_048),
        _adaptive_model(
            "claude-opus-4-6", 5, 0.50, 25, cache_minimum=4_096, thinking_modes=_ANY_THINKING
        ),
        _adaptive_model("claude-sonnet-4-6", 3, 0.30, 15, thinking_modes=_ANY_THINKING),
        _legacy_model("claude-opus-4-5", 5, 0.50, 25, cache_minimum=4_096),
        _retired_model("claude-sonnet-4-5", 3, 0.30, 15),
        _retired_model("claude-opus-4-1", 15, 1.50, 75, max_output=32_000),
        _retired_model("claude-opus-4", 15, 1.50, 75, max_output=32_000),
        _retired_model("claude-sonnet-4", 3, 0.30, 15),
        _retired_model("claude-3-7-sonnet", 3, 0.30, 15, max_output=8_192),
        _retired_model("claude-3-5-sonnet", 3, 0.30, 15, max_output=8_192),
        _retired_model("claude-3-5-haiku", 0.80, 0.08, 4, max_output=8_192, cache_minimum=2_048),
        _retired_model("claude-3-opus", 15, 1.50, 75, max_output=4_096),
    ]
}

# An unlisted model is assumed to be a new one, at the highest prices of the 5.x generation.
_UNKNOWN = ModelInfo("unknown", 10, 1.00, 50, window=200_000)
# Matches `us.anthropic.claude-…-20251001-v1:0`, `claude-…@20251001`, `anthropic/claude-…`.
_MODEL_ID = re.compile(r"(?:.*[./])?(claude-.+?)(?:-0|-latest|-\d{8})?(?:-v\d+)?(?:[:@].*)?")


def resolve_alias(name: str) -> str:
    """Return the id to send for `name`, without Claude Code's `[1m]` suffix."""
    name = re.sub(r"(?i)\[1m\]$", "", name)
    return ALIASES.get(name.lower(), name)


@lru_cache
def _normalize_id(name: str) -> str:
    match = _MODEL_ID.fullmatch(resolve_alias(name).lower())
    return match[1].replace(".", "-") if match else name


def model_info(name: str) -> ModelInfo:
    """Look up an alias, or an id in the spelling of the API, Bedrock, Vertex AI or a gateway."""
    return MODELS.get(_normalize_id(name)) or replace(_UNKNOWN, id=name)


def prompt_tokens(usage: Mapping[str, Any]) -> int:
    """Return the total input tokens. `input_tokens` alone excludes cache reads and writes."""
    parts = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
    return sum(usage.get(part) or 0 for part in parts)


def cost_usd(model: str, usage: Mapping[str, Any], batch: bool = False) -> float:
    """Return the cost of one response, given its usage (`response.usage.to_dict()`)."""
    return round(sum(compute_cost_parts(model, usage, batch).values()), 12)


def compute_cost_parts(
    model: str, usage: Mapping[str, Any], batch: bool = False
) -> dict[str, float]:
    """Return the cost by component: input, cache write, cache read and output."""
    if not usage.get("iterations"):
        return _compute_cost_parts(model_info(model), usage, batch)
    # Server-side compaction is billed, but appears only in the list of iterations.
    rates = {name: usage.get(name) for name in ("service_tier", "inference_geo")}
    steps = [
        _compute_cost_parts(model_info(model), rates | step, batch) for step in usage["iterations"]
    ]
    return {part: sum(step[part] for step in steps) for part in steps[0]}


def _compute_cost_parts(info: ModelInfo, usage: Mapping[str, Any], batch: bool) -> dict[str, float]:
    rate = 1e-6
    if batch or usage.get("service_tier") == "batch":
        rate *= BATCH_DISCOUNT
    if usage.get("inference_geo") == "us":
        rate *= US_ONLY_SURCHARGE
    if info.long_prompt and prompt_tokens(usage) > info.long_prompt[0]:
        rate *= info.long_prompt[1]

    tokens_1h = (usage.get("cache_creation") or {}).get("ephemeral_1h_input_tokens") or 0
    tokens_5m = max(0, (usage.get("cache_creation_input_tokens") or 0) - tokens_1h)
    weighted_write_tokens = tokens_5m * CACHE_WRITE["5m"] + tokens_1h * CACHE_WRITE["1h"]
    return {
        "input": rate * info.input_price * (usage.get("input_tokens") or 0),
        "cache write": rate * info.input_price * weighted_write_tokens,
        "cache read": rate * info.cache_read_price * (usage.get("cache_read_input_tokens") or 0),
        "output": rate * info.output_price * (usage.get("output_tokens") or 0),
    }
