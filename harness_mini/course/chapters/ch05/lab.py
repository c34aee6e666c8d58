"""Checks for lab 5, hooks. A program is run in a subprocess, as Claude Code runs one."""

import json
import sys
from collections.abc import Callable
from pathlib import Path

from harness_mini.course.grading.checks import Lab, expect
from harness_mini.course.sample_project import create_sample_project
from harness_mini.events import Result
from harness_mini.extensions.folder import Folder
from harness_mini.extensions.settings import load_settings
from harness_mini.extensions.settings.hooks import load_hooks
from harness_mini.hooks import MAX_STOP_BLOCKS, Command, Hook, HookResult, Hooks
from harness_mini.i18n import N_, _, translate_text
from harness_mini.loop import run_agent
from harness_mini.messages import Json
from harness_mini.processes import run_process
from harness_mini.runtime.hook_protocol import HookError, get_output_validator, interpret_exit
from harness_mini.runtime.hook_runner import merge_output, run_hooks
from harness_mini.session import Session, Tool

lab = Lab("05")

TIMEOUT_SECONDS = 5  # for one run of a program
NO_OPINION = N_("no opinion")
MIGRATION = "migrations/001_orders.sql"


def create_hook_project(program: str, files: dict[str, str]) -> Path:
    if "raise NotImplementedError" in program:
        raise NotImplementedError
    return create_sample_project(files | {".claude/hooks/hook.py": program})


def run_program(project: Path, event: str, **fields: object) -> str:
    """Run the hook in a subdirectory, as after the agent's cd, and describe its output."""
    cwd = project / "shop"
    input = {"hook_event_name": event, "session_id": "one", "cwd": str(cwd), **fields}
    process = run_process(
        [sys.executable, str(project / ".claude/hooks/hook.py")],
        cwd=cwd,
        timeout=TIMEOUT_SECONDS,
        stdin=json.dumps(input, ensure_ascii=False),
        env={"CLAUDE_PROJECT_DIR": str(project)},
    )
    if process.timed_out:
        return N_(f"is broken: no answer in {TIMEOUT_SECONDS} seconds")
    result = HookResult()
    try:
        merge_output(
            result,
            get_output_validator().validate_python(
                interpret_exit(
                    event, process.exit_code, process.stdout.strip(), process.stderr.strip()
                )
                or {}
            ),
        )
    except (HookError, ValueError) as error:
        return N_(f"is broken: {error}").replace(str(project), ".")
    if result.stop_reason:
        return N_(f"ends the run: {result.stop_reason}")
    if result.block_reason:
        return N_(f"blocks: {result.block_reason}").replace(str(project), ".")
    return N_(f"answers {result.decision.verdict!r}") if result.decision else NO_OPINION


def build_call_fields(project: Path, tool: str, name: str) -> Json:
    """Return the hook input fields of an Edit or Write call."""
    change = {"content": "x"} if tool == "Write" else {"old_string": "x", "new_string": "y"}
    return {"tool_name": tool, "tool_input": {"file_path": str(project / name), **change}}


def is_block_with(output: str, *words: str) -> bool:
    return output.startswith("blocks: ") and all(word in output for word in words)


def expect_no_opinion(description: str, output: str) -> None:
    expect(description, _(NO_OPINION), translate_text(output))


@lab.exercise("A guard")
def check_guard(program: str) -> None:
    others = ["docs/migrations.md", "migrations_old/001.sql", "docs/migrations/how.md"]
    project = create_hook_project(program, dict.fromkeys([MIGRATION, *others], "x"))
    for tool in ("Edit", "Write"):
        output = run_program(project, "PreToolUse", **build_call_fields(project, tool, MIGRATION))
        description = _(t"{tool} of {MIGRATION}, which exists")
        expect(
            description,
            "blocks, and names the file",
            translate_text(output),
            ok=is_block_with(output, "001_orders.sql"),
        )
    for name in ["migrations/002_new.sql", *others]:
        expect_no_opinion(
            _(t"Write of {name}, which exists")
            if name in others
            else _(t"Write of {name}, which is new"),
            run_program(project, "PreToolUse", **build_call_fields(project, "Write", name)),
        )


CALL_BLOCK: Json = {"type": "tool_use", "id": "call_1", "name": "echo", "input": {"text": "one"}}
CALL_RESPONSE: Json = {"content": [CALL_BLOCK], "stop_reason": "tool_use"}
FINAL_RESPONSE: Json = {"content": [{"type": "text", "text": "Ready."}], "stop_reason": "end_turn"}


@lab.exercise("Stop repeating an ignored objection")
def check_after_turn(after_turn: Callable[..., object]) -> None:
    hooks_class = type("LearnerHooks", (Hooks,), {"after_turn": after_turn})
    reasons: list[str] = []

    def run_gate(hooks: object, input: Json, session: Session) -> HookResult:
        return HookResult(block_reason=reasons.pop(0))

    middleware = hooks_class([Hook("Stop", print)], run_gate)

    def run_steps(steps: list[str], state: Json) -> Result:
        reasons[:] = [step for step in steps if step != "call"]
        responses = [CALL_RESPONSE if step == "call" else FINAL_RESPONSE for step in steps]
        echo = Tool("echo", "", {}, lambda arguments, context: arguments["text"])
        session = Session(lambda request: responses.pop(0), [echo], [middleware], state=state)
        session.max_turns = len(steps)
        return run_agent(session, "Write the pages.")

    def expect_run(steps: list[str], status: str, state: Json, planted: bool = False) -> None:
        labels = {"call": _("the model calls a tool"), "": _("the gate passes")}
        lines = [labels.get(step, _(t"the gate objects: {step!r}")) for step in steps]
        description = _("A second prompt in the same session.") + "\n" if state else ""
        description += "\n".join(_(t"Turn {n}: {line}") for n, line in enumerate(lines, 1))
        expect(
            description,
            f"{status!r} after {len(steps)} turns, and any last objection in the text",
            lambda: run_steps(steps, state),
            ok=lambda r: (r.status, r.turns) == (status, len(steps)) and steps[-1] in r.text,
            planted=planted,
        )

    state: Json = {}
    expect_run(["Fix a.md", "Fix a.md"], "blocked", state, planted=True)
    expect_run(["Fix a.md", ""], "done", state)
    expect_run(["Fix a.md", "call", "Fix a.md", ""], "done", {})
    expect_run(["Fix a.md", "Fix b.md", "Fix a.md", ""], "done", {})
    expect_run(["Fix a.md", "call", "Fix b.md", "Fix b.md"], "blocked", {})
    expect_run(["call", "Fix a.md"] * (MAX_STOP_BLOCKS + 1), "blocked", {})


@lab.exercise("The guard that is not on duty", timeout=30)
def check_settings(settings: Json) -> None:
    project = create_sample_project(
        {".claude/settings.json": json.dumps(settings), ".claude/hooks/x": ""}
    )
    hooks, diagnostics = load_hooks(load_settings(Folder(project, project / "home", trusted=True)))

    def run_guard(tool: str, program: str) -> str:
        (project / ".claude/hooks/guard.py").write_text(program)
        input = {"hook_event_name": "PreToolUse", "cwd": str(project)}
        result = run_hooks(
            hooks, input | build_call_fields(project, tool, MIGRATION), Session(lambda request: {})
        )
        return _("the call is stopped") if result.block_reason else _("the call runs")

    blocking_program = "raise SystemExit(2)"
    for tool in ("Write", "Edit", "Read"):
        expect(
            f"The guard says no to every call that it is shown. The model calls {tool}.",
            _("the call runs") if tool == "Read" else _("the call is stopped"),
            run_guard(tool, blocking_program),
            planted=tool == "Write",
        )
    expect("The guard has no opinion on an Edit.", _("the call runs"), run_guard("Edit", ""))
    expect("The guard crashes on an Edit.", _("the call is stopped"), run_guard("Edit", "1 / 0"))
    timeout = max(hook.handler.timeout for hook in hooks if isinstance(hook.handler, Command))
    expect(
        "The guard hangs.",
        "a wait of 60 seconds at most",
        _(t"{timeout:,g} seconds"),
        ok=timeout <= 60,
    )
    expect("Problems in the settings", [], [diagnostic.message for diagnostic in diagnostics])


@lab.exercise("A gate with its own cap")
def check_gate(program: str) -> None:
    project = create_hook_project(program, {"pages/ink.md": "Ink.\n", "pages/ja/pen.md": "TODO\n"})

    def fire_stop(is_active: bool, session: str = "one") -> str:
        return run_program(project, "Stop", stop_hook_active=is_active, session_id=session)

    def expect_block(description: str, output: str) -> None:
        expect(
            description,
            "blocks, and names pen.md",
            translate_text(output),
            ok=is_block_with(output, "pen.md"),
        )

    description = _("pages/ja/pen.md holds a TODO.")
    for attempt in (1, 2, 3):
        expect_block(
            _(t"{description} Attempt {attempt} to finish."), fire_stop(is_active=attempt > 1)
        )
    expect_block(
        _(t"{description} Another conversation makes its first attempt."), fire_stop(False, "two")
    )
    output = fire_stop(is_active=True)
    is_stopped = output.startswith("ends the run") and "pen.md" in output
    expect(
        f"{description} Attempt 4 to finish.",
        "ends the run, and names pen.md",
        translate_text(output),
        ok=is_stopped,
    )
    expect_block(_(t"{description} After a new prompt, attempt 1."), fire_stop(is_active=False))
    (project / "pages/ja/pen.md").write_text("ペンです。\n")
    expect_no_opinion(_("The page has been finished."), fire_stop(is_active=True))
