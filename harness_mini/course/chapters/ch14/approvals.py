"""Chapter 14's widget that weighs the time of an approval against the rework that it prevents."""

from collections.abc import Callable
from typing import NamedTuple

from harness_mini.course.display.tables import show_table
from harness_mini.course.display.tuner import Tuner, create_slider
from harness_mini.i18n import N_, _
from harness_mini.rendering.theme import View

RUN_COUNT = 100


class Approval(NamedTuple):
    review_minutes: float
    error_rate: float  # the share of runs that reach the approval with a mistake
    catch_rate: float  # the share of those mistakes that the approver notices
    rework_minutes: float  # the extra time to repair a mistake that is found only afterwards


APPROVALS = {
    N_("a plan, before the work"): Approval(3, 0.2, 0.8, 90),
    N_("an edit to a note"): Approval(0.25, 0.01, 0.8, 5),
}


def show_approvals(
    compute_minutes: Callable[[Approval], float], approvals: dict[str, Approval]
) -> View:
    rows = []
    for name, approval in approvals.items():
        with_approval = RUN_COUNT * compute_minutes(approval)
        without = RUN_COUNT * compute_minutes(approval._replace(review_minutes=0, catch_rate=0))
        waiting = RUN_COUNT * approval.review_minutes
        rows.append((name, waiting, with_approval - waiting, without, with_approval < without))
    minutes = [N_("waiting"), N_("rework with it"), N_("rework without it")]
    return show_table(
        rows,
        "simulated",
        columns=[N_("approval of"), *minutes, N_("saves time")],
        title=_(t"Minutes in {RUN_COUNT} runs"),
        formats=dict.fromkeys(minutes, "{:,.0f}"),
    )


def create_approval_tuner(compute_minutes: Callable[[Approval], float]) -> Tuner:
    def render(**settings: float) -> View:
        return show_approvals(compute_minutes, APPROVALS | {N_("yours"): Approval(**settings)})

    error_rates = [0.001, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5]
    return Tuner(
        render,
        review_minutes=create_slider(_("minutes to approve"), [0.25, 1, 3, 10, 30, 60], 3),
        error_rate=create_slider(_("runs with a mistake"), error_rates, 0.05, "{:.1%}"),
        catch_rate=create_slider(_("mistakes caught"), [0, 0.2, 0.5, 0.8, 1], 0.8, "{:.0%}"),
        rework_minutes=create_slider(_("minutes of rework"), [5, 15, 30, 90, 240, 480], 90),
    )
