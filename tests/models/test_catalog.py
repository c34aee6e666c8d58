from typing import get_args

import pytest
from anthropic.types import Model

from harness_mini.models import connect, connection_of
from harness_mini.models.catalog import MODELS, cost_usd, model_info


def test_every_model_in_the_sdk_is_in_the_catalog():
    assert {model_info(name).id for name in get_args(get_args(Model)[0])} <= MODELS.keys()


@pytest.mark.parametrize(
    ("name", "input_price"),
    [
        ("us.anthropic.claude-sonnet-5-6", 2),
        ("claude-haiku-4-5@20251001", 1),
        ("eu.anthropic.claude-haiku-4-5-20251001-v1:0", 1),
        ("arn:aws:bedrock:us-east-1:1:inference-profile/us.anthropic.claude-opus-4-6-v1", 5),
        ("anthropic/claude-sonnet-4.6", 3),
        ("claude-sonnet-4-5-20250929", 3),
        ("claude-opus-4-1-20250805", 15),
        ("claude-sonnet-4-0", 3),
        ("claude-3-5-haiku-latest", 0.8),
    ],
)
def test_an_id_in_any_spelling_is_priced_and_sent_unchanged(name, input_price):
    assert cost_usd(name, {"input_tokens": 1000}) == input_price / 1000
    assert connection_of(connect(model=name)).model == name


@pytest.mark.parametrize("name", ["opus[1m]", "claude-opus-5-6[1m]", "Opus"])
def test_an_alias_resolves_with_or_without_the_1m_suffix(name):
    assert connection_of(connect(model=name)).model == "claude-opus-5-6"
    assert connection_of(connect()).resolve(name) == "claude-opus-5-6"


def test_a_later_version_does_not_get_an_earlier_ones_price():
    assert model_info("claude-sonnet-5-9").id not in MODELS
