"""One run's console: when each piece of text appears, and why."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from whatlogs.analysis.causes import Causes
from whatlogs.events import CutOff, Exited, Printed, Uncaught
from whatlogs.model.results import Run, Solution
from whatlogs.model.source import Span
from whatlogs.render.answer import uncaught_message
from whatlogs.render.explanation import Explanation
from whatlogs.render.export.playback import Playback
from whatlogs.render.export.tables import LINE_LENGTH, Record, Tables, both_ends, shown
from whatlogs.render.line_explanation import explain_error, explain_line
from whatlogs.render.moments import Moment
from whatlogs.render.text import shortened, visible

MOST_EXPLAINED = 100


@dataclass
class Entry:
    """A line of the console."""

    kind: Literal["line", "error", "note"]
    pieces: list[tuple[int, str]]  # each with the position of its moment
    index: int = 0  # among the entries of its kind

    @property
    def text(self) -> str:
        return "".join(text for _, text in self.pieces)

    @property
    def position(self) -> int:
        return self.pieces[0][0]


class Console:
    def __init__(self, solution: Solution, run: Run, playback: Playback, tables: Tables) -> None:
        self._solution, self._run, self._playback, self._tables = solution, run, playback, tables
        self._words = tables.words
        self._causes = Causes(run.events)
        self.entries = self._entries(playback.moments)

    def _entries(self, moments: list[Moment]) -> list[Entry]:
        entries: list[Entry] = []
        open_line: Entry | None = None
        lines = errors = 0
        for position, moment in enumerate(moments):
            event = moment.event
            if isinstance(event, Printed):
                for index, text in enumerate(event.text.split("\n")):
                    if index or open_line is None:
                        entries.append(open_line := Entry("line", [], lines))
                        lines += 1
                    open_line.pieces.append((position, text))
                open_line = None if event.ends_line else open_line
            elif isinstance(event, Uncaught) and not event.warning:
                entries.append(Entry("error", [(position, uncaught_message(event.text, self._words))], errors))
                errors += 1
            elif isinstance(event, Exited | CutOff):
                entries.append(Entry("note", [(position, moment.what)]))
        return entries

    def lines(self, room: int) -> Iterator[Record]:
        head, tail = both_ends(len(self.entries), room)
        explained = {index for end in both_ends(len(self.entries), MOST_EXPLAINED) for index in end}
        for index in (*head, *tail):
            if tail and index == tail.start:
                step = self._playback.step_from(self.entries[head.stop].position)
                text = self._words("export.lines-left-out", count=tail.start - head.stop)
                yield {"kind": "note", "pieces": [(step, text)], "step": None, "why": None}
            entry = self.entries[index]
            yield {
                "kind": entry.kind,
                **({"number": entry.index + 1} if entry.kind == "line" else {}),
                "pieces": list(self._pieces(entry)),
                "step": self._playback.step_of(entry.position),
                "why": self._why(entry) if index in explained else None,
            }

    def _pieces(self, entry: Entry) -> Iterator[tuple[int, str]]:
        text, done = shortened(entry.text, LINE_LENGTH), 0
        for index, (position, piece) in enumerate(entry.pieces):
            if (part := text[done : done + len(piece)]) or not index:
                yield self._playback.step_from(position), visible(part)
            done += len(piece)

    def _why(self, entry: Entry) -> Record | None:
        solution, run, span = self._solution, self._run, self._playback.moments[entry.position].event.span
        if entry.kind == "line" and entry.index < len(run.outcome.lines):
            explanation = explain_line(solution, run, entry.index, self._words, self._causes)
        elif entry.kind == "error" and not entry.index and run.outcome.uncaught:
            explanation = explain_error(solution, run, self._words)
        else:
            return None
        sections = [
            {"kind": kind, "title": shown(title), "links": links}
            for kind, title, links in self._sections(explanation, span)
            if links
        ]
        return {"headline": shown(explanation.headline), "sections": sections}

    def _sections(self, explanation: Explanation, span: Span | None) -> Iterator[tuple[str, str, list[Record]]]:
        link, words = self._tables.link, self._words
        values = [
            link(words("summary.space").join(value.sentences), value.span, value.lesson.rule)
            for value in explanation.values
        ]
        yield "value", words("export.why-value"), values
        for chain in explanation.chains:
            yield "chain", chain.title, [link(each.text, each.span) for each in chain.links]
        # The first reason is about the line itself, and the others are about the line before it too.
        order = [link(text, None if index else span) for index, text in enumerate(explanation.reasons)]
        if lesson := explanation.lesson:
            order.append(link(lesson.text, rule=lesson.rule))
        yield "order", words("export.why-order"), order
        yield "doubt", "", [link(text) for text in explanation.caveats]
