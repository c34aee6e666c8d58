"""Chapter 8's widget."""

from itertools import groupby, pairwise

from harness_mini.breaker import Breaker
from harness_mini.course.chapters.ch08.breaker_tuner import (
    COOLDOWNS,
    EXAMPLE_OUTAGE_LENGTH,
    THRESHOLDS,
    BreakerTuner,
    compute_costs,
    simulate_hour,
)


def test_every_slider_step_lowers_one_cost_and_raises_the_other():
    costs = {(t, c): compute_costs(Breaker, t, c) for t in THRESHOLDS for c in COOLDOWNS}
    steps = [((t, a), (t, b)) for t in THRESHOLDS for a, b in pairwise(COOLDOWNS)]
    steps += [((b, c), (a, c)) for c in COOLDOWNS[1:] for a, b in pairwise(THRESHOLDS)]
    for lenient, strict in steps:
        assert costs[strict][0] < costs[lenient][0], (lenient, strict)
        assert costs[strict][1] > costs[lenient][1], (lenient, strict)


def test_the_timeline_shows_each_state_and_marks_each_probe():
    tuner = BreakerTuner(Breaker)
    tuner.cooldown.value = 300
    attempts = simulate_hour(Breaker, 3, 300, EXAMPLE_OUTAGE_LENGTH)
    states = [state for state, _ in groupby(attempt.state for attempt in attempts)]
    assert states == ["closed", *["open", "half-open"] * 3, "closed"]
    assert (tuner.output.value.count("✕"), tuner.output.value.count("●")) == (2, 1)
    assert all(f">{state}<" in tuner.output.value for state in states)


def test_a_breaker_that_raises_shows_its_error():
    class UnfinishedBreaker(Breaker):
        def allow(self, tool_name):
            raise NameError("name 'circuit' is not defined")

    assert "NameError: name 'circuit'" in BreakerTuner(UnfinishedBreaker).output.value
