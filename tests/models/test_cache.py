import pytest

from harness_mini.models import connect
from harness_mini.models.catalog import ALIASES, MODELS, cost_usd, model_info
from tests.models.support import (
    CACHE,
    TOOL,
    build_assistant_message,
    build_text,
    build_tool_call,
    build_tool_result,
    build_user_message,
    send_request,
)

LONG_TEXT = "m" * 3000  # 1,000 tokens
QUESTION = "q" * 300


class Session:
    def __init__(self):
        self.now = 0
        self.client = connect(script=lambda _: "Fine", clock=lambda: self.now)

    def get_usage(self, messages=None, **overrides):
        """Tokens read from the cache, written to it, and charged in full."""
        usage = send_request(
            self.client, messages or [build_user_message(QUESTION)], **overrides
        ).usage
        return usage.cache_read_input_tokens, usage.cache_creation_input_tokens, usage.input_tokens


@pytest.fixture
def session():
    return Session()


def build_cached_text(content_text=LONG_TEXT, ttl="5m"):
    return [build_text(content_text, cache_control={**CACHE, "ttl": ttl})]


def test_caching_is_opt_in_and_has_a_minimum(session):
    for _ in range(2):
        assert session.get_usage(system=LONG_TEXT) == (0, 0, 1100)
        assert session.get_usage(system=build_cached_text("m" * 1533)) == (0, 0, 611)


@pytest.mark.parametrize(("ttl", "seconds"), [("5m", 300), ("1h", 3600)])
def test_each_hit_renews_the_ttl(session, ttl, seconds):
    bills = []
    for wait in [0, seconds - 1, seconds - 1, seconds]:
        session.now += wait
        bills.append(session.get_usage(system=build_cached_text(ttl=ttl)))
    assert bills == [(0, 1000, 100), (1000, 0, 100), (1000, 0, 100), (0, 1000, 100)]


def test_entries_are_written_only_at_breakpoints(session):
    session.get_usage(system=LONG_TEXT, cache_control=CACHE)
    assert session.get_usage(
        [build_user_message("z" * 300)], system=LONG_TEXT, cache_control=CACHE
    ) == (0, 1100, 0)


@pytest.mark.parametrize(
    ("change", "read"),
    [
        ({"max_tokens": 50}, 1100),
        ({"output_config": {"effort": "low"}}, 1000),
        ({"tool_choice": {"type": "none"}}, 1000),
        ({"system": build_cached_text("n" + LONG_TEXT)}, 0),
        ({"tools": [TOOL]}, 0),
        ({"model": "claude-opus-5-6"}, 0),
    ],
)
def test_a_change_invalidates_part_of_the_cache(session, change, read):
    settings = {"system": build_cached_text(), "cache_control": CACHE}
    session.get_usage(**settings)
    assert session.get_usage(**settings | change)[0] == read


@pytest.mark.parametrize(("added", "read"), [(19, 1000), (20, 0)])
def test_a_read_looks_back_twenty_positions(session, added, read):
    session.get_usage([build_user_message(LONG_TEXT)], cache_control=CACHE)
    assert (
        session.get_usage([build_user_message(LONG_TEXT, *["more"] * added)], cache_control=CACHE)[
            0
        ]
        == read
    )


def test_a_run_of_calls_is_one_position(session):
    ids = [f"id{n}" for n in range(30)]
    session.get_usage([build_user_message(LONG_TEXT)], cache_control=CACHE)
    history = [
        build_user_message(LONG_TEXT),
        build_assistant_message(*map(build_tool_call, ids)),
        build_user_message(*map(build_tool_result, ids)),
    ]
    assert session.get_usage(history, cache_control=CACHE)[0] == 1000


def test_writes_are_split_by_ttl(session):
    response = send_request(
        session.client,
        [build_user_message(QUESTION)],
        system=build_cached_text(ttl="1h"),
        cache_control=CACHE,
    )
    split = response.usage.cache_creation
    assert (split.ephemeral_1h_input_tokens, split.ephemeral_5m_input_tokens) == (1000, 100)


MILLION = 1_000_000


@pytest.mark.parametrize(
    ("model", "usage", "usd"),
    [
        ("sonnet", {"input_tokens": MILLION, "output_tokens": MILLION}, 12),
        ("sonnet", {"input_tokens": MILLION, "service_tier": "batch"}, 1),
        ("sonnet", {"input_tokens": MILLION, "inference_geo": "us"}, 2.2),
        ("sonnet", {"cache_creation_input_tokens": MILLION, "cache_read_input_tokens": None}, 2.5),
        ("opus", {"cache_creation": {"ephemeral_1h_input_tokens": MILLION}}, 8),
        ("fable", {"cache_read_input_tokens": MILLION}, 0.2),
        ("haiku", {"input_tokens": 100_000}, 0.01),
        ("haiku", {"input_tokens": 100_000, "cache_read_input_tokens": 100_000}, 0.055),
        ("claude-haiku-4-5-20251001", {"output_tokens": MILLION}, 5),
        ("sonnet", {"input_tokens": 1, "iterations": [{"input_tokens": MILLION}] * 2}, 4),
    ],
)
def test_prices(model, usage, usd):
    assert cost_usd(model, usage) == pytest.approx(usd)


def test_an_unknown_model_has_the_highest_current_prices():
    unknown = model_info("claude-next")
    current_models = [model for model in MODELS.values() if "adaptive" in model.thinking_modes]
    for price in ("input_price", "cache_read_price", "output_price"):
        assert getattr(unknown, price) >= max(getattr(model, price) for model in current_models)
    assert set(ALIASES.values()) <= set(MODELS)
