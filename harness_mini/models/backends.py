"""`connect()`: create an ordinary SDK client for any of the three backends."""

import math
import os
from collections.abc import Callable
from typing import Any, cast, get_args

lazy import anthropic
lazy import httpx2

from harness_mini.i18n import N_
from harness_mini.models import catalog
from harness_mini.models.budget import DEFAULT_CAP_USD, SpendingCap, get_process_account
from harness_mini.models.connection import Backend, Connection, is_claude_model
lazy from harness_mini.models.errors import KEY_ADVICE, CannotConnect, describe_environment_error
lazy from harness_mini.models.local import LocalTransport
lazy from harness_mini.models.local_setup import ensure_server, load_setup
lazy from harness_mini.models.meter import add_meter
lazy from harness_mini.models.offline import OfflineAPI
lazy from harness_mini.models.script import Script

LOCAL_TIMEOUT_SECONDS = 1_800  # a laptop can take many minutes to process a long prompt


def connect(
    backend: str | None = None,
    *,
    model: str | None = None,
    base_url: str | None = None,
    max_budget_usd: float | None = None,
    script: Script | None = None,
    window: int | None = None,
    clock: Callable[[], float] | None = None,
) -> anthropic.Anthropic:
    """Create a client for the "offline", "local" or "live" backend.

    `backend` defaults to HARNESS_MINI_BACKEND, then to offline; a `script` forces offline.
    `max_budget_usd` limits this client. All live clients of the process together are limited to
    $2, or to `max_budget_usd` if that is higher. `window` is the context window in tokens.
    `clock` returns the time in seconds for the offline prompt cache; by default it is constant.
    """
    selected = _select_backend(backend, script)
    if selected != "offline":
        model = model or os.environ.get("HARNESS_MINI_MODEL")
        base_url = base_url or os.environ.get("HARNESS_MINI_BASE_URL")
    elif script is not None:
        base_url = None
    if selected == "live":
        base_url = base_url or os.environ.get("ANTHROPIC_BASE_URL")
    _validate_settings(selected, base_url, max_budget_usd, window)
    base_url = base_url and normalize_base_url(base_url)
    if selected == "local":
        base_url, model, window = _apply_local_setup(base_url, model, window)

    try:
        if selected == "offline":
            client = _create_offline_client(script, window, clock)
        elif selected == "local":
            client = _create_local_client(base_url or catalog.LOCAL_URL)
        else:
            client = _create_live_client(base_url or None)
    except CannotConnect:
        raise
    except (ImportError, OSError, ValueError, httpx2.InvalidURL) as error:
        if message := describe_environment_error(error):
            raise CannotConnect(message) from None  # `error` may quote a proxy's password
        raise

    if selected == "local":
        model = model or catalog.LOCAL_MODEL
        window = window or catalog.LOCAL_WINDOW
    else:
        model = catalog.resolve_alias(model or catalog.DEFAULT_MODEL)
        window = min(window or catalog.model_info(model).window, catalog.model_info(model).window)

    budget = SpendingCap(math.inf if max_budget_usd is None else max_budget_usd)
    if selected == "live":
        process_cap_usd = max(DEFAULT_CAP_USD, max_budget_usd or 0)
        budget = SpendingCap(budget.cap_usd, get_process_account(), process_cap_usd)
    return add_meter(client, Connection(selected, model, window, budget))


def _select_backend(backend: str | None, script: Script | None) -> Backend:
    if script is not None:
        if not callable(script):
            raise CannotConnect(
                N_(f"script={script!r:.40} is not a function: try `lambda request: 'Hi'`.")
            )
        return "offline"
    name = (backend or os.environ.get("HARNESS_MINI_BACKEND") or "offline").strip().lower()
    if name not in get_args(Backend):
        source = repr(name) if backend else N_(f"{name!r} in HARNESS_MINI_BACKEND")
        raise CannotConnect(N_(f"Unknown backend {source}: choose offline, local or live."))
    return cast(Backend, name)


def _validate_settings(
    backend: Backend, base_url: str | None, max_budget_usd: float | None, window: int | None
) -> None:
    if max_budget_usd is not None and not 0 <= max_budget_usd < math.inf:  # rejects NaN too
        raise CannotConnect(
            N_(f"max_budget_usd={max_budget_usd}: give a dollar amount, 0 or more.")
        )
    if window is not None and not window > 0:
        raise CannotConnect(N_(f"window={window}: give a positive number of tokens."))
    if base_url and backend == "offline":
        raise CannotConnect(N_("The offline backend has no base_url: choose local or live."))


def normalize_base_url(base_url: str) -> str:
    """Validate `base_url`, and remove the path that the SDK appends itself."""
    if not base_url.startswith(("http://", "https://")):
        raise CannotConnect(
            N_(f"The base URL must start with http:// or https://, as in {catalog.LOCAL_URL}.")
        )
    try:
        httpx2.URL(base_url)
    except httpx2.InvalidURL as error:
        raise CannotConnect(N_(f"{error}. Write the base URL like {catalog.LOCAL_URL}.")) from None
    return base_url.rstrip("/").removesuffix("/v1/messages").removesuffix("/v1")


def _apply_local_setup(
    base_url: str | None, model: str | None, window: int | None
) -> tuple[str | None, str | None, int | None]:
    """Take defaults from `harness-mini ollama` and start its server, unless another is named."""
    if model and is_claude_model(model):
        model = os.environ.get("HARNESS_MINI_MODEL")
    setup = load_setup()
    if not setup or (base_url and base_url != setup.base_url):
        return base_url, model, window
    ensure_server(setup.base_url)
    if model and model not in (setup.source_model, setup.model):
        return setup.base_url, model, window
    return setup.base_url, setup.model, window or setup.window


def _create_client(**settings: Any) -> anthropic.Anthropic:
    return anthropic.Anthropic(max_retries=0, **settings)  # `ask_model` is the only retry layer


def _create_offline_client(
    script: Script | None, window: int | None, clock: Callable[[], float] | None
) -> anthropic.Anthropic:
    http = httpx2.Client(transport=httpx2.MockTransport(OfflineAPI(script, window, clock)))
    return _create_client(api_key="offline", base_url="http://offline.invalid", http_client=http)


def _create_local_client(base_url: str) -> anthropic.Anthropic:
    # An explicit transport also bypasses the proxy variables.
    http = httpx2.Client(transport=LocalTransport(trust_env=base_url.startswith("https")))
    return _create_client(
        api_key="local", base_url=base_url, http_client=http, timeout=LOCAL_TIMEOUT_SECONDS
    )


def _create_live_client(base_url: str | None) -> anthropic.Anthropic:
    message = N_(f"The live backend needs a key: {KEY_ADVICE}, or stay offline.")
    # If the SDK's own HTTP client fails to construct, its `__del__` prints a traceback.
    http = anthropic.DefaultHttpxClient()
    try:
        client = _create_client(base_url=base_url, http_client=http)
    except anthropic.CredentialsError as error:  # an SDK profile is named, but is unusable
        raise CannotConnect(f"{message} {error}") from error
    if not (client.api_key or client.auth_token or client.credentials):
        raise CannotConnect(message)
    key = (client.api_key or client.auth_token or "").strip()
    if not (key.isascii() and key.isprintable()):
        raise CannotConnect(N_(f"The key contains a character that no key has: {KEY_ADVICE}."))
    return client
