"""What the notebooks of chapter 11 (side effects) import."""

lazy from harness_mini.course.display.charts import show_chart
lazy from harness_mini.course.display.figures import draw_sequence_diagram
lazy from harness_mini.course.display.harness_diagram import draw_harness_diagram
lazy from harness_mini.course.display.tables import show_table
lazy from harness_mini.course.display.trace import Trace
lazy from harness_mini.course.display.tuner import Tuner
lazy from harness_mini.course.payments import PaymentService
lazy from harness_mini.course.real_model import run_with_real_model
lazy from harness_mini.course.sample_project import create_sample_project
