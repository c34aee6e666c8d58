"""The sentences and tables that the text report and the HTML page share."""

from collections.abc import Iterator
from dataclasses import dataclass

from harness_mini.i18n import N_, _, translate_text
from harness_mini.measure.profile.levers import LONG_PAUSE, Lever
from harness_mini.measure.profile.result import NO_SKILL, Dimension, Profile
from harness_mini.measure.profile.summary import UNDATED
from harness_mini.measure.profile.totals import Usage
from harness_mini.models.catalog import ALIASES, AS_OF
from harness_mini.rendering.text import escape_control_characters, escape_line

MAX_ROWS = 8
MIN_SHARE = 0.01  # of the cost or the time; a smaller gain is not recommended
MAX_SOURCES = 3
MIN_HOOK_SHARE = 0.05  # of the time
SKILLS_TITLE = N_("Skills, by uses times delay")
DELEGATIONS_TITLE = N_("A top model in both parent and child")
LEVERS_TITLE = N_("Cost levers, largest first (simulated; they overlap, so do not add them)")
WASTE_TITLE = N_("Avoidable waste, largest first")
NEXT_STEPS_TITLE = N_("What to change next")
GROUP_TITLES: dict[Dimension, str] = {
    "day": N_("By day"),
    "project": N_("By project"),
    "model": N_("By model"),
    "skill": N_("By skill"),
    "agent": N_("By agent"),
}
# Dimensions and actors, which are stored in English.
LABELS = (
    N_("day"),
    N_("project"),
    N_("skill"),
    N_("agent"),
    N_("model"),
    N_("tool"),
    N_("hook"),
    N_("person"),
)


@dataclass
class Table:
    """The first column holds names, and the others hold figures."""

    title: str
    head: list[str]
    rows: list[list[str]]


def format_usd(usd: float | None) -> str:
    return _("price unknown") if usd is None else f"${usd:,.{2 if usd >= 1 else 4}f}"


def format_duration(seconds: float) -> str:
    if seconds < 600:
        return _(t"{seconds:,.1f} s")
    return _(t"{seconds / 60:,.1f} min") if seconds < 7_200 else _(t"{seconds / 3_600:,.1f} h")


def format_name(name: str) -> str:
    """Escape and shorten an untrusted name from the transcript."""
    text = escape_control_characters(" ".join(name.split()))
    return text if len(text) <= 64 else f"{text[:30]}...{text[-31:]}"


def format_usage_cost(usage: Usage) -> str:
    if not usage.unpriced_replies:
        return format_usd(usage.usd)
    return _(t"at least {format_usd(usage.usd)}") if usage.usd else format_usd(None)


def describe_sources(profile: Profile, cause: str) -> str:
    """Name the tools, models or reasons behind a cause of waste or a lever, or return ""."""
    shares = list(profile.sources.get(cause, {}).items())[:MAX_SOURCES]
    sources = ", ".join(
        f"{_(name) if cause == 'cache misses' else format_name(name)} ({share:.0%})"
        for name, share in shares
    )
    return _(t"From: {sources}.") if sources else ""


def create_group_table(profile: Profile, dimension: Dimension) -> Table:
    head = [_(dimension), _("replies"), _("tokens in"), _("tokens out"), _("model time"), _("cost")]
    rows = [
        [
            _(name) if name in (NO_SKILL, UNDATED) else format_name(name),
            *(f"{count:,}" for count in (usage.replies, usage.prompt_tokens, usage.output_tokens)),
            format_duration(usage.model_seconds),
            format_usage_cost(usage),
        ]
        for name, usage in profile.group_by(dimension).items()
    ]
    return Table(_(GROUP_TITLES[dimension]), head, rows)


def create_skill_table(profile: Profile) -> Table:
    usage_by_skill = profile.group_by("skill")
    rows = [
        [
            format_name(skill.name),
            f"{skill.uses:,}",
            format_duration(skill.seconds_per_use),
            format_duration(skill.seconds),
            format_usage_cost(usage_by_skill.get(skill.name, Usage())),
        ]
        for skill in profile.skills
    ]
    return Table(
        _(SKILLS_TITLE),
        [_("skill"), _("uses"), _("delay per use"), _("total delay"), _("cost")],
        rows,
    )


def create_delegation_table(profile: Profile) -> Table:
    rows = [
        [*map(format_name, (d.agent, d.parent_model, d.model)), f"{d.replies:,}", format_usd(d.usd)]
        for d in profile.delegations
    ]
    return Table(
        _(DELEGATIONS_TITLE),
        [_("subagent"), _("parent"), _("child"), _("replies"), _("cost")],
        rows,
    )


def create_lever_table(profile: Profile) -> Table:
    rows = [
        [
            _(lever.name),
            format_usd(lever.usd),
            f"{lever.usd / (profile.usage.usd or 1):.0%}",
            _("yes") if lever.needs_eval else _("no"),
        ]
        for lever in profile.levers
    ]
    return Table(
        _(LEVERS_TITLE), [_("lever"), _("saving"), _("of the cost"), _("needs an eval first")], rows
    )


def generate_notes(profile: Profile) -> Iterator[str]:
    simulated_count, failed = profile.activity.simulated_replies, profile.activity.failed_attempts
    if simulated_count and simulated_count == profile.replies:
        yield _("A script played the model: tokens and cost are simulated.")
    elif profile.priced_cost_usd:
        yield _("Cost is an estimate at API list prices. A subscription is billed differently.")
    if 0 < simulated_count < profile.replies:
        yield _(t"Replies that came from a script, with simulated tokens: {simulated_count:,}.")
    if models := ", ".join(map(format_name, profile.unpriced_models)):
        yield _(t"The cost omits the models with no price in the table of {AS_OF}: {models}.")
    if failed.count:
        usd = format_usd(failed.usd)
        yield _(t"The cost includes {usd} for {failed.count:,} failed or dropped request(s).")
    if profile.skipped_lines:
        yield _(
            t"Skipped {profile.skipped_lines:,} line(s) that were cut short, damaged or too long."
        )
    if profile.empty_files:
        yield _(t"Skipped {profile.empty_files:,} file(s) with no messages.")
    if profile.read_errors:
        count, error = len(profile.read_errors), translate_text(profile.read_errors[0], "profile")
        yield (
            _(
                t"Could not read {count:,} path(s), so the totals are too low. "
                t"First error: {escape_line(error)}"
            )
        )


def list_next_steps(profile: Profile) -> list[str]:
    """Return the changes that need no eval, then those that do."""
    if not profile.replies:
        return [_("No reply was found in this period. Check the path, --since and --until.")]
    steps = [*generate_safe_steps(profile), *generate_eval_steps(profile)]
    return [step.rstrip() for step in steps] or [
        _("Nothing that was checked would save 1% of the time or of the cost.")
    ]


def find_lever(profile: Profile, needs_eval: bool) -> Lever | None:
    levers = (lever for lever in profile.levers if lever.usd >= MIN_SHARE * profile.usage.usd)
    return next((lever for lever in levers if lever.needs_eval == needs_eval), None)


def generate_safe_steps(profile: Profile) -> Iterator[str]:
    min_seconds = MIN_SHARE * profile.total_seconds
    if lever := find_lever(profile, needs_eval=False):
        usd = format_usd(lever.usd)
        yield _(t'Save about {usd} with the lever "{_(lever.name)}". {_(lever.advice)}')
    pause_usd = profile.activity.sources.get(("cache misses", LONG_PAUSE), 0.0)
    if pause_usd > MIN_SHARE * profile.usage.usd and not (lever and lever.name == "1-hour cache"):
        yield _(
            t"Save up to {format_usd(pause_usd)} lost to pauses that outlasted the cache. "
            t"Compact before a break, or start a new conversation after it."
        )
    waste = max(profile.waste, key=lambda waste: waste.seconds, default=None)
    if waste and waste.seconds > min_seconds:
        delay = format_duration(waste.seconds)
        step = _(t'Save up to {delay} lost to "{_(waste.cause)}". {_(waste.advice)}')
        yield f"{step} {describe_sources(profile, waste.cause)}"
    if profile.hooks and profile.seconds["hook"] > MIN_HOOK_SHARE * profile.total_seconds:
        hook, totals = max(profile.hooks.items(), key=lambda item: item[1].seconds)
        name, delay = format_name(hook), format_duration(totals.seconds)
        yield _(
            t'Speed up the hook "{name}": it took {delay} in {totals.count:,} run(s). '
            t"Run it less often, or with `async` if it never blocks."
        )
    if profile.skills and (skill := profile.skills[0]).seconds > min_seconds:
        name, delay = format_name(skill.name), format_duration(skill.seconds)
        yield _(
            t'Speed up the skill "{name}" first: it took {delay} in {skill.uses:,} use(s). '
            t"Move its fixed steps into a script."
        )


def generate_eval_steps(profile: Profile) -> Iterator[str]:
    delegation = next(iter(profile.delegations), None)
    if delegation and delegation.usd >= MIN_SHARE * profile.usage.usd:
        name, usd = format_name(delegation.agent), format_usd(delegation.usd)
        model = ALIASES["sonnet"]
        yield _(
            t'Run an eval of the subagent "{name}" on {model}: it cost {usd} on a top model, '
            t"under a parent that also used one."
        )
    if lever := find_lever(profile, needs_eval=True):
        usd = format_usd(lever.usd)
        step = _(
            t'Run an eval of the lever "{_(lever.name)}", which could save about {usd}. '
            t"{_(lever.advice)}"
        )
        yield f"{step} {describe_sources(profile, lever.name)}"
