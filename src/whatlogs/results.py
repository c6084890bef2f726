"""What solving a puzzle gives: `Solution` inside the program, `Answer` in JSON and to Python callers."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from whatlogs.choices import Decision
from whatlogs.events import Event
from whatlogs.notices import Notice
from whatlogs.source import Source


class Runtime(StrEnum):
    BROWSER = "browser"
    NODE = "node"
    NODE_ESM = "node-esm"
    NODE10 = "node10"


@dataclass
class Outcome:
    """One distinct result of a puzzle."""

    lines: list[str]
    uncaught: list[str]
    endless: bool


@dataclass
class Run:
    """One run of the model, which its deviations replay."""

    outcome: Outcome  # so far, if it was refused
    deviations: tuple[Decision, ...] = ()
    events: list[Event] = field(default_factory=list)  # only when traced
    assumptions: list[Notice] = field(default_factory=list)
    remarks: list[Notice] = field(default_factory=list)
    refusal: Notice | None = None


@dataclass
class Solution:
    """A puzzle with no `runs` has no answer, and `problem` says why.

    An early SyntaxError is an answer with a `problem`: one run that prints nothing.
    """

    source: Source
    runtime: Runtime
    reason: Notice
    runs: list[Run] = field(default_factory=list)  # one per distinct outcome, likeliest first
    complete: bool = True
    assumptions: list[Notice] = field(default_factory=list)
    remarks: list[Notice] = field(default_factory=list)
    problem: Notice | None = None
    stopped: Run | None = None  # how far a refused run got


@dataclass
class Answer:
    path: str
    runtime: str
    complete: bool
    assumptions: list[str]
    message: str | None
    outcomes: list[Outcome]
    remarks: list[str]
