"""The held-out tasks. A failure reports ids only, so that it reveals no task."""

from collections import Counter

import pytest

from harness_mini import sandbox
from harness_mini.measure.tasks import FRESH_TASKS, load_tasks


@pytest.fixture(scope="module")
def tasks():
    return load_tasks(FRESH_TASKS, split="unseen")


def test_ids_encode_a_balanced_set_of_shapes(tasks):
    actions, wordings, languages, sizes, _ = zip(*(t.id.split("-") for t in tasks), strict=True)
    kinds = tuple(task.kind for task in tasks)
    assert actions == kinds
    assert sorted(Counter(actions).values()) == [4] * 5 + [5] * 4
    assert Counter(wordings) == {"order": 13, "statement": 13, "question": 14}
    assert Counter(languages) == {"en": 30, "ja": 10}
    assert Counter(sizes) == {"small": 20, "large": 20}


def test_every_task_fails_if_nothing_is_done(tasks, tmp_path, monkeypatch):
    monkeypatch.setattr(sandbox, "available", lambda: False)  # no model-written code runs here
    passed_ids = []
    for task in tasks:
        task.write_files(tmp_path / task.id)
        if not task.find_fault(tmp_path / task.id, "Done."):
            passed_ids.append(task.id)
    assert passed_ids == []
