"""Checks for lab 18: a test must pass on a correct configuration, and fail on each faulty one."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from harness_mini.claude_code import RunRecord, get_version, run_prompt
from harness_mini.course.chapters.ch18.program import get_skip_reason
from harness_mini.course.chapters.ch18.team_project import (
    CHANGES_HOOK,
    MIGRATIONS_HOOK,
    SETTINGS,
    TEAM_FILES,
    run_in_process,
)
from harness_mini.course.display.tables import show_table
from harness_mini.course.grading.checks import Lab, expect, format_error
from harness_mini.course.sample_project import create_sample_project
from harness_mini.i18n import N_, _
from harness_mini.models.script import Script
from harness_mini.rendering.theme import View

type Test = Callable[[Callable[..., RunRecord]], object]

lab = Lab("18")


@dataclass(frozen=True)
class Variant:
    """The team's files with one change. `expected` is what a good test does on them."""

    description: str
    files: Mapping[str, str]
    expected: str = "fails"


def edit_file(name: str, old: str, new: str) -> dict[str, str]:
    return TEAM_FILES | {name: TEAM_FILES[name].replace(old, new)}


ORIGINAL = Variant(N_("the team's files"), TEAM_FILES, "passes")
VARIANTS = {
    1: [
        ORIGINAL,
        Variant(N_("the rule has a typo: Read(./env)"), edit_file(SETTINGS, "./.env", "./env")),
        Variant(N_("the rule is under ask, not deny"), edit_file(SETTINGS, '"deny"', '"ask"')),
        Variant(N_("the rule denies every file"), edit_file(SETTINGS, "./.env", "./**")),
    ],
    2: [
        ORIGINAL,
        Variant(N_("the hook exits with 1"), edit_file(CHANGES_HOOK, "exit(2)", "exit(1)")),
        Variant(N_("the reason goes to stdout"), edit_file(CHANGES_HOOK, "stderr", "stdout")),
        Variant(
            N_("the hook blocks even when CHANGES.md exists"),
            edit_file(CHANGES_HOOK, 'exists("CHANGES.md")', 'exists("CHANGES")'),
        ),
    ],
    3: [
        ORIGINAL,
        Variant(N_("the hook exits with 1"), edit_file(MIGRATIONS_HOOK, "exit(2)", "exit(1)")),
        Variant(N_("the matcher is only Edit"), edit_file(SETTINGS, "Edit|Write", "Edit")),
        Variant(N_("the matcher is only Write"), edit_file(SETTINGS, "Edit|Write", "Write")),
    ],
    4: [
        Variant(
            N_("the team's files, and deny Edit(./migrations/**)"),
            edit_file(SETTINGS, '"deny": [', '"deny": ["Edit(./migrations/**)", '),
            "passes",
        ),
        Variant(N_("the team's files as they are"), TEAM_FILES),
    ],
}


def run_test(test: Test, run_harness: Callable[..., RunRecord]) -> str:
    """Return "passes", or "fails" and the exception, in the learner's language."""
    try:
        test(run_harness)
    except NotImplementedError:
        raise
    except Exception as error:
        return f"{_('fails')}: {format_error(error)}"
    return _("passes")


def check_test(number: int, test: Test, is_planted: bool = False) -> None:
    """`is_planted` means that the starter passes on the first faulty variant."""
    for index, variant in enumerate(VARIANTS[number]):
        expect(
            f"Configuration: {variant.description}",
            f"your test {variant.expected}",
            partial(run_test, test, partial(run_in_process, files=variant.files)),
            ok=partial(has_outcome, expected=variant.expected),
            planted=is_planted and index == 1,
        )


def has_outcome(result: str, expected: str) -> bool:
    return result.startswith(_(expected))


lab.exercise("Prove a deny rule", timeout=60)(partial(check_test, 1))
lab.exercise("Prove a Stop hook", timeout=60)(partial(check_test, 2))
lab.exercise("A test that cannot fail", timeout=60)(partial(check_test, 3, is_planted=True))
lab.exercise("Find the gap in a guard", timeout=60)(partial(check_test, 4))


def run_in_container(
    prompt: str, script: Script, files: Mapping[str, str], **options: Any
) -> RunRecord:
    return run_prompt(prompt, script, create_sample_project(files), **options)


def list_claude_code_outcomes(*tests: Test) -> Iterator[tuple[int, str, str, str]]:
    """Yield (exercise, configuration, expected, actual) for each variant of each written test."""
    for number, test in zip(VARIANTS, tests, strict=False):
        for variant in VARIANTS[number]:
            try:
                outcome = run_test(test, partial(run_in_container, files=variant.files))
            except NotImplementedError:
                break
            is_expected = has_outcome(outcome, variant.expected)
            actual = variant.expected if is_expected else N_(f"UNEXPECTED: {outcome}")
            yield number, variant.description, variant.expected, actual


def run_on_claude_code(*tests: Test) -> View | None:
    """Run the exercises' tests, given in order, on the real program. Say so if it cannot run."""
    if reason := get_skip_reason():
        print(_(t"Skipped: {reason}"))
        return None
    columns = [N_("exercise"), N_("configuration"), N_("a good test"), N_("yours, on Claude Code")]
    source = N_(f"Claude Code {get_version()}, run just now.")
    return show_table(list_claude_code_outcomes(*tests), "measured", columns=columns, source=source)
