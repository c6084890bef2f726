"""Expressions that a puzzle awaits, returns or resolves a promise with."""

from whatlogs.quiz.draft import Draft
from whatlogs.quiz.layout import block
from whatlogs.quiz.levels import Level

LOG_VALUE = "console.log(value);"
LOG_ERROR = "console.log(error.message);"


def thenable(draft: Draft) -> str:
    """Declares an object with a `then` method, and gives its name."""
    name = draft.name("thenable")
    settle = draft.dice.pick(("resolve();", "resolve();", "resolve(Promise.resolve());", "setTimeout(resolve, 0);"))
    method = block("then(resolve)", [draft.log(), settle])
    draft.declarations.append(block(f"const {name} =", [f"{method},"]) + ";")
    return name


def sleep(draft: Draft) -> str:
    declaration = "const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));"
    if declaration not in draft.declarations:
        draft.declarations.insert(0, declaration)
    return "sleep(0)"


def fulfilling(draft: Draft) -> str:
    """A promise or thenable that fulfils, sooner or later."""
    if draft.reaches(Level.HARD) and draft.dice.chance(0.2):
        return thenable(draft)
    if draft.reaches(Level.MEDIUM) and draft.dice.chance(0.2):
        return sleep(draft)
    return "Promise.resolve()"


def rejection(draft: Draft) -> str:
    return f"Promise.reject({draft.error()})"
