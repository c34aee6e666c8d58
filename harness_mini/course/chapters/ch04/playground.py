"""A widget for trying rules on a call. It decides, and runs nothing."""

from dataclasses import replace
from pathlib import Path

import ipywidgets
from IPython.display import display

from harness_mini.builtin_tools import BUILTIN_TOOLS
from harness_mini.course.chapters.ch04.decision_views import (
    VERDICT_STYLES,
    format_reason,
    parse_call,
    render_decision_table,
    translate_policy_text,
)
from harness_mini.i18n import N_, _
from harness_mini.permissions import MODES, Decision, Permissions, Request
from harness_mini.permissions.actions import Action
from harness_mini.permissions.policy import get_strictness
from harness_mini.rendering.markup import join_html
from harness_mini.rendering.theme import View, collapse_view, render_panel


class Playground:
    """Starts from the rules and mode of `permissions`, and decides again after every change."""

    def __init__(self, permissions: Permissions, call: str, workspace: Path) -> None:
        self.workspace = workspace
        self.rule_boxes = {
            verdict: ipywidgets.Textarea(
                "\n".join(rule.text for rule in permissions.rules if rule.verdict == verdict),
                description=verdict,
                placeholder=_("one rule on each line"),
                rows=3,
                layout={"width": "95%"},
            )
            for verdict in ("deny", "ask", "allow")
        }
        self.mode = ipywidgets.Dropdown(
            options=MODES, value=permissions.mode, description=_("mode")
        )
        self.call = ipywidgets.Text(call, description=_("call"), layout={"width": "95%"})
        self.controls = [*self.rule_boxes.values(), self.mode, self.call]
        self.page = ipywidgets.HTML()
        for control in self.controls:
            control.observe(lambda change: self.update_view(), "value")
        self.update_view()

    def update_view(self) -> None:
        try:
            request = parse_call(self.call.value, self.workspace)
            self.view = render_explanation(self.build_permissions(), request)
        except ValueError as error:
            text = _(t"No decision. {translate_policy_text(str(error))}")
            self.view = View(render_panel("alarm", text, "dashed"), text)
        self.page.value = self.view._repr_html_()

    def build_permissions(self) -> Permissions:
        """Raise ValueError for any rule that an Agent would refuse."""
        deny, ask, allow = (
            [line.strip() for line in box.value.splitlines() if line.strip()]
            for box in self.rule_boxes.values()
        )
        permissions = Permissions(allow, ask, deny, self.mode.value)
        permissions.validate_tool_names(tool.name for tool in BUILTIN_TOOLS)
        return permissions

    def _ipython_display_(self) -> None:
        static = collapse_view(
            _("A still of the first decision (run the cell for the controls)"), self.view
        )
        controls = ipywidgets.VBox([*self.controls, self.page], layout={"max_width": "860px"})
        display(controls, static)  # type: ignore[no-untyped-call]


def decide_each_action(permissions: Permissions, request: Request) -> dict[str, Decision]:
    """Map each action's label to its strictest decision, with the most severe action first."""

    def get_severity(evaluation: tuple[Action, Decision]) -> tuple[int, ...]:
        action, decision = evaluation
        strictness, has_rule = get_strictness(decision)
        return strictness, bool(action.critical_reason), has_rule, bool(action.approval_reason)

    actions = permissions.list_actions(request)
    evaluations = [(action, permissions.evaluate_action(action, request)) for action in actions]
    if request.tool == "Bash" and len(actions) > 1 and evaluations[-1][1].verdict == "allow":
        evaluations.pop()  # the whole line, which matters only if a deny or ask rule matches it
    decisions: dict[str, Decision] = {}
    for action, decision in sorted(evaluations, key=get_severity, reverse=True):
        if decision.verdict == "ask" and permissions.mode == "dontAsk":
            reason = N_(f"{decision.reason}, and dontAsk mode never asks")
            decision = replace(decision, verdict="deny", reason=reason)
        decisions.setdefault(str(action), decision)
    return decisions


def render_explanation(permissions: Permissions, request: Request) -> View:
    """Render the call's verdict, any warnings about the rules, and a row for each action."""
    decisions = decide_each_action(permissions, request)
    strictest = next(iter(decisions.values()))
    verdict, reason = strictest.verdict, format_reason(strictest)
    headline = render_panel(VERDICT_STYLES[verdict][1], t"<b>{verdict}</b>: {reason}")
    warnings = [translate_policy_text(rule.problem) for rule in permissions.rules if rule.problem]
    panels = [render_panel("neutral", warning, "dashed") for warning in warnings]
    rows = [(translate_policy_text(label), [decision]) for label, decision in decisions.items()]
    table = render_decision_table([N_("action"), N_("verdict")], rows)
    return View(
        join_html([headline, *panels, table.html]),
        "\n".join([f"{verdict}: {reason}", *warnings, table.text]),
    )
