"""Run a version of chapter 14's report skill, and profile it on the simulated clock."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from harness_mini.agent import Agent
from harness_mini.builtin_tools import Glob, Read, Write
from harness_mini.course.chapters.ch14.daily_notes import MonthlyNotes
from harness_mini.course.chapters.ch14.latency import simulate_timestamps
from harness_mini.course.chapters.ch14.scripts import follow_skill, format_reports
from harness_mini.course.sample_project import create_sample_project
from harness_mini.events import Event, ToolFinished
from harness_mini.hooks import Hook, block
from harness_mini.measure.profile import Profile, profile
from harness_mini.messages import Json
from harness_mini.models import connect
from harness_mini.models.script import Script
from harness_mini.permissions import Permissions
from harness_mini.runtime.journal import Journal
from harness_mini.session import Tool, ToolError
from harness_mini.tools import tool

STOCK = {"kettles": 40, "mugs": 250, "tea": 90}


@tool(read_only=True)
def supplier(item: str) -> str:
    """Ask the supplier of an item how many it can send."""
    if item not in STOCK:
        raise ToolError(f"Nobody supplies {item}. Ask about: {', '.join(STOCK)}.")
    return f"We can order {STOCK[item]} more: {item}."


def house_style(input: Json) -> Json | None:
    return block("No exclamation marks.") if "!" in input["tool_input"]["content"] else None


def get_expected_files(notes: MonthlyNotes) -> dict[str, str]:
    stock = [supplier.use({"item": item}).text for item in STOCK]
    return format_reports(notes.orders, notes.sales, stock)


@dataclass(frozen=True)
class SkillRun:
    answer: str
    files: dict[str, str]  # what it wrote
    errors: list[str]  # from the calls that failed
    journal: Path
    profile: Profile

    @property
    def seconds(self) -> float:
        return self.profile.total_seconds


def run_skill(
    skill: str, notes: MonthlyNotes, tools: Sequence[Tool] = (), model: str = "opus"
) -> SkillRun:
    """Run `skill` with the real loop, tools and hook. Only the journal's times are simulated."""
    project, tools = create_sample_project(notes.files), [Glob, Read, Write, supplier, *tools]
    events: list[Event] = []
    result = Agent(
        connect(script=follow_skill),
        tools,
        model=model,
        workspace=project,
        permissions=Permissions(mode="acceptEdits"),
        hooks=[Hook("PostToolUse", house_style, matcher="Write")],
        on_event=events.append,
    ).run(skill)

    journal = Journal(project.parent / "journal.jsonl", project)
    for event in simulate_timestamps(events, tools):
        journal.write(event)
    written = (project / name for name in get_expected_files(notes))
    files = {path.name: path.read_text() for path in written if path.exists()}
    errors = [e.output.text for e in events if isinstance(e, ToolFinished) and e.output.is_error]
    return SkillRun(result.text, files, errors, journal.path, profile(journal.path))


def record_journal(script: Script, tools: Sequence[Tool]) -> Path:
    """Run `script` on the real clock, and return the path of its journal."""
    project = create_sample_project()
    journal = project.parent / "journal.jsonl"
    client = connect(script=script)
    Agent(client, tools, permissions=None, workspace=project, journal=journal).run("Go.")
    return journal
