"""Chapter 15's charts and tables."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

import ipywidgets

from harness_mini.course.chapters.ch15.cookbook import RESULTS, SOURCE
from harness_mini.course.chapters.ch15.desk import Desk, DeskResult, evaluate_desk
from harness_mini.course.display.charts import Picture, show_chart
from harness_mini.course.display.figures import Box, draw_flowchart
from harness_mini.course.display.tables import show_table
from harness_mini.course.display.tuner import Tuner, show_warning
from harness_mini.i18n import N_, _, translate_text
from harness_mini.models.catalog import ALIASES, AS_OF, CACHE_WRITE, model_info
from harness_mini.rendering.theme import COLOURS, View, stack_views

LABEL_OFFSETS = {  # in points from each configuration's marker
    "Opus, no cache": (0, 9),
    "Opus, cached": (0, -15),
    "Sonnet, medium effort": (22, 9),
    "Sonnet, shared prefix": (0, 9),
    "Sonnet, low effort": (0, -15),
    "Haiku subagents": (0, -15),
    "Haiku": (0, 9),
}
REJECTION_REASONS = {
    "Sonnet, medium effort": N_("(the starting point)"),
    "Sonnet, shared prefix": N_("(the winner)"),
    "Manual behind a tool": N_("The model read too few of the rules."),
    "Tool search": N_("A dozen small tools leave little to hide."),
    "Code execution": N_("There was nothing to compute."),
    "Auto-compaction": N_("The runs were too short to trigger it."),
    "Haiku subagents": N_("The condensed rules lost an exception."),
}


def show_prices() -> View:
    rows = [
        {
            N_("model"): info.id,
            N_("input"): info.input_price,
            N_("cache write"): info.input_price * CACHE_WRITE["5m"],
            N_("cache read"): info.cache_read_price,
            N_("output"): info.output_price,
        }
        for info in map(model_info, ALIASES)
    ]
    source = _(
        t"list prices, {AS_OF} (some second-hand, see docs/backends.md). Haiku: to 100K tokens"
    )
    formats = dict.fromkeys(["input", "cache write", "cache read", "output"], "{:.3f}")
    title = N_("Dollars per million tokens")
    return show_table(rows, "quoted", title=title, source=source, formats=formats)


def show_outcomes(outcomes: Mapping[str, DeskResult]) -> View:
    rows = [outcome.to_row(name) for name, outcome in outcomes.items()]
    return show_table(rows, "simulated", formats={"$ per 1,000 claims": "{:.2f}"})


def show_lever_result(lever: str, before: DeskResult, after: DeskResult, is_accepted: bool) -> View:
    table = show_outcomes({N_("before"): before, lever: after})
    if is_accepted:
        return table
    if after.wrong_claims:
        claims = ", ".join(after.wrong_claims)
        message = _(t"The lever is rejected, because these verdicts are wrong: {claims}.")
    else:
        message = _("The lever is rejected, because the bill did not fall.")
    return stack_views([show_warning(message), table])


def draw_lever_order() -> Picture:
    boxes = [
        Box(N_("Bar"), 0, 0, "person", N_("and a baseline")),
        Box(N_("1 Cache"), 1, 0, note=N_("pay less to reread")),
        Box(N_("2 Input"), 2, 0, note=N_("send less")),
        Box(N_("3 Loop"), 3, 0, note=N_("ask fewer times")),
        Box(N_("4 Output"), 3, 1, note=N_("get less back")),
        Box(N_("5 Batch"), 2, 1, note=N_("wait longer")),
        Box(N_("6 Model"), 1, 1, "model", N_("effort, then size")),
    ]
    return draw_flowchart(
        N_("in order: bar and baseline, cache, input, loop, output, batch, and last the model"),
        boxes,
        list(pairwise(box.name for box in boxes)),
        spacing=(1.9, 1.1),
    )


def plot_waterfall(usd_by_lever: Mapping[str, float]) -> None:
    levers, costs = list(usd_by_lever), list(usd_by_lever.values())
    title = _(
        t"The first four levers divide the bill by {costs[0] / costs[4]:.0f}, on the same model"
    )
    x = N_("each lever on top of those before")
    with show_chart(title, "simulated", x=x, y="$ per 1,000 claims") as ax:
        ax.bar(levers, costs, color=COLOURS["model"], label=N_("still to pay"))
        savings = [before - after for before, after in pairwise(costs)]
        style = {"fill": False, "hatch": "///", "edgecolor": COLOURS["tool"]}
        ax.bar(levers[1:], savings, bottom=costs[1:], label=N_("saved by this lever"), **style)
        for index, (top, cost) in enumerate(zip([costs[0], *costs], costs, strict=False)):
            ax.text(
                index, top + 1.5, _(t"${cost:.2f} left") if index else f"${cost:.2f}", ha="center"
            )
        captions = {"batch": N_("batch\n(best case)"), "Sonnet": N_("Sonnet\n(untested)")}
        ax.set_xticks(range(len(levers)), [captions.get(lever, lever) for lever in levers])
        ax.set_ylim(0, costs[0] * 1.12)
        ax.grid(axis="x", visible=False)


def create_lever_tuner(
    baseline: Desk,
    changes: Mapping[str, Callable[[Desk], Desk]],
    examples: Mapping[str, DeskResult],
) -> Tuner:
    """Return a checkbox for each of `changes`. `examples`, the static view, includes "baseline"."""

    def render(**is_selected: bool) -> View:
        desk = baseline
        for name, change in changes.items():
            desk = change(desk) if is_selected[name] else desk
        outcome = examples["baseline"] if desk is baseline else evaluate_desk(desk)
        return show_outcomes({N_("baseline"): examples["baseline"], N_("yours"): outcome})

    checkboxes = {
        name: ipywidgets.Checkbox(description=translate_text(name), indent=False)
        for name in changes
    }
    return Tuner(render, show_outcomes(examples), **checkboxes)


def plot_cache_lifetimes(gaps: Sequence[float], costs: Mapping[str, Sequence[float]]) -> None:
    title = N_("A cache that expires between requests costs more than no cache")
    x, y = N_("minutes between requests (20 requests)"), N_("cost of the prefix (uncached = 1)")
    with show_chart(title, "simulated", x=x, y=y) as ax:
        for name, curve in costs.items():
            ax.plot(gaps, curve, label=name)
        ax.set(xscale="log", xticks=[1, 5, 15, 60, 240], ylim=(0, 2.1))


def plot_invalidation(cents_by_habit: Mapping[str, Sequence[float]]) -> None:
    title = N_("Each habit throws cached work away, and pays to do it again")
    with show_chart(
        title, "simulated", x=N_("claim"), y=N_("cents for this claim"), height=3.8
    ) as ax:
        for name, cents in cents_by_habit.items():
            numbers = range(1, len(cents) + 1)
            ax.plot(numbers, cents, label=_(t"{translate_text(name)}: {sum(cents):.1f}¢ in all"))
        ax.set(xticks=numbers, ylim=(0, 1.25 * max(map(max, cents_by_habit.values()))))


def plot_cookbook_results() -> None:
    title = N_(
        "13 times cheaper with every answer right; each cheaper configuration missed the bar"
    )
    x, y = N_("dollars per claim (log scale)"), N_("claims right (%)")
    with show_chart(title, "quoted", source=SOURCE, x=x, y=y, height=3.8) as ax:
        for name, offset in LABEL_OFFSETS.items():
            result = RESULTS[name]
            point = result.usd, 100 * result.pass_rate
            marker, colour = ("o", "tool") if result.pass_rate == 1 else ("X", "alarm")
            ax.scatter(*point, marker=marker, color=COLOURS[colour], s=60, zorder=3)
            ax.annotate(name, point, xytext=offset, textcoords="offset points", ha="center")
        ax.axhline(100, color=COLOURS["neutral"], linestyle=":", lw=1, label=N_("the quality bar"))
        ax.set(xscale="log", xlim=(0.013, 0.4), ylim=(50, 108), xticks=[0.02, 0.05, 0.1, 0.2])
        ax.legend(loc="lower right")


def show_rejected_levers() -> View:
    rows = [
        {
            N_("lever"): name,
            N_("right of 10, by trial"): ", ".join(map(str, RESULTS[name].correct_counts)),
            N_("$ per claim"): RESULTS[name].usd,
            N_("why it was rejected"): reason,
        }
        for name, reason in REJECTION_REASONS.items()
    ]
    return show_table(rows, "quoted", source=SOURCE, formats={"$ per claim": "{:.4f}"})
