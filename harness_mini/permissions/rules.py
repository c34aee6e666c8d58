"""Parse and match one rule, `Tool` or `Tool(specifier)`."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from harness_mini.approval import Request
from harness_mini.i18n import N_
from harness_mini.permissions.actions import FILE_TOOLS, Action
from harness_mini.permissions.decision import Verdict
from harness_mini.permissions.paths import PathPattern
from harness_mini.permissions.rule_syntax import find_specifier_error
from harness_mini.permissions.tool_names import CLAUDE_CODE_TOOLS, suggest_tool_name

SYNTAX = re.compile(r"([\w.*-]+)(?:\((.+)\))?", re.DOTALL)
MAIN_FIELD = re.compile(r"(?:command|file_path|path|notebook_path|url)\s*:\s*(?!\*$)(.+)")
TOOL_FAMILIES = {"Read": "read", "Edit": "write"}  # Each covers every tool of its kind.
SPECIFIER_TOOLS = {"Bash", "Agent", "Skill", "WebFetch", *FILE_TOOLS}


@dataclass(frozen=True)
class Rule:
    text: str
    verdict: Verdict
    source: str | None = None  # the settings file
    anchor: Path | None = None  # what a leading "/" means; None is the workspace
    tool: str = ""  # empty if the rule never matches
    specifier: str | None = None
    problem: str | None = None  # why Claude Code would not do what the author meant
    malformed: bool = False

    @classmethod
    def parse(
        cls,
        text: str,
        verdict: Verdict = "allow",
        source: str | None = None,
        anchor: Path | None = None,
    ) -> Self:
        """Parse `text`. This never raises: `problem` describes an invalid rule."""
        rule = cls(text, verdict, source, anchor)
        match = SYNTAX.fullmatch(text.strip())
        if not match:
            problem = N_(
                f"{text!r} is not a rule. Write Tool or Tool(specifier), like Bash(make *)."
            )
            return replace(rule, problem=problem, malformed=True)
        if match[2] and (error := find_specifier_error(match[1], match[2], verdict != "allow")):
            return replace(rule, problem=N_(f"{text!r} is not a rule: {error}."), malformed=True)
        tool = "Agent" if match[1] == "Task" else match[1]  # its former name
        specifier = None if match[2] == "*" and not tool.startswith("mcp__") else match[2]
        if dead_reason := explain_dead_rule(tool, specifier, verdict):
            rule = replace(rule, problem=N_(f"Claude Code ignores {text!r}: {dead_reason}."))
            if verdict == "allow":
                return rule
            # Enforce the evident intent of a deny or ask rule.
            if tool in SPECIFIER_TOOLS and (field := MAIN_FIELD.fullmatch(specifier or "")):
                specifier = field[1]
        return replace(rule, tool=tool, specifier=specifier)

    @cached_property
    def path(self) -> PathPattern:
        return PathPattern(self.specifier or "//**", self.anchor, guard=self.verdict != "allow")

    @cached_property
    def fallback_rules(self) -> list[Rule]:
        """The ask rules that replace a malformed deny or ask rule, so that it fails closed.

        There is one for each tool that the text names, or one for all tools if it names none.
        """
        if not self.malformed or self.verdict == "allow":
            return []
        names = re.findall(r"(?:^|[\s,;)])([\w-]+)(?= ?\(|:\*$)", self.text)
        tools = {
            *names,
            *(suggest_tool_name(name) or "*" for name in set(names) - CLAUDE_CODE_TOOLS),
        }
        return [replace(self, verdict="ask", tool=tool) for tool in sorted(tools) or ["*"]]

    def matches_tool(self, tool: str) -> bool:
        """Return True if the rule's tool name covers `tool`."""
        if self.tool in TOOL_FAMILIES:
            return FILE_TOOLS.get(tool) == TOOL_FAMILIES[self.tool]
        is_server_rule = self.tool.startswith("mcp__") and self.tool.count("__") == 1
        return matches_wildcard(self.tool, tool) or (
            is_server_rule and tool.startswith(f"{self.tool}__")
        )

    def covers_all_calls(self, tool: str) -> bool:
        return self.specifier is None and self.matches_tool(tool)

    def matches_guard(self, action: Action, request: Request) -> bool:
        """Match as a deny or ask rule: any of the action's forms is sufficient."""
        if self.specifier is None:
            return self.matches_tool(request.tool) or TOOL_FAMILIES.get(self.tool) == action.kind
        if self.matches_tool(request.tool) and matches_input(self.specifier, request.input):
            return True
        if self.tool in FILE_TOOLS:
            return self.applies_to_kind(action, request) and self.path.matches_guard(
                action.file, request
            )
        if action.file or not self.matches_tool(request.tool):
            return False
        if self.tool not in SPECIFIER_TOOLS:  # An unknown specifier guards every call.
            return ":" not in self.specifier
        return any(matches_command(self.specifier, text) for text in action.match_texts)

    def matches_allow(self, action: Action, request: Request) -> bool:
        """Match as an allow rule: an uncertain action needs an exact match."""
        if action.operand_of and self.matches_allow(action.operand_of, request):
            return True
        if action.kind in ("read", "write"):
            if self.specifier is None:  # Without a path, `Edit` does not cover Write.
                return self.tool == request.tool
            granted = self.tool == "Edit" or (self.tool, action.kind) == ("Read", "read")
            return (
                granted and not action.uncertainty and self.path.matches_allow(action.file, request)
            )
        if not self.matches_tool(request.tool):
            return False
        if self.specifier is None or self.specifier in action.exact_texts:
            return True
        if action.uncertainty or action.complexity:
            return False
        return matches_command(self.specifier, action.subject)

    def applies_to_kind(self, action: Action, request: Request) -> bool:
        """Return True if a path rule covers `action.kind`. A Read deny also covers writes."""
        if (self.tool, self.verdict, action.kind) == ("Read", "deny", "write"):
            return request.tool != "NotebookEdit"
        return FILE_TOOLS[self.tool] == action.kind


def find_matching_rule(
    rules: Sequence[Rule], verdict: Verdict, action: Action, request: Request
) -> Rule | None:
    """Return the first rule with this `verdict` that matches `action`."""
    for position, rule in enumerate(rules):
        if rule.verdict != verdict:
            continue
        if verdict == "allow":
            if rule.matches_allow(action, request):
                return rule
        elif rule.matches_guard(action, request) and not is_exempted(
            rule, rules[position:], action, request
        ):
            return rule
    return None


def is_exempted(rule: Rule, later_rules: Sequence[Rule], action: Action, request: Request) -> bool:
    """Return True if a later `!pattern` of the same list and file exempts the action's path."""
    if rule.tool not in FILE_TOOLS or not action.file or not rule.path.relative:
        return False
    group = (rule.tool, rule.verdict, rule.source)
    negations = [
        r.path for r in later_rules if (r.tool, r.verdict, r.source) == group and r.path.negated
    ]
    return bool(negations) and not rule.path.matches_guard(action.file, request, negations)


def explain_dead_rule(tool: str, specifier: str | None, verdict: Verdict) -> str | None:
    """Return why a well-formed rule never matches in Claude Code, or None if it can match."""
    if verdict == "allow" and "*" in tool and not re.match(r"mcp__[^*]+__", tool):
        return N_("an allow rule may have * in its name only after mcp__<server>__")
    if specifier is None:
        return None
    if tool.startswith("mcp__"):
        return N_("an MCP rule takes no parentheses")
    if tool.islower() and tool.capitalize() in SPECIFIER_TOOLS:
        return N_(f"tool names are case-sensitive, so write {tool.capitalize()}")
    if tool in FILE_TOOLS and tool not in TOOL_FAMILIES and ":" not in specifier:
        family = "Read" if FILE_TOOLS[tool] == "read" else "Edit"
        return N_(f"only Read and Edit take a path, so write {family}({specifier})")
    if tool in SPECIFIER_TOOLS and (field := MAIN_FIELD.fullmatch(specifier)):
        return N_(f"the main input is matched without its name, as in {tool}({field[1]})")
    if tool in TOOL_FAMILIES and verdict == "allow" and not PathPattern(specifier).can_allow:
        return N_("its path is not a pattern that can approve anything")
    return None


def matches_wildcard(pattern: str, text: str) -> bool:
    """Return True if all of `text` matches `pattern`, in which only `*` is special."""
    start, star, _ = pattern.partition("*")
    if not star or not text.startswith(start):  # The fast path compiles nothing.
        return pattern == text
    return fnmatchcase(text, re.sub(r"[?[]", r"[\g<0>]", pattern))


def matches_command(pattern: str, text: str) -> bool:
    """`make *` and `make:*` cover `make docs` and plain `make`, but not `makeinfo`."""
    if pattern.endswith(":*") and not pattern.startswith("domain:"):
        pattern = pattern.removesuffix(":*") + " *"
    bare_command = pattern.count("*") == 1 and pattern == f"{text} *"
    return bare_command or matches_wildcard(pattern, text)


def matches_input(specifier: str, inputs: Mapping[str, Any]) -> bool:
    """`model:opus` tests one input of the call. An input that is absent never matches."""
    name, colon, pattern = specifier.partition(":")
    value = inputs.get(name.strip())
    if not colon or not isinstance(value, str | int | float):
        return False
    return matches_wildcard(pattern.strip(), value if isinstance(value, str) else json.dumps(value))
