"""A record of paid calls, so that a retry, a crash or a second process never pays twice."""

import hashlib
import html
import json
import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock
from pydantic_core import to_json
lazy import httpx2

from harness_mini.extensions.ledger.storage import Entry, LedgerStore
from harness_mini.i18n import N_
from harness_mini.session import ToolError

log = logging.getLogger(__name__)

# Makes one request, given its arguments and the idempotency key to send with it.
Action = Callable[[dict[str, Any], str], Any]
# For translation. Chapter 11 shows the methods that contain these, so they are not marked there.
QUARANTINE_REASONS = (
    N_("the service refused it ({0})"),
    N_("{reason} (last error: {1})"),
    N_("it has used all {self.max_attempts} attempts"),
    N_("it would pass the monthly cap of {self.monthly_cap_cents} cents"),
    N_("its outcome is unknown, and the service might not recognise a repeat"),
)


class KeyReused(ToolError):
    """The key belongs to a different request, whose result would be the wrong answer."""


class AttemptFailed(ToolError):
    """This attempt failed. Calling again with the same key is safe."""


class Quarantined(ToolError):
    """The call is suspended until the user releases or settles it."""


def classify_error(error: Exception, cents: int) -> Literal["refused", "busy", "unknown"]:
    """Classify a failure: rejected permanently, rejected temporarily, or outcome unknown."""
    if isinstance(error, ToolError) and not cents:
        return "busy"  # a free action reported its own failure, so a retry cannot pay twice
    response = getattr(error, "response", None)  # as in httpx, requests and the Anthropic SDK
    if response is None or response.status_code in (408, 409):
        return "unknown"
    if response.status_code == 429 and "retry-after" in response.headers:
        return "busy"  # a rate limit has Retry-After; an exhausted quota does not
    return "refused" if 400 <= response.status_code < 500 else "unknown"


def describe_error(error: Exception) -> str:
    if isinstance(error, ToolError):  # its message is written to be shown
        return str(error).rstrip(".")
    # Other messages often contain a URL, which may contain a token.
    response = getattr(error, "response", None)
    return type(error).__name__ if response is None else f"HTTP {response.status_code}"


def hash_key(key: str) -> str:
    """Return the idempotency key to send: the same on every attempt, and valid in a header."""
    return hashlib.sha256(key.encode()).hexdigest()[:32]


@dataclass
class Ledger:
    """Paid calls to one service, kept in the SQLite file at `path`.

    `key_lifetime` is how long the service remembers an idempotency key. The default assumes
    that it does not, so a request that may have been charged is never sent again.
    """

    path: Path
    monthly_cap_cents: int
    max_attempts: int = 3
    key_lifetime: timedelta = timedelta(0)
    notify: Callable[[str], object] = log.warning
    now: Callable[[], datetime] = partial(datetime.now, UTC)

    def __post_init__(self) -> None:
        self.path = Path(self.path).resolve()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # The OS releases this lock when its process dies, so an unfinished entry that is read
        # under the lock is not in progress in another process.
        self.lock = FileLock(f"{self.path}.lock")
        self.store = LedgerStore(self.path)

    def once(self, key: str, action: Action, arguments: dict[str, Any], *, cents: int) -> Any:
        """Return the result saved under `key`, or make one attempt to get it, as JSON data."""
        with self.lock:
            try:
                entry = self.get_entry(key, arguments, cents)
                if entry.state == "open":
                    entry = self.attempt(entry, action)
            finally:
                self.send_notices()
        if entry.state == "quarantined":
            raise Quarantined(f"{entry.notice} Do not retry it, under this key or another.")
        return json.loads(entry.result)

    def get_entry(self, key: str, arguments: dict[str, Any], cents: int) -> Entry:
        if not key:
            raise ValueError("The key is empty. Name the piece of work, as in 'label:order-17'.")
        if not isinstance(cents, int) or cents < 0:
            raise ValueError(f"The price must be a whole number of cents, 0 or more: {cents!r}.")
        requested = Entry(key, json.dumps(arguments, sort_keys=True), cents)
        entry = self.store.get(key) or requested
        if (entry.arguments, entry.cents) != (requested.arguments, requested.cents):
            raise KeyReused(
                f"The key {key!r} was already used with other arguments or another price, so "
                "nothing was sent. Repeat the first request exactly, or check what it did."
            )
        return entry

    def attempt(self, entry: Entry, action: Action) -> Entry:
        if reason := self.get_quarantine_reason(entry):
            return self.quarantine(entry, reason)
        # The intent is on disk before the request leaves, so a crash cannot hide a charge.
        intent = replace(entry, attempts=entry.attempts + 1, sent_at=entry.sent_at or self.now())
        self.store.save(intent)
        try:
            result = to_json(action(json.loads(entry.arguments), hash_key(entry.key)))
        except Exception as error:
            if classify_error(error, entry.cents) != "unknown":
                # This attempt cost nothing, but an earlier one may have been charged.
                intent = self.store.save(replace(intent, sent_at=entry.sent_at))
            return self.handle_failure(intent, error)
        return self.store.save(replace(intent, state="done", result=result.decode()))

    def handle_failure(self, entry: Entry, error: Exception) -> Entry:
        if classify_error(error, entry.cents) == "refused":
            return self.quarantine(entry, f"the service refused it ({describe_error(error)})")
        if reason := self.get_quarantine_reason(entry):
            return self.quarantine(entry, f"{reason} (last error: {describe_error(error)})")
        raise AttemptFailed(
            f"Attempt {entry.attempts} of {self.max_attempts} at {entry.key!r} failed "
            f"({describe_error(error)}). It is safe to try again with the same arguments."
        ) from error

    def get_quarantine_reason(self, entry: Entry) -> str | None:
        if entry.attempts >= self.max_attempts:
            return f"it has used all {self.max_attempts} attempts"
        if entry.sent_at is None:
            if self.spent_cents() + entry.cents > self.monthly_cap_cents:
                return f"it would pass the monthly cap of {self.monthly_cap_cents} cents"
        elif not timedelta(0) <= self.now() - entry.sent_at < self.key_lifetime:
            return "its outcome is unknown, and the service might not recognise a repeat"
        return None

    def quarantine(self, entry: Entry, reason: str) -> Entry:
        effect = N_("It may have been charged") if entry.sent_at else N_("Nothing was charged")
        if not entry.cents:
            effect = (
                N_("It may have taken effect") if entry.sent_at else N_("It did not take effect")
            )
        notice = N_(f"{entry.key!r} is quarantined: {reason}. {effect}. A person must look at it.")
        return self.store.save(replace(entry, state="quarantined", notice=notice, told=False))

    def send_notices(self) -> None:
        for entry in self.store.get_undelivered():
            try:
                self.notify(entry.notice)
            except Exception as error:  # it stays undelivered, so the next call retries
                log.warning(
                    "Could not deliver this notice (%s): %s", describe_error(error), entry.notice
                )
                return
            self.store.save(replace(entry, told=True))

    def spent_cents(self) -> int:
        """Return this calendar month's (UTC) spending, counting unknown outcomes as paid."""
        return self.store.sum_month_cents(self.now())

    def entries(self) -> list[Entry]:
        return self.store.entries()

    def release(self, key: str) -> None:
        """Reset a quarantined entry, after the user has verified that nothing was charged."""
        with self.lock:
            quarantined_entry = self.get_quarantined(key)
            self.store.save(Entry(key, quarantined_entry.arguments, quarantined_entry.cents))

    def settle(self, key: str, result: Any) -> None:
        """Record the `result` of a quarantined call that the user has verified as completed."""
        with self.lock:
            quarantined_entry = self.get_quarantined(key)
            paid_entry = replace(
                quarantined_entry,
                sent_at=quarantined_entry.sent_at or self.now(),
                notice="",
                told=True,
            )
            self.store.save(replace(paid_entry, state="done", result=to_json(result).decode()))

    def get_quarantined(self, key: str) -> Entry:
        entry = self.store.get(key)
        if entry is None or entry.state != "quarantined":
            raise ValueError(f"{key!r} is not quarantined. entries() shows the state of each key.")
        return entry


def webhook(url: str) -> Callable[[str], None]:
    """Return a `notify` that posts `{"text": ...}`, the format of Slack's incoming webhooks."""

    def post(notice: str) -> None:
        text = html.escape(notice, quote=False)  # a model may have put <!channel> in the key
        remote = httpx2.URL(url).host not in ("127.0.0.1", "localhost")  # only then use a proxy
        httpx2.post(url, json={"text": text}, timeout=5, trust_env=remote).raise_for_status()

    return post
