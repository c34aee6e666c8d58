"""Get many permission decisions from one Claude Code process, without running the calls."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from harness_mini.claude_code.container import create_container
from harness_mini.claude_code.driver import start_claude_code
from harness_mini.claude_code.results import CallRecord
from harness_mini.messages import Json
from harness_mini.models.catalog import DEFAULT_MODEL
from harness_mini.models.script import Answer, Request, ToolUse

PROMPT = "Make call "
# The shell prefix replaces each allowed command with one that does nothing.
ENVIRONMENT = {"CLAUDE_CODE_SHELL_PREFIX": "true", "CLAUDE_CODE_DISABLE_BACKGROUND_TASKS": "1"}
SEARCH_TOOLS = ("Glob", "Grep")  # These exist only if `--tools` replaces the default tools.
DEFAULT_INPUTS: dict[str, Json] = {
    "Write": {"content": ""},
    "WebFetch": {"prompt": "Summarize."},
    "Agent": {"description": "Check", "prompt": "Stop."},
}


def get_decisions(
    calls: Sequence[ToolUse],
    project: str | Path = ".",
    *,
    permission_mode: str | None = None,
    settings: Json | None = None,
    home: str | Path | None = None,
    timeout: float | None = None,
) -> list[CallRecord]:
    """Return one record for each call, decided by the rules alone: hooks are disabled.

    The calls are independent. The project is read-only, commands are not run, and the
    conversation is cleared after each. `timeout` is by default 60 seconds plus 2 for each call.
    """

    def script(request: Request) -> Answer:
        index = request.task.rpartition(PROMPT)[2]
        if request.turn or not index.isdecimal():
            return "Done."
        return complete_input(calls[int(index)], container.project)

    timeout = timeout or 60 + 2 * len(calls)
    settings = (settings or {}) | {"disableAllHooks": True}
    mcp_tools = group_mcp_tools(calls)
    servers = {"mcpServers": {name: {"type": "sdk", "name": name} for name in mcp_tools}}
    common_arguments = ["--model", DEFAULT_MODEL, "--no-session-persistence"]
    common_arguments += ["--strict-mcp-config", f"--mcp-config={json.dumps(servers)}"]
    batches = defaultdict(list)
    for index, call in enumerate(calls):
        batches[",".join(SEARCH_TOOLS) if call.name in SEARCH_TOOLS else "default"].append(index)
    records: dict[int, CallRecord] = {}
    with create_container(project, home) as container:
        container.mounts[container.project] = ("--ro-bind", container.project_copy)
        for tools, indices in batches.items():
            arguments = [*common_arguments, f"--tools={tools}"]
            with start_claude_code(
                container, script, timeout, False, permission_mode, settings, arguments, ENVIRONMENT
            ) as client:
                client.answer_mcp = partial(answer_mcp_message, mcp_tools)
                for index in indices:
                    client.run_prompt(f"{PROMPT}{index}")
                    if new_records := client.get_calls():
                        records[index] = classify_removed_mcp_tool(new_records[0], client.messages)
                    client.run_prompt("/clear")
                    client.messages.clear()
                    client.decisions.clear()
            if missing := [index for index in indices if index not in records]:
                errors = " ".join([container.stderr, *(item.error for item in container.exchanges)])
                raise ValueError(f"Claude Code stopped at call {missing[0] + 1}. {errors.strip()}")
    return [records[index] for index in range(len(calls))]


def complete_input(call: ToolUse, project: Path) -> ToolUse:
    """Make the fields that no rule reads valid: Claude Code validates a call before it decides."""
    fields = DEFAULT_INPUTS.get(call.name, {}) | call.input
    if call.name == "Edit":
        path, text = (project / str(fields.get("file_path"))).resolve(), ""
        if path.is_relative_to(project) and path.is_file():
            text = path.read_text(errors="replace").strip()[:1]
        # A settings file must remain valid JSON.
        fields |= {"old_string": text, "new_string": f" {text or '{}'}", "replace_all": True}
    return ToolUse(call.name, fields)


def group_mcp_tools(calls: Sequence[ToolUse]) -> dict[str, set[str]]:
    """Return the tool names of each MCP server that `calls` use."""
    tools = defaultdict(set)
    for call in calls:
        match call.name.split("__", 2):
            case ["mcp", server, tool]:
                tools[server].add(tool)
    return tools


def classify_removed_mcp_tool(record: CallRecord, messages: list[Json]) -> CallRecord:
    """A stub server offers every tool, so one that a connected server lacks has been denied."""
    session = next(message for message in messages if message.get("subtype") == "init")
    prefixes = tuple(
        f"mcp__{server['name']}__"
        for server in session["mcp_servers"]
        if server["status"] == "connected"
    )
    is_removed = record.name.startswith(prefixes) and record.name not in session["tools"]
    return replace(record, decision="deny") if is_removed else record


def answer_mcp_message(tools: dict[str, set[str]], server: str, message: Json) -> Json:
    """Stand in for an MCP server whose tools accept any input and do nothing."""
    match message:
        case {"method": "initialize", "params": {"protocolVersion": version}}:
            info = {"name": server, "version": "1"}
            return {"protocolVersion": version, "capabilities": {"tools": {}}, "serverInfo": info}
        case {"method": "tools/list"}:
            return {
                "tools": [{"name": n, "inputSchema": {"type": "object"}} for n in tools[server]]
            }
    return {"content": []}
