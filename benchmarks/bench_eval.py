"""Time `harness-mini eval` offline: python benchmarks/bench_eval.py TASKS"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml

if __name__ == "__main__":
    task_count = int(sys.argv[1])
    files = {"sales.csv": "day,amount\n" + "1,120\n" * 30}
    tasks = [
        {"id": f"t{n}", "prompt": f"Total of day {n}?", "files": dict(files), "answer": n}
        for n in range(task_count)
    ]
    with tempfile.TemporaryDirectory() as directory:
        Path(directory, "tasks.yaml").write_text(yaml.safe_dump({"version": 1, "tasks": tasks}))
        command = [sys.executable, "-m", "harness_mini.cli", "eval", "tasks.yaml", "--trials=1"]
        env = os.environ | {"HARNESS_MINI_BACKEND": "offline"}
        for title in ("two arms, one trial", "again, with every run saved"):
            start = time.perf_counter()
            subprocess.run(command, cwd=directory, env=env, check=True, capture_output=True)
            peak_megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024
            seconds = time.perf_counter() - start
            print(f"{task_count:,} tasks, {title}: {seconds:.1f} s, {peak_megabytes} MB")
