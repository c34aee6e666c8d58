"""Render an audit as JSON or as one HTML page."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import date

from harness_mini.i18n import N_, _, use_language
from harness_mini.measure.audit.advice import suggest_next_step
from harness_mini.measure.audit.coverage import format_names
from harness_mini.measure.audit.ledger import (
    ANSWERS,
    GONE,
    QUESTIONS,
    Ledger,
    Row,
    describe_missing_answers,
)
from harness_mini.measure.audit.review import Audit
from harness_mini.measure.audit.secrets import redact_for_report
from harness_mini.measure.audit.translation import translate_note, translate_stored_text
from harness_mini.messages import Json
lazy from harness_mini.measure.audit.ablation import Effect
lazy from harness_mini.rendering.html_report import (
    Tone,
    render_badge,
    render_element,
    render_list,
    render_page,
    render_table,
    render_tiles,
)
lazy from harness_mini.rendering.markup import Html

TONES: dict[str, Tone] = {
    "risk": "bad",
    "no effect": "unsure",
    "overdue": "bad",
    "answered": "good",
}
LEVEL_LEGEND = N_(
    "Risk: less is protected than it seems. No effect: the line does nothing. "
    "Waste: it costs tokens or time."
)
LINTER_NOTE = N_(
    "File formats are not linted. For that, use agnix: https://github.com/agent-sh/agnix"
)
USAGE_NOTE = N_("A guard that never fired is not thereby removable.")
ABLATION_NOTE = N_(
    "A verdict holds for this model and these tasks: a line that no task exercises will seem "
    "unneeded. Intervals are 95% each, so among many lines expect a few to be wrong by chance."
)


def compute_headline_figures(audit: Audit, ledger: Ledger) -> dict[str, str]:
    risk_count = sum(finding.level == "risk" for finding in audit.findings)
    displayed = {
        _("findings"): f"{len(audit.findings):,}",
        _("at the level of risk"): f"{risk_count:,}",
        _("tokens per request"): f"{audit.standing_tokens:,}",
        _("a year, simulated"): f"${audit.usd_per_year:,.0f}",
    }
    if any(row["review_by"] for row in ledger.rows):
        displayed[_("overdue for review")] = f"{len(ledger.get_rows('overdue')):,}"
    return displayed


def describe_assumptions(audit: Audit) -> str:
    return _(
        t"Costs are simulated: {audit.assumptions}. Tokens are estimated, at three bytes each."
    )


def describe_empty_result(audit: Audit) -> str:
    """Describe an audit without findings. It is clean only if nothing was skipped."""
    if not audit.files_read:
        return _("Nothing was checked.")
    if audit.not_checked:
        return _("Incomplete: the checks passed, but they skipped the parts named below.")
    return _("No findings.")


def describe_files_read(audit: Audit) -> str:
    return translate_note(format_names(N_("Files read"), audit.files_read))


def create_json_report(audit: Audit, ledger: Ledger, effects: Sequence[Effect] = ()) -> Json:
    items = [
        {name: getattr(item, name) for name in ("id", "kind", "file", "line", "text", "tokens")}
        | {"usd_per_year": item.usd_per_year, "since": item.since and item.since.isoformat()}
        | {"fired": item.fired, "blocked": item.blocked, "status": row["status"]}
        | {name: redact_for_report(row[name]) for name in ANSWERS}
        for item, row in zip(audit.items, ledger.rows, strict=False)  # the rest are gone
    ]
    with use_language("en"):
        next_step = suggest_next_step(audit, effects)
    retained_columns = ("id", "file", "text", *ANSWERS)
    return {
        "version": 1,
        "findings": [asdict(finding) for finding in audit.findings],
        "standing_tokens": audit.standing_tokens,
        "usd_per_year": round(audit.usd_per_year, 2),
        "assumptions": asdict(audit.assumptions),
        "ledger": items,
        "gone": [
            {name: redact_for_report(row[name]) for name in retained_columns}
            for row in ledger.get_rows(GONE)
        ],
        "experiment": [
            {"file": e.item.file, "line": e.item.line, "verdict": e.verdict, "evidence": e.evidence}
            | {"baseline": asdict(e.baseline), "change": asdict(e.change)}
            for e in effects
        ],
        "notes": audit.notes,
        "files_read": audit.files_read,
        "not_checked": audit.not_checked,
        "next_step": next_step,
    }


def render_html_report(audit: Audit, ledger: Ledger, effects: Sequence[Effect] = ()) -> str:
    return render_page(
        _(t"Audit of {audit.config.project.path.name}"),
        render_element(
            "p",
            render_element(
                "small", _(t"{date.today()}. The configuration was read. None of its code was run.")
            ),
        ),
        render_tiles(compute_headline_figures(audit, ledger)),
        render_element("p", render_code_spans(suggest_next_step(audit, effects))),
        *render_findings(audit),
        *render_effects(effects),
        *render_ledger(audit, ledger),
        render_element("h2", _("How this was worked out")),
        render_list(
            [
                describe_files_read(audit),
                describe_assumptions(audit),
                *map(translate_note, audit.notes),
                _(LINTER_NOTE),
            ]
        ),
    )


def render_code_spans(text: str) -> Html:
    """Render text between backticks as code."""
    pieces = text.split("`")
    return render_element(
        "span", *(render_element("code", p) if i % 2 else p for i, p in enumerate(pieces))
    )


def render_caption(text: str) -> Html:
    return render_element("div", render_element("small", text))


def render_status(word: str) -> Html:
    return render_badge(translate_stored_text(word), TONES.get(word, "plain"))


def render_findings(audit: Audit) -> list[Html]:
    if not audit.findings:
        return [
            render_element("h2", _("Findings")),
            render_element("p", describe_empty_result(audit)),
        ]
    rows = [
        (
            render_status(f.level),
            render_element(
                "div", render_code_spans(translate_stored_text(f.message)), render_caption(f.where)
            ),
            render_code_spans(_(f.fix)),
        )
        for f in audit.findings
    ]
    header = [_("Level"), _("What is wrong"), _("Fix")]
    return [
        render_element("h2", _("Findings")),
        render_element("p", _(LEVEL_LEGEND)),
        render_table(header, rows),
    ]


def render_effects(effects: Sequence[Effect]) -> list[Html]:
    if not effects:
        return []
    rows = [
        (
            e.item.where,
            e.item.text[:200],
            translate_stored_text(f"{e.change:+.0%}"),
            render_status(e.verdict),
        )
        for e in effects
    ]
    baseline, evidence = map(translate_stored_text, (str(effects[0].baseline), effects[0].evidence))
    start = _(t"With every instruction the pass rate is {baseline}, {evidence}.")
    return [
        render_element("h2", _("One instruction removed at a time")),
        render_element("p", f"{start} {_(ABLATION_NOTE)}"),
        render_table([_("Where"), _("Without"), _("Change in pass rate"), _("Verdict")], rows),
    ]


def render_ledger(audit: Audit, ledger: Ledger) -> list[Html]:
    """Empty columns are omitted."""
    headings = {"tokens": _("Tokens"), "usd_per_year": _("$ a year"), "since": _("Since")}
    headings |= {"fired": _("Fired"), "blocked": _("Blocked"), "review_by": _("Review by")}
    displayed = [name for name in headings if any(row[name] for row in ledger.rows)]
    rows = [
        (
            render_item(row),
            translate_stored_text(row["kind"]),
            *(prevent_wrapping(row[n]) for n in displayed),
            render_status(row["status"]),
        )
        for row in sorted(ledger.rows, key=lambda row: row["status"] != "overdue")
    ]
    numbers = [headings[name] for name in displayed]
    caution = _(USAGE_NOTE) if "fired" in displayed else ""
    return [
        render_element("h2", _("Ledger")),
        render_element("p", _(t"A person answers three questions for each item. {caution}")),
        render_list(map(_, QUESTIONS.values())),
        render_table([_("Item"), _("Kind"), *numbers, _("Status")], rows, numbers),
    ]


def prevent_wrapping(figure: str) -> str:
    """Keep a date from wrapping at its hyphens."""
    return figure.replace("-", "\N{NON-BREAKING HYPHEN}")


def render_item(row: Row) -> Html:
    answers = [
        f"{_(name.replace('_', ' '))}: {redact_for_report(row[name])}"
        for name in QUESTIONS
        if row[name]
    ]
    answers += filter(None, [describe_missing_answers(row)])
    return render_element(
        "div",
        redact_for_report(row["text"]),
        *map(render_caption, [f"{row['file']}:{row['line']}", *answers]),
    )
