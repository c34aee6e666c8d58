"""Checks for lab 9: find out why a setting has no effect."""

from collections.abc import Callable, Mapping
from functools import partial

from pathspec import GitIgnoreSpec

from harness_mini.course.chapters.ch09.project import create_project_directory, format_location
from harness_mini.course.grading.checks import Lab, expect
from harness_mini.extensions.assemble import assemble
from harness_mini.extensions.diagnostics import SetupError
from harness_mini.extensions.memory import load_memory
from harness_mini.extensions.settings import Settings, load_settings
from harness_mini.extensions.settings.rules import load_permissions
from harness_mini.i18n import _, translate_text
from harness_mini.permissions import Request

lab = Lab("09")

USER, PROJECT = "~/.claude/settings.json", ".claude/settings.json"
LOCAL = ".claude/settings.local.json"
PUSH = "git push origin main"

MIKAS_FILES = {
    USER: {
        "env": {"SHOP_PORT": "7000"},
        "permissions": {"defaultMode": "plan", "ask": ["Bash(git pull *)", "Bash(git *)"]},
    },
    PROJECT: {
        "env": {"SHOP_PORT": "8000", "SHOP_MODE": "test"},
        "permissions": {"defaultMode": "acceptEdits", "allow": ["Bash(git push *)"]},
    },
    LOCAL: {
        "env": {"SHOP_PORT": "8123"},
        "permissions": {"defaultMode": "bypassPermissions", "deny": ["Bash(git push --force *)"]},
    },
}


def get_decision(settings: Settings, command: str) -> str:
    """Return the decision of `settings` for a Bash `command`: "allow", "ask" or "deny"."""
    permissions, _diagnostics = load_permissions(settings)
    return permissions(Request("Bash", {"command": command}, settings.project.path)).verdict


@lab.exercise("Name the line")
def check_source_lines(source_lines: Mapping[str, object]) -> None:
    if all(answer is ... for answer in source_lines.values()):
        raise NotImplementedError
    settings = load_settings(create_project_directory(MIKAS_FILES))
    expected_keys = {
        "port": ("env.SHOP_PORT", _("the line that sets the port in force, as file:line")),
        "mode": (
            "permissions.defaultMode",
            _("the line that sets the mode in force, as file:line"),
        ),
        "push": ("permissions.ask", _(t"the rule that decides `{PUSH}`, as file:line")),
    }
    for name, (key, expected) in expected_keys.items():
        location, actual = (
            format_location(settings.get_effective(key)[-1], settings.project),
            source_lines.get(name),
        )
        expect(f'culprits["{name}"]', expected, actual, ok=actual == location)


@lab.exercise("Diagnose an allow rule")
def check_diagnosis(diagnose: Callable[[Settings, str, str], str]) -> None:
    rule = "Bash(git push *)"
    cases: list[tuple[dict[str, dict[str, list[str]]], bool, str, str]] = [
        ({PROJECT: {"allow": [rule]}}, True, PUSH, "works"),
        ({PROJECT: {"allow": ["Bash(make *)"]}}, True, PUSH, "missing"),
        ({PROJECT: {"allow": [rule]}}, False, PUSH, "untrusted"),
        ({PROJECT: {"allow": [rule]}}, True, "git -C . push", "no match"),
        ({USER: {"deny": ["Bash(git *)"]}, LOCAL: {"allow": [rule]}}, True, PUSH, "outranked"),
        ({USER: {"ask": ["Bash(* main)"]}, LOCAL: {"allow": [rule]}}, True, PUSH, "outranked"),
        ({USER: {"allow": [rule]}, PROJECT: {"allow": [rule]}}, False, PUSH, "works"),
        ({PROJECT: {"ask": [rule]}}, True, PUSH, "missing"),
        ({PROJECT: {"allow": [rule], "ask": ["Bash(rm *)"]}}, True, "git -C . push", "no match"),
        ({USER: {"allow": [rule]}, PROJECT: {"allow": [rule]}}, False, "make", "no match"),
        ({USER: {"allow": [rule, "Bash(make)"], "ask": ["Bash(make)"]}}, True, "make", "no match"),
    ]
    for layers, trusted, command, answer in cases:
        files = {name: {"permissions": lists} for name, lists in layers.items()}
        settings = load_settings(create_project_directory(files, trusted))
        case = _(t"{rule} and `{command}`, with trusted={trusted} and {layers}")
        expect(case, answer, partial(diagnose, settings, rule, command))


@lab.exercise("Repair the settings file")
def check_repaired_settings(text: str) -> None:
    try:
        setup = assemble(create_project_directory({PROJECT: text}))
    except SetupError as error:
        line, reason = error.problem.line, translate_text(error.problem.message, "configuration")
        message = _(t"line {line}: {reason}")
        expect("your settings file", "a file that loads", message, ok=False, planted=True)
        return
    calls = [
        ("Read", "file_path", ".env", "deny"),
        ("Read", "file_path", "README.md", "allow"),
        ("Bash", "command", "python run_tests.py", "allow"),
        ("Bash", "command", "python run_tests.py -v", "allow"),
        ("Bash", "command", "python other.py", "ask"),
        ("Bash", "command", "git commit -m fix", "allow"),
        ("Bash", "command", PUSH, "ask"),
        ("Edit", "file_path", "shop/cart.py", "allow"),
        ("Edit", "file_path", "tests/test_cart.py", "ask"),
    ]
    for tool, field, value, expected in calls:
        decision = setup.permissions(Request(tool, {field: value}, setup.settings.project.path))
        got = f"{decision.verdict}: {decision.reason}"
        expect(f"{tool} {value}", expected, got, ok=decision.verdict == expected)
    expect("the problems that are left", [], [problem.message for problem in setup.problems])


LINES = {
    "release": "Never release on a Friday.",
    "cents": "Every amount is a whole number of cents.",
    "tests": "In a test, never change an expected value to make it pass, and never skip it.",
    "shipping": "In shipping.py, the fee and its limit must match the courier's signed contract.",
    "staging": "My staging server is on port 8123.",
    "log": "Yesterday we got halfway through renaming the cart functions.",
    "password": "The staging password is swordfish.",
}


@lab.exercise("Put each line in its place")
def check_memory_layout(files: Mapping[str, str]) -> None:
    for name in ("log", "password"):
        matching_files = [file for file, text in files.items() if LINES[name] in text]
        expect(f"the files that hold {LINES[name]!r}", [], matching_files)
    memory = load_memory(create_project_directory(files))
    always_sent = {"release", "cents", "staging"}
    for opened, extra in [
        ("README.md", set()),
        ("tests/test_cart.py", {"tests"}),
        ("tests/api/test_new.py", {"tests"}),
        ("shop/shipping.py", {"shipping"}),
        ("shop/cart.py", set()),
    ]:
        notes, _diagnostics = memory.find_deferred(memory.project.path / opened)
        text = memory.instructions + "".join(note.text for note in notes)
        sent = sorted(name for name, line in LINES.items() if line in text)
        expect(f"the lines sent once {opened} is opened", sorted(always_sent | extra), sent)
    for name, private in [("staging", True), ("release", False), ("cents", False)]:
        matching_files = [file for file, text in files.items() if LINES[name] in text]
        shared = not any(
            file.startswith("~") or file == "CLAUDE.local.md" for file in matching_files
        )
        expected = (
            _("a file for you alone, in this project") if private else _("a file for the team")
        )
        is_correct = matching_files == ["CLAUDE.local.md"] if private else shared
        expect(f"the files that hold {LINES[name]!r}", expected, matching_files, ok=is_correct)
    ignored = files.get(".gitignore", "").splitlines()
    is_ignored = GitIgnoreSpec.from_lines(ignored).match_file("CLAUDE.local.md")
    expect(
        "the lines of .gitignore", "one that keeps your own file out of git", ignored, ok=is_ignored
    )
