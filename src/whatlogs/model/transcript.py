"""What each statement of a program gave, printed or threw, when it was run as at a console."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from whatlogs.model.notices import Notice
from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Span


class Kind(StrEnum):
    UNDEFINED = "undefined"
    NULL = "null"
    BOOLEAN = "boolean"
    NUMBER = "number"
    BIGINT = "bigint"
    STRING = "string"
    SYMBOL = "symbol"
    FUNCTION = "function"
    ARRAY = "array"  # typed arrays and `arguments` too
    OBJECT = "object"
    MAP = "map"
    SET = "set"
    PROMISE = "promise"
    ERROR = "error"
    HOLE = "hole"
    UNKNOWN = "unknown"  # a getter, a cycle, what is too deep or too long, or what whatlogs cannot know


class Snapshot(NamedTuple):
    """A JavaScript value as it was at one moment. Taking one runs none of the program's code."""

    kind: Kind
    # A primitive's value, also a boxed one's; a symbol's description, an error's message or a promise's state.
    # A date has its time, and a regular expression its literal. All strings but `shown` are UTF-16 code units.
    primitive: bool | float | int | str | None = None
    name: str = ""  # of its class, or a function's or an error's own
    items: tuple[Snapshot, ...] = ()  # elements or members, a map's keys and values in turn, or a promise's result
    properties: tuple[tuple[str, Snapshot], ...] = ()  # its own enumerable ones, in order
    shown: str = ""  # as the runtime's console shows it; only for the outermost value
    string: str | None = None  # `String(value)`, where that is known without running the program's code
    hidden: tuple[tuple[str, Snapshot], ...] = ()  # those that are not enumerable, or have a symbol for a key


class Print(NamedTuple):
    """One call of `console.log`, `alert` or their like."""

    text: str
    arguments: tuple[Snapshot, ...]
    calls: tuple[Span, ...]  # the call that printed, then those that led to it, outermost last
    position: int  # among all that the cell prints, from 0


@dataclass
class Execution:
    """One time that a probed statement ran."""

    value: Snapshot | None = None  # of an expression, or what was declared, assigned or returned; None if it has none
    prints: list[Print] = field(default_factory=list)  # while it ran
    later_prints: list[Print] = field(default_factory=list)  # by the jobs that it led to
    thrown: Snapshot | None = None
    later_thrown: Snapshot | None = None  # the first error that one of those jobs left uncaught
    settled: Snapshot | None = None  # if `value` is a promise, the same promise once all jobs have ended
    updated: Snapshot | None = None  # for `x++` and its like, what `x` then holds; or the variable that it changes
    is_certain: bool = True  # or else other timings, or other values for an assumption, gave something else


class Probe(NamedTuple):
    """A statement to watch, or an expression such as the body of an arrow function."""

    span: Span
    may_throw: bool = False  # an error is claimed here, so if nothing catches it the cell goes on after it
    error: str | None = None  # its name, if the claim gives one; unless that is a SyntaxError, a name may be redeclared
    changes: str | None = None  # a global variable to look at afterwards


class Cell(NamedTuple):
    """One input to the console. All of its jobs end before the next one starts."""

    span: Span
    probes: tuple[Probe, ...] = ()


@dataclass
class Transcript:
    """What the last cell did."""

    executions: dict[Span, list[Execution]]  # for each probe, in the likeliest run; none if it was never reached
    prints: list[Print] = field(default_factory=list)
    errors: list[tuple[Span, Snapshot]] = field(default_factory=list)  # each uncaught one, with the statement it ended
    skipped: list[Span] = field(default_factory=list)  # statements that were refused, or that do not parse
    problem: Notice | None = None  # why the first of those was, or why the run stopped early
    ran_more_often: set[Span] = field(default_factory=set)  # probes of which only the first executions are kept
    cut_off: bool = False
    doubts: list[Notice] = field(default_factory=list)  # the assumptions behind executions that are not certain
