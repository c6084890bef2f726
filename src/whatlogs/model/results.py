"""What solving a puzzle gives, inside the program."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING

from whatlogs.events import Event
from whatlogs.model.choices import Decision
from whatlogs.model.notices import Notice
from whatlogs.model.profile import Runtime
from whatlogs.model.records import NamedTuple, Record, field
from whatlogs.model.source import Source

if TYPE_CHECKING:
    from whatlogs.model.provenance import Provenance

ENDLESS_LINES_COMPARED = 40


def bare_error(uncaught: str) -> str:
    """An uncaught error's text, without what the browser's console puts in front."""
    return uncaught.removeprefix("Uncaught ").removeprefix("(in promise) ")


class Outcome(Record):
    """One distinct result of a puzzle."""

    lines: list[str]
    uncaught: list[str]
    endless: bool

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Outcome) and vars(self) == vars(other)

    @property
    def errors(self) -> list[str]:
        return list(map(bare_error, self.uncaught))

    @property
    def identity(self) -> Hashable:
        """A key that is equal for equal outputs. Runs that were cut off count as the same if they begin alike."""
        return tuple(self.lines[:ENDLESS_LINES_COMPARED]) if self.endless else (tuple(self.lines), tuple(self.errors))


class Run(Record):
    """One run of the model, which its deviations replay."""

    outcome: Outcome  # so far, if it was refused
    deviations: tuple[Decision, ...] = ()
    events: list[Event] = field(default_factory=list)  # only when traced
    assumptions: list[Notice] = field(default_factory=list)
    remarks: list[Notice] = field(default_factory=list)
    refusal: Notice | None = None
    fuel_spent: int = 0
    busy: float = 0.0  # virtual ms that the puzzle's own work took
    tasks: int = 0  # that ran or were cancelled; with fewer than two, time decides no order
    runs_tasks_in_turn: bool = False  # all are its script's timeouts, of one delay, and none leads to another job
    provenance: Provenance | None = None  # only when traced
    last_value: str | None = None  # of a bare expression that ends the puzzle, as a console shows it; only when traced
    is_out_of_fuel: bool = False  # a run can also be cut off for printing too much, or for waiting for ever
    shortfall: int = 0  # the fuel that would have finished the counted loop in which it was cut off
    never_ends: bool = False  # that is proved, since it repeats
    fuel_to_identify: int = 0  # that it had spent when its output was enough for `Outcome.identity`


class Progress:
    """Lets another thread follow the long runs of one solution."""

    def __init__(self) -> None:
        self.long_runs = 0  # that have begun
        self.share_spent: Callable[[], float] = lambda: 0.0  # of the fuel of the latest


class WithFiles(NamedTuple):
    """What a puzzle would print if the files that it misses existed."""

    outcome: Outcome  # the likeliest
    is_only_order: bool
    text: str | None  # what each file was taken to hold, if that matters


class Solution(Record):
    """All that solving a puzzle found. With no `runs` there is no answer, and `problem` says why.

    An early SyntaxError is an answer with a `problem`: one run that prints nothing.
    """

    source: Source
    runtime: Runtime
    reason: Notice
    runs: list[Run] = field(default_factory=list)  # one per distinct outcome, likeliest first
    complete: bool = True
    stalled: list[Outcome] = field(default_factory=list)  # what only a stalling machine would print
    assumptions: list[Notice] = field(default_factory=list)
    remarks: list[Notice] = field(default_factory=list)
    problem: Notice | None = None
    stopped: Run | None = None  # how far a refused run got
    files: list[Source] = field(default_factory=list)  # the puzzle's other files, given or loaded; no package's
    name: str | None = None  # what those call `source`, if a comment or title names it
    with_files: WithFiles | None = None  # only when traced
    traits: tuple[str, ...] = ()  # only in a comparison: why the runtime departs from its counterpart
