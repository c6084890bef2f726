"""Expressions that a puzzle awaits, returns or resolves a promise with."""

from whatlogs.quiz.layout import block
from whatlogs.quiz.levels import Level
from whatlogs.quiz.writer import PuzzleWriter

LOG_VALUE = "console.log(value);"
LOG_ERROR = "console.log(error.message);"


def thenable(writer: PuzzleWriter) -> str:
    """Declares an object with a `then` method, and gives its name."""
    name = writer.name("thenable")
    settle = writer.dice.pick(("resolve();", "resolve();", "resolve(Promise.resolve());", "setTimeout(resolve, 0);"))
    method = block("then(resolve)", [writer.log(), settle])
    writer.declarations.append(block(f"const {name} =", [f"{method},"]) + ";")
    return name


def sleep(writer: PuzzleWriter) -> str:
    declaration = "const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));"
    if declaration not in writer.declarations:
        writer.declarations.insert(0, declaration)
    return "sleep(0)"


def fulfilling(writer: PuzzleWriter) -> str:
    """A promise or thenable that fulfils, sooner or later."""
    if writer.reaches(Level.HARD) and writer.dice.chance(0.2):
        return thenable(writer)
    if writer.reaches(Level.MEDIUM) and writer.dice.chance(0.2):
        return sleep(writer)
    return "Promise.resolve()"


def rejection(writer: PuzzleWriter) -> str:
    return f"Promise.reject({writer.error()})"
