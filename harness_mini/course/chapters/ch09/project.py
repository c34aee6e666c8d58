"""A sample project with Claude Code files and a temporary home, and tables of what was loaded."""

from collections.abc import Mapping

from harness_mini.course.display.tables import show_table
from harness_mini.course.sample_project import create_sample_project
from harness_mini.extensions.assemble import Setup
from harness_mini.extensions.folder import Folder
from harness_mini.extensions.settings import Setting, Settings
from harness_mini.i18n import N_, _, translate_text
from harness_mini.rendering.theme import View, render_panel

# Values of `Setting.ignored` and `Setting.scope`, which `show_settings` translates.
N_("Overridden by the {scope} layer.")
N_("The project is not trusted.")
N_("command line")
# Dictionary keys in a cell, which become the labels of a chart.
N_("system prompt")
N_("your prompt")


def create_project_directory(
    files: Mapping[str, object] | None = None, trusted: bool = True
) -> Folder:
    """Create a sample project with `files`. `~/name` goes into a temporary home directory."""
    project = create_sample_project(
        {name.replace("~/", "../", 1): text for name, text in (files or {}).items()}
    )
    return Folder(project, home=project.parent, trusted=trusted)


def format_location(setting: Setting, project: Folder) -> str:
    return f"{project.format_path(setting.file)}:{setting.line}" if setting.file else setting.scope


def show_settings(settings: Settings) -> View:
    """Show every setting, sorted by key, with its source and whether it applies."""
    rows = [
        (
            s.key,
            s.value,
            format_location(s, settings.project),
            translate_text(s.ignored, "ch09", "configuration") or _("✓ In force"),
        )
        for s in sorted(settings.entries, key=lambda setting: setting.key)
    ]
    return show_table(rows, "measured", columns=[_("key"), _("value"), _("from"), _("effect")])


def show_diagnostics(setup: Setup) -> View:
    if not setup.problems:
        message = _("No problems found.")
        return View(render_panel("neutral", message), message)
    show = setup.settings.project.format_path
    rows = [
        (f"{show(p.file)}:{p.line}" if p.file else "", translate_text(p.message, "configuration"))
        for p in setup.problems
    ]
    return show_table(rows, "measured", columns=[_("where"), _("problem")])
