"""Checks for lab 7, subagents. A subagent's script knows only what reaches its request."""

import re
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from harness_mini.agent import Agent
from harness_mini.builtin_tools import BUILTIN_TOOLS
from harness_mini.course.chapters.ch07.scripts import (
    LOGS,
    QUESTION,
    create_log,
    create_search_script,
    search_files,
)
from harness_mini.course.grading.checks import Lab, expect
from harness_mini.course.sample_project import create_sample_project
from harness_mini.events import Result
from harness_mini.i18n import _
from harness_mini.messages import Json, build_user_message, format_reminder
from harness_mini.models import connect
from harness_mini.models.script import Answer, Recorder, Request
from harness_mini.session import Context, Tool
from harness_mini.subagents import Subagent, subagent_tool
from harness_mini.tools import create_tool

lab = Lab("07")


@lab.exercise("A helper that cannot do harm")
def check_scout(scout: Subagent) -> None:
    expect("scout", "a Subagent named 'scout'", scout, ok=getattr(scout, "name", "") == "scout")
    model = Recorder(create_search_script(1, files=["logs/day03.log"]))
    refund = create_tool(lambda: "Refunded.", name="refund")
    tools = [*BUILTIN_TOOLS, refund, subagent_tool([scout])]
    agent = Agent(
        connect(script=model), tools, workspace=create_sample_project(LOGS), permissions=None
    )
    expect(QUESTION, "Failed refunds: 3017.", lambda: agent.run(QUESTION).text)
    request = model.requests[1]
    description = _("The parent has Read, Write, Edit, Glob, Grep, Bash, Agent and refund.")
    expect(description, ["Glob", "Grep", "Read"], sorted(request.tools), planted=True)
    expect("The scout's request", "a haiku model", request.model, ok="haiku" in request.model)


def build_conversation(rule: str, exception: str) -> list[Json]:
    call = {"type": "tool_use", "id": "a", "name": "Read", "input": {"file_path": "day01.log"}}
    result = {"type": "tool_result", "tool_use_id": "a", "content": create_log(1)}
    return [
        {"role": "user", "content": rule},
        {
            "role": "assistant",
            "content": [{"type": "text", "text": "I'll flag all of them."}, call],
        },
        {"role": "user", "content": [result]},
        build_user_message(format_reminder("A hook says: the log is large.")),
        {"role": "assistant", "content": "Day 1 is clean."},
        build_user_message(exception),
        {"role": "assistant", "content": "Understood."},
        build_user_message("Now do the other days."),
    ]


CONVERSATION = build_conversation(
    "Flag refunds over $50.", "Except for customer Sato: never flag her."
)


@lab.exercise("A brief that loses nothing")
def check_brief(write_brief: Callable[[list[Json], str], str]) -> None:
    for rule, exception, file in [
        ("Flag refunds over $50.", "Except for customer Sato: never flag her.", "logs/day02.log"),
        ("Flag refunds over $80.", "Sorry, I meant $90.", "logs/day07.log"),
    ]:
        description = _(t"The user said {rule!r}, and later {exception!r}. The file is {file}.")
        write = partial(write_brief, build_conversation(rule, exception), file)
        brief = expect(description, "a string", write, ok=lambda brief: isinstance(brief, str))
        for expected_text in (file, rule, exception, "Now do the other days."):
            expect(
                description,
                f"a brief with {expected_text!r} in it",
                brief,
                ok=expected_text in brief,
            )
        is_ordered = brief.index(rule) < brief.index(exception)
        expect(description, "the later words after the earlier", brief, ok=is_ordered)
        excluded_texts = ("order 1100", "A hook says", "I'll flag all")
        clean = not any(text in brief for text in excluded_texts)
        expect(description, "nothing from tools, the harness or the model", brief[:600], ok=clean)


@lab.exercise("No news is not good news")
def check_merge(merge: Callable[[dict[str, Result]], tuple[list[str], list[str]]]) -> None:
    def expect_merge(results: dict[str, Result], expected: object, planted: bool = False) -> None:
        description = "\n".join(f"{day}: {r.status}, {r.text!r}" for day, r in results.items())
        expect(description, expected, lambda: tuple(merge(results)), planted=planted)

    clean, with_order = (
        Result("done", "Failed refunds: none."),
        Result("done", "Failed refunds: 3017."),
    )
    expect_merge({"day02": clean, "day03": with_order}, (["3017"], []))
    out_of_turns = Result("max_turns", "The run reached max_turns=50.")
    expect_merge({"day03": with_order, "day08": out_of_turns}, (["3017"], ["day08"]), planted=True)
    failed = Result("error", "The model's server failed.")
    expect_merge(
        {"day01": failed, "day02": Result("stuck", "No progress.")}, ([], ["day01", "day02"])
    )


@lab.exercise("Delegate a search", timeout=20)
def check_search_logs(search_logs: Tool) -> None:
    for count in (12, 5, 2):
        check_fan_out(search_logs, list(LOGS)[:count])


def check_fan_out(search_logs: Tool, files: list[str]) -> None:
    start_barrier = threading.Barrier(min(4, len(files)), timeout=1)

    def run_subagent(request: Request) -> Answer:
        if not request.results:
            with suppress(threading.BrokenBarrierError):
                start_barrier.wait()
        return search_files(request, re.findall(r"logs/\w+\.log", request.task))

    model, workspace = Recorder(run_subagent), create_sample_project(LOGS)
    parent = Agent(connect(script=model), BUILTIN_TOOLS, workspace=workspace)
    description, context = (
        _(t"search_logs on the first {len(files)} logs"),
        Context(workspace, session=parent.session),
    )
    report = str(search_logs.run({"files": files}, context))
    orders = re.findall(r"order (\d+) refund FAILED", "".join(LOGS[file] for file in files))
    briefs = [request.task for request in model.requests if not request.results]
    expect(
        description,
        _(t"{start_barrier.parties} subagents"),
        _(t"{len(briefs)} subagents"),
        ok=len(briefs) == start_barrier.parties,
    )
    expect(description, files, sorted(re.findall(r"logs/\w+\.log", " ".join(briefs))))
    expect(
        description, f"a report with {orders}", report, ok=all(order in report for order in orders)
    )
    expect(
        description,
        "subagents running concurrently",
        _("one after another"),
        ok=not start_barrier.broken,
    )
    expect(
        description,
        "their turns on the parent's budget",
        _("not counted"),
        ok=parent.session.turn_count > 0,
    )
