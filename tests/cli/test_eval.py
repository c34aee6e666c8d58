import json
import signal
import subprocess
import sys
import threading

import pytest
from click.testing import CliRunner

from harness_mini.cli import app
from harness_mini.measure.runs import read_runs
from tests.loopback import messages_server

TASKS = "version: 1\ntasks:\n- {id: a, prompt: 'Who?', files: {a.txt: Ann}, answer: Ann}\n"


def answer_without_tools(request):
    return "Ann" if "Files in the project" in request.text else "I cannot see your files."


@pytest.fixture(autouse=True)
def directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tasks.yaml").write_text(TASKS)


def invoke(*arguments):
    return CliRunner().invoke(app, arguments)


def test_eval_compares_arms_and_resumes():
    with messages_server(answer_without_tools) as server:
        for _ in range(2):
            result = invoke("eval", "tasks.yaml", "--backend", "local", "--base-url", server.url)
    assert "0 of 3" in result.stdout and "harness minus bare, task by task: +100%" in result.stdout
    assert sum(exchange.path == "/v1/messages" for exchange in server.received) == 6


def test_a_higher_limit_extends_the_sample(tmp_path):
    rows = [f"- {{id: task-{number}, prompt: 'Who?', answer: Ann}}" for number in range(9)]
    (tmp_path / "tasks.yaml").write_text("\n".join(["version: 1", "tasks:", *rows]))
    for limit in (2, 4):
        result = invoke(*f"eval tasks.yaml --arm bare --trials 1 --limit {limit}".split())
        assert f"0 of {limit}" in result.stdout
    task_ids = [run.task for run in read_runs(tmp_path / "eval-offline.jsonl")]
    assert len(task_ids) == len(set(task_ids)) == 4 and task_ids != sorted(task_ids)


def test_ctrl_c_with_two_jobs_exits_while_the_server_is_silent(tmp_path):
    requested, released = threading.Event(), threading.Event()

    def hang(request):
        requested.set()
        released.wait(120)
        return "Ann"

    with messages_server(hang) as server:
        arguments = f"eval tasks.yaml --jobs 2 --backend local --base-url {server.url}".split()
        process = subprocess.Popen([sys.executable, "-m", "harness_mini.cli", *arguments])
        try:
            assert requested.wait(60)
            process.send_signal(signal.SIGINT)
            assert process.wait(30) != 0
        finally:
            released.set()
            process.kill()
    assert (tmp_path / "eval-local.jsonl").read_text() == ""


def test_live_default_limits_are_larger_unless_the_file_began_with_small_ones(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "fake")
    with messages_server(answer_without_tools) as server:
        live = f"eval tasks.yaml --arm bare --backend live --base-url {server.url} "
        for options in ("", "--out b --max-turns 8 --max-tokens 300", "--out b --trials 4"):
            assert invoke(*(live + options).split()).exit_code == 0
    assert [request.body["max_tokens"] for request in server.received] == [4000] * 3 + [300] * 4


def test_offline_results_are_labelled_simulated():
    assert "Simulated" in invoke("eval", "tasks.yaml", "--trials", "1").stdout


def test_unknown_arm_is_rejected():
    result = invoke("eval", "--arm", "best")
    assert result.exit_code == 1 and "Choose from: bare" in result.stderr


def test_recorded_report_includes_the_commands():
    assert "harness-mini eval --split unseen" in invoke("eval", "--recorded", "unseen").stdout


def test_run_adds_the_support_for_a_local_model(tmp_path, monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *arguments: None)
    with messages_server(answer_without_tools) as server:
        local = ["--backend", "local", "--base-url", server.url]
        result = invoke("run", "-p", "Who?", *local, "--output-format", "json")
        unaided = invoke("run", "-p", "Who?", *local, "--output-format", "json", "--no-aids")
    assert json.loads(result.stdout)["result"] == "Ann" != json.loads(unaided.stdout)["result"]
