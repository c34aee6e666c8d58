"""Describe what an audit did not check, so that an absence of findings is not misread."""

from collections.abc import Iterator
from pathlib import Path

from harness_mini.i18n import N_
from harness_mini.measure.audit.checks.language import is_supported_language
from harness_mini.measure.audit.checks.scripts import find_scripts
from harness_mini.measure.audit.loading import ProjectConfig
from harness_mini.measure.audit.secrets import redact_for_report

MAX_NAMES = 10
CONFIG_FILE_NAMES = (
    "CLAUDE.md",
    "SKILL.md",
    ".mcp.json",
    ".lsp.json",
    "hooks.json",
    "monitors.json",
)
CONFIG_DIRECTORIES = {".claude", ".claude-plugin", "output-styles"}


def format_names(reason: str, names: list[str]) -> str:
    remainder = f" and {len(names) - MAX_NAMES:,} more" if len(names) > MAX_NAMES else ""
    return f"{reason}: {', '.join(names[:MAX_NAMES]) or 'none'}{remainder}."


def find_unchecked_parts(config: ProjectConfig) -> dict[str, list[str]]:
    """Map each reason for skipping to the files, lines or plugins that it applies to."""
    format_path = config.project.format_path
    enabled_plugins = [
        setting.key.removeprefix("enabledPlugins.")
        for setting in config.setup.settings.entries
        if setting.key.startswith("enabledPlugins.") and setting.value
    ]
    names_by_reason = {
        N_("Not read"): [
            *map(format_path, find_unread_files(config)),
            *config.plugins.unread_fields,
        ],
        N_("Plugins not read, because their source is elsewhere"): [
            *config.plugins.remote_names,
            *enabled_plugins,
        ],
        N_("Not followed, because it leads out of the directory"): [
            f"{format_path(diagnostic.file)}:{diagnostic.line}"
            for diagnostic in config.diagnostics
            if diagnostic.code == "untrusted" and diagnostic.file
        ],
        N_("Script not read, because its path is external or computed"): [
            f"{format_path(component.file)}:{component.line}"
            for component in [*config.handlers, *config.servers]
            if any(script.path is None for script in find_scripts(component, config.project))
        ],
        N_("Wording not checked, because it seems to be neither English nor Japanese"): [
            format_path(document.file)
            for document in config.skills + config.agents
            if not is_supported_language(document.body)
        ],
    }
    return {
        reason: list(dict.fromkeys(map(redact_for_report, names)))
        for reason, names in names_by_reason.items()
        if names
    }


def find_unread_files(config: ProjectConfig) -> Iterator[Path]:
    """Yield configuration files that were not loaded, and the supporting files of skills."""
    skill_directories = {file.parent for file in config.texts if file.name == "SKILL.md"}
    loaded = {file.resolve() for file in config.texts}
    for file in config.candidate_files:
        is_relevant = (
            file.name in CONFIG_FILE_NAMES
            or CONFIG_DIRECTORIES.intersection(file.parts[len(config.project.path.parts) :])
            or (file.suffix == ".md" and skill_directories.intersection(file.parents))
        )
        if is_relevant and file.resolve() not in loaded:
            yield file
