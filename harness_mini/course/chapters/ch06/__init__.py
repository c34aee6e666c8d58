"""What the notebooks of chapter 6 (compaction) import."""

lazy from harness_mini.course import planted_facts
lazy from harness_mini.course.chapters.ch06.context_chart import ContextChart
lazy from harness_mini.course.chapters.ch06.recorded_run import RecordedRun
lazy from harness_mini.course.display.harness_diagram import draw_harness_diagram
lazy from harness_mini.course.display.messages import show_messages
lazy from harness_mini.course.display.tables import show_table
lazy from harness_mini.course.my_harness.cells import add_method
lazy from harness_mini.course.my_harness.notebook import MyHarness
lazy from harness_mini.course.planted_facts import FACTS, build_planted_history, find_facts
lazy from harness_mini.course.real_model import get_configured_client
lazy from harness_mini.course.sample_project import create_sample_project
