"""What the notebooks of chapter 13 (the evaluator) import."""

lazy from harness_mini.bugfix.commands import detect_commands
lazy from harness_mini.bugfix.flow import Step
lazy from harness_mini.bugfix.worktree import commit_changes, run_git
lazy from harness_mini.course.bugfix.flow import BugFix
lazy from harness_mini.course.bugfix.recordings import visit_page
lazy from harness_mini.course.bugfix.repository import create_repository
lazy from harness_mini.course.bugfix.views import (
    PausedFlow,
    get_browser_note,
    show_steps,
    show_visits,
)
lazy from harness_mini.course.chapters.ch13.design import Approval, CodeCheck, Design, Role
lazy from harness_mini.course.chapters.ch13.plan_detail import (
    find_false_banners,
    run_with_detail,
    show_spread,
)
lazy from harness_mini.course.display.charts import show_chart
lazy from harness_mini.course.display.figures import Box, draw_flowchart
lazy from harness_mini.course.display.harness_diagram import draw_harness_diagram
lazy from harness_mini.course.display.messages import show_messages
lazy from harness_mini.course.display.tables import show_table
lazy from harness_mini.course.real_model import get_configured_client
lazy from harness_mini.course.sample_project import run_tests
lazy from harness_mini.course.scripts import evaluator
