"""Four tools without options, to test whether the built-in six are too hard for a small model."""

import re
from dataclasses import replace

from harness_mini.builtin_tools import Bash, Glob, Read, Write
from harness_mini.messages import ToolResult
from harness_mini.permissions import Policy
from harness_mini.session import Context
from harness_mini.tools import tool


@tool(read_only=True)
def list_files(context: Context) -> ToolResult:
    """List the files in the project folder."""
    return Glob.use({"pattern": "**/*"}, context)


@tool(read_only=True)
def read_file(context: Context, file_path: str) -> ToolResult:
    """Read a file in the project folder."""
    output = Read.use({"file_path": file_path}, context)
    return replace(output, text=re.sub(r"(?m)^\d+\t", "", output.text))  # no line numbers


@tool
def write_file(context: Context, file_path: str, content: str) -> ToolResult:
    """Write the whole text of a file in the project folder."""
    return Write.use({"file_path": file_path, "content": content}, context)


@tool
def run_command(context: Context, command: str) -> ToolResult:
    """Run a shell command in the project folder."""
    return Bash.use({"command": command}, context)


SIMPLE_TOOLS = (list_files, read_file, write_file, run_command)
BUILTIN_NAMES = {
    "list_files": "Glob",
    "read_file": "Read",
    "write_file": "Write",
    "run_command": "Bash",
}


def map_tool_names(policy: Policy) -> Policy:
    """Evaluate a simple tool under the name of the built-in tool that it wraps."""
    return lambda request: policy(
        replace(request, tool=BUILTIN_NAMES.get(request.tool, request.tool))
    )
