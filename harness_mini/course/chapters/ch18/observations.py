"""Reduce a run to sizes, structure and markers, so that it holds none of a harness's prompts."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from harness_mini.messages import Json
from harness_mini.models.blocks import to_block_list
from harness_mini.models.script import Request

MARKER = re.compile(r"MARK_[A-Z]+")
HOOK_INPUT_FILE = "hook_input.json"
MAX_OUTLINES = 8  # Later requests of a run are only counted.


@dataclass(frozen=True)
class BlockOutline:
    """A tool definition or a content block. `role` is "tools", "system prompt" or a message's."""

    role: str
    name: str  # a tool's name, or a block's type
    byte_count: int
    has_breakpoint: bool
    markers: list[str]


@dataclass(frozen=True)
class RequestOutline:
    blocks: list[BlockOutline]  # in the order in which the prompt cache reads them

    @property
    def tools(self) -> list[str]:
        return [block.name for block in self.blocks if block.role == "tools"]

    @property
    def markers(self) -> set[str]:
        return {marker for block in self.blocks for marker in block.markers}

    @property
    def breakpoints(self) -> list[str]:
        """The role of each block that has a cache breakpoint."""
        return [block.role for block in self.blocks if block.has_breakpoint]

    def count_bytes(self, *roles: str) -> int:
        """Return the size of the blocks with one of `roles`, or of all blocks."""
        return sum(block.byte_count for block in self.blocks if not roles or block.role in roles)


@dataclass(frozen=True)
class Observation:
    """One run. `status` is the harness's own report, and `output` what an SDK program printed."""

    requests: list[RequestOutline]
    request_count: int
    status: str = ""
    cost_usd: float = 0.0
    hook_fields: Sequence[str] = ()
    hook_path_is_absolute: bool = False
    output: str = ""

    @classmethod
    def from_json(cls, fields: Json) -> Observation:
        requests = [
            RequestOutline([BlockOutline(**block) for block in request["blocks"]])
            for request in fields["requests"]
        ]
        return replace(cls(**fields), requests=requests)


def describe_request(body: Json) -> RequestOutline:
    """Outline a request body. A top-level `cache_control` is a breakpoint on the last block."""
    blocks = [("tools", tool) for tool in body.get("tools", [])]
    blocks += [("system prompt", block) for block in to_block_list(body.get("system") or [])]
    blocks += [
        (m["role"], block) for m in body["messages"] for block in to_block_list(m["content"])
    ]
    outlines = []
    for index, (role, block) in enumerate(blocks, 1):
        content = {key: value for key, value in block.items() if key != "cache_control"}
        text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
        name = block["name"] if role == "tools" else block["type"]
        has_breakpoint = "cache_control" in block or (
            "cache_control" in body and index == len(blocks)
        )
        markers = sorted(set(MARKER.findall(text)))
        outlines.append(BlockOutline(role, name, len(text.encode()), has_breakpoint, markers))
    return RequestOutline(outlines)


def create_observation(
    requests: Sequence[Request],
    status: str = "",
    cost_usd: float = 0.0,
    hook_input: bytes | None = None,
    output: str = "",
) -> Observation:
    """Keep the field names of `hook_input`, a hook's JSON input, and none of its values."""
    fields = json.loads(hook_input or "{}")
    is_absolute = PurePath(fields.get("tool_input", {}).get("file_path", "")).is_absolute()
    outlines = [describe_request(request.body) for request in requests[:MAX_OUTLINES]]
    return Observation(
        outlines, len(requests), status, cost_usd, sorted(fields), is_absolute, output
    )
