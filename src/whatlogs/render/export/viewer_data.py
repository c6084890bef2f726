"""A solved puzzle as the data that the viewer draws, which `viewer/types.d.ts` describes."""

from __future__ import annotations

from itertools import zip_longest
from typing import Protocol

from whatlogs.events import Started
from whatlogs.model.results import Solution
from whatlogs.model.source import Source
from whatlogs.render.answer import nothing_printed, outcome_title
from whatlogs.render.export.console import Console
from whatlogs.render.export.guessing import Guessing
from whatlogs.render.export.listing import Listings
from whatlogs.render.export.playback import Playback
from whatlogs.render.export.puzzle import ExportedPuzzle
from whatlogs.render.export.tables import Record, Tables, shown
from whatlogs.render.export.tabs import Tab, notes, orders_without_tabs, runtime_names, runtime_note, setting, tabs_of
from whatlogs.render.summary import short_answer
from whatlogs.render.wording import Wording, sentences

STEPS_PER_PAGE, MOST_STEPS, FEWEST_STEPS = 4_500, 1_500, 300
STEPS_PER_LINE = 3  # one printed line is kept for this many steps


class Given(Protocol):
    """What came with a puzzle. The solver's `Options` and an `ExportedPuzzle` both tell."""

    @property
    def page(self) -> Source | None: ...

    @property
    def prelude(self) -> Source | None: ...

    @property
    def clicks(self) -> tuple[str, ...]: ...


def viewer_data(solution: Solution, given: Given, others: list[Solution], words: Wording) -> Record:
    """`solution` is traced and has no problem. `others` are from other runtimes, traced as `tabs_of` asks."""
    puzzle = ExportedPuzzle(solution, given.page, given.prelude, given.clicks)
    tabs = tabs_of(solution, others, words)
    tables = Tables(Listings(puzzle, [tab.run for tab in tabs], words), words)
    guessing = Guessing(tab.solution for tab in tabs if not tab.order)
    room = max(FEWEST_STEPS, min(MOST_STEPS, STEPS_PER_PAGE // len(tabs)))
    played = [_Played(tab, room, tables) for tab in tabs]
    records = [each.record(played, guessing) for each in played]
    return {
        "language": words.language,
        "name": shown(puzzle.name),
        "labels": sentences(words.language, "viewer"),
        "setting": list(map(shown, setting(puzzle, others, words))),
        "files": tables.listings.files,
        "tabs": records,
        "rules": tables.rules,
        "texts": tables.texts,
        "guess": guessing.syntax,
    }


class _Played:
    def __init__(self, tab: Tab, room: int, tables: Tables) -> None:
        self._tab, self._tables, self._line_room = tab, tables, room // STEPS_PER_LINE
        self._playback = Playback(tab.run, room, tables)
        self._console = Console(tab.solution, tab.run, self._playback, tables)
        self._output = [entry for entry in self._console.entries if entry.kind != "note"]

    def record(self, played: list[_Played], guessing: Guessing) -> Record:
        tab, tables, words = self._tab, self._tables, self._tables.words
        points = [] if tab.order else short_answer(tab.solution, words)
        told = {point.text for point in points}
        return {
            "id": tab.id,
            "group": tab.group_number,
            "runtime": runtime_names(tab.group, words),
            "runtimeNote": runtime_note(tab.group, words),
            "title": outcome_title(tab.solution, tab.order, words),
            **self._playback.record(),
            "lines": list(self._console.lines(self._line_room)),
            "nothing": "" if tab.run.outcome.lines else nothing_printed(tab.run.outcome, words),
            "notes": [
                shown(note) for note in (*notes(tab, words), *orders_without_tabs(tab, words)) if note not in told
            ],
            "summary": [{"kind": point.kind, **tables.link(point.text, point.span, point.rule)} for point in points],
            "parting": self._parting(played),
            "expected": guessing.expected(tab.solution, tab.run, self._console.entries, self._line_room),
        }

    def _parting(self, played: list[_Played]) -> Record | None:
        if not (parting := self._tab.parting):
            return None
        base = played[parting.base]
        pairs = enumerate(zip_longest(self._texts(), base._texts()))
        line = next((index for index, (ours, theirs) in pairs if ours != theirs), None)
        step, base_step = (None if line is None else each._step_towards(line) for each in (self, base))
        return {
            "from": parting.base,
            "step": step,
            "fromStep": base_step,
            "text": shown(parting.text),
            **self._tables.cite(parting.rule),
        }

    def _texts(self) -> list[tuple[str, str]]:
        """The output, without the wording of errors, which differs between runtimes that throw alike."""
        errors = self._tab.run.outcome.errors
        return [
            (entry.kind, errors[entry.index] if entry.kind == "error" and entry.index < len(errors) else entry.text)
            for entry in self._output
        ]

    def _step_towards(self, line: int) -> int | None:
        """The step that starts the job that prints a line, or else prints it. Past the output, the last step."""
        moments = self._playback.moments
        if line >= len(self._output):
            return self._playback.step_of(len(moments) - 1)
        position, previous = self._output[line].position, self._output[line - 1].position if line else 0
        starts = (
            each
            for each in range(position, previous, -1)
            if isinstance(moments[each].event, Started) and moments[each].agent == moments[position].agent
        )
        return self._playback.step_of(next(starts, position))
