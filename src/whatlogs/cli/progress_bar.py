"""A progress bar. It has a module to itself because rich is slow to load it."""

from collections.abc import Callable
from threading import Event

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

SECONDS_PER_FRAME = 0.2


def show(title: str, total: int, done: Callable[[], int], finished: Event) -> None:
    """Draws the bar until the work is finished, and then erases it."""
    columns = (title, BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task(title, total=total, completed=done())
        while not finished.wait(SECONDS_PER_FRAME):
            bar.update(task, completed=done(), refresh=True)
