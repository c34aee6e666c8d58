"""The mocks imitate the documented behaviour of Ollama, llama.cpp and vLLM."""

import json

import pytest

from harness_mini import Agent, connect
from harness_mini.model_call import TOO_LONG
from tests.model_call.support import DONE, build_error, build_stream, build_text, call_model, serve


def build_usage_stream(input_tokens, output_tokens=5, **fields):
    usage = {"input_tokens": input_tokens, "output_tokens": output_tokens}
    return build_stream(build_text("Done."), usage=usage, **fields)


def call_local_model(response, prompt_bytes):
    with serve(response) as server:
        return call_model(connect("local", base_url=server.url), "word " * (prompt_bytes // 5))


@pytest.mark.parametrize("input_tokens", [4096, 4095, 2050])
def test_a_truncated_prompt_is_an_error_with_the_fix(input_tokens):
    result, _ = call_local_model(build_usage_stream(input_tokens), 21_000)
    assert result.status == "error" and "OLLAMA_CONTEXT_LENGTH=8192" in result.text


@pytest.mark.parametrize(("input_tokens", "prompt_bytes"), [(4096, 16_000), (4300, 21_000)])
def test_a_plausible_token_count_is_accepted(input_tokens, prompt_bytes):
    result, events = call_local_model(build_usage_stream(input_tokens), prompt_bytes)
    assert (result["stop_reason"], events) == ("end_turn", [])


def test_an_implausibly_low_token_count_gets_a_notice():
    _, (notice,) = call_local_model(build_usage_stream(3_000), 30_000)
    assert "truncating" in notice.text


@pytest.mark.parametrize(
    "response",
    [
        build_usage_stream(8180, 12, stop_reason="max_tokens"),
        build_usage_stream(4080, 16, stop_reason="max_tokens"),
        build_usage_stream(8192),
    ],
    ids=["full", "smaller-window-full", "truncated-at-window"],
)
def test_a_full_context_asks_for_compaction(response):
    assert call_local_model(response, 16_000)[0] == TOO_LONG


def test_reaching_the_callers_max_tokens_is_not_a_full_context():
    with serve(build_usage_stream(3000, 100, stop_reason="max_tokens")) as server:
        result, _ = call_model(connect("local", base_url=server.url), max_tokens=100)
    assert result["stop_reason"] == "max_tokens"


def test_a_history_that_cannot_fit_is_not_sent():
    with serve(DONE) as server:
        result, _ = call_model(connect("local", base_url=server.url), "word " * 10_000)
    assert (result, server.paths) == (TOO_LONG, [])


@pytest.mark.parametrize(
    ("argument", "expected_name"), [("instructions", "CLAUDE.md"), ("system", "system prompt")]
)
def test_an_oversized_fixed_part_is_named_before_sending(tmp_path, argument, expected_name):
    text = "Contents of CLAUDE.md:\n\n" + "Follow this rule. " * 3_000
    with serve(DONE) as server:
        client = connect("local", base_url=server.url)
        result = Agent(client, workspace=tmp_path, **{argument: text}).run("Hi")
    assert (result.status, server.paths) == ("error", []) and expected_name in result.text


@pytest.mark.parametrize(
    ("backend", "window", "request_count"),
    [("local", 8192, 1), ("live", 8192, 1), ("local", 16_384, 2)],
)
def test_max_tokens_fits_the_remaining_window(backend, window, request_count):
    def respond_like_vllm(handler):
        if len(json.dumps(handler.body)) // 4 + handler.body["max_tokens"] <= 8192:
            return DONE
        return build_error(400, "The maximum context length is 8192 tokens. Reduce max_tokens.")

    with serve(respond_like_vllm) as server:
        result, _ = call_model(connect(backend, base_url=server.url, window=window))
    assert (result["stop_reason"], len(server.paths)) == ("end_turn", request_count)
