"""Reprice each recorded request as if one thing had been different (chapter 15)."""

from dataclasses import dataclass
from functools import lru_cache

from harness_mini.i18n import N_
from harness_mini.measure.cost import TokenPrices, compute_price_tiers
from harness_mini.measure.profile.totals import Activity
from harness_mini.measure.steps import Reply
from harness_mini.models.catalog import ALIASES, CACHE_SECONDS, MODELS, model_info

CHARS_PER_TOKEN = 4
RESULT_LIMIT_CHARS = 8_000
INSTRUCTIONS_CUT = 0.25
LONG_PAUSE = N_("a long pause")


@dataclass(frozen=True)
class Lever:
    name: str
    usd: float  # the simulated saving
    needs_eval: bool  # it changes what the model sees, or the model, so quality may fall
    assumption: str
    advice: str


# For each lever: needs_eval, assumption and advice.
LEVERS = {
    N_("cache misses"): (
        False,
        N_("A prompt that was sent again within the cache's lifetime is read from the cache."),
        N_("Keep the model, the tools and the system prompt the same within a conversation."),
    ),
    N_("1-hour cache"): (
        False,
        N_(
            "Every cache write pays the 1-hour price, and pauses of 5 to 60 minutes no longer miss."
        ),
        N_("Set the cache's TTL to 1 hour (in Claude Code, `promptCacheTtl`)."),
    ),
    N_("5-minute cache"): (
        False,
        N_("Every cache write pays the 5-minute price, and pauses of over 5 minutes miss."),
        N_("Set the cache's TTL to 5 minutes (in Claude Code, `promptCacheTtl`)."),
    ),
    N_("repeated reads"): (
        False,
        N_("A Read that returned the same text again is not made, and its text is not resent."),
        N_("Remove the instruction that rereads a file which is already in the history."),
    ),
    N_("oversized results"): (
        True,
        N_(
            f"Each tool result is cut to {RESULT_LIMIT_CHARS:,} characters, and none is read again."
        ),
        N_("Filter long output in the command or the tool, and read files by range."),
    ),
    N_("standing instructions"): (
        True,
        N_(
            f"The system prompt, tool definitions and memory files "
            f"are {INSTRUCTIONS_CUT:.0%} shorter."
        ),
        N_("Run `harness-mini audit` to see which instructions and MCP servers can go."),
    ),
    N_("smaller subagent model"): (
        True,
        N_("Subagents use the same tokens on the next smaller model: sonnet, or haiku for sonnet."),
        N_("Set `model:` in the file of each subagent that only searches or summarizes."),
    ),
    N_("smaller main model"): (
        True,
        N_(
            "Conversations use the same tokens on the next smaller model: "
            "sonnet, or haiku for sonnet."
        ),
        N_("Try the smaller model on routine tasks, and compare the cost per finished task."),
    ),
}


def rank_levers(savings: dict[str, float]) -> list[Lever]:
    """Return the levers that save something, largest first."""
    levers = [Lever(name, round(usd, 8), *LEVERS[name]) for name, usd in savings.items()]
    return sorted((lever for lever in levers if lever.usd > 0), key=lambda x: (-x.usd, x.name))


@lru_cache
def get_smaller_model(model: str) -> str | None:
    model_id = model_info(model).id
    if model_id not in MODELS or "haiku" in model_id:
        return None
    return ALIASES["haiku" if "sonnet" in model_id else "sonnet"]


def is_top_model(model: str) -> bool:
    return get_smaller_model(model) == ALIASES["sonnet"]


@dataclass(slots=True)
class RemovableText:
    """Tokens of tool results that a lever would keep out of the context."""

    sent: float = 0.0  # already in an earlier request
    new: float = 0.0

    def compute_saving(self, prompt_tokens: int, resent_price: float, new_price: float) -> float:
        saving = self.sent * resent_price
        if self.new > 0.0:
            saving += self.new * new_price
            self.sent, self.new = self.sent + self.new, 0.0
        # A harness may clear old results without recording it, so cap them at the prompt's size.
        return saving if self.sent <= prompt_tokens else saving * prompt_tokens / self.sent


class LeverSimulator:
    """Follows one agent's context, and adds what each lever would save on each request."""

    def __init__(self) -> None:
        self.instruction_tokens: int | None = None
        self.first_prompt_chars = 0
        self.has_1h_cache = False
        self.prices: TokenPrices | None = None
        self.clear_context()

    def clear_context(self) -> None:
        self.previous: Reply | None = None
        self.removable: dict[str, RemovableText] = {}  # by lever

    def add_removable_text(self, lever: str, char_count: int) -> None:
        self.removable.setdefault(lever, RemovableText()).new += char_count / CHARS_PER_TOKEN

    def set_prices(self, reply: Reply, prices: TokenPrices) -> None:
        self.prices, self.premium_1h = prices, prices.cache_write_1h - prices.cache_write_5m
        self.model_lever = "smaller subagent model" if reply.agent else "smaller main model"
        self.smaller_tiers = compute_price_tiers(
            get_smaller_model(reply.model) or "", prices.service_tier, prices.inference_geo
        )

    def add_reply(self, reply: Reply, prices: TokenPrices, activity: Activity) -> None:
        if prices is not self.prices:
            self.set_prices(reply, prices)
        savings, prompt_tokens = activity.savings, reply.prompt_tokens
        read, written = reply.cache_read_input_tokens, reply.cache_creation_input_tokens
        uncached_usd = reply.input_tokens * prices.input + written * prices.cache_write_5m
        if reply.cache_1h_tokens:
            uncached_usd += reply.cache_1h_tokens * self.premium_1h
            savings["5-minute cache"] += reply.cache_1h_tokens * self.premium_1h
        savings["1-hour cache"] -= (written - reply.cache_1h_tokens) * self.premium_1h
        # The mean price of the tokens that were not read from the cache.
        new_price = uncached_usd / (prompt_tokens - read or 1)
        resent_price = prices.cache_read if read else new_price

        if (previous := self.previous) is not None:
            may_have_missed = 2 * read < previous.prompt_tokens
            if may_have_missed and self.add_miss(reply, previous, prices, new_price, activity):
                resent_price = new_price
            if self.has_1h_cache and reply.start - previous.start > CACHE_SECONDS["5m"]:
                savings["5-minute cache"] -= read * (prices.cache_write_5m - prices.cache_read)
        self.previous = reply
        if written:
            self.has_1h_cache = reply.cache_1h_tokens > 0

        for lever, text in self.removable.items():
            savings[lever] += text.compute_saving(prompt_tokens, resent_price, new_price)

        if (instructions := self.instruction_tokens) is None:
            instructions = max(0, prompt_tokens - self.first_prompt_chars // CHARS_PER_TOKEN)
        if prompt_tokens < instructions:
            instructions = prompt_tokens
        self.instruction_tokens = instructions
        # They come first in the prompt, so they are the first tokens to be read from the cache.
        cached = read if read < instructions else instructions
        savings["standing instructions"] += INSTRUCTIONS_CUT * (
            cached * prices.cache_read + (instructions - cached) * new_price
        )

        threshold, short_prices, long_prices = self.smaller_tiers
        if (smaller := long_prices if prompt_tokens > threshold else short_prices) is not None:
            usd = uncached_usd + read * prices.cache_read + reply.output_tokens * prices.output
            savings[self.model_lever] += usd - smaller.compute_cost(reply)

    def add_miss(
        self, reply: Reply, previous: Reply, prices: TokenPrices, price: float, activity: Activity
    ) -> bool:
        """If over half of the `previous` prompt was sent again at `price`, add the extra cost."""
        missed = min(previous.prompt_tokens, reply.prompt_tokens) - reply.cache_read_input_tokens
        if 2 * missed <= previous.prompt_tokens or previous.prompt_tokens < prices.cache_minimum:
            return False
        usd, pause = missed * (price - prices.cache_read), reply.start - previous.start
        source = LONG_PAUSE
        if pause <= CACHE_SECONDS["1h" if self.has_1h_cache else "5m"]:
            activity.savings["cache misses"] += usd
            is_same_model = reply.model == previous.model
            source = N_("a changed prefix") if is_same_model else N_("a change of model")
        elif reply.cache_creation_input_tokens and pause <= CACHE_SECONDS["1h"]:
            tokens_5m = reply.cache_creation_input_tokens - reply.cache_1h_tokens
            activity.savings["1-hour cache"] += usd + min(missed, tokens_5m) * self.premium_1h
        if usd:
            activity.waste["cache misses"].add(usd=usd)
            activity.sources["cache misses", source] += usd
        return True
