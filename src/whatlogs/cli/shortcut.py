"""Solves a plain `whatlogs [solve] [options] FILE...` without typer, which takes longer to load than a puzzle to solve.

Whatever is not recognised here, every mistake included, is left to typer.
"""

import os
import sys

from whatlogs.cli.common import RUNTIMES
from whatlogs.cli.solving import Request, solve_files
from whatlogs.render.wording import languages


def plain_request(arguments: list[str]) -> Request | None:
    if "_WHATLOGS_COMPLETE" in os.environ:
        return None
    files: list[str] = []
    request = Request(files)
    remaining = iter(arguments[1:] if arguments[:1] == ["solve"] else arguments)
    for argument in remaining:
        if argument.isalpha():  # perhaps a command
            return None
        if argument == "-" or not argument.startswith("-"):
            files.append(argument)
        elif argument in ("-q", "--quiet") and not (request.json or request.brief):
            request = request._replace(quiet=True)
        elif argument == "--json" and not (request.quiet or request.brief):
            request = request._replace(json=True)
        elif argument == "--brief" and not (request.quiet or request.json):
            request = request._replace(brief=True)
        elif argument in ("-r", "--runtime") and (value := next(remaining, "")) in RUNTIMES:
            request = request._replace(runtime=value)
        elif argument == "--lang" and (value := next(remaining, "")) in languages():
            request = request._replace(language=value)
        else:
            return None
    return request


def run(request: Request) -> None:
    sys.exit(solve_files(request))
