"""Carry the active harness to the process that runs a job."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from harness_mini.loader.harness import Harness
from harness_mini.loader.importing import get_active_harness, switch_harness


@dataclass
class HarnessSwitch:
    """Unpickling this activates `harness`, before the job that follows it imports the core."""

    harness: Harness

    def __reduce__(self) -> tuple[Callable[[Harness], bool], tuple[Harness]]:
        return switch_harness, (self.harness,)


def run_job[T](switch: object, job: Callable[[], T]) -> T:
    return job()


def bind_harness[T](job: Callable[[], T]) -> Callable[[], T]:
    """Return a job that runs on this process's harness in any process that unpickles it."""
    return partial(run_job, HarnessSwitch(get_active_harness() or Harness(Path())), job)
