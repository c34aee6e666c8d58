import pytest


@pytest.fixture(autouse=True)
def fake_key_and_no_backoff(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "fake-key")
    monkeypatch.setattr("harness_mini.model_call.retry.INITIAL_DELAY_SECONDS", 0)
