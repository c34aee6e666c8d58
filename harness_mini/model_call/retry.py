"""The retry policy: which errors are transient, and how long to wait."""

import random
import ssl
import time
from contextlib import suppress
lazy from email.utils import mktime_tz, parsedate_tz

import anthropic
import httpx2

from harness_mini.model_call.streaming import BrokenStream
from harness_mini.models.errors import find_cause

MAX_ATTEMPTS = 5
INITIAL_DELAY_SECONDS = 0.5
MAX_DELAY_SECONDS = 60.0  # if the server asks for more, the user decides whether to wait
# Substrings of the error types that describe the request or the account, not the server.
PERMANENT_ERROR_TYPES = (
    "invalid",
    "validation",
    "badrequest",
    "authentication",
    "permission",
    "accessdenied",
    "billing",
    "notfound",
    "toolarge",
)


def get_retry_delay(error: anthropic.AnthropicError, attempt_count: int) -> float | None:
    """Return the seconds to wait before the next attempt, or None to give up."""
    if attempt_count >= MAX_ATTEMPTS or not is_transient(error):
        return None
    delay = None
    if isinstance(error, anthropic.APIStatusError):
        delay = parse_retry_after(error.response.headers)
    if delay is None:  # exponential backoff with jitter
        delay = INITIAL_DELAY_SECONDS * 2.0 ** (attempt_count - 1) * random.uniform(0.75, 1)
    return delay if delay <= MAX_DELAY_SECONDS else None


def is_transient(error: anthropic.AnthropicError) -> bool:
    if isinstance(error, BrokenStream | anthropic.APIConnectionError):
        # Waiting neither starts a server nor makes its certificate trusted.
        causes = (ConnectionRefusedError, ssl.SSLCertVerificationError)
        return not any(find_cause(error, cause) for cause in causes)
    if not isinstance(error, anthropic.APIStatusError) or "spend_limit" in (error.error_code or ""):
        return False
    if error.response.headers.get("x-should-retry") == "false":
        return False
    status = error.status_code
    if status == 200:  # an `error` event in the stream
        match error.body:
            case {"error": {"code": int(code)}} | {"code": int(code)} if 400 <= code < 600:
                status = code
            case _:
                error_type = str(error.type).lower().replace("_", "")
                return not any(name in error_type for name in PERMANENT_ERROR_TYPES)
    return status in (408, 409, 429) or status >= 500


def parse_retry_after(headers: httpx2.Headers) -> float | None:
    """Return the delay that the server asks for, given as a duration or an HTTP date."""
    for name, unit_seconds in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        if headers.get(name, "").replace(".", "", 1).isdecimal():
            return float(headers[name]) * unit_seconds
    with suppress(ValueError, OverflowError):
        if retry_date := parsedate_tz(headers.get("retry-after", "")):
            delay = mktime_tz(retry_date) - time.time()
            return delay if delay > 0 else None
    return None
