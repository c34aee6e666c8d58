"""Views that put two harnesses' requests side by side."""

from collections.abc import Mapping
from typing import Any

from harness_mini.course.chapters.ch18.observations import RequestOutline
from harness_mini.course.display.charts import show_chart
from harness_mini.course.display.tables import show_table
from harness_mini.i18n import N_
from harness_mini.rendering.theme import COLOURS, View

SECTIONS = {  # label -> roles, colour, hatch
    N_("tool definitions"): (["tools"], "tool", ""),
    N_("system prompt"): (["system prompt"], "harness", "//"),
    N_("messages"): (["user", "assistant", "system"], "person", ".."),
}


def plot_request_sizes(title: str, requests: Mapping[str, RequestOutline], **label: Any) -> None:
    """Draw one stacked bar for each request. `label` has the chart's `evidence` and `source`."""
    height = 1.7 + 0.45 * len(requests)
    with show_chart(title, x=N_("kB of JSON"), y="", height=height, **label) as axes:
        totals = [0.0] * len(requests)
        for section, (roles, colour, hatch) in SECTIONS.items():
            sizes = [request.count_bytes(*roles) / 1000 for request in requests.values()]
            style = {"color": COLOURS[colour], "hatch": hatch, "edgecolor": "white"}
            bars = axes.barh(list(requests), sizes, left=totals, label=section, **style)
            totals = [total + size for total, size in zip(totals, sizes, strict=True)]
        axes.bar_label(bars, [f"{total:.1f}" for total in totals], padding=4)
        axes.set_xlim(0, max(totals) * 1.1)
        axes.invert_yaxis()
        axes.grid(False, axis="y")
        axes.legend(ncols=len(SECTIONS), loc="lower left", bbox_to_anchor=(0, 1))


def show_request_layouts(requests: Mapping[str, RequestOutline], **label: Any) -> View:
    """List each request's blocks in order, with all its tool definitions in one row."""
    rows: list[tuple[object, ...]] = []
    for harness, request in requests.items():
        groups = [[block for block in request.blocks if block.role == "tools"]]
        groups += [[block] for block in request.blocks if block.role != "tools"]
        for index, group in enumerate(filter(None, groups)):
            role = group[0].role
            name = N_(f"{len(group)} tools") if role == "tools" else f"{role}: {group[0].name}"
            markers = " ".join(marker for block in group for marker in block.markers)
            cache = N_("◀ breakpoint") if any(block.has_breakpoint for block in group) else ""
            byte_count = sum(block.byte_count for block in group)
            rows.append(("" if index else harness, name, byte_count, markers, cache))
    return show_table(
        rows, columns=[N_("harness"), N_("block"), N_("bytes"), N_("markers"), N_("cache")], **label
    )
