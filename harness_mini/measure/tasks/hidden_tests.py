"""Validate a task's `test`, and run it in a separate process."""

import ast
import inspect
import re
import sys
import threading
import uuid
from pathlib import Path

from harness_mini import sandbox
from harness_mini.i18n import N_
from harness_mini.measure.tasks import runner
from harness_mini.processes import run_process

TIMEOUT_SECONDS = 60
# The faults that runner.py reports. It runs as a script, so it cannot import N_.
FAULT_MESSAGES = (
    N_("the hidden test fails"),
    N_("the hidden test fails: {error}"),
    N_("the hidden test fails at its line {line}: {error}"),
    N_("the hidden test never runs its function {name}"),
    N_("the hidden test reaches none of its assert statements"),
)
# These report a failure in their return value and raise nothing.
RETURNS_STATUS = re.compile(
    r"(pytest\.main|doctest\.test\w+|os\.system|subprocess\.(run|call))\((?!.*check=True)"
    r"|(all|any|isinstance|os\.path\.\w+)\(|.*\.(exists|is_file|is_dir)\(\)$"
)


def validate_test(source: str) -> None:
    """Raise ValueError if `source` is not Python, or contains a check that cannot fail."""
    try:
        tree = ast.parse(source)
    except SyntaxError as error:
        raise ValueError(f"line {error.lineno} of `test` is not Python: {error.msg}") from None
    has_assertion = any(map(runner.is_assertion, ast.walk(tree)))
    for node in ast.walk(tree):
        match node:
            case ast.Assert(test=ast.Tuple(elts=[_, *_]) | ast.GeneratorExp() | ast.Lambda()):
                raise ValueError(f"the assert on line {node.lineno} of `test` is always true")
            case ast.Expr(value=ast.Compare()):
                pass
            case ast.Compare(left=ast.Name(id="__name__")):
                continue
            case ast.Compare() if not has_assertion:
                pass
            case ast.Expr() if not has_assertion and RETURNS_STATUS.match(ast.unparse(node)):
                pass
            case _:
                continue
        raise ValueError(f"line {node.lineno} of `test` discards its result: use `assert`")
    if not any(map(can_fail, ast.walk(tree))):
        raise ValueError("`test` checks nothing: add an `assert` on the agent's work")


def can_fail(node: ast.AST) -> bool:
    """A call or an import from the workspace checks that the agent's code runs."""
    match node:
        case ast.Assert(test=ast.Constant(value=value)):
            return not value
        case ast.Import(names=[ast.alias(name=module), *_]) | ast.ImportFrom(module=str(module)):
            return module.partition(".")[0] not in sys.stdlib_module_names
        case ast.Call(func=function):
            return ast.unparse(function) != "print"
    return runner.is_assertion(node)


def run_test(source: str, workspace: Path, cancellation: threading.Event | None = None) -> str:
    """Return the failure reason, or "". The test imports the agent's code, so it is sandboxed."""
    token = uuid.uuid4().hex  # exit code 0 is not enough: the agent's code could call exit(0)
    argv = [sys.executable, "-P", "-"]
    process = run_process(
        sandbox.wrap(argv, workspace) if sandbox.available() else argv,
        cwd=workspace,
        timeout=TIMEOUT_SECONDS,
        stdin=f"{inspect.getsource(runner)}\nmain({source!a}, {token!r})",
        stop=cancellation,
    )
    report = re.search(f"^{token}(.*)", process.stdout, re.MULTILINE)
    return report[1].strip() if report else runner.FAILED
