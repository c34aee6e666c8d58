"""Time `harness-mini grade` on a class: python benchmarks/bench_grade.py LEARNERS SOLVED

Every learner has all the labs, with the first SOLVED of them replaced by their solutions.
With --watch as a third argument, print the CPU time of that page's refreshes instead.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness_mini.course.authoring.notebooks import CHECKOUT
from harness_mini.course.grading.submissions import load_lab_templates
from harness_mini.course.grading.watching import ClassWatcher


def time_refreshes(directories: list[Path], page_path: Path) -> None:
    watcher = ClassWatcher(directories, load_lab_templates([]), page_path)
    one_lab_each = [min(directory.glob("labs/*.ipynb")) for directory in directories]
    scenarios = {"first refresh": [], "nothing saved": [], "everyone saved a lab": one_lab_each}
    for scenario, saved_paths in scenarios.items():
        for path in saved_paths:
            path.touch()
        start = time.process_time()
        watcher.refresh_page()
        print(f"{scenario}: {time.process_time() - start:.2f} s")


if __name__ == "__main__":
    learner_count, solved_count = map(int, sys.argv[1:3])
    with tempfile.TemporaryDirectory() as class_directory:
        directories = [
            Path(class_directory, f"learner{number:02}") for number in range(learner_count)
        ]
        for directory in directories:
            shutil.copytree(CHECKOUT / "labs", directory / "labs")
            for solution in sorted(CHECKOUT.glob("solutions/*.ipynb"))[:solved_count]:
                shutil.copy(solution, directory / "labs")
        if sys.argv[3:] == ["--watch"]:
            time_refreshes(directories, Path(class_directory, "progress.html"))
            sys.exit()
        start = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "harness_mini.cli", "grade", *directories], check=True
        )
        print(f"{time.perf_counter() - start:.1f} s")
