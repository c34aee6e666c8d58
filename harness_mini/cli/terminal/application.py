"""Turn the flags of `run` into an agent, with its MCP servers and its journal."""

import sys
from collections.abc import Sequence
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Self

import click
lazy from anthropic import Anthropic

from harness_mini.agent import Agent
from harness_mini.builtin_tools import BUILTIN_TOOLS
from harness_mini.cli.terminal.screen import Screen, print_warning, report_to_stderr
from harness_mini.extensions import conversations
from harness_mini.extensions.assemble import Setup, assemble
from harness_mini.extensions.diagnostics import Diagnostic
from harness_mini.extensions.folder import real_folder
from harness_mini.extensions.mcp_config import load_mcp
from harness_mini.extensions.mcp_servers import McpServers
from harness_mini.extensions.undo import Undo
from harness_mini.i18n import _
from harness_mini.loader import create_plugins
from harness_mini.messages import Json
from harness_mini.models import connect, connection_of
from harness_mini.permissions import Permissions
lazy from harness_mini.course.scripts.bug_fix import FIX_THE_TEST, fix_the_test
lazy from harness_mini.extensions.parsing.frontmatter import split_items
lazy from harness_mini.extensions.small_model import add_support
lazy from harness_mini.i18n.runtime_messages import translate_error
lazy from harness_mini.models.script import Answer, Request

MAX_DIAGNOSTICS = 8


def connect_for_terminal(
    backend: str | None,
    model: str | None,
    base_url: str | None,
    window: int | None,
    budget_usd: float | None,
) -> Anthropic:
    """Return a client. Offline, its script fixes the sample project's failing test."""

    def script(request: Request) -> Answer:
        return fix_the_test(request) if request.prompt == FIX_THE_TEST else None

    client = connect(
        backend, model=model, base_url=base_url, window=window, max_budget_usd=budget_usd
    )
    if connection_of(client).backend != "offline":
        return client
    return connect(script=script, model=model, window=window, max_budget_usd=budget_usd)


def load_setup(
    path: Path, trust: bool, mode: str | None, allowed_tools: Sequence[str], is_interactive: bool
) -> Setup:
    """Load the project's configuration. If part of it requires trust, ask an interactive user."""
    allow = [rule for text in allowed_tools for rule in split_items(text)]
    Permissions(allow=allow, mode=mode or "default")  # Raises ValueError for an invalid flag.
    flags = {"permissions": {"allow": allow} | ({"defaultMode": mode} if mode else {})}
    project = real_folder(path, trust)
    setup = assemble(project, flags)
    if project.trusted or not is_interactive or not sys.stdin.isatty():
        return setup
    diagnostics = setup.problems + McpServers(load_mcp(project)).problems
    untrusted_files = {d.file for d in diagnostics if d.code == "untrusted" and d.file}
    if names := ", ".join(sorted(map(project.format_path, untrusted_files))):
        print_warning(_(t"These files would run code or extend the agent's permissions: {names}"))
        if click.confirm(_("Have you read them, and do you trust this directory from now on?")):
            return assemble(real_folder(path, trust_now=True), flags)
    return setup


class Application:
    """One invocation of `run`. Exiting the context stops its servers and unlocks its journals."""

    def __init__(
        self, client: Anthropic, setup: Setup, options: Json, resume: bool, aids: bool, quiet: bool
    ) -> None:
        self.client, self.setup, self.options, self.resume = client, setup, options, resume
        self.connection, self.project = connection_of(client), setup.settings.project
        self.use_aids = aids and self.connection.backend == "local"
        self.quiet = quiet
        self.exit_reason = "other"  # for SessionEnd hooks
        self.initial_rules = list(setup.permissions.rules)
        self.undo = Undo()
        self.exit_stack = ExitStack()

    @cached_property
    def screen(self) -> Screen:
        return Screen()

    def __enter__(self) -> Self:
        with ExitStack() as exit_stack:
            self.exit_stack = exit_stack
            self.servers = exit_stack.enter_context(McpServers(load_mcp(self.project)))
            # Server diagnostics come first: `audit` starts no servers, so it cannot list them.
            self.print_diagnostics(self.servers.problems + self.setup.problems)
            self.agent = self.start_conversation(self.resume)
            self.exit_stack = exit_stack.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        with self.exit_stack:
            self.agent.close(self.exit_reason)

    def start_conversation(self, resume: bool = False) -> Agent:
        permissions = self.setup.permissions  # Granted permissions last for one conversation.
        permissions.rules, permissions.approved_actions = list(self.initial_rules), set()
        get_journal = (
            conversations.find_latest_journal if resume else conversations.create_journal_path
        )
        journal = self.exit_stack.enter_context(
            conversations.lock_journal(get_journal(self.project.path))
        )
        undo_directory = conversations.get_undo_directory(journal)
        if resume:
            self.undo = Undo(undo_directory)
        self.undo.directory = undo_directory  # Changes made before /clear stay undoable.
        plugin_tools, middleware = create_plugins()
        tools = [*self.undo.track(BUILTIN_TOOLS), *self.servers.tools, *plugin_tools]
        on_event = report_to_stderr if self.quiet else self.screen
        agent = self.setup.agent(
            self.client,
            tools,
            journal=journal,
            on_event=on_event,
            middleware=middleware,
            **self.options,
        )
        return add_support(agent) if self.use_aids else agent

    def print_diagnostics(self, diagnostics: list[Diagnostic]) -> None:
        for diagnostic in diagnostics[:MAX_DIAGNOSTICS]:
            file, line = diagnostic.file, diagnostic.line
            location = f"{self.project.format_path(file)}:{line}: " if file else ""
            print_warning(location + translate_error(diagnostic.message))
        if (omitted_count := len(diagnostics) - MAX_DIAGNOSTICS) > 0:
            print_warning(_(t"... and {omitted_count} more. `harness-mini audit` lists them."))
