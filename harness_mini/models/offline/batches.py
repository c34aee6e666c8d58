"""Message batches. A batch is in progress when created, and has ended when first polled."""

import json
import re
from collections import Counter
from typing import Any

from harness_mini.models.catalog import AS_OF
from harness_mini.models.offline.errors import APIError, require
from harness_mini.models.offline.model import ScriptedModel
from harness_mini.models.offline.prompt import compute_digest
from harness_mini.models.offline.schema import validate_fields
from harness_mini.models.script import Fault

_OUTCOMES = ("processing", "succeeded", "errored", "canceled", "expired")


class Batches:
    def __init__(self, model: ScriptedModel) -> None:
        self._model = model
        self._results: dict[str, dict[str, dict[str, Any]]] = {}  # by batch id, then custom id

    def create(self, body: dict[str, Any]) -> dict[str, Any]:
        validate_fields(body, ({"requests": list}, {}), "batch")
        items = body["requests"]
        require(0 < len(items) <= 100_000, "requests", "send 1 to 100,000 requests")
        for index, item in enumerate(items):
            validate_fields(item, ({"custom_id": str, "params": dict}, {}), f"requests.{index}")
            is_valid = re.fullmatch(r"[a-zA-Z0-9_-]{1,64}", item["custom_id"])
            require(is_valid, f"requests.{index}.custom_id", "use 1 to 64 letters, digits, _ or -")
        custom_ids = [item["custom_id"] for item in items]
        require(
            len(set(custom_ids)) == len(custom_ids), "requests", "each custom_id must be unique"
        )

        results = {item["custom_id"]: self._run_request(item["params"]) for item in items}
        batch_id = compute_digest(custom_ids)
        while self._results.setdefault(f"msgbatch_{batch_id}", results) is not results:
            batch_id = compute_digest(batch_id)
        return _build_batch_object(f"msgbatch_{batch_id}", Counter(processing=len(items)), None)

    def get_status(self, batch_id: str, url: str) -> dict[str, Any]:
        outcomes = Counter(result["type"] for result in self._get_batch(batch_id).values())
        return _build_batch_object(batch_id, outcomes, f"{url}/results")

    def get_results(self, batch_id: str) -> list[bytes]:
        """Return JSON lines in reverse order, because the real order is unspecified."""
        return [
            json.dumps({"custom_id": custom_id, "result": result}).encode() + b"\n"
            for custom_id, result in reversed(self._get_batch(batch_id).items())
        ]

    def _get_batch(self, batch_id: str) -> dict[str, dict[str, Any]]:
        if batch_id not in self._results:
            raise APIError(f"no batch has the id {batch_id}", 404)
        return self._results[batch_id]

    def _run_request(self, params: dict[str, Any]) -> dict[str, Any]:
        try:
            require(not params.get("stream"), "stream", "a batch cannot stream")
            require(params.get("max_tokens") != 0, "max_tokens", "cannot be 0 in a batch")
            prompt, answer = self._model.run_script(params)
        except APIError as error:
            return {"type": "errored", "error": error.to_dict()}
        if isinstance(answer, Fault):
            if answer.kind == "timeout":
                return {"type": "expired"}
            status = answer.kind if isinstance(answer.kind, int) else 500
            return {"type": "errored", "error": APIError(answer.message, status).to_dict()}
        message = self._model.build_message(prompt, answer)
        message["usage"]["service_tier"] = "batch"
        return {"type": "succeeded", "message": message}


def _build_batch_object(
    batch_id: str, outcomes: Counter[str], results_url: str | None
) -> dict[str, Any]:
    return {
        "id": batch_id,
        "type": "message_batch",
        "processing_status": "ended" if results_url else "in_progress",
        "request_counts": {outcome: outcomes[outcome] for outcome in _OUTCOMES},
        "created_at": f"{AS_OF}T00:00:00Z",
        "expires_at": f"{AS_OF}T23:59:59Z",
        "results_url": results_url,
    }
