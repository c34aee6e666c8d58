"""Totals that add up across days and conversations. They hold names and numbers only."""

from copy import copy
from typing import Any, NamedTuple

from msgspec import Struct, field

NUMBER_TYPES = int, float


class Scope(NamedTuple):
    """What a response is attributed to."""

    day: str
    project: str
    model: str
    skill: str
    agent: str
    parent_model: str


class Usage(Struct, gc=False):
    replies: int = 0
    input_tokens: int = 0
    cache_creation_input_tokens: int = 0
    cache_read_input_tokens: int = 0
    output_tokens: int = 0
    usd: float = 0.0  # of the replies that have a price
    unpriced_replies: int = 0
    model_seconds: float = 0.0  # a sum, so concurrent responses count twice

    @property
    def prompt_tokens(self) -> int:
        return self.input_tokens + self.cache_creation_input_tokens + self.cache_read_input_tokens


class Totals(Struct, gc=False):
    count: int = 0
    seconds: float = 0.0  # a sum, so overlapping steps count twice
    usd: float = 0.0

    def add(self, seconds: float = 0.0, usd: float = 0.0) -> None:
        self.count += 1
        self.seconds += seconds
        self.usd += usd


class Activity(Struct):
    """Everything that is counted, for one day of one conversation or for any sum of those."""

    usage: dict[Scope, Usage] = {}
    actor_seconds: dict[str, float] = {}
    tools: dict[str, Totals] = {}
    hooks: dict[str, Totals] = {}
    skills: dict[str, Totals] = {}
    waste: dict[str, Totals] = {}
    repeated_reads: dict[str, int] = {}
    savings: dict[str, float] = {}  # dollars by lever; negative if the lever costs more
    sources: dict[tuple[str, str], float] = {}  # a weight, by cause or lever and by its source
    failed_attempts: Totals = field(default_factory=Totals)
    subagent_count: int = 0
    replies_with_calls: int = 0
    simulated_replies: int = 0


def add_totals(target: Any, source: Any) -> None:
    """Add `source` to `target`. Both are dicts or Structs that hold numbers, or more of those."""
    if isinstance(source, dict):
        for key, value in source.items():
            if key not in target:
                target[key] = copy(value)
            elif isinstance(value, Struct):
                add_totals(target[key], value)
            else:
                target[key] += value
        return
    for name in source.__struct_fields__:
        if type(value := getattr(source, name)) in NUMBER_TYPES:
            setattr(target, name, getattr(target, name) + value)
        else:
            add_totals(getattr(target, name), value)
