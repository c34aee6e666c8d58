"""The default tools, in the order of their definitions in a request."""

from harness_mini.builtin_tools.bash import Bash
from harness_mini.builtin_tools.files import Edit, Read, Write
from harness_mini.builtin_tools.search import Glob, Grep

BUILTIN_TOOLS = (Read, Write, Edit, Glob, Grep, Bash)
