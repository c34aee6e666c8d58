"""Count how often each rule, hook, skill and subagent fired in past transcripts.

Claude Code records no permission decisions and only some hook runs, so the recorded tool calls
are replayed against the current rules and matchers. Nothing is executed.
"""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from harness_mini.i18n import N_, _
from harness_mini.measure.audit.behaviour import Behaviour, BehaviourRecorder, Subject
from harness_mini.measure.audit.components import Handler
from harness_mini.measure.audit.items import Item
from harness_mini.measure.audit.loading import ProjectConfig
from harness_mini.measure.audit.rule_index import RuleIndex
from harness_mini.measure.steps import Compacted, HookRun, Prompt, Reply, Result, Step
from harness_mini.measure.transcripts import Transcript, find_transcripts
from harness_mini.messages import ToolCall
from harness_mini.permissions import Permissions, Request, Rule, matches
from harness_mini.permissions.actions import extract_actions
from harness_mini.runtime.hook_runner import matches_name

IGNORED_INPUTS = (
    "content",
    "old_string",
    "new_string",
    "prompt",
    "description",
)  # no rule reads these

CallKey = tuple[str, str, str]  # tool name, input as JSON, cwd; equal calls are evaluated once


@dataclass
class UsageCounts:
    requested: Counter[CallKey] = field(default_factory=Counter)
    succeeded: Counter[CallKey] = field(default_factory=Counter)
    hook_runs: Counter[tuple[str, str]] = field(default_factory=Counter)
    hook_blocks: Counter[tuple[str, str]] = field(default_factory=Counter)
    seen: set[int] = field(default_factory=set)
    recorder: BehaviourRecorder = field(default_factory=BehaviourRecorder)

    def add(self, step: Step) -> None:
        match step:
            case Reply() if self.is_new(step, step.id):
                self.recorder.add(step)
                self.requested.update(get_call_key(call, step) for call in step.calls)
            case Result() if self.is_new(step, step.call.id):
                self.recorder.add(step)
                if not step.is_error:
                    self.succeeded[get_call_key(step.call, step.reply)] += 1
            case Prompt() | Compacted():
                self.recorder.add(step)
            case HookRun() if self.is_new(step, step.event + step.name):
                self.hook_runs[step.event, step.name] += 1
                self.hook_blocks[step.event, step.name] += step.outcome == "blocked"

    def is_new(self, step: Step, name: str) -> bool:
        """Deduplicate steps: a forked conversation begins with a copy of its parent's lines."""
        key = hash((name, step.end))
        is_duplicate = bool(step.end) and key in self.seen  # undecidable without a timestamp
        self.seen.add(key)
        return not is_duplicate


def get_call_key(call: ToolCall, reply: Reply) -> CallKey:
    input = {name: value for name, value in call.input.items() if name not in IGNORED_INPUTS}
    tool = "Agent" if call.name == "Task" else call.name  # its name in older transcripts
    return tool, json.dumps(input), reply.cwd


def add_usage_counts(
    items: list[Item], config: ProjectConfig, paths: list[Path]
) -> tuple[str, dict[Subject, Behaviour]]:
    """Set `fired` and `blocked` on `items`. Return a note on the data, and what was observed."""
    usage, transcripts, errors = UsageCounts(), list_transcripts(paths), []
    for transcript in transcripts:
        try:
            for step in transcript:
                usage.add(step)
        except (
            ValueError,
            OSError,
        ) as error:  # Claude Code leaves some files with no message in them
            errors.append(error)
    if len(errors) == len(transcripts):
        raise errors[0]
    project = config.project.path
    decided = count_decisions(usage, config)
    for item in items:
        if isinstance(rule := item.source, Rule):
            item.fired = decided[rule.verdict, rule.text]
        elif isinstance(hook := item.source, Handler):
            key = hook.event, str(hook.fields.get("command"))
            calls = {"PreToolUse": usage.requested, "PostToolUse": usage.succeeded}.get(hook.event)
            if calls is None:  # not a tool event, so only recorded runs can be counted
                item.fired = usage.hook_runs.get(key)
            else:
                item.fired = count_matching_calls(hook, calls, project)
            item.blocked = usage.hook_blocks.get(key)
        elif item.kind in ("skill", "subagent"):
            behaviour = usage.recorder.behaviours.get((item.kind, item.name))
            item.fired = len(behaviour.uses) if behaviour else 0
    read_count = len(transcripts) - len(errors)
    note = N_(
        f"Firings come from {usage.requested.total():,} calls in {read_count:,} "
        f"transcripts ({len(errors):,} more could not be read), replayed on the current rules."
    )
    return note, usage.recorder.behaviours


def list_transcripts(paths: list[Path]) -> list[Transcript]:
    transcripts: dict[Path, Transcript] = {}
    for path in (path.expanduser().resolve(strict=True) for path in paths):
        if not (below_path := find_transcripts(path)):
            raise ValueError(_(t"{path} holds no transcript. Name a .jsonl file or its directory."))
        transcripts |= {transcript.path: transcript for transcript in below_path}
    return list(transcripts.values())


def create_request(key: CallKey, project: Path) -> Request:
    tool, input, cwd = key
    return Request(tool, json.loads(input), Path(cwd.replace("\0", "") or project))


def count_decisions(usage: UsageCounts, config: ProjectConfig) -> Counter[tuple[str, str | None]]:
    """Count the tool calls that each rule decided."""
    index = RuleIndex([rule for _, rule in config.rules if not rule.problem])
    directories = config.setup.permissions.directories
    decided: Counter[tuple[str, str | None]] = Counter()
    for key, count in usage.requested.items():
        request = create_request(key, config.project.path)
        actions = extract_actions(request)
        policy = Permissions(rules=index.find_candidates(repr(actions)), directories=directories)
        decisions = (policy.evaluate_action(action, request) for action in actions)
        decided.update({(decision.verdict, decision.rule): count for decision in decisions})
    return decided


def count_matching_calls(hook: Handler, calls: Counter[CallKey], project: Path) -> int | None:
    """Count the tool calls that match the hook's matcher and its `if` condition."""
    condition = str(hook.fields.get("if") or "")
    try:
        tools = {tool for tool in {key[0] for key in calls} if matches_name(hook.matcher, tool)}
    except re.error:
        return None
    return sum(
        count
        for key, count in calls.items()
        if key[0] in tools and (not condition or matches(condition, create_request(key, project)))
    )
