"""Check a learner's answers, including those that crash or never return."""

import contextlib
import io
import linecache
import pprint
import threading
import traceback
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import partial
from pickle import PicklingError
from typing import Any

from harness_mini.course.grading.child_process import Report, run_in_child
from harness_mini.course.grading.outcomes import Outcome, Score, Status
from harness_mini.i18n import N_, _, translate_text

Check = Callable[..., object]
MAX_VALUE_LENGTH = 1500  # characters of any one value
CRASH_MESSAGE = N_("Python crashed or exited.")


@dataclass
class TestCase:
    """One test case, as it is displayed to the learner."""

    input: str
    expected: str
    planted: bool


class Mismatch(BaseException):
    """Not an Exception, so that an answer's own `except Exception` cannot swallow it."""


def expect(
    input: object,
    expected: object,
    got: Any,
    *,
    ok: Callable[[Any], object] | bool | None = None,
    planted: bool = False,
) -> Any:
    """Return `got` if it equals `expected`; otherwise end the check as failed.

    Pass `got` as a lambda, so that an exception or a timeout is reported with `input`. If `ok` (a
    bool or a predicate) is given, it decides, and `expected` is only a description. `planted` marks
    the case that the unedited starter fails: its status is "not done yet", displayed as "does not
    pass yet".
    """
    thread = threading.current_thread()
    if not isinstance(thread, CheckThread):
        raise RuntimeError("Call expect() from an exercise's check, on the check's own thread.")
    exact = ok is None
    input = translate_text(input) if isinstance(input, str) else input
    expected = translate_text(expected) if isinstance(expected, str) and not exact else expected
    thread.set_case(TestCase(format_value(input), format_value(expected, quote=exact), planted))
    value = got() if callable(got) else got
    if not (value == expected if exact else ok(value) if callable(ok) else ok):
        raise Mismatch(format_value(value, quote=exact))
    thread.set_case(None)
    return value


def format_value(value: object, quote: bool = False) -> str:
    is_verbatim = isinstance(value, str) and value.strip() and not quote
    text = str(value) if is_verbatim else pprint.pformat(value, width=72, sort_dicts=False)
    return text if len(text) <= MAX_VALUE_LENGTH else _(t"{text[:MAX_VALUE_LENGTH]} … (cut short)")


def format_error(error: BaseException) -> str:
    """Format `error` with the last line of the learner's code in its traceback."""
    location = ""
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_globals.get("__name__") == "__main__":
            line = linecache.getline(frame.f_code.co_filename, number).strip()
            location = "\n" + _(t"in {frame.f_code.co_name}, line {number}: {line}")
    return format_value(f"{type(error).__name__}: {error}") + location


def discard_report(**update: object) -> None:
    """The default `Report`, for a check that runs in this process."""


class BoundedOutput(io.StringIO):
    """Retains about MAX_VALUE_LENGTH characters, so an infinite loop cannot flood the page."""

    def __init__(self, report: Report) -> None:
        super().__init__()
        self.report = report

    def write(self, text: str) -> int:
        if text and self.tell() <= MAX_VALUE_LENGTH:
            super().write(text[: MAX_VALUE_LENGTH + 1])
            self.report(output=self.getvalue())
        return len(text)


class CheckThread(threading.Thread):
    """Runs a check on a daemon thread, and passes each case to `report` as it starts."""

    def __init__(
        self, check: Check, answers: tuple[object, ...], report: Report = discard_report
    ) -> None:
        super().__init__(daemon=True)
        self.check, self.answers, self.report = check, answers, report
        self.case: TestCase | None = None
        self.error: BaseException | None = None

    def set_case(self, case: TestCase | None) -> None:
        self.case = case
        self.report(case=case and asdict(case))

    def run(self) -> None:
        try:
            self.check(*self.answers)
        except BaseException as error:  # sys.exit() included
            self.error = error

    def run_until_done(self) -> tuple[TestCase | None, BaseException | None]:
        """Run the check without limits. Return the current case and the exception, if any."""
        self.start()
        self.join()
        return self.case, self.error


def get_status_and_details(
    case: TestCase | None, error: BaseException | None
) -> tuple[Status, dict[str, str]]:
    if error is None:
        return "passed", {}
    if isinstance(error, NotImplementedError):
        return "not done yet", {}
    details = {N_("Input"): case.input, N_("Expected"): case.expected} if case else {}
    details[N_("What happened")] = (
        str(error) if isinstance(error, Mismatch) else format_error(error)
    )
    return "not done yet" if case and case.planted else "failed", details


def report_check(check: Check, answers: tuple[object, ...], report: Report) -> None:
    output = BoundedOutput(report)
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
        case, error = CheckThread(check, answers, report).run_until_done()
    report(result=get_status_and_details(case, error))


def run_check(
    check: Check, answers: tuple[object, ...], timeout: float
) -> tuple[Status, dict[str, str]]:
    """Run `check` in a child process, so that no answer can hang or exhaust this one."""
    try:
        progress, message = run_in_child(partial(report_check, check, answers), timeout)
    except PicklingError as error:
        progress = {}
        message = _(
            t"Your answer uses a value that cannot be copied to the check's process ({error}). "
            t"Use your function's parameters, or create that value inside it."
        )
    case = TestCase(**progress["case"]) if progress.get("case") else None
    status, details = progress.get("result") or get_status_and_details(
        case, Mismatch(message or _(CRASH_MESSAGE))
    )
    if details and (output := progress.get("output", "").rstrip()):
        details[N_("It printed")] = format_value(output)
    return status, details


@dataclass(frozen=True)
class Exercise:
    title: str
    check: Check
    timeout: float
    path_variable: str


class Lab:
    """A lab's exercises, numbered from 1 in the order they are defined."""

    def __init__(self, number: str) -> None:
        self.number = number
        self.exercises: dict[int, Exercise] = {}
        self.outcomes: dict[int, Outcome] = {}

    def exercise(
        self, title: str, timeout: float = 10, path_variable: str = ""
    ) -> Callable[[Check], Check]:
        """Decorate a function that takes the learner's answer and calls `expect` on it.

        `path_variable` names a notebook variable that may hold a path on the learner's machine. If
        it does, `grade` reports the exercise as not gradable.
        """

        def add(check: Check) -> Check:
            number = len(self.exercises) + 1
            self.exercises[number] = Exercise(title, check, timeout, path_variable)
            self.outcomes[number] = Outcome(
                number, title, "not done yet", is_checked=False, lab=self.number
            )
            return check

        return add

    def check_answer(self, number: int, *answers: object, timeout: float | None = None) -> Outcome:
        """Check an answer without changing the score."""
        if number not in self.exercises:
            usage = _(
                t"Name an exercise from 1 to {len(self.exercises)}: lab.check(1, your_answer)"
            )
            return Outcome(0, _("which does not exist"), "failed", {N_("What to do"): usage})
        exercise = self.exercises[number]
        if any(answer is ... for answer in answers):
            return Outcome(number, exercise.title, "not done yet", lab=self.number)
        status, details = run_check(exercise.check, answers, timeout or exercise.timeout)
        return Outcome(number, exercise.title, status, details, lab=self.number)

    def check(self, number: int, *answers: object) -> Outcome:
        """Check your answer to an exercise. The latest check is the one that counts."""
        outcome = self.check_answer(number, *answers)
        if number in self.exercises:
            self.outcomes[number] = outcome
        return outcome

    def score(self) -> Score:
        return Score(self.number, list(self.outcomes.values()))
