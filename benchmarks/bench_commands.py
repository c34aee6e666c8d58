"""Each command from start to exit, on a small input: python benchmarks/bench_commands.py"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness_mini.course.sample_project import create_sample_project
from harness_mini.course.scripts.bug_fix import FIX_THE_TEST

with tempfile.TemporaryDirectory() as temporary_directory:
    workspace, home = create_sample_project(), Path(temporary_directory)
    (home / "verdicts.csv").write_text("id,kind,agent,human,truth\n1,a,flag,flag,\n")
    env = os.environ | {
        "HOME": temporary_directory,
        "XDG_DATA_HOME": temporary_directory,
        "HARNESS_MINI_BACKEND": "offline",
    }

    def measure_command(*arguments):
        seconds = []
        for _ in range(5):
            argv = [Path(sys.executable).with_name("harness-mini"), *arguments]
            start_time = time.perf_counter()
            subprocess.run(argv, cwd=workspace, env=env, check=True, capture_output=True)
            seconds.append(time.perf_counter() - start_time)
        print(f"{arguments[0]:10}{statistics.median(seconds):6.2f} s")

    measure_command("--help")
    measure_command("explain", "Bash", '{"command": "make test && git push"}')
    measure_command("doctor")
    measure_command("demo")
    measure_command("run", "-p", FIX_THE_TEST)
    measure_command("profile", next(home.rglob("*.jsonl")))
    measure_command("shadow", home / "verdicts.csv")
    measure_command("audit", workspace)
    measure_command("init", home / "course")
