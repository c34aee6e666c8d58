"""Chapter 7: a subagent is the same loop on a new session, started by a tool call."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from harness_mini.approval import VERDICTS, Policy, Request, allow_all, get_permission_check
from harness_mini.events import Decision
from harness_mini.hooks import Hook, get_hooks
from harness_mini.loop import run_agent
from harness_mini.messages import ToolResult
from harness_mini.session import DEFAULT_SYSTEM, Context, Session, Tool, ToolError
from harness_mini.tools import create_tool


@dataclass(frozen=True)
class Subagent:
    """A type of subagent. `tools` narrows the parent's tools, and `permissions` its rights."""

    name: str
    description: str
    system: str = DEFAULT_SYSTEM
    tools: Sequence[str] | None = None
    model: str | None = None
    max_turns: int = 50
    disallowed_tools: Sequence[str] = ()
    hooks: Sequence[Hook] = ()
    permissions: Policy | None = None

    def allows_tool(self, name: str) -> bool:
        """True if `tools` is None or lists `name`, and `disallowed_tools` does not list it."""

        def is_listed(entries: Sequence[str]) -> bool:  # mcp__server stands for all of its tools
            return any(f"{name}__".startswith(f"{e.removesuffix('__*')}__") for e in entries)

        is_allowed = self.tools is None or is_listed(self.tools)
        return is_allowed and not is_listed(self.disallowed_tools)


GENERAL = Subagent("general-purpose", "Does any self-contained task, with your tools.")


def combine_policies(first: Policy, second: Policy) -> Policy:
    """Return a policy that gives the stricter of the two decisions, or the first on a tie."""

    def decide(request: Request) -> Decision:
        decisions = first(request), second(request)
        return max(decisions, key=lambda decision: VERDICTS.index(decision.verdict))

    return decide


def create_child_session(parent: Session, subagent: Subagent, call_id: str) -> Session:
    """Copy `parent` with an empty history and state, and with the settings of `subagent`.

    The rest is shared: the middleware, listeners, approver, workspace and cancellation token.
    The subagent's own hooks join the parent's, but cannot approve a call.
    """
    own_hooks = [replace(hook, may_approve=False) for hook in subagent.hooks]
    hooks = replace(get_hooks(parent), hooks=[*get_hooks(parent).hooks, *own_hooks])
    middleware = [hooks if layer is get_hooks(parent) else layer for layer in parent.middleware]
    check = get_permission_check(parent)
    policy = combine_policies(check.policy, subagent.permissions or allow_all)
    return replace(
        parent,
        messages=[],
        state={},
        system=subagent.system,
        tools=[tool for tool in parent.tools if subagent.allows_tool(tool.name)],
        options=parent.options | ({"model": subagent.model} if subagent.model else {}),
        max_turns=subagent.max_turns,
        middleware=middleware if hooks in middleware else [*middleware, hooks],
        permission_check=replace(check, policy=policy),
        parent=parent,
        agent_id=call_id,
        agent_type=subagent.name,
    )


def get_depth(session: Session) -> int:
    """Return 0 for the main session, 1 for its subagents, and so on."""
    return get_depth(session.parent) + 1 if session.parent else 0


def delegate(subagent: Subagent, prompt: str, context: Context, max_depth: int = 3) -> ToolResult:
    """Run `subagent` to its end, and return its last message: an error unless it is "done".

    Raise ToolError without a session or a prompt, or if the caller's depth is `max_depth` or
    more. The result's `data` has the keys status, agentId and content.
    """
    if context.session is None or not prompt.strip():
        raise ToolError("A subagent needs a prompt, and a running agent to start it.")
    if get_depth(context.session) >= max_depth:
        raise ToolError(f"Subagents nest at most {max_depth} deep. Do this task yourself.")
    result = run_agent(create_child_session(context.session, subagent, context.call_id), prompt)
    data = {"status": result.status, "agentId": context.call_id, "content": result.text}
    prefix = "" if result.status == "done" else f"The subagent did not finish ({result.status}). "
    return ToolResult(prefix + result.text, data, is_error=result.status != "done")


def subagent_tool(subagents: Sequence[Subagent] = (), max_depth: int = 3) -> Tool:
    """Return the tool named Agent, whose description lists GENERAL and `subagents`.

    Its input is `description`, `prompt`, and optionally `subagent_type` and `model`. It is
    read-only, because each call that the subagent makes is checked by itself.
    """
    by_name = {subagent.name: subagent for subagent in (GENERAL, *subagents)}

    def start_subagent(
        description: str,
        prompt: str,
        context: Context,
        subagent_type: str = GENERAL.name,
        model: Literal["haiku", "sonnet", "opus"] | None = None,
    ) -> ToolResult:
        """Give a task to a subagent and get one report back. It sees none of this conversation,
        so put all that it needs in `prompt`. Several calls in one reply run side by side.
        """
        if not (subagent := by_name.get(subagent_type)):
            raise ToolError(f"No subagent is named {subagent_type}. Use: {', '.join(by_name)}.")
        subagent = replace(subagent, model=model or subagent.model)
        return delegate(subagent, prompt, context, max_depth)

    tool = create_tool(start_subagent, read_only=True, name="Agent")
    menu = "".join(f"\n- {name}: {subagent.description}" for name, subagent in by_name.items())
    return replace(tool, description=f"{tool.description}\nValues of subagent_type:{menu}")
