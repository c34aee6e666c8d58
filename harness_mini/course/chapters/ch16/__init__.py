"""What the notebooks of chapter 16 (removing review) import."""

from harness_mini.i18n import N_
lazy from harness_mini.course.display.charts import show_chart
lazy from harness_mini.course.display.figures import Box, draw_flowchart
lazy from harness_mini.course.display.harness_diagram import draw_harness_diagram
lazy from harness_mini.course.display.tables import show_table
lazy from harness_mini.course.real_model import get_configured_client

COLUMN_HEADERS = (N_("meaning"),)  # A cell passes it as a keyword, which is not extracted.
