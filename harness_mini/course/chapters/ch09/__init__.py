"""What the notebooks of chapter 9 (memory and settings) import."""

lazy from harness_mini.course.chapters.ch09.project import (
    create_project_directory,
    show_diagnostics,
    show_settings,
)
lazy from harness_mini.course.chapters.ch09.scripts import MEMORY_FILES, quote_instructions
lazy from harness_mini.course.display.charts import show_chart
lazy from harness_mini.course.display.harness_diagram import draw_harness_diagram
lazy from harness_mini.course.display.tables import show_table
lazy from harness_mini.course.display.trace import Trace
lazy from harness_mini.course.display.tuner import Tuner
lazy from harness_mini.course.real_model import get_configured_client
