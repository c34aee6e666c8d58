"""The figures of a profile, derived from the sum of its conversations' totals."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from dataclasses import asdict, dataclass, field
from functools import cached_property
from operator import attrgetter
from typing import Literal

import msgspec

from harness_mini.i18n import N_
from harness_mini.measure.profile.levers import Lever, get_smaller_model, is_top_model, rank_levers
from harness_mini.measure.profile.summary import UNDATED
from harness_mini.measure.profile.timeline import ACTORS
from harness_mini.measure.profile.totals import Activity, Scope, Totals, Usage, add_totals
from harness_mini.measure.profile.waste import ADVICE, Waste
from harness_mini.measure.steps import TOKEN_FIELDS
from harness_mini.messages import Json
from harness_mini.models.catalog import prompt_tokens

Dimension = Literal["day", "project", "model", "skill", "agent"]
NO_SKILL = N_("(no skill)")


@dataclass
class ModelTotals:
    count: int
    seconds: float
    usd: float | None  # None if its price is not known


@dataclass
class Skill:
    name: str
    uses: int
    seconds_per_use: float
    seconds: float  # the total delay, without the waits for the user
    usd: float


@dataclass
class Delegation:
    """Subagents of one type that ran on a top model under a parent that did too."""

    agent: str
    parent_model: str
    model: str
    replies: int
    usd: float


@dataclass
class Profile:
    activity: Activity
    conversations: int = 0
    skipped_lines: int = 0
    empty_files: int = 0  # .jsonl files with no messages
    read_errors: list[str] = field(default_factory=list)

    def sum_usage[K: Hashable](self, get_key: Callable[[Scope], K]) -> dict[K, Usage]:
        groups: defaultdict[K, Usage] = defaultdict(Usage)
        for scope, usage in self.activity.usage.items():
            add_totals(groups[get_key(scope)], usage)
        return dict(groups)

    def group_by(self, dimension: Dimension) -> dict[str, Usage]:
        """Return the usage by name: days in order, and anything else by falling cost."""
        groups = sorted(self.sum_usage(attrgetter(dimension)).items())
        if dimension != "day":
            groups.sort(key=lambda item: (-round(item[1].usd, 8), -item[1].replies))
        return {name or NO_SKILL: usage for name, usage in groups}

    @cached_property
    def usage(self) -> Usage:
        return self.sum_usage(lambda scope: None).get(None) or Usage()

    @cached_property
    def models(self) -> dict[str, ModelTotals]:
        return {
            name: ModelTotals(u.replies, u.model_seconds, None if u.unpriced_replies else u.usd)
            for name, u in self.group_by("model").items()
        }

    @cached_property
    def seconds(self) -> dict[str, float]:
        totals = self.activity.actor_seconds
        return {actor: round(max(0, totals.get(actor, 0.0)), 3) for actor in ACTORS}

    @cached_property
    def waste(self) -> list[Waste]:
        """The largest first, by its share of the time or of the cost, whichever is larger."""

        def compute_rank(waste: Waste) -> tuple[float, int]:
            time_share = waste.seconds / (self.total_seconds or 1)
            return max(time_share, waste.usd / (self.usage.usd or 1)), waste.count

        detected = [
            Waste(cause, advice, totals.count, totals.seconds, totals.usd)
            for cause, advice in ADVICE.items()
            if (totals := self.activity.waste.get(cause))
        ]
        return sorted(detected, key=compute_rank, reverse=True)

    @cached_property
    def skills(self) -> list[Skill]:
        """Ranked by uses times delay per use, which is the total delay."""
        usage_by_skill, skills = self.group_by("skill"), []
        for name, totals in self.activity.skills.items():
            seconds, usd = round(totals.seconds, 3), usage_by_skill.get(name, Usage()).usd
            skills.append(Skill(name, totals.count, seconds / (totals.count or 1), seconds, usd))
        return sorted(skills, key=lambda skill: (-skill.seconds, -skill.uses, skill.name))

    @cached_property
    def delegations(self) -> list[Delegation]:
        groups = self.sum_usage(lambda scope: (scope.agent, scope.parent_model, scope.model))
        delegations = [
            Delegation(agent, parent_model, model, usage.replies, usage.usd)
            for (agent, parent_model, model), usage in sorted(groups.items())
            if is_top_model(parent_model) and is_top_model(model)
        ]
        return sorted(delegations, key=lambda delegation: -delegation.usd)

    @cached_property
    def sources(self) -> dict[str, dict[str, float]]:
        """By cause of waste or by lever, the share of each of its sources, largest first."""
        weights: defaultdict[str, dict[str, float]] = defaultdict(dict)
        for (cause, source), weight in self.activity.sources.items():
            weights[cause][source] = weight
        groups = self.sum_usage(lambda scope: (scope.agent == "main", scope.model))
        for (is_main, model), usage in groups.items():
            if usage.usd and (smaller := get_smaller_model(model)):
                lever = "smaller main model" if is_main else "smaller subagent model"
                weights[lever][f"{model} -> {smaller}"] = usage.usd
        return {cause: compute_shares(by_source) for cause, by_source in weights.items()}

    @property
    def levers(self) -> list[Lever]:
        return rank_levers(self.activity.savings)

    @property
    def days(self) -> list[str]:
        return sorted({scope.day for scope in self.activity.usage} - {UNDATED})

    @property
    def tools(self) -> dict[str, Totals]:
        return self.activity.tools

    @property
    def hooks(self) -> dict[str, Totals]:
        return self.activity.hooks

    @property
    def repeated_reads(self) -> dict[str, int]:
        return dict(Counter(self.activity.repeated_reads).most_common())

    @property
    def tokens(self) -> Counter[str]:
        return Counter({name: getattr(self.usage, name) for name in TOKEN_FIELDS})

    @property
    def replies(self) -> int:
        return self.usage.replies

    @property
    def simulated(self) -> bool:
        """Whether a script played the model, for any reply."""
        return self.activity.simulated_replies > 0

    @property
    def total_seconds(self) -> float:
        return sum(self.seconds.values())

    @property
    def priced_cost_usd(self) -> float:
        return round(self.usage.usd, 8)

    @property
    def cost_usd(self) -> float | None:
        """None if any model has no known price. `priced_cost_usd` then totals the others."""
        return None if self.unpriced_models else self.priced_cost_usd

    @property
    def unpriced_models(self) -> list[str]:
        return sorted(name for name, totals in self.models.items() if totals.usd is None)

    @property
    def cache_hit_rate(self) -> float:
        return self.usage.cache_read_input_tokens / (prompt_tokens(self.tokens) or 1)

    @property
    def calls_per_message(self) -> float:
        """The mean number of tool calls among the replies that have any."""
        call_count = sum(totals.count for totals in self.tools.values())
        return call_count / (self.activity.replies_with_calls or 1)

    def to_json(self, by: Dimension | None = None) -> Json:
        days, failed_attempts = self.days, self.activity.failed_attempts
        return {
            "version": 1,
            "replies": self.replies,
            **self.tokens,
            "cache_hit_rate": self.cache_hit_rate,
            "cost_usd": self.cost_usd,
            "priced_cost_usd": self.priced_cost_usd,
            "unpriced_models": self.unpriced_models,
            "failed_attempts": {"count": failed_attempts.count, "usd": failed_attempts.usd},
            "seconds": self.seconds,
            "tool_calls": {name: totals.count for name, totals in self.tools.items()},
            "tool_seconds": {name: round(totals.seconds, 3) for name, totals in self.tools.items()},
            "calls_per_message": self.calls_per_message,
            "models": {name: asdict(totals) for name, totals in self.models.items()},
            "hooks": {
                name: {"count": totals.count, "seconds": totals.seconds}
                for name, totals in self.hooks.items()
            },
            "subagents": self.activity.subagent_count,
            "repeated_reads": self.repeated_reads,
            "waste": [asdict(waste) for waste in self.waste],
            "skills": [asdict(skill) for skill in self.skills],
            "delegations": [asdict(delegation) for delegation in self.delegations],
            "levers": [asdict(lever) | {"evidence": "simulated"} for lever in self.levers],
            "sources": self.sources,
            "conversations": self.conversations,
            "first_day": days[0] if days else None,
            "last_day": days[-1] if days else None,
            "by": by,
            "groups": msgspec.to_builtins(self.group_by(by)) if by else {},
            "skipped_lines": self.skipped_lines,
            "empty_files": self.empty_files,
            "read_errors": self.read_errors,
            "simulated": self.simulated,
        }


def compute_shares(weights: dict[str, float]) -> dict[str, float]:
    total = sum(weights.values()) or 1
    shares = {name: round(weight / total, 4) for name, weight in weights.items()}
    return dict(sorted(shares.items(), key=lambda item: (-item[1], item[0])))
