import threading

import pytest

from harness_mini import Agent, connect, sandbox, tool
from harness_mini.builtin_tools import Read
from harness_mini.measure.evals import run_eval, summarise
from harness_mini.measure.evals.arms import create_bare_agent
from harness_mini.measure.evals.trials import EvalStopped
from harness_mini.measure.runs import read_runs
from harness_mini.measure.tasks import Task
from harness_mini.models.script import Fault, Recorder, use
from harness_mini.permissions import Permissions

TASKS = [
    Task(id="right", prompt="What is in n.txt?", files={"n.txt": "41"}, answer="41"),
    Task(id="wrong", prompt="What is in n.txt?", files={"n.txt": "42"}, answer="987654"),
]


def read_and_answer(request):
    return request.results[-1].text if request.results else use("Read", file_path="n.txt")


def create_arms(script=read_and_answer, **options):
    client = connect(script=script)
    return {"a": lambda workspace: Agent(client, [Read], workspace=workspace, **options)}


def run_quietly(*arguments, **options):
    return run_eval(*arguments, progress=False, **options)


def test_runs_are_scored_and_failed_runs_count_toward_cost():
    runs = run_quietly(TASKS, create_arms(), 2)
    assert list(runs["passed"]) == [True, False, True, False]
    assert summarise(runs).loc["a", "$ per solved"] == round(runs["cost_usd"].sum() / 2, 4) > 0


def test_check_never_reaches_the_model():
    recorder = Recorder(read_and_answer)
    run_quietly(TASKS, create_arms(recorder), 1)
    assert not any("987654" in request.text for request in recorder.requests)


def test_run_that_reaches_max_turns_has_no_answer():
    task = Task(id="t", prompt="Go.", answer="1")  # the limit's message holds a 1
    [row] = run_quietly([task], create_arms(max_turns=1), 1).itertuples()
    assert (row.status, row.passed) == ("max_turns", False)


@pytest.mark.parametrize("retained_bytes", [1, 200])
def test_resume_runs_only_missing_or_truncated_trials(tmp_path, retained_bytes):
    out, recorder = tmp_path / "runs.jsonl", Recorder(read_and_answer)
    run_quietly(TASKS, create_arms(), 1, out=out)
    first, second = out.read_bytes().splitlines(keepends=True)
    out.write_bytes(first + second[:retained_bytes])
    assert len(run_quietly(TASKS, create_arms(recorder), 2, out=out)) == len(read_runs(out)) == 4
    assert len(recorder.requests) == 3 * 2


@pytest.mark.parametrize(
    "part, options, tasks",
    [
        ("model", {"model": "haiku"}, TASKS),
        ("prompt", {"system": "Be brief."}, TASKS),
        ("permissions", {"permissions": Permissions(deny=["Read(a)"])}, TASKS),
        ("check", {}, [TASKS[0].model_copy(update={"check": lambda *arguments: True})]),
        ("data", {}, [TASKS[0].model_copy(update={"answer": "40"})]),
    ],
)
def test_changed_fingerprint_is_rejected_and_the_file_is_unmodified(tmp_path, part, options, tasks):
    run_quietly(TASKS, create_arms(), 1, out=(out := tmp_path / "runs.jsonl"))
    before = out.read_bytes()
    with pytest.raises(ValueError, match=f"change to the {part}\\."):
        run_quietly(tasks, create_arms(**options), 2, out=out)
    assert out.read_bytes() == before


@pytest.mark.parametrize("content", ["my notes\n", '{"version":2}\n'])
def test_unrelated_file_is_rejected_unmodified(tmp_path, content):
    (out := tmp_path / "runs.jsonl").write_text(content)
    with pytest.raises(ValueError, match="not a run in format 1"):
        run_quietly(TASKS, create_arms(), 1, out=out)
    assert out.read_text() == content


@pytest.mark.parametrize("jobs", [1, 2])
def test_api_error_is_not_scored(tmp_path, jobs):
    with pytest.raises(EvalStopped, match="key"):
        run_quietly(
            TASKS, create_arms(lambda request: Fault(401)), out=tmp_path / "runs.jsonl", jobs=jobs
        )
    assert read_runs(tmp_path / "runs.jsonl") == []


def test_ctrl_c_keeps_finished_runs_and_scores_no_other(tmp_path):
    def interrupted(request):
        if "42" in request.text:
            raise KeyboardInterrupt
        return read_and_answer(request)

    with pytest.raises(KeyboardInterrupt):
        run_quietly(TASKS, create_arms(interrupted), out=tmp_path / "runs.jsonl")
    assert [saved_run.task for saved_run in read_runs(tmp_path / "runs.jsonl")] == ["right"]


def test_changed_tool_body_prevents_resuming(tmp_path):
    def create_tool_arms(function):
        function.__name__, function.__doc__ = "count", "Count."
        return {"a": lambda workspace: Agent(connect(), [tool(function)], workspace=workspace)}

    run_quietly(TASKS, create_tool_arms(lambda: 1), 1, out=(out := tmp_path / "runs.jsonl"))
    assert len(run_quietly(TASKS, create_tool_arms(lambda: 1), 2, out=out)) == 4
    with pytest.raises(ValueError, match="change to the code"):
        run_quietly(TASKS, create_tool_arms(lambda: 2), 2, out=out)


def test_second_eval_on_the_same_file_is_rejected(tmp_path):
    out, recorder = tmp_path / "runs.jsonl", Recorder(read_and_answer)

    def start_second_eval(workspace, reply):
        with pytest.raises(ValueError, match="Another eval is writing"):
            run_quietly(TASKS, create_arms(recorder), 1, out=out)
        return True

    runs = run_quietly(
        [Task(id="t", prompt="Go.", check=start_second_eval)], create_arms(), 1, out=out
    )
    assert runs["passed"].all() and not recorder.requests
    assert list(tmp_path.iterdir()) == [out]


def test_jobs_run_concurrently():
    barrier = threading.Barrier(2, timeout=20)

    def wait_at_barrier(workspace, reply):
        return barrier.wait() >= 0

    tasks = [Task(id=name, prompt="Go.", check=wait_at_barrier) for name in "xy"]
    assert run_quietly(tasks, create_arms(), 1, jobs=2)["passed"].all()


def test_without_a_sandbox_a_real_models_code_is_not_run(monkeypatch, tmp_path):
    monkeypatch.setattr(sandbox, "available", lambda: False)
    client = connect("local")  # never called
    assert create_bare_agent(client, tmp_path).permissions.rules == []
    with pytest.raises(EvalStopped, match="no sandbox"):
        run_quietly(
            [Task(id="t", prompt="Go.", test="import solution")],
            {"a": lambda directory: create_bare_agent(client, directory)},
        )


def test_arm_that_ignores_its_workspace_is_rejected():
    with pytest.raises(ValueError, match="workspace=directory"):
        run_quietly(TASKS, {"a": lambda workspace: Agent(connect())})


def test_dask_executor(tmp_path):
    from distributed import Client, LocalCluster

    def arm(workspace):  # it travels to the worker, so it makes its client there
        return Agent(connect(script=lambda request: "41"), workspace=workspace)

    cluster = LocalCluster(
        n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None
    )
    with cluster, Client(cluster) as dask:
        executor = dask.get_executor(pure=False)
        runs = run_quietly(TASKS, {"a": arm}, 2, out=tmp_path / "runs.jsonl", executor=executor)
    assert list(runs["passed"]) == [True, False, True, False]
    assert len(read_runs(tmp_path / "runs.jsonl")) == 4
