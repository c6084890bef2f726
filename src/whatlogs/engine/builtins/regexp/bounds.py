"""Keeps searches short. `regress` holds the GIL, so a search that may be slow goes to another process."""

from __future__ import annotations

import atexit
import json
import os
import sys
import threading
import time
from functools import cache
from subprocess import DEVNULL, PIPE, Popen
from weakref import WeakKeyDictionary

from whatlogs.engine.builtins.regexp import worker
from whatlogs.engine.core import Realm
from whatlogs.engine.core.costs import COPIED_PER_UNIT, ROUND_TRIP_COST, SEARCH_COST
from whatlogs.model import limits
from whatlogs.model.notices import Problem, Refusal

NOTICEABLE_SECONDS = 0.002  # fuel pays for a quicker search

_lock = threading.Lock()
_seconds_spent: WeakKeyDictionary[Realm, float] = WeakKeyDictionary()


def _too_slow() -> Refusal:
    return Refusal(Problem.REGEX_TOO_SLOW, limit=limits.REGEX_SECONDS)


class WorkerProcess:
    def __init__(self) -> None:
        command = [sys.executable, "-P", worker.__file__, str(limits.REGEX_SECONDS)]
        self._process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        assert self._process.stdin and self._process.stdout
        self._requests, self._replies = self._process.stdin, self._process.stdout
        atexit.register(self.stop)
        self._replies.readline()

    def find(self, *request: str | int | None) -> worker.Reply:
        with _lock:
            line = b""
            try:
                self._requests.write(json.dumps(request).encode() + b"\n")
                self._requests.flush()
                line = self._replies.readline()
            finally:
                if not line:  # also after an interrupt, when a late reply would answer the next request
                    _worker_of.cache_clear()
                    self.stop()
        if not line:
            raise _too_slow()
        reply: worker.Reply = json.loads(line)
        return reply

    def stop(self) -> None:
        atexit.unregister(self.stop)
        with self._process:
            self._process.kill()


@cache
def _worker_of(process_id: int) -> WorkerProcess:
    """The worker of this process. A forked process must not share its parent's."""
    return WorkerProcess()


def find(realm: Realm, pattern: str, flags: str, groups: int, text: str | None, *, quick: bool) -> worker.Reply:
    """Runs one search. The time limit is for all the slow searches of a run together."""
    realm.spend((SEARCH_COST if quick else ROUND_TRIP_COST) + (len(pattern) + len(text or "")) // COPIED_PER_UNIT)
    run = worker.find if quick else _worker_of(os.getpid()).find
    started = time.perf_counter()
    reply = run(pattern, flags, groups, text)
    if (seconds := time.perf_counter() - started) > NOTICEABLE_SECONDS:
        _seconds_spent[realm] = _seconds_spent.get(realm, 0) + seconds
        if _seconds_spent[realm] > limits.REGEX_SECONDS:
            raise _too_slow()
    return reply
