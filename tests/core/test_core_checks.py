"""The checks of `harness-mini check`, on the package's own core."""

import pytest

from harness_mini.course.grading.checks import CheckThread, get_status_and_details
from harness_mini.course.my_harness.worker import import_checks
from harness_mini.loader.harness import PACKAGE

CHAPTERS = sorted(int(p.parent.name[2:]) for p in PACKAGE.glob("course/chapters/*/core_checks.py"))
CHECKS = [
    pytest.param(check, id=f"ch{chapter:02} {title}")
    for chapter in CHAPTERS
    for title, check in import_checks(chapter).items()
]


@pytest.mark.parametrize("check", CHECKS)
def test_core_passes(check):
    assert get_status_and_details(*CheckThread(check, ()).run_until_done()) == ("passed", {})
