"""What holds for every test and notebook: no network, no keys, an empty home, strict outputs."""

import gc
import multiprocessing.util
import os
import re
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path
from unittest.mock import patch

import nbval.kernel
import pytest
from hypothesis import HealthCheck, settings
from nbval.kernel import KernelManager, RunningKernel, start_new_kernel
from nbval.plugin import IPyNbCell
from xdist.scheduler import LoadFileScheduling

from harness_mini.course.authoring.isolation import (
    create_isolated_environment,
    reject_remote_connections,
)
from harness_mini.course.authoring.outputs import mask_outputs
from harness_mini.course.grading.child_process import CAN_FORK
from harness_mini.course.grading.outcomes import SCORE_TYPE
lazy from tests.course.try_it import check_try_it_cell, execute_source, is_try_it_cell
lazy from tests.forked_kernels import ForkedKernel

collect_ignore = ["my-course"]

# Without fork, a check gets a pickled copy of the answer. Spawning for each would take minutes.
COPY_ANSWERS = """\
import pickle as _pickle
from harness_mini.course.grading.pickling import serialize_value as _serialize_value
_pickle.loads(_serialize_value((lab.exercises, {arguments})));
"""

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def find_tmpfs():
    """The tests create and delete thousands of directories, which takes minutes on some disks."""
    if sys.platform == "linux" and os.access("/dev/shm", os.W_OK):
        is_executable = not os.statvfs("/dev/shm").f_flag & os.ST_NOEXEC
        if is_executable and shutil.disk_usage("/dev/shm").free > 2_000_000_000:
            return "/dev/shm"
    return None


def pytest_configure(config):
    gc.set_threshold(50_000)  # Imports and collection make many objects and little garbage.
    home = tempfile.TemporaryDirectory(prefix="home-")
    multiprocessing.util.get_temp_dir()  # Outside temporary_root: it is deleted later, at exit.
    # Killed kernels and subprocesses cannot delete their own temporary files.
    temporary_root = tempfile.TemporaryDirectory(dir=find_tmpfs(), ignore_cleanup_errors=True)
    config.add_cleanup(home.cleanup)
    config.add_cleanup(temporary_root.cleanup)
    environment = create_isolated_environment(Path(home.name))
    os.environ.clear()
    os.environ.update(environment, TMPDIR=temporary_root.name)
    tempfile.tempdir = temporary_root.name
    sys.addaudithook(reject_remote_connections)
    RunningKernel.execute_cell_input = execute_with_history
    nbval.kernel.pformat = id  # It formats every kernel message for a disabled debug log.
    if CAN_FORK:
        nbval.kernel.start_new_kernel = start_forked_kernel


def pytest_collection_finish():
    gc.freeze()  # Later collections skip the imported modules, also in each forked check.


class FileScheduling(LoadFileScheduling):
    """Send all browser tests to one worker, so that JupyterLab and Chromium start once."""

    def _split_scope(self, nodeid):
        return "browser" if nodeid.startswith("tests/browser/") else super()._split_scope(nodeid)


def pytest_xdist_make_scheduler(config, log):
    return FileScheduling(config, log) if config.getvalue("dist") == "loadfile" else None


def start_forked_kernel(**options):
    """Only nbval's kernels are forked: those that the package starts are under test."""
    # Unix sockets, because another process can take a TCP port before the kernel binds it.
    create_manager = partial(KernelManager, transport="ipc", ip=f"{tempfile.mkdtemp()}/kernel")
    with (
        patch("jupyter_client.provisioning.local_provisioner.launch_kernel", ForkedKernel),
        patch("nbval.kernel.KernelManager", create_manager),
    ):
        return start_new_kernel(**options)


def execute_with_history(kernel, cell_input, allow_stdin=None):
    """nbval disables the input history, from which MyHarness reads the cells that were run."""
    return kernel.kc.execute(cell_input, allow_stdin=allow_stdin, stop_on_error=False)


def pytest_itemcollected(item):
    """Have nbval compare outputs as the build stores them, with nondeterministic values masked."""
    if isinstance(item, IPyNbCell):
        compare = item.compare_outputs
        item.compare_outputs = lambda actual, stored: compare(
            mask_outputs(actual), mask_outputs(stored)
        )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """A solution must earn full marks, and an untouched lab must have everything still to do.

    A chapter's "Try it" cell runs again in the same kernel, against stand-ins for a real model.
    """
    result = yield
    if isinstance(item, IPyNbCell) and is_try_it_cell(item):
        check_try_it_cell(item.parent.kernel.kc, item.cell.source, int(item.path.name[:2]))
    if isinstance(item, IPyNbCell) and (match := re.match(r"lab\.check\((.*)\)", item.cell.source)):
        execute_source(item.parent.kernel.kc, COPY_ANSWERS.format(arguments=match[1]))
    if isinstance(item, IPyNbCell) and "lab.score()" in item.cell.source:
        expected = "not done yet" if item.path.parent.name == "labs" else "passed"
        score = item.test_outputs[-1]["data"][SCORE_TYPE]
        statuses = [exercise["status"] for exercise in score["exercises"]]
        assert set(statuses) == {expected}, f"Every exercise should be {expected!r}: {statuses}"
    return result
