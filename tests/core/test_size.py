from benchmarks.package_map import count_code_lines
from harness_mini.loader.harness import PACKAGE


def test_the_core_has_at_most_1000_lines_of_code():
    files = [file for file in PACKAGE.glob("*.py") if file.name != "agent.py"]
    assert len(files) == 11
    assert sum(map(count_code_lines, files)) <= 1_000
