"""The backend, model, context window and spending of a client."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal
from weakref import WeakKeyDictionary

lazy import anthropic

from harness_mini.models import catalog
from harness_mini.models.budget import DEFAULT_CAP_USD, SpendingCap, get_process_account

Backend = Literal["offline", "local", "live"]

# Amazon Bedrock's model ids have a prefix. Matching by class name avoids importing these clients.
_MODEL_PREFIXES = {"AnthropicBedrock": "global.anthropic.", "AnthropicBedrockMantle": "anthropic."}
_external_connections: WeakKeyDictionary[object, Connection] = WeakKeyDictionary()


@dataclass(frozen=True)
class Connection:
    backend: Backend
    model: str
    window: int
    budget: SpendingCap = field(default_factory=SpendingCap, repr=False, compare=False)
    is_external: bool = field(default=False, repr=False)  # not created by `connect()`
    model_prefix: str = field(default="", repr=False)
    emitted_notices: set[str] = field(default_factory=set, repr=False, compare=False)

    @property
    def spent_usd(self) -> float:
        """The cost of every request sent through this client. Simulated when offline."""
        return self.budget.spent_usd

    @property
    def max_budget_usd(self) -> float:
        """The spending cap, or infinity if there is none."""
        return min(self.budget.cap_usd, self.budget.account_cap_usd)

    def allow_spending(self, usd: float | None) -> None:
        """Raise an external client's process cap to `usd`. A cap from `connect()` is unchanged."""
        if self.is_external and usd is not None:
            self.budget.account_cap_usd = max(self.budget.account_cap_usd, usd)

    def resolve(self, model: str | None = None) -> str:
        """Return the id to send for a model id or alias. None selects the default model."""
        if not model or (self.backend == "local" and is_claude_model(model)):
            return self.model
        model_id = catalog.resolve_alias(model)
        is_alias = not model.startswith(model_id)
        return self.model_prefix + model_id if is_alias else model_id

    def get_window(self, model: str | None = None) -> int:
        """Return the context window of `model` on this connection, in tokens."""
        model = self.resolve(model)
        if self.backend == "local" or model == self.model:
            return self.window
        return min(self.window, catalog.model_info(model).window)

    def cost_usd(self, model: str, usage: Mapping[str, Any], batch: bool = False) -> float:
        """Return the cost of one response. The local backend is free."""
        return 0.0 if self.backend == "local" else catalog.cost_usd(model, usage, batch)


def is_claude_model(model: str) -> bool:
    return catalog.resolve_alias(model).startswith("claude-")


def find_metered_connection(client: anthropic.Anthropic) -> Connection | None:
    """Return the connection of the client's `Meter`, even one from before a package reload."""
    for middleware in client.middleware:
        if connection := getattr(middleware, "metered_connection", None):
            return connection  # type: ignore[no-any-return]
    return None


def connection_of(client: anthropic.Anthropic) -> Connection:
    """Return the client's connection. A client that `connect()` did not create is live."""
    if connection := find_metered_connection(client) or _external_connections.get(client):
        return connection
    prefixes = (_MODEL_PREFIXES.get(base.__name__) for base in type(client).__mro__)
    prefix = next(filter(None, prefixes), "")
    model = catalog.model_info(catalog.DEFAULT_MODEL)
    budget = SpendingCap(account=get_process_account(), account_cap_usd=DEFAULT_CAP_USD)
    connection = Connection(
        "live", prefix + model.id, model.window, budget, is_external=True, model_prefix=prefix
    )
    return _external_connections.setdefault(client, connection)
