"""Chapter 3: tools from Python functions, truncation of long results, and concurrent reads."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import batched, groupby
from pathlib import Path
from typing import get_type_hints, overload

lazy from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from harness_mini.messages import Json, ToolCall, ToolResult
from harness_mini.session import (
    Context,
    Job,
    Middleware,
    Next,
    Session,
    Tool,
    ToolError,
    ToolInvocation,
)
from harness_mini.threads import run_concurrently
lazy from harness_mini.text_files.saved_output import save_output

MAX_RESULT_CHARS = 30_000
MAX_CONCURRENT_CALLS = 10

type Function = Callable[..., object]


def create_input_model(function: Function) -> type[BaseModel]:
    """Return a pydantic model of the parameters, without any Context. It forbids extra fields.

    Raise TypeError for a parameter that has no type hint.
    """
    hints = get_type_hints(function, include_extras=True)
    fields: Json = {}
    for name, parameter in inspect.signature(function).parameters.items():
        if name not in hints:
            raise TypeError(f"Give `{name}` a type hint: the tool's schema is made from it.")
        if hints[name] is not Context:
            is_required = parameter.default is parameter.empty
            fields[name] = (hints[name], ... if is_required else parameter.default)
    config = ConfigDict(extra="forbid", protected_namespaces=())
    return create_model(function.__name__, __config__=config, **fields)


def validate_input(model: type[BaseModel], input: Json) -> Json:
    """Return the validated arguments as a dict, with defaults. Nested models stay objects.

    Otherwise raise a ToolError that names each invalid argument and lists the parameters.
    """
    try:
        return dict(model.model_validate(input))
    except ValidationError as error:
        errors = [f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()]
        names = ", ".join(info.alias or name for name, info in model.model_fields.items())
        raise ToolError(f"Invalid input. {'; '.join(errors)}. Parameters: {names}.") from None


def create_tool(function: Function, read_only: bool = False, name: str = "") -> Tool:
    """Make a Tool from the function's name (or `name`), docstring and type hints.

    Its `parse` validates the input. Its `run` passes the context to each Context parameter.
    """
    model = create_input_model(function)
    schema = model.model_json_schema()
    for part in (schema, *schema["properties"].values()):
        part.pop("title", None)  # titles repeat the names, and cost tokens in every request
    context_names = [key for key, hint in get_type_hints(function).items() if hint is Context]

    def run(arguments: Json, context: Context) -> object:
        return function(**arguments, **dict.fromkeys(context_names, context))

    description, parse = inspect.getdoc(function) or "", partial(validate_input, model)
    return Tool(name or function.__name__, description, schema, run, read_only, parse)


@overload
def tool(function: Function, *, read_only: bool = ..., name: str = ...) -> Tool: ...
@overload
def tool(*, read_only: bool = ..., name: str = ...) -> Callable[[Function], Tool]: ...
def tool(function: Function | None = None, *, read_only: bool = False, name: str = "") -> object:
    """`create_tool` as a decorator: `@tool`, or with options, `@tool(read_only=True)`."""
    create = partial(create_tool, read_only=read_only, name=name)
    return create(function) if function else create


def truncate_text(text: str, limit: int, workspace: Path | None = None) -> str:
    """Over `limit` characters, keep `limit // 2` at each end and say how many were cut between.

    Keep at least one character at each end. With a `workspace`, name the file that
    `save_output(text, workspace)` returns, unless it returns None.
    """
    if len(text) <= limit:
        return text
    half = max(limit // 2, 1)  # text[-0:] would be the whole text
    saved = workspace and save_output(text, workspace)
    advice = f"All of it is in {saved}: search it or read a range" if saved else "Ask for less"
    return f"{text[:half]}\n[{len(text) - 2 * half:,} characters cut. {advice}.]\n{text[-half:]}"


def truncate_for_session(session: Session, text: str) -> str:
    """Truncate to MAX_RESULT_CHARS or `session.window // 2` characters, whichever is less.

    The whole text is saved only if the model has Read, Grep or Bash to open it with.
    """
    can_read = any(tool.name in ("Read", "Grep", "Bash") for tool in session.tools)
    limit = min(MAX_RESULT_CHARS, session.window // 2)
    return truncate_text(text, limit, session.workspace if can_read else None)


class Truncation(Middleware):
    """Keeps any one result from filling the context window."""

    def wrap_tool_call(self, invocation: ToolInvocation, call_next: Next[ToolResult]) -> ToolResult:
        """Apply `truncate_for_session` to the result's text, and keep its other fields."""
        result = call_next(invocation)
        return replace(result, text=truncate_for_session(invocation.session, result.text))


def group_into_batches(calls: Sequence[ToolCall], tools: Sequence[Tool]) -> list[list[ToolCall]]:
    """Group adjacent read-only calls, up to MAX_CONCURRENT_CALLS. Any other call is alone."""
    read_only_names = {tool.name for tool in tools if tool.read_only}
    return [
        list(batch)
        for is_read_only, group in groupby(calls, lambda call: call.name in read_only_names)
        for batch in batched(group, MAX_CONCURRENT_CALLS if is_read_only else 1, strict=False)
    ]


def run_reads_concurrently(
    session: Session, calls: list[ToolCall], prepare: Callable[[ToolCall], Job]
) -> list[ToolResult]:
    """A scheduler. For each batch in order, prepare its calls, then run their jobs concurrently."""
    results = []
    for batch in group_into_batches(calls, session.tools):
        results += run_concurrently([prepare(call) for call in batch], session.cancellation)
    return results
