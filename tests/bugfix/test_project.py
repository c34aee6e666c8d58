"""What the flow reads from a project: its commands, its tests and its web app's address."""

import json
import sys

import pytest

from harness_mini.bugfix.browser import WebApp
from harness_mini.bugfix.checks import TEST_FILE, CommandRunner
from harness_mini.bugfix.chromium import find_chromium
from harness_mini.bugfix.commands import detect_commands
from harness_mini.session import ToolError

SCRIPTS = {"scripts": {"test": "jest", "dev": "tsc --watch"}}
WEB_APP = SCRIPTS | {"dependencies": {"next": "1"}}


@pytest.mark.parametrize(
    ("files", "name", "expected"),
    [
        ({"package.json": SCRIPTS, "pnpm-lock.yaml": ""}, "test", "pnpm run test"),
        ({"package.json": SCRIPTS, "package-lock.json": ""}, "setup", "npm ci"),
        ({"package.json": SCRIPTS}, "start", ""),
        ({"package.json": WEB_APP}, "start", "npm run dev"),
        ({"package.json": "{broken"}, "test", ""),
        ({"package.json": SCRIPTS, "requirements.txt": ""}, "test", "npm run test"),
        ({"pyproject.toml": "[project]", "uv.lock": ""}, "setup", "uv sync --frozen --all-extras"),
        ({"test_a.py": ""}, "test", ".venv/bin/python -m pytest"),
        ({"go.mod": ""}, "lint", "go vet ./..."),
    ],
)
def test_detected_command(tmp_path, files, name, expected):
    for file_name, content in files.items():
        text = content if isinstance(content, str) else json.dumps(content)
        (tmp_path / file_name).write_text(text)
    assert getattr(detect_commands(tmp_path), name) == expected


def test_test_files_of_several_languages():
    tests = ["tests/a.py", "src/a.test.ts", "a_test.go", "test.js", "run_tests.py", "conftest.py"]
    sources = ["src/latest.py", "contest/a.js", "src/inspect.py"]
    assert [path for path in tests + sources if TEST_FILE.search(path)] == tests


@pytest.mark.skipif(not find_chromium(), reason="needs a browser")
def test_app_that_ignores_port_is_found_and_its_fetch_is_awaited(tmp_path):
    on_click = "fetch('a.txt').then(r => r.text()).then(text => this.innerText = text)"
    (tmp_path / "index.html").write_text(f'<button onclick="{on_click}">Go</button>')
    (tmp_path / "a.txt").write_text("Loaded")
    command = f"{sys.executable} -m http.server 0 --bind 127.0.0.1"
    visit = WebApp(CommandRunner(tmp_path, {}), command).visit("/", {}, ["Go"])
    assert visit.text == "Opened: Go\nClicked Go: Loaded"


def test_address_that_the_app_only_prints_is_not_used(tmp_path):
    app = WebApp(CommandRunner(tmp_path, {}), "echo http://127.0.0.1:$PORT is in use")
    with pytest.raises(ToolError, match="is in use"), app.serve():
        pass
