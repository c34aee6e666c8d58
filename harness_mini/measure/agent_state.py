"""What the transcript parser remembers about each agent."""

from dataclasses import dataclass, field

from msgspec import Struct

from harness_mini.measure.steps import Reply
from harness_mini.messages import ToolCall


class SkillUse(Struct, frozen=True):
    name: str = ""
    start: float = 0.0
    is_typed: bool = False  # the user typed /name


@dataclass(slots=True)
class AgentState:
    name: str
    type: str = "main"
    model: str = ""
    parent_model: str = ""
    skill: SkillUse = field(default_factory=SkillUse)
    now: float = 0.0
    has_reminder: bool = False  # the harness has added text since the last prompt or response
    # By id: the call, its reply and its start time.
    pending_calls: dict[str, tuple[ToolCall, Reply, float]] = field(default_factory=dict)
    stop_hooks: set[str] = field(default_factory=set)
