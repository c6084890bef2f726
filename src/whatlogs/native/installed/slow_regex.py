"""`regress` holds the GIL, so a search that may be slow goes to another process."""

from __future__ import annotations

import atexit
import json
import os
import sys
import threading
from collections.abc import Callable
from functools import cache
from subprocess import DEVNULL, PIPE, Popen

from whatlogs.model import limits
from whatlogs.native.installed import regex
from whatlogs.native.shapes import SearchTooSlow

_lock = threading.Lock()


class WorkerProcess:
    def __init__(self) -> None:
        command = [sys.executable, "-P", regex.__file__, str(limits.REGEX_SECONDS)]
        self._process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        assert self._process.stdin and self._process.stdout
        self._requests, self._replies = self._process.stdin, self._process.stdout
        atexit.register(self.stop)
        self._replies.readline()

    def find(self, *request: str | int | None) -> regex.Reply:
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
            raise SearchTooSlow
        reply: regex.Reply = json.loads(line)
        return reply

    def stop(self) -> None:
        atexit.unregister(self.stop)
        with self._process:
            self._process.kill()


@cache
def _worker_of(process_id: int) -> WorkerProcess:
    """The worker of this process. A forked process must not share its parent's."""
    return WorkerProcess()


def searcher() -> Callable[[str, str, int, str | None], regex.Reply]:
    """A `find` that is ready to run, and raises `SearchTooSlow` when its time is up."""
    return _worker_of(os.getpid()).find
