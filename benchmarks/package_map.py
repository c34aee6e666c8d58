"""Count the package's lines of code and redraw the README's map.

python benchmarks/package_map.py    # blank lines, comments and docstrings do not count
"""

import ast
from collections import Counter
from pathlib import Path

from harness_mini.course.display.figures import Box, draw_flowchart

ROOT = Path(__file__).parents[1]


def count_code_lines(file):
    source = file.read_text()
    docstring_lines = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            docstring_lines.update(range(node.lineno, node.end_lineno + 1))
    lines = enumerate(map(str.strip, source.splitlines()), 1)
    return sum(
        bool(line) and line[0] != "#" and number not in docstring_lines for number, line in lines
    )


def print_line_counts():
    line_counts = Counter()
    for file in (ROOT / "harness_mini").rglob("*.py"):
        directory, *rest = file.relative_to(ROOT / "harness_mini").parts
        if "samples" not in rest:
            name = directory if rest or directory == "agent.py" else "(the core)"
            line_counts[name] += count_code_lines(file)
    for name, line_count in [*line_counts.most_common(), ("all", line_counts.total())]:
        print(f"{name:16}{line_count:7,}")


def draw_map():
    core = [
        Box("messages.py", 0, 0, "model", "1: one model call"),
        Box("events.py", 1, 0, "harness", "2: a history that\nis always valid"),
        Box("session.py", 2, 0, "harness", "2: state and\ninterfaces"),
        Box("loop.py", 3, 0, "harness", "2: the loop.\nStart here"),
        Box("tools.py", 4, 0, "tool", "3: @tool"),
        Box("approval.py", 0, 1, "harness", "4: permission check"),
        Box("hooks.py", 1, 1, "harness", "5: your checks"),
        Box("compaction.py", 2, 1, "harness", "6: clear, summarize"),
        Box("subagents.py", 3, 1, "tool", "7: an agent\nas a tool"),
        Box("breaker.py", 4, 1, "harness", "8: crashes\nand cycles"),
    ]
    plugins = [
        Box("models/", 0, 2.5, "model", "offline, local, live;\nthe spending cap"),
        Box("runtime/", 1, 2.5, "neutral", "recovery, cache,\njournal, limits"),
        Box("permissions/", 2, 2.5, "neutral", "Claude Code's rules"),
        Box("builtin_tools/", 3, 2.5, "tool", "files and a\nsandboxed shell"),
        Box("extensions/", 4, 2.5, "neutral", "settings, memory,\nskills, MCP"),
    ]
    frames = {
        "The core: you build it in chapters 1 to 8": [box.name for box in core],
        "What plugs into it": [box.name for box in plugins],
    }
    diagram = draw_flowchart("the package", core + plugins, [], frames=frames, spacing=(1.6, 1.0))
    (ROOT / "docs/images/map.png").write_bytes(diagram.png)


if __name__ == "__main__":
    print_line_counts()
    draw_map()
