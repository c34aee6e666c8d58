"""Chapter 13's recorded reviews."""

import pytest

from harness_mini import connect, sandbox
from harness_mini.course import real_model, reviews
from harness_mini.measure.recorded import load_recording
from harness_mini.measure.runs import read_runs
from harness_mini.models.script import Recorder


def test_exactly_the_planted_bugs_fail_an_example():
    for change in reviews.load_changes():
        assert bool(reviews.describe_failure(change)) == (change.kind == "bug"), change.name


def test_the_recording_holds_the_requests_that_the_command_sends_today():
    probes = [*reviews.build_review_probes(), *reviews.build_repair_probes()]
    messages = {(probe.arm, probe.task): probe.messages for probe in probes}
    for run in load_recording("reviews").runs.itertuples():
        assert run.journal[:-1] == messages[run.arm, run.task]


@pytest.mark.skipif(not sandbox.available(), reason="the repairs need the sandbox")
def test_recording_resumes_and_scores_every_kind(tmp_path, monkeypatch):
    bug, clean = reviews.load_changes()[:2]
    monkeypatch.setattr(reviews, "load_changes", lambda: [bug, clean])

    def respond(request):
        if "output_config" in request.body:
            return '{"reasoning": "It could PASS.", "verdict": "FAIL"}'
        return f"```python\n{(clean if 'should return' in request.text else bug).code}```"

    script, out = Recorder(respond), tmp_path / "reviews.jsonl"
    for _ in range(2):
        reviews.record_runs(connect(script=script), out)
    assert len(script.requests) == 6
    assert {(run.arm, run.kind) for run in read_runs(out) if run.passed} == {
        (reviews.FAIL_WITH_REASON, "repair"),
        (reviews.SAME, "bug"),
        (reviews.FRESH, "bug"),
    }


@pytest.mark.parametrize(
    "arguments, message", [([], "Name one file"), (["no/such/runs.jsonl"], "No such file")]
)
def test_an_invalid_command_line_is_refused_before_the_model_is_asked(
    monkeypatch, arguments, message
):
    script = Recorder(lambda request: "PASS")
    monkeypatch.setattr(real_model, "connect_real_model", lambda: connect(script=script))
    monkeypatch.setattr("sys.argv", ["reviews", *arguments])
    with pytest.raises(SystemExit, match=message):
        real_model.run_recording_command(reviews.record_runs)
    assert not script.requests
