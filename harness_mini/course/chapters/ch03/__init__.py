"""What the notebooks of chapter 3 (tool calling) import."""

lazy from harness_mini.course.chapters.ch03.figures import draw_call_pipeline, draw_timeline
lazy from harness_mini.course.chapters.ch03.scripts import (
    FIND_THE_FAILURE,
    FIND_THE_FUNCTION,
    FIX_AND_REVIEW,
    PRICE_QUESTION,
    RESERVE_PENS,
    SHIPPING_QUESTION,
    ask_for_price,
    find_failure,
    find_function,
    guess_the_path,
    make_seven_calls,
    order_pens,
)
lazy from harness_mini.course.display.harness_diagram import draw_harness_diagram
lazy from harness_mini.course.display.nondeterminism import mark_nondeterministic
lazy from harness_mini.course.display.tables import show_table
lazy from harness_mini.course.display.trace import Trace
lazy from harness_mini.course.my_harness.notebook import MyHarness
lazy from harness_mini.course.real_model import run_with_real_model
lazy from harness_mini.course.sample_project import create_sample_project, run_tests
lazy from harness_mini.course.scripts.bug_fix import FIX_THE_TEST, fix_the_test
