import re

import pytest

from harness_mini import Agent, connect
from harness_mini.measure.evals.resuming import fingerprint_run
from harness_mini.measure.recorded import RECORDINGS_DIRECTORY, load_recording
from harness_mini.measure.tasks import FRESH_TASKS, load_tasks, sample_tasks

TASKS = {
    "dev": load_tasks(split="dev"),
    "unseen": load_tasks(split="unseen"),
    "fresh": load_tasks(FRESH_TASKS),
}


@pytest.mark.parametrize("name", TASKS)
def test_every_recorded_arm_ran_every_task_equally_often(name):
    runs = load_recording(name).runs
    for _, arm_runs in runs.groupby("arm"):
        counts = arm_runs["task"].value_counts()
        assert set(counts.index) == {task.id for task in TASKS[name]}
        assert counts.nunique() == 1


def test_every_comparison_ran_the_sample_that_its_command_selects():
    expected = sorted(task.id for task in sample_tasks(load_tasks(FRESH_TASKS), 10))
    for _, arm_runs in load_recording("comparisons").runs.groupby("arm"):
        assert sorted(arm_runs["task"]) == expected


def test_the_quixbugs_recording_quotes_no_program():
    runs = load_recording("quixbugs").runs
    assert not any(runs["journal"]) and not any(runs["answer"])


@pytest.mark.parametrize("name", ["unseen", "fresh", "smol2", "comparisons", "tiny"])
def test_tasks_have_not_changed_since_they_were_recorded(name):
    path = FRESH_TASKS.with_stem("tiny_tasks") if name == "tiny" else FRESH_TASKS
    tasks = {task.id: task for task in TASKS.get(name) or load_tasks(path)}
    agent = Agent(connect())
    for run in load_recording(name).runs.drop_duplicates("task").itertuples():
        assert run.fingerprint["data"] == fingerprint_run(agent, tasks[run.task])["data"]


def test_recordings_contain_no_local_paths():
    for path in RECORDINGS_DIRECTORY.iterdir():
        assert not re.search(r"/root/|/home/|/tmp/eval", path.read_text())
