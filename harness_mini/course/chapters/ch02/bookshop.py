"""A second project, on which the learner runs their own loop from the terminal."""

from contextlib import suppress
from pathlib import Path

from harness_mini.i18n import _

FILES = {
    "discounts.py": '''\
def get_discount_percent(book_count):
    """Three or more books earn a discount of 10 percent."""
    if book_count > 3:
        return 10
    return 0
''',
    "run_tests.py": """\
import sys
import unittest

sys.dont_write_bytecode = True

from discounts import get_discount_percent


class DiscountTests(unittest.TestCase):
    def test_two_books(self):
        self.assertEqual(get_discount_percent(2), 0)

    def test_three_books(self):
        self.assertEqual(get_discount_percent(3), 10)


result = unittest.TestResult()
unittest.defaultTestLoader.loadTestsFromTestCase(DiscountTests).run(result)
failures = result.failures + result.errors
for _, traceback in failures:
    print(traceback)
print(f"{result.testsRun - len(failures)} passed, {len(failures)} failed")
sys.exit(bool(failures))
""",
}


def create_bookshop(parent_directory: Path) -> None:
    """Write the project to `parent_directory`/bookshop. Existing files are left unchanged."""
    directory = parent_directory / "bookshop"
    directory.mkdir(parents=True, exist_ok=True)
    for name, text in FILES.items():
        with suppress(FileExistsError), (directory / name).open("x") as file:
            file.write(text)
    print(_("bookshop/ is ready. To start over, delete it and run this cell again."))
