"""Hide from the model the tools that a rule denies outright."""

from dataclasses import dataclass

from harness_mini.approval import Policy
from harness_mini.messages import Json
from harness_mini.permissions import Permissions
from harness_mini.session import Middleware, Model, ModelRequest


def filter_visible_tools(definitions: list[Json], policy: Policy | None) -> list[Json]:
    """Drop the definitions of tools that a rule denies outright."""
    if not isinstance(policy, Permissions):
        return definitions
    return [definition for definition in definitions if not policy.hides(definition["name"])]


@dataclass(frozen=True)
class ToolVisibility(Middleware):
    """Hides denied tools from the model. A skill can add a deny rule in the middle of a run."""

    policy: Policy | None

    def wrap_model_call(self, request: ModelRequest, call_next: Model) -> Json:
        body = dict(request.body)
        if tools := filter_visible_tools(body.pop("tools", []), self.policy):
            body["tools"] = tools
        return call_next(ModelRequest(request.session, body, request.is_turn))
