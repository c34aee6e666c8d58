"""A progress bar for terminals and notebooks."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

lazy from rich.console import Console
lazy from rich.progress import MofNCompleteColumn, Progress


@contextmanager
def show_progress(
    label: str, total: int, completed: int = 0, enabled: bool = True
) -> Iterator[Callable[..., None]]:
    """Yield a function that advances the bar. Nothing is drawn if stderr is redirected."""
    console = Console(stderr=True)
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not (enabled and (console.is_terminal or console.is_jupyter)),
    ) as progress:
        task = progress.add_task(label, total=total, completed=completed)
        yield lambda count=1: progress.advance(task, count)
