"""Explanatory figures: flowcharts and sequence diagrams."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import FancyArrowPatch, FancyBboxPatch

from harness_mini.course.display.charts import (
    MUTED_COLOUR,
    TEXT_COLOUR,
    Picture,
    render_figure,
    use_course_style,
)
from harness_mini.i18n import _, translate_text
from harness_mini.rendering.theme import COLOURS

Point = tuple[float, float]
Arrow = tuple[str, str] | tuple[str, str, str]  # from, to, and perhaps a label

# All lengths are in inches.
BOX_WIDTH, BOX_HEIGHT = 1.22, 0.6
MARGIN = 0.2
FAINT_COLOUR = "#A9AFB6"


@dataclass(frozen=True)
class Box:
    """A box on a grid. Column 0, row 0 is the top left; fractions are allowed."""

    name: str
    column: float
    row: float
    colour: str = "harness"  # a key of COLOURS
    note: str = ""
    style: Literal["plain", "marked", "faint"] = "plain"
    badge: str = ""


def draw_flowchart(
    description: str,
    boxes: Sequence[Box],
    arrows: Sequence[Arrow] = (),
    *,
    frames: Mapping[str, Sequence[str]] | None = None,
    spacing: Point = (2.3, 1.1),
) -> Picture:
    """Draw boxes and arrows. Each of `frames` is a caption and the boxes it surrounds."""
    boxes_by_name = {box.name: box for box in boxes}
    centres = {box.name: (box.column * spacing[0], box.row * spacing[1]) for box in boxes}
    used = [name for arrow in arrows for name in arrow[:2]]
    used += [name for names in (frames or {}).values() for name in names]
    if missing := sorted(set(used) - set(boxes_by_name)):
        raise ValueError(f"No box is named {missing}. The boxes are {list(boxes_by_name)}.")

    with use_course_style():
        left, top, right, bottom = get_bounds(list(centres.values()), MARGIN)
        figure, axes = create_canvas(left, top - (0.25 if frames else 0), right, bottom)
        for caption, names in (frames or {}).items():
            draw_frame(axes, caption, [centres[name] for name in names])
        for box in boxes:
            draw_box(axes, box, centres[box.name])
        pairs = {arrow[:2] for arrow in arrows}
        for start, end, *label in arrows:
            tail, head = get_arrow_endpoints(
                centres[start], centres[end], two_way=(end, start) in pairs
            )
            faint = "faint" in (boxes_by_name[start].style, boxes_by_name[end].style)
            draw_arrow(axes, tail, head, FAINT_COLOUR if faint else TEXT_COLOUR)
            label_arrow(axes, tail, head, "".join(label))
        return render_figure(figure, _(t"Figure: {translate_text(description)}"))


def draw_sequence_diagram(
    description: str,
    actors: Sequence[str] | Mapping[str, str],
    steps: Sequence[tuple[str, str, str]],
) -> Picture:
    """Draw numbered steps (from, to, what) down the page. A step to oneself is a note.

    `actors` names the columns. To call one anything but a key of COLOURS, map names to colours.
    """
    colours = actors if isinstance(actors, Mapping) else {name: name for name in actors}
    if missing := sorted({name for step in steps for name in step[:2]} - set(colours)):
        raise ValueError(f"No column is named {missing}. The columns are {list(colours)}.")
    column_width = min(3.6, 6.6 / max(len(colours) - 1, 1))
    column_x = {name: index * column_width for index, name in enumerate(colours)}
    bottom = 0.7 + 0.42 * len(steps)

    with use_course_style():
        left, top, right, _bottom = get_bounds([(x, 0) for x in column_x.values()], MARGIN)
        figure, axes = create_canvas(left, top, right, bottom)
        for name, x in column_x.items():
            axes.plot(
                [x, x], [BOX_HEIGHT / 2, bottom - 0.1], "-", color=COLOURS[colours[name]], lw=1.5
            )
            draw_box(axes, Box(name, 0, 0, colours[name]), (x, 0))
        for number, (start, end, label) in enumerate(steps, 1):
            y = 0.36 + 0.42 * number
            if start != end:
                draw_arrow(axes, (column_x[start], y), (column_x[end], y), TEXT_COLOUR)
            bbox = {"fc": "white", "pad": 2, "ec": MUTED_COLOUR if start == end else "none"}
            middle = (column_x[start] + column_x[end]) / 2
            axes.text(
                middle,
                y - 0.08,
                f"{number}. {translate_text(label)}",
                ha="center",
                size=9,
                bbox=bbox,
            )
        return render_figure(figure, _(t"Figure: {translate_text(description)}"))


def create_canvas(left: float, top: float, right: float, bottom: float) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(right - left, bottom - top))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(left, right), ylim=(bottom, top))
    axes.set_axis_off()
    return figure, axes


def get_bounds(centres: Sequence[Point], margin: float) -> tuple[float, float, float, float]:
    """The left, top, right and bottom of the boxes at these centres."""
    xs, ys = zip(*centres, strict=True)
    half_width, half_height = BOX_WIDTH / 2 + margin, BOX_HEIGHT / 2 + margin
    return min(xs) - half_width, min(ys) - half_height, max(xs) + half_width, max(ys) + half_height


def create_rounded_box(left: float, top: float, right: float, bottom: float) -> FancyBboxPatch:
    return FancyBboxPatch((left, top), right - left, bottom - top, "round,pad=0,rounding_size=0.07")


def draw_frame(axes: Axes, caption: str, centres: Sequence[Point]) -> None:
    left, top, right, bottom = get_bounds(centres, 0.1)
    frame = create_rounded_box(left, top - 0.26, right, bottom)
    frame.set(facecolor="#F6F7F9", edgecolor="#C9CED4", zorder=0)
    axes.add_patch(frame)
    axes.text(left + 0.1, top - 0.09, caption, size=8.5, color=MUTED_COLOUR)


def draw_box(axes: Axes, box: Box, centre: Point) -> None:
    x, y = centre
    colour, faint, marked = COLOURS[box.colour], box.style == "faint", box.style == "marked"
    shape = create_rounded_box(*get_bounds([centre], 0))
    if faint:
        shape.set(facecolor="none", edgecolor=FAINT_COLOUR, linestyle=":")
    else:
        shape.set(facecolor=to_rgba(colour, 0.4 if marked else 0.14))
        shape.set(edgecolor=TEXT_COLOUR if marked else colour, linewidth=2.2 if marked else 1.2)
    axes.add_patch(shape)

    text_colour = "#858C94" if faint else TEXT_COLOUR
    centred = {"ha": "center", "va": "center", "color": text_colour}
    note = translate_text(box.note)
    y_offset = 0.09 + 0.05 * note.count("\n") if note else 0
    axes.text(x, y - y_offset, box.name, centred, size=9, weight="normal" if faint else "bold")
    axes.text(x, y + 0.11, note, centred, size=7.5)
    if box.badge:
        bbox = {
            "boxstyle": "round,pad=0.22",
            "fc": TEXT_COLOUR if marked else "white",
            "ec": text_colour,
        }
        font = {"size": 7, "color": "white" if marked else text_colour, "bbox": bbox | {"lw": 0.6}}
        axes.text(x + BOX_WIDTH / 2 - 0.08, y - BOX_HEIGHT / 2, box.badge, font, ha="right")


def get_arrow_endpoints(start: Point, end: Point, two_way: bool) -> tuple[Point, Point]:
    """Return an arrow's tail and head on the boxes' edges, offset if it is `two_way`."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    edge_fraction = 1 / max(abs(dx) / (BOX_WIDTH / 2 + 0.02), abs(dy) / (BOX_HEIGHT / 2 + 0.02))
    offset = 0.08 / (dx**2 + dy**2) ** 0.5 if two_way else 0
    x, y = start[0] + dy * offset, start[1] - dx * offset
    return (x + dx * edge_fraction, y + dy * edge_fraction), (
        x + dx * (1 - edge_fraction),
        y + dy * (1 - edge_fraction),
    )


def draw_arrow(axes: Axes, tail: Point, head: Point, colour: str) -> None:
    arrow = FancyArrowPatch(tail, head, arrowstyle="-|>", shrinkA=0, shrinkB=0, mutation_scale=10)
    arrow.set(color=colour, linewidth=1)
    axes.add_patch(arrow)


def label_arrow(axes: Axes, tail: Point, head: Point, label: str) -> None:
    """Place `label` to the arrow's left, so that a two-way pair's labels do not overlap."""
    dx, dy = head[0] - tail[0], head[1] - tail[1]
    offset = 0.05 / (dx**2 + dy**2) ** 0.5
    x, y = tail[0] + dx / 2 + dy * offset, tail[1] + dy / 2 - dx * offset
    horizontal = "center" if dy == 0 else "left" if dy > 0 else "right"
    vertical = "center" if dx == 0 else "bottom" if dx > 0 else "top"
    axes.text(x, y, label, ha=horizontal, va=vertical, size=8)
