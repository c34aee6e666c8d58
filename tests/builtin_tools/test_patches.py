import random

import pytest

from harness_mini.builtin_tools.patches import MAX_COMPARED_LINES, build_patch


@pytest.mark.parametrize("line_count", [0, 1, 30, 3 * MAX_COMPARED_LINES])
def test_applying_the_patch_gives_the_new_text(line_count):
    generator = random.Random(line_count)
    for _ in range(20):
        old = generator.choices(["a\n", "b\n", "\n"], k=line_count)
        new = list(old)
        for _ in range(generator.randrange(4)):
            index = generator.randint(0, len(new))
            new[index : index + generator.randrange(3)] = ["c\n"] * generator.randrange(3)
        patched = list(old)
        for hunk in build_patch("".join(old), "".join(new)):
            start, lines = hunk["newStart"] - 1, hunk["lines"]
            span = slice(start, start + hunk["oldLines"])
            assert patched[span] == [line[1:] + "\n" for line in lines if line[0] != "+"]
            patched[span] = [line[1:] + "\n" for line in lines if line[0] != "-"]
        assert patched == new
