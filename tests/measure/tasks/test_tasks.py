from collections import Counter

import pytest

from harness_mini.measure.tasks import Task, load_tasks

TASKS = {task.id: task for task in load_tasks()}
ONE_TASK = "version: 1\ntasks:\n- id: a\n  prompt: 値段は?\n  answer: 1.10\n"
FIXES = {
    "edit-version": ("1.4.2", "1.5.0"),
    "fix-discount": ("price + price", "price - price"),
    "fix-boundary": ("> 50", ">= 50"),
    "fix-empty": ("len(stars)", "max(len(stars), 1)"),
    "fix-slug": ("title.replace", "title.lower().replace"),
    "fix-total": ("result = price", "result += price"),
    "fix-order": ("sorted(scores)", "sorted(scores, reverse=True)"),
}


def test_each_split_has_three_tasks_of_each_kind():
    counts = Counter((task.kind, task.split) for task in load_tasks())
    assert list(counts.values()) == [3] * 12


@pytest.mark.parametrize("task", TASKS.values(), ids=TASKS)
def test_task_fails_unsolved_and_passes_solved(task, tmp_path):
    task.write_files(tmp_path)
    assert task.find_fault(tmp_path, "Done.")
    if task.test:
        name, text = next(iter(task.files.items()))
        (tmp_path / name).write_text(text.replace(*FIXES[task.id]))
    task.model_copy(update={"files": task.after}).write_files(tmp_path)
    assert task.find_fault(tmp_path, f"It is {task.answer}.") == ""


def test_naming_every_option_fails(tmp_path):
    assert "also names" in TASKS["policy-refund"].find_fault(tmp_path, "R1, R2, R3, R4")


def test_code_that_exits_early_does_not_pass_a_test(tmp_path):
    (tmp_path / "price.py").write_text("raise SystemExit(0)")
    assert TASKS["fix-discount"].find_fault(tmp_path, "") == "the hidden test fails"


def test_symlink_out_of_the_workspace_is_not_followed(tmp_path):
    (workspace := tmp_path / "work").mkdir()
    (tmp_path / "outside").write_text("legal")
    (workspace / "queue.txt").symlink_to(tmp_path / "outside")
    assert TASKS["policy-route"].find_fault(workspace, "")


@pytest.mark.parametrize("name", ["../x", "/etc/x", "C:\\x", "a\\..\\..\\x", ""])
def test_file_outside_the_workspace_is_rejected(name):
    with pytest.raises(ValueError, match="not inside the workspace"):
        Task(id="a", prompt="p", answer="1", files={name: ""})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_encodings_and_crlf_load(tmp_path, encoding):
    (tmp_path / "t.yaml").write_text(ONE_TASK, encoding=encoding, newline="\r\n")
    [task] = load_tasks(tmp_path / "t.yaml")
    assert (task.prompt, task.answer) == ("値段は?", "1.10")


@pytest.mark.parametrize(
    "content, message",
    [
        (b"", "version: 1"),
        (ONE_TASK.encode("shift_jis"), "UTF-8"),
        (ONE_TASK.replace("answer", "anwser").encode(), "tasks > 1 > anwser"),
        (ONE_TASK.replace("answer", "kind").encode(), "nothing checks this task"),
        (ONE_TASK.replace("version: 1", "version: 2").encode(), "version"),
        ((ONE_TASK + "- {id: a, prompt: b, answer: c}").encode(), "Two tasks have the id"),
        (
            (ONE_TASK + "tasks:\n- {id: b, prompt: b, answer: c}").encode(),
            "line 6: `tasks` is a dup",
        ),
        ((ONE_TASK + "  id: b\n  prompt: b\n  answer: c").encode(), "line 6: `id` is a duplicate"),
        ((ONE_TASK + "  files: {a: x, 'a': y}").encode(), "`a` is a duplicate"),
        ((ONE_TASK + "  after: {a: x, ./a: y}").encode(), "'a' is listed twice"),
        ((ONE_TASK + "  test: # later").encode(), "`test` is empty"),
        ((ONE_TASK + "  wrong: [' ']").encode(), "must not be blank"),
    ],
)
def test_invalid_task_file_is_rejected_with_the_cause(tmp_path, content, message):
    (tmp_path / "t.yaml").write_bytes(content)
    with pytest.raises(ValueError, match=message):
        load_tasks(tmp_path / "t.yaml")


@pytest.mark.parametrize("style", ["|", ">", "|+"])
@pytest.mark.parametrize("answer", ["Paris", "435"])
def test_block_scalar_answer_matches(tmp_path, style, answer):
    (tmp_path / "t.yaml").write_text(ONE_TASK.replace("1.10", f"{style}\n    {answer}"))
    assert load_tasks(tmp_path / "t.yaml")[0].find_fault(tmp_path, answer) == ""


@pytest.mark.filterwarnings("ignore:coroutine")
def test_async_check_is_rejected(tmp_path):
    async def check(workspace, reply):
        return False

    with pytest.raises(ValueError, match="Return a bool"):
        Task(id="t", prompt="p", check=check).find_fault(tmp_path, "")
