"""The entry point of the `harness-mini` command. The subcommands are listed in group.py."""

import atexit
import gc
import io
import os
import sys
from pathlib import Path

from harness_mini.models.lazy_sdk import enable_lazy_sdk_imports
lazy from harness_mini.cli.group import app

__all__ = ["app", "main"]


def main() -> None:
    gc.set_threshold(700_000)  # Imports make many objects and little garbage, so look less often.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every terminal can show 日本語.
    # Python lists a zip file that rarely exists, and reading a package's version would try it.
    sys.path[:] = [path for path in sys.path if not path.endswith(".zip") or Path(path).exists()]
    enable_lazy_sdk_imports()
    if sys.argv[1:2] == ["run"] and not any(name.startswith("OTEL_") for name in os.environ):
        # Nothing collects traces, so skip their spans and the search of every package for plugins.
        os.environ.setdefault("ANTHROPIC_OPEN_TELEMETRY", "false")
        os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    atexit.register(gc.freeze)  # The last collections would only visit objects about to be freed.
    app(prog_name="harness-mini")
