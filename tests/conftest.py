import sys
import tempfile
from pathlib import Path

import pytest

from harness_mini import Agent, connect
from harness_mini.models.script import Recorder
lazy from harness_mini.course.authoring.notebooks import (
    find_notebooks,
    get_code_cells,
    has_tag,
    read_notebook,
)


def pytest_collection_modifyitems(config, items):
    """The real Claude Code runs only with --claude-code, even where it is installed."""
    for item in items:
        if item.get_closest_marker("claude_code") and not config.getoption("--claude-code"):
            item.add_marker(pytest.mark.skip(reason="needs --claude-code"))


@pytest.fixture(autouse=True)
def reset_process_spending():
    """The live spending cap covers the process, so each test starts with a new account."""
    vars(sys).pop("harness_mini_account", None)


@pytest.fixture
def solution():
    """Run a solution's cells in this process, optionally with a mistake edited into the answers.

    `solution("02", {"old text": "new text"})["name"]` is that wrong version of `name`.
    """

    def run_solution(number, edits=None):
        cells = get_code_cells(read_notebook(find_notebooks(number)[-1]))
        answers = [cell for cell in cells if has_tag(cell, "solution")]
        for old, new in (edits or {}).items():
            assert any(old in cell.source for cell in answers), f"No answer contains {old!r}"
            for cell in answers:
                cell.source = cell.source.replace(old, new)
        names = {"__name__": "__main__"}
        for cell in cells:
            if "lab.check(" not in cell.source:
                exec(cell.source, names)
        return names

    return run_solution


@pytest.fixture
def create_agent(tmp_path):
    """Create an agent on a script. It keeps its `events` and the `requests` that it sent."""

    def create(script, tools=(), window=None, **options):
        recorder, events = Recorder(script), []
        options = {"workspace": tmp_path, "on_event": events.append} | options
        agent = Agent(connect(script=recorder, window=window), tools, **options)
        agent.events, agent.requests = events, recorder.requests
        return agent

    return create


@pytest.fixture
def visible_tmp_path():
    """`tmp_path` may be in /dev/shm, which the sandbox replaces whatever `sandbox.HIDDEN` says."""
    with tempfile.TemporaryDirectory(dir="/tmp") as directory:
        yield Path(directory)


@pytest.fixture
def no_backoff(monkeypatch):
    monkeypatch.setattr("harness_mini.model_call.retry.INITIAL_DELAY_SECONDS", 0)


@pytest.fixture
def no_browser(monkeypatch):
    """Replay the shop's recorded pages. Chapter 13 and tests/browser use a real browser."""
    monkeypatch.setattr("harness_mini.course.bugfix.recordings.has_browser", lambda: False)
    monkeypatch.delenv("CI", raising=False)
