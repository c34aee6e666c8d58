import math

import pytest

from harness_mini.course.chapters.ch16 import review, triage
from harness_mini.course.chapters.ch16.lab import lab
from harness_mini.measure.intervals import upper_bound
from harness_mini.models import connect
from harness_mini.models.script import Recorder


@pytest.mark.parametrize(
    "answer", [lambda t, risk: math.ceil(3 / t), lambda t, risk: int(math.log(risk, 1 - t))]
)
def test_the_rule_of_thumb_and_rounding_down_fail(answer):
    assert lab.check_answer(1, answer).status == "failed"


@pytest.mark.parametrize(
    "edit",
    [
        {".drop_duplicates()": ".assign(Ticket=lambda rows: rows.index)"},
        {'thresholds={"product": 0.01}, ': ""},
    ],
)
def test_renumbering_repeats_or_using_one_threshold_fails(solution, edit):
    outcome = lab.check_answer(2, solution("16", edit)["decide"])
    assert outcome.status == "failed"
    assert outcome.details["What happened"].count("release") == 2


@pytest.mark.parametrize("columns", [["truth"], ["truth", "human"]])
def test_counting_only_rulings_or_any_flag_fails(columns):
    def count(cases):
        problems = cases[(cases[columns] == "flag").any(axis=1)]
        return len(problems), (problems["agent"] == "pass").sum()

    assert lab.check_answer(3, count).status == "failed"


@pytest.mark.parametrize(
    "looks, symptom", [((59, 93, 124, 300), "released"), ((59,), "released"), ((181,), "problems")]
)
def test_uncorrected_looks_and_a_single_look_fail(looks, symptom):
    outcome = lab.check_answer(4, lambda missed, n: n in looks and upper_bound(missed, n) <= 0.05)
    assert outcome.status == "failed"
    assert symptom in outcome.details["What happened"]


def test_the_drift_widget_follows_its_sliders():
    tuner = review.create_drift_tuner()
    weeks = 1 / (1 - math.exp(-50 * 0.01 * 0.2))  # in so small a sample, any miss reverts
    assert f">{weeks:.1f}<" in tuner.output.value
    assert f"| {weeks:.1f} |" in tuner.static_view.text
    assert "misses to revert: 1" in tuner.static_view.text
    tuner.controls["miss_rate"].value = 0.4
    assert f">{weeks:.1f}<" not in tuner.output.value


def test_the_triage_run_is_blind_and_leaves_unparsed_responses_empty():
    script = Recorder(lambda request: "Flag." if "kettle" in request.prompt else "Not a flag")
    run = triage.add_verdicts(triage.run_blind(connect(script=script), max_tokens=500))
    assert [request.prompt for request in script.requests] == list(run["message"])
    assert run["agent"].dropna().tolist() == ["flag"]
    assert run["human"].isna().all()
