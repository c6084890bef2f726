"""Standard output and error, set up so that a failed write never ends in a traceback."""

from __future__ import annotations

import errno
import io
import os
import sys
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # the second is what Windows reports


class OutputError(BaseException):
    """Standard output cannot be written. It is no OSError, which typer and rich would turn into exit status 1."""

    def __init__(self, number: int | None) -> None:
        super().__init__(number)
        self.cause = os.strerror(number or errno.EIO)
        self.reader_left = number in CLOSED_PIPE


class _Output(io.FileIO):
    """An output stream that discards everything after its first failure, or the flush at exit would fail too."""

    failed = False

    def write(self, data: ReadableBuffer, /) -> int:
        if not self.failed:
            try:
                return super().write(data)
            except OSError as error:
                self.failed = True
                if self.fileno() == sys.stdout.fileno():  # a failure of standard error cannot be reported anywhere
                    raise OutputError(error.errno) from None
        return memoryview(data).nbytes


def guard_streams() -> None:
    """Replaces standard output and error. Python gives None for one that was closed before it started."""
    sys.stderr = _guarded(sys.stderr) if sys.stderr else io.StringIO()
    if not sys.stdout:
        raise OutputError(errno.EBADF)
    sys.stdout = _guarded(sys.stdout)


def _guarded(stream: TextIO) -> TextIO:
    if stream.isatty():  # Windows does not write to its console as to a file
        return stream
    file = _Output(stream.fileno(), "w", closefd=False)
    return io.TextIOWrapper(io.BufferedWriter(file), "utf-8", "backslashreplace", line_buffering=True)
