"""How the engines of the runtimes differ, as far as the language goes."""

from __future__ import annotations

from enum import Enum, auto

from whatlogs.model import limits
from whatlogs.model.messages import MessageTable
from whatlogs.model.records import NamedTuple


class Sort(Enum):
    """How a short array is sorted, which a comparator that logs or is inconsistent can tell."""

    LINEAR_INSERTION = auto()  # and an unstable quicksort for more than ten elements
    RUN_THEN_BINARY_INSERTION = auto()
    MERGE = auto()


class Engine(NamedTuple):
    """What one JavaScript engine does its own way. The defaults are those of Node 24."""

    edition: int = 2025  # of ECMA-262
    sort: Sort = Sort.RUN_THEN_BINARY_INSERTION
    shortest_sort_with_a_run: int = 2  # fewer items get only binary insertion
    messages: MessageTable | None = None  # None if it words every error as Node 24 does
    checks_before_destructuring: bool = False  # `{a} = null` fails before it tries to read `a`
    converts_keys_once: bool = False  # in `o[k] += 1` and `o[k]++`, as the standard says; V8 does so again to write
    # As in ES2018: `await p` is `new Promise(r => r(p)).then(...)`, and async generators await more.
    await_wraps_promises: bool = False
    rounds_powers_well: bool = True
    explains_json_errors: bool = True
    explains_call_receivers: bool = False  # `call` and `apply` on what is no function
    stack_keeps_first_message: bool = False
    names_namespace_writes: bool = False  # an assignment to an export has a message of its own
    names_namespace_reads: bool = False  # so has a read of an export in its dead zone
    rejects_strict_call_targets: bool = False  # in strict code, `f() = 1` is a SyntaxError
    strict_code_assigns_inherited_globals: bool = False  # `toString = 1` is not taken for undeclared
    unusable_buffer: str = "detached"  # what an error calls the buffer of a view that has lost its bytes
    # By machine. Real stacks hold fewer frames of a function with many variables, and more of an optimised one.
    call_depths: tuple[int, ...] = (limits.CALL_DEPTH, 6_901, 15_702, 8_803, 12_504)
    overflow_error: str = "RangeError"
    most_arguments: int | None = None  # None if only the stack limits them
    stack_trace_limit: int = 10
    # `stack` is inherited and holds only frames, and an error has `fileName`, `lineNumber` and `columnNumber`.
    errors_have_places: bool = False
    # A function's `length`, `name` and `prototype` are added when they are first used, which orders its keys.
    adds_function_keys_late: bool = False
    functions_own_caller: bool = True  # a sloppy function has its own `caller` and `arguments`
    native_code_has_own_line: bool = False  # in a builtin's `toString`
    has_exact_radix_digits: bool = False  # in `toString(3)` of a number
    guesses_dates_as_v8: bool = True  # in `Date.parse` of what is not quite a date

    @property
    def has_es2020_syntax(self) -> bool:
        return self.edition >= 2020

    @property
    def has_new_regexps(self) -> bool:
        """Whether it has modifiers and duplicate group names."""
        return self.edition >= 2025

    def has_regexp_flags(self, flags: str) -> bool:
        return ("d" not in flags or self.edition >= 2022) and ("v" not in flags or self.edition >= 2024)

    def word(self, message: str) -> str | None:
        """An error's message in this engine's words, or None if they are not known."""
        return self.messages.word(message) if self.messages else str(message)
