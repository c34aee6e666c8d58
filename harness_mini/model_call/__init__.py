"""The production model call: streaming, cancellation, retries and context window checks."""

from harness_mini.model_call.attempt import AttemptCharged
from harness_mini.model_call.call import INTERRUPTED, Ask, Emit, ask_model
from harness_mini.model_call.window import TOO_LONG

__all__ = ["INTERRUPTED", "TOO_LONG", "Ask", "AttemptCharged", "Emit", "ask_model"]
