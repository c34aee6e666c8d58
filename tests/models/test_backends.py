import math
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import anthropic
import pytest

from harness_mini.models import connect, connection_of
from harness_mini.models.catalog import DEFAULT_MODEL, LOCAL_MODEL, cost_usd
from harness_mini.models.errors import BudgetExceeded, CannotConnect, explain
from harness_mini.models.script import Fault
from tests.loopback import messages_server
from tests.models.support import build_params, build_user_message, get_response_text, send_request

KEY = "sk-ant-made-up"


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)


@pytest.fixture
def server():
    with messages_server(lambda _: "Hi") as server:
        yield server


@pytest.fixture
def closed_port():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{unused.getsockname()[1]}"


def connect_capped(usd, script=lambda _: "Hi"):
    """The cap is the same code on every backend. One request here reserves about $0.012."""
    return connect(script=script, max_budget_usd=usd)


def get_spent_usd(client):
    return connection_of(client).spent_usd


def test_importing_does_not_load_the_sdk():
    code = "import sys, harness_mini.models.catalog; sys.exit('anthropic' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_offline_is_the_default_even_with_a_key(monkeypatch, server):
    monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
    client = connect()
    assert (type(client), client.max_retries) == (anthropic.Anthropic, 0)
    assert "offline" in get_response_text(send_request(client))
    monkeypatch.setenv("HARNESS_MINI_BACKEND", "live")
    assert (
        get_response_text(send_request(connect("live", script=lambda _: "Scripted"))) == "Scripted"
    )
    assert server.received == []
    assert get_response_text(send_request(connect())) == "Hi"


def test_live_sends_the_key_under_a_two_dollar_cap(server):
    client = connect("live", model="opus", base_url=server.url)
    connection = connection_of(client.with_options(timeout=5))
    response = send_request(client, model=connection.model)
    assert (connection.model, connection.max_budget_usd) == ("claude-opus-5-6", 2)
    assert connection.spent_usd == cost_usd("opus", response.usage.to_dict()) > 0
    assert server.received[0].headers["authorization"] == f"Bearer {KEY}"


def test_local_gets_no_secret_and_costs_nothing(monkeypatch, server, closed_port):
    monkeypatch.setenv("HTTP_PROXY", closed_port)
    monkeypatch.setenv("ANTHROPIC_CUSTOM_HEADERS", f"X-Gateway: {KEY}\nAuthorization: {KEY}")
    client = connect("local", model="haiku", base_url=server.url).with_options(timeout=5)
    connection = connection_of(client)
    response = send_request(client, model=connection.resolve("opus"))
    assert KEY not in repr(server.received)
    assert server.received[0].body["model"] == LOCAL_MODEL
    assert (
        connection.spent_usd == connection.cost_usd(response.model, response.usage.to_dict()) == 0
    )


def test_a_plain_client_has_a_connection_too():
    connection = connection_of(anthropic.Anthropic())
    assert (connection.backend, connection.resolve()) == ("live", DEFAULT_MODEL)


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ({"backend": "cloud"}, "offline, local or live"),
        ({"max_budget_usd": math.nan}, "dollar amount"),
        ({"max_budget_usd": -1}, "dollar amount"),
        ({"window": 0}, "positive"),
        ({"base_url": "http://127.0.0.1:1"}, "local or live"),
        ({"backend": "local", "base_url": "127.0.0.1:11434"}, "http://"),
        ({"script": "Hello"}, "function"),
        ({"backend": "live"}, "ANTHROPIC_API_KEY"),
    ],
)
def test_invalid_settings_name_the_fix(monkeypatch, arguments, advice):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    with pytest.raises(CannotConnect, match=advice):
        connect(**arguments)


def get_error_advice(client, **overrides):
    with pytest.raises(anthropic.APIError) as caught:
        send_request(client, **overrides)
    return explain(caught.value, client)


@pytest.mark.parametrize(
    ("fault", "advice"),
    [
        (Fault(401), "ANTHROPIC_API_KEY"),
        (Fault(402), "out of credit"),
        (Fault(400, "Your credit balance is too low."), "out of credit"),
        (Fault(404, "model: claude-2"), "sonnet, haiku"),
        (Fault(429, code="enforced_spend_limit_reached"), "spend limit"),
        (Fault(429), "wait"),
        (Fault(529), "try again"),
        (Fault("timeout"), "too long"),
    ],
)
def test_errors_name_the_fix(fault, advice):
    assert advice in get_error_advice(connect(script=lambda _: fault))


def test_local_errors_name_the_fix(closed_port):
    assert "harness-mini ollama" in get_error_advice(connect("local", base_url=closed_port))
    with messages_server(any_model=False) as server:
        assert "harness-mini ollama" in get_error_advice(
            connect("local", base_url=server.url), model="tiny"
        )


def test_a_request_that_might_not_fit_is_never_sent(server):
    client = connect("live", base_url=server.url, max_budget_usd=0.05).with_options(timeout=9)
    with pytest.raises(BudgetExceeded, match="max_budget_usd"):
        send_request(client, max_tokens=5000)
    with pytest.raises(BudgetExceeded):
        send_request(client, model="claude-next")
    with pytest.raises(BudgetExceeded):
        client.messages.batches.create(
            requests=[{"custom_id": f"n{n}", "params": build_params()} for n in range(10)]
        )
    with pytest.raises(BudgetExceeded, match="web_search"):
        send_request(client, tools=[{"type": "web_search_20250305", "name": "web_search"}])
    with pytest.raises(BudgetExceeded):
        send_request(
            client.beta, thread={"type": "continue", "previous_message_id": "msg_elsewhere"}
        )
    assert server.received == []


def test_only_requests_that_may_have_run_are_charged(closed_port):
    unreachable = connect("live", base_url=closed_port)
    refused, silent = (
        connect_capped(1, lambda _: Fault(529)),
        connect_capped(1, lambda _: Fault("timeout")),
    )
    for client in (unreachable, refused, silent):
        get_error_advice(client)
    assert get_spent_usd(unreachable) == get_spent_usd(refused) == 0
    assert get_spent_usd(silent) > 0.01


def test_a_stream_costs_its_usage_or_if_abandoned_its_maximum_cost(server):
    client = connect("live", base_url=server.url)
    with client.messages.stream(**build_params()) as stream:
        usd = cost_usd(DEFAULT_MODEL, stream.get_final_message().usage.to_dict())
    assert get_spent_usd(client) == usd
    with client.messages.stream(**build_params()) as stream:
        next(stream)
    assert 0.01 < get_spent_usd(client) - usd < 0.02


def test_a_stream_left_open_does_not_hang_the_next_request():
    client = connect_capped(0.02)
    with send_request(client, stream=True), pytest.raises(BudgetExceeded, match="still open"):
        send_request(client)


def test_a_request_waits_for_another_threads_reservation():
    client = connect_capped(0.02)
    stream = send_request(client, stream=True)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(send_request, client)
        with pytest.raises(TimeoutError):
            waiting.result(timeout=0.05)
        list(stream)
        assert get_response_text(waiting.result(timeout=30)) == "Hi"


def test_threads_cannot_overspend_together():
    client, start = connect_capped(0.1, lambda _: "x" * 3000), threading.Barrier(16)

    def attempt(_):
        start.wait()
        try:
            return bool(send_request(client))
        except BudgetExceeded:
            return False

    with ThreadPoolExecutor(16) as pool:
        assert sum(pool.map(attempt, range(16))) == 9
    assert 0.09 < get_spent_usd(client) <= 0.1


def test_near_the_cap_a_long_prompt_is_counted_before_it_is_refused():
    long = [build_user_message("x" * 300_000)]  # $0.20 in fact, $0.60 if every byte were a token
    assert get_response_text(send_request(connect_capped(0.25), long)) == "Hi"
    with pytest.raises(BudgetExceeded):
        send_request(connect_capped(0.19), long)


def test_an_image_is_counted_since_its_url_does_not_bound_its_size():
    image = {"type": "image", "source": {"type": "url", "url": "https://example.com/a.png"}}
    with pytest.raises(BudgetExceeded):
        send_request(connect_capped(0.02), [build_user_message(image, image)])
