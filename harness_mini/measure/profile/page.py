"""Render a profile as one HTML file. Its charts are HTML and CSS, so it needs no scripts."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta

from harness_mini.i18n import _, translate_markup, translate_text
from harness_mini.measure.profile import wording
from harness_mini.measure.profile.levers import Lever
from harness_mini.measure.profile.result import Dimension, Profile
from harness_mini.measure.profile.wording import Table, format_duration, format_name, format_usd
from harness_mini.rendering.html_report import (
    render_element,
    render_list,
    render_page,
    render_table,
    render_tiles,
)
from harness_mini.rendering.markup import Html, join_html, render_html
from harness_mini.rendering.theme import COLOURS

MAX_CHART_DAYS = 400
MAX_TABLE_ROWS = 400
STYLE = Html("""<style>
td:first-child { overflow-wrap: anywhere; min-width: 9rem }
td.number { white-space: nowrap }
.bar { display: block; width: min(14rem, 20vw); height: .9rem; margin-top: .3rem }
.bar i { display: block; height: 100%; min-width: 1px }
figure { margin: 0 }
.columns { display: flex; gap: min(1px, .1vw); height: 11rem; border-block: 1px solid #8885 }
.columns span { flex: 1; display: flex; align-items: end; justify-content: center }
.columns i { width: min(100%, 3rem) }
figcaption { display: flex; justify-content: space-between; font-size: .85rem }
summary { cursor: pointer; margin: .5rem 0 }
</style>""")


def render_profile_page(profile: Profile) -> str:
    days = profile.days
    title = _(t"Profile from {days[0]} to {days[-1]}") if days else _("Profile")
    tiles = {
        _("conversations"): f"{profile.conversations:,}",
        _("replies"): f"{profile.replies:,}",
        _("cost"): wording.format_usage_cost(profile.usage),
        _("time"): format_duration(profile.total_seconds),
        _("of the input from the cache"): f"{profile.cache_hit_rate:.0%}",
    }
    next_steps = (render_element("li", step) for step in wording.list_next_steps(profile))
    return render_page(
        title,
        STYLE,
        render_tiles(tiles),
        *(render_element("p", render_element("small", n)) for n in wording.generate_notes(profile)),
        render_element("h2", _(wording.NEXT_STEPS_TITLE)),
        render_element("ol", *next_steps),
        *render_days(profile),
        *render_time(profile),
        *render_chart(
            wording.create_skill_table(profile),
            _("total delay"),
            [s.seconds for s in profile.skills],
        ),
        *render_groups(profile, "project"),
        *render_groups(profile, "model"),
        *render_groups(profile, "agent"),
        *render_chart(
            wording.create_delegation_table(profile),
            _("cost"),
            [d.usd for d in profile.delegations],
        ),
        *render_waste(profile),
        *render_chart(
            wording.create_lever_table(profile), _("saving"), [x.usd for x in profile.levers]
        ),
        render_list(render_lever(profile, lever) for lever in profile.levers),
    )


def format_advice(profile: Profile, cause: str, advice: str) -> str:
    return f"{_(advice)} {wording.describe_sources(profile, cause)}".rstrip()


def render_lever(profile: Profile, lever: Lever) -> Html:
    name, advice = _(lever.name), format_advice(profile, lever.name, lever.advice)
    if lever.name == "cache misses":  # their sources include the pauses, which this lever omits
        advice = _(lever.advice)
    assumption = translate_text(lever.assumption, "profile")
    return render_html(translate_markup(t"<b>{name}.</b> {assumption} {advice}"))


def render_chart(
    table: Table, label: str, values: Sequence[float], colours: Sequence[str] = ()
) -> Iterator[Html]:
    """Render `table` with one more column, `label`, that shows `values` as bars."""
    if not table.rows:
        return
    maximum, rows = max(values) or 1, []
    for index, row in enumerate(table.rows[:MAX_TABLE_ROWS]):
        width, colour = (
            100 * values[index] / maximum,
            COLOURS[colours[index] if colours else "model"],
        )
        bar = t'<span class="bar"><i style="width:{width:.1f}%;background:{colour}"></i></span>'
        rows.append([*row, render_html(bar)])
    yield render_element("h2", table.title)
    yield render_table([*table.head, _(t"{label}, to scale")], rows, numbers=table.head[1:])
    if (omitted_count := len(table.rows) - MAX_TABLE_ROWS) > 0:
        yield render_element("p", _(t"--json lists {omitted_count:,} more."))


def render_groups(profile: Profile, dimension: Dimension) -> Iterator[Html]:
    costs = [usage.usd for usage in profile.group_by(dimension).values()]
    return render_chart(wording.create_group_table(profile, dimension), _("cost"), costs)


def render_days(profile: Profile) -> Iterator[Html]:
    if len(days := profile.days) < 2:
        return
    usage_by_day, table = profile.group_by("day"), wording.create_group_table(profile, "day")
    first, last = date.fromisoformat(days[0]), date.fromisoformat(days[-1])
    offsets = range(min((last - first).days, MAX_CHART_DAYS - 1), -1, -1)
    shown_days = [(last - timedelta(offset)).isoformat() for offset in offsets]
    costs = {day: usage_by_day[day].usd if day in usage_by_day else 0.0 for day in shown_days}
    yield render_element("h2", _("Cost by day"))
    yield render_columns(costs)
    yield render_element(
        "details",
        render_element("summary", _("The figures for each day")),
        render_table(table.head, table.rows, numbers=table.head[1:]),
    )


def render_columns(costs: Mapping[str, float]) -> Html:
    maximum, days, colour = max(costs.values()), list(costs), COLOURS["model"]
    columns = join_html(
        t'<span title="{day}: {format_usd(usd)}">'
        t'<i style="height:{100 * usd / (maximum or 1):.1f}%;background:{colour}"></i></span>'
        for day, usd in costs.items()
    )
    return render_html(
        t'<figure><small>{format_usd(maximum)}</small><div class="columns">{columns}</div>'
        t"<figcaption><span>{days[0]}</span><span>{days[-1]}</span></figcaption></figure>"
    )


def render_time(profile: Profile) -> Iterator[Html]:
    if not profile.total_seconds:
        return
    actors = sorted(profile.seconds, key=lambda actor: -profile.seconds[actor])
    seconds = [profile.seconds[actor] for actor in actors]
    rows = [
        [_(actor), format_duration(value), f"{value / profile.total_seconds:.0%}"]
        for actor, value in zip(actors, seconds, strict=True)
    ]
    colours = ["harness" if actor == "hook" else actor for actor in actors]
    yield from render_chart(
        Table(_("Time by actor"), [_("actor"), _("time"), _("share")], rows),
        _("time"),
        seconds,
        colours,
    )
    for title, kind, colour, totals_by_name in [
        (_("Time by tool"), "tool", "tool", profile.tools),
        (_("Time by hook"), "hook", "harness", profile.hooks),
    ]:
        slowest = sorted(totals_by_name.items(), key=lambda item: -item[1].seconds)
        rows = [[format_name(n), f"{t.count:,}", format_duration(t.seconds)] for n, t in slowest]
        table = Table(title, [_(kind), _("count"), _("time")], rows)
        yield from render_chart(
            table, _("time"), [t.seconds for name, t in slowest], [colour] * len(rows)
        )


def render_waste(profile: Profile) -> Iterator[Html]:
    if profile.waste:
        head = [_("cause"), _("count"), _("time, up to"), _("cost, up to"), _("advice")]
        rows = [
            [
                _(w.cause),
                f"{w.count:,}",
                format_duration(w.seconds) if w.seconds else "",
                format_usd(w.usd) if w.usd else "",
                format_advice(profile, w.cause, w.advice),
            ]
            for w in profile.waste
        ]
        yield render_element("h2", _(wording.WASTE_TITLE))
        yield render_table(head, rows, numbers=head[1:4])
