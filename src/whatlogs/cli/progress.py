"""Shows the progress of a long check on standard error: a bar in a terminal, and now and then a line in a log."""

import sys
import threading
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from whatlogs.model.lazy import lazy_module
from whatlogs.model.verdicts import FileReport
from whatlogs.render.wording import Wording

if TYPE_CHECKING:
    from whatlogs.cli import progress_bar
else:
    progress_bar = lazy_module("cli.progress_bar")

SECONDS_BEFORE_BAR = 0.5
SECONDS_BETWEEN_LINES = 30.0


def shown(reports: Iterable[FileReport], total: int, words: Wording) -> Iterator[FileReport]:
    """Passes the reports on. A thread does the showing, so that it goes on during a slow file."""
    done, finished = 0, threading.Event()

    def show() -> None:
        if not sys.stderr.isatty():
            while not finished.wait(SECONDS_BETWEEN_LINES):
                print(words("check.progress-line", done=done, total=total), file=sys.stderr, flush=True)
        elif not finished.wait(SECONDS_BEFORE_BAR):
            progress_bar.show(words("check.progress"), total, lambda: done, finished)

    thread = threading.Thread(target=show, daemon=True)
    thread.start()
    try:
        for report in reports:
            done += 1
            yield report
    finally:
        finished.set()
        thread.join()
