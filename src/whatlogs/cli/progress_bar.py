"""Progress bars. They have a module to themselves because rich is slow to load them."""

from collections.abc import Callable
from threading import Event

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from whatlogs.model import results
from whatlogs.render.wording import Wording

SECONDS_PER_FRAME = 0.2


def show(title: str, total: int, done: Callable[[], int], finished: Event) -> None:
    """Draws the bar until the work is finished, and then erases it."""
    columns = (title, BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task(title, total=total, completed=done())
        while not finished.wait(SECONDS_PER_FRAME):
            bar.update(task, completed=done(), refresh=True)


def show_work(progress: results.Progress, words: Wording, finished: Event) -> None:
    """Draws how much of its budget a run has used, and erases that when the puzzle is solved."""
    columns = (BarColumn(bar_width=20), "{task.description}")
    with Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("", total=1, visible=False)
        while not finished.wait(SECONDS_PER_FRAME):
            share = progress.share_spent()
            title = words("cli.working/again" if progress.long_runs > 1 else "cli.working", percent=int(100 * share))
            bar.update(task, completed=share, description=title, visible=progress.long_runs > 0, refresh=True)
