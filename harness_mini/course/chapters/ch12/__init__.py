"""What the notebooks of chapter 12 (evals) import."""

lazy from harness_mini.course.chapters.ch12.figures import draw_estimates
lazy from harness_mini.course.display.charts import show_chart
lazy from harness_mini.course.display.figures import Box, draw_flowchart
lazy from harness_mini.course.display.harness_diagram import draw_harness_diagram
lazy from harness_mini.course.display.messages import show_messages
lazy from harness_mini.course.display.tables import show_table
lazy from harness_mini.course.display.tuner import Tuner, create_slider, show_paragraph
lazy from harness_mini.course.real_model import get_configured_client
lazy from harness_mini.rendering.theme import COLOURS
