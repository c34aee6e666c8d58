"""What the notebooks of chapter 14 (speed) import."""

lazy from harness_mini.course.chapters.ch14.approvals import APPROVALS, create_approval_tuner
lazy from harness_mini.course.chapters.ch14.daily_notes import generate_notes
lazy from harness_mini.course.chapters.ch14.history import load_history, show_skill_ranking
lazy from harness_mini.course.chapters.ch14.race import run_race
lazy from harness_mini.course.chapters.ch14.report_skill import (
    STOCK,
    get_expected_files,
    record_journal,
    run_skill,
)
lazy from harness_mini.course.chapters.ch14.routing import create_router_tuner, evaluate_routes
lazy from harness_mini.course.chapters.ch14.scripts import answer_daily_job, follow_skill
lazy from harness_mini.course.chapters.ch14.skill_editor import SkillEditor, show_ignored_lines
lazy from harness_mini.course.chapters.ch14.views import (
    draw_workers,
    plot_fixes,
    plot_growth,
    show_extractions,
    show_latency_assumptions,
    show_tool_waits,
    show_total,
)
lazy from harness_mini.course.display.harness_diagram import draw_harness_diagram
lazy from harness_mini.course.display.nondeterminism import mark_nondeterministic
lazy from harness_mini.course.display.tables import show_table
lazy from harness_mini.course.display.trace import Trace
lazy from harness_mini.course.real_model import get_configured_client
lazy from harness_mini.course.sample_project import create_sample_project
