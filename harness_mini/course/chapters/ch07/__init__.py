"""What the notebooks of chapter 7 (subagents) import."""

lazy from harness_mini.course.chapters.ch07.scripts import LOGS, QUESTION
lazy from harness_mini.course.chapters.ch07.usage import get_request_sizes
lazy from harness_mini.course.display.charts import show_chart
lazy from harness_mini.course.display.figures import Box, draw_flowchart
lazy from harness_mini.course.display.harness_diagram import draw_harness_diagram
lazy from harness_mini.course.display.messages import show_messages
lazy from harness_mini.course.display.nondeterminism import mark_nondeterministic
lazy from harness_mini.course.display.tables import show_table
lazy from harness_mini.course.display.trace import Trace
lazy from harness_mini.course.my_harness.notebook import MyHarness
lazy from harness_mini.course.real_model import run_with_real_model
lazy from harness_mini.course.sample_project import create_sample_project
