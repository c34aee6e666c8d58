"""Checks for lab 15: a price, a tenfold cut, a batch, a warm cache and an output limit."""

import math
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from anthropic import Anthropic

from harness_mini.course.chapters.ch15.claims import EXPECTED
from harness_mini.course.chapters.ch15.desk import parse_verdict
from harness_mini.course.chapters.ch15.scripts import decide_claim
from harness_mini.course.grading.checks import Lab, expect
from harness_mini.i18n import N_, _
from harness_mini.measure.cost import compute_prefix_cost
from harness_mini.messages import Json
from harness_mini.models import connect, connection_of
from harness_mini.models.catalog import ModelInfo, cost_usd, model_info
from harness_mini.models.script import Answer, Fault, Recorder, Request

lab = Lab("15")

MODEL = model_info("opus").id
STARTER_USD = 0.475  # what the starter of exercise 2 costs; a test keeps this true
CLAIM_INTERVAL_SECONDS = 600


def is_close(usd: float, answer: float | None) -> bool:
    return answer is not None and math.isclose(usd, answer, rel_tol=1e-6)


@lab.exercise("Price a reply")
def check_price(price: Callable[[Json, ModelInfo], float]) -> None:
    uncached = {"input_tokens": 1000, "output_tokens": 200}
    written = uncached | {"cache_creation_input_tokens": 5000}
    split = {"ephemeral_5m_input_tokens": 1000, "ephemeral_1h_input_tokens": 4000}
    cases: list[tuple[str, Json]] = [
        ("sonnet", uncached),
        ("sonnet", uncached | {"cache_read_input_tokens": 50_000}),
        ("fable", uncached | {"cache_read_input_tokens": 50_000}),
        ("opus", written),
        ("opus", written | {"cache_creation": split}),
        ("opus", uncached | dict.fromkeys(["cache_read_input_tokens", "cache_creation"])),
        ("opus", written | {"service_tier": "batch"}),
    ]
    for model, usage in cases:
        usd, actual = cost_usd(model, usage), partial(price, dict(usage), model_info(model))
        close = partial(is_close, usd)
        expect(f"{model}: {usage}", f"{usd:g} dollars", actual, ok=close)


@lab.exercise("Cut the bill tenfold")
def check_cost_reduction(decide: Callable[[Anthropic, str], str]) -> None:
    script, now = Recorder(decide_claim), 0
    client = connect(script=script, clock=lambda: now)
    for id, verdict in EXPECTED.items():
        script.requests.clear()
        expect(f"claim {id}", verdict, partial(decide, client, id))
        requests = [request for request in script.requests if request.body["max_tokens"]]
        model_verdict = (
            parse_verdict(str(decide_claim(requests[-1]))) if requests else _("it was not asked")
        )
        expect(f"the model's own verdict on claim {id}", verdict, model_verdict)
        expect(f"the models asked about claim {id}", {MODEL}, {r.model for r in script.requests})
        now += CLAIM_INTERVAL_SECONDS

    usd = connection_of(client).spent_usd
    expect(
        "twelve claims, ten minutes apart",
        f"a bill of ${STARTER_USD / 10:.4f} or less",
        _(t"All twelve are right, for ${usd:.4f}: the bill is cut {STARTER_USD / usd:.1f} times."),
        ok=usd <= STARTER_USD / 10,
        planted=usd > 0.95 * STARTER_USD,
    )


@lab.exercise("Mend the batch")
def check_batch(run_all: Callable[[Anthropic, dict[str, Json]], dict[str, str | None]]) -> None:
    sent: Counter[str] = Counter()

    def echo_uppercase(request: Request) -> Answer:
        sent[request.prompt] += 1
        if request.prompt == "slow" and sent["slow"] == 1 or request.prompt == "stuck":
            return Fault("timeout")
        return Fault(400) if request.prompt == "invalid" else request.prompt.upper()

    def run(*words: str) -> dict[str, str | None]:
        sent.clear()
        limits = {"model": MODEL, "max_tokens": 100}
        requests = {w: limits | {"messages": [{"role": "user", "content": w}]} for w in words}
        return run_all(connect(script=echo_uppercase), requests)

    case = N_("requests a, b and c, to a model that answers in capitals")
    expect(case, {"a": "A", "b": "B", "c": "C"}, partial(run, "a", "b", "c"), planted=True)
    case = N_("requests a, slow (expires once) and invalid (always errors)")
    expect(case, {"a": "A", "slow": "SLOW", "invalid": None}, partial(run, "a", "slow", "invalid"))
    expect(f"times sent, for {case}", {"a": 1, "slow": 2, "invalid": 1}, dict(sent))
    expect("a request that always expires", {"stuck": None}, partial(run, "stuck"))
    expect("times sent, for a request that always expires", 2, sent["stuck"])


@lab.exercise("Keep the cache warm")
def check_cache_pings(pings: Callable[[list[int]], list[float]]) -> None:
    def compute_cost(times: list[int]) -> float:
        return round(compute_prefix_cost([*times, *pings(list(times))], "5m", MODEL), 2)

    def check(times: list[int]) -> None:
        limit = round(1.03 * _compute_reference_cost(times), 2)
        expect(
            f"requests at seconds {times}",
            f"a cost of {limit} or less, in uncached sends of the prefix",
            partial(compute_cost, times),
            ok=lambda cost: cost <= limit,
        )

    for minutes in [[0, 1, 3], [0, 12, 24], [0, 480], [0, 80], [0, 2, 40, 41, 200, 215], [30]]:
        check([60 * minute for minute in minutes])


def _compute_reference_cost(times: list[int]) -> float:
    write = compute_prefix_cost([0], "5m", MODEL)
    bridged = (compute_prefix_cost([*range(a, b, 270), b], "5m", MODEL) for a, b in pairwise(times))
    return write + sum(min(write, cost - write) for cost in bridged)


@lab.exercise("Choose the output limit")
def check_output_limit(choose_limit: Callable[[list[Json], float], int | None]) -> None:
    cases: list[tuple[list[int], int, float, int | None]] = [
        ([300, 100, 900, 200], 0, 0, 900),
        ([300, 100, 900, 200], 0, 0.25, 300),
        ([300, 100, 900, 200], 0, 0.4, 300),
        ([500, 100, 500, 500], 0, 0.5, 500),
        ([300, 100, 200], 1, 0.25, 300),
        ([300, 100, 200], 1, 0.5, 200),
        ([300, 100, 200], 1, 0, None),
        ([], 2, 0.5, None),
    ]
    for lengths, truncated_count, max_rate, expected in cases:
        responses = [
            {"stop_reason": stop_reason, "usage": {"output_tokens": tokens}}
            for stop_reason, tokens in [
                *truncated_count * [("max_tokens", 1_000)],
                *(("end_turn", length) for length in lengths),
            ]
        ]
        case = {"responses": responses, "max_truncation_rate": max_rate}
        expect(case, expected, partial(choose_limit, list(responses), max_rate))
