import os

import pytest

from harness_mini.bugfix.chromium import find_chromium
from tests.browser.jupyterlab import start_jupyterlab


@pytest.fixture(scope="package")
def jupyterlab(tmp_path_factory):
    """One JupyterLab and one browser for all the tests in this directory.

    It ends with them, because Playwright's event loop would get in other tests' way.
    """
    if find_chromium() is None:
        stop_test = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop_test("No browser: install chromium and put it on PATH.")
    with start_jupyterlab(tmp_path_factory.mktemp("jupyterlab")) as lab:
        yield lab
