"""A whole run, start to exit, against the real Claude Code on the same scripted API.

python benchmarks/bench_claude_code.py    # needs the claude-code extra and bubblewrap
"""

import json
import statistics
import sys
import tempfile
from pathlib import Path

from harness_mini.claude_code import get_version, run_command
from harness_mini.claude_code.program import get_program
from harness_mini.models.script import use

ROUND_COUNT = 7
OPTIONS = ["-p", "Go.", "--output-format", "json"]
COMMANDS = {
    f"Claude Code {get_version()}": [str(get_program()), *OPTIONS],
    "harness-mini": [sys.executable, "-m", "harness_mini.cli", "run", "--backend=live", *OPTIONS],
}
# Runs inside the container, so the API's own CPU time is not counted.
MEASURE_CHILD = """
import os, subprocess, sys
child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print([status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024])
"""


def measure_run(command, project, turn_count):
    """Return the CPU seconds and peak megabytes of a run that reads one file in each turn."""

    def script(request):
        index = len(request.all_results)
        if index == turn_count - 1:
            return "Done."
        return use("Read", file_path=str(project / f"{index}.txt"))

    run = run_command([sys.executable, "-c", MEASURE_CHILD, *command], script, project)
    status, cpu_seconds, megabytes = json.loads(run.stdout)
    assert (status, len(run.requests)) == (0, turn_count), run.stderr
    return cpu_seconds, megabytes


def main():
    with tempfile.TemporaryDirectory() as directory:
        project = Path(directory)
        (project / "CLAUDE.md").write_text("# Rules\n\nRun the tests before you finish.\n")
        for index in range(50):
            (project / f"{index}.txt").write_text(f"Line of file {index}.\n" * 100)
        for turn_count in (1, 50):
            rounds = [
                [measure_run(command, project, turn_count) for command in COMMANDS.values()]
                for _ in range(ROUND_COUNT)
            ]
            for name, samples in zip(COMMANDS, zip(*rounds, strict=True), strict=True):
                cpu_seconds, megabytes = map(statistics.median, zip(*samples, strict=True))
                print(f"{turn_count:3} turns  {name:22}{cpu_seconds:6.2f} s{megabytes:6.0f} MB")


if __name__ == "__main__":
    main()
