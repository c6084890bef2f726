"""Checks many files on all cores."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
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
    suspects = 0  # how many files at the front may have killed a worker, say by taking all the memory
    while remaining:
        try:
            for report in _in_workers(list(remaining)[: suspects or None], fixing, 1 if suspects else workers):
                del remaining[report.path]
                yield report
            suspects = 0
        except BrokenProcessPool:
            if suspects and remaining:  # with one worker, the file to blame is the first one left
                path = next(iter(remaining))
                del remaining[path]
                yield FileReport(path, [Verdict(path, 1, 1, Status.UNCHECKED, ground=Ground.CRASHED)])
            suspects = workers


def _in_workers(paths: list[str], fixing: Fixing, workers: int) -> Iterator[FileReport]:
    # Always `spawn`: it is all that Windows has, and forking beside the progress bar's thread is unsafe.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), initializer=_start_worker)
    try:
        # The workers start here and inherit this, so Ctrl-C prints no traceback while they are still importing.
        usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            futures = [pool.submit(check_file, path, fixing) for path in paths[:workers]]
        finally:
            signal.signal(signal.SIGINT, usual)
        futures += [pool.submit(check_file, path, fixing) for path in paths[workers:]]
        for future in as_completed(futures):
            yield future.result()
    except KeyboardInterrupt:
        for worker in multiprocessing.active_children():
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A pool's workers would otherwise wait for ever after the command is killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
