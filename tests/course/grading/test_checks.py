import itertools
import linecache
import os
import sys
import time

import psutil
import pytest

from harness_mini.course.grading import child_process, spawning
from harness_mini.course.grading.checks import Lab, expect
from harness_mini.course.grading.outcomes import SCORE_TYPE


@pytest.fixture
def lab():
    lab = Lab("00")

    @lab.exercise("Double")
    def doubles(double):
        expect(2, 4, lambda: double(2))
        expect(-1, "a negative number", lambda: double(-1), ok=lambda n: n < 0)

    @lab.exercise("Repair")
    def repairs(last):
        expect("a trailing space", "b", lambda: last("a b "), planted=True)
        expect("no space", "b", lambda: last("a b"))

    return lab


def raise_not_implemented(n):
    raise NotImplementedError


def loop_forever(n):
    while True:
        print("again")


def test_a_right_answer_passes(lab):
    assert lab.check(1, lambda n: n + n).status == "passed"


@pytest.mark.parametrize("answer", [raise_not_implemented, ...])
def test_an_unimplemented_answer_is_not_done_yet(lab, answer):
    assert lab.check(1, answer).status == "not done yet"


def test_a_wrong_answer_shows_input_expected_and_result(lab):
    outcome = lab.check(1, lambda n: n * n)
    assert outcome.status == "failed"
    assert outcome.details == {"Input": "-1", "Expected": "a negative number", "What happened": "1"}


def test_a_planted_bug_is_not_done_yet_until_its_case_passes(lab):
    untouched = lab.check(2, lambda text: text.split(" ")[-1])
    assert (untouched.status, untouched.details["What happened"]) == ("not done yet", "''")
    assert lab.check(2, lambda text: text.split(" ")[-2]).status == "failed"


def test_a_failed_repair_does_not_read_as_if_nobody_had_tried(lab):
    attempt = lab.check(2, lambda text: text.split()[0])
    assert attempt.status == "not done yet"
    assert "Repair: does not pass yet" in attempt._repr_html_()
    assert repr(lab.score()).splitlines()[1:] == [
        "○ Exercise 1, Double: not checked",
        "○ Exercise 2, Repair: does not pass yet",
    ]


@pytest.mark.parametrize(
    ("answer", "happened"),
    [(lambda n: n / 0, "ZeroDivisionError"), (sys.exit, "SystemExit: 2"), (None, "TypeError")],
)
def test_a_crash_is_reported_with_its_input(lab, answer, happened):
    details = lab.check(1, answer).details
    assert details["Input"] == "2" and details["What happened"].startswith(happened)


def test_a_sleeping_answer_times_out(lab):
    outcome = lab.check_answer(1, lambda n: time.sleep(3600), timeout=0.05)
    assert outcome.status == "failed" and "Still running" in outcome.details["What happened"]


def test_an_endless_loop_is_stopped_and_cannot_flood_the_page(lab):
    outcome = lab.check_answer(1, loop_forever, timeout=0.2)
    assert "Still running" in outcome.details["What happened"]
    assert len(outcome.details["It printed"]) < 2000


def test_what_an_answer_returns_stays_text(lab):
    html = lab.check(1, lambda n: "<script>alert(1)</script>")._repr_html_()
    assert "<script>" not in html and "&lt;script&gt;" in html


def test_a_forgotten_number_is_explained(lab):
    assert "lab.check(1, your_answer)" in repr(lab.check(raise_not_implemented))


def test_the_latest_check_counts_and_programs_can_read_the_score(lab):
    lab.check(1, raise_not_implemented)
    lab.check(1, lambda n: 2 * n)
    lab.check_answer(1, raise_not_implemented)
    lab.check(2, raise_not_implemented)
    assert repr(lab.score()).startswith("Lab 00: 1 of 2 passed")
    assert lab.score()._repr_mimebundle_()[SCORE_TYPE]["exercises"] == [
        {"title": "Double", "status": "passed"},
        {"title": "Repair", "status": "not done yet"},
    ]


def retry_forever(n):
    while True:
        try:
            print("again")
            time.sleep(0.01)
        except:  # noqa: E722
            print("retrying", file=sys.stderr)


@pytest.fixture(params=["fork", "spawn"])
def start_method(request, monkeypatch):
    if request.param == "fork" and not child_process.CAN_FORK:
        pytest.skip("needs fork")
    monkeypatch.setattr(child_process, "CAN_FORK", request.param == "fork")
    # pytest has imported every module, and preloading them all would take seconds.
    monkeypatch.setattr(spawning, "PRELOADED_PREFIXES", ("harness_mini.course.grading.checks",))
    yield
    spawning.close_spare_interpreters()


def create_answer(source):
    """Return the `double` that `source` defines, as a notebook's cell would."""
    lines, namespace = source.splitlines(keepends=True), {"__name__": "__main__"}
    linecache.cache["cell.py"] = (len(source), None, lines, "cell.py")
    exec(compile(source, "cell.py", "exec"), namespace)
    return namespace["double"]


def test_allocation_is_bounded(lab, monkeypatch, start_method):
    monkeypatch.setattr(child_process, "MAX_ALLOCATED_MB", 100)
    details = lab.check_answer(1, lambda n: list(range(50_000_000)), timeout=60).details
    assert details["Input"] == "2" and "allocating 100 MB" in details["What happened"]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (lambda n: n in itertools.count(500), "Still running"),
        (os._exit, "crashed or exited"),
        (lambda n: input(), "input() is not available"),
    ],
)
def test_an_answer_cannot_hang_or_terminate_the_kernel(lab, start_method, answer, expected):
    children = set(psutil.Process().children())
    timeout = 1 if expected == "Still running" else 60
    details = lab.check_answer(1, answer, timeout=timeout).details
    assert details["Input"] == "2" and expected in details["What happened"]
    spawning.close_spare_interpreters()
    assert set(psutil.Process().children()) <= children


def test_a_loop_that_swallows_exceptions_is_stopped(lab, capfd):
    details = lab.check_answer(1, retry_forever, timeout=0.3).details
    assert "Still running" in details["What happened"] and "again" in details["It printed"]
    assert capfd.readouterr() == ("", "")


def test_an_answer_sees_its_variables_and_an_error_quotes_its_line(lab, start_method):
    source = """lazy import math
import functools, itertools, threading
from concurrent.futures import ThreadPoolExecutor
lock, factors, pool = threading.Lock(), itertools.count(2, -2), ThreadPoolExecutor(2)
@functools.cache
def double(n: Undefined):
    with lock:
        display(factor := pool.submit(next, factors).result())
        return math.floor(4 * n / factor)
"""
    details = lab.check_answer(1, create_answer(source)).details
    assert (details["Input"], details["It printed"]) == ("-1", "2\n0")
    assert details["What happened"].endswith("line 9: return math.floor(4 * n / factor)")


def test_a_variable_that_cannot_be_copied_is_explained(lab, monkeypatch):
    monkeypatch.setattr(child_process, "CAN_FORK", False)
    answer = create_answer("numbers = (n for n in [4])\ndouble = lambda n: next(numbers)")
    message = lab.check_answer(1, answer).details["What happened"]
    assert "(numbers: cannot pickle 'generator' object)" in message


def test_a_new_kernel_does_not_report_a_score_of_zero(lab):
    assert repr(lab.score()).startswith("Lab 00: not checked since the kernel started")
    lab.check(1, lambda n: 2 * n)
    assert repr(lab.score()).startswith("Lab 00: 1 passed, 1 not checked since")
