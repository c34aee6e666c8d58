import pytest

from harness_mini.permissions import Permissions, Request


@pytest.fixture
def home(tmp_path, monkeypatch):
    directory = tmp_path / "home"
    (directory / "notes").mkdir(parents=True)
    (directory / "notes/a.txt").write_text("outside\n")
    monkeypatch.setenv("HOME", str(directory))
    monkeypatch.delenv("CLAUDE_CONFIG_DIR", raising=False)
    return directory


@pytest.fixture
def project(tmp_path, home):
    directory = tmp_path / "project"
    (directory / "src").mkdir(parents=True)
    for name in ("README.md", ".env", "src/app.py"):
        (directory / name).write_text("text\n")
    return directory


@pytest.fixture
def get_verdict(project):
    """get_verdict("ls") evaluates a command; get_verdict("a.txt", "Read") evaluates a file tool."""

    def evaluate(subject, tool="Bash", hook=None, **settings):
        field = {"Bash": "command", "Grep": "path", "Glob": "pattern"}.get(tool, "file_path")
        inputs = subject if isinstance(subject, dict) else {field: str(subject)}
        return Permissions(**settings)(Request(tool, inputs, project, hook=hook)).verdict

    return evaluate
