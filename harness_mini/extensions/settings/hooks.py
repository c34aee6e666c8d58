"""Parse the `hooks` of a settings file, a skill or a subagent into Hook objects."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path

from harness_mini.extensions.diagnostics import Diagnostic, suggest_name
from harness_mini.extensions.parsing.strict_json import Node
from harness_mini.extensions.settings import Settings
from harness_mini.hooks import EVENTS, Hook
from harness_mini.i18n import N_
from harness_mini.messages import Json
from harness_mini.permissions import Rule
from harness_mini.permissions.tool_names import validate_tool_name
from harness_mini.runtime.hook_protocol import ConfiguredCommand
from harness_mini.runtime.validation import MATCHER_VALUES
lazy from harness_mini.extensions.parsing.frontmatter import Document
lazy from harness_mini.extensions.settings.matchers import (
    describe_mismatch,
    find_unmatched_tools,
    matches_no_known_tool,
)
lazy from harness_mini.runtime.hook_runner import matches_name

UNSUPPORTED_EVENTS = """
    ConfigChange CwdChanged DirectoryAdded Elicitation ElicitationResult FileChanged
    InstructionsLoaded MessageDisplay PermissionDenied PermissionRequest PostCompact
    PostModelSwitch PostToolBatch PreModelSwitch Setup StopFailure
    TaskCompleted TaskCreated TeammateIdle UserPromptExpansion WorktreeCreate WorktreeRemove
"""
UNSUPPORTED_TYPES = ("http", "mcp_tool", "prompt", "agent")
FIELDS = ("type", "command", "args", "timeout", "if", "onFailure", "shell", "async", "asyncRewake")
COSMETIC_FIELDS = ("statusMessage", "once", "description")
SHAPE = N_('Write it as [{"matcher": "...", "hooks": [{"type": "command", "command": "..."}]}].')


@dataclass(frozen=True)
class RequireApproval:
    """Replaces a PreToolUse hook that cannot run: the calls that it would check ask instead."""

    hook_name: str = ""

    def __call__(self, input: Json) -> Json:
        reason = f"{self.hook_name} should check this call, but harness-mini cannot run it"
        decision = {"permissionDecision": "ask", "permissionDecisionReason": reason}
        return {"hookSpecificOutput": {"hookEventName": "PreToolUse", **decision}}


@dataclass
class HookParser:
    """Collects the hooks of one file. `file_label` names the file in an approval request."""

    file: Path | None
    file_label: str
    diagnostics: list[Diagnostic]
    is_skill: bool = False  # as in Claude Code, `once` applies only in a skill
    hooks: list[Hook] = field(default_factory=list)

    def parse_group(self, event: str, group: Node) -> None:
        if event not in EVENTS:
            self.report(group.line, *diagnose_event(event))
            return
        fields = group.value if isinstance(group.value, dict) else {}
        matcher, line = fields.get("matcher") or "", group.get_line("matcher")
        template = Hook(event, RequireApproval(), source="settings")
        try:
            template = replace(template, matcher=matcher)
        except ValueError, TypeError:
            message = N_(f"The matcher {matcher!r} is neither names nor a regular expression.")
            self.reject(template, line, "bad-hook", message)
            return
        if not isinstance(fields.get("hooks"), list):
            self.reject(
                template, group.line, "bad-hook", N_(f"This {event} hook has no effect. {SHAPE}")
            )
            return
        self.check_keys(group, ("matcher", "hooks"), N_("a matcher group"))
        if EVENTS[event] == "tool_name":
            self.check_matcher(template, line)
        elif (values := MATCHER_VALUES.get(EVENTS[event] or "")) and not any(
            matches_name(matcher, value) for value in values
        ):
            self.report(line, "unsupported-matcher", f"`{matcher}` matches none of {values}.")
        for handler in group.parts["hooks"].parts.values():
            self.parse_handler(template, handler)

    def check_matcher(self, template: Hook, line: int) -> None:
        matcher = template.matcher
        if tools := find_unmatched_tools(matcher):
            rule = Rule.parse(matcher)  # a rule written as a matcher still narrows the fallback
            condition = matcher if rule.specifier and [rule.tool] == tools else ""
            fallback = replace(template, matcher=f"^({'|'.join(tools)})$", condition=condition)
            self.reject(fallback, line, "dead-hook", describe_mismatch(matcher))
        elif matches_no_known_tool(matcher):
            message = f"The matcher `{matcher}` matches no built-in tool. Check it: it tests names."
            self.report(line, "unsupported-matcher", message)

    def parse_handler(self, hook: Hook, handler: Node) -> None:
        fields = handler.value if isinstance(handler.value, dict) else {}
        kind, command, args = fields.get("type"), fields.get("command"), fields.get("args")
        if condition := str(fields.get("if") or "").strip():
            if error := diagnose_condition(hook.event, condition):
                self.reject(hook, handler.get_line("if"), *error)
                return
            hook = replace(hook, condition=condition)
        if kind in UNSUPPORTED_TYPES or fields.get("shell") == "powershell":
            message = f"harness-mini does not run `{fields.get('shell', kind)}` hooks."
            self.reject(hook, handler.get_line("type"), "unsupported-hook", message, f"{kind} ")
        elif kind != "command":
            message = N_(f"{kind!r} is not a type of hook. {SHAPE}")
            self.reject(hook, handler.get_line("type"), "unknown-handler", message)
        elif not command or not isinstance(command, str) or not isinstance(args, list | None):
            self.reject(
                hook, handler.line, "bad-hook", N_("`command` must be text, and `args` a list.")
            )
        else:
            self.check_keys(handler, FIELDS, N_("a hook"))
            flags = {key for key, value in fields.items() if value in (True, "true")}
            configured = ConfiguredCommand(
                command,
                None if args is None else tuple(map(str, args)),
                self.get_timeout(hook, handler),
                is_async=bool(flags & {"async", "asyncRewake"}),
                runs_once=self.is_skill and "once" in flags,
            )
            fails_closed = self.fails_closed(handler)
            self.hooks.append(
                replace(hook, handler=configured, on_failure="block" if fails_closed else None)
            )

    def get_timeout(self, hook: Hook, handler: Node) -> float:
        default = 30 if hook.event in ("UserPromptSubmit", "SessionEnd") else 600
        text, line = str(handler.value.get("timeout", default)), handler.get_line("timeout")
        if not text.replace(".", "", 1).isdecimal() or not float(text):
            self.report(
                line, "bad-value", N_(f"`timeout` should be in seconds. {default} is used.")
            )
            return default
        if (seconds := float(text)) >= 1000:
            message = N_(
                f"`timeout` counts seconds, not milliseconds: this is {seconds / 60:,.0f} min."
            )
            self.report(line, "timeout-in-ms", message)
        return seconds

    def fails_closed(self, handler: Node) -> bool:
        """Read `onFailure`. A misspelled key is reported by `check_keys`, and still counts."""
        for key, node in handler.parts.items():
            if key.lower().replace("_", "").replace("-", "") == "onfailure":
                if node.value not in (None, "block", "continue"):
                    message = N_(
                        f'`onFailure` should be "block", not {node.value!r}. It acts as "block".'
                    )
                    self.report(node.line, "bad-value", message)
                return node.value not in (None, "continue")
        return False

    def check_keys(self, node: Node, known_keys: Collection[str], subject: str) -> None:
        for key in node.parts:
            if key not in (*known_keys, *COSMETIC_FIELDS) and key[:1].isalpha():
                message = N_(f"`{key}` is not a field of {subject}.{suggest_name(key, known_keys)}")
                self.report(node.get_line(key), "unknown-key", message)

    def reject(self, hook: Hook, line: int, code: str, message: str, kind: str = "") -> None:
        """Report a hook that cannot run. A PreToolUse hook fails closed."""
        if hook.event == "PreToolUse":
            name = f"the {kind}hook at {self.file_label}:{line}"
            self.hooks.append(replace(hook, handler=RequireApproval(name), name=name))
            message += " The calls that it guards will ask instead."
        self.report(line, code, message)

    def report(self, line: int, code: str, message: str) -> None:
        self.diagnostics.append(Diagnostic(self.file, line, code, message))


def diagnose_event(event: str) -> tuple[str, str]:
    if event in UNSUPPORTED_EVENTS.split():
        return "unsupported-event", f"harness-mini never fires {event}, so this hook is skipped."
    return "unknown-event", N_(f"`{event}` is not a hook event.{suggest_name(event, EVENTS)}")


def diagnose_condition(event: str, condition: str) -> tuple[str, str] | None:
    """Return the code and message for an `if` that can never be true."""
    if EVENTS[event] != "tool_name":
        return "dead-hook", N_("`if` works on tool events only, so this never runs.")
    rule = Rule.parse(condition, "ask")
    try:
        if rule.malformed:
            raise ValueError(rule.problem)
        Hook(event, RequireApproval(), condition=condition)
        if not rule.specifier:  # Rule.parse has checked the name in `name(specifier)`
            validate_tool_name(rule.tool, [])
    except ValueError:
        reason = rule.problem or N_(f"{condition!r} names no tool. Write a rule, like Bash(git *).")
        return "bad-hook", N_(f"`if` takes one permission rule: {reason}")
    return None


def load_hooks(settings: Settings) -> tuple[list[Hook], list[Diagnostic]]:
    """Return the hooks of all layers. A hook that two layers share runs once."""
    hooks: list[Hook] = []
    diagnostics: list[Diagnostic] = []
    for setting in settings.get_effective("hooks"):
        label = settings.project.format_path(setting.file) if setting.file else setting.scope
        parser = HookParser(setting.file, label, diagnostics)
        parser.parse_group(setting.key.removeprefix("hooks.").split(".")[0], setting.node)
        if settings.allows_hooks(setting.scope):
            hooks += parser.hooks
    return list(dict.fromkeys(hooks)), diagnostics


def load_frontmatter_hooks(
    document: Document, trusted: bool, is_skill: bool = False
) -> tuple[Hook, ...]:
    """Return a skill's or subagent's hooks, if trusted. Diagnostics are added to `document`."""
    if not document.fields.get("hooks"):
        return ()
    if not trusted:
        document.report_untrusted("hooks")
        return ()
    parser = HookParser(document.file, document.file.name, document.problems, is_skill)
    events = Node.from_value(document.fields["hooks"], document.lines.get("hooks", 1))
    if not isinstance(events.value, dict):
        message = N_("`hooks` is not valid YAML, or not a mapping.")
        parser.reject(Hook("PreToolUse", RequireApproval()), events.line, "bad-hook", message)
        return tuple(parser.hooks)
    for event, groups in events.parts.items():
        for group in groups.parts.values() if isinstance(groups.value, list) else [groups]:
            parser.parse_group(event, group)
    return tuple(parser.hooks)
