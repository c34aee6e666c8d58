"""Compare our decisions with those recorded from the real Claude Code. It is not run here."""

import pytest
import yaml

from harness_mini import sandbox
from harness_mini.approval import VERDICTS
from tests.conformance.cases import DIRECTORY, SET_NAMES, compare_decisions
from tests.conformance.project import create_project


@pytest.fixture
def recorded_project(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    return create_project(tmp_path)


@pytest.mark.parametrize("has_sandbox", [True, False])
@pytest.mark.parametrize("set_name", SET_NAMES)
def test_decisions_match_the_recording(set_name, has_sandbox, recorded_project, monkeypatch):
    monkeypatch.setattr(sandbox, "available", lambda: has_sandbox)
    rows = compare_decisions(set_name, recorded_project)
    differences = [(case, real, ours) for case, real, ours in rows if ours.verdict != real]
    assert [
        case
        for case, real, ours in differences
        if VERDICTS.index(ours.verdict) < VERDICTS.index(real)
    ] == [], "We must never be looser."
    if has_sandbox:  # Without one, every command that could read a denied file asks too.
        assert len(differences) <= 0.05 * len(rows)
        kinds = yaml.safe_load((DIRECTORY / "stricter.yaml").read_text())
        listed_calls = {call for calls in kinds.values() for call in calls}
        assert {case.call for case, _, _ in differences} - listed_calls == set()
