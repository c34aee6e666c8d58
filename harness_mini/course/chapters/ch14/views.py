"""Chapter 14's charts and tables."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise

from harness_mini.course.chapters.ch14.latency import (
    HOOK_SECONDS,
    MODEL_LATENCIES,
    SUPPLIER_SECONDS,
    TOOL_SECONDS,
)
from harness_mini.course.chapters.ch14.report_skill import SkillRun
from harness_mini.course.display.charts import Picture, show_chart
from harness_mini.course.display.figures import Box, draw_flowchart
from harness_mini.course.display.nondeterminism import mark_nondeterministic
from harness_mini.course.display.tables import show_table
from harness_mini.course.display.tuner import show_paragraph
from harness_mini.i18n import N_, _
from harness_mini.measure.profile import Profile
from harness_mini.messages import Json
from harness_mini.rendering.theme import COLOURS, View

ACTOR_STYLES = {
    N_("model"): ("model", ""),
    N_("tool"): ("tool", "///"),
    N_("hook"): ("harness", "xxx"),
}
N_("a small model")  # A bar's label. Its cell uses it only as a subscript, which is not extracted.


def show_latency_assumptions() -> View:
    columns = [
        "model",
        N_("seconds to first token"),
        N_("new tokens read per second"),
        N_("tokens written per second"),
    ]
    rows = [
        (name, x.first_token_seconds, x.input_tokens_per_second, x.output_tokens_per_second)
        for name, x in MODEL_LATENCIES.items()
    ]
    title = _(
        t"A supplier takes {SUPPLIER_SECONDS:g} s, any other tool {TOOL_SECONDS:g} s, "
        t"and the hook {HOOK_SECONDS:g} s"
    )
    return show_table(
        rows, "simulated", columns=columns, title=title, formats={columns[1]: "{:.1f}"}
    )


def plot_fixes(runs: Mapping[str, SkillRun], speedup: float) -> None:
    title = _(t"Edits to the text alone make the skill {speedup:.1f} times as fast")
    x = N_("seconds, with each fix on top of those above")
    with show_chart(title, "simulated", x=x, y="") as ax:
        left = [0.0] * len(runs)
        for actor, (colour, hatch) in ACTOR_STYLES.items():
            seconds = [run.profile.seconds[actor] for run in runs.values()]
            style = {"color": COLOURS[colour], "hatch": hatch, "edgecolor": "white"}
            bars = ax.barh(list(runs), seconds, left=left, label=actor, **style)
            left = [start + width for start, width in zip(left, seconds, strict=True)]
        labels = [
            _(t"{run.seconds:.0f} s, {run.profile.replies} responses") for run in runs.values()
        ]
        ax.bar_label(bars, labels, padding=5)
        ax.set_xlim(0, max(left) * 1.25)
        ax.invert_yaxis()
        ax.grid(axis="y", visible=False)


def show_tool_waits(profiles: Mapping[str, Profile]) -> View:
    rows = [
        (name, profile.replies, mark_nondeterministic(profile.seconds["tool"]))
        for name, profile in profiles.items()
    ]
    columns = [N_("three calls"), N_("round trips"), N_("seconds waiting for tools")]
    return show_table(rows, "measured", columns=columns)


def plot_growth(day_counts: Sequence[int], runs: Mapping[str, Sequence[SkillRun]]) -> None:
    title = N_("Reading grows with every note, and extraction stays flat")
    with show_chart(title, "simulated", x=N_("days of notes"), y=N_("seconds")) as ax:
        for name, series in runs.items():
            seconds = [run.seconds for run in series]
            ax.plot(day_counts, seconds, marker="o", label=name)
            end = day_counts[-1], seconds[-1]
            ax.annotate(_(t"{seconds[-1]:.0f} s"), end, xytext=(8, -3), textcoords="offset points")
        ax.set(xticks=day_counts, xlim=(0, 1.1 * day_counts[-1]), ylim=(0, None))


def show_total(total: int, expected: int) -> View:
    return show_paragraph(_(t"The draft says ${total:,}. The true total is ${expected:,}."))


def show_extractions(extract: Callable[[str], Json | None], notes: Iterable[str]) -> View:
    rows = []
    for note in notes:
        fields = extract(note)
        label = {N_("note"): " ⏎ ".join(note.splitlines()), N_("goes to a model"): fields is None}
        rows.append(label | (fields or {}))
    return show_table(rows, "measured")


def draw_workers() -> Picture:
    boxes = [
        Box(N_("Plain code"), 0, 0, "tool", N_("parse, add up,\nfill in a template")),
        Box(N_("Small model"), 1, 0, "model", N_("extract or label\nfree text")),
        Box(N_("Middle model"), 2, 0, "model", N_("draft, summarise,\nroutine edits")),
        Box(N_("Top model"), 3, 0, "model", N_("plan, diagnose,\nweigh a trade-off")),
    ]
    return draw_flowchart(
        N_("code for rules, a small model to extract, a middle one to draft, the top one to judge"),
        boxes,
        list(pairwise(box.name for box in boxes)),
        spacing=(1.9, 1.1),
    )
