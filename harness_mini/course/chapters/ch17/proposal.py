"""The capstone's one-page proposal: changes to a configuration, each with its reasons."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from harness_mini.course.chapters.ch17.project import BLOATED_PROJECT
from harness_mini.i18n import N_, _
from harness_mini.measure.audit import Audit, Item
from harness_mini.measure.audit import audit as run_audit
from harness_mini.measure.audit.secrets import redact_secrets
from harness_mini.measure.strings import truncate_text
from harness_mini.rendering.html_report import render_element, render_list, render_page, save_page
from harness_mini.rendering.markup import join_html
from harness_mini.rendering.theme import View

ACTIONS = {
    "remove": N_("Remove"),
    "repair": N_("Repair"),
    "promote": N_("Promote"),
    "test": N_("Test"),
    "keep": N_("Keep"),
}


@dataclass(frozen=True, kw_only=True)
class Change:
    """`where` quotes the item's text. `trials` counts the runs made without the item."""

    where: str
    action: str
    weakness: str
    without_it: str
    if_wrong: str
    review_in_days: int
    trials: int = 0


@cache
def get_sample_locations() -> set[tuple[str, str]]:
    return {(item.id, item.where) for item in run_audit(BLOATED_PROJECT).items}


def find_matching_items(audit: Audit, where: str) -> list[Item]:
    """Match by text, which follows an item that moves. FILE:LINE is safe only in the sample."""
    is_sample = {(item.id, item.where) for item in audit.items} == get_sample_locations()
    quote = " ".join(where.split())
    matches = [i for i in audit.items if quote == i.text or (is_sample and quote == i.where)]
    matches = matches or [item for item in audit.items if quote in item.text]
    return list({item.id: item for item in matches}.values())  # of equal items, the repeat


def find_item(audit: Audit, where: str) -> Item | None:
    matches = find_matching_items(audit, where)
    return matches[0] if len(matches) == 1 else None


def build_outline(audit: Audit, changes: Sequence[Change]) -> dict[str, list[str]]:
    """Map each heading of the proposal to its bullet points."""
    items = [find_item(audit, change.where) for change in changes]
    removed = [i for i, c in zip(items, changes, strict=True) if i and c.action == "remove"]
    risks = sum(finding.level == "risk" for finding in audit.findings)
    saved_tokens = sum(item.tokens for item in removed if item.standing)
    standing_tokens = audit.standing_tokens
    parts = {
        _("Where we stand"): [
            _(t"Items: {len(audit.items)}. Findings: {len(audit.findings)}. Risks: {risks}."),
            _(t"Removals save {saved_tokens:,} of {standing_tokens:,} tokens in every request."),
        ]
    }
    for change, item in zip(changes, items, strict=True):
        subject = (
            f"{item.where}: {item.text}" if item else _(t"(no single item has {change.where!r})")
        )
        action = _(ACTIONS.get(change.action, change.action))
        answers = (change.weakness, change.without_it, change.if_wrong)
        weakness, without_it, if_wrong = map(redact_secrets, answers)
        parts[f"{action} {truncate_text(subject, 100)}"] = [
            _(t"It assumed: {weakness}"),
            _(t"Without it ({change.trials} trials): {without_it}"),
            _(t"If we are wrong: {if_wrong}"),
            _(t"Review in {change.review_in_days} days."),
        ]
    return parts


def show_proposal(audit: Audit, changes: Sequence[Change], save_as: str | None = None) -> View:
    """Show the proposal. `save_as` also writes it as a web page."""
    parts = build_outline(audit, changes)
    html = [
        render_element("div", render_element("b", heading), render_list(points))
        for heading, points in parts.items()
    ]
    if save_as:
        save_page(
            Path(save_as), render_page(_(t"A proposal for {audit.config.project.path.name}"), *html)
        )
    text = "\n".join("\n".join([heading, *points]) for heading, points in parts.items())
    return View(join_html(html), text)
