"""What the notebooks of chapter 18 (inside Claude Code) import."""

lazy from harness_mini.course.chapters.ch18.observations import (
    Observation,
    create_observation,
    describe_request,
)
lazy from harness_mini.course.chapters.ch18.program import ClaudeCode
lazy from harness_mini.course.chapters.ch18.team_project import run_in_process, show_team_files
lazy from harness_mini.course.chapters.ch18.views import plot_request_sizes, show_request_layouts
lazy from harness_mini.course.display.figures import Box, draw_flowchart
lazy from harness_mini.course.display.harness_diagram import draw_harness_diagram
lazy from harness_mini.course.display.tables import show_table
lazy from harness_mini.course.my_harness.notebook import MyHarness
lazy from harness_mini.course.sample_project import create_sample_project
