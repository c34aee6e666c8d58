import math

import pandas as pd
import pytest

from harness_mini.course.chapters.ch12.lab import create_runs
from harness_mini.measure.fingerprint import compute_fingerprint, find_changed_parts
from harness_mini.measure.intervals import gain, lower_bound, pass_rate, ratio, upper_bound


def create_two_arms(old, new, trials=5):
    return pd.concat([create_runs("old", old, trials), create_runs("new", new, trials)])


def test_exact_bounds_match_known_values():
    assert lower_bound(10, 10) == pytest.approx(0.05 ** (1 / 10))
    assert upper_bound(0, 58) > 0.05 > upper_bound(0, 59)
    assert lower_bound(8, 10, 0.975) == pytest.approx(0.4439, abs=1e-4)
    assert (lower_bound(0, 0), upper_bound(0, 0)) == (0, 1)


def test_count_above_total_is_rejected():
    with pytest.raises(ValueError, match="11 of 10"):
        lower_bound(11, 10)


def test_repeating_the_same_tasks_does_not_narrow_the_interval():
    assert pass_rate(create_runs("a", [1, 0] * 5, 1), "a") == pass_rate(
        create_runs("a", [30, 0] * 5, 30), "a"
    )


def test_perfect_score_on_few_tasks_has_a_wide_interval():
    assert str(pass_rate(create_runs("a", [3] * 10, 3), "a")) == "100% (69% to 100%)"
    assert gain(create_two_arms([0], [5]), "new", over="old").low < 0


def test_additional_pass_never_lowers_the_upper_bound():
    none, one = (pass_rate(create_runs("a", [first] + [0] * 17, 3), "a") for first in (0, 1))
    assert 0.18 < none.high < one.high


def test_pairing_finds_a_small_gain_that_separate_intervals_hide():
    runs = create_two_arms([0, 1, 2, 3, 4] * 6, [1, 2, 3, 4, 4] * 6)
    assert pass_rate(runs, "new").low < pass_rate(runs, "old").high
    assert gain(runs, "new", over="old").low > 0


def test_only_shared_tasks_are_compared():
    assert gain(create_two_arms([5, 4, 0, 0], [5, 4]), "new", over="old").value == 0


def test_ratio_over_few_passes_has_no_upper_limit():
    actual = ratio(create_two_arms([5, 0, 0], [5, 5, 5]), "new", over="old")
    assert (actual.value, actual.high) == (3, math.inf)


def test_ratio_on_few_identical_tasks_is_uncertain():
    estimate = ratio(create_two_arms([5, 5, 5], [5, 5, 5]), "new", over="old")
    assert estimate.low < 0.5 and estimate.high > 2


def test_fingerprint_names_what_changed():
    parts = {"model": "m", "prompt": "p", "tools": [{"a": 1, "b": 2}], "data": None}
    same = compute_fingerprint(**parts | {"tools": [{"b": 2, "a": 1}]})
    assert find_changed_parts(compute_fingerprint(**parts), same) == []
    assert find_changed_parts(same, compute_fingerprint(**parts | {"prompt": "q"})) == ["prompt"]
