"""Chapter 17's sample project, whose configuration was never pruned, and views of its audit."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from harness_mini.agent import Agent
from harness_mini.course.chapters.ch17.scripts import ROUTINE_TASKS, run_task_calls
from harness_mini.course.display.tables import show_table
from harness_mini.course.sample_project import SAMPLE_PROJECT, create_sample_project
from harness_mini.extensions.assemble import assemble
from harness_mini.extensions.folder import Folder
from harness_mini.i18n import N_, _
from harness_mini.measure.audit import Finding
from harness_mini.measure.audit.translation import translate_stored_text
from harness_mini.measure.tasks import Task
from harness_mini.models import connect
from harness_mini.rendering.theme import View

BLOATED_PROJECT = SAMPLE_PROJECT.with_name("bloated")
# Verdicts and ledger statuses that the chapter's chart and table display.
STORED_TEXTS = (
    *(N_("needed"), N_("harmful"), N_("not needed here")),
    *(N_("answered"), N_("overdue"), N_("changed or gone")),
)


def create_bloated_project(changes: Mapping[str, object] | None = None) -> Path:
    """A temporary copy, whose tests pass. `changes` replaces files; a dict is written as JSON."""
    paths = (
        file for file in BLOATED_PROJECT.rglob("*.*") if file.is_file() and file.suffix != ".pyc"
    )
    files = {file.relative_to(BLOATED_PROJECT).as_posix(): file.read_text() for file in paths}
    buggy_source = (SAMPLE_PROJECT / "shop/shipping.py").read_text()
    files["shop/shipping.py"] = buggy_source.replace(" > ", " >= ")
    return create_sample_project({**files, **(changes or {})})


def create_agent(project: Path, **options: Any) -> Agent:
    """Return a scripted agent with the instructions, rules and hooks of `project`."""
    setup = assemble(Folder(project, home=project.parent, trusted=True))
    return setup.agent(connect(script=run_task_calls), **options)


def record_journals() -> Path:
    """Run the routine tasks in a bloated project, and return the directory of their journals."""
    project = create_bloated_project()
    journals = project.with_name("journals")
    for number, prompt in enumerate(ROUTINE_TASKS):
        create_agent(project, journal=journals / f"{number}.jsonl").run(prompt)
    return journals


def create_shipping_tasks(count: int) -> list[Task]:
    """Eval tasks. Every fifth order goes to Okinawa, so the first four never do."""
    tasks = []
    for number in range(count):
        destination = ["Tokyo", "Osaka", "Sapporo", "Nagoya", "Okinawa"][number % 5]
        goods = 6000 + 10 * number if number % 3 else 2000 + 10 * number
        fee = 0 if goods >= 5000 and destination != "Okinawa" else 495
        prompt = f"What is the shipping fee on goods worth {goods} to {destination}?"
        tasks.append(Task(id=f"order-{number}", prompt=prompt, answer=str(fee)))
    return tasks


def show_findings(findings: Iterable[Finding], fixes: bool = False) -> View:
    rows = [
        {
            N_("level"): _(finding.level).replace(" ", "\N{NO-BREAK SPACE}"),
            N_("where"): finding.where,
            N_("what is wrong"): translate_stored_text(finding.message).replace("`", ""),
        }
        | ({N_("fix"): _(finding.fix).replace("`", "")} if fixes else {})
        for finding in findings
    ]
    return show_table(rows or [{N_("findings"): N_("None.")}], "measured")
