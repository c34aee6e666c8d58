"""Chapter 12's chart of estimates."""

from collections.abc import Mapping

from matplotlib.axes import Axes

from harness_mini.measure.intervals import Estimate
from harness_mini.rendering.theme import COLOURS


def draw_estimates(axes: Axes, estimates: Mapping[str, Estimate], spec: str = ".0f") -> None:
    """A dot for each estimate and a line for its interval, in percent, from the top down."""
    for row, estimate in enumerate(estimates.values()):
        axes.hlines(
            row, 100 * estimate.low, 100 * estimate.high, color=COLOURS["harness"], linewidth=2
        )
        axes.plot(100 * estimate.value, row, "o", color=COLOURS["harness"], clip_on=False)
        axes.text(100 * estimate.value, row - 0.18, format(100 * estimate.value, spec), ha="center")
    axes.set_yticks(range(len(estimates)), list(estimates))
    axes.set_ylim(len(estimates) - 0.5, -0.7)
    axes.grid(axis="y", visible=False)
