"""The `whatlogs` command."""

import atexit
import gc
import io
import os
import sys
from typing import TYPE_CHECKING

from whatlogs.cli.own_modules import find_directly
from whatlogs.cli.streams import OutputError, guard_streams
from whatlogs.model.lazy import lazy_module

# These load after `entry_point` has begun to catch Ctrl-C.
# The underscores keep the stand-ins from hiding this package's real modules.
if TYPE_CHECKING:
    from whatlogs.cli import app as _app
    from whatlogs.cli import shortcut as _shortcut
    from whatlogs.cli import wildcards as _wildcards
    from whatlogs.scheduler import deep_stack
else:
    _app = lazy_module("cli.app")
    _shortcut = lazy_module("cli.shortcut")
    _wildcards = lazy_module("cli.wildcards")
    deep_stack = lazy_module("scheduler.deep_stack")

INTERRUPTED = 130  # the status that shells give to Ctrl-C


def main(arguments: list[str]) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    if sys.platform == "win32":
        arguments = _wildcards.expanded(arguments)
    with deep_stack.engine_settings():  # explaining a deeply nested puzzle needs them too
        if request := _shortcut.plain_request(arguments):
            _shortcut.run(request)
        else:
            _app.run(arguments)


def entry_point() -> None:
    find_directly()
    statuses: list[int] = []
    atexit.register(_exit_at_once, statuses)  # before the others, so that it runs after them
    try:
        _guarded_main()
    except SystemExit as ending:
        if isinstance(ending.code, int):
            statuses.append(ending.code)
        raise


def _guarded_main() -> None:
    try:
        # For good: going back to a lower threshold when the command ends would set off a collection.
        gc.set_threshold(deep_stack.YOUNG_OBJECTS)
        guard_streams()
        try:
            main(sys.argv[1:])
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OutputError as error:
        _app.fail_to_write(error, sys.argv[1:])


def _exit_at_once(statuses: list[int]) -> None:
    """Spares Python the freeing of every module and object, which takes longer than solving a puzzle."""
    if statuses:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        os._exit(statuses[0])
