"""Scripts simulate the model offline. A script is a function from a request to a response.

    def weather(request):
        if not request.results:
            return use("forecast", city="Osaka")
        return f"The forecast says: {request.results[-1].text}"

A script is stateless: like a real model, its only input is the request.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from harness_mini.models.blocks import Block, join_text_blocks, to_block_list

_INJECTED_TEXT = re.compile(r"<(system-reminder|summary)>.*?</\1>", re.DOTALL)
_LOADING_TOOLS = ("Skill", "ToolSearch")  # Claude Code adds plain text beside their results.


@dataclass(frozen=True)
class ToolUse:
    """A tool call for the model to make."""

    name: str
    input: dict[str, Any]


def use(name: str, /, **input: Any) -> ToolUse:
    """Call a tool: `use("Read", file_path="cart.py")`."""
    return ToolUse(name, input)


@dataclass(frozen=True)
class Reply:
    """A response with an explicit stop reason, thinking text or raw content blocks."""

    content: str | ToolUse | Sequence[str | ToolUse | Block] = ()  # dicts are sent unchanged
    stop_reason: str | None = None  # by default, inferred from the content
    thinking: str | None = ""  # None omits the thinking block


@dataclass(frozen=True)
class Fault:
    """A failure instead of a response: an HTTP status or a connection fault.

    Partway through a stream, "drop" closes the connection, "error" sends an error event and
    "end" ends the body early. "timeout" sends no response.
    """

    kind: int | Literal["drop", "error", "end", "timeout"]
    message: str = ""
    retry_after: float | None = None
    code: str | None = None  # such as "enforced_spend_limit_reached"
    partial: str | ToolUse = "This reply will not be finished."  # a broken stream sends half


@dataclass(frozen=True)
class ToolResult:
    """An earlier tool call and its result."""

    name: str
    input: dict[str, Any]
    text: str
    is_error: bool


@dataclass(frozen=True)
class Request:
    """A request body, with accessors for scripts."""

    body: dict[str, Any] = field(repr=False)  # the raw JSON
    input_tokens: int = 0
    attempt: int = 0  # the number of consecutive faults for this request

    @property
    def model(self) -> str:
        return str(self.body["model"])

    @property
    def messages(self) -> list[dict[str, Any]]:
        return list(self.body["messages"])

    @property
    def system(self) -> str:
        return join_text_blocks(self.body.get("system"))

    @property
    def tools(self) -> list[str]:
        """The names of the available tools."""
        return [tool["name"] for tool in self.body.get("tools") or []]

    @property
    def task(self) -> str:
        """The first user prompt."""
        return next(iter(self._prompts.values()), "")

    @property
    def prompt(self) -> str:
        """The latest user prompt."""
        return next(reversed(self._prompts.values()), "")

    @property
    def turn(self) -> int:
        """The number of assistant messages in the history: 0 in the first request."""
        return sum(message["role"] == "assistant" for message in self.messages)

    @property
    def step(self) -> int:
        """The number of assistant messages after the latest prompt."""
        return sum(
            message["role"] == "assistant" for message in self.messages[self._index_after_prompt :]
        )

    @property
    def all_results(self) -> list[ToolResult]:
        """Every tool result in the history, oldest first."""
        return self._get_results_from(0)

    @property
    def results(self) -> list[ToolResult]:
        """The tool results since the latest prompt, oldest first."""
        return self._get_results_from(self._index_after_prompt)

    @property
    def last_results(self) -> list[ToolResult]:
        """The results of the tool calls in the latest assistant message."""
        return self._get_results_from(self._index_after_response)

    @property
    def last_text(self) -> str:
        """The text after the latest assistant message, with reminders but not tool results."""
        recent_messages = self.messages[self._index_after_response :]
        return "\n".join(
            filter(None, (join_text_blocks(message["content"]) for message in recent_messages))
        )

    @cached_property
    def text(self) -> str:
        """All the text that the model can read: system prompt, messages and tool results."""
        texts = [self.system]
        for message in self.messages:
            for block in to_block_list(message["content"]):
                is_result = block["type"] == "tool_result"
                texts.append(join_text_blocks(block.get("content") if is_result else [block]))
        return "\n".join(filter(None, texts))

    @cached_property
    def _prompts(self) -> dict[int, str]:
        """The user's prompts by message index, without system reminders and summaries."""
        loading_indices = {
            index for index, result in self._results if result.name in _LOADING_TOOLS
        }
        texts = {
            index: _INJECTED_TEXT.sub("", join_text_blocks(message["content"])).strip()
            for index, message in enumerate(self.messages)
            if message["role"] == "user" and index not in loading_indices
        }
        return {index: text for index, text in texts.items() if text}

    @property
    def _index_after_prompt(self) -> int:
        return max(self._prompts, default=-1) + 1

    @property
    def _index_after_response(self) -> int:
        indices = (i for i, message in enumerate(self.messages) if message["role"] == "assistant")
        return max(indices, default=-1) + 1

    def _get_results_from(self, start: int) -> list[ToolResult]:
        return [result for index, result in self._results if index >= start]

    @cached_property
    def _results(self) -> list[tuple[int, ToolResult]]:
        calls, results = {}, []
        for index, message in enumerate(self.messages):
            for block in to_block_list(message["content"]):
                if block["type"] == "tool_use":
                    calls[block["id"]] = block
                elif block["type"] == "tool_result":
                    call, text = calls[block["tool_use_id"]], join_text_blocks(block.get("content"))
                    is_error = bool(block.get("is_error"))
                    results.append((index, ToolResult(call["name"], call["input"], text, is_error)))
        return results


Answer = str | ToolUse | Sequence[str | ToolUse] | Reply | Fault | None
Script = Callable[[Request], Answer]


def steps(*answers: Answer | Script) -> Script:
    """Return a script that gives `answers` in order after each prompt. Any may be a script."""

    def script(request: Request) -> Answer:
        answer = answers[request.step] if request.step < len(answers) else None
        return answer(request) if callable(answer) else answer

    return script


@dataclass
class Recorder:
    """A script that passes each request to another, and records it in `requests`."""

    script: Script
    requests: list[Request] = field(default_factory=list)

    def __call__(self, request: Request) -> Answer:
        self.requests.append(request)
        return self.script(request)
