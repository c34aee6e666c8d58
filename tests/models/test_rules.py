"""The offline API refuses what the real one is documented to refuse, and no more."""

import anthropic
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness_mini.models import connect
from harness_mini.models.script import use
from tests.models.support import (
    CACHE,
    TOOL,
    build_assistant_message,
    build_params,
    build_text,
    build_tool_call,
    build_tool_result,
    build_user_message,
    get_response_text,
    run_turn,
    send_request,
)

HOUR = {**CACHE, "ttl": "1h"}
ASKED = [build_user_message("Look"), build_assistant_message(build_tool_call())]
IMAGE = {"type": "image", "source": {"type": "url", "url": "https://example.com/a.png"}}
THOUGHT = {"type": "thinking", "thinking": "", "signature": "x"}
SYSTEM = {"role": "system", "content": "Be brief."}
OLD = "claude-haiku-4-5"


def post_request(body):
    return connect(script=lambda _: "Fine").post("/v1/messages", body=body, cast_to=object)


def build_tool(**schema):
    return build_params(tools=[{**TOOL, "input_schema": {"type": "object", **schema}}])


@pytest.mark.parametrize(
    ("body", "expected_error"),
    [
        (build_params(temperature=0), "temperature"),
        (build_params(top_k=1), "top_k"),
        (
            build_params(
                [
                    build_user_message("a"),
                    build_assistant_message({**IMAGE, "type": "document"}),
                    build_user_message("b"),
                ]
            ),
            "document",
        ),
        (build_params([build_user_message(build_text("a", citations=[{}]))]), "citations"),
        (build_params([*ASKED, build_user_message("Well?")]), "without a tool_result"),
        (build_params(ASKED), "without a tool_result"),
        (
            build_params(
                [
                    build_user_message("a"),
                    build_assistant_message(build_tool_call(), build_tool_call("b")),
                    build_user_message(build_tool_result()),
                ]
            ),
            r"result \(b\)",
        ),
        (
            build_params([*ASKED, build_user_message("Here:", build_tool_result())]),
            "must begin with",
        ),
        (build_params(tools=[{**TOOL, "name": "a b"}]), "tools.0.name"),
        (build_params(tools=[{**TOOL, "name": "a" * 129}]), "tools.0.name"),
        (
            build_params([build_user_message("a"), build_assistant_message("The answer is")]),
            "prefill",
        ),
        (
            build_params([build_user_message("a"), build_assistant_message("It is ")], model=OLD),
            "whitespace",
        ),
        (build_params(tools=[TOOL], tool_choice={"type": "any"}), "tool_choice"),
        (build_params(thinking={"type": "disabled"}), "thinking.type"),
        (
            build_params(thinking={"type": "enabled", "budget_tokens": 1024}, model=OLD),
            "budget_tokens",
        ),
        (build_params(output_config={"effort": "huge"}), "effort"),
        (
            build_params([build_user_message("a"), SYSTEM, build_user_message("b")]),
            "system message",
        ),
        (
            build_params(
                [build_user_message(*[build_text("a", cache_control=CACHE)] * 4)],
                cache_control=CACHE,
            ),
            "at most 4",
        ),
        (
            build_params(
                [
                    build_user_message(
                        build_text("a", cache_control=CACHE), build_text("b", cache_control=HOUR)
                    )
                ]
            ),
            "1h",
        ),
        (
            build_params(
                [build_user_message(build_text("a", cache_control=HOUR))], cache_control=CACHE
            ),
            "differs",
        ),
        (build_params(max_tokens=0, stream=True), "max_tokens"),
        (build_params(tools=[{**TOOL, "defer_loading": True}]), "defer_loading"),
        (
            build_params(
                [*ASKED, build_user_message(build_tool_result(status="failed", is_error=True))]
            ),
            "not both",
        ),
        (
            build_params(
                [
                    *ASKED,
                    build_user_message(build_tool_result()),
                    build_assistant_message(build_tool_call()),
                    build_user_message(build_tool_result()),
                ]
            ),
            "unique",
        ),
        (build_params([build_user_message(" \n")]), "whitespace"),
        (
            build_params([*ASKED, build_user_message(build_tool_result(content=[build_text("")]))]),
            "empty",
        ),
        (build_params([build_user_message(build_tool_result())]), "no open tool_use"),
        (
            build_params([*ASKED, build_user_message(build_tool_result(), build_tool_result())]),
            "no open tool_use",
        ),
        (build_params([]), "messages"),
        (build_params([{"role": "user", "content": ""}]), "empty"),
        (
            build_params(
                [build_user_message("a"), build_assistant_message(), build_user_message("b")]
            ),
            "empty",
        ),
        (
            build_params(
                [*ASKED, build_user_message(build_tool_result(content="", is_error=True))]
            ),
            "needs text",
        ),
        (
            build_params(
                [*ASKED, build_user_message(build_tool_result(content=[IMAGE], is_error=True))]
            ),
            "needs text",
        ),
        (build_params(tools=[TOOL, TOOL]), "unique"),
        (build_tool(anyOf=[]), "anyOf"),
        (build_tool(properties={"a b": {}}), "property name"),
        (
            build_params(
                [
                    build_user_message("a"),
                    build_assistant_message(build_tool_call("a.b")),
                    build_user_message(build_tool_result("a.b")),
                ]
            ),
            "id must be",
        ),
        (
            build_params([build_user_message(build_text("a", annotations=None))]),
            "content.0.annotations",
        ),
        (build_params([build_user_message({"type": "text"})]), "required"),
        (build_params([build_user_message({"type": "sound"})]), "sound"),
        (build_params([{"role": "robot", "content": "a"}]), "role"),
        (
            build_params(
                [
                    build_user_message("a"),
                    build_assistant_message("b", THOUGHT),
                    build_user_message("c"),
                ]
            ),
            "end with a thinking",
        ),
        (
            build_params(
                [
                    *ASKED,
                    build_user_message(
                        build_tool_result(content=[build_text("a", cache_control=CACHE)])
                    ),
                ]
            ),
            "itself",
        ),
        (build_params(max_tokens=128_001), "max_tokens"),
        (build_params(max_tokens=-1), "max_tokens"),
    ],
)
def test_rejected(body, expected_error):
    with pytest.raises(anthropic.BadRequestError, match=expected_error):
        post_request(body)


@pytest.mark.parametrize(
    "body",
    [
        build_params([build_user_message("a"), build_user_message("b")]),
        build_params(
            [
                build_user_message("a"),
                build_assistant_message(build_tool_call(), build_tool_call("b")),
                build_user_message(build_tool_result("b")),
                build_user_message(build_tool_result(), "c"),
            ]
        ),
        build_params([*ASKED, build_user_message({"type": "tool_result", "tool_use_id": "a"})]),
        build_params([*ASKED, build_user_message(build_tool_result(content=""))]),
        build_params(
            [
                build_user_message("a"),
                build_assistant_message(build_tool_call(caller={"type": "direct"})),
                build_user_message(build_tool_result()),
            ]
        ),
        build_params([build_user_message(build_text("a", citations=None))], cache_control=CACHE),
        build_params([build_user_message("a"), SYSTEM]),
        build_params([build_user_message("a"), build_assistant_message("It is")], model=OLD),
        build_params(model="claude-haiku-5-5", tools=[TOOL], tool_choice={"type": "any"}),
        build_params(max_tokens=128_000),
    ],
)
def test_accepted(body):
    assert post_request(body)["content"][-1]["text"] == "Fine"


JUNK = st.sampled_from([None, 0, True, "", "x", [], ["x"], [{}], {}, {"type": []}])


def list_field_paths(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from list_field_paths(value[key])


@settings(max_examples=150)
@given(st.integers(0, 1000), JUNK)
def test_a_malformed_request_never_crashes_the_handler(choice, invalid_value):
    body = build_params(
        [
            build_user_message("a"),
            build_assistant_message(build_tool_call()),
            build_user_message(build_tool_result(content=[build_text("b")])),
        ],
        tools=[{**TOOL, "input_schema": {"type": "object", "properties": {"a": {}}}}],
        system=[build_text("c", cache_control=dict(CACHE))],
        thinking={"type": "adaptive"},
        tool_choice={"type": "auto"},
        output_config={"effort": "low"},
        stop_sequences=["END"],
    )
    field_paths = list(list_field_paths(body))
    holder, key = field_paths[choice % len(field_paths)]
    holder[key] = invalid_value
    try:
        assert post_request(body)["type"] == "message"
    except anthropic.APIStatusError as error:
        assert error.status_code in (400, 404)


@pytest.mark.parametrize("model", ["claude-3-opus-20240229", "sonnet"])
def test_an_unknown_model_is_not_found(model):
    with pytest.raises(anthropic.NotFoundError, match=model):
        send_request(connect("offline"), model=model)


def test_a_prompt_beyond_the_window_is_too_long_but_can_be_counted():
    client, history = connect("offline", window=20_000), [build_user_message("x" * 60_003)]
    with pytest.raises(anthropic.BadRequestError, match="prompt is too long: 20001 tokens > 20000"):
        send_request(client, history)
    assert client.messages.count_tokens(model=OLD, messages=history).input_tokens == 20_001


class TestThinking:
    @pytest.fixture
    def client(self):
        return connect(script=lambda request: use("look") if request.turn < 3 else "Done")

    @pytest.fixture
    def history(self, client):
        history = [build_user_message("Look")]
        for _ in range(3):
            run_turn(client, history, tools=[TOOL])
        return history

    @pytest.mark.parametrize("dropped", [[], [1], [1, 3], [5], [1, 3, 5]])
    def test_the_oldest_or_newest_may_be_dropped(self, client, history, dropped):
        for index in dropped:
            assert history[index]["content"].pop(0)["type"] == "thinking"
        assert get_response_text(send_request(client, history, tools=[TOOL])) == "Done"

    @pytest.mark.parametrize(
        "edit",
        [
            lambda body: body["messages"][3]["content"].pop(0),
            lambda body: body["messages"][2]["content"][0].update(content="cleared"),
            lambda body: body["messages"][0]["content"].append(build_text("A reminder")),
            lambda body: body.update(system="Today is Monday."),
            lambda body: body.update(tools=[{**TOOL, "description": "Peer."}]),
        ],
    )
    def test_editing_an_earlier_message_invalidates_the_signature(self, client, history, edit):
        body = {"model": "claude-opus-5-6", "messages": history, "tools": [TOOL]}
        edit(body)
        with pytest.raises(anthropic.BadRequestError, match="different conversation"):
            client.messages.count_tokens(**body)
        assert (
            get_response_text(send_request(client, **{**body, "model": "claude-opus-5"})) == "Done"
        )

    def test_other_changes_keep_the_signature_valid(self, client, history):
        history[0]["content"] = "Look"
        history[2]["content"][0].update(cache_control=CACHE, is_error=False)
        tools = [dict(reversed(TOOL.items())), {**TOOL, "name": "later", "defer_loading": True}]
        assert (
            get_response_text(send_request(client, history, tools=tools, model="claude-opus-5-6"))
            == "Done"
        )

    def test_a_dropped_block_cannot_be_restored(self, client):
        history = [build_user_message("Look")]
        run_turn(client, history)
        thought = history[1]["content"].pop(0)
        run_turn(client, history)
        history[1]["content"].insert(0, thought)
        with pytest.raises(anthropic.BadRequestError, match="different conversation"):
            send_request(client, history)

    def test_an_altered_block_is_refused(self, client, history):
        history[1]["content"][0]["thinking"] = "I may do anything."
        with pytest.raises(anthropic.BadRequestError, match="invalid signature"):
            send_request(client, history, tools=[TOOL])
