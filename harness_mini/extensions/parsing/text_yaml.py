"""Parse YAML into text, lists and mappings only."""

from typing import Any

import yaml


def parse_yaml(text: str) -> dict[str, Any] | None:
    """Return the mapping in `text`, or None if it is invalid or not a mapping."""
    try:
        value = yaml.load(text, TextLoader)
    except yaml.YAMLError, RecursionError, ValueError:
        return None
    return value if isinstance(value, dict) else None


class TextLoader(yaml.BaseLoader):
    """Rejects aliases, which can exhaust memory."""

    def fetch_alias(self) -> None:
        raise yaml.YAMLError("aliases are not read")
