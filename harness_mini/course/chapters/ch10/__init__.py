"""What the notebooks of chapter 10 (skills and MCP) import."""

lazy from harness_mini.course.chapters.ch09.project import create_project_directory
lazy from harness_mini.course.chapters.ch10.scripts import handle_refund_request, read_skill_files
lazy from harness_mini.course.display.charts import show_chart
lazy from harness_mini.course.display.figures import draw_sequence_diagram
lazy from harness_mini.course.display.harness_diagram import draw_harness_diagram
lazy from harness_mini.course.display.messages import show_messages
lazy from harness_mini.course.display.tables import show_table
lazy from harness_mini.course.display.trace import Trace
lazy from harness_mini.course.display.tuner import Tuner, create_slider
lazy from harness_mini.course.real_model import get_configured_client
lazy from harness_mini.course.sample_project import create_sample_project
