"""The diagram of the harness, to which each chapter adds one part."""

from dataclasses import replace

from harness_mini.course.display.charts import Picture
from harness_mini.course.display.figures import Arrow, Box, draw_flowchart
from harness_mini.i18n import N_, _

# Chapter -> the part it adds.
PARTS = {
    1: Box(N_("Messages"), 1, 0, note=N_("all the model sees")),
    2: Box(N_("Loop"), 1, 1, note=N_("ask, act, repeat")),
    3: Box(N_("Tools"), 4, 1, "tool", N_("read, edit, run")),
    4: Box(N_("Permissions"), 3, 1, note=N_("allow, ask, deny")),
    5: Box(N_("Hooks"), 2, 1, note=N_("your own checks")),
    6: Box(N_("Compaction"), 2, 0, note=N_("makes room")),
    7: Box(N_("Subagents"), 3, 0, "tool", N_("a fresh context")),
    8: Box(N_("Breaker"), 1, 2, note=N_("stops a runaway")),
    9: Box(N_("Memory"), 2.5, 2, note=N_("and settings")),
    10: Box(N_("Skills, MCP"), 4, 0, "tool", N_("more to call on")),
    11: Box(N_("Side effects"), 4, 2, note=N_("pay only once")),
    12: Box(N_("Evals"), 0, 3.4, "neutral", N_("does it work?")),
    13: Box(N_("Evaluator"), 1, 3.4, "neutral", N_("a second opinion")),
    14: Box(N_("Speed"), 2, 3.4, "neutral", N_("where time goes")),
    15: Box(N_("Cost"), 3, 3.4, "neutral", N_("where money goes")),
    16: Box(N_("Review"), 4, 3.4, "neutral", N_("when to drop it")),
    17: Box(N_("Pruning"), 5, 3.4, "neutral", N_("what can go")),
}
# Chapter 18 adds no part, so only its own diagram has this box.
COMPARISON_CHAPTER = 18
COMPARISON_BOX = Box(
    N_("Claude Code"), 5.1, 2, note=N_("compare each part"), style="marked", badge="18"
)
EXTERNAL_BOXES = [
    Box(N_("Model"), -0.1, 0, "model", N_("picks the next step")),
    Box(N_("Person"), -0.1, 1, "person", N_("asks, approves")),
    Box(N_("Workspace"), 5.1, 1, "tool", N_("files and shell")),
]
TWO_WAY = [
    ("Model", "Messages"),
    ("Person", "Loop"),
    ("Messages", "Loop"),
    ("Loop", "Hooks"),
    ("Hooks", "Permissions"),
    ("Permissions", "Tools"),
    ("Tools", "Workspace"),
]
ONE_WAY = [
    ("Compaction", "Messages"),
    ("Subagents", "Tools"),
    ("Skills, MCP", "Tools"),
    ("Breaker", "Loop"),
    ("Memory", "Loop"),
    ("Memory", "Hooks"),
    ("Memory", "Permissions"),
    ("Side effects", "Tools"),
]
FRAMES = {
    N_("The harness (parts I and II)"): [PARTS[n].name for n in range(1, 12)],
    N_("What a team puts around it (part III)"): [PARTS[n].name for n in range(12, 18)],
}


def draw_harness_diagram(chapter: int) -> Picture:
    """Draw the harness after `chapter`: its part is highlighted, and later parts are faint."""
    if chapter not in (*PARTS, COMPARISON_CHAPTER):
        raise ValueError(
            f"There is no chapter {chapter!r}. Give a number from 1 to {COMPARISON_CHAPTER}."
        )
    boxes = [*EXTERNAL_BOXES, *(get_part_box(chapter, number) for number in PARTS)]
    pairs = [*ONE_WAY, *TWO_WAY, *((end, start) for start, end in TWO_WAY)]
    if chapter == COMPARISON_CHAPTER:
        boxes.append(COMPARISON_BOX)
        description = _("the finished harness, with Claude Code beside it")
    else:
        part = _(PARTS[chapter].name)
        description = _(t"the harness after chapter {chapter}, which adds {part}")
    boxes = [replace(box, name=_(box.name), note=_(box.note)) for box in boxes]
    arrows: list[Arrow] = [(_(start), _(end)) for start, end in pairs]
    frames = {_(caption): [_(name) for name in names] for caption, names in FRAMES.items()}
    return draw_flowchart(description, boxes, arrows, frames=frames, spacing=(1.46, 0.92))


def get_part_box(chapter: int, number: int) -> Box:
    if number == chapter:
        return replace(PARTS[number], style="marked", badge=_(t"{number} new"))
    return replace(PARTS[number], style="faint" if number > chapter else "plain", badge=str(number))
