"""One action per response, as JSON that the server forces to match a schema.

Outside this middleware, the conversation consists of ordinary `tool_use` and `tool_result` blocks.
"""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from uuid import uuid4

from harness_mini.approval import get_permission_check
from harness_mini.messages import Json, get_content_blocks, get_text, get_tool_calls
from harness_mini.model_call.schemas import inline_references
from harness_mini.models import connection_of
from harness_mini.runtime.model import StreamingModel
from harness_mini.runtime.tool_visibility import filter_visible_tools
from harness_mini.session import Middleware, Model, ModelRequest, Session

type Choices = dict[str, Json]  # the input schema of each action that may come next, by name
type Constraint = Callable[[Session, Choices], Choices]

MAX_REPEATED_CHARS = 400
RETRY_TEMPERATURE = 0.7  # at 0, a model that has repeated itself tends to do so again
STRING = {"type": "string"}
INSTRUCTIONS = (
    'Reply with one action in JSON: {"thought": ..., "name": ..., "arguments": {...}}. '
    "In the thought, say what the last result shows and what remains to be done. The actions are:"
)


def build_object_schema(properties: Json) -> Json:
    """Return the schema of an object that has exactly `properties`, in that order."""
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


ANSWER = {
    "name": "Answer",
    "description": "Give the final answer, once the work is done.",
    "input_schema": build_object_schema({"text": STRING}),
}


@dataclass(frozen=True)
class StructuredActions(Middleware):
    """Replaces a request's tools with an output schema. Each constraint narrows that schema."""

    constraints: Sequence[Constraint] = ()

    def wrap_model_call(self, request: ModelRequest, call_next: Model) -> Json:
        session, body = request.session, dict(request.body)
        policy = get_permission_check(session).policy
        if not (tools := filter_visible_tools(body.pop("tools", []), policy)):
            return call_next(request)  # a summary, or an agent without tools
        actions = [*tools, ANSWER]
        choices = {action["name"]: inline_references(action["input_schema"]) for action in actions}
        for constraint in self.constraints:
            choices = constraint(session, choices) or choices
        # The prompt lists every action on every turn, so the server can reuse its cached prefix.
        system = [body.get("system", ""), "", INSTRUCTIONS, *map(describe_action, actions)]
        body["system"], body["messages"] = "\n".join(system), render_history(body["messages"])
        body["output_config"] = {"format": {"type": "json_schema", "schema": build_schema(choices)}}
        return parse_action(call_next(replace(request, body=body)))


def set_temperature(request: ModelRequest, temperature: float) -> ModelRequest:
    """Change only a request to a local model. Claude's API rejects `temperature`."""
    model = request.session.model
    is_local = isinstance(model, StreamingModel) and connection_of(model.client).backend == "local"
    return request.override(temperature=temperature) if is_local else request


def describe_action(action: Json) -> str:
    parameters = ", ".join(action["input_schema"].get("properties", {}))
    return f"- {action['name']}({parameters}): {action.get('description', '')}"


def build_schema(choices: Choices) -> Json:
    """The thought comes first, so the model has written it by the time it picks an action."""
    return {
        "anyOf": [
            build_object_schema({"thought": STRING, "name": {"enum": [name]}, "arguments": schema})
            for name, schema in choices.items()
        ]
    }


def render_history(messages: list[Json]) -> list[Json]:
    """Rewrite calls and results as the text that the model writes and reads.

    Each result ends with the start of the prompt, which a small model otherwise loses sight of.
    """
    rendered: list[Json] = []
    prompt = ""
    for message in messages:
        blocks = []
        for block in [] if message["role"] == "assistant" else get_content_blocks(message):
            if block["type"] == "text" and not block["text"].startswith("<system-reminder>"):
                prompt = block["text"][:MAX_REPEATED_CHARS]
            blocks.append(render_result(block, prompt) if block["type"] == "tool_result" else block)
        blocks = blocks or [{"type": "text", "text": render_actions(message)}]
        if rendered and rendered[-1]["role"] == message["role"]:
            rendered[-1]["content"] += blocks  # some chat templates require alternating roles
        else:
            rendered.append({"role": message["role"], "content": blocks})
    return list(map(join_text_blocks, rendered))


def join_text_blocks(message: Json) -> Json:
    """Each endpoint joins blocks in its own way, and any difference makes the cache miss."""
    is_text = all(block["type"] == "text" for block in message["content"])
    return message | {"content": get_text(message)} if is_text else message


def render_actions(message: Json) -> str:
    """The text before a call is its thought. Without a call, the last text is the answer."""
    texts = [block["text"] for block in get_content_blocks(message) if block["type"] == "text"]
    actions = [(call.name, call.input) for call in get_tool_calls(message)]
    actions = actions or [("Answer", {"text": texts.pop() if texts else ""})]
    thought = "\n".join(texts) or "The task is done."
    return "\n".join(
        json.dumps({"thought": thought, "name": name, "arguments": input}, ensure_ascii=False)
        for name, input in actions
    )


def render_result(block: Json, prompt: str) -> Json:
    heading = "Error" if block.get("is_error") else "Result"
    return {"type": "text", "text": f"{heading}:\n{get_text(block)}\n\nTask: {prompt}"}


def load_action(message: Json) -> Json:
    """Return {} if the text is no action: it was cut off, or the server ignores schemas."""
    with suppress(ValueError):
        match json.loads(get_text(message)):
            case {"thought": str(), "name": str(), "arguments": dict()} as action:
                return dict(action)
    return {}


def parse_action(response: Json) -> Json:
    """Turn an action into a tool call or a final answer. Return any other response as it is."""
    match load_action(response) if response["stop_reason"] == "end_turn" else None:
        case {"name": "Answer", "arguments": {"text": str(text)}}:
            return response | {"content": [{"type": "text", "text": text}]}
        case {"thought": thought, "name": name, "arguments": input}:
            call = {"type": "tool_use", "id": f"call_{uuid4().hex}", "name": name, "input": input}
            content = [{"type": "text", "text": thought}, call]
            return response | {"content": content, "stop_reason": "tool_use"}
    return response
