"""Writes a file so that nothing but its text changes, and so that a failed write leaves things as they were."""

from __future__ import annotations

import errno
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path


def save(path: Path, text: str) -> None:
    """Writes through a symlink, and keeps the file's permissions, owner and hard links."""
    target, data = Path(os.path.realpath(path)), text.encode()
    if not target.exists():
        _create(target, data)
    elif not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    elif target.stat().st_nlink > 1:  # renaming would part it from its other names
        _overwrite(target, data)
    else:
        _replace(target, data)


def _create(target: Path, data: bytes) -> None:
    target.touch(exist_ok=False)
    try:
        _write_at(target, 0, data)
    except BaseException:
        target.unlink()
        raise


def _overwrite(target: Path, data: bytes) -> None:
    """Grows the file first, so that a full disk is met before any of the old text is touched."""
    old = target.read_bytes()
    try:
        _write_at(target, len(old), data[len(old) :])
        _write_at(target, 0, data[: len(old)])
        os.truncate(target, len(data))
    except BaseException:
        os.truncate(target, len(old))
        if target.read_bytes() != old:
            _write_at(target, 0, old)
        raise


def _write_at(target: Path, offset: int, data: bytes) -> None:
    with target.open("r+b") as file:
        file.seek(offset)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _replace(target: Path, data: bytes) -> None:
    status = target.stat()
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
