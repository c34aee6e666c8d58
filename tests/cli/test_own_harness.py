"""`--harness`, `check` and `init --stubs`. Each command needs a process with no core imported."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from harness_mini.course.my_harness.stubs import remove_bodies, write_stubs
from harness_mini.loader.harness import CORE_CHAPTERS, read_core_source

GET_TEXT = "def get_text(message: Json) -> str:"
PLUGINS = '''
from harness_mini import Middleware, tool

@tool(read_only=True)
def count_words(text: str) -> int:
    """Count words."""

class ListTools(Middleware):
    def wrap_run(self, session, prompt, call_next):
        return call_next(session, prompt) + " ".join(tool.name for tool in session.tools)

TOOLS, MIDDLEWARE = [count_words], [ListTools()]
'''


@pytest.fixture
def directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := Path("my-course/my_harness")).mkdir(parents=True)
    return path


def run_python(*arguments):
    process = subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, input="", timeout=120
    )
    assert "Traceback" not in process.stderr, process.stderr
    return process


def run_cli(command):
    return run_python("-m", "harness_mini.cli", *command.split())


def write_get_text(directory, *body):
    """Write messages.py with another body for get_text, and return that body's line number."""
    before, after = read_core_source("messages").split(GET_TEXT)
    lines = "".join(f"\n    {line}" for line in body)
    (directory / "messages.py").write_text(
        f"{before}{GET_TEXT}{lines}\ndef unused(message):{after}"
    )
    return before.count("\n") + 2


def test_importing_the_commands_imports_no_core_module():
    modules = run_python("-c", "import sys, harness_mini.cli; print(*sys.modules)").stdout.split()
    assert [name for name in CORE_CHAPTERS if f"harness_mini.{name}" in modules] == []


def test_run_uses_each_edit_and_only_when_named(directory):
    command = "run -p hello --output-format json"
    (directory / "plugins.py").write_text(PLUGINS)
    (directory / "agent.py").write_text("raise SystemExit(9)")
    for text in ("one", "two"):  # The same size and time would satisfy a bytecode cache.
        write_get_text(directory, f"return '{text}'")
        os.utime(directory / "messages.py", (0, 0))
        process = run_cli(f"{command} --harness my_harness")
        result = json.loads(process.stdout)["result"]
        assert result.startswith(text) and "count_words" in result
    assert "my_harness: messages.py, plugins.py." in process.stderr
    assert "Skipped agent.py" in process.stderr
    assert "offline model" in json.loads(run_cli(f"{command} --cwd {directory}").stdout)["result"]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return (]", "SyntaxError"),
        ("return blokcs", "blokcs is not defined"),
        ("return message['no such key']", "KeyError"),
    ],
)
def test_a_mistake_is_reported_with_file_and_line(directory, body, message):
    line_number = write_get_text(directory, body)
    process = run_cli("demo --harness my_harness")
    assert process.returncode == 1
    assert f"Error: {directory / 'messages.py'}, line {line_number}: {message}" in process.stderr


@pytest.mark.parametrize(
    ("name", "source", "message"),
    [
        ("loop", "", "loop.py does not define FINAL_STOP_REASONS"),
        (
            "loop",
            remove_bodies(read_core_source("loop"), ["run_agent"]),
            "run_agent is not written",
        ),
        ("loop", remove_bodies(read_core_source("loop")), "run_loop is not written"),
        ("plugins", "TOOLS = [len]", "TOOLS must be a list of functions that have @tool"),
        ("plugins", "\nimport no_such_module", "plugins.py, line 2: ModuleNotFoundError"),
    ],
    ids=["empty", "one stub", "only stubs", "not a tool", "import"],
)
def test_an_unusable_file_stops_the_command(directory, name, source, message):
    (directory / f"{name}.py").write_text(source)
    process = run_cli("demo --harness my_harness")
    assert process.returncode == 1 and message in process.stderr


def test_a_file_is_never_listed_as_in_use_while_the_package_s_is(directory):
    (directory / "tools.py").write_text(read_core_source("tools") + "import harness_mini.breaker")
    (directory / "breaker.py").write_text(read_core_source("breaker"))
    process = run_cli("demo --harness my_harness")
    assert process.returncode == 1 and "imports harness_mini.breaker" in process.stderr


def test_demo_skips_the_files_that_were_not_started(directory):
    (directory / "messages.py").write_text(read_core_source("messages"))
    assert "messages" not in write_stubs(directory)
    process = run_cli(f"demo --harness {directory.resolve()}")
    assert process.returncode == 0 and "Skipped loop.py: not written yet" in process.stderr


def test_eval_compares_each_version_with_the_package(directory):
    task = {"id": "sum", "prompt": "What is 400 + 35?", "answer": "435"}
    Path("tasks.yaml").write_text(json.dumps({"version": 1, "tasks": [task]}))
    for answer, difference in (("435", "+100%"), ("436", "+0%")):
        write_get_text(directory, f"return '{answer}'")
        process = run_cli("eval tasks.yaml --trials 1 --harness my_harness")
        assert f"minus bare, task by task: {difference}" in process.stdout, process.stderr
    runs = [json.loads(line) for line in Path("eval-offline.jsonl").read_text().splitlines()]
    digests = [run["fingerprint"].get("harness") for run in runs]
    assert [run["arm"] == "bare" for run in runs] == [digest is None for digest in digests]
    assert len(set(digests)) == len(runs) == 3


def test_a_worker_process_gets_the_loaded_files(directory):
    write_get_text(directory, "return 'mine'")
    script = """
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from harness_mini.loader import load_harness
from harness_mini.loader.workers import bind_harness
load_harness("my_harness")
from harness_mini.messages import get_text
with ProcessPoolExecutor(1, get_context("spawn")) as pool:
    print(pool.submit(bind_harness(partial(get_text, {"content": "package"}))).result())
"""
    assert run_python("-c", script).stdout == "mine\n"


@pytest.mark.parametrize("name", ["my_harness", "my_harnes"])
def test_check_rejects_an_empty_or_mistyped_directory(directory, name):
    process = run_cli(f"check {name}")
    assert process.returncode == 1 and name in process.stderr and not process.stdout


def test_check_passes_chapter_by_chapter_from_the_stubs(directory):
    assert run_cli("init my-course --stubs").returncode == 0
    process = run_cli("check my_harness")
    assert process.returncode == 1 and process.stdout.count("not written yet") == 8
    source = read_core_source("messages")
    (directory / "messages.py").write_text(remove_bodies(source, ["get_text"]))
    assert "Write next: get_text" in run_cli("check my_harness --chapter 1").stdout
    (directory / "messages.py").write_text(source)
    (directory / "breaker.py").unlink()
    process = run_cli("check my_harness")
    assert process.returncode == 1 and "messages.py: passed" in process.stdout
    assert "breaker.py: not yours yet" in process.stdout
    run_cli("init my-course --stubs")
    assert run_cli("check my_harness --chapter 1").returncode == 0


@pytest.mark.parametrize(
    ("body", "actual"),
    [
        (["return 'wrong'"], "'wrong'"),
        (["return 1 / 0"], "ZeroDivisionError"),
        (
            ["while True:", "  try:", "    while True: print(1)", "  except: pass"],
            "Does every loop",
        ),
        (["import itertools", "return list(itertools.count())"], "Does every loop"),
        (["import os", "os._exit(0)"], "Python exited"),
    ],
    ids=["wrong", "crash", "swallows exceptions", "allocates", "exits"],
)
def test_check_shows_input_expected_and_actual(directory, body, actual):
    write_get_text(directory, *body)
    process = run_cli("check my_harness --chapter 1 --timeout 2")
    assert process.returncode == 1 and "messages.py: failed" in process.stdout
    assert "Input:     {'role': 'assistant'" in process.stdout
    assert "Expected:  'One\\nTwo'" in process.stdout
    assert actual in process.stdout.partition("Actual:")[2]
