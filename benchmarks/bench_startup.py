"""CPU time of a one-turn `run`, against importing the SDK: python -m benchmarks.bench_startup"""

import os
import statistics
import subprocess
import sys
import tempfile

from tests.loopback import messages_server


def measure_cpu_seconds(arguments, directory):
    env = {"PATH": os.environ["PATH"], "HOME": directory, "ANTHROPIC_API_KEY": "mock"}
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    samples = []
    for _ in range(7):
        process = subprocess.Popen([sys.executable, *arguments], cwd=directory, env=env, **streams)
        _, status, usage = os.wait4(process.pid, 0)
        assert status == 0
        samples.append(usage.ru_utime + usage.ru_stime)
    return statistics.median(samples)


with tempfile.TemporaryDirectory() as directory, messages_server(lambda request: "Hi.") as server:
    run = ["-m", "harness_mini.cli", "run", "-p", "Hi", "--backend=live", "--base-url", server.url]
    import_seconds = measure_cpu_seconds(["-c", "import anthropic"], directory)
    run_seconds = measure_cpu_seconds(run, directory)
    print(f"import {import_seconds:.2f} s, run {run_seconds:.2f} s")
