"""The one test that drives a real model. docs/local-model.md says how to run it."""

import os

import pytest
from click.testing import CliRunner

from harness_mini.cli import app
from harness_mini.measure.runs import read_runs

URL = os.environ.get("REAL_MODEL_URL", "")
TASKS = """
version: 1
tasks:
- id: colour
  prompt: In shop.ini, change the colour to green.
  files: {shop.ini: "name = Birch\\ncolour = red\\n"}
  after: {shop.ini: "name = Birch\\ncolour = green\\n"}
"""


@pytest.mark.real_model
@pytest.mark.skipif(not URL, reason="REAL_MODEL_URL is not set")
def test_a_real_model_edits_a_file(tmp_path):
    (tasks := tmp_path / "tasks.yaml").write_text(TASKS)
    out = tmp_path / "runs.jsonl"
    command = ["eval", str(tasks), "--arm", "harness", "--jobs", "3", "--out", str(out)]
    server = ["--backend", "local", "--base-url", URL, "--model", os.getenv("REAL_MODEL", "")]
    result = CliRunner().invoke(app, command + server)
    assert result.exit_code == 0, result.output
    assert any(run.passed for run in read_runs(out))  # of three trials: small models are erratic
