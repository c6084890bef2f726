"""Checks many files on all cores."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from dataclasses import replace

from whatlogs.model.records import NamedTuple
from whatlogs.model.verdicts import FileReport, Ground, Status, Verdict
from whatlogs.notes.checking import PLAIN, Fixing, Setup, check_file
from whatlogs.notes.finding.snippets import PUZZLE_EXTENSIONS
from whatlogs.scheduler.deep_stack import YOUNG_OBJECTS, engine_settings

FEWEST_FILES_FOR_WORKERS = 12  # starting them takes longer than checking fewer
ORDINARY_NOTE_BYTES = 4_000
MOST_WORKERS = 16
MOST_SECONDS_ALONE = 1  # after that, even a few files are worth the workers


class Task(NamedTuple):
    """Every `step`th snippet of a file, from the `first`."""

    path: str
    setup: Setup
    first: int = 0
    step: int = 1

    def run(self, fixing: Fixing) -> tuple[Task, FileReport]:
        with engine_settings():  # as in the command's own process
            return self, check_file(self.path, fixing, self.setup, slice(self.first, None, self.step))


def check_files(paths: list[str], fixing: Fixing, setup: Setup = PLAIN) -> Iterator[FileReport]:
    """Gives the reports in the order that they finish, so that a slow file holds up one worker and no more."""
    cores = 1 if setup.confirm else min(os.cpu_count() or 1, MOST_WORKERS)
    shares = {path: _shares(path) for path in paths}
    most = cores if fixing is Fixing.OFF else 1
    if cores < 2 or sum(shares.values()) < FEWEST_FILES_FOR_WORKERS or len(paths) * most < 2:
        started = time.monotonic()
        for path in paths:
            if cores > 1 and len(shares) > 1 and time.monotonic() - started > MOST_SECONDS_ALONE:
                break
            shares.pop(path, None)
            yield check_file(path, fixing, setup)
    steps = {
        path: min(shares[path], most) for path in sorted(shares, key=lambda path: -shares[path])
    }  # long ones first
    tasks = [Task(path, setup, first, step) for path, step in steps.items() for first in range(step)]
    workers = min(cores, len(tasks))
    parts: dict[str, list[FileReport]] = {}
    for task, report in _surviving_crashes(tasks, fixing, workers):
        parts.setdefault(task.path, []).append(report)
        if len(parts[task.path]) == task.step:
            yield _merged(parts.pop(task.path))


def _shares(path: str) -> int:
    """As how many ordinary files it counts. A puzzle file is one snippet, however long."""
    if not path.lower().endswith(PUZZLE_EXTENSIONS):
        with suppress(OSError):  # the check reports it
            return os.path.getsize(path) // ORDINARY_NOTE_BYTES + 1
    return 1


def _merged(parts: list[FileReport]) -> FileReport:
    if failed := next((part for part in parts if any(each.is_about_the_file for each in part.verdicts)), None):
        return failed
    verdicts = sorted((verdict for part in parts for verdict in part.verdicts), key=lambda verdict: verdict.line)
    return replace(parts[0], verdicts=verdicts)


def _surviving_crashes(tasks: list[Task], fixing: Fixing, workers: int) -> Iterator[tuple[Task, FileReport]]:
    remaining = dict.fromkeys(tasks)
    suspects = 0  # how many tasks at the front may have killed a worker, say by taking all the memory
    while remaining:
        try:
            for task, report in _in_workers(list(remaining)[: suspects or None], fixing, 1 if suspects else workers):
                del remaining[task]
                yield task, report
            suspects = 0
        except BrokenProcessPool:
            if suspects and remaining:  # with one worker, the task to blame is the first one left
                task = next(iter(remaining))
                del remaining[task]
                yield task, FileReport(task.path, [Verdict(task.path, 1, 1, Status.UNCHECKED, ground=Ground.CRASHED)])
            suspects = workers


def _in_workers(tasks: list[Task], fixing: Fixing, workers: int) -> Iterator[tuple[Task, FileReport]]:
    # Always `spawn`: it is all that Windows has, and forking beside the progress bar's thread is unsafe.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), initializer=_start_worker)
    try:
        # The workers start here and inherit this, so Ctrl-C prints no traceback while they are still importing.
        usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            futures = [pool.submit(task.run, fixing) for task in tasks[:workers]]
        finally:
            signal.signal(signal.SIGINT, usual)
        futures += [pool.submit(task.run, fixing) for task in tasks[workers:]]
        for future in as_completed(futures):
            yield future.result()
    except KeyboardInterrupt:
        for worker in multiprocessing.active_children():
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    gc.freeze()  # the modules stay, so no collection need look at them
    gc.set_threshold(YOUNG_OBJECTS)  # between tasks too
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A pool's workers would otherwise wait for ever after the command is killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
