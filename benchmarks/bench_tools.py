"""Time the built-in tools, small and large: python benchmarks/bench_tools.py [FILES]"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from harness_mini import sandbox
from harness_mini.builtin_tools import Bash, Edit, Glob, Grep, Read, bash_tool
from harness_mini.builtin_tools.scan import MAX_FILES
from harness_mini.session import Context


def main(file_count):
    with tempfile.TemporaryDirectory() as directory:
        root = Path(directory)

        def measure_tool(title, tool, repeat_count=3, **input):
            seconds = []
            for _ in range(repeat_count):
                start = time.perf_counter()
                output = tool.use(input, Context(root))
                seconds.append(time.perf_counter() - start)
                if file_count >= MAX_FILES and "files to search" in output.text:
                    print(f"{title:42}refused after {seconds[-1]:.1f} s")
                    return
                assert not output.is_error, output.text
            print(f"{title:42}{statistics.median(seconds) * 1000:9.1f} ms")

        measure_tool("Bash `true`, no sandbox", bash_tool(sandboxed=False), 21, command="true")
        measure_tool(f"Bash `true`, sandbox={sandbox.available()}", Bash, 21, command="true")
        (root / ".gitignore").write_text("".join(f"*.ext{n}\nbuild{n}/\n" for n in range(25)))
        for package in range(file_count // 100):
            (root / f"p{package}").mkdir()
            for module in range(100):
                (root / f"p{package}/m{module}.py").write_text("total = price * quantity\n" * 80)
        measure_tool(f"Grep, {file_count:,} files of 2 KB, no match", Grep, pattern=r"def \w+_tax")
        measure_tool("Grep, the same, all match", Grep, pattern="price")
        measure_tool("Glob, the same, no match", Glob, pattern="**/*.rs")
        (root / "big.txt").write_text("a line of a long log file\n" * 380_000 + "end")
        measure_tool("Read, 10 MB", Read, file_path="big.txt", offset=300_000)
        measure_tool("Edit, 10 MB", Edit, 1, file_path="big.txt", old_string="end", new_string="x")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50_000)
