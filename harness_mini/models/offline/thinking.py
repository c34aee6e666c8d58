"""Signed thinking blocks, each valid only after the conversation that produced it."""

import hashlib

from harness_mini.models.blocks import Block
from harness_mini.models.offline.errors import require
from harness_mini.models.offline.prompt import PromptBlock, compute_digest

_NO_PREVIOUS = "0"


class Signer:
    """Verifies the thinking blocks of a prompt, and signs the next one."""

    def __init__(self, prompt_blocks: list[PromptBlock], check_prefix: bool) -> None:
        self._prefix = hashlib.sha256()  # covers everything but thinking, which may be dropped
        self._previous = _NO_PREVIOUS
        for item in prompt_blocks:
            if item.block.get("type") == "thinking":
                self._verify_block(item, check_prefix)
            elif item.block.get("type") != "redacted_thinking":
                self._prefix.update(item.identity)

    def sign(self, text: str) -> Block:
        payload = f"{self._prefix.hexdigest()[:12]}.{self._previous}"
        return {
            "type": "thinking",
            "thinking": text,
            "signature": f"{payload}.{_compute_checksum(payload, text)}",
        }

    def _verify_block(self, item: PromptBlock, check_prefix: bool) -> None:
        payload, _, checksum = item.block["signature"].rpartition(".")
        is_intact = checksum == _compute_checksum(payload, item.block["thinking"])
        require(is_intact, item.path, "invalid signature: send thinking blocks back unchanged")
        prefix, _, previous = payload.partition(".")
        # The oldest blocks may all be dropped, but not one from the middle.
        has_same_prefix = prefix == self._prefix.hexdigest()[:12] and self._previous in (
            previous,
            _NO_PREVIOUS,
        )
        require(
            has_same_prefix or not check_prefix,
            item.path,
            "this thinking block is bound to a different conversation: something before it "
            "has changed. Undo the change, or drop every thinking block after it.",
        )
        self._previous = checksum


def _compute_checksum(payload: str, text: str) -> str:
    return compute_digest(payload, text, length=8)
