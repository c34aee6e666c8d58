"""Fork nbval's kernels from a server that has already imported the slowest libraries.

Importing them takes longer than running most notebooks. The server imports nothing from
the core, and the browser tests and the notebook build still start kernels from scratch.
"""

import gc
import multiprocessing
import os
import runpy
import signal
import sys
import threading

# Not ipywidgets, which checks on import whether it is in a kernel.
PRELOADED_MODULES = [
    "harness_mini.course",  # It makes the SDK's imports lazy, as in a learner's kernel.
    "ipykernel.kernelapp",
    "ipykernel.debugger",
    "anthropic._client",
    "anthropic.resources.messages",
    "matplotlib.backends.backend_agg",
    "matplotlib.figure",
    "pandas",
    "pathspec",
    "psutil",
    "regex",
    "yaml",
]


class ForkedKernel:
    """Replaces jupyter_client's `launch_kernel`, and the `subprocess.Popen` that it returns."""

    stdin = stdout = stderr = None

    def __init__(self, command, *, cwd, env, **_):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(PRELOADED_MODULES)
        self.process = context.Process(target=run_kernel, args=(command, cwd, dict(env)))
        self.process.start()
        self.pid = self.process.pid
        # jupyter_client reads the process group at once, and signals it to stop the kernel.
        while os.getpgid(self.pid) != self.pid and self.poll() is None:
            self.process.join(0.002)

    def poll(self):
        return self.process.exitcode

    def wait(self):
        self.process.join()
        return self.process.exitcode

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)


def run_kernel(command, cwd, environment):
    os.setsid()
    gc.freeze()  # A collection would copy every page of the preloaded modules.
    sys.modules["pandas"].set_option("display.max_columns", 20)  # its default in a kernel
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
    threading.Thread(target=exit_with_parent, daemon=True).start()
    module, *sys.argv[1:] = command[command.index("-m") + 1 :]
    runpy.run_module(module, run_name="__main__", alter_sys=True)


def exit_with_parent():
    multiprocessing.parent_process().join()
    os.killpg(0, signal.SIGKILL)
