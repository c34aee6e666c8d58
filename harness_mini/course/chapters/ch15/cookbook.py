"""Figures quoted from the saved outputs of Anthropic's cost cookbook. We have not rerun them.

github.com/anthropics/claude-cookbooks, cost_optimization/cost_optimization.ipynb, August 2026.
"""

from typing import NamedTuple

from harness_mini.i18n import N_

SOURCE = N_(
    'Anthropic, "Cost Optimization on the Claude API" (2026): 10 invented insurance claims, '
    "1 or 2 trials of each, on Opus 5, Sonnet 5 and Haiku 4.5"
)


class QuotedResult(NamedTuple):
    correct_counts: tuple[int, ...]  # of 10, for each trial of the claims
    usd: float  # for one claim

    @property
    def pass_rate(self) -> float:
        return sum(self.correct_counts) / (10 * len(self.correct_counts))


# All but the first use automatic caching. From "Manual behind a tool" on, each builds on Sonnet.
RESULTS = {
    N_("Opus, no cache"): QuotedResult((10,), 0.2906),
    N_("Opus, cached"): QuotedResult((10, 10), 0.1505),
    N_("Opus, low effort"): QuotedResult((10, 10), 0.1205),
    N_("Sonnet, medium effort"): QuotedResult((10, 10), 0.0497),
    N_("Sonnet, low effort"): QuotedResult((9, 8), 0.0502),
    "Haiku": QuotedResult((7, 4), 0.0195),
    N_("Sonnet, shared prefix"): QuotedResult((10, 10), 0.0226),
    N_("Manual behind a tool"): QuotedResult((9, 9), 0.0209),
    N_("Tool search"): QuotedResult((8, 9), 0.0540),
    N_("Code execution"): QuotedResult((10, 10), 0.0585),
    N_("Auto-compaction"): QuotedResult((10, 9), 0.0504),
    N_("Haiku subagents"): QuotedResult((9, 9), 0.0188),
}
