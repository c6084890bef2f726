"""Gives the commands their `--help` texts, which are in the wording's `help` topic."""

from typer.core import TyperArgument, TyperGroup, TyperOption

from whatlogs.cli.common import RUNTIMES
from whatlogs.quiz.levels import Level
from whatlogs.render.wording import Wording, languages, sentences


def describe(group: TyperGroup, words: Wording) -> None:
    """Sets the help texts. A parameter's key is `command.parameter`, or `option.parameter` if commands share it."""
    known = sentences(words.language, "help")
    choices = {"runtimes": ", ".join(RUNTIMES), "languages": ", ".join(languages()), "levels": ", ".join(Level)}
    for name, command in {"whatlogs": group, **group.commands}.items():
        command.help = words(f"help.{name}")
        for parameter in command.params:
            own = f"{name}.{parameter.name}"
            if isinstance(parameter, TyperArgument | TyperOption):
                parameter.help = words(f"help.{own if own in known else f'option.{parameter.name}'}", **choices)
            if isinstance(parameter, TyperOption) and parameter.is_flag:
                parameter.metavar = ""  # typer would show `<bool>`, as if it took a value
