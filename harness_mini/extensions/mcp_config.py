"""Parse a project's .mcp.json, without starting a process or opening a connection."""

import os
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from harness_mini.extensions.diagnostics import Diagnostic, SetupError, suggest_name
from harness_mini.extensions.folder import Folder
from harness_mini.extensions.parsing.strict_json import Node, read_json
from harness_mini.extensions.settings import load_settings
from harness_mini.i18n import N_

VARIABLE = re.compile(r"\$\{(\w+)(?::-([^{}]*))?\}")
REQUIRED_FIELDS = {"stdio": "command", "http": "url", "streamable-http": "url"}


class ServerConfig(BaseModel):
    """One server's entry. Variables are expanded at start-up, so its repr contains no secret."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False)

    type: str = "stdio"
    command: str = ""
    args: list[str] = Field(default=[], repr=False)
    env: dict[str, str] = Field(default={}, repr=False)
    url: str = Field(default="", repr=False)
    headers: dict[str, str] = Field(default={}, repr=False)
    timeout: float = Field(default=120_000, gt=0)  # milliseconds for each call
    disabled: bool = False  # not in Claude Code, but other clients honor it
    description: str = ""  # unused

    def get_templates(self) -> list[str]:
        return [self.command, *self.args, *self.env.values(), self.url, *self.headers.values()]


@dataclass
class McpConfig:
    project: Folder
    servers: dict[str, ServerConfig] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    problems: list[Diagnostic] = field(default_factory=list)

    @property
    def file(self) -> Path:
        return self.project.path / ".mcp.json"

    @property
    def variables(self) -> dict[str, str]:
        return {**os.environ, "CLAUDE_PROJECT_DIR": str(self.project.path)}

    def report(self, line: int, code: str, message: str) -> None:
        self.problems.append(Diagnostic(self.file, line, code, message))


def load_mcp(folder: Folder, disabled: Collection[str] = ()) -> McpConfig:
    """Return the project's servers except invalid ones and those disabled here or in settings."""
    config = McpConfig(folder)
    settings = load_settings(folder, skip_broken=True)  # `assemble` reports invalid settings
    disabled = [*disabled, *settings.get_values("disabledMcpjsonServers")]
    try:
        root = read_json(config.file) if config.file.exists() else Node({})
    except SetupError as error:  # not fatal: the run loses tools, but no guard
        config.problems.append(error.problem)
        return config
    servers = root.parts.get("mcpServers", Node(None if root.parts else {}, root.line))
    if not isinstance(servers.value, dict):
        message = N_('No servers were loaded. List them as {"mcpServers": {"NAME": {...}}}.')
        config.report(servers.line, "mcp-bad-server", message)
        return config
    for name, node in servers.parts.items():
        server = None if name in disabled else read_server(name, node, config)
        if server and not server.disabled:
            config.servers[name], config.lines[name] = server, node.line
    return config


def read_server(name: str, node: Node, config: McpConfig) -> ServerConfig | None:
    def skip(key: str, reason: str, code: str = "mcp-bad-server") -> None:
        config.report(node.get_line(key), code, N_(f"MCP server `{name}` was skipped: {reason}"))

    if not isinstance(node.value, dict):
        skip("", N_("it should be an object with a `command` or a `url`."))
        return None
    for key in sorted(node.parts.keys() - ServerConfig.model_fields.keys()):
        message = f"`{key}` is ignored here.{suggest_name(key, ServerConfig.model_fields)}"
        config.report(node.get_line(key), "mcp-unknown-key", message)
    try:
        server = ServerConfig.model_validate(node.value)
    except ValidationError as error:
        first_error = error.errors()[0]
        skip(
            str(first_error["loc"][0]),
            f"`{'.'.join(map(str, first_error['loc']))}`: {first_error['msg']}.",
        )
        return None
    if server.type not in REQUIRED_FIELDS:
        code = "unsupported-mcp-type" if server.type in ("sse", "ws") else "mcp-bad-server"
        skip(
            "type",
            N_(f"`type` is `{server.type}`. harness-mini supports `stdio` and `http`."),
            code,
        )
    elif server.url and "type" not in node.parts:
        skip("url", N_('it has a `url` but no `type`. Add "type": "http".'))
    elif not getattr(server, REQUIRED_FIELDS[server.type]):
        skip("", N_(f"it needs a `{REQUIRED_FIELDS[server.type]}`."))
    else:
        check_server(name, server, node, config)
        return server
    return None


def check_server(name: str, server: ServerConfig, node: Node, config: McpConfig) -> None:
    """Report valid entries that are probably mistakes."""
    variables = config.variables
    for unset in sorted(
        {
            match[1]
            for text in server.get_templates()
            for match in VARIABLE.finditer(text)
            if match[2] is None
        }
    ):
        if unset not in variables:
            message = f"MCP server `{name}` uses ${{{unset}}}, which is not set. Export it first."
            config.report(node.line, "mcp-unset-variable", message)
    if server.timeout < 1000:
        message = N_(
            f"`timeout` is in milliseconds, so `{name}` gets under a second for each call."
        )
        config.report(node.get_line("timeout"), "mcp-short-timeout", message)


def expand_variables(text: str, variables: Mapping[str, str]) -> str:
    """Expand ${NAME} and ${NAME:-default}. Unlike in a shell, an empty variable counts as set."""
    return VARIABLE.sub(
        lambda match: variables.get(match[1], match[0] if match[2] is None else match[2]), text
    )
