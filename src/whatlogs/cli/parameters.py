"""The arguments and options that several commands take."""

import re
from collections.abc import Sequence
from typing import Annotated

import typer

from whatlogs.cli.common import RUNTIMES
from whatlogs.render.wording import languages


def one_of(choices: Sequence[str], value: str | None) -> str | None:
    if value is not None and value not in choices:
        raise typer.BadParameter(f"{value!r} is not one of {', '.join(choices)}.")
    return value


RuntimeOption = Annotated[
    str,
    typer.Option(
        "-r",
        "--runtime",
        metavar="NAME",
        callback=lambda value: one_of(RUNTIMES, value),
        help=f"Where the code runs: {', '.join(RUNTIMES)}.",
    ),
]
FileArgument = Annotated[str, typer.Argument(metavar="FILE", help="The puzzle, or - for standard input.")]
PageOption = Annotated[str | None, typer.Option("--page", metavar="FILE", help="HTML that the script runs in.")]
PreludeOption = Annotated[
    str | None, typer.Option("--prelude", metavar="FILE", help="Code that runs first: helpers that the puzzle assumes.")
]
ClickOption = Annotated[
    list[str] | None,
    typer.Option("--click", metavar="SELECTOR", help="A person clicks this once the page is idle. Repeatable."),
]
LanguageOption = Annotated[
    str | None,
    typer.Option(
        "--lang",
        metavar="LANG",
        callback=lambda value: one_of(languages(), value and re.split("[-_.]", value.lower())[0]),
        help=f"The language to answer in: {', '.join(languages())}. By default the locale decides.",
    ),
]
