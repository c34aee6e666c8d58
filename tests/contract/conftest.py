import shlex
import signal

import pytest
from click.testing import CliRunner

from harness_mini.cli import app

collect_ignore = ["release_0_1_0"]


@pytest.fixture(autouse=True)
def project_directory(tmp_path, monkeypatch):
    """An empty working directory, with a home and a data directory of its own."""
    directory = tmp_path.resolve() / "project"
    directory.mkdir()
    (tmp_path / "home").mkdir()
    monkeypatch.chdir(directory)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return directory


@pytest.fixture
def run_cli(monkeypatch):
    """Run `harness-mini COMMAND_LINE` in this process, assert its exit code, return its stdout."""
    monkeypatch.setattr(signal, "signal", lambda *_: signal.SIG_DFL)  # Keep pytest's handlers.

    def run(command_line, exit_code=0, stdin=""):
        result = CliRunner().invoke(app, shlex.split(command_line), stdin, catch_exceptions=False)
        assert result.exit_code == exit_code, f"harness-mini {command_line}\n{result.output}"
        return result.stdout

    return run
