"""Decide whether a tool call may run, in Claude Code's rule syntax and order.

Start reading at `policy.py`. A call is split into actions (`actions.py`), each action is matched
against the rules (`rules.py`), and the strictest decision applies.
"""

from harness_mini.approval import Policy, Request
from harness_mini.events import Decision
from harness_mini.permissions.decision import MODES, Verdict
from harness_mini.permissions.policy import Permissions, matches
from harness_mini.permissions.rules import Rule
from harness_mini.permissions.tool_names import validate_tool_name

__all__ = [
    "MODES",
    "Decision",
    "Permissions",
    "Policy",
    "Request",
    "Rule",
    "Verdict",
    "matches",
    "validate_tool_name",
]
