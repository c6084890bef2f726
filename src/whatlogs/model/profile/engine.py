"""How the versions of V8 in the runtimes differ, as far as the language goes."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from whatlogs.model.messages import MessageTable


class Sort(Enum):
    """How a short array is sorted, which a comparator that logs or is inconsistent can tell."""

    LINEAR_INSERTION = auto()  # and an unstable quicksort for more than ten elements
    RUN_THEN_BINARY_INSERTION = auto()
    RUN_FROM_EIGHT_ITEMS = auto()  # and only binary insertion for fewer
    BINARY_INSERTION = auto()


class Engine(NamedTuple):
    """What one JavaScript engine does its own way. The defaults are those of Node 24."""

    edition: int = 2025  # of ECMA-262
    sort: Sort = Sort.RUN_THEN_BINARY_INSERTION
    messages: MessageTable | None = None  # None if it words every error as Node 24 does
    checks_before_destructuring: bool = False  # `{a} = null` fails before it tries to read `a`
    # As in ES2018: `await p` is `new Promise(r => r(p)).then(...)`, and async generators await more.
    await_wraps_promises: bool = False
    rounds_powers_well: bool = True
    explains_json_errors: bool = True
    explains_call_receivers: bool = False  # `call` and `apply` on what is no function
    stack_keeps_first_message: bool = False
    names_namespace_writes: bool = False  # an assignment to an export has a message of its own
    unusable_buffer: str = "detached"  # what an error calls the buffer of a view that has lost its bytes

    @property
    def has_es2020_syntax(self) -> bool:
        return self.edition >= 2020

    @property
    def has_new_regexps(self) -> bool:
        """Whether it has the flags `d` and `v`, modifiers and duplicate group names, and shows flags in errors."""
        return self.edition >= 2025

    def word(self, message: str) -> str | None:
        """An error's message in this engine's words, or None if they are not known."""
        return self.messages.word(message) if self.messages else str(message)
