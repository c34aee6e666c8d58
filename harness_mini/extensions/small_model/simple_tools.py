"""The built-in tools with few parameters and short results, and two more actions built on them.

Only what the model sees changes. Rules, hooks and approvals get the built-in tools' own calls.
"""

import json
import re
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from harness_mini.approval import get_permission_check
from harness_mini.builtin_tools.disk import load_text, normalize_newlines
from harness_mini.builtin_tools.paths import resolve_path
from harness_mini.extensions.small_model import word_search
from harness_mini.extensions.small_model.actions import STRING, build_object_schema
from harness_mini.extensions.small_model.rewrite import find_edit, merge_definitions
from harness_mini.messages import Json, ToolResult, get_content_blocks
from harness_mini.runtime.tool_visibility import filter_visible_tools
from harness_mini.session import (
    Context,
    Middleware,
    Model,
    ModelRequest,
    Next,
    Session,
    ToolError,
    ToolInvocation,
)

MAX_WHOLE_CHARS = 3_500  # a longer result is shortened to EXCERPT_CHARS
EXCERPT_CHARS = 500
EXCERPT_NOTE = "[Only the start of {} lines. Use Grep to find a part, or Python to process all.]"
GREP_OPTIONS = {"output_mode": "content", "-i": True, "head_limit": 20_000}
SIGNATURES = {  # the parameters that the model sees, and the description
    "Read": (["file_path"], "Show a file. A long file shows only its first lines."),
    "Grep": (["words"], "Search all files for some words, and show the best matches."),
    "Glob": (["pattern"], "List the files whose names match a pattern, such as *.txt."),
    "Edit": (["file_path", "old_string", "new_string"], "Replace one exact text in a file."),
    "Rewrite": (["file_path", "code"], "Replace a function in a file with a corrected one."),
    "Write": (["file_path", "content"], "Create a file, or replace all of a short one."),
    "Bash": (["command"], "Run a shell command, to run a program or to move or delete a file."),
    "Python": (["code"], "Run a script, to count, to calculate, or to change many lines or files."),
}
DERIVED_TOOLS = {"Python": "Bash", "Rewrite": "Edit"}


class SimpleTools(Middleware):
    """Translates between the simple tools and the built-in ones, in both directions."""

    def wrap_model_call(self, request: ModelRequest, call_next: Model) -> Json:
        session = request.session
        policy = get_permission_check(session).policy
        if not (tools := filter_visible_tools(request.body.get("tools", []), policy)):
            return call_next(request)
        names = {tool["name"] for tool in tools}
        tools = [*tools, *({"name": name} for name, base in DERIVED_TOOLS.items() if base in names)]
        originals = session.state.setdefault("simple_calls", {})  # as the model wrote them, by id
        messages = [
            message | {"content": [originals.get(block.get("id"), block) for block in blocks]}
            for message in request.body["messages"]
            if (blocks := get_content_blocks(message))
        ]
        response = call_next(
            request.override(tools=list(map(simplify_tool, tools)), messages=messages)
        )
        originals |= {block["id"]: block for block in response["content"] if "id" in block}
        return response | {"content": [expand_call(b, session) for b in response["content"]]}

    def wrap_tool_call(self, invocation: ToolInvocation, call_next: Next[ToolResult]) -> ToolResult:
        result = call_next(invocation)
        match invocation.call.name, result.data:
            case "Read", {"file": {"totalLines": int(line_count)}}:
                return shorten_file(result, line_count)
            case "Grep", {"mode": "content", "numFiles": int(count)} if count:
                return rank_matches(result, invocation)
            case "Edit", None if result.is_error:
                return replace(result, text=explain_failure(invocation) or result.text)
            case "Bash" | "Glob", _:
                return replace(result, text=shorten_output(result.text))
        return result


def simplify_tool(definition: Json) -> Json:
    if (name := definition["name"]) not in SIGNATURES:
        return definition
    parameters, description = SIGNATURES[name]
    schema = build_object_schema(dict.fromkeys(parameters, STRING))
    return {"name": name, "description": description, "input_schema": schema}


def expand_call(block: Json, session: Session) -> Json:
    """Turn a call of a simple tool into a call of the built-in tool."""
    match block.get("name"), block.get("input"):
        case "Python", {"code": str(code)}:
            command = f"python3 - <<'END_OF_SCRIPT'\n{code}\nEND_OF_SCRIPT"
            return block | {"name": "Bash", "input": {"command": command}}
        case "Grep", {"words": str(words)}:
            return block | {"input": {"pattern": word_search.build_pattern(words)} | GREP_OPTIONS}
        case "Edit", {"file_path": str(name), "old_string": str(old), "new_string": ""} if old:
            # To remove the only words of a line, such as an item of a list, is to remove the line.
            line = rf"(?m)^[^\w\n()\[\]{{}}]*{re.escape(old)}[^\w\n()\[\]{{}}]*\n"
            if match := re.search(line, text := load_permitted_text(name, session)):
                old = match[0] if text.count(old) == 1 else old
            return block | {"input": block["input"] | {"old_string": old}}
        case "Rewrite", {"file_path": str(name), "code": str(code)}:
            text = load_permitted_text(name, session)
            new_text = merge_definitions(text, code) if text else text
            old, new = find_edit(text, new_text) if new_text != text else (code, code)
            input = {"file_path": name, "old_string": old, "new_string": new}
            return block | {"name": "Edit", "input": input}
    return block


def load_permitted_text(name: str, session: Session) -> str:
    """Return "" if the file cannot be read, or if reading it would need the user's approval."""
    with suppress(ToolError), resolve_path(name, Context(session.workspace)) as path:
        if get_permission_check(session).may_read(session.workspace, path):
            return normalize_newlines(load_text(path).text)
    return ""


def explain_failure(invocation: ToolInvocation) -> str | None:
    """If `old_string` occurs several times, offer each with enough lines above it to be unique."""
    input = invocation.call.input
    if input["old_string"] == input["new_string"]:
        return "That changes nothing in the file. Find the faulty line, and change it."
    text = load_permitted_text(input["file_path"], invocation.session)
    matches = list(re.finditer(re.escape(input["old_string"]), text))
    if len(matches) < 2 or not input["old_string"]:
        return None
    options: list[str] = []
    for match in matches[: word_search.MAX_PASSAGES]:
        lines = text[: match.start()].split("\n")[-word_search.CONTEXT_LINES - 1 :]
        candidates = ("\n".join(lines[-count:]) + match[0] for count in range(1, len(lines) + 1))
        options += islice((option for option in candidates if text.count(option) == 1), 1)
    return (
        f"old_string occurs {len(matches)} times. To change one, Edit again with a longer "
        f"old_string and new_string, as in {json.dumps(options, ensure_ascii=False)}. "
        "Only to change them all, use Python."
    )


def take_first_lines(text: str, char_count: int = EXCERPT_CHARS) -> str:
    """Return the whole lines that fit in `char_count`, or else a part of the first line."""
    return text if len(text) <= char_count else text[:char_count].rsplit("\n", 1)[0]


def shorten_file(result: ToolResult, line_count: int) -> ToolResult:
    text = re.sub(r"(?m)^\d+\t", "", result.text)  # a model copies line numbers into its edits
    if len(text) <= MAX_WHOLE_CHARS:
        return replace(result, text=text)
    excerpt = f"{take_first_lines(text)}\n{EXCERPT_NOTE.format(line_count)}"
    return replace(result, text=excerpt, data=(result.data or {}) | {"isExcerpt": True})


def rank_matches(result: ToolResult, invocation: ToolInvocation) -> ToolResult:
    data, session = result.data or {}, invocation.session
    if not (matches := word_search.parse_matches(data["content"])):
        return result
    matches = word_search.select_best(matches, invocation.call.input["pattern"])
    parts = word_search.format_matches(
        matches, lambda name: load_permitted_text(name, session).split("\n")
    )
    notes = result.text.removeprefix(data["content"])  # of an early stop
    data = data | {
        "filenames": list(dict.fromkeys(match.file_name for match in matches)),
        "hasManyMatches": len(matches) > word_search.MAX_PASSAGES,
    }
    text = take_first_lines("\n".join(parts), MAX_WHOLE_CHARS)
    return replace(result, text=text + notes, data=data)


def shorten_output(text: str) -> str:
    """Keep both ends, because a command's verdict usually comes last."""
    if len(text) <= 2 * EXCERPT_CHARS:
        return text
    end = take_first_lines(text[::-1])[::-1]
    return f"{take_first_lines(text)}\n[The middle of {text.count('\n') + 1} lines is cut.]\n{end}"
