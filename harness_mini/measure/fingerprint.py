"""Detect a change to the model, prompt, tools or data for which a measurement was made."""

import hashlib
import json
from collections.abc import Mapping

type Fingerprint = dict[str, str]


def compute_digest(value: object) -> str:
    """Return a short hash of a JSON-serializable value."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def compute_fingerprint(
    *, model: object, prompt: object, tools: object, data: object
) -> Fingerprint:
    """Hash each part separately, so that a mismatch can name the part."""
    parts = {"model": model, "prompt": prompt, "tools": tools, "data": data}
    return {name: compute_digest(value) for name, value in parts.items()}


def find_changed_parts(old: Mapping[str, str], new: Mapping[str, str]) -> list[str]:
    return [name for name in {**old, **new} if old.get(name) != new.get(name)]
