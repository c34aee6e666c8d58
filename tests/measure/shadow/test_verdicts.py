import numpy as np
import pandas as pd
import pytest
from scipy.special import bdtr

from harness_mini.measure.shadow import assess, count_required_problems, plan
from harness_mini.measure.shadow.verdicts import compute_verdict


@pytest.mark.parametrize(
    "caught, missed, threshold, upper, verdict",
    [
        (59, 0, 0.05, 0.04951, "release"),
        (58, 0, 0.05, 0.05034, "need_more_data"),
        (299, 0, 0.01, 0.00997, "release"),
        (298, 0, 0.01, 0.01000, "need_more_data"),
        (92, 1, 0.05, 0.04999, "release"),
        (19, 1, 0.05, 0.21611, "need_more_data"),  # exactly at the threshold is not above it
        (9, 1, 0.05, 0.39416, "keep"),
        (0, 3, 0.05, 1, "keep"),
        (0, 0, 0.99, 1, "need_more_data"),
    ],
)
def test_known_values(cases, caught, missed, threshold, upper, verdict):
    kind = assess(cases(caught=caught, missed=missed, fine=500), threshold).kinds["pay"]
    assert (kind.upper, kind.verdict) == (pytest.approx(upper, abs=1e-5), verdict)


@pytest.mark.parametrize("problems", [59, 93, 300])
def test_false_release_rate_is_at_most_5_percent(problems):
    verdicts = np.array([compute_verdict(k, problems, 0.05) for k in range(problems + 1)])
    misses = np.random.default_rng(16).binomial(problems, 0.051, size=100_000)
    assert 0.02 < (verdicts[misses] == "release").mean() <= 0.05


def test_false_release_rate_holds_for_random_problem_counts():
    chance, kinds, size = np.random.default_rng(16), 500, 125
    truth = np.where(chance.random(kinds * size) < 0.5, "flag", "pass")
    agent = np.where(chance.random(kinds * size) < 0.051, "pass", truth)
    run = pd.DataFrame({"agent": agent, "human": truth, "truth": truth})
    result = assess(run.assign(id=run.index, kind=run.index % kinds))
    assert 0 < sum(kind.verdict == "release" for kind in result.kinds.values()) <= 0.05 * kinds


def test_planned_looks_keep_the_overall_error_rate():
    looks = np.array([80, 160, 320])
    misses = np.random.default_rng(16).binomial([80, 80, 160], 0.05, (50_000, 3)).cumsum(axis=1)
    needed = np.array([count_required_problems(0.05, k, looks=3) for k in range(misses.max() + 1)])
    assert 0.02 < (looks >= needed[misses]).any(axis=1).mean() <= 0.05


def test_ruling_overrides_agreement(cases):
    run = cases(caught=5, shared=1, overruled=2, false_alarm=1, fine=10, only_ruled=1)
    kind = assess(run).kinds["pay"]
    assert (kind.problems, kind.missed, kind.false_alarms) == (7, 1, 3)


@pytest.mark.parametrize("row_type", ["disputed", "no_agent", "no_human"])
def test_unsettled_case_blocks_only_its_kind(cases, row_type):
    kinds = assess(pd.concat([cases(caught=200, **{row_type: 1}), cases("ship", caught=59)])).kinds
    assert (kinds["pay"].verdict, kinds["pay"].unsettled) == (
        "need_more_data",
        [f"pay-{row_type}0"],
    )
    assert kinds["ship"].verdict == "release"


@pytest.mark.parametrize("missed, more", [(0, 19), (1, 53), (2, 84)])
def test_more_problems_is_minimal(cases, missed, more):
    kind = assess(cases(caught=40 - missed, missed=missed, fine=360)).kinds["pay"]
    assert (kind.more_problems, kind.more_cases) == (more, more * 10)
    assert compute_verdict(missed, 40 + more, 0.05) == "release"
    assert compute_verdict(missed, 39 + more, 0.05) != "release"


def test_more_cases_is_none_without_problems(cases):
    kind = assess(cases(fine=1000)).kinds["pay"]
    assert (kind.more_problems, kind.more_cases) == (59, None)


def test_agreement_counts_only_cases_that_both_judged(cases):
    result = assess(cases(fine=97, missed=1, false_alarm=2, only_ruled=50))
    assert (result.agreement, result.always_pass_agreement) == (0.97, 0.99)
    assert assess(cases(only_ruled=5)).agreement is None


def test_shared_misses_are_extrapolated_and_block_the_release(cases):
    sampled = assess(cases(caught=200, shared=1, ruled_fine=9, fine=990))
    kind = sampled.kinds["pay"]
    assert (kind.hidden_misses, kind.in_doubt, kind.verdict) == (99, True, "need_more_data")
    assert kind.upper > 0.3
    assert assess(cases(caught=200, shared=1, ruled_fine=999)).kinds["pay"].verdict == "release"


def test_each_kind_can_have_its_own_threshold(cases):
    run = pd.concat([cases(caught=59), cases("ship", caught=59)])
    kinds = assess(run, thresholds={"PAY": 0.01}).kinds
    assert [kind.verdict for kind in kinds.values()] == ["need_more_data", "release"]
    with pytest.raises(ValueError, match="No case is of the kind 'pya'"):
        assess(run, thresholds={"pya": 0.01})


@pytest.mark.parametrize("threshold", [0, 1, 5, -0.1, float("nan")])
def test_threshold_must_be_a_rate(cases, threshold):
    with pytest.raises(ValueError, match="above 0 and below 1"):
        assess(cases(caught=1), threshold)


def test_plan_is_the_smallest_with_enough_power():
    assert (plan(0.05).problems, plan(0.01, problem_rate=0.01).cases) == (59, 29_900)
    chosen = plan(0.05, expected_miss_rate=0.01)
    assert (chosen.problems, chosen.allowed_misses) == (124, 2)
    for problems in range(59, 124):
        allowed = max(k for k in range(3) if compute_verdict(k, problems, 0.05) == "release")
        assert bdtr(allowed, problems, 0.01) < 0.8 <= chosen.chance_of_release


@pytest.mark.parametrize("expected", [0.0499, 0.05, 0.2])
def test_infeasible_plan_is_rejected(expected):
    with pytest.raises(ValueError, match="(?i)improve"):
        plan(0.05, expected)
