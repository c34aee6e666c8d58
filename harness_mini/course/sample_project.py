"""Temporary copies of the sample shop, the project that the course's agents work on.

The shop has four planted bugs. Only the first fails a test:

- shipping.shipping_fee charges for an order of exactly $50;
- cart.discounted accepts more than 100 percent, and returns a negative price;
- stock.reserve hands out more items than are left;
- catalog.search misses a name unless the capitals match.
"""

import atexit
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from harness_mini.course.install.launch import get_path_with_interpreter
from harness_mini.processes import run_process

SAMPLE_PROJECT = Path(__file__).parent / "samples" / "shop"
TEST_COMMAND = "python run_tests.py"


def create_sample_project(files: Mapping[str, object] | None = None) -> Path:
    """Copy the shop to a temporary directory that is deleted when Python exits.

    `files` maps relative paths to text, to add files or replace the shop's own. A dict is
    written as JSON.
    """
    temporary_directory = Path(tempfile.mkdtemp(prefix="harness-mini-")).resolve()
    atexit.register(shutil.rmtree, temporary_directory, ignore_errors=True)
    # One level down, so that "../something" is still inside the temporary directory.
    project = temporary_directory / "project"
    shutil.copytree(SAMPLE_PROJECT, project, ignore=shutil.ignore_patterns("__pycache__"))
    for name, content in (files or {}).items():
        path = (project / name).resolve()
        if not path.is_relative_to(temporary_directory):
            raise ValueError(f"{name!r} is outside the temporary directory. Give a relative path.")
        path.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else json.dumps(content, indent=2)
        path.write_text(text, encoding="utf-8", newline="")
    os.environ["PATH"] = get_path_with_interpreter()
    return project


def run_tests(project: Path) -> str:
    """Run the tests in `project` without an agent or a sandbox, and return their output."""
    result = run_process([sys.executable, "run_tests.py"], cwd=project, timeout=60)
    return (result.stdout + result.stderr).strip()
