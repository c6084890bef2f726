"""The `whatlogs` command."""

import gc
import io
import sys

YOUNG_OBJECTS_PER_COLLECTION = 50_000
INTERRUPTED = 130  # the status that shells give to Ctrl-C


def main(arguments: list[str]) -> None:
    from whatlogs.cli import shortcut

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    if sys.platform == "win32":
        from whatlogs.cli.wildcards import expanded

        arguments = expanded(arguments)
    if request := shortcut.plain_request(arguments):
        shortcut.run(request)
    else:
        from whatlogs.cli import app

        app.run(arguments)


def entry_point() -> None:
    # With the default threshold, the collector takes a tenth of the start-up, and as much again at exit.
    gc.set_threshold(YOUNG_OBJECTS_PER_COLLECTION)
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    finally:
        gc.freeze()
