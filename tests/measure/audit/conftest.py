import json

import pytest

from harness_mini.measure.audit import audit


@pytest.fixture
def project(tmp_path):
    """project({name: text or dict}) writes files into one directory, and returns it."""
    directory = tmp_path / "my project"
    directory.mkdir()

    def write(files):
        for name, text in files.items():
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            text = text if isinstance(text, str) else json.dumps(text, indent=1)
            (directory / name).write_bytes(text.encode())
        return directory

    return write


@pytest.fixture
def find_codes(project):
    """The codes found in these files. Keyword arguments are the project's settings."""

    def get_codes(files=(), **settings):
        directory = project({".claude/settings.json": settings} | dict(files))
        return [finding.code for finding in audit(directory).findings]

    return get_codes
