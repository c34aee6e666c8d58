"""Format a profile as plain text, for a terminal or a notebook."""

import textwrap
from collections.abc import Iterator, Mapping

lazy from rich.cells import cell_len

from harness_mini.i18n import _, get_language
from harness_mini.measure.profile import wording
from harness_mini.measure.profile.result import Dimension, ModelTotals, Profile
from harness_mini.measure.profile.totals import Totals
from harness_mini.measure.profile.wording import MAX_ROWS, format_duration, format_name, format_usd
from harness_mini.rendering.text import pad_text, wrap_text

LINE_WIDTH = 96


def format_profile(profile: Profile, by: Dimension | None = None) -> str:
    parts = [
        "\n".join(format_totals(profile)),
        "\n".join(format_time(profile)),
        "\n".join(format_usage(profile)),
        format_table(wording.create_group_table(profile, by), max_rows=None) if by else "",
        format_skills(profile),
        format_table(wording.create_delegation_table(profile)),
        "\n".join(format_waste(profile)),
        format_levers(profile),
        "\n".join(wording.generate_notes(profile)),
        "\n".join(format_next_steps(profile)),
    ]
    return "\n\n".join(filter(None, parts))


def format_skills(profile: Profile) -> str:
    return format_table(wording.create_skill_table(profile))


def format_levers(profile: Profile) -> str:
    return format_table(wording.create_lever_table(profile))


def format_totals(profile: Profile) -> Iterator[str]:
    usage, subagent_count = profile.usage, profile.activity.subagent_count
    if profile.conversations > 1 and (days := profile.days):
        yield _(t"History  {profile.conversations:,} conversations, from {days[0]} to {days[-1]}")
    replies, calls = profile.replies, profile.calls_per_message
    if subagent_count:
        yield (
            _(
                t"Replies  {replies:,}, with those of {subagent_count:,} subagent(s); "
                t"{calls:.1f} calls per message"
            )
        )
    else:
        yield _(t"Replies  {replies:,}; {calls:.1f} calls per message")
    yield (
        _(
            t"Tokens   {usage.prompt_tokens:,} in ({profile.cache_hit_rate:.0%} from the cache), "
            t"{usage.output_tokens:,} out"
        )
    )
    yield _(t"Cost     {wording.format_usage_cost(usage)}")


def format_time(profile: Profile) -> Iterator[str]:
    if not profile.total_seconds:
        yield _("Time     not recorded")
        return
    total = format_duration(profile.total_seconds)
    yield _(t"Time     {total}, not counting the waits between prompts")
    for actor, seconds in sorted(profile.seconds.items(), key=lambda item: -item[1]):
        share, duration = seconds / profile.total_seconds, format_duration(seconds)
        label = pad_text(_(actor), 18 - get_width(duration))
        yield f"  {label}{duration} {share:>5.0%}  {'#' * round(40 * share)}".rstrip()


def format_usage(profile: Profile) -> Iterator[str]:
    models = {
        f"{name}, {format_usd(totals.usd)}": totals for name, totals in profile.models.items()
    }
    yield _("  count    seconds")
    yield from format_rows(_("model"), models)
    yield from format_rows(_("tool"), profile.tools)
    yield from format_rows(_("hook"), profile.hooks)


def format_rows(kind: str, totals_by_name: Mapping[str, Totals | ModelTotals]) -> Iterator[str]:
    slowest = sorted(totals_by_name.items(), key=lambda item: (-round(item[1].seconds, 3), item[0]))
    for name, totals in slowest[:MAX_ROWS]:
        yield f"{totals.count:>7,} {totals.seconds:>10,.1f}  {kind} {format_name(name)}"
    if len(slowest) > MAX_ROWS:
        yield " " * 20 + format_omission(len(slowest) - MAX_ROWS)


def format_omission(row_count: int) -> str:
    return _(t"--json lists {row_count:,} more.")


def format_table(table: wording.Table, max_rows: int | None = MAX_ROWS) -> str:
    if not table.rows:
        return ""
    rows, lines = [table.head, *table.rows[:max_rows]], [table.title]
    widths = [max(map(get_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        padding = [" " * (width - get_width(cell)) for cell, width in zip(row, widths, strict=True)]
        figures = [space + cell for space, cell in zip(padding[1:], row[1:], strict=True)]
        lines.append("  ".join(["", row[0] + padding[0], *figures]))
    if omitted_count := len(table.rows) + 1 - len(rows):
        lines.append("  " + format_omission(omitted_count))
    return "\n".join(lines)


def get_width(text: str) -> int:
    """Return the width of `text` in terminal columns."""
    return len(text) if text.isascii() else cell_len(text)


def format_waste(profile: Profile) -> Iterator[str]:
    yield _(wording.WASTE_TITLE) if profile.waste else _("No avoidable waste found.")
    for waste in profile.waste:
        cause, count = _(waste.cause), waste.count
        delay, usd = format_duration(waste.seconds), format_usd(waste.usd)
        if waste.seconds and waste.usd:
            yield _(t"  {cause}: {count:,}, up to {delay} and {usd}")
        elif waste.seconds or waste.usd:
            yield _(t"  {cause}: {count:,}, up to {delay if waste.seconds else usd}")
        else:
            yield f"  {cause}: {count:,}"
        yield f"    {_(waste.advice)}"
        if sources := wording.describe_sources(profile, waste.cause):
            yield f"    {sources}"
        if waste.cause == "repeated reads":
            for file, repeat_count in list(profile.repeated_reads.items())[:3]:
                yield _(t"    Read again {repeat_count:,} time(s): {format_name(file)}")


def format_next_steps(profile: Profile) -> Iterator[str]:
    yield _(wording.NEXT_STEPS_TITLE)
    for number, step in enumerate(wording.list_next_steps(profile), 1):
        if get_language() == "en":
            lines = textwrap.wrap(step, LINE_WIDTH - 5, break_on_hyphens=False)
        else:
            lines = wrap_text(step, LINE_WIDTH - 5).split("\n")
        yield f"  {number}. " + "\n     ".join(lines)
