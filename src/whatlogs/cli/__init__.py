"""The `whatlogs` command."""

import gc
import io
import sys
from typing import NoReturn

from whatlogs.cli.streams import OutputError, guard_streams

YOUNG_OBJECTS_PER_COLLECTION = 50_000
INTERRUPTED = 130  # the status that shells give to Ctrl-C


def main(arguments: list[str]) -> None:
    from whatlogs.cli import shortcut
    from whatlogs.scheduler.deep_stack import engine_settings

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    if sys.platform == "win32":
        from whatlogs.cli.wildcards import expanded

        arguments = expanded(arguments)
    with engine_settings():  # explaining a deeply nested puzzle needs them too
        if request := shortcut.plain_request(arguments):
            shortcut.run(request)
        else:
            from whatlogs.cli import app

            app.run(arguments)


def entry_point() -> None:
    # With the default threshold, the collector takes a tenth of the start-up, and as much again at exit.
    gc.set_threshold(YOUNG_OBJECTS_PER_COLLECTION)
    try:
        guard_streams()
        try:
            main(sys.argv[1:])
        finally:
            gc.freeze()
            sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OutputError as error:
        _fail_to_write(error, sys.argv[1:])


def _fail_to_write(error: OutputError, arguments: list[str]) -> NoReturn:
    from whatlogs.cli import common
    from whatlogs.render.wording import languages

    if error.reader_left:  # as after `| head`, where a message would be noise
        sys.exit(common.Status.BAD_USAGE)
    command = " ".join(arguments).replace("=", " ")
    language = next((each for each in languages() if f"--lang {each}" in command), None)
    common.fail(common.wording(language)("cli.cannot-write", cause=error.cause), common.Status.BAD_USAGE)
