"""What the notebooks of chapter 8 (the circuit breaker) import."""

lazy from harness_mini.course.chapters.ch08.breaker_tuner import BreakerTuner, Clock
lazy from harness_mini.course.chapters.ch08.scripts import (
    PUBLISH_PROMPT,
    count_concurrent_uploads,
    publish_prices,
    retry_payment,
    upload,
)
lazy from harness_mini.course.chapters.ch08.wiring import show_middleware
lazy from harness_mini.course.display.figures import Box, draw_flowchart
lazy from harness_mini.course.display.harness_diagram import draw_harness_diagram
lazy from harness_mini.course.display.tables import show_table
lazy from harness_mini.course.display.trace import Trace
lazy from harness_mini.course.my_harness.cells import add_method
lazy from harness_mini.course.my_harness.notebook import MyHarness
lazy from harness_mini.course.real_model import run_with_real_model
lazy from harness_mini.course.sample_project import TEST_COMMAND, create_sample_project, run_tests
lazy from harness_mini.course.scripts.bug_fix import FIX_THE_TEST, fix_the_test
