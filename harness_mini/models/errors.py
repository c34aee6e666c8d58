"""Errors between the harness and a model, and messages that give the cause and the fix.

These errors derive from the SDK's base class, which the SDK propagates unchanged.
It reports any other exception from a transport as a connection failure.
"""

import os
import ssl

import anthropic
import httpx2

from harness_mini.i18n import N_
from harness_mini.models.catalog import ALIASES
from harness_mini.models.connection import connection_of

KEY_ADVICE = N_("set ANTHROPIC_API_KEY to a key from platform.claude.com")
BASE_URL_SETTINGS = N_("--base-url or HARNESS_MINI_BASE_URL")
# Substrings of the errors of Claude, Bedrock, llama.cpp and OpenAI-compatible servers.
CONTEXT_OVERFLOW_MESSAGES = (
    "prompt is too long",
    "input is too long",
    "exceed context limit",
    "context size",
    "context length",
)


class CannotConnect(anthropic.AnthropicError, ValueError):
    """The model cannot be used: a setting is invalid, or its server does not work."""


class BudgetExceeded(anthropic.AnthropicError):
    """A request was not sent, because its maximum cost exceeds the spending cap."""


class ScriptError(anthropic.AnthropicError):
    """An offline script raised an exception or returned an invalid value."""


def is_context_overflow(error: BaseException) -> bool:
    """Return True if `error` says that the request is too large."""
    message = str(error).lower()
    return isinstance(error, anthropic.ContentTooLargeError) or any(
        substring in message for substring in CONTEXT_OVERFLOW_MESSAGES
    )


def find_cause[E: BaseException](error: BaseException | None, error_type: type[E]) -> E | None:
    """Return the first exception of `error_type` in the chain of `error`."""
    while error:
        if isinstance(error, error_type):
            return error
        error = error.__cause__ or error.__context__
    return None


def describe_environment_error(error: Exception) -> str | None:
    """Name the environment variable that made the HTTP client's constructor raise `error`."""
    if isinstance(error, OSError):
        for name in ("SSL_CERT_FILE", "SSL_CERT_DIR", "SSLKEYLOGFILE"):
            if path := os.environ.get(name):
                return N_(
                    f"{name}={path} cannot be loaded ({error.strerror}): correct or unset it."
                )
    elif isinstance(error, ImportError):
        if names := _list_proxy_variables("socks"):
            return N_(f"{names} names a SOCKS proxy: run `pip install socksio`, or unset it.")
    elif names := _list_proxy_variables(include_no_proxy=True):
        return N_(
            f"The proxy settings cannot be parsed: correct or unset {names} "
            "(write an IPv6 address without brackets or a prefix length)."
        )
    return None


def _list_proxy_variables(prefix: str = "", include_no_proxy: bool = False) -> str:
    """Return names only, because a proxy URL can contain a password."""
    known = {"HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", *["NO_PROXY"] * include_no_proxy}
    return " or ".join(
        name
        for name, value in sorted(os.environ.items())
        if name.upper() in known and value and value.lower().startswith(prefix)
    )


def explain(error: BaseException, client: anthropic.Anthropic) -> str:
    """Return one sentence with the cause of `error` and its fix."""
    host = client.base_url.netloc.decode()  # excludes any password in the URL
    is_local = connection_of(client).backend == "local"
    if isinstance(error, anthropic.APIStatusError):
        return _explain_status_error(error, client, host, is_local)
    if not isinstance(error, anthropic.APIConnectionError):
        return str(error) or type(error).__name__

    if isinstance(error, anthropic.APITimeoutError):
        return N_(f"The model at {host} took too long to answer: try again.")
    if cause := find_cause(error, ssl.SSLCertVerificationError):
        return N_(
            f"The certificate of {host} is not trusted ({cause.verify_message}): if your "
            "organization has its own CA, set SSL_CERT_FILE to a PEM file that includes it."
        )
    if cause_of_tls := find_cause(error, ssl.SSLError):
        return N_(
            f"TLS with {host} failed ({cause_of_tls.reason}): "
            f"check the scheme and port in {BASE_URL_SETTINGS}."
        )
    if is_local:
        return N_(
            f"No local model answered at {host}: set one up with `harness-mini ollama`, "
            f"or give its address with {BASE_URL_SETTINGS}."
        )
    proxies = _list_proxy_variables()
    if proxy_error := find_cause(error, httpx2.ProxyError):
        return N_(
            f"The proxy refused to connect to {host} ({proxy_error}): check {proxies or 'it'}."
        )
    proxy_advice = N_(f" and the proxy in {proxies},") if proxies else ""
    return N_(f"The connection to {host} failed: check your network{proxy_advice} and try again.")


def _explain_status_error(
    error: anthropic.APIStatusError, client: anthropic.Anthropic, host: str, is_local: bool
) -> str:
    status = error.status_code
    detail = " ".join(str(error.api_message or error.message).split())[:400].rstrip(".")
    if status == 401 and is_local:
        return N_("The local server requires a key, but is never sent one: start it without one.")
    if status in (401, 402, 403, 404) and type(client) is not anthropic.Anthropic:
        return N_(
            f"{host} returned {status} ({detail}): check the credentials and region of the "
            f"{type(client).__name__} client, and that it has access to this model id."
        )
    if status == 401:
        return N_(f"The API did not accept your key: {KEY_ADVICE}.")
    if status == 402 or "credit balance" in detail:
        return N_("Your account is out of credit: add some under Billing at platform.claude.com.")
    if "spend_limit" in (error.error_code or ""):
        return N_("Your account has reached its spend limit: raise it at platform.claude.com.")
    if status == 403:
        return N_(f"Your key lacks permission ({detail}): check its access at platform.claude.com.")
    if status in (404, 405) and "model" not in detail.lower():
        return N_(
            f"{host}{error.request.url.path} returned {status} ({detail}): "
            f"check {BASE_URL_SETTINGS}, and that the model is not retired."
        )
    if status == 404 and is_local:
        return N_(
            f"The local server has no such model ({detail}): run `harness-mini ollama`, "
            "or name one from `ollama list` with --model or HARNESS_MINI_MODEL."
        )
    if status == 404:
        return N_(
            f"The model is unknown or retired ({detail}): choose one of {', '.join(ALIASES)}."
        )
    if is_context_overflow(error):
        return N_(f"The request is too large ({detail}): shorten it or start a new conversation.")
    if status == 429:
        return N_("The API is limiting your rate of requests: wait a minute and try again.")
    if is_local and "support" in detail.lower():
        return N_(
            f"The local model lacks a required feature ({detail}): "
            "choose a model that supports it, with --model or HARNESS_MINI_MODEL."
        )
    if status in (400, 422):
        return N_(f"The API rejected the request ({detail}): correct it and send it again.")
    return N_(f"The model's server failed ({detail}): try again in a moment.")
