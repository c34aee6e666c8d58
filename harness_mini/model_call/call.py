"""`ask_model`: the only function that calls the model, and the only retry layer."""

import threading
from collections.abc import Callable

import anthropic

from harness_mini.events import Ending, Event, Notice, TextDelta
from harness_mini.messages import Json
from harness_mini.model_call import window
from harness_mini.model_call.attempt import Attempt, AttemptCharged
from harness_mini.models import catalog
from harness_mini.models.connection import Connection, connection_of, find_metered_connection
from harness_mini.models.errors import BudgetExceeded, ScriptError, explain, is_context_overflow
from harness_mini.models.meter import add_meter
lazy from harness_mini.model_call.retry import get_retry_delay
lazy from harness_mini.model_call.schemas import inline_tool_references

Emit = Callable[[Event], None]
Ask = Callable[[anthropic.Anthropic, Json, Emit, threading.Event], Json | Ending]

INTERRUPTED = Ending("interrupted", "Interrupted. The conversation is kept and can go on.")


def ask_model(
    client: anthropic.Anthropic, request: Json, emit: Emit, stop: threading.Event
) -> Json | Ending:
    """Return the model's response, or an `Ending` with the reason that there is none.

    Setting `stop` closes the connection and returns `INTERRUPTED`. Any cost that the returned
    response's usage does not cover is emitted as `AttemptCharged`.
    """
    connection = connection_of(client)
    if client.max_retries:  # retry layers multiply: the SDK's 3 attempts inside our 5 would be 15
        client = client.with_options(max_retries=0)
    if not find_metered_connection(client):
        client = add_meter(client, connection)
    report_unknown_model(connection, request["model"], emit)
    if connection.backend == "local":
        request = inline_tool_references(request)
    guard = window.WindowGuard(connection, request)
    if ending := guard.check_request():
        return ending

    attempt_count = 0
    while not stop.is_set():
        attempt_count += 1
        try:
            return run_attempt(client, guard, emit, stop)
        except ScriptError:
            raise  # a bug in an offline script: its author needs the traceback
        except ModuleNotFoundError as error:
            if not str(error.name).startswith("boto"):
                raise
            return Ending("error", f"{error}: run `pip install 'anthropic[bedrock]'`.")
        except anthropic.AnthropicError as error:
            if is_context_overflow(error):
                if guard.reduce_max_tokens(error):
                    continue
                return guard.explain_overflow()
            if (delay := get_retry_delay(error, attempt_count)) is None:
                is_budget = type(error).__name__ == BudgetExceeded.__name__  # survives a reload
                return Ending("budget" if is_budget else "error", explain(error, client))
            name = type(error).__name__
            emit(Notice("retry", f"{name} on attempt {attempt_count}; trying again."))
            stop.wait(delay)
    return INTERRUPTED


def run_attempt(
    client: anthropic.Anthropic, guard: window.WindowGuard, emit: Emit, stop: threading.Event
) -> Json | Ending:
    """Send `guard.request` once, and emit any cost that the caller cannot compute."""
    connection = connection_of(client)
    attempt, reported_usd = Attempt(client, guard.request), 0.0
    try:
        response = attempt.run(lambda text: emit(TextDelta(text)), stop)
        if response is None:
            return INTERRUPTED
        if ending := guard.check_response(response):
            return ending
        if guard.is_count_low(response):
            emit_notice_once(connection, window.LOW_COUNT_NOTICE, emit)
        reported_usd = connection.cost_usd(guard.request["model"], response["usage"])
        return response
    finally:
        if (unreported_usd := round(attempt.cost_usd - reported_usd, 12)) > 0:
            emit(AttemptCharged(unreported_usd, guard.request["model"]))


def report_unknown_model(connection: Connection, model: str, emit: Emit) -> None:
    info = catalog.model_info(model)
    if connection.backend == "live" and info.id not in catalog.MODELS:
        text = (
            f"The model {model!r} is not in the catalog, so its price and window are assumed: "
            f"${info.input_price:g} in and ${info.output_price:g} out per million tokens, "
            f"and {connection.get_window(model):,} tokens."
        )
        emit_notice_once(connection, text, emit)


def emit_notice_once(connection: Connection, text: str, emit: Emit) -> None:
    if text not in connection.emitted_notices:
        connection.emitted_notices.add(text)
        emit(Notice("info", text))
