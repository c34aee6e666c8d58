"""Ask for code and for reasoning as ordinary text, in a request of its own.

Inside a JSON string, a small model forgets to escape quotes and backslashes, and does not reason.
Outside this middleware, the text is an ordinary argument of the action.
"""

import json
import re
from dataclasses import replace
from typing import NamedTuple

from harness_mini.extensions.small_model.actions import (
    RETRY_TEMPERATURE,
    build_object_schema,
    load_action,
    set_temperature,
)
from harness_mini.messages import Json, build_user_message, get_text
from harness_mini.session import Middleware, Model, ModelRequest


class Prose(NamedTuple):
    parameter: str
    language: str | None  # of the code block; None for text without one
    instruction: str
    must_be_new: bool = False  # a copy of earlier code would fail in the same way


PROSE = {
    "Python": Prose("code", "python", "Write the short script, with the standard library.", True),
    "Bash": Prose("command", "sh", "Write the command in a code block, without JSON."),
    "Rewrite": Prose("code", "", "Write the whole corrected function in a code block.", True),
    "Think": Prose(
        "reasoning",
        None,
        "Reason step by step, without JSON. State the facts of the case, then check each rule "
        "and exception against them.",
    ),
}
CODE_BLOCK = re.compile(r"^```\w*\n(.*?)\n```$", re.DOTALL | re.MULTILINE)
MIN_MAX_TOKENS = 600
MAX_SAMPLES = 3


class ProseArguments(Middleware):
    """Goes inside StructuredActions, and splits an action in PROSE into two exchanges."""

    def wrap_model_call(self, request: ModelRequest, call_next: Model) -> Json:
        match request.body.get("output_config"):
            case {"format": {"schema": {"anyOf": branches}}}:
                schema = {"anyOf": list(map(remove_prose_parameter, branches))}
            case _:
                return call_next(request)
        messages = [part for message in request.body["messages"] for part in split_action(message)]
        output_config = {"format": {"type": "json_schema", "schema": schema}}
        responses = [call_next(request.override(messages=messages, output_config=output_config))]
        if not (prose := PROSE.get((action := load_action(responses[0])).get("name", ""))):
            return responses[0]

        body = request.body | {"messages": [*messages, *ask_for_prose(action)]}
        body["max_tokens"] = max(body["max_tokens"], MIN_MAX_TOKENS)
        del body["output_config"]
        temperature = request.body.get("temperature", 0)
        for _ in range(MAX_SAMPLES):
            responses.append(call_next(set_temperature(replace(request, body=body), temperature)))
            text = extract_argument(responses[-1], prose)
            if not (prose.must_be_new and any(text in get_text(message) for message in messages)):
                break
            body["messages"], temperature = hide_attempt(body["messages"], text), RETRY_TEMPERATURE
        action["arguments"] |= {prose.parameter: text}
        content = [{"type": "text", "text": json.dumps(action)}]
        output_tokens = sum(response["usage"].get("output_tokens", 0) for response in responses)
        usage = responses[-1]["usage"] | {"output_tokens": output_tokens}
        return responses[-1] | {"content": content, "usage": usage}


def extract_argument(response: Json, prose: Prose) -> str:
    if action := load_action(response):  # the model wrote the whole action again
        return str(action["arguments"].get(prose.parameter, action["thought"]))
    text = get_text(response).strip()
    return match[1] if prose.language is not None and (match := CODE_BLOCK.search(text)) else text


def hide_attempt(messages: list[Json], code: str) -> list[Json]:
    """Remove each earlier action that has `code`, with its result, so that it is not copied."""
    hidden: set[int] = set()
    for index, message in enumerate(messages):
        if message["role"] == "assistant" and f"\n{code}\n```" in get_text(message):
            hidden.update(range(index - 2, index + 2))  # action, instruction, code and result
    return [message for index, message in enumerate(messages) if index not in hidden]


def remove_prose_parameter(branch: Json) -> Json:
    if not (prose := PROSE.get(branch["properties"]["name"]["enum"][0])):
        return branch
    properties = branch["properties"]["arguments"]["properties"]
    required = branch["properties"]["arguments"].get("required", [])
    others = {name: properties[name] for name in required if name != prose.parameter}
    arguments = build_object_schema(others) if others else {"const": {}}
    return build_object_schema(branch["properties"] | {"arguments": arguments})


def ask_for_prose(action: Json) -> list[Json]:
    """Return the action without its prose argument, and the request for that argument."""
    prose = PROSE[action["name"]]
    others = {name: value for name, value in action["arguments"].items() if name != prose.parameter}
    text = json.dumps(action | {"arguments": others}, ensure_ascii=False)
    return [{"role": "assistant", "content": text}, build_user_message(prose.instruction)]


def split_action(message: Json) -> list[Json]:
    """Rewrite an earlier action as the two exchanges in which the model wrote it."""
    action = load_action(message) if message["role"] == "assistant" else {}
    if not (prose := PROSE.get(action.get("name", ""))):
        return [message]
    text = action["arguments"].get(prose.parameter, "")
    text = text if prose.language is None else f"```{prose.language}\n{text}\n```"
    return [*ask_for_prose(action), {"role": "assistant", "content": text}]
