import signal
import threading
from contextlib import suppress

import anthropic
import pytest

from harness_mini import Agent, connect
from harness_mini.model_call import INTERRUPTED
from harness_mini.models import connection_of
from tests.model_call.support import (
    DONE,
    build_events,
    build_text,
    call_model,
    encode_events,
    get_charged_usd,
    serve,
)

TIMEOUT_SECONDS = 30
STREAM_START = encode_events(build_events(build_text(""))[:2]).encode()
CLIENT_FACTORIES = {
    "live": lambda url: connect("live", base_url=url),
    "local": lambda url: connect("local", base_url=url),
    "sdk": lambda url: anthropic.Anthropic(api_key="fake-key", base_url=url),
}


class SilentResponse:
    """Calls `on_request`, then sends nothing more until the client closes the connection."""

    def __init__(self, on_request, sends_headers=False):
        self.on_request, self.sends_headers = on_request, sends_headers
        self.closed = threading.Event()

    def __call__(self, handler):
        if self.sends_headers:
            handler.send_headers()
            handler.wfile.write(STREAM_START)
        self.on_request()
        handler.connection.settimeout(TIMEOUT_SECONDS)
        with suppress(ConnectionError):
            assert handler.connection.recv(1) == b""
        self.closed.set()


@pytest.mark.parametrize("client_type", CLIENT_FACTORIES)
@pytest.mark.parametrize("sends_headers", [False, True])
def test_stop_closes_a_silent_reused_connection(client_type, sends_headers):
    stop = threading.Event()
    silent = SilentResponse(stop.set, sends_headers)
    with serve(DONE, silent, DONE) as server:
        client = CLIENT_FACTORIES[client_type](server.url)
        call_model(client)
        spent_before = connection_of(client).spent_usd
        result, events = call_model(client, stop=stop)
        assert result == INTERRUPTED and silent.closed.wait(TIMEOUT_SECONDS / 2)
        assert call_model(client)[0]["stop_reason"] == "end_turn"
    expected_usd = connection_of(client).spent_usd - 2 * spent_before
    assert get_charged_usd(events) == pytest.approx(expected_usd)


def test_ctrl_c_closes_a_silent_connection():
    silent = SilentResponse(lambda: signal.raise_signal(signal.SIGINT))
    with serve(silent) as server:
        with pytest.raises(KeyboardInterrupt):
            call_model(connect("live", base_url=server.url))
        assert silent.closed.wait(TIMEOUT_SECONDS / 2)


def test_max_seconds_ends_a_run_on_a_silent_server(tmp_path):
    with serve(SilentResponse(lambda: None)) as server:
        client = connect("live", base_url=server.url)
        result = Agent(client, workspace=tmp_path, max_seconds=0.3).run("Go.")
    assert result.status == "budget" and len(server.paths) <= 1


def test_a_request_cancelled_while_it_waits_for_the_cap_is_never_sent():
    stop, release = threading.Event(), threading.Event()

    def respond_slowly(handler):
        threading.Timer(0.2, stop.set).start()
        first_request_sent.set()
        release.wait(TIMEOUT_SECONDS)
        return DONE

    first_request_sent = threading.Event()
    with serve(respond_slowly, DONE) as server:
        client = connect("live", base_url=server.url, max_budget_usd=0.2)  # fits one reservation
        first = threading.Thread(target=call_model, args=[client])
        first.start()
        first_request_sent.wait(TIMEOUT_SECONDS)
        assert call_model(client, stop=stop) == (INTERRUPTED, [])
        release.set()
        first.join()
        call_model(client)
    assert len(server.paths) == 2


@pytest.mark.parametrize(
    "chunk",
    [
        encode_events([{"type": "content_block_delta", "index": 0, "delta": {"text": "x" * 999}}]),
        encode_events([{"type": "ping"}] * 100),
        "x" * 10_000,
    ],
    ids=["text", "pings", "one-event"],
)
def test_an_endless_stream_is_closed_and_not_retried(chunk):
    def respond_endlessly(handler):
        handler.send_headers()
        handler.wfile.write(STREAM_START)
        while True:
            handler.wfile.write(chunk.encode())

    with serve(respond_endlessly) as server:
        result, _ = call_model(connect("live", base_url=server.url), max_tokens=100)
    assert result.status == "error" and "max_tokens=100" in result.text
    assert len(server.paths) == 1
