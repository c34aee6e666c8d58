from harness_mini.models.catalog import DEFAULT_MODEL

TOOL = {"name": "look", "description": "Look.", "input_schema": {"type": "object"}}
CACHE = {"type": "ephemeral"}


def build_user_message(*content):
    return {"role": "user", "content": _build_blocks(content)}


def build_assistant_message(*content):
    return {"role": "assistant", "content": _build_blocks(content)}


def _build_blocks(content):
    return [build_text(part) if isinstance(part, str) else part for part in content]


def build_text(content_text, **overrides):
    return {"type": "text", "text": content_text, **overrides}


def build_tool_call(id="a", **overrides):
    return {"type": "tool_use", "id": id, "name": "look", "input": {}, **overrides}


def build_tool_result(id="a", content="seen", **overrides):
    return {"type": "tool_result", "tool_use_id": id, "content": content, **overrides}


def build_params(messages=None, **overrides):
    messages = [build_user_message("Hello")] if messages is None else messages
    return {"model": DEFAULT_MODEL, "max_tokens": 1000, "messages": messages, **overrides}


def send_request(client, messages=None, **overrides):
    return client.messages.create(**build_params(messages, **overrides))


def get_response_text(response):
    return "".join(block.text for block in response.content if block.type == "text")


def run_turn(client, history, output="seen", **overrides):
    """One turn of an agent loop, in place."""
    response = send_request(client, history, **overrides)
    history.append(build_assistant_message(*(block.to_dict() for block in response.content)))
    results = [
        build_tool_result(block.id, output)
        for block in response.content
        if block.type == "tool_use"
    ]
    history.append(build_user_message(*results or ["Go on"]))
    return response
