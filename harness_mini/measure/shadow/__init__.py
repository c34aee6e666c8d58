"""Decide from a shadow run whether human review may stop. See docs/shadow.md and chapter 16."""

from harness_mini.measure.shadow.cases import Layout, load_cases
from harness_mini.measure.shadow.planning import Plan, count_required_problems, plan
from harness_mini.measure.shadow.records import Release, check, release
from harness_mini.measure.shadow.samples import (
    draw,
    draw_spot_check,
    save_sheet,
    spot_checked,
    with_rulings,
)
from harness_mini.measure.shadow.verdicts import Assessment, assess

__all__ = [
    "Assessment",
    "Layout",
    "Plan",
    "Release",
    "assess",
    "check",
    "count_required_problems",
    "draw",
    "draw_spot_check",
    "load_cases",
    "plan",
    "release",
    "save_sheet",
    "spot_checked",
    "with_rulings",
]
