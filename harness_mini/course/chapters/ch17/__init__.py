"""What the notebooks of chapter 17 (pruning) import."""

lazy from harness_mini.course.chapters.ch17.parts import (
    PARTS,
    create_switches,
    run_working_day,
    show_faults,
)
lazy from harness_mini.course.chapters.ch17.project import (
    create_agent,
    create_bloated_project,
    create_shipping_tasks,
    record_journals,
    show_findings,
)
lazy from harness_mini.course.chapters.ch17.proposal import Change, show_proposal
lazy from harness_mini.course.chapters.ch17.scripts import (
    CUT_THE_PRICE,
    LEAVE_A_PRINT,
    quote_shipping,
)
lazy from harness_mini.course.display.charts import show_chart
lazy from harness_mini.course.display.figures import Box, draw_flowchart
lazy from harness_mini.course.display.harness_diagram import draw_harness_diagram
lazy from harness_mini.course.display.tables import show_table
lazy from harness_mini.course.display.trace import Trace
lazy from harness_mini.course.display.tuner import Tuner
lazy from harness_mini.course.real_model import get_configured_client
lazy from harness_mini.rendering.theme import COLOURS
