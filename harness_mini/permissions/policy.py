"""The decision order: deny, ask, the built-in guards, allow, and otherwise ask."""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from dataclasses import replace
from pathlib import Path

from harness_mini.approval import Request
from harness_mini.events import Decision
from harness_mini.permissions.actions import Action, extract_actions
from harness_mini.permissions.decision import MODES, Verdict
from harness_mini.permissions.rules import Rule, find_matching_rule
from harness_mini.permissions.tool_names import suggest_tool_name, validate_tool_name
lazy from harness_mini import sandbox
lazy from harness_mini.permissions.isolation import ReadGuard
lazy from harness_mini.sandbox.git import git_runs_programs

MODE_ALIASES = {"manual": "default", "auto": "default"}  # auto needs a classifier
consulted_policies: ContextVar[list[Permissions] | None] = ContextVar("consulted", default=None)


class Permissions:
    """Rules and a mode. Call it with a `Request` to get a `Decision`.

    `allow`, `ask` and `deny` take rules as text. `rules` takes parsed ones, which record
    their source file. `directories` count as part of the workspace.
    """

    def __init__(
        self,
        allow: Iterable[str] = (),
        ask: Iterable[str] = (),
        deny: Iterable[str] = (),
        mode: str = "default",
        *,
        rules: Iterable[Rule] = (),
        directories: Iterable[str | Path] = (),
    ) -> None:
        self.mode = MODE_ALIASES.get(mode, mode)
        if self.mode not in MODES:
            raise ValueError(f"Unknown permission mode {mode!r}. Use one of: {', '.join(MODES)}.")
        self.rules = [
            *rules,
            *parse_rules(deny, "deny"),
            *parse_rules(ask, "ask"),
            *parse_rules(allow, "allow"),
        ]
        self.fallback_rules = [
            fallback for rule in self.rules if rule.malformed for fallback in rule.fallback_rules
        ]
        self.directories = [Path(directory).expanduser() for directory in directories]
        self.privileged_skills: set[str] = set()  # They have `allowed-tools`, so loading one asks.
        self.approved_actions: set[Action] = set()
        self.read_guards: dict[tuple[Path, tuple[Rule, ...]], ReadGuard] = {}
        self.reported_risks: set[str] = set()  # commands whose last decision named a read risk

    def __call__(self, request: Request) -> Decision:
        return self.decide(request)

    def decide(self, request: Request) -> Decision:
        """Evaluate each action of the call and return the strictest decision."""
        if (consulted := consulted_policies.get()) is not None:
            consulted.append(self)
        # Of equally strict decisions the first is reported, so the gravest actions go first.
        actions = sorted(
            self.list_actions(request), key=lambda a: (not a.critical_reason, not a.approval_reason)
        )
        decisions = [self.evaluate_action(action, request) for action in actions]
        decision = max(decisions, key=get_strictness)
        if decision.verdict == "ask" and self.mode == "dontAsk":
            reason = f"{decision.reason}, and dontAsk mode never asks"
            return Decision("deny", reason, decision.rule, decision.source)
        return decision

    def list_actions(self, request: Request) -> list[Action]:
        """List the call's actions, including the restricted reads that a command may perform."""
        actions = extract_actions(request)
        if request.tool == "Skill" and actions[0].match_texts[0] in self.privileged_skills:
            return [replace(actions[0], read_only=False)]
        if request.tool != "Bash" or actions[0].denial_reason:
            return actions
        git_reads = [a for a in actions if a.read_only and a.subject.startswith("git ")]
        guard = self.get_read_guard(request.workspace)
        if not git_reads and not guard:
            return actions
        is_sandboxed = not request.input.get("dangerouslyDisableSandbox") and sandbox.available()
        if git_reads and not is_sandboxed and git_runs_programs(request.workspace):
            actions = [replace(a, read_only=False) if a in git_reads else a for a in actions]
        if not guard:
            return actions
        command = str(request.input.get("command", ""))
        isolation = guard.plan_isolation(request, is_sandboxed)
        self.reported_risks.discard(command)
        if rule := isolation.rule:
            self.reported_risks.add(command)
            actions.insert(
                0, Action("run", command, read_risk=isolation.risk, rule=(rule.text, rule.source))
            )
        return guard.list_restricted_arguments(request) + actions

    def evaluate_action(self, action: Action, request: Request) -> Decision:
        """Return the decision for one action. The first condition that applies decides."""
        bypass, plan = self.mode == "bypassPermissions", self.mode == "plan"
        inside = action.is_within(request.workspace, self.directories)

        if action.read_risk:
            if action in self.approved_actions:
                return Decision("allow", f"you approved {action} earlier")
            return Decision("ask", action.read_risk, *action.rule)

        # Deny.
        if rule := find_matching_rule(self.rules, "deny", action, request):
            return Decision("deny", f"a rule forbids {action}", rule.text, rule.source)
        if action.denial_reason:
            return Decision("deny", action.denial_reason)
        if plan and action.kind == "write":
            return Decision("deny", f"plan mode forbids {action}")

        # Ask, regardless of allow rules.
        if rule := find_matching_rule(self.rules, "ask", action, request):
            return Decision("ask", f"a rule wants approval for {action}", rule.text, rule.source)
        if rule := find_matching_rule(self.fallback_rules, "ask", action, request):
            reason = f"{action} needs approval until a rule is corrected: {rule.problem}"
            return Decision("ask", reason.removesuffix("."), rule.text, rule.source)
        if request.hook == "ask":
            return Decision("ask", "a hook wants approval for this call")
        if action.critical_reason:
            return Decision("ask", action.critical_reason)
        if action.approval_reason and not bypass:
            return Decision("ask", action.approval_reason)
        if plan and not action.read_only:
            return Decision("ask", f"plan mode wants approval for {action}")

        # Allow.
        if action.read_only and inside:
            return Decision("allow", f"{action} changes nothing")
        if rule := find_matching_rule(
            self.rules, "allow", action if inside else action.as_outside(), request
        ):
            return Decision("allow", f"a rule allows {action}", rule.text, rule.source)
        if bypass or (self.mode == "acceptEdits" and action.is_edit and inside):
            return Decision("allow", f"{self.mode} mode allows {action}")
        if request.hook == "allow":
            return Decision("allow", "a hook allows this call")
        if action in self.approved_actions:
            return Decision("allow", f"you approved {action} earlier")

        where = "" if inside else " outside the workspace"
        reason = action.uncertainty or action.complexity or f"no rule allows {action}{where}"
        return Decision("ask", reason)

    def get_read_guard(self, workspace: Path) -> ReadGuard | None:
        """Return the guard for the Read deny and ask rules, or None if there are none."""
        rules = tuple(
            rule
            for rule in (*self.rules, *self.fallback_rules)
            if rule.tool == "Read" and rule.verdict != "allow"
        )
        if all(rule.path.negated for rule in rules):
            return None
        if (workspace, rules) not in self.read_guards:
            self.read_guards[workspace, rules] = ReadGuard(rules, workspace)
        return self.read_guards[workspace, rules]

    def list_writable_directories(self, workspace: Path) -> list[Path]:
        """List `directories`, and those that an allow rule such as `Edit(~/notes/**)` covers."""
        patterns = [
            r.path for r in self.rules if (r.tool, r.verdict) == ("Edit", "allow") and r.specifier
        ]
        return [workspace / directory for directory in self.directories] + [
            pattern.base / pattern.body
            for pattern in patterns
            if pattern.base and pattern.can_allow and pattern.literal_prefix == Path(pattern.body)
        ]

    def hides(self, tool: str) -> bool:
        """Return True if a deny rule covers every call of `tool`, so it need not be offered."""
        return any(r.verdict == "deny" and r.covers_all_calls(tool) for r in self.rules)

    def validate_tool_names(self, tool_names: Iterable[str]) -> None:
        """Raise ValueError if a rule names a tool that does not exist; see `validate_tool_name`."""
        tool_names = list(tool_names)
        for rule in self.rules:
            # A settings file is shared with Claude Code, which may have newer tools. Its allow
            # rules are harmless, and so is a capitalized name that resembles no known tool.
            is_from_file = rule.source not in (None, "command line")
            if not rule.tool or (is_from_file and rule.verdict == "allow"):
                continue
            try:
                validate_tool_name(rule.tool, tool_names)
            except ValueError as error:
                is_typo = not rule.tool[0].isupper() or suggest_tool_name(rule.tool, tool_names)
                if is_typo or not is_from_file:
                    source = f" in {rule.source}" if is_from_file else ""
                    raise ValueError(
                        f"The {rule.verdict} rule {rule.text!r}{source}: {error}"
                    ) from None

    def grant(self, rules: Iterable[str], source: str) -> None:
        """Add allow rules until `revoke(source)`. Deny rules, ask rules and guards still win."""
        self.rules = [*self.rules, *(Rule.parse(text, "allow", source) for text in rules)]

    def revoke(self, source: str) -> None:
        """Remove the allow rules that came from `source`."""
        self.rules = [r for r in self.rules if (r.verdict, r.source) != ("allow", source)]

    def remember(self, request: Request) -> None:
        """Stop asking about exactly these commands and files, or about this custom tool."""
        self.approved_actions.update(self.list_actions(request))


def find_policies(check_permission: Callable[[], object]) -> list[Permissions]:
    """Return every `Permissions` that is consulted while `check_permission` runs.

    A policy can be any function, such as one that wraps or combines `Permissions` objects.
    """
    policies: list[Permissions] = []
    with consulted_policies.set(policies):
        check_permission()
    return policies


def get_strictness(decision: Decision) -> tuple[int, bool]:
    """Return a sort key: deny > ask > allow, then a decision with a rule > one without."""
    return ["allow", "ask", "deny"].index(decision.verdict), decision.rule is not None


def parse_rules(texts: Iterable[str], verdict: Verdict) -> list[Rule]:
    """Parse rule texts. Raise ValueError for a malformed one."""
    if isinstance(texts, str):
        raise TypeError(f"{verdict} takes a list of rules: write {verdict}=[{texts!r}].")
    rules = [Rule.parse(text, verdict) for text in texts]
    for rule in rules:
        if rule.malformed:
            raise ValueError(rule.problem)
    return rules


def matches(rule_text: str, request: Request) -> bool:
    """Return True if a hook's `if` matches the call, or might: a guard must not be skipped."""
    rule = Rule.parse(rule_text, "ask")
    if rule.malformed:
        return True
    return rule.matches_tool(request.tool) and any(
        action.uncertainty
        or (action.kind == "run" and action.approval_reason)
        or rule.matches_guard(action, request)
        for action in extract_actions(request)
    )
