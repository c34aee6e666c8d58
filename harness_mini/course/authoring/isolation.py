"""Isolate builds and tests from the network, credentials and the home directory."""

import ipaddress
import os
import sys
import warnings
from pathlib import Path
from typing import Any

import platformdirs

from harness_mini.course.install.launch import KERNEL_STARTUP_FILE, get_path_with_interpreter
from harness_mini.course.my_harness.storage import TEMPORARY_VARIABLE
from harness_mini.i18n.language import IGNORE_DEFAULT_COPY_VARIABLE

# If set, chapter 18 and its lab do not run Claude Code, even where the extra is installed.
RECORDING_VARIABLE = "HARNESS_MINI_USE_RECORDING"
REMOVED_PREFIXES = ("ANTHROPIC_", "CLAUDE_", "HARNESS_MINI_", "XDG_", "JUPYTER", "MPL")
KERNEL_CONFIG = f"""
c.InteractiveShellApp.extensions = ["{__name__}"]
c.InteractiveShellApp.reraise_ipython_extension_failures = True
c.HistoryManager.enabled = False
"""


class NetworkAccessError(BaseException):
    """Not an Exception, so that retry loops do not catch it as a connection error."""


def create_isolated_environment(home: Path) -> dict[str, str]:
    """Return os.environ with `home` as HOME, no credentials, and the audit hook in every kernel."""
    profile = home / ".ipython" / "profile_default"
    profile.mkdir(parents=True, exist_ok=True)
    (profile / "ipython_kernel_config.py").write_text(KERNEL_CONFIG)
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(REMOVED_PREFIXES) and not name.lower().endswith("_proxy")
    }
    # Listing the fonts takes seconds, so that one cache is kept between runs.
    font_cache = os.environ.get("MPLCONFIGDIR") or platformdirs.user_cache_dir("matplotlib")
    return inherited | {
        "HOME": str(home),
        "USERPROFILE": str(home),
        "IPYTHONDIR": str(profile.parent),
        "MPLCONFIGDIR": font_cache,
        "PATH": get_path_with_interpreter(),
        "PYTHONHASHSEED": "0",
        "PYTHONSTARTUP": str(KERNEL_STARTUP_FILE),
        IGNORE_DEFAULT_COPY_VARIABLE: "1",
        RECORDING_VARIABLE: "1",
        TEMPORARY_VARIABLE: "1",  # Each kernel saves to a my_harness of its own.
    }


def is_loopback(host: str | bytes | None) -> bool:
    name = os.fsdecode(host or "localhost")
    try:
        address = ipaddress.ip_address(name)
    except ValueError:
        return name == "localhost"
    return address.is_loopback or address.is_unspecified


def reject_remote_connections(event: str, arguments: tuple[Any, ...]) -> None:
    """An audit hook: Python calls it before it looks up a name or opens a connection."""
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if not is_loopback(host):
        raise NetworkAccessError(
            f"Tried to reach {host!r}. Builds and tests may only use loopback."
        )


def load_ipython_extension(shell: object) -> None:
    """IPython calls this as a kernel starts, because KERNEL_CONFIG names this module."""
    sys.addaudithook(reject_remote_connections)
    warnings.filterwarnings("error", message="Glyph .* missing")
