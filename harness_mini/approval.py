"""Chapter 4: enforce a permission policy, and ask the user when its verdict is "ask"."""

import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Literal

from harness_mini.events import Decision, PermissionDecided, Question
from harness_mini.session import Session, ToolError, ToolInvocation

VERDICTS = ("allow", "ask", "deny")  # from the least strict to the strictest


@dataclass(frozen=True)
class Request:
    """A policy's input: one tool call, and the directory that the agent works in."""

    tool: str
    input: Mapping[str, Any]
    workspace: Path
    read_only: bool = False  # Tool.read_only: its author declares that it changes nothing
    hook: Literal["allow", "ask", "deny"] | None = None  # a PreToolUse hook's verdict


type Policy = Callable[[Request], Decision]


def allow_all(request: Request) -> Decision:
    """Return an "allow" decision for any request: the policy when permissions are off."""
    return Decision("allow", "permissions are switched off")


@dataclass(frozen=True)
class PermissionCheck:
    """A session's `permission_check`. It fails closed: a call needs "allow", or exactly True."""

    policy: Policy
    approve: Callable[[Question], object] | None = None
    approval_lock: threading.Lock = field(default_factory=threading.Lock)

    def __call__(self, invocation: ToolInvocation) -> None:
        """Decide, request approval on "ask", emit PermissionDecided; raise ToolError if rejected.

        The policy gets the verdict of `invocation.hook_decision` as `Request.hook`. A hook's "ask",
        with its reason, overrides any verdict but "deny". The error gives the reason for the
        rejection. A permitted call's context gets `may_read`, bound to the session's workspace.
        """
        session, call, hook = invocation.session, invocation.call, invocation.hook_decision
        request = Request(call.name, call.input, session.workspace, invocation.tool.read_only)
        decision = self.decide(replace(request, hook=hook.verdict if hook else None))
        if hook and hook.verdict == "ask" and decision.verdict != "deny":
            decision = replace(decision, verdict="ask", reason=hook.reason)
        approved, reason = None, f"Denied: {decision.reason}."
        if decision.verdict == "ask":
            approved, reason = self.request_approval(invocation, decision)
        session.emit(PermissionDecided(call, decision, approved))
        if decision.verdict != "allow" and not approved:
            raise ToolError(reason)
        may_read = partial(self.may_read, session.workspace)
        invocation.context = replace(invocation.context, may_read=may_read)

    def decide(self, request: Request) -> Decision:
        """Return the policy's decision, or "deny" if it raises or has no verdict in VERDICTS."""
        try:
            decision = self.policy(request)
            if decision.verdict not in VERDICTS:
                raise ValueError(f"verdict={decision.verdict!r} is not one of {VERDICTS}")
        except Exception as error:
            return Decision("deny", f"the permission check failed with {error!r}")
        return decision

    def request_approval(
        self, invocation: ToolInvocation, decision: Decision
    ) -> tuple[bool | None, str]:
        """Call `approve` with a Question. Return (approved, the error text to use if not approved).

        `approved` is None without an approver, True if it returns exactly True, and otherwise
        False. If it raises ToolError, that message is the text. Hold `approval_lock` during the
        call, and raise RunAborted if the run is cancelled before or after it.
        """
        if self.approve is None:
            return None, f"Denied: {decision.reason}, and nobody is here to approve it."
        session, stop = invocation.session, invocation.session.cancellation
        question = Question(invocation.call, decision, session.workspace, stop, session.agent_id)
        with self.approval_lock:  # subagents share one user: one question at a time
            stop.raise_if_cancelled()
            try:
                answer = self.approve(question)
            except ToolError as error:
                return False, str(error)
        stop.raise_if_cancelled()
        if not isinstance(answer, bool):
            return False, f"Denied: the approver returned {answer!r}, and only True approves."
        return answer, "The user declined this call. Do not try another way to do the same."

    def may_read(self, workspace: Path, path: Path) -> bool:
        """Return whether a search may open `path`, by deciding on a Read with that `file_path`.

        True for "allow", and for an "ask" that has no `rule`. The user is never asked.
        """
        decision = self.decide(Request("Read", {"file_path": str(path)}, workspace, True))
        return decision.verdict == "allow" or (decision.verdict == "ask" and not decision.rule)


def get_permission_check(session: Session) -> PermissionCheck:
    """Return the session's check. Without one, return a check whose policy is `allow_all`."""
    check = session.permission_check or PermissionCheck(allow_all)
    assert isinstance(check, PermissionCheck), f"permission_check={check!r} has no policy."
    return check
