"""Gives the commands their `--help` texts, which are in the wording's `help` topic."""

from importlib import import_module
from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from whatlogs.cli.common import RUNTIMES
from whatlogs.quiz.levels import Level
from whatlogs.render.wording import Wording, languages, locale_language, sentences

# The names in `typer.rich_utils` of the words that typer adds by itself.
TYPER_WORDS = {
    "ARGUMENTS_PANEL_TITLE": "arguments",
    "OPTIONS_PANEL_TITLE": "options",
    "COMMANDS_PANEL_TITLE": "commands",
    "DEFAULT_STRING": "default",
    "REQUIRED_LONG_STRING": "required",
}


class Command(TyperCommand):
    """A command whose help is all in the locale's language.

    The arguments are `Any` because their classes are click's in older releases of typer, and its own in newer ones.
    """

    def get_help_option(self, ctx: Any) -> Any:
        return _worded_option(super().get_help_option(ctx))

    def get_usage(self, ctx: Any) -> str:
        return _worded_usage(super().get_usage(ctx))

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _prepare_drawing()
        super().format_help(ctx, formatter)


class Group(TyperGroup):
    """The same for the list of commands."""

    def get_help_option(self, ctx: Any) -> Any:
        return _worded_option(super().get_help_option(ctx))

    def get_usage(self, ctx: Any) -> str:
        return _worded_usage(super().get_usage(ctx))

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _prepare_drawing()
        super().format_help(ctx, formatter)


def _worded_option(option: Any) -> Any:
    if option:
        option.help, option.metavar = Wording(locale_language())("help.option.help"), ""
    return option


def _worded_usage(usage: str) -> str:
    usage = usage.replace("[[", "[").replace("]]", "]")  # only newer releases of typer add brackets of their own
    return usage.replace("Usage: ", Wording(locale_language())("help.heading.usage"), 1)


def _prepare_drawing() -> None:
    words, drawing = Wording(locale_language()), import_module("typer.rich_utils")  # slow, and only help needs it
    for name, key in TYPER_WORDS.items():
        setattr(drawing, name, words(f"help.heading.{key}"))
    highlight = drawing.OptionHighlighter()

    def folded(text: Any) -> Any:
        """Chinese has no spaces to wrap at, so in a narrow column rich would otherwise cut a sentence short."""
        text = highlight(text)
        text.overflow = "fold"
        return text

    vars(drawing)["highlighter"] = folded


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
                if parameter.default is None:
                    parameter.show_default = False  # older releases would show `None`
            if isinstance(parameter, TyperOption) and parameter.is_flag:
                parameter.metavar = ""  # typer would show `<bool>`, as if it took a value
