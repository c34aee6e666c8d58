"""The production Model: it streams and retries through `ask`, and counts the cost."""

import time
from dataclasses import dataclass

lazy from anthropic import Anthropic

from harness_mini.compaction import ContextOverflow
from harness_mini.events import Ending, Event, ResponseReceived, TextDelta
from harness_mini.messages import Json, get_content_blocks, get_tool_calls
from harness_mini.model_call import TOO_LONG, Ask
from harness_mini.models import connection_of
from harness_mini.models.catalog import model_info
from harness_mini.session import Middleware, ModelRequest, Next, RunAborted, Session


@dataclass
class StreamingModel(Middleware):
    """A Model. As a middleware too, it sets the window of each session from that one's model."""

    client: Anthropic
    ask: Ask
    max_budget_usd: float | None = None
    spent_usd: float = 0.0

    def wrap_run(self, session: Session, prompt: str, call_next: Next[str]) -> str:
        session.window = connection_of(self.client).get_window(session.options.get("model"))
        return call_next(session, prompt)

    def __call__(self, request: ModelRequest) -> Json:
        """Return the response as on the wire, with `cost_usd` and `seconds` added."""
        session, connection = request.session, connection_of(self.client)
        self.check_budget(request)

        def emit(event: Event) -> None:
            self.charge(session, getattr(event, "cost_usd", 0.0))  # a failed attempt is billed too
            if request.is_turn or not isinstance(event, TextDelta):
                session.emit(event)

        model = connection.resolve(request.body.get("model"))
        max_tokens = min(request.body["max_tokens"], model_info(model).max_output)
        body = request.body | {"model": model, "max_tokens": max_tokens}
        start_time = time.perf_counter()
        response = self.ask(self.client, body, emit, session.cancellation)
        if isinstance(response, Ending):
            session.cancellation.raise_if_cancelled()
            error_type = ContextOverflow if response == TOO_LONG else RunAborted
            raise error_type(response.status, response.text)
        cost_usd = connection.cost_usd(model, response["usage"])
        self.charge(session, cost_usd)
        response = assign_unique_call_ids(response, session.messages)
        response |= {"cost_usd": cost_usd, "seconds": time.perf_counter() - start_time}
        has_overflowed = response["stop_reason"] == "model_context_window_exceeded"
        if has_overflowed or not request.is_turn:
            session.emit(ResponseReceived(response, accepted=False))
        if has_overflowed:
            raise ContextOverflow(TOO_LONG.status, TOO_LONG.text)
        return response

    def check_budget(self, request: ModelRequest) -> None:
        if self.max_budget_usd is None or self.spent_usd < self.max_budget_usd:
            return
        with request.session.lock:
            for member in get_lineage(request.session) if request.is_turn else []:
                member.turn_count -= 1  # a request that is not sent is not a turn
        text = f"Spent the budget, max_budget_usd={self.max_budget_usd:g}. Raise it to go on."
        raise RunAborted("budget", text)

    def charge(self, session: Session, cost_usd: float) -> None:
        """Add `cost_usd` to the budget, to `session` and to each of its ancestors."""
        with session.lock:
            self.spent_usd += cost_usd
            for member in get_lineage(session):
                member.cost_usd += cost_usd


def get_model_id(session: Session) -> str | None:
    """Return the model that `session` calls, with any alias or default resolved."""
    name: str | None = session.options.get("model")
    if isinstance(session.model, StreamingModel):
        return connection_of(session.model.client).resolve(name)
    return name


def get_lineage(session: Session) -> list[Session]:
    """Return `session`, its parent, and so on up to the main session."""
    return [session, *(get_lineage(session.parent) if session.parent else [])]


def assign_unique_call_ids(response: Json, messages: list[Json]) -> Json:
    """A result finds its call by id alone, yet some servers give every call the same id."""
    if not get_tool_calls(response):
        return dict(response)
    responses = [message for message in messages if message["role"] == "assistant"]
    used_ids = {block.get("id") for message in responses for block in get_content_blocks(message)}
    blocks = []
    for block in response["content"]:
        while block["type"] == "tool_use" and block["id"] in used_ids:
            block = block | {"id": f"{block['id']}_{len(used_ids)}"}
        used_ids.add(block.get("id"))
        blocks.append(block)
    return response | {"content": blocks}
