"""What a run prints."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from whatlogs.engine.core.errors import OutOfFuel
from whatlogs.engine.core.fuel import charge
from whatlogs.engine.core.tracer import Tracer
from whatlogs.engine.core.values import Arguments
from whatlogs.events import Printed, Uncaught
from whatlogs.model import limits
from whatlogs.model.results import ENDLESS_LINES_COMPARED, Outcome
from whatlogs.model.rules import Rule
from whatlogs.model.utf16 import to_text


class Listener(Protocol):
    """Hears of each output, with the index that it has among the outcome's lines or uncaught errors."""

    def printed(self, positions: range, arguments: Arguments) -> None: ...

    def reported(self, position: int, text: str) -> None: ...


class Output:
    def __init__(self, tracer: Tracer, fuel_spent: Callable[[], int] = lambda: 0) -> None:
        self.on_write: Callable[[], None] | None = None  # lets a host charge time for output
        self.on_print: Callable[[str, Arguments], None] | None = None  # lets a transcript take it down
        self.before_entry: Callable[[bool], None] | None = None  # is told whether it is an uncaught error
        self.listener: Listener | None = None
        self.is_muted = False
        self.doubtful: dict[str, Callable[[], None]] = {}  # texts that may be wrong, and what to do if one is printed
        self.fuel_to_identify = 0  # as in `Run`
        self._tracer = tracer
        self._fuel_spent = fuel_spent
        self._chunks: list[str] = []
        self._uncaught: list[str] = []
        self._lines = self.units = 0

    def write(self, units: str, arguments: Arguments = ()) -> None:
        """Raw text: a line ends only at its line break. `arguments` are the values that it shows."""
        if self.is_muted:
            return
        text = to_text(units)
        self._count(text, self._lines - len(self._uncaught))
        if self.before_entry:
            self.before_entry(False)
        self._chunks.append(text)
        if self.listener:
            first = self._lines - len(self._uncaught) - text.count("\n")
            self.listener.printed(range(first, first + text.removesuffix("\n").count("\n") + 1), arguments)
        if self.on_print:
            self.on_print(text, arguments)
        if self._tracer.enabled:
            self._tracer.emit(Printed(text.removesuffix("\n"), text.endswith("\n")))
        if self.on_write:
            self.on_write()

    def report_uncaught(self, units: str, *, in_promise: bool, rule: Rule | None = None) -> None:
        text = to_text(units).partition("\n")[0]
        self._count(text + "\n", len(self._uncaught))
        if self.before_entry:
            self.before_entry(True)
        if self.listener:
            self.listener.reported(len(self._uncaught), text)
        self._uncaught.append(text)
        self._tracer.emit(Uncaught(text, in_promise, rule=rule))

    def count_entries(self) -> tuple[int, int]:
        return len(self._chunks), len(self._uncaught)

    def rearrange(self, since: tuple[int, int], texts: list[int], errors: list[int]) -> None:
        """Of the entries made `since` that count, keeps the ones with these indexes, in this order."""
        for entries, first, order in zip((self._chunks, self._uncaught), since, (texts, errors), strict=True):
            entries[first:] = [entries[first + index] for index in order]

    def outcome(self, *, endless: bool) -> Outcome:
        text = "".join(self._chunks)
        return Outcome(text.removesuffix("\n").split("\n") if text else [], self._uncaught, endless)

    def _count(self, text: str, position: int) -> None:
        if self._lines >= limits.OUTPUT_LINES or self.units >= limits.OUTPUT_UNITS:
            raise OutOfFuel
        self._lines += text.count("\n")
        self.units += len(text)
        self.check_wording(text)
        if position < ENDLESS_LINES_COMPARED:
            self.fuel_to_identify = self._fuel_spent()

    def check_wording(self, text: str) -> None:
        """Notes the assumption behind any doubtful text that this one holds."""
        charge(len(self.doubtful))
        for printed in [doubted for doubted in self.doubtful if doubted in text]:
            self.doubtful.pop(printed)()
