"""The arguments and options that several commands take."""

import re
from collections.abc import Sequence
from typing import Annotated

import typer

from whatlogs.cli.common import RUNTIMES
from whatlogs.model import limits
from whatlogs.render.wording import languages


def one_of(choices: Sequence[str], value: str | None) -> str | None:
    if value is not None and value not in choices:
        raise typer.BadParameter(f"{value!r} is not one of {', '.join(choices)}.")
    return value


def _fuel_factor(value: float | None) -> float | None:
    if value is not None and not limits.is_fuel_factor(value):
        raise typer.BadParameter(f"{value:g} is not a number above 0 and at most {limits.MOST_FUEL_FACTOR}.")
    return value


FUEL = typer.Option("--fuel", metavar="N", callback=_fuel_factor, show_default=False)
FuelOption = Annotated[float, FUEL]
RUNTIME = typer.Option(
    "-r", "--runtime", metavar="NAME", callback=lambda value: one_of(RUNTIMES, value), autocompletion=lambda: RUNTIMES
)
RuntimeOption = Annotated[str, RUNTIME]
FileArgument = Annotated[str, typer.Argument(metavar="FILE")]
PageOption = Annotated[str | None, typer.Option("--page", metavar="FILE")]
PreludeOption = Annotated[str | None, typer.Option("--prelude", metavar="FILE")]
FilesOption = Annotated[str | None, typer.Option("--files", metavar="FOLDER")]
ClickOption = Annotated[list[str] | None, typer.Option("--click", metavar="SELECTOR")]
LanguageOption = Annotated[
    str | None,
    typer.Option(
        "--lang",
        metavar="LANG",
        callback=lambda value: one_of(languages(), value and re.split("[-_.]", value.lower())[0]),
    ),
]
