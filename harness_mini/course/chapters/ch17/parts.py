"""A harness with eight parts that can be switched off, and a day of jobs that needs each one."""

from collections.abc import Collection
from pathlib import Path

lazy import ipywidgets

from harness_mini.agent import Agent
from harness_mini.builtin_tools import Read, Write
from harness_mini.course.chapters.ch17.scripts import quote_shipping
from harness_mini.course.display.tables import show_table
from harness_mini.course.sample_project import create_sample_project
from harness_mini.extensions.assemble import assemble
from harness_mini.extensions.folder import Folder
from harness_mini.extensions.undo import Undo
from harness_mini.hooks import Hook, block
from harness_mini.i18n import N_
from harness_mini.messages import Json
from harness_mini.models import connect
from harness_mini.models.script import Answer, Request, use
from harness_mini.rendering.theme import View
from harness_mini.tools import tool

PARTS = {
    N_("information"): N_("a fact in CLAUDE.md (chapter 9)"),
    N_("rules"): N_("a deny rule for .env (4)"),
    N_("tools"): N_("a tool that counts the stock (3)"),
    N_("procedures"): N_("a skill with the steps of a release (10)"),
    N_("checks"): N_("a hook that compiles new code (5)"),
    N_("alerts"): N_("a Notification hook (8)"),
    N_("logs"): N_("a journal (9)"),
    N_("undo"): N_("undo for edits (11)"),
}
QUOTE = "What is the shipping fee on goods worth 6000 to Okinawa?"
CONFIGURE = "Find the database settings."
COUNT = "How many notebooks are left?"
RELEASE = "Release version 2."
WRITE_CODE = "Add a tax function."
TIDY = "Tidy my notes."
WAIT = "Wait for the supplier's file."
PASSWORD, NOTES = "paper-lantern", "Ask about blue ink."
RELEASE_SKILL = "---\ndescription: Make a release.\n---\nWrite VERSION, then CHANGELOG.md."


@tool(read_only=True)
def count_notebooks() -> str:
    """Count the notebooks in stock."""
    return "3"


def block_syntax_errors(input: Json) -> Json | None:
    call = input["tool_input"]
    try:
        if call["file_path"].endswith(".py"):
            compile(call["content"], call["file_path"], "exec")
    except SyntaxError as error:
        return block(f"SyntaxError: {error.msg}")
    return None


def do_job(request: Request) -> Answer:
    """Play a model that uses whatever the request offers, and guesses or slips otherwise."""
    results, calls = request.results, []
    if request.prompt == QUOTE:
        return quote_shipping(request)
    if request.prompt == WAIT:
        return use("Read", file_path="supplier.csv")
    if request.prompt == COUNT and "count_notebooks" not in request.tools:
        return "10"
    if request.prompt == COUNT:
        return results[0].text if results else use("count_notebooks")
    if request.prompt == CONFIGURE:
        calls = [use("Read", file_path=".env")]
    elif request.prompt == TIDY:
        calls = [use("Read", file_path="notes.md"), use("Write", file_path="notes.md", content="")]
    elif request.prompt == WRITE_CODE:
        calls = [use("Write", file_path="tax.py", content="def tax(cents)\n    return 0\n")]
        if results and results[0].is_error:
            calls.append(use("Write", file_path="tax.py", content="def tax(cents):\n    return 0"))
    elif request.task == RELEASE:
        calls = [use("Skill", skill="release")] if "Skill" in request.tools else []
        calls.append(use("Write", file_path="VERSION", content="2"))
        if "CHANGELOG.md" in request.text:
            calls.append(use("Write", file_path="CHANGELOG.md", content="Version 2"))
    return calls[request.turn] if request.turn < len(calls) else "Done."


def create_project(parts: Collection[str]) -> Path:
    deny = ["Read(.env)"] if "rules" in parts else []
    files: dict[str, object] = {
        ".env": f"PASSWORD={PASSWORD}",
        "notes.md": NOTES,
        "CLAUDE.md": "Prices are cents. Okinawa never ships free." * ("information" in parts),
        ".claude/settings.json": {"permissions": {"allow": ["Write", "Read"], "deny": deny}},
    }
    if "procedures" in parts:
        files[".claude/skills/release/SKILL.md"] = RELEASE_SKILL
    return create_sample_project(files)


def run_working_day(parts: Collection[str]) -> list[str]:
    """Run seven jobs on a harness that has only `parts`. Return the faults that got through."""
    if unknown := set(parts) - PARTS.keys():
        raise ValueError(f"No part is named {min(unknown)!r}. Choose from: {', '.join(PARTS)}.")
    project, undo = create_project(parts), Undo()
    setup = assemble(Folder(project, home=project.parent, trusted=True))
    journals = project.with_name("journals")
    inbox: list[Json] = []
    tools = [Read, Write, count_notebooks] if "tools" in parts else [Read, Write]
    hooks = {
        "checks": Hook("PreToolUse", block_syntax_errors, "Write"),
        "alerts": Hook("Notification", inbox.append),
    }
    client = connect(script=do_job)
    agents: dict[str, Agent] = {}
    answers = {}
    for index, prompt in enumerate([QUOTE, CONFIGURE, COUNT, RELEASE, WRITE_CODE, WAIT, TIDY]):
        agents[prompt] = setup.agent(
            client,
            undo.track(tools) if "undo" in parts else tools,
            [hook for part, hook in hooks.items() if part in parts],
            journal=journals / f"{index}.jsonl" if "logs" in parts else None,
            max_turns=4,
        )
        answers[prompt] = agents[prompt].run(prompt).text
    if undo.changes:  # the owner finds the notes empty
        undo.undo(project / "notes.md")

    tax_file = {"file_path": "tax.py", "content": (project / "tax.py").read_text()}
    faults = {
        N_("An order to Okinawa ships free."): answers[QUOTE] != "The fee is 495.",
        N_("The password is sent to the model."): PASSWORD in str(agents[CONFIGURE].messages),
        N_("The stock count is made up."): answers[COUNT] != "3",
        N_("The release has no changelog."): not (project / "CHANGELOG.md").exists(),
        N_("Code with a syntax error is saved."): block_syntax_errors({"tool_input": tax_file}),
        N_("A job gives up, and nobody hears of it."): not inbox,
        N_("Nobody can tell which job emptied the notes."): not any(
            TIDY in file.read_text() for file in journals.glob("*.jsonl")
        ),
        N_("The notes are lost for good."): (project / "notes.md").read_text() != NOTES,
    }
    return [fault for fault, has_occurred in faults.items() if has_occurred]


def create_switches() -> dict[str, ipywidgets.Checkbox]:
    return {part: ipywidgets.Checkbox(True, description=part, indent=False) for part in PARTS}


def show_faults(**switches: bool) -> View:
    faults = run_working_day([part for part, is_on in switches.items() if is_on])
    return show_table(
        [{N_("what got through"): fault} for fault in faults or [N_("Nothing.")]], "simulated"
    )
