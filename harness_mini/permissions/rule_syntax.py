"""Detect rule text that has the form `Tool(specifier)` but cannot match what its author meant."""

import re

from harness_mini.i18n import N_
from harness_mini.permissions.actions import FILE_TOOLS
from harness_mini.permissions.tool_names import CLAUDE_CODE_TOOLS, suggest_tool_name
lazy from harness_mini.permissions.shell import QUOTED

# Pairs of a regular expression for the specifier and the error that a match indicates.
COMMON_ERRORS = [
    (r"^\s|(?<!\\)\s$", N_("remove the space inside the parentheses")),
    (r"""^["'`“”‘’][^"'`“”‘’]*["'`“”‘’](:\*)?$""", N_("remove the quotes")),  # noqa: RUF001
]
PATH_ERRORS = [
    (r"(?<!\\)\{[^{}]*,", N_("braces do not expand, so write a separate rule for each path")),
    (
        r"(?<!\\)[,;|\n]|(?<!\\) (\*\.|\.\w|[~.]?/)",
        N_("write a separate rule for each path, or escape with \\"),
    ),
    (r"^(\$\{?[A-Z_]+\}?|%\w+%)/", N_("variables do not expand, so start with ~/, / or //")),
    (r"\\\w|\\\.\w+$", N_("separate directories with /")),
    (r"^\^|:\*$", N_("a path is a .gitignore pattern, such as secrets/** or *.key")),
]
COMMAND_ERRORS = [
    (r"[ :]\*[,;] ?\w.*\*$", N_("write a separate rule for each command")),
    (r"^[\w -]+( :\*|: \*|  \*)$", N_("end a command prefix with one space and *")),
    (r"^\^\w", N_("a command pattern is not a regular expression, and only * is special")),
]


def find_specifier_error(tool: str, specifier: str, is_guard: bool) -> str | None:
    """Return a description of the error in `tool(specifier)`, or None if there is none."""
    if ")" in specifier and contains_several_rules(specifier):
        return N_("it contains several rules, so write a separate rule for each")
    patterns = [*COMMON_ERRORS, *(COMMAND_ERRORS if tool == "Bash" else [])]
    if tool in FILE_TOOLS:
        patterns += PATH_ERRORS
        unescaped = re.sub(r"\\.", "", specifier)
        if unescaped.count("(") != unescaped.count(")") or re.fullmatch(r"\([^)]*\)", unescaped):
            return N_("remove the extra parentheses")
    for pattern, error in patterns:
        if re.search(pattern, specifier):
            return error
    # A custom tool may have any name, but its only specifier is `parameter:value`.
    is_custom = tool not in CLAUDE_CODE_TOOLS and not tool.startswith("mcp__")
    if is_guard and is_custom and not re.match(r"\w+\s*:(?!\*$)", specifier):
        suggestion = suggest_tool_name(tool)
        return suggestion and N_(f"unknown tool {tool!r}, did you mean {suggestion!r}")
    return None


def contains_several_rules(specifier: str) -> bool:
    """Return True if the rule's parenthesis closes inside `specifier` and another one opens."""
    depth = 0
    unquoted = QUOTED.sub("_", specifier)
    for parenthesis in re.finditer(r"[()]", unquoted):
        depth += 1 if parenthesis[0] == "(" else -1
        if depth < 0:
            return bool(re.search(r"\w ?\(", unquoted[parenthesis.end() :]))
    return False
