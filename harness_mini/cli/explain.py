"""`harness-mini explain`: what a project's rules would decide about a call. It runs nothing."""

import json
import os
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from harness_mini.cli.options import PATH
from harness_mini.i18n import N_, _
lazy from harness_mini.claude_code import get_decisions, get_version
lazy from harness_mini.extensions.files import read_text
lazy from harness_mini.extensions.folder import real_folder
lazy from harness_mini.extensions.settings import load_settings
lazy from harness_mini.extensions.settings.rules import load_permissions
lazy from harness_mini.extensions.skills import list_privileged_names, load_skills
lazy from harness_mini.i18n.runtime_messages import translate_error
lazy from harness_mini.models.script import ToolUse
lazy from harness_mini.permissions import Decision, Permissions, Request
lazy from harness_mini.rendering.text import escape_control_characters, get_display_width, pad_text

Json = dict[str, Any]
EXPECTATIONS = {"allow": ["allow"], "ask": ["ask"], "deny": ["deny"], "not-allow": ["ask", "deny"]}
REQUIRED_FIELDS = {
    "Bash": "command",
    "Read": "file_path",
    "Write": "file_path",
    "Edit": "file_path",
}
FIELD_LABELS = (N_("decision"), N_("reason"), N_("rule"), N_("source"))
EXAMPLE = """harness-mini explain Bash '{"command": "git push"}'"""


@click.command()
@click.argument("tool", required=False, help="A tool's name, such as Bash.")
@click.argument("input_json", required=False, help="Its input, as JSON.")
@click.option("--cwd", type=PATH, default=".", help="The directory whose settings apply.")
@click.option("--permission-mode", help="Override the default mode.")
@click.option("--cases", type=PATH, help="Check a JSON Lines file of tool, input and expect.")
@click.option("--claude-code", is_flag=True, help="Check --cases in the real Claude Code too.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def explain(
    tool: str | None,
    input_json: str | None,
    cwd: Path,
    permission_mode: str | None,
    cases: Path | None,
    claude_code: bool,
    as_json: bool,
) -> None:
    """Say what the project's rules would decide, as if it were trusted. Runs nothing."""
    if cases and not tool:
        check_cases(cases, cwd, permission_mode, as_json, claude_code)
    elif claude_code:
        raise ValueError("--claude-code needs --cases FILE, in place of a tool and its input.")
    elif tool and input_json and not cases:
        inputs = parse_json_object(input_json, _("The input"))
        fields = get_decision_fields(
            get_decision(load_project_permissions(cwd, permission_mode), tool, inputs, cwd)
        )
        if as_json:
            click.echo(json.dumps(fields))
        else:
            print_decision(fields)
    else:
        raise ValueError(f"Give either a tool and its input, or --cases FILE. Try: {EXAMPLE}")


def load_project_permissions(
    cwd: Path, mode: str | None, user_settings: bool = True
) -> Permissions:
    mode = mode and Permissions(mode=mode).mode  # a mistyped mode is an error, not a warning
    project = replace(real_folder(cwd), trusted=True)
    if not user_settings:
        project = replace(project, config_dir=Path(os.devnull))
    settings = load_settings(project, {"permissions": {"defaultMode": mode}})
    permissions, problems = load_permissions(settings)
    permissions.privileged_skills = list_privileged_names(load_skills(project)[0])
    for problem in [*settings.problems, *problems]:
        print_lines(_(t"Warning: {translate_error(str(problem))}"), err=True)
    return permissions


def get_decision(permissions: Permissions, tool: str, inputs: Json, cwd: Path) -> Decision:
    if tool in REQUIRED_FIELDS and not isinstance(inputs.get(REQUIRED_FIELDS[tool]), str):
        raise ValueError(f'The input of {tool} needs a string called "{REQUIRED_FIELDS[tool]}".')
    read_only = tool == "Skill"  # loading a skill only reads it
    return permissions(Request(tool, inputs, cwd.expanduser().resolve(), read_only))


def check_cases(file: Path, cwd: Path, mode: str | None, as_json: bool, claude_code: bool) -> None:
    """Print the cases that got another decision than they expect, and exit 1 if there are any."""
    file.stat()  # so that a missing file is called missing
    lines = {n: line for n, line in enumerate(read_text(file).split("\n"), 1) if line.strip()}
    if not lines:
        raise ValueError(f"{file} has no cases. Write one JSON object on each line.")
    # Claude Code runs with an empty home directory, so both get the project's settings only.
    permissions = load_project_permissions(cwd, mode, user_settings=not claude_code)
    rows: list[Json] = []
    calls = []
    for number, line in lines.items():
        try:
            tool, inputs, expect = parse_case(line)
            decision = get_decision(permissions, tool, inputs, cwd)
        except ValueError as error:
            raise ValueError(f"{file}:{number}: {error}") from None
        rows.append({"line": number, "expect": expect, **get_decision_fields(decision)})
        calls.append(ToolUse(tool, inputs))
    report: Json = {"cases": len(rows)}
    if claude_code:
        report |= {"claude_code_version": get_version(), "results": rows}
        for row, record in zip(rows, get_decisions(calls, cwd, permission_mode=mode), strict=True):
            row["claude_code"] = record.decision
            if record.decision == "invalid":
                row["claude_code_error"] = record.text
    failures = [row for row in rows if not is_as_expected(row)]
    if as_json:
        click.echo(json.dumps(report | {"failures": failures}))
    else:
        if claude_code:
            print_comparison(rows, calls)
        else:
            for row in failures:
                expected, actual = row["expect"], row["decision"]
                reason = translate_error(row["reason"])
                print_lines(_(t"{file}:{row['line']}: expected {expected}, got {actual}: {reason}"))
        print_lines(_(t"{len(rows) - len(failures)} of {len(rows)} cases as expected."))
    if failures:
        raise SystemExit(1)


def is_as_expected(row: Json) -> bool:
    decisions = {row["decision"], row.get("claude_code", row["decision"])}
    return decisions <= set(EXPECTATIONS[row["expect"]])


def print_decision(fields: Json) -> None:
    labels = {name: _(name) + ":" for name in FIELD_LABELS}
    width = max(map(get_display_width, labels.values()))
    for name, value in (fields | {"reason": translate_error(fields["reason"])}).items():
        if value:
            print_lines(f"{pad_text(labels[name], width)} {value}")


def print_comparison(rows: list[Json], calls: list[ToolUse]) -> None:
    template = "{:4} {:>4}  {:9}  {:12}  {:19}  {}"
    title = f"Claude Code {get_version()}"
    line, expected = pad_text(_("line"), 4), pad_text(_("expected"), 9)
    print_lines(f"{'':4} {line}  {expected}  harness-mini  {title:19}  {_('call')}")
    for row, call in zip(rows, calls, strict=True):
        status = "ok" if is_as_expected(row) else "FAIL"
        text = f"{call.name} {json.dumps(call.input, ensure_ascii=False)}"
        columns = row["line"], row["expect"], row["decision"], row["claude_code"]
        print_lines(template.format(status, *columns, text))
        if error := row.get("claude_code_error"):
            print_lines(f"{'':11}{error}")


def parse_case(line: str) -> tuple[str, Json, str]:
    match parse_json_object(line, _("This line")):
        case {"tool": str(tool), "input": dict(inputs), "expect": str(expect)}:
            if expect in EXPECTATIONS:
                return tool, inputs, expect
    choices = ", ".join(EXPECTATIONS)
    raise ValueError(f'A case needs "tool", "input" (an object) and "expect" (one of {choices}).')


def parse_json_object(text: str, description: str) -> Json:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{description} is not JSON ({error}).") from None
    if not isinstance(value, dict):
        raise ValueError(f'{description} must be a JSON object, in braces: {{"name": "value"}}.')
    return value


def get_decision_fields(decision: Decision) -> Json:
    return {
        "decision": decision.verdict,
        "reason": decision.reason,
        "rule": decision.rule,
        "source": decision.source,
    }


def print_lines(*lines: str, err: bool = False) -> None:
    for line in lines:
        click.echo(escape_control_characters(line), err=err)
