"""Refuse a rule or hook that could never apply, because a mistyped guard protects nothing."""

import re
from collections.abc import Sequence

from harness_mini.approval import Policy
from harness_mini.hooks import EVENTS, Hook
from harness_mini.permissions import Permissions
from harness_mini.permissions.tool_names import CLAUDE_CODE_TOOLS, validate_tool_name
lazy from harness_mini.runtime.hook_runner import NAMES_ONLY, matches_name

MATCHER_VALUES = {
    "source": ("startup", "resume", "compact", "clear"),
    "trigger": ("manual", "auto"),
    "reason": ("clear", "resume", "logout", "prompt_input_exit", "other"),
}


def validate_guards(policy: Policy | None, hooks: Sequence[Hook], tool_names: list[str]) -> None:
    """Raise ValueError for the first mistake. A file's hooks are checked by its loader."""
    if isinstance(policy, Permissions):
        policy.validate_tool_names(tool_names)
    for hook in hooks:
        if not isinstance(hook, Hook):
            raise TypeError(f"hooks holds {hook!r}. Write Hook(event, handler).")
        try:
            if not hook.source:
                validate_hook(hook, tool_names)
        except ValueError as error:
            raise ValueError(f"The {hook.event} hook {hook.label}: {error}") from None


def validate_hook(hook: Hook, tool_names: list[str]) -> None:
    subject = EVENTS[hook.event] or ""
    values = MATCHER_VALUES.get(subject, ())
    if subject == "tool_name":
        if hook.condition:
            Permissions(ask=[hook.condition]).validate_tool_names(tool_names)
        if NAMES_ONLY.fullmatch(hook.matcher):
            for name in filter(None, re.split(r" *[,|] *", hook.matcher.strip())):
                validate_tool_name(name, tool_names)
        elif "mcp__" not in hook.matcher:
            values = (*tool_names, *CLAUDE_CODE_TOOLS)
    elif hook.condition:
        raise ValueError(f"condition={hook.condition!r} applies only to tool events.")
    if values and not any(matches_name(hook.matcher, value) for value in values):
        examples = ", ".join(tool_names if subject == "tool_name" else values)
        raise ValueError(f"matcher={hook.matcher!r} matches no {subject}, such as {examples}.")
