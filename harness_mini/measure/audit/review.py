"""Load a configuration, run every check on it, and list its items."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from harness_mini.extensions.diagnostics import Diagnostic
from harness_mini.i18n import N_
from harness_mini.measure.audit.checks.hooks import check_hooks
from harness_mini.measure.audit.checks.restrictions import escalate_ignored_restriction
from harness_mini.measure.audit.checks.rules import check_rules
from harness_mini.measure.audit.checks.servers import check_servers
from harness_mini.measure.audit.checks.text import check_duplicates, check_secrets
from harness_mini.measure.audit.checks.wording import check_slow_patterns
from harness_mini.measure.audit.coverage import find_unchecked_parts, format_names
from harness_mini.measure.audit.findings import (
    LEVELS,
    Finding,
    applies_to_claude_code,
    create_finding,
)
from harness_mini.measure.audit.git_history import get_newest_date, read_line_dates
from harness_mini.measure.audit.items import Assumptions, Item, compute_yearly_cost, iterate_items
from harness_mini.measure.audit.loading import ProjectConfig, load_config, open_project
lazy from harness_mini.measure.audit.behaviour import apply_behaviour
lazy from harness_mini.measure.audit.usage import add_usage_counts

UNREADABLE_CODES = ("broken-settings", "unreadable", "bad-json")
NO_CONFIGURATION = N_(
    "No configuration was found. Name the directory that holds CLAUDE.md, .claude or a plugin."
)
CONTRADICTED = N_("The wording looks slow, but the recorded uses were not")
SERVER_NOTE = N_("MCP servers were not started, so their tools are neither checked nor priced.")
PLUGIN_NOTE = N_("A plugin's tokens are in the ledger. They are billed only where it is installed.")


@dataclass(frozen=True)
class Audit:
    findings: list[Finding]  # most severe first
    items: list[Item]
    assumptions: Assumptions
    notes: list[str]  # the scope of the audit
    not_checked: dict[str, list[str]]  # what was skipped, by reason; `notes` abbreviates it
    config: ProjectConfig = field(repr=False)

    @property
    def files_read(self) -> list[str]:
        files = map(self.config.project.format_path, self.config.texts)
        return sorted(set(files) - set(self.unreadable_files))

    @property
    def standing_tokens(self) -> int:
        return sum(item.tokens for item in self.items if item.standing)

    @property
    def usd_per_year(self) -> float:
        return sum(item.usd_per_year or 0 for item in self.items)

    @property
    def unreadable_files(self) -> list[str]:
        """The files that failed to load, and whose items are therefore missing."""
        return [finding.file for finding in self.findings if finding.code in UNREADABLE_CODES]


def audit(
    directory: str | Path,
    assumptions: Assumptions | None = None,
    transcripts: Sequence[str | Path] = (),
    user_dir: str | Path | None = None,
) -> Audit:
    """Audit the project in `directory`. Writes nothing, and runs only git."""
    assumptions = assumptions or Assumptions()
    config = load_config(open_project(Path(directory), Path(user_dir) if user_dir else None))
    items = list(iterate_items(config))
    for item in items:
        item.usd_per_year = compute_yearly_cost(item.tokens, assumptions) if item.standing else None
    not_checked = find_unchecked_parts(config)
    notes = [format_names(reason, names) for reason, names in not_checked.items()]
    notes += add_dates(items, config) if config.texts else [NO_CONFIGURATION]
    if config.servers:
        notes.append(SERVER_NOTE)
    if config.plugins.skills or config.plugins.agents:
        notes.append(PLUGIN_NOTE)
    findings = [
        create_finding(escalate_ignored_restriction(diagnostic, config), config.project)
        for diagnostic in collect_diagnostics(config, items)
    ]
    if transcripts:
        note, behaviours = add_usage_counts(items, config, [Path(path) for path in transcripts])
        findings, contradicted = apply_behaviour(findings, items, behaviours)
        if contradicted:
            notes.append(
                format_names(CONTRADICTED, [f"{f.where} [{f.code}]" for f in contradicted])
            )
        notes.append(note)
    findings = sorted(dict.fromkeys(findings), key=get_sort_key)
    return Audit(findings, items, assumptions, notes, not_checked, config)


def get_sort_key(finding: Finding) -> tuple[int, bool, float, str, int]:
    """Sort by level. Within it, measured findings come first, by the time that they cost."""
    seconds = finding.measured_seconds
    return LEVELS.index(finding.level), seconds is None, -(seconds or 0), finding.file, finding.line


def collect_diagnostics(config: ProjectConfig, items: list[Item]) -> list[Diagnostic]:
    # Drop the loader's rule diagnostics: `check_rules` repeats them with the right level.
    rule_errors = {(setting.file, setting.line, rule.problem) for setting, rule in config.rules}
    return [
        *(
            p
            for p in config.diagnostics
            if applies_to_claude_code(p) and (p.file, p.line, p.message) not in rule_errors
        ),
        *check_rules(config),
        *check_hooks(config),
        *check_servers(config),
        *check_secrets(config),
        *check_duplicates(items),
        *check_slow_patterns(config),
    ]


def add_dates(items: list[Item], config: ProjectConfig) -> list[str]:
    if not (dates := read_line_dates(config.project.path, config.texts)):
        return [N_("No ages: they need git, and a repository with its whole history.")]
    files = {
        config.project.format_path(file): text.split("\n") for file, text in config.texts.items()
    }
    for item in items:
        lines = files[item.file]
        if item.kind not in ("skill", "subagent"):
            lines = lines[item.line - 1 : item.line - 1 + (len(item.span) or 1)]
        item.since = get_newest_date(lines, dates)
    return []
