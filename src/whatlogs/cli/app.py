"""The typer application, which picks a command and runs it."""

import sys
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, NoReturn

import typer
from typer.core import TyperGroup

from whatlogs.cli import commands, common
from whatlogs.cli.help import Command, Group, describe
from whatlogs.cli.streams import OutputError
from whatlogs.model.lazy import load
from whatlogs.render.wording import Wording, languages, locale_language

COMMANDS = ("solve", "compare", "check", "why", "step", "quiz", "export", "rules")
DEFAULT_COMMAND = "solve"
GLOBAL_OPTIONS = ("-h", "--help", "--version", "--install-completion", "--show-completion")

app = typer.Typer(cls=Group, context_settings={"help_option_names": ["-h", "--help"]})
for name in COMMANDS:
    app.command(name, cls=Command)(getattr(commands, name))


def show_version(wanted: bool) -> None:
    if wanted:
        print(f"whatlogs {load('cli.version.VERSION')}")
        raise typer.Exit


@app.callback()
def whatlogs(
    version: Annotated[bool, typer.Option("--version", callback=show_version, is_eager=True)] = False,
) -> None:
    """Typer needs a function to hang `--version` on."""


def run(arguments: list[str]) -> None:
    group = typer.main.get_command(app)
    assert isinstance(group, TyperGroup)  # as it is whenever there are several commands
    describe(group, Wording(locale_language()))
    group(_with_command_first(arguments), prog_name="whatlogs")


def _with_command_first(arguments: list[str]) -> list[str]:
    """Moves the command to the front, or adds the default. A mistyped one is left for typer to correct."""
    first = arguments[0] if arguments else ""
    is_mistyped = first.isalpha() and not Path(first).exists() and get_close_matches(first, COMMANDS)
    if first in (*COMMANDS, *GLOBAL_OPTIONS) or is_mistyped:
        return arguments
    for index, argument in enumerate(arguments):
        if argument in COMMANDS and first.startswith("-") and not Path(argument).exists():
            return [argument, *arguments[:index], *arguments[index + 1 :]]
    return [DEFAULT_COMMAND, *arguments]


def fail_to_write(error: OutputError, arguments: list[str]) -> NoReturn:
    if error.reader_left:  # as after `| head`, where a message would be noise
        sys.exit(common.Status.BAD_USAGE)
    command = " ".join(arguments).replace("=", " ")
    language = next((each for each in languages() if f"--lang {each}" in command), None)
    common.fail(common.wording(language)("cli.cannot-write", cause=error.cause), common.Status.BAD_USAGE)
