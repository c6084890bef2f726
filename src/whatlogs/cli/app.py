"""The commands. Each is a module, which imports what it needs only when it runs."""

from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated

import typer
from typer.core import TyperGroup

from whatlogs.cli import check, compare, export, quiz, solve, step, why
from whatlogs.cli.help import describe
from whatlogs.render.wording import Wording, locale_language

COMMANDS: dict[str, Callable[..., None]] = {
    "solve": solve.solve,
    "compare": compare.compare,
    "check": check.check,
    "why": why.why,
    "step": step.step,
    "quiz": quiz.quiz,
    "export": export.export,
}
DEFAULT_COMMAND = "solve"
GLOBAL_OPTIONS = ("-h", "--help", "--version", "--install-completion", "--show-completion")

app = typer.Typer(context_settings={"help_option_names": ["-h", "--help"]})
for name, command in COMMANDS.items():
    app.command(name)(command)


def show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"whatlogs {version('whatlogs')}")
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
    """A mistyped command is left for typer to correct."""
    first = arguments[0] if arguments else ""
    is_mistyped = first.isalpha() and not Path(first).exists() and get_close_matches(first, COMMANDS)
    if first in (*COMMANDS, *GLOBAL_OPTIONS) or is_mistyped:
        return arguments
    for index, argument in enumerate(arguments):
        if argument in COMMANDS and first.startswith("-") and not Path(argument).exists():
            return [argument, *arguments[:index], *arguments[index + 1 :]]
    return [DEFAULT_COMMAND, *arguments]
