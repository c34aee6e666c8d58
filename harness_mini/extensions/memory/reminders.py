"""Deferred memory: a subdirectory's CLAUDE.md and rules with `paths` follow a tool's result."""

import os
import threading
from collections import defaultdict
from pathlib import Path

from harness_mini.extensions.memory import Memory, format_memory
from harness_mini.hooks import Hook, add_context
from harness_mini.messages import Json
from harness_mini.permissions import Request
from harness_mini.permissions.actions import extract_actions

FILE_VIEWERS = ("cat", "head", "tail", "sed", "nl", "grep", "rg")
MAX_FILES = 100  # for one command, whose globs may match many more


def list_used_files(tool_name: str, input: Json, workspace: Path) -> list[Path]:
    """Return the file of a file tool, or those that a Bash command printed."""
    if tool_name in ("Read", "Edit", "Write") and isinstance(input.get("file_path"), str):
        return [Path(os.path.normpath(workspace / input["file_path"]))]
    if tool_name != "Bash":
        return []
    actions = extract_actions(Request("Bash", input, workspace))
    return [
        action.file.real
        for action in actions
        if action.operand_of and action.operand_of.subject.partition(" ")[0] in FILE_VIEWERS
        if action.file and action.file.real.is_file()
    ][:MAX_FILES]


class Reminders:
    """Sends each file to each agent once, and again after compaction, which may have removed it."""

    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.sent_files: dict[str | None, set[Path]] = defaultdict(set)
        self.reported = set(memory.problems)
        self.lock = threading.Lock()  # reads run concurrently

    def create_hooks(self) -> list[Hook]:
        return [
            Hook("PostToolUse", self.add_deferred, matcher="Read|Edit|Write|Bash", name="memory"),
            Hook("PreCompact", self.clear_sent_files, name="memory"),
        ]

    def add_deferred(self, input: Json) -> Json | None:
        with self.lock:
            sent_files = self.sent_files[input.get("agent_id")]
            unsent, warnings = [], []
            for file in list_used_files(
                input["tool_name"], input["tool_input"], Path(input["cwd"])
            ):
                entries, diagnostics = self.memory.find_deferred(file)
                unsent += [entry for entry in entries if entry.file not in sent_files]
                sent_files.update(entry.file for entry in entries)
                warnings += [str(item) for item in diagnostics if item not in self.reported]
                self.reported.update(diagnostics)
        if not unsent and not warnings:
            return None
        output = add_context("PostToolUse", format_memory(unsent, self.memory.project))
        return output | {"systemMessage": "\n".join(warnings)}

    def clear_sent_files(self, input: Json) -> None:
        self.sent_files.pop(input.get("agent_id"), None)
