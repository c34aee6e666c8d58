"""Context window checks for servers that do not report an overflow as Claude does.

Ollama truncates the prompt and returns 200. llama.cpp stops with `max_tokens` when the context is
full. vLLM rejects a request whose prompt plus `max_tokens` exceeds the window.
"""

import json
import re
from typing import Any

from harness_mini.events import Ending
from harness_mini.messages import Json
from harness_mini.models.catalog import prompt_tokens
from harness_mini.models.connection import Connection

SMALLEST_CLAUDE_WINDOW = 200_000
# The server's tokenizer is unknown, so each check uses the bound that avoids a false positive.
MIN_BYTES_PER_TOKEN = 3
MAX_BYTES_PER_TOKEN = 4.5
IMPLAUSIBLE_BYTES_PER_TOKEN = 7
SMALLEST_SERVER_WINDOW = 2_048
BOUNDARY_TOKENS = 2  # a count this close to a window's size means that the window was full
MIN_OUTPUT_TOKENS = 256

TOO_LONG = Ending(
    "error",
    "The prompt is too long for the model's window and could not be shrunk. "
    "Send less at once, or start a new conversation.",
)
LOW_COUNT_NOTICE = (
    "The server counted far fewer input tokens than were sent, so it may be truncating the prompt. "
    "Make --window match its context length (OLLAMA_CONTEXT_LENGTH, or -c for llama.cpp)."
)
_MENTIONS_MAX_TOKENS = re.compile(r"max_(completion_|new_)?tokens|completion|output tokens")
_UNCOUNTED_BLOCKS = ("image", "document", "thinking", "redacted_thinking")
_UNCOUNTED_FIELDS = ("type", "id", "tool_use_id", "cache_control")


class WindowGuard:
    """Checks one request and its response. `request` has `max_tokens` fitted to the window."""

    def __init__(self, connection: Connection, request: Json) -> None:
        self.request = request
        self._window = connection.get_window(request["model"])
        self._is_enabled = connection.backend == "local" or (
            connection.backend == "live" and self._window < SMALLEST_CLAUDE_WINDOW
        )
        self._requested_max_tokens = request["max_tokens"]
        self._fixed_sizes: dict[str, int] = {}
        self._prompt_bytes = 0
        if self._is_enabled:
            self._fixed_sizes = measure_fixed_parts(request)
            self._prompt_bytes = measure_prompt(request)
            remaining_tokens = self._window - self._prompt_bytes // MIN_BYTES_PER_TOKEN
            # The margin is for the chat template; the floor, for an estimate that is too high.
            max_tokens = max(remaining_tokens - self._window // 16, self._window // 8, 1)
            self.request = request | {"max_tokens": min(request["max_tokens"], max_tokens)}

    def check_request(self) -> Ending | None:
        """Return an `Ending` if the prompt cannot fit."""
        is_too_long = self._prompt_bytes / MAX_BYTES_PER_TOKEN > self._window
        return self.explain_overflow() if is_too_long else None

    def explain_overflow(self) -> Ending:
        """Return `TOO_LONG`, or name the largest parts if compaction cannot help."""
        if sum(self._fixed_sizes.values()) / MAX_BYTES_PER_TOKEN < 0.8 * self._window:
            return TOO_LONG
        largest = sorted(self._fixed_sizes.items(), key=lambda item: -item[1])[:3]
        sizes = ", ".join(f"{name} (about {size // 4:,} tokens)" for name, size in largest if size)
        return Ending(
            "error",
            f"The parts sent with every request leave no room in the window of {self._window:,} "
            f"tokens: {sizes}. Shorten them, or raise the server's context length and --window.",
        )

    def reduce_max_tokens(self, error: Exception) -> bool:
        """Halve `max_tokens` if an overflow `error` blames it. Return True if it was reduced."""
        max_tokens = self.request["max_tokens"] // 2
        if max_tokens < MIN_OUTPUT_TOKENS or not _MENTIONS_MAX_TOKENS.search(str(error)):
            return False
        self.request = self.request | {"max_tokens": max_tokens}
        return True

    def check_response(self, response: Json) -> Ending | None:
        """Return an `Ending` if the usage shows a truncated prompt or a full context."""
        if not self._is_enabled:
            return None
        input_tokens = prompt_tokens(response["usage"])
        is_short = input_tokens < self._prompt_bytes / MAX_BYTES_PER_TOKEN
        if input_tokens >= self._window - BOUNDARY_TOKENS:
            return self.explain_overflow()
        if is_short and is_window_size(input_tokens):
            return Ending(
                "error",
                f"The server truncated a prompt of about {self._prompt_bytes // 4:,} tokens to "
                f"{input_tokens:,}, so its response was discarded. Run `harness-mini ollama`, "
                f"or restart it with OLLAMA_CONTEXT_LENGTH={self._window}, "
                f"or pass --window {input_tokens}.",
            )
        if response["stop_reason"] == "max_tokens":
            output_tokens = response["usage"].get("output_tokens") or 0
            if output_tokens >= self.request["max_tokens"]:  # full only if the window set the limit
                is_full = self.request["max_tokens"] < self._requested_max_tokens
            else:
                is_full = input_tokens + output_tokens >= SMALLEST_SERVER_WINDOW - BOUNDARY_TOKENS
            if is_full:
                return self.explain_overflow()
        return None

    def is_count_low(self, response: Json) -> bool:
        """Return True if the server dropped messages, or does not count cached tokens."""
        minimum_tokens = self._prompt_bytes / IMPLAUSIBLE_BYTES_PER_TOKEN
        return MIN_OUTPUT_TOKENS < prompt_tokens(response["usage"]) < minimum_tokens


def is_window_size(tokens: int) -> bool:
    """Return True near a multiple of 2,048, as context lengths almost always are."""
    nearest = max(1, round(tokens / SMALLEST_SERVER_WINDOW)) * SMALLEST_SERVER_WINDOW
    return abs(tokens - nearest) <= BOUNDARY_TOKENS


def measure_text(value: Any) -> int:
    """Return the UTF-8 size of the text in `value`. Indentation and rules count as two bytes."""
    if isinstance(value, str):
        return len(re.sub(r"(\W)\1{2,}", r"\1\1", value).encode(errors="replace"))
    if isinstance(value, list):
        return sum(map(measure_text, value))
    if isinstance(value, dict) and value.get("type") not in _UNCOUNTED_BLOCKS:
        return sum(measure_text(v) for key, v in value.items() if key not in _UNCOUNTED_FIELDS)
    return 0


def measure_tools(request: Json) -> int:
    tools = request.get("tools")
    return (
        measure_text(json.dumps(tools, ensure_ascii=False, separators=(",", ":"))) if tools else 0
    )


def measure_prompt(request: Json) -> int:
    return measure_tools(request) + measure_text([request.get("system"), request["messages"]])


def measure_fixed_parts(request: Json) -> dict[str, int]:
    """Return the size in bytes of each part that compaction cannot shrink, by name."""
    sizes = {
        "the tool definitions": measure_tools(request),
        "the system prompt": measure_text(request.get("system")),
    }
    match request["messages"]:
        case [{"content": str(text) | [{"text": str(text)}, *_]}, _, *_] if text.startswith(
            "<system-reminder>"
        ):
            untitled, *sections = re.split(r"(?m)^Contents of (.+):$", text)
            sizes |= zip(sections[::2], map(measure_text, sections[1::2]), strict=True)
            sizes["other instructions" if sections else "the instructions"] = measure_text(untitled)
    return sizes
