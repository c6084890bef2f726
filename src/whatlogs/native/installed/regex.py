"""Runs `regress`. As a script it serves one search per line, and ends itself when one takes too long."""

import faulthandler
import json
import sys
from functools import lru_cache
from typing import TypeAlias

import regress

# The start and end of each group, the message for an invalid pattern, or None for no match.
Reply: TypeAlias = list[tuple[int, int] | None] | str | None

_compile = lru_cache(maxsize=256)(regress.Regex)


def find(pattern: str, flags: str, groups: int, text: str | None) -> Reply:
    """Offsets count the bytes of the text in UTF-8. With no text, the pattern is only checked."""
    try:
        regex = _compile(pattern, flags)
    except regress.RegressError as error:
        return str(error)
    if text is None or (found := regex.find(text)) is None:
        return None
    return [(span.start, span.stop) if (span := found.group(index)) else None for index in range(groups + 1)]


def serve(seconds: float) -> None:
    print(flush=True)
    for line in sys.stdin:
        # This watchdog needs no GIL, and works even if the parent has gone.
        faulthandler.dump_traceback_later(seconds, exit=True)
        reply = find(*json.loads(line))
        faulthandler.cancel_dump_traceback_later()
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    serve(float(sys.argv[1]))
