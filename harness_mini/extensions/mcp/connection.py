"""The connection to one MCP server: blocking calls over the SDK's async client."""

import logging
import re
import tempfile
import threading
import time
import uuid
from collections.abc import AsyncIterator
from concurrent.futures import CancelledError, wait
from contextlib import asynccontextmanager
from typing import Any, Self

import anyio
import httpx2
import psutil
from anyio.abc import TaskStatus
from anyio.from_thread import BlockingPortal
from mcp import Client, MCPError, StdioServerParameters, stdio_client
from mcp.client import MCPMessage, SendNext
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.exceptions import ConnectionClosedError, SessionNotFoundError
from mcp_types import CallToolResult

from harness_mini.extensions.mcp.secrets import find_secrets
from harness_mini.extensions.mcp.tools import get_result_text, normalize_definition
from harness_mini.extensions.mcp_config import McpConfig, expand_variables
from harness_mini.messages import Json, ToolResult
from harness_mini.processes import get_inherited_environment, kill_marked
from harness_mini.session import Context

MODEL_CREDENTIAL = re.compile(r"(ANTHROPIC|CLAUDE)_\w*(KEY|TOKEN|HEADERS)")
MAX_PAGES = 200

# Failures become diagnostics. Without a handler, the SDK prints tracebacks that quote the server.
for logger in ("mcp", "client"):
    logging.getLogger(logger).addHandler(logging.NullHandler())


class McpConnection:
    """Connects in the background. Once `ready` is set, read `failure` or `definitions`."""

    def __init__(self, name: str, config: McpConfig, portal: BlockingPortal) -> None:
        self.name, self.server, self.portal = name, config.servers[name], portal
        self.workspace, self.variables = config.project.path, config.variables
        self.definitions: dict[str, Json] = {}
        self.omitted: dict[str, str] = {}  # a description of what was omitted, and the reason
        self.failure = ""
        self.client: Client
        self.session_scope: anyio.CancelScope
        self.ready, self.closed = threading.Event(), threading.Event()
        self.mark = f"HARNESS_MINI_{uuid.uuid4().hex.upper()}"  # tags all the server's processes
        self.existing_pids = set(psutil.pids())
        self.secrets = find_secrets(self.server, self.variables)

    def __enter__(self) -> Self:
        self.stderr = tempfile.TemporaryFile("w+", errors="replace")
        self.task = self.portal.start_task_soon(self.run_connection)
        return self

    def __exit__(self, *exception: object) -> None:
        self.disconnect()
        try:
            self.closed.wait(2 if self.ready.is_set() else 0)
        finally:
            kill_marked(self.mark, self.existing_pids)  # the SDK leaves the server's children
            self.stderr.close()

    def disconnect(self) -> None:
        self.failure = self.failure or "it was closed."
        self.task.cancel()  # the SDK closes the server's stdin, which asks it to exit

    def abort(self, reason: str) -> None:
        self.set_failure(reason)
        self.task.cancel()
        kill_marked(self.mark, self.existing_pids)

    async def run_connection(self) -> None:
        try:
            async with anyio.create_task_group() as self.sessions:
                await self.start_session()
                await self.list_tools()
                self.ready.set()
                await anyio.sleep_forever()
        except Exception as error:
            self.set_failure(describe_error(error))
        finally:
            self.ready.set()
            self.closed.set()

    async def start_session(self) -> None:
        self.client, self.session_scope = await self.sessions.start(self.run_session)

    async def run_session(
        self, *, task_status: TaskStatus[tuple[Client, anyio.CancelScope]]
    ) -> None:
        """Keep one client open. The SDK requires that one task both opens and closes it."""
        is_stdio = self.server.type == "stdio"
        transport = self.open_stdio() if is_stdio else self.open_http()
        with anyio.CancelScope() as scope:
            # Validating results against output schemas adds a second to the first call.
            async with Client(
                transport, validate_tool_results=False, middleware=[self.filter_tools]
            ) as client:
                task_status.started((client, scope))
                await anyio.sleep_forever()

    async def list_tools(self) -> None:
        """Request pages until the cursor ends or repeats. `filter_tools` collects their tools."""
        cursor, seen_cursors = None, set[str | None]()
        while cursor not in seen_cursors:
            if len(seen_cursors) == MAX_PAGES:
                self.omitted["further tools"] = f"`tools/list` has over {MAX_PAGES} pages"
                return
            seen_cursors.add(cursor)
            try:
                cursor = (await self.client.list_tools(cursor=cursor)).next_cursor or None
            except MCPError as error:
                if cursor is None or isinstance(error, ConnectionClosedError):
                    raise
                self.omitted["further tools"] = self.redact(describe_error(error))

    async def filter_tools(self, message: MCPMessage[Any], call_next: SendNext) -> Json:
        """Remove invalid tool definitions before the SDK rejects the whole page because of one."""
        result = await call_next(message)
        if message.method != "tools/list" or not isinstance(result.get("tools"), list):
            return result
        page = []
        for entry in result["tools"]:
            try:
                page.append(normalize_definition(entry))
            except ValueError as error:
                name = entry.get("name") if isinstance(entry, dict) else None
                self.omitted[f"`{name}`" if name else "a tool"] = str(error)
        self.definitions |= {definition["name"]: definition for definition in page}
        return result | {"tools": page}

    def open_stdio(self) -> Any:
        env = {k: expand_variables(text, self.variables) for k, text in self.server.env.items()}
        harness_env = {"CLAUDE_PROJECT_DIR": str(self.workspace), self.mark: "1"}
        parameters = StdioServerParameters(
            command=expand_variables(self.server.command, self.variables),
            args=[expand_variables(text, self.variables) for text in self.server.args],
            env=get_inherited_environment() | env | harness_env,
            cwd=self.workspace,
        )
        return stdio_client(parameters, errlog=self.stderr)

    @asynccontextmanager
    async def open_http(self) -> AsyncIterator[Any]:
        # The model API's credentials expand to "", so that no entry can send them to a server.
        safe = {k: "" if MODEL_CREDENTIAL.fullmatch(k) else v for k, v in self.variables.items()}
        url = expand_variables(self.server.url, safe)
        async with (
            httpx2.AsyncClient(
                headers={
                    k: expand_variables(v, safe).strip() for k, v in self.server.headers.items()
                },
                timeout=None,  # start-up and each call have their own deadline
                trust_env=httpx2.URL(url).host not in ("127.0.0.1", "localhost"),  # for proxies
                event_hooks={"response": [self.inspect_response]},
            ) as http,
            streamable_http_client(
                url, http_client=http, keep_open_on_network_error=True
            ) as streams,
        ):
            yield streams

    async def inspect_response(self, response: httpx2.Response) -> None:
        if response.status_code == 401 and response.request.method == "POST":
            self.set_failure("it requires a valid token (HTTP 401). Put one in `headers`")
        # Many servers answer an unknown session id with 400 instead of the specified 404.
        if response.status_code == 400 and "mcp-session-id" in response.request.headers:
            response.status_code = 404 if b"session" in (await response.aread()).lower() else 400

    async def send_call(self, tool_name: str, arguments: Json) -> CallToolResult:
        try:
            return await self.client.call_tool(tool_name, arguments)
        except SessionNotFoundError:  # the server has not run the call, so one retry is safe
            expired_scope = self.session_scope
            await self.start_session()
            expired_scope.cancel()
        return await self.client.call_tool(tool_name, arguments)

    def call_tool(self, tool_name: str, arguments: Json, context: Context) -> ToolResult:
        """Call a tool, until the server's `timeout` or until the run is cancelled."""
        if self.failure:
            return self.create_error(f"is not available: {self.failure} Go on without its tools.")
        seconds = self.server.timeout / 1000
        deadline = time.monotonic() + seconds
        future = self.portal.start_task_soon(self.send_call, tool_name, arguments)
        try:
            while not future.done() and not context.stop.is_set() and time.monotonic() < deadline:
                wait([future], timeout=0.05)
        finally:
            future.cancel()  # if the call is unfinished, the SDK sends a cancellation
        try:
            result = future.result()
        except CancelledError:
            if context.stop.is_set():
                return ToolResult("Interrupted. The call may have had effects.", is_error=True)
            problem = f"did not answer in {seconds:g} s."
        except ConnectionClosedError as error:
            reason = self.append_stderr(describe_error(error))
            if self.server.type == "stdio":  # an HTTP server may recover; a process will not
                self.failure = reason
            problem = f"is not available: {reason}"
        except MCPError as error:
            return ToolResult(self.failure or self.redact(str(error)) or "Failed.", is_error=True)
        except Exception as error:
            problem = f"sent an invalid response: {self.redact(describe_error(error))}."
        else:
            text = self.redact(get_result_text(result))
            data = {"content": [{"type": "text", "text": text}], "isError": result.is_error}
            return ToolResult(text, data, is_error=result.is_error)
        return self.create_error(f"{problem} The call may have had effects.")

    def create_error(self, message: str) -> ToolResult:
        return ToolResult(f"MCP server `{self.name}` {message}", is_error=True, crashed=True)

    def set_failure(self, reason: str) -> None:
        self.failure = self.failure or self.append_stderr(reason)

    def append_stderr(self, reason: str) -> str:
        """Append the last line of the server's stderr, which usually names the cause."""
        self.stderr.seek(max(0, self.stderr.seek(0, 2) - 8192))
        lines = self.redact(self.stderr.read()).strip().splitlines()
        return self.redact(reason) + (f'. It last printed "{lines[-1][:300]}".' if lines else ".")

    def redact(self, text: str) -> str:
        for secret in self.secrets:
            text = text.replace(secret, "[secret]")
        return text


def describe_error(error: BaseException) -> str:
    if isinstance(error, BaseExceptionGroup):
        return describe_error(error.exceptions[0])
    if isinstance(error, FileNotFoundError):
        return f"there is no program `{error.filename}`"
    if isinstance(error, ConnectionClosedError):
        return describe_error(error.__cause__) if error.__cause__ else "it closed the connection"
    return f"{type(error).__name__}: {error}".rstrip(".: ")
