"""The program that executes a task's `test` in the workspace. It imports only the standard library.

It runs the source as a script, then runs the test functions and test classes that the script
defined or imported but did not run. A test whose assertions never execute fails.
"""

import ast
import inspect
import sys
import traceback
import types
import unittest
from pathlib import Path
from typing import Any
lazy import asyncio

FILENAME = "<test>"
FAILED = "the hidden test fails"


def is_assertion(node: ast.AST) -> bool:
    """Match `assert`, `raise`, and calls such as `self.assertEqual()` or `pytest.raises()`."""
    if isinstance(node, ast.Call):
        name = ast.unparse(node.func).rpartition(".")[2]
        return name.startswith("assert") or name in ("raises", "fail", "exit")
    return isinstance(node, ast.Assert | ast.Raise)


class Execution:
    """Records which functions of the test start, and the outcome of each `assert`."""

    def __init__(self, source: str) -> None:
        self.tree = ast.parse(source)
        self.started: set[types.CodeType] = set()
        self.outcomes: list[tuple[int, bool]] = []
        self.expects_assert = False
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Assert):
                # `assert False` marks a branch that a passing run does not reach.
                self.expects_assert |= not isinstance(node.test, ast.Constant)
                arguments = [ast.Constant(node.lineno), node.test]
                node.test = ast.Call(ast.Name("__record_assert__"), arguments)

    def record_assert(self, line: int, value: object) -> bool:
        self.outcomes.append((line, passed := bool(value)))
        return passed

    def record_start(self, code: types.CodeType, offset: int) -> object:
        self.started.add(code)
        return sys.monitoring.DISABLE

    def run(self) -> str:
        """Return the failure reason, or "" if the test passes. Its exceptions propagate."""
        module = sys.modules["__main__"] = types.ModuleType("__main__")
        vars(module)["__record_assert__"] = self.record_assert
        tool, event = 4, sys.monitoring.events.PY_START
        sys.monitoring.use_tool_id(tool, FILENAME)
        sys.monitoring.register_callback(tool, event, self.record_start)
        sys.monitoring.set_events(tool, event)
        exec(compile(ast.fix_missing_locations(self.tree), FILENAME, "exec"), vars(module))

        members = list(vars(module).items())
        for name, value in members.copy():
            if name.startswith("test") and inspect.ismodule(value):
                members += vars(value).items()
        for name, value in members:
            self.run_member(name, value)
        return self.find_unchecked()

    def run_member(self, name: str, value: Any) -> None:
        if isinstance(value, type) and issubclass(value, unittest.TestCase):
            result = unittest.TestResult()
            unittest.defaultTestLoader.loadTestsFromTestCase(value).run(result)
            if not result.wasSuccessful() or result.skipped or result.expectedFailures:
                raise AssertionError(name)
        elif isinstance(value, type) and name.startswith("Test"):
            for method_name in (
                attribute for attribute in dir(value) if attribute.startswith("test")
            ):
                instance = value()
                getattr(instance, "setup_method", lambda: None)()
                self.run_member(method_name, getattr(instance, method_name))
        elif name.startswith("test") and inspect.isroutine(value):
            if getattr(inspect.unwrap(value), "__code__", None) in self.started:
                return
            returned = asyncio.run(value()) if inspect.iscoroutinefunction(value) else value()
            if returned not in (None, True):  # a generator, or a comparison that was returned
                raise AssertionError(name)

    def find_unchecked(self) -> str:
        if failed_lines := [line for line, passed in self.outcomes if not passed]:
            return f"{FAILED} at its line {failed_lines[0]}: AssertionError"  # it was caught
        started = {code.co_firstlineno for code in self.started if code.co_filename == FILENAME
                   and code.co_name != "<module>"}  # fmt: skip
        names = {node.id for node in ast.walk(self.tree) if isinstance(node, ast.Name)}
        for node in ast.walk(self.tree):
            if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                continue
            if is_check(node) or (node in self.tree.body and node.name not in names):
                first_line = min(attribute.lineno for attribute in [node, *node.decorator_list])
                if first_line not in started:
                    return f"the hidden test never runs its function {node.name}"
        if self.expects_assert and not self.outcomes:
            return "the hidden test reaches none of its assert statements"
        return ""


def is_check(function: ast.FunctionDef | ast.AsyncFunctionDef) -> bool:
    """A function that only raises may be a stub, which a passing run need not call."""
    nodes = (node for node in ast.walk(function) if not isinstance(node, ast.Raise))
    return function.name.startswith("test") or any(map(is_assertion, nodes))


def main(source: str, token: str) -> None:
    """Print `token` and the failure reason. A process that exits early prints neither."""
    vars(unittest)["main"] = lambda *args, **kwargs: None  # it would exit, or discard its result
    sys.path.insert(0, "")
    for path in Path().glob("*.py"):  # a workspace module may share a name with one imported here
        sys.modules.pop(path.stem, None)
    try:
        reason = Execution(source).run()
    except Exception as error:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME]
        location = f" at its line {lines[0]}" if lines else ""
        reason = f"{FAILED}{location}: {type(error).__name__}"
    print(f"\n{token}{reason}", file=sys.__stdout__)
