"""Decide which files belong to a `check` command, so that the agent's edits to them are ignored."""

import posixpath
import re
import sys
from collections.abc import Collection, Iterator
from functools import cache

lazy from pathspec import GitIgnoreSpec

# In .gitignore syntax: tests, their data, the configuration of test runners, and installed code.
CHECK_FILE_PATTERNS = """
    test/ tests/ Tests/ spec/ e2e/ __tests__/ test.* tests.* test[-_]* *[-_.]test.* *[-_]tests.*
    *[._]spec.* *Test.* *Tests.* check.sh check[-_]*.sh verify.* run[-_]checks.*
    testdata/ fixtures/ golden/ __snapshots__/ __mocks__/ *.snap *.golden expected* *.expected
    conftest.py pytest.* .pytest.* tox.* noxfile.py setup.cfg pyproject.toml uv.toml
    ruff.toml .ruff.toml mypy.ini .mypy.ini .flake8 .coveragerc sitecustomize.py usercustomize.py
    package.json .npmrc tsconfig*.json jest.* vitest.* vite.config.* playwright.config.*
    babel.config.* .babelrc .mocharc* eslint.config.* .eslintrc* .rspec phpunit.xml*
    [Mm]akefile GNUmakefile [Jj]ustfile Taskfile.* Rakefile CMakeLists.txt
    Cargo.toml .cargo/ go.mod go.work pom.xml *.gradle *.gradle.kts gradlew mvnw
    .git/ .venv/ node_modules/ __pycache__/ *.pyc *.pth *.dist-info/ *.egg-info/
"""
INTERPRETER = re.compile(r"(.*/)?((ba|z|da)?sh|python[\d.]*|node|tsx|bun|deno|ruby|perl|php|uv)")
TEST_RUNNER_MODULES = {"pytest", "_pytest", "pluggy", "iniconfig"}


@cache
def compile_patterns(*patterns: str) -> GitIgnoreSpec:
    return GitIgnoreSpec.from_lines(patterns)


def find_executed_scripts(command: str, files: Collection[str]) -> Iterator[str]:
    """Yield the files whose exit status is the verdict, as in `sh ci/run.sh` or `./grade`.

    A program whose output is piped or captured is the code under test, so it is not yielded.
    """
    directory = ""
    for statement in re.split(r"&&|\|\||[;\n]", command):
        words = [word.strip("\"'") for word in re.findall(r"\"[^\"]*\"|'[^']*'|\S+", statement)]
        if not words or re.search(r"\|(?!\s*(tee|tail)\b)|\$\(", statement):
            continue
        if words[0] == "cd":
            directory = posixpath.join(directory, words[-1])
        is_interpreted = any(map(INTERPRETER.fullmatch, words))
        names = words if is_interpreted else words[:1]
        if "-m" in words[:-1]:  # its operands are the module's input
            names = [words[words.index("-m") + 1].replace(".", "/") + ".py"]
        paths = (posixpath.normpath(posixpath.join(directory, name)) for name in names)
        if script := next((path for path in paths if path in files), None):
            yield script


def select_check_files(
    paths: Collection[str], command: str, existing: Collection[str], editable: Collection[str]
) -> set[str]:
    """Return those of `paths` that the agent may not change. `existing` is what it was given."""
    defaults = compile_patterns(*CHECK_FILE_PATTERNS.split())
    scripts = set(find_executed_scripts(command, existing))
    modules = {*sys.stdlib_module_names, *TEST_RUNNER_MODULES, *re.findall(r"-m +(\w+)", command)}
    modules -= {re.split(r"[./]", path)[0] for path in existing}

    def is_check_file(path: str) -> bool:
        if path in editable:
            return False
        if editable and not compile_patterns(*editable).match_file(path):
            return True
        shadows_module = path.endswith(".py") and re.split(r"[./]", path)[0] in modules
        return shadows_module or path in scripts or defaults.match_file(path)

    return set(filter(is_check_file, paths))
