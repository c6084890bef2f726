"""How the versions of V8 in the runtimes differ, as far as the language goes."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

NODE10_EDITION = 2019


class Sort(Enum):
    """How a short array is sorted, which a comparator that logs or is inconsistent can tell."""

    LINEAR_INSERTION = auto()  # and an unstable quicksort for more than ten elements
    RUN_THEN_BINARY_INSERTION = auto()
    BINARY_INSERTION = auto()


class Engine(NamedTuple):
    """The defaults are those of Node 24."""

    edition: int = 2025  # of ECMA-262
    sort: Sort = Sort.RUN_THEN_BINARY_INSERTION
    messages: tuple[tuple[tuple[str, str], ...], str] = ((), ".*")
    checks_before_destructuring: bool = False  # `{a} = null` fails before it tries to read `a`
    # As in ES2018: `await p` is `new Promise(r => r(p)).then(...)`, and async generators await more.
    await_wraps_promises: bool = False
    rounds_powers_well: bool = True
    explains_json_errors: bool = True
    explains_call_receivers: bool = False  # `call` and `apply` on what is no function
    stack_keeps_first_message: bool = False
