"""Tables, charts and figures."""

import io

import pandas as pd
import pytest
from PIL import Image

from harness_mini.course.display.charts import show_chart
from harness_mini.course.display.figures import Box, draw_flowchart, draw_sequence_diagram
from harness_mini.course.display.harness_diagram import PARTS, draw_harness_diagram, get_part_box
from harness_mini.course.display.nondeterminism import mark_nondeterministic
from harness_mini.course.display.tables import show_table


def test_a_table_formats_numbers_and_names_its_evidence():
    rows = [{"model": "a", "tokens": 12000, "cost": 0.5, "ok": True}, {"model": "b", "cost": None}]
    view = show_table(rows, "simulated", formats={"cost": "${:.2f}"})
    assert view.text.splitlines()[1:3] == ["a | 12,000 | $0.50 | yes", "b |  |  | "]
    assert "Simulated: " in view.html


def test_a_frame_keeps_an_index_of_names_and_drops_row_numbers():
    frame = pd.DataFrame({"tool": ["Read", "Read"], "calls": [1, 2]})
    assert show_table(frame[1:], "measured").text.startswith("tool | calls\nRead | 2")
    assert show_table(frame.groupby("tool").sum(), "measured").text.startswith(
        "tool | calls\nRead | 3"
    )


def test_tuples_take_their_column_names_from_an_argument():
    assert show_table([("a", 1)], "measured", columns=["x", "y"]).text.startswith("x | y\na | 1")


def test_a_nondeterministic_number_stays_marked_when_formatted():
    view = show_table([{"s": mark_nondeterministic(1.234)}], "measured", formats={"s": "{:.1f} s"})
    assert f"{mark_nondeterministic(1.2, '.1f')} s" in view.html


def test_table_text_stays_text():
    view = show_table([{"<b>": "<script>\x1b[2J"}], "quoted", source="<i>", title="<img>")
    assert not any(fragment in view.html for fragment in ("<script", "<img", "\x1b", "<i><i>"))


@pytest.mark.parametrize("evidence", ["guessed", "quoted", "recorded"])
def test_an_unknown_label_or_a_missing_source_is_refused(evidence):
    with pytest.raises(ValueError, match="Use one of|Pass source"):
        show_table([], evidence)
    with (
        pytest.raises(ValueError, match="Use one of|Pass source"),
        show_chart("", evidence, x="", y=""),
    ):
        pass


def test_a_chart_draws_japanese_and_dollars_in_a_small_file(caplog, monkeypatch):
    displayed = []
    monkeypatch.setattr("harness_mini.course.display.charts.display", displayed.append)
    with show_chart("費用は $1 から $2", "simulated", x="ターン", y="tokens") as axes:
        axes.plot([1, 2, 3], [1, 30, 900], label="日本語")
        axes.set_yscale("log")
    [picture] = displayed
    assert not caplog.records  # a missing glyph is an error, by pytest's settings
    assert "100" in [label.get_text() for label in axes.get_yticklabels()]
    assert axes.get_legend() and "Simulated" in repr(picture)
    assert len(picture.png) < 30_000


def test_the_diagram_marks_one_part_and_fades_later_ones():
    assert [get_part_box(3, part).style for part in PARTS] == ["plain"] * 2 + ["marked"] + [
        "faint"
    ] * 14
    picture = draw_harness_diagram(3)
    assert Image.open(io.BytesIO(picture.png)).width // 2 == picture.width
    with pytest.raises(ValueError, match="1 to 18"):
        draw_harness_diagram(19)


def test_a_misspelt_name_in_a_figure_is_named():
    with pytest.raises(ValueError, match="Modle"):
        draw_flowchart("", [Box("Model", 0, 0)], [("Model", "Modle")])
    with pytest.raises(ValueError, match="modle"):
        draw_sequence_diagram("", ["model"], [("model", "modle", "")])
