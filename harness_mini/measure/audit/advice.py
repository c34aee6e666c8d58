"""Suggest what to change after an audit or a removal experiment."""

import math
from collections.abc import Sequence

from harness_mini.i18n import N_, _
from harness_mini.measure.audit.review import Audit
lazy from harness_mini.measure.audit.ablation import Effect

ADVICE_BY_VERDICT = {  # in order of precedence
    "harmful": N_("Next: delete {where}. The agent did better without it."),
    "not needed here": (
        N_(
            "Next: delete {where}, if one of the tasks exercises it. "
            "That saves ${usd:,.2f} a year. "
            "Run the experiment again before you delete another line."
        )
    ),
}


def suggest_next_step(audit: Audit, effects: Sequence[Effect] = ()) -> str:
    if effects:
        return suggest_after_experiment(effects)
    if audit.findings:
        finding = audit.findings[0]
        return _(t"Next: start with {finding.where} [{finding.code}]. {_(finding.fix)}")
    if instructions := [item for item in audit.items if item.standing and item.span]:
        item = max(instructions, key=lambda item: item.tokens)
        return _(
            t"Next: test whether the costliest instruction (${item.usd_per_year:,.2f} a year) can "
            t"go, with --experiment TASKS.yaml --only {item.where}"
        )
    if audit.items:
        return _("Next: add --ledger FILE.csv, and give each item a reason and a review date.")
    return _("Next: name a directory that holds CLAUDE.md, .claude or a plugin.")


def suggest_after_experiment(effects: Sequence[Effect]) -> str:
    for verdict, advice in ADVICE_BY_VERDICT.items():
        if items := [effect.item for effect in effects if effect.verdict == verdict]:
            item = max(items, key=lambda item: item.tokens)
            return _(advice).format(where=item.where, usd=item.usd_per_year or 0)
    undecided = [effect for effect in effects if effect.verdict == "cannot tell"]
    if not undecided:
        return _("Next: keep these lines, and give each a review date with --ledger FILE.csv.")
    effect = undecided[0]
    if not effect.solved_tasks:
        return _(
            "Next: read the `fault` of the runs in the results file. No task was solved with "
            "every instruction, so no removal can show a loss."
        )
    # The inverse of the bound in `classify_effect`.
    required_count = math.ceil(math.log(0.025) / math.log(1 - effect.tolerance))
    if effect.solved_tasks >= required_count:
        return _(t"Next: keep {effect.item.where} for now, and add tasks or raise --trials.")
    return _(
        t"Next: keep {effect.item.where} for now, and add tasks. To clear a line at --tolerance "
        t"{effect.tolerance:g}, the agent must solve {required_count}; it solved "
        t"{effect.solved_tasks}."
    )
