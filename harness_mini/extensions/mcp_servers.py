"""Run a project's MCP servers through the official SDK, and provide their tools to an Agent."""

import atexit
import time
from contextlib import ExitStack
from typing import Self

lazy from anyio.from_thread import start_blocking_portal

from harness_mini.extensions.diagnostics import Diagnostic
from harness_mini.extensions.mcp_config import McpConfig
from harness_mini.i18n import N_
from harness_mini.session import Tool
lazy from harness_mini.extensions.mcp.connection import McpConnection
lazy from harness_mini.extensions.mcp.tools import MAX_TOOL_NAME, create_tool

# The diagnostics below, as whole sentences for translation.
MESSAGES = (
    N_("MCP server `{name}` waits for you to trust this project. {advice}"),
    N_("MCP server `{name}` did not start: {failure} Going on without it. {advice}"),
    N_("Read .mcp.json, then run with --trust."),
    N_("Check its entry, and try it by hand."),
    N_("there is no program `{name}`."),
    N_("it did not answer within {timeout} s."),
)


class McpServers:
    """Starts the servers concurrently. They run until `close()`, the end of a `with`, or exit.

    `tools` holds the tools of those that started, and `problems` the diagnostics.
    """

    def __init__(self, config: McpConfig, startup_seconds: float = 30) -> None:
        self.config = config
        self.tools: list[Tool] = []
        self.problems = list(config.problems)
        self.exit_stack = ExitStack()
        if not config.project.trusted:
            for name in config.servers:
                advice = "Read .mcp.json, then run with --trust."
                self.report(name, "untrusted", f"waits for you to trust this project. {advice}")
        elif config.servers:
            atexit.register(self.close)
            try:
                self.start_servers(startup_seconds)
            except BaseException:  # including KeyboardInterrupt
                self.close()
                raise

    def start_servers(self, timeout: float) -> None:
        # The SDK's event loop runs on its own thread, so that it outlives a notebook cell.
        portal = self.exit_stack.enter_context(start_blocking_portal())
        connections = [
            self.exit_stack.enter_context(McpConnection(name, self.config, portal))
            for name in self.config.servers
        ]
        for connection in connections:  # disconnect from all before waiting for any to exit
            self.exit_stack.callback(connection.disconnect)
        deadline = time.monotonic() + timeout
        for connection in connections:
            if not connection.ready.wait(max(0, deadline - time.monotonic())):
                connection.abort(f"it did not answer within {timeout:g} s")
            if connection.failure:
                advice = "Going on without it. Check its entry, and try it by hand."
                message = f"did not start: {connection.failure} {advice}"
                self.report(connection.name, "mcp-failed", message)
            else:
                self.add_tools(connection)

    def add_tools(self, connection: McpConnection) -> None:
        used_names, omitted = {tool.name for tool in self.tools}, dict(connection.omitted)
        # A fixed order keeps the request prefix stable, so that the prompt cache stays valid.
        for name, definition in sorted(connection.definitions.items()):
            tool = create_tool(connection.name, definition, connection.call_tool)
            if tool.name in used_names or len(tool.name) > MAX_TOOL_NAME:
                omitted[f"`{name}`"] = f"`{tool.name}` is taken, or over {MAX_TOOL_NAME} characters"
            else:
                self.tools.append(tool)
                used_names.add(tool.name)
        for subject, reason in omitted.items():
            self.report(connection.name, "mcp-bad-tool", f"cannot offer {subject}: {reason}.")

    def report(self, server_name: str, code: str, message: str) -> None:
        line, message = self.config.lines[server_name], f"MCP server `{server_name}` {message}"
        self.problems.append(Diagnostic(self.config.file, line, code, message))

    def close(self) -> None:
        atexit.unregister(self.close)
        self.exit_stack.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
