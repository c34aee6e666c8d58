"""The report of an assessment or a check, shared by the terminal and the HTML page."""

from collections.abc import Mapping
from dataclasses import dataclass

from harness_mini.i18n import _
from harness_mini.measure.shadow.records import CheckResult, Release
from harness_mini.measure.shadow.verdicts import Assessment, KindResult
from harness_mini.measure.strings import format_count, format_items
from harness_mini.rendering import html_report as html

TONES: dict[str, html.Tone] = {
    "release": "good",
    "stay": "good",
    "keep": "bad",
    "revert": "bad",
    "void": "bad",
}


@dataclass(frozen=True)
class Report:
    title: str
    summary: str
    figures: dict[str, str]
    header: list[str]
    rows: list[list[str]]  # a kind, its verdict, then its figures
    advice: dict[str, str]
    notes: list[str]

    def to_html(self) -> str:
        rows = [
            [kind, html.render_badge(verdict, get_tone(verdict)), *rest]
            for kind, verdict, *rest in self.rows
        ]
        advice = (
            html.render_element("span", html.render_element("b", k, ": "), text)
            for k, text in self.advice.items()
        )
        return html.render_page(
            self.title,
            html.render_element("p", self.summary),
            html.render_tiles(self.figures),
            html.render_table(self.header, rows, numbers=self.header[2:]),
            html.render_element("h2", _("What to do")),
            html.render_list(advice),
            html.render_element("h2", _("How to read this")),
            html.render_list(self.notes),
        )


def get_tone(verdict: str) -> html.Tone:
    return TONES.get(verdict, "unsure")


def format_percent(rate: float, digits: int = 4) -> str:
    return f"{rate * 100:.{digits}g}%"


def create_assessment_report(result: Assessment, source: str = _("the table")) -> Report:
    share = _(t"{len(result.released)} of {format_count(len(result.kinds), 'kind')}")
    summary = _(t"From {source}: the check may go for {share}.")
    figures = {_("cases"): f"{result.cases:,}"}
    if result.agreement is not None and result.always_pass_agreement is not None:
        figures[_("agreement with the person")] = f"{result.agreement:.2%}"
        figures[_('what "always pass" would score')] = f"{result.always_pass_agreement:.2%}"
    header = [
        _("cases"),
        _("problems"),
        _("missed"),
        _("false alarms"),
        _("miss rate at most"),
        _("threshold"),
    ]
    rows = [
        [
            name,
            kind.verdict,
            f"{kind.cases:,}",
            f"{kind.problems:,}",
            format_misses(kind),
            f"{kind.false_alarms:,}",
            f"{kind.upper:.2%}" if kind.upper >= 0.01 else format_percent(kind.upper, digits=2),
            format_percent(kind.threshold),
        ]
        for name, kind in result.kinds.items()
    ]
    advice = {name: format_advice(kind) for name, kind in result.kinds.items()}
    notes = [
        _('"release" means that the person may stop checking a kind, and "keep" that they go on.'),
        _("A problem is a case that should be flagged. A miss is a problem that the agent passed."),
        _(
            t'"At most" is an exact one-sided {format_percent(result.confidence)} bound for each '
            t"kind. It holds if the threshold, "
            t"the sample's size and the number of looks were fixed "
            t"beforehand."
        ),
    ]
    if any(kind.possible_misses or kind.hidden_misses for kind in result.kinds.values()):
        notes.append(_("Where misses are a range, the bound assumes the top of the range."))
    if any(kind.more_problems for kind in result.kinds.values()):
        notes.append(
            _(
                "Adding cases and looking again gives luck a second chance. Unless that look was "
                "planned (--looks), start a fresh sample of a planned size (--plan)."
            )
        )
    title = _("May the human check go?")
    return Report(title, summary, figures, [_("kind"), _("verdict"), *header], rows, advice, notes)


def format_misses(result: KindResult | CheckResult) -> str:
    """Show a range if unsettled cases or estimated shared misses may add to the count."""
    maximum = result.missed + result.possible_misses + result.hidden_misses
    if maximum == result.missed:
        return f"{maximum:,}"
    return _(t"{result.missed:,} to {'~' if result.hidden_misses else ''}{maximum:,}")


def format_advice(kind: KindResult) -> str:
    if kind.unsettled:
        waiting = format_count(len(kind.unsettled), "case")
        return _(
            t"Settle {waiting} first: {format_items(kind.unsettled)}. "
            t"Each needs the agent's verdict, and either the person's agreement or a ruling."
        )
    if kind.in_doubt:
        return _(t"Do not release it yet. {describe_shared_misses(kind)} Find out why both missed.")
    if kind.verdict == "keep":
        return _(t"Keep the check. The agent missed {kind.missed / kind.problems:.1%} of problems.")
    if kind.more_problems and not kind.more_cases:
        needed = format_count(kind.more_problems, "problem")
        return _(t"No problems yet, so nothing is known about misses. It takes at least {needed}.")
    if kind.more_problems and kind.more_cases:
        return _(
            t"Too early to say. A release needs {format_count(kind.more_problems, 'more problem')} "
            t"(about {format_count(kind.more_cases, 'more case')}), if none of them is missed."
        )
    return _(t"The check may go, if you keep sampling. {describe_shared_misses(kind)}").strip()


def describe_shared_misses(kind: KindResult) -> str:
    """Summarize the rulings on cases that both the agent and the human passed."""
    both = _(t"{format_count(kind.both_passed, 'case')} that agent and person both passed")
    if kind.both_passed_ruled == kind.both_passed:
        return ""
    if not kind.both_passed_ruled:
        return _(t"Nobody ruled on the {both}, so a miss they share is unseen. Use --draw.")
    ruled = kind.both_passed_ruled
    if not kind.shared_misses:
        return _(
            t"Rulings on {ruled:,} of the {both} found no shared miss. "
            t"The bound does not cover the others."
        )
    shared = format_count(kind.shared_misses, "shared miss")
    return _(
        t"Rulings on {ruled:,} of the {both} found {shared}, "
        t"which suggests about {kind.hidden_misses:,} more."
    )


def create_check_report(record: Release, results: Mapping[str, CheckResult], source: str) -> Report:
    stay_count = sum(result.status == "stay" for result in results.values())
    share = _(t"{stay_count} of {format_count(len(results), 'kind')}")
    summary = _(t"From {source}: the release stands for {share}.")
    figures = {
        _("released on"): str(record.date),
        _("sampling rate"): format_percent(record.sampling_rate),
    }
    header = [_("kind"), _("status"), _("cases"), _("problems"), _("missed"), _("threshold")]
    rows = [
        [
            name,
            r.status,
            f"{r.cases:,}",
            f"{r.problems:,}",
            format_misses(r),
            format_percent(r.threshold),
        ]
        for name, r in results.items()
    ]
    advice = {name: result.reason for name, result in results.items()}
    notes = [
        _(
            t"A kind goes back to full review when a sample's miss rate is above the threshold, "
            t"with at least {format_count(record.revert.min_misses, 'miss')}."
        ),
        _("A small sample can raise the alarm, but it cannot show that all is well."),
    ]
    return Report(_("Does the release still hold?"), summary, figures, header, rows, advice, notes)
