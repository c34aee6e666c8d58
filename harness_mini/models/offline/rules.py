"""Validate the constraints between the fields of a request that matches the schema."""

from itertools import groupby
from typing import Any

from harness_mini.models.blocks import join_text_blocks, to_block_list
from harness_mini.models.catalog import ModelInfo
from harness_mini.models.offline.errors import APIError, require

_EFFORTS = (None, "low", "medium", "high", "xhigh", "max")


def validate_rules(body: dict[str, Any], model: ModelInfo) -> None:
    _check_tools(body, model)
    _check_thinking(body, model)
    _check_limits(body, model)
    _check_order(body["messages"])
    _check_tool_results(body["messages"])
    if body["messages"][-1]["role"] == "assistant":
        _check_prefill(body, model)


def is_thinking_enabled(body: dict[str, Any], model: ModelInfo) -> bool:
    default = "adaptive" if "adaptive" in model.thinking_modes else "disabled"
    return bool(body.get("thinking", {"type": default})["type"] != "disabled")


def _check_tools(body: dict[str, Any], model: ModelInfo) -> None:
    tools = body.get("tools", [])
    names = [tool["name"] for tool in tools]
    require(len(set(names)) == len(names), "tools", "tool names must be unique")
    loaded = [tool for tool in tools if not tool.get("defer_loading")]
    require(loaded or not tools, "tools", "at least one tool must be without defer_loading")

    choice = body.get("tool_choice", {"type": "auto"})
    choice_type = choice.get("type")
    require(
        choice_type in ("auto", "none", "any", "tool"),
        "tool_choice",
        f"unknown type {choice_type!r}",
    )
    if choice_type in ("any", "tool"):
        require(model.forced_tools, "tool_choice", f"{model.id} cannot be made to call a tool")
        is_known_tool = choice.get("name") in names if choice_type == "tool" else names
        require(is_known_tool, "tool_choice", "the tool to call is not among the tools")


def _check_thinking(body: dict[str, Any], model: ModelInfo) -> None:
    config = body.get("output_config", {})
    require(config.keys() <= {"effort", "format"}, "output_config", "takes effort and format")
    effort = config.get("effort")
    require(effort in _EFFORTS, "output_config.effort", f"unknown effort {effort!r}")
    has_effort = "adaptive" in model.thinking_modes
    require(has_effort or not effort, "output_config.effort", f"{model.id} has no such setting")
    if "thinking" not in body:
        return
    mode = body["thinking"].get("type")
    require(mode in model.thinking_modes, "thinking.type", f"{model.id} does not take {mode!r}")
    if mode == "enabled":
        budget = body["thinking"].get("budget_tokens")
        is_in_range = isinstance(budget, int) and 1_024 <= budget < body.get(
            "max_tokens", budget + 1
        )
        require(is_in_range, "thinking.budget_tokens", "must be at least 1024 and below max_tokens")
    elif mode != "adaptive":
        require(effort not in ("xhigh", "max"), "thinking.type", f"{effort} effort needs adaptive")


def _check_limits(body: dict[str, Any], model: ModelInfo) -> None:
    max_tokens = body.get("max_tokens", 1)  # count_tokens has none
    require(0 <= max_tokens <= model.max_output, "max_tokens", f"must be 0 to {model.max_output}")
    needs_output = (
        body.get("stream")
        or body.get("output_config", {}).get("format")
        or body.get("tool_choice", {}).get("type") in ("any", "tool")
        or body.get("thinking", {}).get("type") == "enabled"
    )
    require(
        max_tokens or not needs_output, "max_tokens", "0 only warms the cache: ask for no output"
    )
    for stop in body.get("stop_sequences", []):
        require(isinstance(stop, str) and stop.strip(), "stop_sequences", "each must hold text")


def _check_order(messages: list[dict[str, Any]]) -> None:
    roles = [None, *(message["role"] for message in messages), None]
    for index, message in enumerate(messages):
        previous_role, role, next_role = roles[index : index + 3]
        path, blocks = f"messages.{index}", to_block_list(message["content"])
        require(previous_role or role == "user", path, "the first message must be the user's")
        may_be_empty = message.get("output_config") or (role == "assistant" and not next_role)
        require(blocks or may_be_empty, path, "content cannot be empty")
        if role == "system":
            has_valid_position = previous_role == "user" and next_role in ("assistant", None)
            require(
                has_valid_position,
                path,
                "a system message goes between a user's and the reply to it",
            )
        elif role == "assistant" and blocks:
            has_valid_end = not blocks[-1]["type"].endswith("thinking")
            require(has_valid_end, path, "an assistant message cannot end with a thinking block")


def _check_tool_results(messages: list[dict[str, Any]]) -> None:
    """Require one result per tool call, first in the next turn (a run of same-role messages)."""
    seen_ids: set[str] = set()
    pending_calls: dict[str, str] = {}  # the path of each tool call that has no result yet, by id
    for role, turn in groupby(enumerate(messages), key=lambda pair: pair[1]["role"]):
        for index, message in turn:
            for position, block in enumerate(to_block_list(message["content"])):
                path = f"messages.{index}.content.{position}"
                if block["type"] == "tool_use":
                    require(block["id"] not in seen_ids, path, "tool_use ids must be unique")
                    seen_ids.add(block["id"])
                    pending_calls[block["id"]] = path
                elif block["type"] == "tool_result":
                    call_id = block["tool_use_id"]
                    error_message = f"this tool_result answers no open tool_use ({call_id})"
                    require(pending_calls.pop(call_id, None), path, error_message)
                elif role != "assistant":
                    _require_no_pending_calls(pending_calls)
        if role != "assistant":
            _require_no_pending_calls(pending_calls)
    _require_no_pending_calls(pending_calls)


def _require_no_pending_calls(pending_calls: dict[str, str]) -> None:
    if pending_calls:
        raise APIError(
            f"{next(iter(pending_calls.values()))}: tool_use without a tool_result "
            f"({', '.join(pending_calls)}). "
            "The next message must begin with a result for every call."
        )


def _check_prefill(body: dict[str, Any], model: ModelInfo) -> None:
    path, content = f"messages.{len(body['messages']) - 1}", body["messages"][-1]["content"]
    blocks = to_block_list(content)
    if not blocks or blocks[-1]["type"] == "server_tool_use":  # resumes after `pause_turn`
        return
    allowed = model.prefill and not is_thinking_enabled(body, model)
    require(allowed, path, f"{model.id} takes no prefill: end with a user message")
    require(
        not join_text_blocks(content)[-1:].isspace(), path, "a prefill cannot end with whitespace"
    )
