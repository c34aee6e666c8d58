"""Hooks and MCP servers as written, including the kinds that harness-mini cannot run."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from harness_mini.extensions.diagnostics import Diagnostic
from harness_mini.extensions.parsing.frontmatter import Document
from harness_mini.extensions.parsing.strict_json import Node
from harness_mini.extensions.settings.hooks import (
    FIELDS,
    UNSUPPORTED_EVENTS,
    UNSUPPORTED_TYPES,
    HookParser,
    RequireApproval,
)
from harness_mini.hooks import EVENTS, Hook
from harness_mini.i18n import N_
from harness_mini.messages import Json

TOOL_EVENTS = (
    "PreToolUse",
    "PostToolUse",
    "PostToolUseFailure",
    "PermissionRequest",
    "PermissionDenied",
)


@dataclass(frozen=True)
class Component:
    """An entry that may have a `command` and `args`."""

    fields: Json
    file: Path
    line: int
    plugin_root: Path | None

    @property
    def words(self) -> list[str]:
        args = self.fields.get("args")
        words = [self.fields.get("command") or "", *(args if isinstance(args, list) else [])]
        return list(map(str, words))

    @property
    def command(self) -> str:
        return " ".join(self.words)


@dataclass(frozen=True)
class Server(Component):
    name: str


@dataclass(frozen=True)
class Handler(Component):
    event: str
    matcher: str


@dataclass(frozen=True)
class HookGroup:
    """One matcher and its handlers."""

    event: str
    node: Node
    file: Path
    plugin_root: Path | None = None

    @property
    def handler_nodes(self) -> list[Node]:
        nodes = self.node.parts.get("hooks", Node([])).parts.values()
        return [node for node in nodes if isinstance(node.value, dict)]

    def iterate_handlers(self) -> Iterator[Handler]:
        for node in self.handler_nodes:
            line, matcher = node.get_line("command"), str(self.node.value.get("matcher") or "")
            yield Handler(node.value, self.file, line, self.plugin_root, self.event, matcher)

    def validate(self) -> list[Diagnostic]:
        """The loader skips events that harness-mini never fires, so parse a similar one instead."""
        event = self.event
        if event in UNSUPPORTED_EVENTS.split():
            event = "PostToolUse" if event in TOOL_EVENTS else "Stop"
        parser = HookParser(self.file, self.file.name, [])
        parser.parse_group(event, self.node)
        # The loader stops at a group's first fault, so also parse each part by itself.
        template = Hook(event if event in EVENTS else "Stop", RequireApproval())
        if self.handler_nodes:
            parser.parse_group(template.event, self.node)
            parser.parse_group(template.event, clear_field(self.node, "matcher"))
        for node in self.handler_nodes:
            parser.parse_handler(template, clear_field(node, "if"))
            parser.get_timeout(template, node)
            if node.value.get("type") not in UNSUPPORTED_TYPES:  # those have other fields
                parser.check_keys(node, FIELDS, N_("a hook"))
        return [
            replace(diagnostic, message=diagnostic.message.replace(f" {event} ", f" {self.event} "))
            for diagnostic in dict.fromkeys(parser.diagnostics)
        ]


def clear_field(node: Node, name: str) -> Node:
    return replace(node, value=node.value | {name: ""})


def parse_hook_groups(events: Node, file: Path, plugin_root: Path | None) -> Iterator[HookGroup]:
    for event, groups in events.parts.items():
        for group in groups.parts.values() if isinstance(groups.value, list) else [groups]:
            yield HookGroup(str(event), group, file, plugin_root)


def parse_frontmatter_hooks(document: Document, plugin_root: Path | None) -> Iterator[HookGroup]:
    events = Node.from_value(document.fields.get("hooks"), document.lines.get("hooks", 1))
    return parse_hook_groups(events, document.file, plugin_root)


def parse_servers(servers: Node, file: Path, plugin_root: Path | None) -> Iterator[Server]:
    for name, node in servers.parts.items():
        if isinstance(node.value, dict):
            yield Server(node.value, file, node.line, plugin_root, str(name))
