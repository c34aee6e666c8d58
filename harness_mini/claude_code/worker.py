"""Run harness-mini inside the container: read a job from stdin, print its report as JSON."""

import json
import sys
from pathlib import Path

lazy from anthropic import Anthropic

from harness_mini.events import (
    NOT_STARTED,
    Event,
    HookFinished,
    PermissionDecided,
    ResponseReceived,
    ToolFinished,
)
from harness_mini.messages import Json, ToolCall, ToolResult, get_tool_calls
from harness_mini.models.lazy_sdk import enable_lazy_sdk_imports
lazy from harness_mini.builtin_tools import BUILTIN_TOOLS
lazy from harness_mini.claude_code.results import Behavior, CallRecord, HookRecord
lazy from harness_mini.extensions.assemble import assemble
lazy from harness_mini.extensions.folder import Folder
lazy from harness_mini.extensions.mcp_config import load_mcp
lazy from harness_mini.extensions.mcp_servers import McpServers
lazy from harness_mini.models import connect
lazy from harness_mini.permissions import Permissions

INTERNAL_HOOKS = ("memory", "skills")  # These belong to the harness, not to the project.


def run_job(job: Json, client: Anthropic, directory: Path, home: Path) -> Json:
    project, events = Folder(directory, home, trusted=True), list[Event]()
    settings = job["settings"] or {}
    if mode := job["permission_mode"]:
        settings["permissions"] = settings.get("permissions", {}) | {
            "defaultMode": Permissions(mode=mode).mode
        }
    setup = assemble(project, settings)
    with McpServers(load_mcp(project)) as servers:
        for diagnostic in servers.problems + setup.problems:
            print(diagnostic, file=sys.stderr)
        agent = setup.agent(
            client,
            [*BUILTIN_TOOLS, *servers.tools],
            model=job["model"],
            max_turns=job["max_turns"],
            env=job["env"] | setup.env,
            approve=lambda _: job["approve"],
            on_event=events.append,
            journal=home / ".claude" / "projects" / "project" / "journal.jsonl",
        )
        results = [agent.run(prompt) for prompt in job["prompts"]]
        agent.close()
    hooks = [
        HookRecord(e.event, e.outcome, e.detail)
        for e in events
        if isinstance(e, HookFinished) and e.name not in INTERNAL_HOOKS
    ]
    return {
        "status": results[-1].status,
        "text": results[-1].text,
        "cost_usd": sum(result.cost_usd for result in results),
        "calls": [vars(call) for call in get_calls(events)],
        "hooks": [vars(hook) for hook in hooks],
    }


def get_calls(events: list[Event]) -> list[CallRecord]:
    """Return the calls in the order in which the model made them."""
    decisions: dict[str | None, Behavior] = {}
    results: dict[str, ToolResult] = {}
    calls: list[tuple[ToolCall, str | None]] = []
    for event in events:
        match event:
            case ResponseReceived(response, accepted=True):
                calls += [(call, event.agent_id) for call in get_tool_calls(response)]
            case PermissionDecided(call, decision):
                decisions.setdefault(call.id, decision.verdict)
            case HookFinished(event="PreToolUse", outcome="blocked"):
                decisions[event.call_id] = "deny"
            case ToolFinished(call, result):
                results[call.id] = result
                if result.text.startswith("Blocked by a hook"):  # also by a broken one
                    decisions.setdefault(call.id, "deny")
    records = []
    for call, agent_id in calls:
        result, behavior = results.get(call.id, NOT_STARTED), decisions.get(call.id, "invalid")
        fields = call.id, call.name, call.input, behavior, result.text, result.is_error
        records.append(CallRecord(*fields, agent_id))
    return records


if __name__ == "__main__":
    enable_lazy_sdk_imports()
    try:
        job = json.load(sys.stdin)
        # ANTHROPIC_BASE_URL is the offline API, the only server in this network namespace.
        client = connect("live", model=job["model"], window=job["window"], max_budget_usd=1e6)
        print(json.dumps(run_job(job, client, Path.cwd(), Path.home())))
    except ValueError as error:  # invalid settings
        sys.exit(str(error))
