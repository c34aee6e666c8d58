"""An ablation experiment: remove one instruction at a time and rerun the eval tasks."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

lazy from anthropic import Anthropic

from harness_mini.extensions.memory import MemoryFile, format_memory
from harness_mini.extensions.parsing.markdown import find_imports
from harness_mini.i18n import N_, _
from harness_mini.measure.audit.items import Item
from harness_mini.measure.audit.review import Audit
from harness_mini.measure.audit.secrets import redact_secrets
lazy from harness_mini.agent import Agent
lazy from harness_mini.measure.evals import run_eval
lazy from harness_mini.measure.evals.arms import create_agent
lazy from harness_mini.measure.intervals import Estimate, gain, pass_rate, upper_bound
lazy from harness_mini.measure.tasks import Task
lazy from harness_mini.models import connection_of
lazy from harness_mini.sandbox.git import find_repository, run_git

BASELINE = "with all"
OFFLINE_ERROR = N_(
    "The removal experiment needs a real model. A script ignores most instructions, so every line "
    "would seem safe to delete. Use --backend local or live."
)


@dataclass(frozen=True)
class Effect:
    """The change in pass rate when `item` is removed."""

    item: Item
    baseline: Estimate
    change: Estimate
    verdict: str
    evidence: str  # "measured on" a model, or "simulated"
    solved_tasks: int  # with every instruction
    tolerance: float


def classify_effect(change: Estimate, solved_tasks: int, tolerance: float) -> str:
    """Call a line unneeded only if the interval excludes any loss beyond `tolerance`."""
    if change.high < 0:
        return "needed"
    if change.low > 0:
        return "harmful"
    # Only solved tasks can show a loss, so their count bounds the rate of unsampled losses.
    unsampled_rate = upper_bound(0, solved_tasks, confidence=0.975)
    if change.low >= -tolerance and unsampled_rate <= tolerance:
        return "not needed here"
    return "cannot tell"


def select_instructions(audit: Audit, only: Collection[str] = ()) -> list[Item]:
    """Return the standing instructions, or those at the FILE:LINE locations in `only`."""
    standing = [item for item in audit.items if item.standing and item.span]
    if unknown := set(only) - {item.where for item in standing}:
        raise ValueError(
            _(
                t"No standing instruction starts at {', '.join(sorted(unknown))}. "
                t"Give its file and first line as the ledger does, as in CLAUDE.md:12."
            )
        )
    if not standing:
        raise ValueError(_("This configuration has no standing instruction to remove."))
    return [item for item in standing if not only or item.where in only]


def find_imported_files(memory_file: MemoryFile, text: str) -> set[Path]:
    names = (Path(n).expanduser() if n[:2] == "~/" else n for _, n in find_imports(text))
    return {(memory_file.file.parent / name).resolve() for name in names}


def format_instructions_without(audit: Audit, item: Item | None) -> str:
    """Return the instructions, with secrets redacted, and without `item` and what it imports."""
    standing_files = [entry for entry in audit.config.setup.memory.files if not entry.paths]
    retained: list[MemoryFile] = []
    lost_imports: set[Path] = set()
    for memory_file in standing_files:  # a file precedes those that it imports
        lines = redact_secrets(memory_file.text).split("\n")
        if memory_file.kind == "import" and memory_file.file.resolve() in lost_imports:
            lost_imports |= find_imported_files(memory_file, memory_file.text)
            continue
        if item and item.source is memory_file:
            lost_imports = find_imported_files(memory_file, memory_file.text)
            del lines[item.span.start : item.span.stop]
            lost_imports -= find_imported_files(memory_file, "\n".join(lines))
        retained.append(replace(memory_file, text="\n".join(lines)))
    return format_memory(retained, audit.config.project)


def remove_from_workspace(audit: Audit, item: Item, workspace: Path) -> None:
    """Delete `item` from a task's copy of the repository, where the agent could still read it."""
    source, repository = item.source, find_repository(audit.config.project.path)
    root = repository.root if repository else audit.config.project.path
    if not (isinstance(source, MemoryFile) and source.file.is_relative_to(root)):
        return
    path = (workspace / source.file.relative_to(root)).resolve()
    if (workspace / ".git").is_dir() and path.is_relative_to(workspace) and path.is_file():
        lines = source.text.split("\n")[item.span.start : item.span.stop]
        pattern = rb"\s+".join(map(re.escape, "\n".join(lines).encode().split()))
        run_git(workspace, "update-index", "--skip-worktree", "--", str(path))  # hides the diff
        path.write_bytes(
            re.sub(rb"(?m)^[ \t]*%b[ \t\r]*$\n?" % pattern, b"", path.read_bytes(), count=1)
        )


def remove_each(
    audit: Audit,
    tasks: Sequence[Task],
    client: Anthropic,
    trials: int = 3,
    *,
    only: Collection[str] = (),
    tolerance: float = 0.1,
    out: str | Path | None = None,
    jobs: int = 1,
    max_turns: int = 20,
    max_tokens: int = 4_000,
    progress: bool = True,
    unsandboxed: bool = False,
    simulated: bool = False,
) -> list[Effect]:
    """Run `tasks` with all instructions, then without each. `out` stores and resumes runs.

    Hooks, skills and MCP servers are not loaded. `simulated` permits the offline backend,
    to demonstrate the method; its results say nothing about a real model.
    """
    connection = connection_of(client)
    if connection.backend == "offline" and not simulated:
        raise ValueError(_(OFFLINE_ERROR))
    if not 0 < tolerance < 1:
        raise ValueError(_("The tolerance is a share of the tasks, between 0 and 1, such as 0.1."))

    kind = "harness" if connection.backend == "local" else "bare"  # a local model gets its support

    def create_instructed_agent(item: Item | None, instructions: str, workspace: Path) -> Agent:
        if item:
            remove_from_workspace(audit, item, workspace)
        agent = create_agent(kind, client, workspace, unsandboxed, max_turns, max_tokens)
        agent.instructions = instructions
        return agent

    removed = {f"without {item.where}": item for item in select_instructions(audit, only)}
    arms = {
        name: partial(create_instructed_agent, item, format_instructions_without(audit, item))
        for name, item in {BASELINE: None, **removed}.items()
    }
    runs = run_eval(
        tasks, arms, trials, out=out, jobs=jobs, progress=progress, unsandboxed=unsandboxed
    )
    baseline = pass_rate(runs, BASELINE)
    solved = runs[(runs["arm"] == BASELINE) & runs["passed"]]["task"].nunique()
    evidence = (
        N_("simulated")
        if connection.backend == "offline"
        else N_(f"measured on {connection.model}")
    )
    effects = []
    for name, item in removed.items():
        change = gain(runs, name, over=BASELINE)
        verdict = classify_effect(change, solved, tolerance)
        effects.append(Effect(item, baseline, change, verdict, evidence, solved, tolerance))
    return effects
