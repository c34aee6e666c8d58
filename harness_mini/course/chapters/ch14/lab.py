"""Checks for lab 14: a count, a faster skill, a stale cache, a plan of turns and durations."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from harness_mini.course.chapters.ch14.daily_notes import generate_notes
from harness_mini.course.chapters.ch14.report_skill import get_expected_files, run_skill
from harness_mini.course.grading.checks import Lab, expect
from harness_mini.i18n import N_, _
from harness_mini.messages import Json
from harness_mini.session import Tool

lab = Lab("14")

NOTES = generate_notes(seed=1, corrected=23)
STARTER_SECONDS = 135.2  # what the starter of exercise 2 takes; a test keeps this true


def create_reply_line(id: str, block: str) -> Json:
    return {"type": "assistant", "message": {"id": id, "content": [{"type": block}]}}


RESULT: Json = {"type": "user", "message": {"content": [{"type": "tool_result"}]}}
LINES: list[Json] = [
    {"type": "user", "message": {"content": "Compare the two notes."}},
    create_reply_line("a", "thinking"),
    create_reply_line("a", "tool_use"),
    create_reply_line("a", "tool_use"),
    RESULT,
    RESULT,
    create_reply_line("b", "text"),
]


@lab.exercise("Count calls per message")
def check_call_count(calls_per_message: Callable[[list[Json]], float]) -> None:
    a, b = create_reply_line("a", "tool_use"), create_reply_line("b", "tool_use")
    both = {"type": "assistant", "message": {"id": "c", "content": [{"type": "tool_use"}] * 2}}
    cases: list[tuple[list[Json], float]] = [
        (LINES, 2),
        ([a, RESULT, b, RESULT], 1),
        ([a, RESULT, a, RESULT, b, RESULT], 1.5),
        ([{"type": "summary"}, both], 2),
        ([create_reply_line("a", "text")], 0),
    ]
    for lines, mean in cases:
        expect(lines, mean, partial(calls_per_message, deepcopy(lines)))


@lab.exercise("Make the skill five times faster", timeout=60)
def check_skill_speed(skill: str, tools: Sequence[Tool]) -> None:
    limit = STARTER_SECONDS / 5
    for case, notes in {
        N_("these notes"): NOTES,
        N_("another shop's notes"): generate_notes(30, 2, corrected=4),
    }.items():
        run = run_skill(skill, notes, tools)
        expect(f"the calls that failed, on {case}", [], run.errors)
        expected_files = get_expected_files(notes)
        # Wrong totals are the usual fault, and the shortest file shows them best.
        expect(
            f"report.csv, written from {case}",
            expected_files["report.csv"],
            run.files.get("report.csv"),
        )
        expect(f"the files written from {case}", expected_files, run.files)
        speedup = STARTER_SECONDS / run.seconds
        expect(
            f"the simulated time, on {case}",
            f"{limit:.1f} seconds or less",
            _(t"The files are right, in {run.seconds:.1f} seconds: {speedup:.1f} times as fast."),
            ok=run.seconds <= limit,
            planted=speedup < 1.05,
        )


Parse = Callable[[str], int | None]


@lab.exercise("Mend the cache")
def check_cache(total: Callable[[Path, Parse, dict[object, object]], int]) -> None:
    parsed: list[str] = []
    cache: dict[object, object] = {}

    def parse(text: str) -> int | None:
        parsed.append(text)
        return None if text == "70" and parsed.count(text) == 1 else int(text)

    with TemporaryDirectory() as directory:

        def run(**texts: str) -> int | str:
            for name, text in texts.items():
                (path := Path(directory, f"{name}.md")).write_text(text)
                os.utime(path, (1e9, 1e9))  # as after a restore from a backup
            with suppress(ValueError):
                return total(Path(directory), parse, cache)
            return "ValueError"

        expect("notes that say 10 and 20", 30, partial(run, a="10", b="20"))
        case = N_("the 20 is corrected to 25; the file's size and date stay the same")
        expect(case, 35, partial(run, b="25"), planted=True)
        expect("nothing has changed", 35, run)
        expect("all the texts given to parse so far", ["10", "20", "25"], sorted(parsed))
        expect("a new note says 70, but parse gives None", "ValueError", partial(run, c="70"))
        expect("the same notes, now that parse works again", 105, run)
        Path(directory, "a.md").unlink()
        expect("the note that said 10 is deleted", 95, run)
        expect("a second note says 25, and one says 0", 120, partial(run, d="25", e="0"))


Dependencies = dict[str, list[str]]


@lab.exercise("Plan the turns")
def check_turn_plan(turns: Callable[[Dependencies], list[list[str]]]) -> None:
    cases: list[tuple[Dependencies, int]] = [
        ({"tea": [], "mugs": []}, 1),
        ({"write": ["read", "tea"], "read": ["list"], "list": [], "tea": []}, 3),
        ({"a": [], "b": ["a"], "c": [], "d": ["c"], "e": ["a", "d"]}, 3),
        ({}, 0),
    ]
    for dependencies, min_turns in cases:
        expected = N_(
            f"{min_turns} turn(s), with each call once, in a later turn than those it needs"
        )
        expect(
            dependencies,
            expected,
            partial(turns, deepcopy(dependencies)),
            ok=partial(is_valid_plan, dependencies, min_turns),
        )

    def plan_cycle() -> object:
        with suppress(ValueError):
            return turns({"a": ["b"], "b": ["a"], "c": []})
        return "ValueError"

    expect("a needs b, b needs a, and c needs nothing", "ValueError", plan_cycle)


def is_valid_plan(dependencies: Dependencies, min_turns: int, plan: list[list[str]]) -> bool:
    if len(plan) != min_turns or sorted(call for turn in plan for call in turn) != sorted(
        dependencies
    ):
        return False
    turn_index = {call: number for number, turn in enumerate(plan) for call in turn}
    return all(
        turn_index[earlier] < turn_index[call]
        for call in dependencies
        for earlier in dependencies[call]
    )


@lab.exercise("Parse the opening hours")
def check_duration_parser(parse_minutes: Callable[[str], int]) -> None:
    def parse(text: str) -> int | str:
        with suppress(ValueError):
            return parse_minutes(text)
        return "ValueError"

    durations = {
        "7h30m": 450,
        "6.25 h": 375,
        "45 min": 45,
        "８時間１５分": 495,
        "9:00-17:30": 510,
        "１０：１５～１８：００": 465,
        "9:00 〜 12:00": 180,
        "22:00-1:30": 210,
    }
    for text, minutes in durations.items():
        expect(repr(text), minutes, partial(parse, text))
    for text in ["7:30", "8", "", "7h or 8h", "9:00-17:30, less lunch", "9:75-17:00", "9:00-31:00"]:
        expect(repr(text), "ValueError", partial(parse, text))
