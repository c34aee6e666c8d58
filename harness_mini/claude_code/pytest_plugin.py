"""The `run_harness` fixture. pytest loads this module in every run, so its imports are lazy."""

from collections.abc import Callable
from typing import Any

import pytest

lazy from harness_mini.claude_code.driver import run_prompt
lazy from harness_mini.claude_code.program import get_unavailable_reason


def pytest_addoption(parser: pytest.Parser) -> None:
    help_text = "Fail, instead of skipping, the tests that cannot run the real Claude Code."
    parser.addoption("--claude-code", action="store_true", help=help_text)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "claude_code: runs the real Claude Code, with no key")


def pytest_runtest_setup(item: pytest.Item) -> None:
    needs_program = item.get_closest_marker("claude_code") is not None
    is_contained = needs_program or "run_harness" in getattr(item, "fixturenames", ())
    if is_contained and (reason := get_unavailable_reason(needs_program)):
        if item.config.getoption("--claude-code"):
            pytest.fail(reason, pytrace=False)
        pytest.skip(reason)


@pytest.fixture(params=["harness-mini", pytest.param("claude-code", marks=pytest.mark.claude_code)])
def run_harness(request: pytest.FixtureRequest) -> Callable[..., Any]:
    """`run_prompt` for each harness in turn. `project` defaults to pytest's root directory."""

    def run(prompt: Any, script: Any, project: Any = None, **options: Any) -> Any:
        project = project or request.config.rootpath
        return run_prompt(prompt, script, project, harness=request.param, **options)

    return run
