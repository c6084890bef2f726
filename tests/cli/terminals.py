"""Runs whatlogs in a real pseudo-terminal, and reads its screen."""

import os
import sys
import time

import pexpect
import pyte
import pytest

WHATLOGS = [sys.executable, "-m", "whatlogs"]
PATIENCE = 20  # seconds

needs_pty = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX pseudo-terminal")


class Terminal:
    def __init__(self, command, **variables):
        # An inherited size would override the terminal's own.
        inherited = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")}
        environment = {**inherited, "TERM": "xterm", "LC_ALL": "C.UTF-8", **variables}
        self.screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self.screen)
        self._child = pexpect.spawn(command[0], command[1:], env=environment, dimensions=(24, 80))

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._child.close(force=True)

    @property
    def text(self):
        rows = (self.screen.buffer[row] for row in range(self.screen.lines))
        return "\n".join("".join(row[column].data for column in range(self.screen.columns)).rstrip() for row in rows)

    def press(self, keys, *expected):
        """Types, and then waits until the screen has all of `expected`."""
        self._child.send(keys)
        deadline = time.monotonic() + PATIENCE
        while not all(each in self.text for each in expected):
            assert time.monotonic() < deadline and self._read(), f"no {expected} in\n{self.text}"

    def wait_for_ending(self, ending):
        deadline = time.monotonic() + PATIENCE
        while not self.text.rstrip().endswith(ending):
            assert time.monotonic() < deadline and self._read(), f"no {ending} at the end of\n{self.text}"

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.screen.erase_in_display(2)
        self._child.setwinsize(rows, columns)

    def exit_status(self):
        self._child.expect(pexpect.EOF, timeout=PATIENCE)
        return self._child.wait()

    def _read(self):
        """Says whether the program may still write more."""
        try:
            self._stream.feed(self._child.read_nonblocking(65536, timeout=0.1))
        except pexpect.TIMEOUT:
            pass
        except pexpect.EOF:
            return False
        return True
