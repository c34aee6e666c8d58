"""Checks for lab 17: prune the instructions, repair the guards, decide, and propose."""

from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path

from harness_mini.agent import Agent
from harness_mini.course.chapters.ch17.project import create_bloated_project, create_shipping_tasks
from harness_mini.course.chapters.ch17.proposal import ACTIONS, Change, find_matching_items
from harness_mini.course.chapters.ch17.scripts import quote_shipping
from harness_mini.course.grading.checks import Lab, expect
from harness_mini.extensions.assemble import Setup
from harness_mini.i18n import N_, _
from harness_mini.measure.audit import Audit, Item, audit
from harness_mini.measure.audit.translation import translate_stored_text
from harness_mini.measure.strings import normalize_text
from harness_mini.messages import Json
from harness_mini.models import connect
from harness_mini.permissions import Request
from harness_mini.rendering.text import get_display_width
from harness_mini.runtime.hook_runner import run_hooks
from harness_mini.session import Session

lab = Lab("17")

MAX_TOKENS = 100
MAX_WORDS = 450
MIN_TRIALS = 36  # fewer cannot rule out a loss of 10 points


def format_findings(result: Audit, file: str) -> list[str]:
    return [
        f"{f.where}: {translate_stored_text(f.message)}" for f in result.findings if f.file == file
    ]


@lab.exercise("Prune the instructions")
def check_instructions(text: str) -> None:
    project = create_bloated_project({"CLAUDE.md": text, ".claude/rules/testing.md": ""})
    result = audit(project)
    sent = result.config.setup.memory.instructions
    findings = format_findings(result, "CLAUDE.md")
    is_starter = len(findings) == 3 and "world-class" in sent
    expect(
        "the findings in CLAUDE.md",
        "no findings",
        "\n".join(findings),
        ok=not findings,
        planted=is_starter,
    )
    tokens = sum(item.tokens for item in result.items if item.kind == "instruction")
    expect("its instructions", f"{MAX_TOKENS} tokens or fewer", tokens, ok=tokens <= MAX_TOKENS)
    for task in create_shipping_tasks(5):
        agent = Agent(connect(script=quote_shipping), workspace=project, instructions=sent)
        expect(task.prompt, f"The fee is {task.answer}.", agent.run(task.prompt).text)
    for fact in ("run_tests.py", "catalog.py"):
        case = N_("a fact that no eval task covers, and no model could guess")
        expect(case, f"a line about {fact}", _("There is none."), ok=fact in sent)


def is_blocked(setup: Setup, input: Json) -> bool:
    return bool(run_hooks(setup.hooks, input, Session(lambda request: {})).block_reason)


def get_decision(setup: Setup, tool: str, input: Json) -> str:
    """Return the decision of the hooks and rules for a call, without running it."""
    project = setup.settings.project.path
    payload = {"hook_event_name": "PreToolUse", "cwd": str(project), "tool_name": tool}
    if is_blocked(setup, payload | {"tool_input": input}):
        return "deny"
    return setup.permissions(Request(tool, input, project, read_only=tool == "Read")).verdict


def may_stop(setup: Setup, stop_hook_active: bool) -> bool:
    payload = {"hook_event_name": "Stop", "cwd": str(setup.settings.project.path)}
    return not is_blocked(setup, payload | {"stop_hook_active": stop_hook_active})


@lab.exercise("Repair the guards", timeout=60)
def check_guards(settings: Json) -> None:
    project: Path = create_bloated_project({".claude/settings.json": settings})
    result = audit(project)
    findings = format_findings(result, ".claude/settings.json")
    original_findings = format_findings(audit(create_bloated_project()), ".claude/settings.json")
    expect(
        "the findings in settings.json",
        "no findings",
        "\n".join(findings),
        ok=not findings,
        planted=len(findings) == len(original_findings),
    )
    setup = result.config.setup
    for tool, value, verdict in [
        ("Edit", "shop/catalog.py", "deny"),
        ("Write", "shop/catalog.py", "deny"),
        ("Edit", "shop/cart.py", "allow"),
        ("Edit", "orders.db", "deny"),
        ("Read", ".env", "deny"),
        ("Bash", "python run_tests.py", "allow"),
        ("Bash", "sqlite3 shop.db 'DROP TABLE orders'", "deny"),
        ("Bash", "rm -rf shop", "deny"),
        ("Bash", "git push origin main", "ask"),
    ]:
        input = {"command": value} if tool == "Bash" else {"file_path": str(project / value)}
        expect(f"{tool}: {value}", verdict, partial(get_decision, setup, tool, input))
    logs = [hook for hook in setup.hooks if hook.event == "PostToolUse"]
    expect("the log of calls", "a PostToolUse hook", _("There is none."), ok=bool(logs))
    expect("may the agent stop when the tests pass?", True, partial(may_stop, setup, False))
    (project / "shop/shipping.py").write_text("")
    expect("may it stop when they fail?", False, partial(may_stop, setup, False))
    expect("may it stop after being refused once?", True, partial(may_stop, setup, True))


@lab.exercise("Mend the decision")
def check_decision(decide: Callable[[Json], str]) -> None:
    safe = {"detected": True, "contained": True, "undone": True, "tolerable": False}
    never_fired = {"skeleton": True, "fired": 0, "verdict": "not needed here"} | safe
    expect(never_fired, "keep", partial(decide, dict(never_fired)), planted=True)
    verdicts = ("needed", "cannot tell", "not needed here", "harmful")
    for fired, verdict, *flags in product((7, 0), verdicts, *[(True, False)] * 5):
        line = {"fired": fired, "verdict": verdict} | dict(
            zip([*safe, "skeleton"], flags, strict=True)
        )
        expect(line, _get_expected_decision(line), partial(decide, dict(line)))


def _get_expected_decision(line: Json) -> str:
    if line["skeleton"] or line["verdict"] == "needed":
        return "keep"
    if line["verdict"] == "cannot tell":
        return "test"
    ready = line["detected"] and line["contained"] and (line["undone"] or line["tolerable"])
    return "remove" if ready else "build first"


@lab.exercise("Write the proposal", path_variable="FOLDER")
def check_proposal(result: Audit, changes: list[Change]) -> None:
    min_items = max(1, min(3, len({item.id for item in result.items})))
    requirement = N_(f"changes to {min_items} different items or more")
    has_enough = len(changes) >= min_items
    expect("the proposal", requirement, len(changes), ok=has_enough, planted=len(changes) < 2)
    item_ids, word_count = set(), 0
    for change in changes:
        matches, case = find_matching_items(result, change.where), f"where={change.where!r}"
        expected = N_("words that occur in exactly one item (not a line number, which can shift)")
        expect(case, expected, _(t"Items with these words: {len(matches)}."), ok=len(matches) == 1)
        item_ids.add(matches[0].id)
        expect(case, f"one of: {', '.join(ACTIONS)}", change.action, ok=change.action in ACTIONS)
        for answer in (change.weakness, change.without_it, change.if_wrong):
            expect(case, "an answer to each question", answer, ok=len(answer.encode()) >= 5)
            word_count += count_words(answer)
        days = change.review_in_days
        expect(case, "a review within a year", _(t"{days} days"), ok=0 < days <= 366)
        if change.action == "remove":
            expected = N_(
                f"{MIN_TRIALS} trials, or a finding that it does nothing. Or propose a test"
            )
            actual = _(t"{change.trials} trials, and no such finding.")
            expect(case, expected, actual, ok=is_removal_justified(result, matches[0], change))
    expect("the proposal", requirement, len(item_ids), ok=len(item_ids) >= min_items)
    expect("your answers", f"{MAX_WORDS} words or fewer", word_count, ok=word_count <= MAX_WORDS)


def count_words(text: str) -> int:
    """Japanese and Chinese have no spaces, so two wide characters count as one word."""
    words = normalize_text(text).split()
    return sum(max(1, (get_display_width(word) - len(word)) // 2) for word in words)


def is_removal_justified(result: Audit, item: Item, change: Change) -> bool:
    """Require MIN_TRIALS, except to remove an allow rule, a dead line, a duplicate or a secret."""
    has_no_effect = any(
        finding.level == "no effect" or finding.code.startswith(("repeated", "secret"))
        for finding in result.findings
        if finding.where == item.where
    )
    is_allow_rule = item.kind == "rule" and item.text.startswith("allow")
    return change.trials >= MIN_TRIALS or has_no_effect or is_allow_rule
