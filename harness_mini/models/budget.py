"""A thread-safe spending cap: reserve a request's maximum cost, then settle its actual cost."""

import math
import sys
import threading
import time
from dataclasses import dataclass, field

from harness_mini.i18n import N_

DEFAULT_CAP_USD = 2.0
RESERVATION_TIMEOUT_SECONDS = 600  # the SDK's request timeout
POLL_SECONDS = 0.05


@dataclass(eq=False)
class Reservation:
    """One request's cost: the maximum while it is in flight, the actual cost once settled."""

    usd: float
    cap: SpendingCap
    thread: threading.Thread = field(default_factory=threading.current_thread)


@dataclass
class RequestScope:
    """Lets a caller cancel, and read the cost of, a request that a worker thread sends for it."""

    caller: threading.Thread = field(default_factory=threading.current_thread)
    cancelled: threading.Event = field(default_factory=threading.Event)
    reservations: list[Reservation] = field(default_factory=list)

    @property
    def cost_usd(self) -> float:
        return sum(reservation.usd for reservation in self.reservations)


@dataclass
class Account:
    """The combined spending of one or more clients. `changed` guards the other fields."""

    spent_usd: float = 0.0
    reservations: set[Reservation] = field(default_factory=set)
    changed: threading.Condition = field(default_factory=threading.Condition)


def get_process_account() -> Account:
    """Return the account of all live clients, stored on `sys` to survive a package reload."""
    account: Account = vars(sys).setdefault("harness_mini_account", Account())
    return account


class SpendingCap:
    """Limits one client to `cap_usd`, and its whole `account` to `account_cap_usd`."""

    def __init__(
        self,
        cap_usd: float = math.inf,
        account: Account | None = None,
        account_cap_usd: float = math.inf,
    ) -> None:
        self.cap_usd, self.spent_usd = cap_usd, 0.0
        self.account, self.account_cap_usd = account or Account(), account_cap_usd
        self._thread_state = threading.local()

    @property
    def remaining_usd(self) -> float:
        return min(self.cap_usd - self.spent_usd, self.account_cap_usd - self.account.spent_usd)

    def bind_scope(self, scope: RequestScope) -> None:
        """Attribute all later requests of the current thread to `scope`."""
        self._thread_state.scope = scope

    def reserve(self, usd: float) -> Reservation | None:
        """Reserve `usd`, waiting for other threads' requests. Return None if it cannot fit."""
        scope = getattr(self._thread_state, "scope", None) or RequestScope()
        deadline = time.monotonic() + RESERVATION_TIMEOUT_SECONDS
        pending = self.account.reservations
        with self.account.changed:
            while not scope.cancelled.is_set():
                if self._fits(usd, list(pending)):
                    reservation = Reservation(usd, self)
                    pending.add(reservation)
                    scope.reservations.append(reservation)
                    return reservation
                # A stream that the caller or a finished thread left open never settles.
                leaked = [
                    other
                    for other in list(pending)
                    if other.thread is scope.caller or not other.thread.is_alive()
                ]
                if not self._fits(usd, leaked) or time.monotonic() > deadline:
                    break
                self.account.changed.wait(POLL_SECONDS)
        return None

    def settle(self, reservation: Reservation, usd: float) -> None:
        """Replace `reservation` with a charge of `usd`. Later calls for it have no effect."""
        with self.account.changed:
            if reservation in self.account.reservations:
                self.account.reservations.remove(reservation)
                reservation.usd = usd
                self.charge(usd)

    def charge(self, usd: float) -> None:
        with self.account.changed:
            # Rounding makes the totals independent of the order in which threads finish.
            self.spent_usd = round(self.spent_usd + usd, 12)
            self.account.spent_usd = round(self.account.spent_usd + usd, 12)
            self.account.changed.notify_all()

    def describe(self) -> str:
        """Describe whichever of the two limits has less remaining."""
        if self.cap_usd - self.spent_usd <= self.account_cap_usd - self.account.spent_usd:
            return N_(f"the ${self.cap_usd:g} cap with ${self.spent_usd:.4f} spent")
        return N_(
            f"the ${self.account_cap_usd:g} cap on this process's total, "
            f"with ${self.account.spent_usd:.4f} spent"
        )

    def _fits(self, usd: float, pending: list[Reservation]) -> bool:
        client_usd = self.spent_usd + sum(other.usd for other in pending if other.cap is self)
        account_usd = self.account.spent_usd + sum(other.usd for other in pending)
        return client_usd + usd <= self.cap_usd and account_usd + usd <= self.account_cap_usd
