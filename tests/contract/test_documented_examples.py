"""Run the Python blocks and the commands of README.md and docs/, read from the pages themselves.

A page's examples run in order, in one namespace and one temporary directory. The `local` and
`live` backends are a mock on loopback. If a new example needs a file, add it to page_fixtures.py.
"""

import ast
import asyncio
import glob
import os
import re
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import pytest
from markdown_it import MarkdownIt

from harness_mini.cli.group import COMMANDS, load_command
from tests.contract.page_fixtures import PAGE_FIXTURES, ROOT, fill_in_rulings, prepare_any_page
from tests.loopback import messages_server

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
COMMAND = re.compile(
    r"(?P<variables>(?:\w+=\S+ +)*)"
    r"(?:harness-mini|python start\.py|python -m (?P<module>harness_mini\S+))(?P<arguments>.*)"
)

# A regular expression for an example's source -> why it is not executed here.
# Such a Python block must still compile, and such a command's flags must still exist.
NOT_EXECUTED = {
    r"^(\w+=\S+ +)*(harness-mini lab|python start.py *($|#|-))": "JupyterLab: see tests/browser",
    r"^python start.py (test|setup|wheels)": "installs packages: see tests/test_install.py",
    r"^python -m harness_mini\S*\.(build|translate)": "rewrites the checkout's notebooks",
    r"\.ch18\.record": "needs the optional extra, and rewrites the checkout's recording",
    r"^harness-mini export": "renders the whole course: see tests/cli/test_export.py",
    r"^harness-mini fix": "needs a repository and a terminal: see tests/bugfix",
    r"^harness-mini grade .*--watch": "runs until interrupted: see tests/cli/test_grade_watch.py",
    r"^harness-mini serve": "runs until interrupted: see tests/cli/test_serve.py",
    r"^(harness-mini|python start.py) ollama": "needs Ollama: see tests/cli/test_ollama.py",
    r"--claude-code": "needs the optional extra: see tests/claude_code",
    r"load_harness\(|^my_harness = ": "must run before the core is imported, or in a notebook",
    r"^c\.Spawner": "configuration that JupyterHub executes",
    r"^# %%|^def test_|\.save_answer\(": "a fragment of a lab or a test file, for contributors",
}


@dataclass(frozen=True)
class Example:
    line_number: int
    language: str
    source: str

    @property
    def is_executed(self):
        return not any(re.search(pattern, self.source) for pattern in NOT_EXECUTED)


def extract_examples(page):
    for token in MarkdownIt().parse(page.read_text()):
        if token.type == "fence" and token.info == "python":
            yield Example(token.map[0] + 2, "python", token.content)
        elif token.type == "fence" and token.info in ("sh", "bash", "console"):
            for offset, line in enumerate(token.content.replace("\\\n", " ").splitlines()):
                if COMMAND.match(command := line.removeprefix("$ ")):
                    yield Example(token.map[0] + 2 + offset, "sh", command)


def expand_argument(argument):
    """Expand `~` and wildcards as a shell does, with /home and the checkout's files relocated."""
    if argument.startswith("harness_mini/"):
        return [str(ROOT / argument)]
    path = os.path.expanduser(re.sub(r"^/home/", "home/", argument))  # noqa: PTH111
    return sorted(glob.glob(path)) or [path]  # noqa: PTH207


def shorten_eval(arguments):
    """One trial of two tasks exercises the same flags as a full eval."""
    if arguments[:1] != ["eval"] or "--recorded" in arguments:
        return arguments
    assert all(Path(name).is_file() for name in arguments if name.endswith(".yaml"))
    others = [argument for argument in arguments if not argument.endswith(".yaml")]
    return [*others, "my-tasks.yaml", "--trials", "1"]


def execute_command(source, run_cli):
    match = COMMAND.match(source)
    variables = dict(assignment.split("=", 1) for assignment in match["variables"].split())
    words = shlex.split(match["arguments"], comments=True)
    arguments = [path for word in words for path in expand_argument(word)]
    with mock.patch.dict(os.environ, variables):
        if match["module"]:
            subprocess.run([sys.executable, "-m", match["module"], *arguments], check=True)
        elif "--harness" in arguments:  # The flag needs a process that has not imported the core.
            command = [sys.executable, "-m", "harness_mini.cli", *shorten_eval(arguments)]
            subprocess.run(command, input=b"", check=True)
        else:
            run_cli(shlex.join(shorten_eval(arguments)))
    fill_in_rulings()


def execute_python(code, namespace):
    if coroutine := eval(code, namespace):  # The block has a top-level `await`, as a cell may.
        asyncio.run(coroutine)


@pytest.fixture
def mock_url(monkeypatch):
    with messages_server(lambda request: "435") as server:
        monkeypatch.setenv("ANTHROPIC_API_KEY", "mock")
        monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
        monkeypatch.setenv("HARNESS_MINI_BASE_URL", server.url)
        yield server.url


@pytest.mark.parametrize(
    "page", [page for page in PAGES if any(extract_examples(page))], ids=lambda page: page.name
)
def test_examples_run(page, run_cli, mock_url, no_browser):
    namespace = prepare_any_page()
    if page.name in PAGE_FIXTURES:
        PAGE_FIXTURES[page.name](namespace)
    for example in extract_examples(page):
        source = re.sub(r"http://(127\.0\.0\.1|localhost):\d+", mock_url, example.source)
        try:
            if example.language == "python":
                padded_source = "\n" * (example.line_number - 1) + source
                code = compile(padded_source, page, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
                if example.is_executed:
                    execute_python(code, namespace)
            elif example.is_executed:
                execute_command(source, run_cli)
        except BaseException as error:
            error.add_note(f"In the example at {page.name}:{example.line_number}:\n{source}")
            raise


def test_commands_in_prose_and_in_blocks_name_real_flags():
    commands = {name: load_command(name) for name in COMMANDS}
    mentions = [
        (page.name, name, arguments)
        for page in PAGES
        for name, arguments in re.findall(
            r"(?m)(?:`|^|^\$ )harness-mini ([a-z]+)([^`#\n]*)", page.read_text()
        )
    ]
    assert mentions
    for page_name, name, arguments in mentions:
        assert name in commands, f"{page_name}: harness-mini {name}"
        flags = {flag for p in commands[name].params for flag in [*p.opts, *p.secondary_opts]}
        unknown_flags = set(re.findall(r"(?<= )--[\w-]+", arguments)) - flags - {"--help"}
        assert not unknown_flags, f"{page_name}: harness-mini {name}{arguments}"
