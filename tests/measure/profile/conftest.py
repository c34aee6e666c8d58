import json

import pytest


@pytest.fixture
def save(tmp_path):
    def save(*lines, name="talk.jsonl", end="\n", encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = end.join(entry if isinstance(entry, str) else json.dumps(entry) for entry in lines)
        path.write_bytes(text.encode(encoding))
        return path

    return save
