"""Compare harness-mini with Claude Code's recorded behaviour. This needs no extra or network."""

import os
import sys
from pathlib import Path

import pytest

from tests.conformance.scenarios import SET_NAMES, find_differences, load_scenarios

SCENARIOS = [
    pytest.param(set_name, name, scenario, id=f"{set_name}: {name}")
    for set_name in SET_NAMES
    for name, scenario in load_scenarios(set_name).items()
]


@pytest.mark.parametrize(("set_name", "name", "scenario"), SCENARIOS)
def test_only_the_listed_facts_differ(set_name, name, scenario, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    differences = find_differences(set_name, name, scenario)
    assert differences == {key: tuple(pair) for key, pair in scenario.get("differs", {}).items()}
