"""Run the desk under an output limit, with a script whose thinking length depends on the effort."""

import math
from dataclasses import dataclass
from statistics import NormalDist

from harness_mini.course.chapters.ch15.claims import EXPECTED
from harness_mini.course.chapters.ch15.desk import Desk
from harness_mini.course.chapters.ch15.scripts import decide_claim
from harness_mini.course.display.tables import show_table
from harness_mini.course.display.tuner import Tuner, create_slider
from harness_mini.i18n import N_
from harness_mini.measure.cost import compute_bill
from harness_mini.messages import Json
from harness_mini.models import connect
from harness_mini.models.offline.tokens import BYTES_PER_TOKEN
from harness_mini.models.script import Answer, Reply, Request
from harness_mini.rendering.theme import View

type ResultsBySetting = dict[tuple[str, int], LimitResult]  # by (effort, max_tokens)

MEDIAN_THINKING_TOKENS = {"low": 150, "medium": 600, "high": 2_400}  # invented
LOG_DEVIATION = 0.7  # Thinking lengths are log-normal, with one quantile for each claim.
INITIAL_MAX_TOKENS = 1_000


@dataclass(frozen=True)
class LimitResult:
    truncation_rate: float
    usd_per_claim: float

    @property
    def usd_per_verdict(self) -> float | None:
        """None if every response was truncated."""
        return self.usd_per_claim / (1 - self.truncation_rate) if self.truncation_rate < 1 else None


def think_and_decide(request: Request) -> Answer:
    index = next(index for index, id in enumerate(EXPECTED) if id in request.prompt)
    factor = math.exp(NormalDist(0, LOG_DEVIATION).inv_cdf((index + 0.5) / len(EXPECTED)))
    tokens = round(factor * MEDIAN_THINKING_TOKENS[request.body["output_config"]["effort"]])
    return Reply(str(decide_claim(request)), thinking=" " * BYTES_PER_TOKEN * tokens)


def evaluate_limit(desk: Desk, effort: str, max_tokens: int) -> LimitResult:
    """Send one request for each claim, and count the responses that stop at `max_tokens`."""
    client = connect(script=think_and_decide)
    options: Json = {"max_tokens": max_tokens, "output_config": {"effort": effort}}
    responses = [
        client.messages.create(**desk.build_request(client, id) | options).to_dict()
        for id in EXPECTED
    ]
    truncated_count = sum(response["stop_reason"] == "max_tokens" for response in responses)
    usd = compute_bill(responses).usd
    return LimitResult(truncated_count / len(responses), usd / len(responses))


def show_limit_results(results: ResultsBySetting) -> View:
    rows = []
    for setting, result in results.items():
        usd_per_1000 = 1000 * result.usd_per_verdict if result.usd_per_verdict else N_("no verdict")
        rows.append((*setting, result.truncation_rate, 1000 * result.usd_per_claim, usd_per_1000))
    costs = [N_("$ per 1,000 claims"), N_("$ per 1,000 verdicts")]
    formats = dict.fromkeys(costs, "{:.2f}") | {"truncated": "{:.0%}"}
    columns = [N_("effort"), "max_tokens", N_("truncated"), *costs]
    return show_table(rows, "simulated", columns=columns, formats=formats)


def create_limit_tuner(desk: Desk, examples: ResultsBySetting) -> Tuner:
    """Return a slider for `max_tokens`. The static view also shows `examples`."""
    cache = dict(examples)

    def evaluate_efforts(max_tokens: int) -> ResultsBySetting:
        settings = [(effort, max_tokens) for effort in MEDIAN_THINKING_TOKENS]
        cache.update({key: evaluate_limit(desk, *key) for key in settings if key not in cache})
        return {key: cache[key] for key in settings}

    limits = [250, 500, 1_000, 2_000, 4_000, 8_000, 16_000]
    return Tuner(
        lambda max_tokens: show_limit_results(evaluate_efforts(max_tokens)),
        show_limit_results(evaluate_efforts(INITIAL_MAX_TOKENS) | examples),
        max_tokens=create_slider("max_tokens", limits, INITIAL_MAX_TOKENS),
    )
