"""The progress of one issue, saved after each stage so that a killed run can resume."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

from harness_mini.text_files import write_atomically

FORMAT_VERSION = 1


@dataclass
class State:
    """An empty field belongs to a stage that has not finished."""

    path: Path | None = None  # None keeps the state in memory only
    base_commit: str = ""
    base_branch: str = ""
    has_worktree: bool = False
    prepared_commands: list[str] = field(default_factory=list)
    baseline_faults: list[str] = field(default_factory=list)
    artifacts: list[str] = field(default_factory=list)  # untracked output of the commands
    is_running_commands: bool = False

    summary: str = ""
    findings: str = ""
    plan: str = ""
    plan_feedback: str = ""
    branch: str = ""  # chosen when the plan is approved
    commit_message: str = ""  # the implementer's report on work that is not yet judged
    faults: list[str] = field(default_factory=list)
    evidence: str = ""
    passed_commit: str = ""
    approved_commit: str = ""
    pull_request: str = ""
    pull_request_url: str = ""
    published_commit: str = ""
    cost_usd: float = 0.0

    @classmethod
    def load(cls, path: Path) -> Self:
        if not path.exists():
            return cls(path)
        try:
            fields = json.loads(path.read_bytes())
            if (version := fields.pop("version")) != FORMAT_VERSION:
                raise ValueError(f"version={version} is not {FORMAT_VERSION}")
            return cls(path, **fields)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise ValueError(f"{path} is unreadable ({error}). Pass --restart.") from None

    def update(self, **changes: Any) -> None:
        """Apply `changes`, and save them together or not at all."""
        vars(self).update(changes)
        if self.path:
            fields = {name: value for name, value in asdict(self).items() if name != "path"}
            content = json.dumps({"version": FORMAT_VERSION} | fields, indent=2)
            write_atomically(self.path, content.encode(), mode=0o600)
