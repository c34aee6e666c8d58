"""Detect hook matchers that do not match the tools that their author meant."""

import re

from harness_mini.i18n import N_
from harness_mini.permissions.tool_names import CLAUDE_CODE_TOOLS, suggest_tool_name
from harness_mini.runtime.hook_runner import matches_name

MCP_SERVER_NAME = re.compile(r"(?:^|[|, ])(mcp__(?:(?!__)[\w-])+)(?=$|[|, ])")


def find_unmatched_tools(matcher: str) -> list[str]:
    """Return a correct matcher for each tool that `matcher` mentions but does not match.

    `bash`, `Bsh` and `Bash(git *)` give ["Bash"]. `mcp__db` gives ["mcp__db__.*"].
    """
    if "(?!" in matcher:  # a negative lookahead mentions tools in order to exclude them
        return []
    matched = [name for name in CLAUDE_CODE_TOOLS if matches_name(matcher, name)]
    without_arguments = re.sub(r"(?<=\w)\([^|]*\)|mcp__(\([^)]*\)|[^|, ])*", "", matcher)
    suggestions = {
        suggest_tool_name(word)
        for word in re.findall(r"\w+", without_arguments)
        if not any(word in name for name in matched) or re.fullmatch(r"[\w ,|]*", matcher)
    }
    servers = [f"{server}__.*" for server in MCP_SERVER_NAME.findall(matcher)]
    unmatched = sorted(name for name in suggestions if name and name not in matched)
    return unmatched + [server for server in servers if not matches_name(matcher, server)]


def describe_mismatch(matcher: str) -> str:
    """Return why `matcher` misses a tool that it mentions, or "" if it misses none."""
    if not (tools := "|".join(find_unmatched_tools(matcher))):
        return ""
    hint = N_(" A matcher sees only the tool's name: put a rule in `if`.") if "(" in matcher else ""
    return N_(f"The matcher `{matcher}` misses a tool. Did you mean `{tools}`?{hint}")


def matches_no_known_tool(matcher: str) -> bool:
    return "mcp" not in matcher and not any(matches_name(matcher, n) for n in CLAUDE_CODE_TOOLS)
