"""Checks for lab 10: a skill, an MCP server, an agent file and a tool search."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from inspect import cleandoc
from pathlib import Path

from harness_mini.course.chapters.ch09.project import create_project_directory
from harness_mini.course.grading.checks import Lab, expect
from harness_mini.extensions.agent_files import load_agents
from harness_mini.extensions.diagnostics import Diagnostic
from harness_mini.extensions.mcp_config import load_mcp
from harness_mini.extensions.mcp_servers import McpServers
from harness_mini.extensions.skills import load_skills
from harness_mini.extensions.skills.template import render_skill
from harness_mini.i18n import _, translate_text
from harness_mini.permissions import Permissions, Request
from harness_mini.session import Tool

lab = Lab("10")


def format_diagnostics(diagnostics: list[Diagnostic]) -> str:
    return "\n".join(translate_text(item.message, "configuration") for item in diagnostics)


@lab.exercise("Write a skill")
def check_skill(text: str) -> None:
    project = create_project_directory({".claude/skills/gift-note/SKILL.md": cleandoc(text)})
    skills, problems = load_skills(project)
    expect("your SKILL.md", "a file that loads", format_diagnostics(problems), ok=not problems)
    [skill] = skills
    description = skill.description
    expected = _("at most 200 characters, which mention a gift")
    expect(
        "the description",
        expected,
        description,
        ok="gift" in description.lower() and len(description) <= 200,
    )
    expect("is it in the model's listing?", False, skill.model_invocable)
    expect("can the user type /gift-note?", True, skill.user_invocable)

    for number, message in [("1042", "Happy birthday, Ben"), ("7", "Thank you")]:
        arguments = f'{number} "{message}"'
        body = render_skill(skill.body, arguments, skill.arguments, {}, str)
        filled = f"notes/{number}.txt" in body and message in body and "ARGUMENTS:" not in body
        expected = _(t"a body that holds notes/{number}.txt and {message}")
        expect(f"/gift-note {arguments}", expected, body, ok=filled)

    permissions = Permissions(allow=skill.allowed_tools)
    for path, decision in [
        ("notes/1042.txt", "allow"),
        ("notes/7.txt", "allow"),
        ("shop/a.py", "ask"),
    ]:
        request = Request("Write", {"file_path": path}, project.path)
        expect(f"Write to {path}, once the skill is loaded", decision, permissions(request).verdict)
    extra_rules = [
        rule for rule in skill.allowed_tools if not re.match(r"(Edit|Read)\(.*notes/", rule)
    ]
    expect("the permissions that it grants beyond notes/", [], extra_rules)


def find_startup_error(script: Path) -> str:
    """Run `script` with no input. Return its exception and the line that raised it, or ""."""
    try:
        stderr = subprocess.run(
            [sys.executable, script],
            input="",
            capture_output=True,
            text=True,
            timeout=10,
            cwd=script.parent,
            env=os.environ | {"PYTHON_COLORS": "0"},
        ).stderr
    except subprocess.TimeoutExpired:
        return ""
    if not (frames := list(re.finditer(rf'"{re.escape(str(script))}", line (\d+)', stderr))):
        return ""
    number = int(frames[-1][1])
    line = "".join(script.read_text().split("\n")[number - 1 : number]).strip()
    # Tracebacks are indented, and the exception follows them.
    error = "\n".join(re.findall(r"^\S.*", stderr[frames[-1].start() :], re.MULTILINE)[1:])
    return error + "\n" + _(t"line {number}: {line}")


@lab.exercise("Write an MCP server", timeout=90)
def check_server(code: str) -> None:
    entry = {"command": sys.executable, "args": ["server.py"], "timeout": 5000}
    config = json.dumps({"mcpServers": {"stock": entry}})
    project = create_project_directory({"server.py": code, ".mcp.json": config})
    # The server imports `mcp` from scratch, which takes many times longer on a busy shared machine.
    with McpServers(load_mcp(project), startup_seconds=60) as servers:
        if problems := servers.problems:
            error = find_startup_error(project.path / "server.py") or format_diagnostics(problems)
            expect("your code, run as server.py", "a server that starts", error, ok=False)
        tools = {tool.name.removeprefix("mcp__stock__"): tool for tool in servers.tools}
        has_tools = {"left", "reserve"} <= tools.keys()
        expect("tools/list", "left and reserve", list(tools), ok=has_tools, planted=True)
        reserve = tools["reserve"]
        description = reserve.description
        expect("the description of reserve", "some text", description, ok=bool(description.strip()))
        quantity = reserve.schema.get("properties", {}).get("quantity", {})
        expect("the type of quantity in the schema", "integer", quantity.get("type"))
        check_reservations(reserve, tools["left"])


def check_reservations(reserve: Tool, left: Tool) -> None:
    def check(product: str, quantity: int, error_text: str | None, remaining: int) -> None:
        case = f"reserve(product={product!r}, quantity={quantity})"
        output = reserve.use({"product": product, "quantity": quantity})
        actual = f"{_('an error') if output.is_error else _('a success')}: {output.text}"
        if error_text is None:
            expect(case, "a success", actual, ok=not output.is_error)
        else:
            expected = _(t"an error that mentions {error_text}") if error_text else _("an error")
            expect(case, expected, actual, ok=output.is_error and error_text in output.text)
        after = left.use({"product": "Notebook"}).text
        expect(f"left('Notebook') after {case}", str(remaining), after)

    check("Notebook", 5, None, 7)
    check("Notebook", 8, "7", 7)
    check("Notebook", -3, "", 7)
    check("Notebook", 0, "", 7)
    check("Stapler", 1, "Ink bottle", 7)
    check("Notebook", 7, None, 0)


@lab.exercise("The reviewer that edits")
def check_reviewer_tools(text: str) -> None:
    agents, problems = load_agents(
        create_project_directory({".claude/agents/reviewer.md": cleandoc(text)})
    )
    reviewers = [agent for agent in agents if agent.name == "reviewer"]
    messages = format_diagnostics(problems) or [agent.name for agent in agents]
    expect("your file", "a subagent named reviewer", messages, ok=bool(reviewers))
    expect("may the reviewer use Edit?", False, reviewers[0].allows_tool("Edit"), planted=True)
    for name in ("Write", "Bash", "mcp__orders__refund_shipping"):
        expect(f"may the reviewer use {name}?", False, reviewers[0].allows_tool(name))
    for name in ("Read", "Grep", "mcp__orders__get_order"):
        expect(f"may the reviewer use {name}?", True, reviewers[0].allows_tool(name))


TOOL_DESCRIPTIONS = {
    "mcp__mail__send": "Send a message to a customer about an order.",
    "mcp__maps__distance": "Distance to the nearest border crossing.",
    "mcp__orders__get_order": "Look one up by its number.",
    "mcp__orders__refund_shipping": "Pay the fee of an order back.",
    "mcp__stock__reserve": "Set items aside. Items stay set aside until the items are sent.",
}


@lab.exercise("Search for tools")
def check_tool_search(search: Callable[[str, list[Tool], int], list[Tool]]) -> None:
    tools = [
        Tool(name, description, {}, lambda *_arguments: "")
        for name, description in TOOL_DESCRIPTIONS.items()
    ]

    def search_names(query: str, limit: int) -> list[str]:
        return [re.sub(r".*__", "", tool.name) for tool in search(query, list(tools), limit)]

    for query, limit, expected in [
        ("customer", 3, ["send"]),
        ("shipping", 3, ["refund_shipping"]),
        ("order", 5, ["send", "get_order", "refund_shipping"]),
        ("Refund ORDER", 2, ["refund_shipping", "send"]),
        ("fee back items", 5, ["refund_shipping", "reserve"]),
        ("weather", 3, []),
        ("", 3, []),
    ]:
        listing = "\n".join(
            f"{name}: {description}" for name, description in TOOL_DESCRIPTIONS.items()
        )
        expect(
            f"{query!r}, limit {limit}, among\n{listing}",
            expected,
            partial(search_names, query, limit),
        )
