import json

import pytest

from harness_mini.extensions.folder import Folder


@pytest.fixture
def create_project(tmp_path):
    """Write files into a project inside a temporary home directory, where "~/x" goes."""
    home = tmp_path / "someone"
    project = home / "shop"
    project.mkdir(parents=True)

    def create(files=None, trusted=True):
        for name, content in (files or {}).items():
            file = home / name[2:] if name.startswith("~/") else project / name
            file.parent.mkdir(parents=True, exist_ok=True)
            text = json.dumps(content, indent=2) if isinstance(content, dict) else content
            file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return Folder(project, home, trusted)

    return create
