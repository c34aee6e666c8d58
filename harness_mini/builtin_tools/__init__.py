"""The six tools of a coding agent, with Claude Code's names and input fields (chapter 3).

They do what they are asked. Whether they may is decided before they run (chapter 4).
"""

# Building a tool's schema is slow, and `audit` needs only the directory walk of this package.
lazy from harness_mini.builtin_tools.bash import Bash, bash_tool
lazy from harness_mini.builtin_tools.files import Edit, Read, Write
lazy from harness_mini.builtin_tools.search import Glob, Grep
lazy from harness_mini.builtin_tools.toolset import BUILTIN_TOOLS

__all__ = ["BUILTIN_TOOLS", "Bash", "Edit", "Glob", "Grep", "Read", "Write", "bash_tool"]
