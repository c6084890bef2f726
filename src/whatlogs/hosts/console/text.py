"""Text helpers that all consoles share: primitives, quotes and stack frames."""

import re
from typing import Protocol, runtime_checkable

from whatlogs.engine.core import Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.values import Symbol

# What follows the last frame on its line, an opening brace or a comma, belongs to the value.
STACK_FRAME = r"\n +(?:at .*?|\.\.\. \d+ lines matching cause stack trace \.\.\.)( \{|,)?(?=\n|$)"


@runtime_checkable
class PrintsItself(Protocol):
    """A host object that knows how the real one prints."""

    def console_text(self) -> str: ...


def without_stack_frames(text: str) -> str:
    return re.sub(STACK_FRAME, r"\1", text) if "\n " in text else text


def string_of(value: Value) -> str:
    """What `String(value)` returns."""
    return str(value) if isinstance(value, Symbol) else to_string(value)


def primitive_text(value: Value) -> str:
    """A primitive as a console shows it, such as `1n` or `-0`. A string gets no quotes."""
    if type(value) is int:
        return f"{to_string(value)}n"
    return "-0" if value == 0 and str(value) == "-0.0" else string_of(value)


def quote_for(text: str) -> str:
    """The first kind of quote that needs no escaping."""
    if "'" not in text:
        return "'"
    if '"' not in text:
        return '"'
    return "'" if "`" in text or "${" in text else "`"
