"""Checks many files on all cores."""

from __future__ import annotations

import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool

from whatlogs.notes.checking import Fixing, check_file
from whatlogs.verdicts import FileReport, Ground, Status, Verdict

FEWEST_FILES_FOR_WORKERS = 12  # starting them takes longer than checking fewer
MOST_WORKERS = 16


def check_files(paths: list[str], fixing: Fixing) -> Iterator[FileReport]:
    """In the order that they finish."""
    workers = min(os.cpu_count() or 1, MOST_WORKERS, len(paths))
    if workers == 1 or len(paths) < FEWEST_FILES_FOR_WORKERS:
        yield from (check_file(path, fixing) for path in paths)
        return
    remaining = dict.fromkeys(paths)
    while remaining:
        try:
            for report in _in_workers(list(remaining), fixing, workers):
                del remaining[report.path]
                yield report
        except BrokenProcessPool:
            # A worker was killed, say for its memory. With one worker, the file to blame is the first one left.
            if workers == 1:
                path = next(iter(remaining))
                del remaining[path]
                yield FileReport(path, [Verdict(path, 1, 1, Status.UNCHECKED, ground=Ground.CRASHED)])
            workers = 1


def _in_workers(paths: list[str], fixing: Fixing, workers: int) -> Iterator[FileReport]:
    # Always `spawn`: it is all that Windows has, and forking beside the progress bar's thread is unsafe.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), initializer=_die_quietly_on_interrupt)
    try:
        for future in as_completed([pool.submit(check_file, path, fixing) for path in paths]):
            yield future.result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _die_quietly_on_interrupt() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
