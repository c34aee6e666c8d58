import time
from email.utils import formatdate

import httpx2
import pytest

from harness_mini import connect
from harness_mini.model_call.retry import parse_retry_after
from tests.model_call.support import DONE, SSE, call_model, encode_events, serve


@pytest.mark.parametrize(
    ("error", "request_count"),
    [
        ({"type": "server_error", "code": 500}, 2),
        ({"type": "internal_server_error"}, 2),
        ({"type": "throttlingException"}, 2),
        ({"code": 429}, 2),
        ("upstream disconnected", 2),
        ({"type": "invalid_request_error"}, 1),
        ({"type": "validationException"}, 1),
        ({"type": "server_error", "code": 400}, 1),
    ],
)
def test_an_error_event_is_retried_unless_the_request_caused_it(error, request_count):
    with serve((200, SSE, encode_events([{"type": "error", "error": error}])), DONE) as server:
        call_model(connect("live", base_url=server.url))
    assert len(server.paths) == request_count


def test_retry_after_may_be_an_http_date():
    headers = httpx2.Headers({"retry-after": formatdate(time.time() + 50, usegmt=True)})
    assert 40 < parse_retry_after(headers) <= 50


@pytest.mark.parametrize(
    ("value", "expected"), [("1.5", 1.5), ("soon", None), ("Mon, 01 Jan 2001 00:00:00 GMT", None)]
)
def test_retry_after_is_ignored_if_invalid_or_past(value, expected):
    assert parse_retry_after(httpx2.Headers({"retry-after": value})) == expected
