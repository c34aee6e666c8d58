import pytest

from harness_mini.course.chapters.ch09.lab import lab

ANSWERS = {1: "culprits", 2: "diagnose", 3: "SETTINGS", 4: "files"}


@pytest.mark.parametrize(
    ("exercise", "old", "new"),
    [
        (1, '".claude/settings.json:7"', '".claude/settings.local.json:6"'),
        (1, "settings.json:9", "settings.json:8"),
        (2, 's.key == "permissions.allow" and ', ""),
        (
            2,
            'get_decision(isolated, command) == "allow"',
            'get_decision(settings, command) == "deny"',
        ),
        (2, 'get_decision(isolated, command) == "allow"', "len(settings.entries) > 1"),
        (2, "settings.entries if", 'settings.get_effective("permissions") if'),
        (2, "all(copy", "any(copy"),
        (2, "entries=copies", 'entries=settings.get_effective("permissions.allow")'),
        (3, "git push *", "git push"),
        (3, "Edit(shop/**)", "Write(shop/**)"),
        (3, "Edit(shop/**)", "Edit"),
        (3, "python run_tests.py *", "python *"),
        (4, '"CLAUDE.local.md": ', '"~/.claude/CLAUDE.md": '),
        (4, '".claude/rules/shipping.md"', '"shop/CLAUDE.md"'),
        (4, '".gitignore": "CLAUDE.local.md"', '".gitignore": ""'),
        (4, '".gitignore": "CLAUDE', '".gitignore": "# CLAUDE'),
        (4, 'LINES["staging"]', 'LINES["staging"] + LINES["password"]'),
    ],
)
def test_a_plausible_mistake_fails(solution, exercise, old, new):
    answer = solution("09", {old: new})[ANSWERS[exercise]]
    assert lab.check_answer(exercise, answer).status == "failed"


def test_another_right_layout_passes(solution):
    rule = '".claude/rules/t.md": "---\\npaths: tests/**\\n---\\n" + '
    edits = {'"tests/CLAUDE.md": ': rule, '".gitignore": "CLAUDE': '".gitignore": "*'}
    assert lab.check_answer(4, solution("09", edits)["files"]).status == "passed"
