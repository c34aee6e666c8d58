"""Builders of invented transcript lines, and the command under test."""

import json
from datetime import UTC, datetime

from click.testing import CliRunner

from harness_mini.cli import app
from harness_mini.models.catalog import DEFAULT_MODEL

USAGE = {"input_tokens": 10, "output_tokens": 5, "cache_read_input_tokens": 90}


def create_entry(type, at, **fields):
    stamp = datetime.fromtimestamp(1.8e9 + at, UTC).isoformat().replace("+00:00", "Z")
    return {"type": type, "timestamp": stamp, **fields}


def create_prompt(at=0, text="Go."):
    return create_entry("user", at, message={"role": "user", "content": text})


def create_reply(id, at, *blocks, usage=USAGE, model=DEFAULT_MODEL, **fields):
    message = {"id": id, "model": model, "content": list(blocks), "usage": usage}
    return create_entry("assistant", at, message=message, **fields)


def create_tool_use(id, name="Read", **input):
    return {"type": "tool_use", "id": id, "name": name, "input": input}


def create_result(id, at, text="text", is_error=False):
    block = {"type": "tool_result", "tool_use_id": id, "content": text, "is_error": is_error}
    return create_entry("user", at, message={"role": "user", "content": [block]})


def create_hook_run(at, type="hook_success", event="PreToolUse", **fields):
    return create_entry("attachment", at, attachment={"type": type, "hookEvent": event, **fields})


def create_read_turn(n, path, text="text", name="Read", is_error=False, **input):
    """A turn of two seconds with one call, and its result."""
    response = create_reply(f"m{n}", 2 * n, create_tool_use(f"c{n}", name, file_path=path, **input))
    return [response, create_result(f"c{n}", 2 * n, text, is_error)]


def run_profile(*arguments):
    return CliRunner().invoke(app, ["profile", *map(str, arguments)])


def get_json(*arguments):
    outcome = run_profile(*arguments, "--json")
    assert outcome.exit_code == 0, outcome.output
    return json.loads(outcome.stdout)
