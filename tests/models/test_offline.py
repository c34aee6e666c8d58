import base64
import io
import weakref
from concurrent.futures import ThreadPoolExecutor

import anthropic
import pytest
from PIL import Image

from harness_mini.models import connect, connection_of
from harness_mini.models.catalog import cost_usd
from harness_mini.models.errors import ScriptError
from harness_mini.models.offline import cache
from harness_mini.models.script import Fault, Recorder, Reply, steps, use
from tests.models.support import (
    build_assistant_message,
    build_params,
    build_tool_call,
    build_tool_result,
    build_user_message,
    get_response_text,
    run_turn,
    send_request,
)


def connect_constant(answer, **settings):
    return connect(script=lambda _: answer, **settings)


def stream_request(client, **overrides):
    with client.messages.stream(**build_params(**overrides)) as stream:
        return stream.get_final_message()


def test_a_response_is_valid_for_the_sdk_and_the_same_when_streamed():
    client = connect_constant(
        ["Let me look at 請求書.txt and the rest.", use("look", path="a", lines=[1, 2])]
    )
    response = anthropic.types.Message.model_validate(send_request(client).to_dict())
    assert [block.type for block in response.content] == ["thinking", "text", "tool_use"]
    assert response.stop_reason == "tool_use"
    assert stream_request(client).to_dict(exclude_none=True) == response.to_dict(exclude_none=True)


@pytest.mark.parametrize("script", [None, lambda _: None, steps()])
def test_without_a_script_the_model_says_how_to_switch(script):
    assert "HARNESS_MINI_BACKEND" in get_response_text(
        send_request(connect("offline", script=script))
    )


def test_request_accessors():
    script = Recorder(lambda _: "Fine")
    history = [
        build_user_message("<system-reminder>Rules</system-reminder>", "First"),
        build_assistant_message(build_tool_call("a")),
        build_user_message(build_tool_result("a", "old"), "Second"),
        build_assistant_message(build_tool_call("b", input={"n": 1})),
        build_user_message(build_tool_result("b", "newer")),
        build_assistant_message(build_tool_call("c")),
        build_user_message(
            build_tool_result("c", "broken", is_error=True), "<summary>So\nfar</summary>"
        ),
    ]
    send_request(connect(script=script), history, system="Be exact.")
    [request] = script.requests
    assert (request.task, request.prompt, request.system) == ("First", "Second", "Be exact.")
    assert (request.turn, request.step) == (3, 2)
    assert [r.text for r in request.all_results] == ["old", "newer", "broken"]
    assert [r.input for r in request.results] == [{"n": 1}, {}]
    assert [(r.name, r.is_error) for r in request.last_results] == [("look", True)]
    assert request.last_text == "<summary>So\nfar</summary>"
    assert all(part in request.text for part in ["Be exact.", "Rules", "old", "Second"])


def test_steps_restart_at_each_prompt():
    client, history = (
        connect(script=steps(use("look"), lambda r: r.results[0].text)),
        [build_user_message("Go")],
    )
    assert [get_response_text(run_turn(client, history)) for _ in range(4)] == [
        "",
        "seen",
        "",
        "seen",
    ]


@pytest.mark.parametrize(
    ("script", "expected_error"),
    [
        (lambda request: request.results[0], r"IndexError.*line \d+ of test_offline.py"),
        (lambda _: 42, "returned 42"),
        (lambda _: ["a", None], "returned None"),
        (lambda _: use("look", at=object()), "not JSON"),
        (lambda _: Fault("melt"), "melt"),
    ],
)
def test_a_script_error_names_its_cause(script, expected_error):
    with pytest.raises(ScriptError, match=expected_error):
        send_request(connect(script=script))


def test_a_stop_sequence_ends_the_response_early():
    response = send_request(
        connect_constant(["one END two STOP", use("look")]), stop_sequences=["STOP", "END"]
    )
    assert (get_response_text(response), response.stop_reason, response.stop_sequence) == (
        "one ",
        "stop_sequence",
        "END",
    )
    assert response.content[-1].type == "text"


def test_max_tokens_truncates_thinking_text_and_calls():
    assert [block.type for block in send_request(connect_constant("a"), max_tokens=5).content] == [
        "thinking"
    ]
    assert send_request(connect_constant("a"), max_tokens=0).content == []
    response = send_request(connect_constant("x" * 3000), max_tokens=120)
    assert (len(get_response_text(response)), response.usage.output_tokens) == (300, 120)
    response = stream_request(
        connect_constant(use("write", path="a", text="x" * 3000)), max_tokens=200
    )
    assert (response.stop_reason, response.content[-1].input) == ("max_tokens", {"path": "a"})


def test_a_full_window_truncates_the_response():
    assert (
        send_request(connect_constant("x" * 900, window=100)).stop_reason
        == "model_context_window_exceeded"
    )


def test_raw_blocks_and_any_stop_reason():
    blank = {"type": "text", "text": ""}
    response = send_request(
        connect_constant(Reply([blank], stop_reason="brand_new", thinking=None))
    )
    assert (response.to_dict()["content"], response.stop_reason) == ([blank], "brand_new")
    assert (
        stream_request(connect_constant(Reply(stop_reason="refusal"))).stop_details.type
        == "refusal"
    )


def test_hidden_thinking_is_billed():
    client = connect_constant(Reply("Yes", thinking="hmm" * 100))
    hidden, visible = (
        send_request(client),
        send_request(client, thinking={"type": "adaptive", "display": "summarized"}),
    )
    assert (hidden.content[0].thinking, visible.content[0].thinking) == ("", "hmm" * 100)
    assert hidden.usage.output_tokens == visible.usage.output_tokens > 100


def test_a_paused_turn_can_be_sent_back():
    client = connect(script=steps(Reply("Searching", "pause_turn"), "Found"))
    assert (
        get_response_text(
            send_request(client, [build_user_message("Hello"), stream_request(client).to_param()])
        )
        == "Found"
    )


def test_tool_choice_none_means_no_calls():
    response = send_request(
        connect_constant(["A summary", use("look")]), tool_choice={"type": "none"}
    )
    assert (get_response_text(response), response.stop_reason) == ("A summary", "end_turn")


def test_the_sdks_tool_runner_works():
    @anthropic.beta_tool
    def double(n: int) -> str:
        """Double a number."""
        return str(2 * n)

    client = connect(script=steps(use("double", n=21), lambda r: f"{r.task}: {r.results[0].text}"))
    runner = client.beta.messages.tool_runner(**build_params(tools=[double]))
    assert get_response_text(runner.until_done()) == "Hello: 42"


def test_attempt_counts_faults_and_resets_after_success():
    client = connect(script=lambda r: Fault(429, retry_after=7) if r.attempt < 2 else "Through")
    for _ in range(2):
        for _ in range(2):
            with pytest.raises(anthropic.RateLimitError) as caught:
                send_request(client)
            assert caught.value.response.headers["retry-after"] == "7"
        assert get_response_text(send_request(client)) == "Through"


@pytest.mark.parametrize("send", [send_request, stream_request])
@pytest.mark.parametrize(
    ("fault", "error"),
    [
        (Fault(529), anthropic.OverloadedError),
        (Fault(429, code="enforced_spend_limit_reached"), anthropic.EnforcedSpendLimitReachedError),
        (Fault("drop"), anthropic.APIConnectionError),
        (Fault("timeout"), anthropic.APITimeoutError),
        (Fault("error"), anthropic.APIStatusError),
    ],
)
def test_faults(send, fault, error):
    with pytest.raises(error):
        send(connect_constant(fault))


def test_a_stream_that_ends_early_has_no_stop_reason():
    response = stream_request(connect_constant(Fault("end", partial="x" * 96)))
    assert response.stop_reason is None
    assert 0 < len(get_response_text(response)) < 96


@pytest.mark.parametrize(("size", "tokens"), [((1280, 720), 1196), ((4000, 4000), 69 * 69)])
def test_images_cost_by_area(size, tokens):
    file = io.BytesIO()
    Image.new("1", size).save(file, "PNG")
    data = base64.b64encode(file.getvalue()).decode()
    image = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": data}}
    assert (
        send_request(connect_constant("A"), [build_user_message(image)]).usage.input_tokens
        == tokens
    )


def test_a_batch_is_half_price_and_reports_errors_by_item():
    client = connect(script=lambda request: request.prompt.upper())
    items = {
        "a": build_params([build_user_message("one")]),
        "b": build_params(temperature=1),
        "c": build_params([build_user_message("two")]),
    }
    batch = client.messages.batches.create(
        requests=[{"custom_id": name, "params": body} for name, body in items.items()]
    )
    assert batch.processing_status == "in_progress"
    assert client.messages.batches.retrieve(batch.id).request_counts.succeeded == 2
    results = {item.custom_id: item.result for item in client.messages.batches.results(batch.id)}
    assert (get_response_text(results["c"].message), results["b"].type) == ("TWO", "errored")
    direct = send_request(connect_constant("ONE"), [build_user_message("one")])
    assert connection_of(client).spent_usd == cost_usd(direct.model, direct.usage.to_dict())
    assert len(list(client.messages.batches.results(batch.id))) == 3  # and no second refund
    assert connection_of(client).spent_usd == cost_usd(direct.model, direct.usage.to_dict())


def test_ids_and_tokens_ignore_paths_times_and_other_threads():
    client = connect_constant(use("look"))

    def run(directory, seconds):
        history = [build_user_message(f"Fix {directory}/cart.py")]
        replies = [run_turn(client, history, f"{directory}/a: {seconds}s") for _ in range(3)]
        return [(response.id, response.content[-1].id, response.usage) for response in replies]

    with ThreadPoolExecutor() as pool:
        first, second = pool.map(run, ["/srv/a", "/home/山田/work/shop"], [0.12, 3.45])
    assert first == second


def test_ids_never_repeat_after_compaction():
    client, ids, history = (
        connect_constant([use("look"), use("look")]),
        [],
        [build_user_message("Go")],
    )
    for _ in range(3):
        for _ in range(3):
            response = run_turn(client, history)
            ids += [response.id, *(block.id for block in response.content[1:])]
        history = [build_user_message("<summary>The same as ever.</summary>")]
    assert len(set(ids)) == len(ids) == 27


def test_the_cache_and_responses_use_bounded_memory(monkeypatch):
    monkeypatch.setattr(cache, "MAX_ENTRIES", 2)
    alive = weakref.WeakValueDictionary()
    client = connect(script=lambda request: alive.setdefault(request.prompt, request) and "Fine")

    def cached_tokens(n):
        response = send_request(
            client, [build_user_message(f"{n}" * 3000)], cache_control={"type": "ephemeral"}
        )
        return response.usage.cache_read_input_tokens

    assert [cached_tokens(n) for n in [1, 2, 2, 3, 1]] == [0, 0, 1000, 0, 0]
    assert not alive
