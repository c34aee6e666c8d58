"""Each client gets explicit fake credentials, so that no library searches for real ones."""

import base64
import json
import struct
import sys
import zlib

import anthropic
import pytest

from harness_mini import Agent
from harness_mini.models import connection_of
from harness_mini.models.catalog import cost_usd
from tests.model_call.support import DONE, USAGE, build_events, build_text, call_model, serve


def encode_aws_event(event):
    headers = b"".join(
        struct.pack("!B", len(name)) + name + struct.pack("!BH", 7, len(value)) + value
        for name, value in [(b":message-type", b"event"), (b":event-type", b"chunk")]
    )
    payload = json.dumps({"bytes": base64.b64encode(json.dumps(event).encode()).decode()}).encode()
    prelude = struct.pack("!II", 16 + len(headers) + len(payload), len(headers))
    message = prelude + struct.pack("!I", zlib.crc32(prelude)) + headers + payload
    return message + struct.pack("!I", zlib.crc32(message))


BEDROCK_BODY = b"".join(map(encode_aws_event, build_events(build_text("Done."))))
BEDROCK_DONE = 200, "application/vnd.amazon.eventstream", BEDROCK_BODY


def create_bedrock_client(url):
    return anthropic.AnthropicBedrock(api_key="fake-key", aws_region="us-east-1", base_url=url)


def create_vertex_client(url):
    return anthropic.AnthropicVertex(
        access_token="fake-token", region="global", project_id="fake", base_url=url
    )


@pytest.mark.parametrize(
    ("create_client", "response", "model", "expected_path"),
    [
        (create_bedrock_client, BEDROCK_DONE, None, "/global.anthropic.claude-sonnet-5-6/"),
        (create_bedrock_client, BEDROCK_DONE, "sonnet", "/global.anthropic.claude-sonnet-5-6/"),
        (create_bedrock_client, BEDROCK_DONE, "us.anthropic.claude-sonnet-5-6", "/us.anthropic."),
        (create_vertex_client, DONE, None, "/models/claude-sonnet-5-6:streamRawPredict"),
    ],
)
def test_an_agent_runs_on_a_cloud_client(tmp_path, create_client, response, model, expected_path):
    with serve(response) as server:
        client = create_client(server.url)
        result = Agent(client, workspace=tmp_path, model=model).run("Go.")
    assert (result.status, result.text) == ("done", "Done.") and expected_path in server.paths[0]
    assert result.cost_usd == connection_of(client).spent_usd == cost_usd("sonnet", USAGE)


def test_a_missing_botocore_names_the_extra_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "botocore.parsers", None)
    with serve(BEDROCK_DONE) as server:
        result, _ = call_model(create_bedrock_client(server.url))
    assert "anthropic[bedrock]" in result.text
