"""What the notebooks of chapter 4 (permissions) import."""

lazy from harness_mini.course.chapters.ch04.decision_views import compare_policies
lazy from harness_mini.course.chapters.ch04.playground import Playground
lazy from harness_mini.course.display.approval import PausedSession
lazy from harness_mini.course.display.figures import Box, draw_flowchart
lazy from harness_mini.course.display.harness_diagram import draw_harness_diagram
lazy from harness_mini.course.display.nondeterminism import mark_nondeterministic
lazy from harness_mini.course.display.tables import show_table
lazy from harness_mini.course.display.trace import Trace
lazy from harness_mini.course.my_harness.cells import add_method
lazy from harness_mini.course.my_harness.notebook import MyHarness
lazy from harness_mini.course.real_model import run_with_real_model
lazy from harness_mini.course.sample_project import create_sample_project
lazy from harness_mini.course.scripts.bug_fix import FIX_THE_TEST, fix_the_test
