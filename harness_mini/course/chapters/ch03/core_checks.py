"""What `harness-mini check` expects of tools.py."""

import re
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from pydantic import BaseModel, Field

from harness_mini.course.grading.checks import expect
from harness_mini.i18n import N_, _
from harness_mini.messages import Json, ToolCall, ToolResult
from harness_mini.session import Context, Job, Session, Tool, ToolError, ToolInvocation
from harness_mini.tools import (
    MAX_CONCURRENT_CALLS,
    MAX_RESULT_CHARS,
    Truncation,
    create_input_model,
    create_tool,
    group_into_batches,
    run_reads_concurrently,
    tool,
    truncate_for_session,
    truncate_text,
    validate_input,
)

SIGNATURE = "get_price(where: Context, product: str, quantity: Annotated[int, Field(ge=1)] = 1)"
READ = Tool("Read", "", {}, lambda arguments, context: "", read_only=True)
EDIT = Tool("Edit", "", {}, lambda arguments, context: "")


def get_price(where: Context, product: str, quantity: Annotated[int, Field(ge=1)] = 1) -> str:
    """Return a price in cents."""
    return f"{quantity!r} of {product} in {where.workspace}"


class Address(BaseModel):
    city: str


class Order(BaseModel):
    product: str
    quantity: int = 1
    address: Address | None = None


def create_session(**fields: Any) -> Session:
    return Session(lambda request: {}, **fields)


def create_calls(names: list[str]) -> list[ToolCall]:
    return [ToolCall(str(number), name, {}) for number, name in enumerate(names, 1)]


def expect_error(case: object, error_type: type[Exception], action: Callable[[], object]) -> str:
    """Require that `action` raises `error_type`, and return the message."""

    def catch_error() -> object:
        try:
            return action()
        except error_type as error:
            return error

    expected = N_(f"raises {error_type.__name__}")
    return str(expect(case, expected, catch_error, ok=lambda got: isinstance(got, error_type)))


def check_create_input_model_describes_the_parameters() -> None:
    def get_schema() -> Json:
        return create_input_model(get_price).model_json_schema()

    schema = expect(SIGNATURE, "a pydantic model", get_schema, ok=True)
    fields = schema["properties"]
    expect(f"the fields for {SIGNATURE}", ["product", "quantity"], list(fields))
    expect(f"the required fields for {SIGNATURE}", ["product"], schema.get("required"))
    expect("the minimum of quantity (include_extras=True)", 1, fields["quantity"].get("minimum"))
    case = N_('additionalProperties in the schema (extra="forbid")')
    expect(case, False, schema.get("additionalProperties"))


def check_create_input_model_requires_type_hints() -> None:
    case = "create_input_model(lambda product: 0)"
    expect_error(case, TypeError, lambda: create_input_model(lambda product: 0))


def check_validate_input_returns_converted_arguments() -> None:
    input: Json = {"product": "Ink", "quantity": "3"}
    expected: Json = {"product": "Ink", "quantity": 3, "address": None}
    expect(input, expected, lambda: validate_input(Order, input))
    input = {"product": "Ink", "address": {"city": "Osaka"}}
    expected = {"product": "Ink", "quantity": 1, "address": Address(city="Osaka")}
    expect(input, expected, lambda: validate_input(Order, input))


def check_validate_input_names_each_invalid_argument() -> None:
    input = {"quantity": "three"}
    message = expect_error(input, ToolError, lambda: validate_input(Order, input))
    for name in Order.model_fields:
        expect(input, f"an error that mentions the parameter {name}", message, ok=name in message)
    unknown = {"product": "Ink", "quantity": 1, "address": {"town": "Osaka"}}
    message = expect_error(unknown, ToolError, lambda: validate_input(Order, unknown))
    expect(unknown, "an error that names the missing city", message, ok="city" in message)


def check_create_tool_builds_the_definition() -> None:
    created = expect(SIGNATURE, "a Tool", lambda: create_tool(get_price), ok=is_tool)
    fields = created.name, created.description, created.read_only
    expected = "get_price", "Return a price in cents.", False
    expect("name, description and read_only of create_tool(get_price)", expected, fields)
    expect("the schema's fields", ["product", "quantity"], list(created.schema["properties"]))
    expect("the schema", "no titles", created.schema, ok="'title'" not in str(created.schema))

    def add_note(title: str) -> None:
        pass

    created = create_tool(add_note)
    expect("the fields for add_note(title: str)", ["title"], list(created.schema["properties"]))
    expect("the description of a function without a docstring", "", created.description)


def check_create_tool_validates_and_passes_the_context() -> None:
    use_tool = partial(create_tool(get_price).use, context=Context(Path("shop")))
    input: Json = {"product": "Ink", "quantity": "3"}
    expect(f"{SIGNATURE}\n{input}", ToolResult("3 of Ink in shop"), partial(use_tool, input))
    for extra in ({"quantity": 0}, {"colour": "red"}, {"where": "/"}):
        expect(
            f"{SIGNATURE}\n{input | extra}",
            "an error result, not a crash",
            partial(use_tool, input | extra),
            ok=lambda result: result.is_error and not result.crashed,
        )


def is_tool(value: object) -> bool:
    return isinstance(value, Tool)


def check_tool_works_with_and_without_options() -> None:
    def expect_tool(case: str, create: Callable[[], Tool], name: str, read_only: bool) -> None:
        created = expect(case, "a Tool", create, ok=is_tool)
        expect(f"name, read_only of {case}", (name, read_only), (created.name, created.read_only))

    expect_tool("@tool", lambda: tool(get_price), "get_price", False)
    expect_tool("@tool(read_only=True)", lambda: tool(read_only=True)(get_price), "get_price", True)
    expect_tool('tool(f, name="Price")', lambda: tool(get_price, name="Price"), "Price", False)


def check_truncate_text_keeps_both_ends() -> None:
    expect('truncate_text("abcdef", 6)', "abcdef", lambda: truncate_text("abcdef", 6))
    text, case = "<" * 10 + "#" * 777 + ">" * 10, N_("10 of <, 777 of #, 10 of >, with limit=20")
    output = expect(case, "a string", lambda: truncate_text(text, 20), ok=is_text)
    has_ends = output.startswith(text[:10]) and output.endswith(text[-10:]) and "##" not in output
    expect(case, "the first 10 characters, a note, and the last 10", output, ok=has_ends)
    expect(case, "a note that 777 characters were cut", output, ok="777" in output)
    expect(
        N_("10 of <, 777 of #, 10 of >, with limit=1 (text[-0:] is the whole text)"),
        "<, a note, and >",
        lambda: truncate_text(text, 1),
        ok=lambda got: got.startswith("<") and got.endswith(">") and "##" not in got,
    )


def is_text(value: object) -> bool:
    return isinstance(value, str)


def find_saved_path(text: str) -> str | None:
    match = re.search(r"\.harness-mini/\w+\.txt", text)
    return match[0] if match else None


def check_truncate_text_saves_the_whole_text() -> None:
    text, case = "x" * 500, N_("500 characters, with limit=20 and a workspace")
    with TemporaryDirectory() as directory:
        truncate = partial(truncate_text, text, 20, Path(directory))
        output = expect(case, "a note with the path from save_output", truncate, ok=find_saved_path)
        saved_file = Path(directory, find_saved_path(output) or "")
        expect(f"the saved file for {case}", text, saved_file.read_text)
        truncate = partial(truncate_text, text, 20, saved_file)  # not a directory: saving fails
        expected = N_("a note that names no file")
        expect("save_output returns None", expected, truncate, ok=lambda got: "None" not in got)


def check_truncate_for_session_uses_the_smaller_limit() -> None:
    for window, limit in [(200_000, MAX_RESULT_CHARS), (1000, 500)]:
        session = create_session(window=window)

        def count_kept(length: int, session: Session = session) -> int:
            return truncate_for_session(session, "~" * length).count("~")

        for length in (limit, limit + 1000):
            case = N_(f"how many of {length} characters are kept, with window={window}")
            expect(case, limit, partial(count_kept, length))


def check_truncate_for_session_saves_only_what_the_model_can_open() -> None:
    for name in ("Read", "Grep", "Bash", "get_price"):
        with TemporaryDirectory() as directory:
            tools = [Tool(name, "", {}, READ.run)]
            session = create_session(tools=tools, window=40, workspace=Path(directory))
            case = N_(f"a long text, in a session whose only tool is {name}")
            expect(case, "a string", partial(truncate_for_session, session, "x" * 500), ok=is_text)
            is_saved = any(Path(directory).iterdir())
            expect(f"whether a file is saved for {case}", name != "get_price", is_saved)


def check_truncation_changes_only_the_text() -> None:
    session = create_session(window=40)
    invocation = ToolInvocation(session, READ, ToolCall("1", "Read", {}), Context(Path.cwd()))
    pending_results = [ToolResult("x" * 500, {"code": 1}, is_error=True, crashed=True)]
    expected = ToolResult(truncate_for_session(session, "x" * 500), {"code": 1}, True, True)
    expect(
        "a crashed result of 500 characters with data, window=40; call_next may be called once",
        expected,
        lambda: Truncation().wrap_tool_call(invocation, lambda _: pending_results.pop()),
    )


def check_group_into_batches_joins_only_adjacent_reads() -> None:
    def expect_batches(names: list[str], expected: list[list[int]]) -> None:
        def get_numbers() -> list[list[int]]:
            batches = group_into_batches(create_calls(names), [READ, EDIT])
            return [[int(call.id) for call in batch] for batch in batches]

        expect(f"calls {names}, numbered from 1; only Read is read-only", expected, get_numbers)

    expect_batches([], [])
    expect_batches(["Read", "Read", "Edit", "Read"], [[1, 2], [3], [4]])
    expect_batches(["Edit", "Edit", "Unknown", "Unknown"], [[1], [2], [3], [4]])
    numbers = list(range(1, MAX_CONCURRENT_CALLS + 2))
    expect_batches(["Read"] * len(numbers), [numbers[:-1], numbers[-1:]])


def check_run_reads_concurrently_runs_one_batch_at_a_time() -> None:
    calls, log = create_calls(["Read", "Read", "Edit", "Read"]), []
    barrier, preparing_threads = threading.Barrier(2, timeout=3), set()

    def run_job(call: ToolCall) -> ToolResult:
        if call.id in "12":
            with suppress(threading.BrokenBarrierError):
                barrier.wait()
        time.sleep(0.02 if call.id == "1" else 0)
        log.append("run a read" if call.name == "Read" else "run the edit")
        return ToolResult(call.id, is_error=call.id == "2")

    def prepare(call: ToolCall) -> Job:
        preparing_threads.add(threading.current_thread())
        log.append(f"prepare {call.id}")
        return partial(run_job, call)

    session, case = create_session(tools=[READ, EDIT]), N_("calls 1 Read, 2 Read, 3 Edit, 4 Read")
    expect(
        f"{case}; 1 is slow and 2 fails",
        [ToolResult(call.id, is_error=call.id == "2") for call in calls],
        lambda: run_reads_concurrently(session, calls, prepare),
    )
    expect(case, "jobs 1 and 2 overlap", _("they ran one after another"), ok=not barrier.broken)
    expected = ["prepare 1", "prepare 2", "run a read", "run a read"]
    expect(case, [*expected, "prepare 3", "run the edit", "prepare 4", "run a read"], log)
    is_own_thread = preparing_threads == {threading.current_thread()}
    expect(
        case, "prepare is called on the scheduler's thread", _("a worker thread"), ok=is_own_thread
    )
