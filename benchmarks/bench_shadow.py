"""Time `harness-mini shadow` on Unix: python benchmarks/bench_shadow.py [ROWS [xlsx]]"""

import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def generate_rows(row_count):
    generator = random.Random(0)
    verdict_rows = [("pass", "pass", ""), ("flag", "flag", ""), ("pass", "flag", "flag")]
    yield "id", "kind", "agent", "human", "truth"
    for number, verdicts in enumerate(generator.choices(verdict_rows, [980, 19, 1], k=row_count)):
        yield f"case-{number}", f"kind {number % 20}", *verdicts


def write_table(file, row_count):
    if file.suffix == ".csv":
        with file.open("w", newline="") as stream:
            csv.writer(stream).writerows(generate_rows(row_count))
        return
    from openpyxl import Workbook

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet()
    for row in generate_rows(row_count):
        sheet.append([cell or None for cell in row])
    workbook.save(file)


if __name__ == "__main__":
    row_count = int(sys.argv[1]) if sys.argv[1:] else 1_000_000
    with tempfile.TemporaryDirectory() as directory:
        write_table(
            file := Path(directory, "cases.xlsx" if "xlsx" in sys.argv else "cases.csv"), row_count
        )
        start = time.perf_counter()
        command = [sys.executable, "-m", "harness_mini.cli", "shadow", file]
        _, status, resource_usage = os.wait4(
            subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0
        )
        seconds, cpu_seconds = (
            time.perf_counter() - start,
            resource_usage.ru_utime + resource_usage.ru_stime,
        )
    assert status == 0
    megabytes = resource_usage.ru_maxrss / 1024
    print(f"{row_count:,} rows: {seconds:.1f} s, {cpu_seconds:.1f} s of CPU, {megabytes:.0f} MB")
