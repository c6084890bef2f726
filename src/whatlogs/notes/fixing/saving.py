"""Writes a file so that nothing but its text changes."""

from __future__ import annotations

import errno
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path


def save(path: Path, text: str) -> None:
    """Atomically, through a symlink, and keeping the file's permissions and owner."""
    target, data = path.resolve(), text.encode()
    if not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    status = target.stat()
    if status.st_nlink > 1:  # renaming would part it from its other names
        with target.open("r+b") as file:
            file.write(data)
            file.truncate()
        return
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=".whatlogs-")
    try:
        with os.fdopen(handle, "wb") as copy:
            copy.write(data)
            copy.flush()
            os.fsync(handle)
        if sys.platform != "win32":
            with suppress(PermissionError):
                os.chown(name, status.st_uid, status.st_gid)
        shutil.copymode(target, name)
        os.replace(name, target)
    finally:
        Path(name).unlink(missing_ok=True)
