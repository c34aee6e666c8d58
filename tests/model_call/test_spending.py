import subprocess
import sys

import anthropic
import pytest

from harness_mini import connect
from harness_mini.models import connection_of
from harness_mini.models.script import Fault
from tests.model_call.support import (
    DONE,
    build_stream,
    build_text,
    call_model,
    get_charged_usd,
    serve,
)

TEN_CENTS = build_stream(build_text("Done."), usage={"input_tokens": 0, "output_tokens": 10_000})
RELOADING_PROGRAM = """
import sys
for _ in range(3):
    for name in [name for name in sys.modules if name.startswith("harness_mini")]:
        del sys.modules[name]
    from harness_mini import Agent, connect
    while Agent(connect("live", base_url=sys.argv[1])).run("Go.").status == "done":
        pass
"""


@pytest.fixture
def server():
    with serve(TEN_CENTS) as server:
        yield server


def spend_until_capped(client):
    for _ in range(100):
        result, _ = call_model(client)
        if not isinstance(result, dict):
            assert result.status == "budget"
            return result.text
    pytest.fail("The cap was never reached.")


@pytest.mark.parametrize(("max_budget_usd", "request_count"), [(None, 19), (0.9, 19), (3, 29)])
def test_reconnecting_does_not_reset_the_cap(server, max_budget_usd, request_count):
    for _ in range(4):
        client = connect("live", base_url=server.url, max_budget_usd=max_budget_usd)
        message = spend_until_capped(client)
        assert connection_of(client).spent_usd <= (max_budget_usd or 2)
    assert len(server.paths) == request_count and "process" in message


def test_a_higher_max_budget_usd_raises_the_process_total(server):
    spend_until_capped(connect("live", base_url=server.url))
    spend_until_capped(connect("live", base_url=server.url, max_budget_usd=2.5))
    assert len(server.paths) == 24


def test_reloading_the_package_does_not_reset_the_cap(server):
    subprocess.run([sys.executable, "-c", RELOADING_PROGRAM, server.url], check=True)
    assert len(server.paths) == 19


def test_a_plain_sdk_client_shares_the_process_cap(server):
    client = anthropic.Anthropic(base_url=server.url)
    call_model(connect("live", base_url=server.url))
    spend_until_capped(client)
    assert len(server.paths) == 19
    connection_of(client).allow_spending(3)
    spend_until_capped(client)
    assert len(server.paths) == 29


def test_simulated_spending_does_not_count_toward_the_process_cap(server):
    call_model(connect(script=lambda _: Fault("drop")), max_tokens=128_000)
    spend_until_capped(connect("live", base_url=server.url))
    assert len(server.paths) == 19


@pytest.mark.parametrize("fault", ["drop", "end", "error", "timeout"])
def test_failed_attempts_report_what_the_cap_charged(fault):
    client = connect(script=lambda _: Fault(fault))
    result, events = call_model(client)
    assert result.status == "error"
    assert get_charged_usd(events) == pytest.approx(connection_of(client).spent_usd)
    assert get_charged_usd(events) > 5 * 0.16


@pytest.mark.parametrize(
    ("response", "expected_usd"), [(DONE, 0), (build_stream(build_text("Hi"), usage={}), 0.16)]
)
def test_only_a_response_without_usage_needs_a_charge_event(response, expected_usd):
    with serve(response) as server:
        _, events = call_model(connect("live", base_url=server.url))
    assert get_charged_usd(events) == pytest.approx(expected_usd, rel=0.02)


def test_an_assumed_price_is_reported_once(server):
    client = connect("live", base_url=server.url, model="claude-next")
    (notice,) = call_model(client)[1] + call_model(client)[1]
    assert "claude-next" in notice.text and "assumed" in notice.text
