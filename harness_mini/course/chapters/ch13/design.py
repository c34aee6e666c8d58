"""A flow as data, and a check of its structure against the failures that chapter 13 shows."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness_mini.course.display.tables import show_table
from harness_mini.i18n import N_, _
from harness_mini.rendering.theme import View

TOOLS = ("read", "edit", "publish")


@dataclass(frozen=True)
class Role:
    """A subagent. With `criteria`, it is an evaluator."""

    name: str
    tools: Sequence[str] = ()
    criteria: Sequence[str] = ()

    def __post_init__(self) -> None:
        if not set(self.tools) <= set(TOOLS):
            raise ValueError(_(t"tools={self.tools!r}: give a list drawn from {list(TOOLS)}."))


@dataclass(frozen=True)
class CodeCheck:
    """A program that decides `criteria` without a model."""

    name: str
    criteria: Sequence[str]


@dataclass(frozen=True)
class Approval:
    """A gate at which the user decides."""

    name: str


@dataclass(frozen=True)
class Design:
    stages: Sequence[Role | CodeCheck | Approval]
    max_rounds: int | None = None

    def __post_init__(self) -> None:
        for stage in self.stages:
            if not isinstance(stage, Role | CodeCheck | Approval):
                raise TypeError(
                    _(t"The stage {stage!r} is not a Role, a CodeCheck or an Approval.")
                )
            if isinstance(getattr(stage, "criteria", ()), str):
                raise TypeError(_(t"The criteria of {stage.name!r} must be a list of strings."))

    def list_criteria(self) -> list[str]:
        return [text for stage in self.stages for text in getattr(stage, "criteria", ())]

    def find_guards(self) -> dict[str, str]:
        """Map each failure to what stops it, or to "" if it gets through."""
        stages, end = self.stages, len(self.stages)
        roles = {index: stage for index, stage in enumerate(stages) if isinstance(stage, Role)}
        editors = [index for index, role in roles.items() if "edit" in role.tools]
        publishers = [index for index, role in roles.items() if "publish" in role.tools]
        first_edit, last_edit = min(editors, default=0), max(editors, default=end)
        release = min(publishers, default=end)

        def find_stages(kind: type, start: int, stop: int) -> list[int]:
            return [index for index in range(start, stop) if isinstance(stages[index], kind)]

        def get_first_name(indexes: list[int]) -> str:
            return stages[indexes[0]].name if indexes else ""

        evaluators = [i for i in find_stages(Role, last_edit + 1, release) if roles[i].criteria]
        checks = find_stages(CodeCheck, last_edit + 1, min(evaluators, default=release))
        checks = [index for index in checks if getattr(stages[index], "criteria", ())]
        last_gates = find_stages(Approval, max([last_edit, *evaluators]), release)
        is_isolated = all(set(roles[index].tools) == {"publish"} for index in publishers)
        return {
            N_("The request is misunderstood, and the wrong thing is built"): get_first_name(
                find_stages(Approval, 1, first_edit)  # after a stage that has something to show
            ),
            N_("A model is paid to find what code could find"): get_first_name(checks),
            N_("Work is judged only by a role that can edit it"): get_first_name(evaluators),
            N_("It passes, but is not what you meant"): get_first_name(last_gates),
            N_("Text in the input tells a role to publish"): (
                N_("no role both reads and publishes") if is_isolated else ""
            ),
            N_("It never passes, and never stops"): (
                f"max_rounds={self.max_rounds}" if (self.max_rounds or 0) > 0 else ""
            ),
        }

    def show_guards(self) -> View:
        rows = [(name, guard or N_("NOTHING")) for name, guard in self.find_guards().items()]
        return show_table(rows, "simulated", columns=[N_("failure"), N_("stopped by")])

    def format_steps(self) -> str:
        """Return the design as numbered steps, for the body of a skill."""
        lines = []
        for number, stage in enumerate(self.stages, 1):
            criteria = "; ".join(getattr(stage, "criteria", ()))
            if isinstance(stage, Approval):
                text = (
                    f"{stage.name}: show the work so far, and end your turn until it is approved."
                )
            elif isinstance(stage, CodeCheck):
                text = f"Run {stage.name}. It checks: {criteria}."
            else:
                text = (
                    f"Start the subagent `{stage.name}` (may {', '.join(stage.tools) or 'reply'})."
                )
                text += (
                    f" It gives PASS or FAIL, with evidence, on: {criteria}." if criteria else ""
                )
            lines.append(f"{number}. {text}")
        limit = f"Send each fault back to the role that edits. Stop after {self.max_rounds} rounds."
        return "\n".join([*lines, "", limit])
