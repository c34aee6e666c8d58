"""The steps of a transcript, independent of the harness that wrote it."""

from collections.abc import Iterator

from msgspec import Struct, field

from harness_mini.measure.cost import TokenPrices, compute_price_tiers
from harness_mini.measure.entries import ApiUsage
from harness_mini.messages import Json, ToolCall

TOKEN_FIELDS = (
    "input_tokens",
    "cache_creation_input_tokens",
    "cache_read_input_tokens",
    "output_tokens",
)


class Step(Struct, kw_only=True, gc=False):  # steps form no reference cycles
    agent: str  # a subagent's name, or "" for the main conversation
    start: float  # seconds since 1970, or 0 if the transcript has no times
    end: float

    @property
    def seconds(self) -> float:
        return self.end - self.start if self.end > self.start else 0.0


class Prompt(Step):
    """A user message, or the prompt of a subagent."""

    char_count: int = 0


class Reply(Step):
    """One model response, which may span several transcript lines."""

    id: str
    model: str
    cwd: str
    key: str = ""  # equal for copies of one response in different files; "" if undecidable
    skill: str = ""  # the skill in use
    skill_start: float = 0.0  # when that use began
    agent_type: str = "main"
    parent_model: str = ""  # in a subagent, the main conversation's model when it started
    kept: bool = True  # False if it stayed out of the history, as a summary does
    request_id: str | None = None
    calls: list[ToolCall] = []
    api_usage: ApiUsage = field(default_factory=ApiUsage)  # the fields below derive from it
    input_tokens: int = 0
    cache_creation_input_tokens: int = 0
    cache_read_input_tokens: int = 0
    output_tokens: int = 0
    cache_1h_tokens: int = 0  # the part of `cache_creation_input_tokens` with a 1-hour TTL
    prompt_tokens: int = 0  # the three kinds of input together
    prices: TokenPrices | None = None  # None if the model has no list price
    cost_usd: float | None = None  # as recorded, else at list prices, else None

    @property
    def usage(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in TOKEN_FIELDS}


class Result(Step):
    """The result of one of `reply`'s tool calls."""

    call: ToolCall
    reply: Reply
    text: str  # truncated if long
    digest: int  # of a Read: equal for equal results
    is_error: bool
    char_count: int  # of the text before truncation
    wait: tuple[float, float] | None = None  # the start and end of an inferred wait for approval


class HookRun(Step):
    event: str
    name: str  # the command, if the hook has no name
    outcome: str  # passed, blocked or broken


class PermissionCheck(Step):
    """A permission decision. It has a duration if the user was asked. Only journals have these."""

    call_id: str
    verdict: str
    rule: str | None
    source: str | None
    approved: bool | None


class Charge(Step):
    """The cost of a request that no response reports, such as a dropped stream. Journals only."""

    model: str
    cost_usd: float
    cwd: str
    skill: str
    agent_type: str
    parent_model: str


class Compacted(Step):
    """The history was compacted, so earlier tool results may have left the context."""


def price_reply(reply: Reply) -> Reply:
    """Set the token counts and prices of a complete `reply`, and its cost if none is recorded."""
    usage = reply.api_usage
    reply.input_tokens = uncached = usage.input_tokens or 0
    reply.cache_creation_input_tokens = written = usage.cache_creation_input_tokens or 0
    reply.cache_read_input_tokens = read = usage.cache_read_input_tokens or 0
    reply.output_tokens = usage.output_tokens or 0
    reply.prompt_tokens = total = uncached + written + read
    # A copy that compaction makes has zero counts, but the split of its original.
    if written and usage.cache_creation is not None:
        reply.cache_1h_tokens = usage.cache_creation.ephemeral_1h_input_tokens or 0
    if usage.speed == "fast":  # it has a premium price, which the catalog does not list
        reply.model += " (fast)"
    else:
        threshold, short_prices, long_prices = compute_price_tiers(
            reply.model, usage.service_tier, usage.inference_geo
        )
        reply.prices = prices = long_prices if total > threshold else short_prices
        if prices is not None and reply.cost_usd is None:
            reply.cost_usd = prices.compute_cost(reply)
    return reply


def create_extra_replies(reply: Reply) -> Iterator[Reply]:
    """Yield the server-side requests that are billed with `reply` but are not in its usage."""
    for index, usage in enumerate(reply.api_usage.iterations or ()):
        if usage.type in ("compaction", "advisor_message"):
            usage.service_tier = reply.api_usage.service_tier
            usage.inference_geo = reply.api_usage.inference_geo
            reply_id, model = f"{reply.id} {index}", usage.model or reply.model
            key = reply.key and f"{reply.key} {index}"
            scope = reply.skill, reply.skill_start, reply.agent_type, reply.parent_model
            instant: Json = {"agent": reply.agent, "start": reply.end, "end": reply.end}
            yield Reply(
                reply_id, model, reply.cwd, key, *scope, kept=False, api_usage=usage, **instant
            )
