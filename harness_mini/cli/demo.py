"""`harness-mini demo`: watch the agent fix a failing test."""

from pathlib import Path

import click

from harness_mini.cli.options import apply_harness_option, harness_option
from harness_mini.i18n import _
lazy from harness_mini import BUILTIN_TOOLS, Agent, connect
lazy from harness_mini.cli.printer import Printer
lazy from harness_mini.course.sample_project import TEST_COMMAND, create_sample_project, run_tests
lazy from harness_mini.course.scripts.bug_fix import FIX_THE_TEST, fix_the_test
lazy from harness_mini.loader import create_plugins
lazy from harness_mini.permissions import Permissions


@click.command()
@harness_option
def demo(harness: Path | None) -> None:
    """Watch the agent fix a failing test, offline, in a temporary directory."""
    apply_harness_option(harness)
    plugin_tools, middleware = create_plugins()
    click.echo(_("A script plays the model. The files, the edit and the tests are real.") + "\n")
    project = create_sample_project()
    agent = Agent(
        connect(script=fix_the_test),
        tools=[*BUILTIN_TOOLS, *plugin_tools],
        middleware=middleware,
        workspace=project,
        permissions=Permissions(allow=["Edit", "Write", f"Bash({TEST_COMMAND})"]),
        on_event=Printer(),
    )
    agent.run(FIX_THE_TEST)

    report = run_tests(project)
    click.echo("\n" + _(t"Checked without the agent: {report.splitlines()[-1]}."))
    if not report.endswith(" 0 failed"):
        command = f"check {harness}" if harness else "doctor"
        raise ValueError(_(t"The test still fails. Run `harness-mini {command}` to find out why."))
    if not harness:
        click.echo(_("To learn how it works, run `python start.py` and open chapter 1."))
