"""The scripted model: validate a request, run the script, and build the message."""

import re
import traceback
from collections import Counter
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

from harness_mini.models.catalog import MODELS, ModelInfo, model_info, resolve_alias
from harness_mini.models.errors import ScriptError
from harness_mini.models.offline.cache import PromptCache, find_breakpoints
from harness_mini.models.offline.errors import APIError
from harness_mini.models.offline.generation import build_content, generate_output, to_reply
from harness_mini.models.offline.prompt import PromptBlock, compute_digest, flatten_prompt
from harness_mini.models.offline.rules import is_thinking_enabled, validate_rules
from harness_mini.models.offline.schema import (
    COUNT_REQUEST,
    MESSAGE_REQUEST,
    Schema,
    validate_schema,
)
from harness_mini.models.offline.thinking import Signer
from harness_mini.models.offline.tokens import count_text_tokens, normalize_paths
from harness_mini.models.script import Answer, Fault, Reply, Request, Script
lazy from harness_mini.compaction import SUMMARY_SYSTEM

_DATE_OR_TIMING = re.compile(r"(?<!\d)\d++(?:[.:-]\d+)+")


class Prompt:
    """A validated request."""

    def __init__(self, body: dict[str, Any], schema: Schema, bind_thinking: bool) -> None:
        validate_schema(body, schema)
        self.body, self.model = body, _get_model_info(body["model"])
        validate_rules(body, self.model)
        self.prompt_blocks = flatten_prompt(body)
        find_breakpoints(body, self.prompt_blocks)
        self.signer = Signer(self.prompt_blocks, bind_thinking and self.model.binds_thinking)
        self.tokens = sum(item.tokens for item in self.prompt_blocks)


def count_tokens(body: dict[str, Any], bind_thinking: bool = True) -> int:
    return Prompt(body, COUNT_REQUEST, bind_thinking).tokens


class ScriptedModel:
    def __init__(
        self, script: Script, window: int | None, clock: Callable[[], float], bind_thinking: bool
    ) -> None:
        self._script, self._window, self._bind_thinking = script, window, bind_thinking
        self._cache = PromptCache(clock)
        self._fault_counts: Counter[str] = Counter()  # consecutive faults, by request key
        self._compaction_counts: Counter[str] = Counter()

    def run_script(self, body: dict[str, Any]) -> tuple[Prompt, Reply | Fault]:
        prompt = Prompt(body, MESSAGE_REQUEST, self._bind_thinking)
        if prompt.tokens > (window := self._get_window(prompt.model)):
            raise APIError(f"prompt is too long: {prompt.tokens} tokens > {window} maximum")
        key = _compute_request_key(prompt)
        request = Request(body, prompt.tokens, self._fault_counts[key])
        answer = self._call_script(request)
        if answer is None and request.system.startswith(SUMMARY_SYSTEM):
            # As a response, "I have no script" would replace the history that it should summarize.
            raise APIError("the offline model has no script that writes a summary")
        if isinstance(answer, Fault):
            self._fault_counts[key] += 1
            return prompt, answer
        self._fault_counts.pop(key, None)
        return prompt, to_reply(answer)

    def build_message(self, prompt: Prompt, reply: Reply) -> dict[str, Any]:
        body, name = prompt.body, self._create_id_seed(prompt)
        used_ids = {item.block.get("id") for item in prompt.prompt_blocks}
        ids = (
            id
            for n in count()
            if (id := f"toolu_{compute_digest(name, n, length=10)}") not in used_ids
        )
        blocks = build_content(reply, body, ids)

        limit, limit_stop_reason = body["max_tokens"], "max_tokens"
        if (remaining_tokens := self._get_window(prompt.model) - prompt.tokens) < limit:
            limit, limit_stop_reason = remaining_tokens, "model_context_window_exceeded"
        hidden_tokens = 0  # thinking is billed even when its text is omitted
        if reply.thinking is not None and is_thinking_enabled(body, prompt.model):
            is_displayed = body.get("thinking", {}).get("display") == "summarized"
            blocks.insert(0, prompt.signer.sign(reply.thinking if is_displayed else ""))
            hidden_tokens = (
                0 if is_displayed else min(count_text_tokens(reply.thinking), max(0, limit - 1))
            )
        output = generate_output(
            blocks, body.get("stop_sequences", []), limit - hidden_tokens, limit_stop_reason
        )

        stop_reason = output.stop_reason
        if stop_reason in ("end_turn", "tool_use"):
            stop_reason = reply.stop_reason or stop_reason
        refusal = {"type": "refusal", "category": None, "explanation": "The script refused."}
        usage = self._cache.compute_usage(body, prompt.prompt_blocks, prompt.model)
        return {
            "id": f"msg_offline_{name}",
            "type": "message",
            "role": "assistant",
            "model": body["model"],
            "content": output.content,
            "stop_reason": stop_reason,
            "stop_sequence": output.stop_sequence,
            "stop_details": refusal if stop_reason == "refusal" else None,
            "usage": {**usage, "output_tokens": output.tokens + hidden_tokens},
        }

    def _get_window(self, model: ModelInfo) -> int:
        return min(self._window or model.window, model.window)

    def _call_script(self, request: Request) -> Answer:
        try:
            return self._script(request)
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            raise ScriptError(
                f"The offline model's script raised {error!r} in {frame.name}, "
                f"at line {frame.lineno} of {Path(frame.filename).name}: fix the script."
            ) from error

    def _create_id_seed(self, prompt: Prompt) -> str:
        """Return a seed for ids. It differs after two compactions that leave equal histories."""
        name = _compute_request_key(prompt)
        blocks = [item.block for item in prompt.prompt_blocks]
        if any("id" in block for block in blocks):
            return name
        if any("<summary>" in block.get("text", "") for block in blocks):
            self._compaction_counts[name] += 1
            return compute_digest(name, self._compaction_counts[name])
        return name


def _compute_request_key(prompt: Prompt) -> str:
    """Hash the latest tool call id and the text after it, without paths and times.

    That id was derived in the same way, so the key identifies the whole conversation.
    """
    recent_blocks: list[PromptBlock] = []
    for item in reversed(prompt.prompt_blocks):
        recent_blocks.append(item)
        if "id" in item.block:
            break
    text = "\0".join(item.block.get("id") or item.block.get("text", "") for item in recent_blocks)
    return compute_digest(
        prompt.model.id, len(prompt.prompt_blocks), _DATE_OR_TIMING.sub("", normalize_paths(text))
    )


def _get_model_info(name: str) -> ModelInfo:
    model = model_info(name)
    is_alias = resolve_alias(name) != name  # the real API has no aliases either
    if model.id not in MODELS or model.is_retired or is_alias:
        raise APIError(f"model: {name}", 404)
    return model
