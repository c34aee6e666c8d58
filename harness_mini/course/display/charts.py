"""Charts in the course's style, shown as small PNG files."""

import io
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import Any

import matplotlib
from cycler import cycler
from IPython.display import display
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontEntry, fontManager
from matplotlib.text import Text
from matplotlib.ticker import (
    AutoLocator,
    Formatter,
    FuncFormatter,
    LogFormatter,
    NullFormatter,
    ScalarFormatter,
)
from matplotlib_fontja import get_font_ttf_path
from PIL import Image

from harness_mini.i18n import _, translate_text
from harness_mini.i18n.language import SOURCE_LANGUAGE, get_language
from harness_mini.rendering.text import wrap_text
from harness_mini.rendering.theme import COLOURS, Evidence, format_evidence_label

JAPANESE_FONT = "IPAexGothic"  # importing matplotlib_fontja installs it
# The font has no bold face. Register the regular face as bold to avoid matplotlib's warning.
fontManager.ttflist.append(
    FontEntry(get_font_ttf_path(), name=JAPANESE_FONT, weight=700, size="scalable")
)

TEXT_COLOUR, MUTED_COLOUR = "#1F2328", "#59636E"
SCREEN_DPI, PIXEL_RATIO = 96, 2  # for high-density screens
STYLE: dict[Any, Any] = {
    "font.family": ["DejaVu Sans", JAPANESE_FONT],
    "font.size": 9.5,
    "text.color": TEXT_COLOUR,
    "text.parse_math": False,  # Do not parse $ as mathtext.
    # Lines differ in their dashes too, so they can be told apart without colour.
    "axes.prop_cycle": cycler(color=list(COLOURS.values()))
    + cycler(linestyle=["-", "--", "-.", ":", (0, (6, 1, 1, 1, 1, 1)), (0, (8, 3))]),
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": MUTED_COLOUR,
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.titlesize": 10,
    "grid.color": "#E6E8EB",
    "lines.linewidth": 2,
    "legend.frameon": False,
}


@dataclass(frozen=True, repr=False)
class Picture:
    """A PNG with a white background, legible in light and dark themes."""

    png: bytes
    description: str
    width: int

    def _repr_png_(self) -> tuple[bytes, dict[str, object]]:
        return self.png, {"width": self.width, "alt": self.description}

    def __repr__(self) -> str:
        return f"[{self.description}]"


def use_course_style() -> AbstractContextManager[None]:
    return matplotlib.rc_context(STYLE)


def translate_figure(figure: Figure) -> None:
    for text in figure.findobj(Text):
        text.set_text(translate_text(text.get_text()))
    for axis in (axis for axes in figure.axes for axis in (axes.xaxis, axes.yaxis)):
        if not isinstance(formatter := axis.get_major_formatter(), ScalarFormatter):
            axis.set_major_formatter(create_translating_formatter(formatter))


def create_translating_formatter(formatter: Formatter) -> Formatter:
    """Tick labels are generated as the figure is drawn, so setting their text has no effect."""
    return FuncFormatter(lambda value, index: translate_text(formatter(value, index)))


def render_figure(figure: Figure, description: str) -> Picture:
    """Render a figure. A palette of 192 colours makes the file a fraction of the size."""
    if get_language() != SOURCE_LANGUAGE:
        translate_figure(figure)
    tiff, png = io.BytesIO(), io.BytesIO()
    figure.savefig(tiff, format="tiff", dpi=SCREEN_DPI * PIXEL_RATIO, facecolor="white")
    image = Image.open(tiff).convert("RGB")
    image.quantize(192, Image.Quantize.MEDIANCUT).save(png, "png")
    return Picture(png.getvalue(), description, image.width // PIXEL_RATIO)


@contextmanager
def show_chart(
    title: str,
    evidence: Evidence,
    *,
    x: str,
    y: str,
    source: str = "",
    panels: int = 1,
    height: float = 3.3,
) -> Iterator[Any]:
    """Yield matplotlib axes, then display them with `title` and an evidence label.

    If `panels` > 1, yield a list of that many axes. Artists with `label=` get a legend.
    """
    title, label = translate_text(title), format_evidence_label(evidence, translate_text(source))
    with use_course_style():
        figure = Figure(figsize=(7.6, height))
        figure.set_layout_engine("constrained", w_pad=0.1, h_pad=0.07)
        figure.suptitle(wrap_text(title, 78), x=0.015, ha="left", size=11, weight="bold")
        figure.supxlabel(wrap_text(label, 118), x=0.015, ha="left", size=8.5, color=MUTED_COLOUR)
        all_axes = list(figure.subplots(1, panels, squeeze=False)[0])
        yield all_axes[0] if panels == 1 else all_axes
        for axes in all_axes:
            finalize_axes(axes, x, y if axes is all_axes[0] else "")
        picture = render_figure(figure, _(t"Chart: {title}. {label}"))
        display(picture)  # type: ignore[no-untyped-call]


def finalize_axes(axes: Axes, x: str, y: str) -> None:
    """Add the labels and the legend that the drawing code did not set itself."""
    axes.set(xlabel=axes.get_xlabel() or x, ylabel=axes.get_ylabel() or y)
    if axes.get_legend() is None and axes.get_legend_handles_labels()[0]:
        axes.legend()
    for axis in (axes.xaxis, axes.yaxis):
        low, high = axis.get_view_interval()
        if isinstance(ticks := axis.get_major_locator(), AutoLocator) and abs(high - low) >= 2:
            ticks.set_params(integer=True)  # Most axes are counts.
        labels = axis.get_major_formatter()
        is_large = isinstance(labels, ScalarFormatter) and max(abs(low), abs(high)) >= 1000
        if is_large or isinstance(labels, LogFormatter):
            axis.set_major_formatter("{x:,.10g}")
        if isinstance(axis.get_minor_formatter(), LogFormatter):
            axis.set_minor_formatter(NullFormatter())
