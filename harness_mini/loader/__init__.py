"""Run a learner's copies of the core's files in place of the package's. See docs/your-harness.md.

Nothing here imports the core before it has been told which files to use.
"""

from harness_mini.loader.harness import CORE_CHAPTERS, Harness, HarnessError, find_directory
from harness_mini.loader.importing import (
    create_plugins,
    get_active_harness,
    load_harness,
    use_harness,
)

__all__ = [
    "CORE_CHAPTERS",
    "Harness",
    "HarnessError",
    "create_plugins",
    "find_directory",
    "get_active_harness",
    "load_harness",
    "use_harness",
]
