"""What the notebooks of chapter 1 (the model and the harness) import."""

lazy from harness_mini.course.chapters.ch01.scripts import shop_assistant
lazy from harness_mini.course.display.charts import show_chart
lazy from harness_mini.course.display.figures import Box, draw_flowchart, draw_sequence_diagram
lazy from harness_mini.course.display.harness_diagram import draw_harness_diagram
lazy from harness_mini.course.display.messages import show_messages, show_reply, show_request
lazy from harness_mini.course.display.stepper import Stepper
lazy from harness_mini.course.display.tables import show_table
lazy from harness_mini.course.display.trace import Trace
lazy from harness_mini.course.my_harness.cells import add_method
lazy from harness_mini.course.my_harness.notebook import MyHarness
lazy from harness_mini.course.real_model import get_configured_client
lazy from harness_mini.course.sample_project import create_sample_project, run_tests
lazy from harness_mini.course.scripts.bug_fix import FIX_THE_TEST, fix_the_test
