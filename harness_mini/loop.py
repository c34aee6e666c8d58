"""Chapter 2: the agent loop. Later chapters add middleware and tools, and never edit this file."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from harness_mini import events
from harness_mini.messages import Json, ToolCall, ToolResult, get_text, get_tool_calls
from harness_mini.session import (
    CancellationToken,
    Context,
    Job,
    RunAborted,
    Session,
    ToolError,
    ToolInvocation,
)

FINAL_STOP_REASONS = ("end_turn", "stop_sequence")


def run_loop(session: Session, prompt: str) -> str:
    """Add `prompt`, then call the model and run its tool calls until it gives a final answer.

    A turn: `start_turn`, call the model inside each `wrap_model_call`, `check_stop_reason`, emit
    the response, give its calls to `session.scheduler`, call every `after_turn`, raise if
    cancelled. Feedback is joined with newlines into one reminder, and the loop then goes on even
    if the response was final. Return the text of the final response.
    """
    call_model = build_chain(session, "wrap_model_call", session.model)
    prepare = partial(prepare_tool_call, session)
    session.emit(events.UserMessageAdded(prompt))
    while True:
        session.start_turn()
        response = call_model(session.build_request())
        check_stop_reason(response)
        session.emit(events.ResponseReceived(response))
        results = session.scheduler(session, get_tool_calls(response), prepare)
        feedback = [layer.after_turn(session, response, results) for layer in session.middleware]
        session.cancellation.raise_if_cancelled()
        if any(feedback):
            session.add_reminder("\n".join(filter(None, feedback)))
        elif response["stop_reason"] in FINAL_STOP_REASONS:
            return get_text(response)


def check_stop_reason(response: Json) -> None:
    """Raise RunAborted unless the response is complete: "refused" for a refusal, else "error".

    A response with calls must stop with "tool_use". One without must be final, or "pause_turn".
    """
    stop_reason = response["stop_reason"]
    if stop_reason == "refusal":
        category = (response.get("stop_details") or {}).get("category") or "no reason given"
        raise RunAborted("refused", f"The model declined this request ({category}).")
    expected = ("tool_use",) if get_tool_calls(response) else (*FINAL_STOP_REASONS, "pause_turn")
    if stop_reason not in expected:
        raise RunAborted("error", f"The model stopped with {stop_reason!r}, so nothing was run.")


def run_agent(session: Session, prompt: str) -> events.Result:
    """Run the loop inside each `wrap_run`, then emit RunFinished and return its Result.

    The totals start at zero, and a session without a `parent` gets a new cancellation token.
    RunAborted and Ctrl-C, which cancels the token, become a Result. Other exceptions propagate.
    """
    session.turn_count, session.cost_usd = 0, 0.0
    if session.parent is None:
        session.cancellation = CancellationToken()
    status: events.Status
    try:
        status, text = "done", build_chain(session, "wrap_run", run_loop)(session, prompt)
    except (RunAborted, KeyboardInterrupt) as error:
        reason = error if isinstance(error, RunAborted) else session.cancellation.cancel()
        status, text = reason.status, str(reason)
    result = events.Result(status, text, session.turn_count, session.cost_usd)
    session.emit(events.RunFinished(result))
    return result


def build_chain[T](session: Session, method: str, innermost: Callable[..., T]) -> Callable[..., T]:
    """Nest `innermost` in each middleware's `method`, as its `call_next`. First is outermost."""
    chain = innermost
    for layer in reversed(session.middleware):
        chain = partial(getattr(layer, method), call_next=chain)
    return chain


def prepare_tool_call(session: Session, call: ToolCall) -> Job:
    """Check `call` now, and return a job that executes it and emits its ToolFinished.

    Raise if cancelled. Then check in order: the tool exists, the input parses, each
    `before_tool_call`, `permission_check` if set. A failure is a ToolError, which for an unknown
    tool lists the tools' names. Emit ToolFinished with it as an error result, and return a job
    that only returns that result. The tool's Context has the session, its workspace and env, its
    cancellation token as `stop`, and the call's id.
    """
    session.cancellation.raise_if_cancelled()
    tools = {tool.name: tool for tool in session.tools}
    context = Context(session.workspace, session.cancellation, env=session.env, session=session)
    try:
        if call.name not in tools:
            names = ", ".join(tools) or "none"
            raise ToolError(f"There is no tool named {call.name}. The tools are: {names}.")
        tools[call.name].parse(call.input)
        context = replace(context, call_id=call.id)
        invocation = ToolInvocation(session, tools[call.name], call, context)
        for layer in session.middleware:
            layer.before_tool_call(invocation)
        if session.permission_check:  # last, so that it sees the input that will really run
            session.permission_check(invocation)
    except ToolError as error:
        rejection = ToolResult(str(error), is_error=True)
        session.emit(events.ToolFinished(call, rejection))
        return lambda: rejection
    return partial(run_tool_call, invocation)


def run_tool_call(invocation: ToolInvocation) -> ToolResult:
    """Run `execute_tool` in each `wrap_tool_call`, add a line for each note, emit ToolFinished."""
    session, start_time = invocation.session, time.perf_counter()
    result = build_chain(session, "wrap_tool_call", execute_tool)(invocation)
    result = replace(result, text="\n".join([result.text, *invocation.notes]))
    session.emit(events.ToolFinished(invocation.call, result, time.perf_counter() - start_time))
    return result


def execute_tool(invocation: ToolInvocation) -> ToolResult:
    """Raise if cancelled. Otherwise emit ToolStarted, and use the tool with the call's context."""
    invocation.session.cancellation.raise_if_cancelled()
    invocation.session.emit(events.ToolStarted(invocation.call))
    return invocation.tool.use(invocation.call.input, invocation.context)
