"""Recover from responses and histories that the API would not accept in the next request."""

from harness_mini.compaction import ContextOverflow, replace_history, strip_thinking
from harness_mini.events import ResponseReceived
from harness_mini.loop import FINAL_STOP_REASONS, check_stop_reason
from harness_mini.messages import Json, build_user_message, get_text, get_tool_calls
from harness_mini.session import Middleware, Model, ModelRequest, Next, RunAborted, Session

MAX_UNUSABLE_RESPONSES = 3
MIN_SPLIT_CHARS = 2_000  # if even this is too long, splitting further will not help


class ResponseRecovery(Middleware):
    """Asks again after a truncated or empty response, which never enters the history."""

    def wrap_run(self, session: Session, prompt: str, call_next: Next[str]) -> str:
        """Withdraw a prompt that overflowed the window unanswered, or no later one could fit."""
        messages_before, session.state["has_response"] = list(session.messages), False
        try:
            return call_next(session, prompt)
        except ContextOverflow:
            if not session.state["has_response"]:
                replace_history(session, "withdraw_prompt", messages_before)
            raise

    def wrap_model_call(self, request: ModelRequest, call_next: Model) -> Json:
        session = request.session
        for attempt in range(MAX_UNUSABLE_RESPONSES):
            if attempt:
                session.start_turn()
                request = request.refresh()
            response = call_next(request)
            if is_usable(response):
                session.state["has_response"] = True
                return response | {"content": filter_replayable_blocks(response["content"])}
            session.emit(ResponseReceived(response, accepted=False))
            if response["stop_reason"] == "max_tokens":  # a call in it may lack its end
                request = request.override(max_tokens=2 * request.body["max_tokens"])
                session.add_reminder("Your reply was cut off, so none of it was used. Try again.")
            elif response["stop_reason"] in ("tool_use", "pause_turn", *FINAL_STOP_REASONS):
                session.add_reminder("Your reply had no answer and no call that could run. Go on.")
            else:
                check_stop_reason(response)
        text = f"{MAX_UNUSABLE_RESPONSES} replies in a row were empty or cut off at max_tokens."
        raise RunAborted("error", text)


def is_usable(response: Json) -> bool:
    """Return True if the response is complete, and its content agrees with its stop reason."""
    if get_tool_calls(response):
        return bool(response["stop_reason"] == "tool_use")
    if response["stop_reason"] == "pause_turn":
        return bool(filter_replayable_blocks(response["content"]))
    return response["stop_reason"] in FINAL_STOP_REASONS and bool(get_text(response).strip())


def filter_replayable_blocks(content: list[Json]) -> list[Json]:
    """Drop blank text, and drop thinking if the content ends with it; the API rejects both."""
    blocks = [block for block in content if block["type"] != "text" or block["text"].strip()]
    if blocks and "thinking" in blocks[-1]["type"]:
        return [block for block in blocks if "thinking" not in block["type"]]
    return blocks


class SummarySplitting(Middleware):
    """If a summary request is itself too long, summarizes each half of its transcript."""

    def wrap_model_call(self, request: ModelRequest, call_next: Model) -> Json:
        try:
            return call_next(request)
        except ContextOverflow:
            text = "" if request.is_turn else get_text(request.body["messages"][0])
            if len(text) <= MIN_SPLIT_CHARS:
                raise
        content = []
        for half in text[: len(text) // 2], text[len(text) // 2 :]:
            part = request.override(messages=[build_user_message(half)])
            response = self.wrap_model_call(part, call_next)
            if response["stop_reason"] != "end_turn" or not get_text(response).strip():
                return response
            content.append(get_text(response))
        return response | {"content": [{"type": "text", "text": "\n\n".join(content)}]}


class ThinkingInvalidation(Middleware):
    """Drops thinking blocks once the client, or anything before the history, has changed."""

    def __init__(self, client: object) -> None:
        self.client = client

    def wrap_model_call(self, request: ModelRequest, call_next: Model) -> Json:
        session, body = request.session, request.body
        if request.is_turn:
            prefix = self.client, body.get("tools"), body.get("system"), session.instructions
            if session.state.setdefault("signed_prefix", prefix) != prefix:
                session.state["signed_prefix"] = prefix
                session.messages[:] = strip_thinking(session.messages)
                request = request.override(messages=strip_thinking(body["messages"]))
        return call_next(request)
