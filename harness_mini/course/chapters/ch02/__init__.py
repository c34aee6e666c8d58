"""What the notebooks of chapter 2 (the agent loop) import."""

lazy from harness_mini.course.chapters.ch02.bookshop import create_bookshop
lazy from harness_mini.course.display.figures import draw_sequence_diagram
lazy from harness_mini.course.display.harness_diagram import draw_harness_diagram
lazy from harness_mini.course.display.messages import show_messages, show_reply
lazy from harness_mini.course.display.stepper import Stepper
lazy from harness_mini.course.display.tables import show_table
lazy from harness_mini.course.display.trace import Trace
lazy from harness_mini.course.my_harness.cells import add_method
lazy from harness_mini.course.my_harness.notebook import MyHarness
lazy from harness_mini.course.real_model import get_configured_client
lazy from harness_mini.course.sample_project import create_sample_project
