import pytest

from harness_mini.course.chapters.ch11.lab import lab

ANSWERS = {1: "key_for", 2: "pay_once", 3: "may_top_up", 4: "undo_turn"}


@pytest.mark.parametrize(
    ("number", "old", "new"),
    [
        (1, "{request['shop']}:", ""),
        (1, "{request['order']}:", "{request['order']}"),
        (1, "refund:", "{request['call_id']}:"),
        (2, 'store.put(key, {"receipt": None})', "pass"),
        (2, "courier.find(key) if entry else None", "None"),
        (2, "courier.find(key) if entry else None", "courier.find(key)"),
        (2, "if receipt is None:", "if entry is None:"),
        (3, ' if t.outcome != "declined"', ""),
        (3, "(t.day.year, t.day.month) == (today.year, today.month)", "t.day.month == today.month"),
        (4, "reversed(changes)", "changes"),
        (4, "if content is None:", "if not content:"),
        (4, "files[path] = before", "files[path] = before; path.write_bytes(before or b'')"),
    ],
)
def test_a_plausible_mistake_fails(solution, number, old, new):
    answer = solution("11", {old: new})[ANSWERS[number]]
    assert lab.check_answer(number, answer).status == "failed"


def test_a_failed_crash_test_shows_the_crash_sequence():
    def save_afterwards(store, courier, key, cents):
        store.put(key, store.get(key) or courier.charge(key, cents))
        return store.get(key)

    details = lab.check_answer(2, save_afterwards).details
    assert details["Input"] == "a crash just after courier.charge → a run with no crash"
    assert "'charges': 2" in details["What happened"]
