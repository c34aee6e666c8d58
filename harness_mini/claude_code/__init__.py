"""Run the real Claude Code, or harness-mini, on a scripted model and a copy of a project."""

lazy from harness_mini.claude_code.container import run_command
lazy from harness_mini.claude_code.decisions import get_decisions
lazy from harness_mini.claude_code.driver import run_prompt
lazy from harness_mini.claude_code.program import get_unavailable_reason, get_version
lazy from harness_mini.claude_code.results import CallRecord, HookRecord, RunRecord

__all__ = [
    "CallRecord",
    "HookRecord",
    "RunRecord",
    "get_decisions",
    "get_unavailable_reason",
    "get_version",
    "run_command",
    "run_prompt",
]
