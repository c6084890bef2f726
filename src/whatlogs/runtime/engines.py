"""How the versions of V8 in the runtimes differ, as far as the language goes."""

from __future__ import annotations

import re
from enum import Enum, auto
from typing import NamedTuple

from whatlogs.results import Runtime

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
    rewordings: tuple[tuple[str, str], ...] = ()  # of error messages: Node 24's as a pattern, and this engine's
    shared_wordings: str = ".*"  # a pattern for the messages that are known to be as in Node 24
    rounds_powers_well: bool = True
    explains_json_errors: bool = True
    explains_call_receivers: bool = False  # `call` and `apply` on what is no function
    stack_keeps_first_message: bool = False

    def reword(self, message: str) -> str:
        for pattern, replacement in self.rewordings:
            if match := re.fullmatch(pattern, message, re.DOTALL):
                return match.expand(replacement)
        return message

    def knows_wording(self, message: str) -> bool:
        patterns = (self.shared_wordings, *(pattern for pattern, _ in self.rewordings))
        return any(re.fullmatch(pattern, message, re.DOTALL) for pattern in patterns)


_NO_ITERATOR = r" is not iterable \(cannot read property Symbol\(Symbol.iterator\)\)"
_NODE10_REWORDINGS = (
    (r"Cannot (read|set) properties of (\w+) \(\w+ ('.*')\)", r"Cannot \1 property \3 of \2"),
    (r"Cannot access '(.*)' before initialization", r"\1 is not defined"),
    (r"Cannot destructure property '(.*?)' of .*", r"Cannot destructure property `\1` of 'undefined' or 'null'."),
    (r"Cannot destructure '.*", "Cannot destructure 'undefined' or 'null'."),
    (rf"(?:object )?(undefined|null){_NO_ITERATOR}", r"Cannot read property 'Symbol(Symbol.iterator)' of \1"),
    (rf"(?:number|boolean) (\S+){_NO_ITERATOR}", r"\1 is not iterable"),
    (rf"object{_NO_ITERATOR}", "#<Object> is not iterable"),
    (r"(.*)( is not a function or its return value is not iterable)", r"\1(...)\2"),
    (r"Spread syntax requires .*", "Found non-callable @@iterator"),
    (r'(?:(?:number|boolean|object) (\S+)|string "(.*)") is not a function', r"\1\2 is not a function"),
    (r"object is not a function", "#<Object> is not a function"),
    (r"Promise constructor cannot be invoked without 'new'", "undefined is not a promise"),
    (r"(Converting circular structure to JSON).*", r"\1"),
    (r"(Invalid count value|The comparison function must be [^:]*): .*", r"\1"),
    (r"Unexpected token '(.*)'", r"Unexpected token \1"),
    (r"(Unexpected identifier) '.*", r"\1"),
    (r"(await is only valid in async function)s .*", r"\1"),
)
_NODE10_SHARED_WORDINGS = (
    r".* is not (defined|a function|a constructor|iterable)",
    r"Assignment to constant variable\.|Maximum call stack size exceeded|Invalid (array|string) length",
    r"Cannot (assign to read only|add|delete|redefine|define|create) property.*|.* which has only a getter",
    r"Cannot convert (undefined or null to object|object to primitive value|a Symbol value to a \w+)",
    r"Class constructor .* cannot be invoked without 'new'|Must call super constructor .*",
    r"Chaining cycle detected for promise .*|Generator is already running|Reduce of empty array with no initial value",
    r"Cannot mix BigInt .*|Cannot use 'in' operator .*|Right-hand side of 'instanceof' .*",
    r"Unexpected (token .* in JSON at position \d+|end of JSON input)|Identifier '.*' has already been declared",
)

ENGINES = {
    Runtime.NODE: Engine(),
    Runtime.NODE_ESM: Engine(),
    Runtime.BROWSER: Engine(sort=Sort.BINARY_INSERTION, explains_call_receivers=True, stack_keeps_first_message=True),
    Runtime.NODE10: Engine(
        edition=NODE10_EDITION,
        sort=Sort.LINEAR_INSERTION,
        rewordings=_NODE10_REWORDINGS,
        shared_wordings="|".join(_NODE10_SHARED_WORDINGS),
        rounds_powers_well=False,
        explains_json_errors=False,
    ),
}
