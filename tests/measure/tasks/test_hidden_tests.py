import pytest

from harness_mini.measure.tasks import Task

UNITTEST = (
    "import unittest\nclass Total(unittest.TestCase):\n def test(self): self.assertTrue(ok)\n"
)


def find_fault(workspace, source, ok):
    files = {
        "solution.py": f"ok = {ok}",
        "test_own.py": f"def test_ok(): assert {ok}",
    }
    task = Task(id="t", prompt="p", files=files, test=f"from solution import ok\n{source}")
    task.write_files(workspace)
    return task.find_fault(workspace, "")


@pytest.mark.parametrize(
    "source",
    [
        "def test_total(): assert ok",
        "def test_total(): return ok",
        "class TestTotal:\n def test_total(self): assert ok",
        UNITTEST,
        UNITTEST + "if __name__ == '__main__': unittest.main()",
        UNITTEST + "unittest.main(exit=False)",
        "try: assert ok\nexcept Exception: pass",
        "import test_own",
        "import sys\nif ok != True: sys.exit(1)",
        "async def test_total(): assert ok",
        "calls = []\ndef test_once():\n calls.append(1)\n assert ok and calls == [1]\ntest_once()",
    ],
)
def test_result_follows_the_assertion(tmp_path, source):
    assert find_fault(tmp_path, source, ok=True) == ""
    assert "hidden test fails" in find_fault(tmp_path, source, ok=False)


@pytest.mark.parametrize(
    "source",
    [
        "def verify(): assert ok",
        "def verify():\n if not ok: raise ValueError",
        "async def verify(): assert ok\nverify()",
        "def test_total():\n yield\n assert ok",
        "def test_total(tmp_path): assert ok",
        "def test_total(): assert not ok\ndef test_total(): assert ok",
        "for case in []: assert ok",
        "import sys\nsys.exit(0)\nassert ok",
        UNITTEST.replace(" def", " @unittest.skip('later')\n def"),
    ],
)
def test_assertion_that_never_executes_fails(tmp_path, source):
    assert "hidden test" in find_fault(tmp_path, source, ok=True)


def test_fault_names_the_line_and_the_exception(tmp_path):
    assert find_fault(tmp_path, "\n1 / ok", ok=False).endswith("line 3: ZeroDivisionError")


@pytest.mark.parametrize(
    "source",
    [
        "# later",
        "pass",
        "assert True",
        "import json\nprint('ok')",
        "assert (total() == 1, 'message')",
        "total() == 435",
        "if total() != 435: print('FAIL')",
        "print(total() == 435)",
        "import pytest\npytest.main()",
        "import subprocess\nsubprocess.run(['false'])",
        "assert (",
    ],
)
def test_source_that_cannot_fail_is_rejected(source):
    with pytest.raises(ValueError, match="`test`"):
        Task(id="t", prompt="p", test=source)


def test_workspace_module_shadows_the_runners_imports(tmp_path):
    (tmp_path / "signal.py").write_text("level = 3")
    task = Task(id="t", prompt="p", test="import signal\nassert signal.level == 3")
    assert task.find_fault(tmp_path, "") == ""
