import subprocess
import sys

import pytest

PROGRAM = """
import atexit, sys
from harness_mini.cli import main
atexit.register(lambda: print("SDK loaded:", "anthropic" in sys.modules))
main()
"""


@pytest.mark.parametrize(
    "arguments",
    [
        "audit . --html a.html --ledger a.csv --transcripts log.jsonl",
        "profile log.jsonl",
        "shadow run.csv --release r.json --model m --prompt CLAUDE.md",
    ],
)
def test_command_does_not_import_the_sdk(tmp_path, arguments):
    (tmp_path / "CLAUDE.md").write_text("Be brief.")
    (tmp_path / "log.jsonl").write_text('{"type": "assistant", "message": {"content": "Hi."}}')
    rows = "".join(f"{index},pay,flag,flag\n" for index in range(59))
    (tmp_path / "run.csv").write_text(f"id,kind,agent,human\n{rows}")
    command = [sys.executable, "-c", PROGRAM, *arguments.split()]
    process = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert process.stdout.endswith("SDK loaded: False\n")


def test_audit_imports_no_other_command_and_builds_no_tool(tmp_path):
    (tmp_path / "CLAUDE.md").write_text("Be brief.")
    program = PROGRAM.replace('"SDK loaded:", "anthropic" in sys.modules', "*sys.modules")
    command = [sys.executable, "-c", program, "audit", tmp_path]
    process = subprocess.run(command, capture_output=True, text=True, check=True)
    module_names = set(process.stdout.splitlines()[-1].split())
    assert "harness_mini.cli.audit" in module_names
    unused_modules = {"harness_mini.cli.run", "harness_mini.builtin_tools.files", "pydantic"}
    assert not module_names & unused_modules
