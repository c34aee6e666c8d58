"""cases.jsonl is model-labelled from Claude Code's documentation, not from runs of it."""

import json
from pathlib import Path

import pytest

LINES = (Path(__file__).parent / "cases.jsonl").read_text().splitlines()


@pytest.mark.parametrize("line", LINES, ids=[json.loads(line)["id"] for line in LINES])
def test_documented_case(line, get_verdict, project, home):
    case = json.loads(line.replace("{project}", str(project)).replace("{home}", str(home)))
    expected = ["ask", "deny"] if case["expect"] == "not-allow" else [case["expect"]]
    actual = get_verdict(case["input"], case["tool"], mode=case["mode"], **case["permissions"])
    assert actual in expected, case["basis"]
