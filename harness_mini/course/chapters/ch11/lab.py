"""Checks for lab 11: keys, crashes, a monthly cap and undo."""

import copy
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

from harness_mini.course.grading.checks import Lab, expect
from harness_mini.i18n import _
from harness_mini.messages import Json

lab = Lab("11")

REFUND = {
    "shop": "north",
    "order": 104,
    "item": 2,
    "attempt": 1,
    "call_id": "toolu_A",
    "at": "02:00",
}


@lab.exercise("Name the work")
def check_idempotency_key(key_for: Callable[[Json], str]) -> None:
    def get_keys(change: Json) -> list[str]:
        return [key_for(dict(REFUND)), key_for(REFUND | change)]

    expect(REFUND, "a string", lambda: key_for(dict(REFUND)), ok=lambda key: isinstance(key, str))
    retries: list[Json] = [{}, {"attempt": 2}, {"call_id": "toolu_B"}, {"at": "02:05"}]
    for change in retries:
        case = _(t"{REFUND}\nand a retry of it, with these changes: {change}")
        expect(case, "the same key twice", partial(get_keys, change), ok=lambda k: k[0] == k[1])
    others: list[Json] = [{"order": 105}, {"item": 3}, {"shop": "south"}, {"order": 10, "item": 42}]
    for change in others:
        case = _(t"{REFUND}\nand another refund, with {change}")
        expect(case, "two different keys", partial(get_keys, change), ok=lambda k: k[0] != k[1])


class Crash(BaseException):
    """A simulated process crash. Every later call raises it too, even if the answer catches it."""


class CrashSimulator:
    """The store and the courier of exercise 2, with a crash point around each call."""

    def __init__(self) -> None:
        self.saved: dict[str, Any] = {}
        self.charges: list[Json] = []
        self.requests = 0
        self.crash_log: list[str] = []
        self.points_until_crash: float = float("inf")  # crash points to pass first

    def reach_crash_point(self, crash_point: str) -> None:
        self.points_until_crash -= 1
        if self.points_until_crash == -1:
            self.crash_log.append(crash_point)
        if self.points_until_crash < 0:
            raise Crash

    def get(self, key: str) -> Any:
        return copy.deepcopy(self.saved.get(key))

    def put(self, key: str, value: Any) -> None:
        self.reach_crash_point(_("a crash just before store.put"))
        self.saved[key] = copy.deepcopy(value)
        self.reach_crash_point(_("a crash just after store.put"))

    def charge(self, reference: str, cents: int) -> Json:
        self.reach_crash_point(_("a crash just before courier.charge"))
        self.requests += 1
        number = f"R{len(self.charges) + 1:03}"
        self.charges.append({"receipt": number, "reference": reference, "cents": cents})
        self.reach_crash_point(_("a crash just after courier.charge"))
        return dict(self.charges[-1])

    def find(self, reference: str) -> Json | None:
        self.reach_crash_point(_("a crash just before courier.find"))
        self.requests += 1
        return next((dict(c) for c in self.charges if c["reference"] == reference), None)

    def run(
        self, pay: Callable[..., Json], points_until_crash: float = float("inf"), key: str = "a"
    ) -> Json:
        self.points_until_crash = points_until_crash
        with suppress(Crash):
            return pay(self, self, f"label:{key}", 400)
        return {}


@lab.exercise("Exactly one charge, whatever crashes")
def check_single_charge(pay: Callable[..., Json]) -> None:
    no_crash = CrashSimulator()
    receipt = {"receipt": "R001", "reference": "label:a", "cents": 400}
    expect("one call for 'label:a', 400 cents", receipt, lambda: no_crash.run(pay))
    expect("the same call again", receipt, lambda: no_crash.run(pay))
    expect("the number of requests to the courier in those two calls", 1, no_crash.requests)
    expect("then a call for 'label:b'", "R002", lambda: no_crash.run(pay, key="b")["receipt"])

    for schedule in [(n,) for n in range(8)] + list(product(range(8), repeat=2)):
        simulator = CrashSimulator()
        for points_until_crash in schedule:
            simulator.run(pay, points_until_crash)
        case = " → ".join([*simulator.crash_log, _("a run with no crash")])
        returned = expect(case, "a receipt", partial(simulator.run, pay), ok=True)
        billed = {"charges": len(simulator.charges), "returned": returned}
        expect(case, {"charges": 1, "returned": receipt}, billed)
        before = simulator.requests
        case += " → " + _("one more run")
        expect(case, receipt, partial(simulator.run, pay))
        request_count = simulator.requests - before
        expect(case, "0 new requests to the courier", request_count, ok=request_count == 0)


@dataclass(frozen=True)
class TopUp:
    day: date
    cents: int
    outcome: str  # "paid", "declined" or "unknown"


@lab.exercise("The cap that leaks")
def check_monthly_cap(may_top_up: Callable[[list[TopUp], int, date], bool]) -> None:
    today, march = date(2030, 3, 20), date(2030, 3, 1)
    cases = [
        ([TopUp(march, 4000, "unknown")], 2000, False, True),
        ([TopUp(date(2029, 3, 5), 5000, "paid")], 2000, True, False),
        ([], 5000, True, False),
        ([], 5001, False, False),
        ([TopUp(march, 2000, "paid"), TopUp(today, 2000, "paid")], 2000, False, False),
        ([TopUp(march, 4000, "declined")], 2000, True, False),
        ([TopUp(date(2030, 2, 28), 5000, "paid")], 2000, True, False),
    ]
    for history, cents, allowed, planted in cases:
        earlier = "; ".join(_(t"{t.cents} cents on {t.day}, {t.outcome}") for t in history)
        case = _(t"{cents} cents on {today}. Earlier top-ups: [{earlier}]")
        expect(case, allowed, partial(may_top_up, history, cents, today), planted=planted)


Files = dict[str, bytes]
Edit = tuple[str, bytes | None, bytes]
TURN: list[Edit] = [("a", b"1\r\n", b"2"), ("b", None, b"new"), ("a", b"2", b"3"), ("c", b"", b"x")]
AFTER: Files = {"a": b"3", "b": b"new", "c": b"x"}


@lab.exercise("Undo a whole turn, or none of it")
def check_undo(undo_turn: Callable[[list[Any]], bool]) -> None:
    def run_undo(edits: list[Edit], files: Files) -> tuple[bool, Files]:
        with tempfile.TemporaryDirectory() as name:
            directory = Path(name)
            for file, content in files.items():
                (directory / file).write_bytes(content)
            done = undo_turn([(directory / file, before, after) for file, before, after in edits])
            return done, {path.name: path.read_bytes() for path in sorted(directory.iterdir())}

    def check(edits: list[Edit], files: Files, restored: Files | None) -> None:
        expected = (False, files) if restored is None else (True, restored)
        expect(f"changes: {edits}\nfiles now: {files}", expected, partial(run_undo, edits, files))

    check(TURN[:1], {"a": b"2"}, {"a": b"1\r\n"})
    check(TURN, AFTER, {"a": b"1\r\n", "c": b""})
    for file in AFTER:
        check(TURN, AFTER | {file: b"mine"}, None)
    check(TURN, {"b": b"new", "c": b"x"}, None)
    check([("a", b"1", b"2"), ("a", b"mine", b"3")], {"a": b"3"}, None)
