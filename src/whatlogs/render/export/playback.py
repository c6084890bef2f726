"""One run as the data that the page's script displays. All the logic and wording is done here."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from whatlogs.analysis.causes import Causes
from whatlogs.events import CutOff, Ended, Exited, JobKind, Printed, Started, Uncaught
from whatlogs.model.results import Run
from whatlogs.render.answer import uncaught_message
from whatlogs.render.explanation import QUOTED_LENGTH, chain_of
from whatlogs.render.export.listing import Listings
from whatlogs.render.moments import Listed, Moment, Moments
from whatlogs.render.text import shortened, visible
from whatlogs.render.walkthrough.names import Names, milliseconds
from whatlogs.render.wording import Wording

LINE_LENGTH = 400
STEPS_PER_LINE = 3  # one printed line is kept for this many steps
TAIL_SHARE = 5  # a fifth of what is kept comes from the end

Record = dict[str, object]


class Texts:
    """A table of texts. Steps repeat the same few names and sentences, so they hold positions in it."""

    def __init__(self) -> None:
        self.positions: dict[str, int] = {}

    def __call__(self, text: str) -> int:
        return self.positions.setdefault(visible(shortened(text, LINE_LENGTH)), len(self.positions))


def both_ends(total: int, room: int) -> tuple[range, range]:
    """The positions to keep when there are too many: mostly the first, and a few of the last."""
    if total <= room:
        return range(total), range(0)
    tail = room // TAIL_SHARE
    return range(room - tail), range(total - tail, total)


class Playback:
    def __init__(self, run: Run, room: int, listings: Listings, texts: Texts, words: Wording) -> None:
        self._listings, self._texts, self._words = listings, texts, words
        self._causes = Causes(run.events)
        moments = Moments(run.events, words, run)
        self._queues, self._all = moments.queues, moments.all
        self._head, self._tail = both_ends(len(self._all), room)
        self._kept = [*self._head, *self._tail]
        self._line_ranges = both_ends(len(self._causes.lines), room // STEPS_PER_LINE)

    def record(self) -> Record:
        words = self._words
        return {
            "queues": [{"kind": queue, "title": words(f"export.queue.{queue}")} for queue in self._queues],
            "steps": [self._step(position) for position in self._kept],
            "iterations": list(self._iterations()),
            "jobs": list(self._jobs()),
            "console": list(self._lines()),
            "mishaps": list(self._errors()),
            "total": f"{len(self._all):,}",
            "gap": self._gap(),
        }

    def _gap(self) -> Record | None:
        if not self._tail:
            return None
        first, last = self._head.stop + 1, self._tail.start
        return {"step": self._head.stop, "text": self._words("export.steps-left-out", first=first, last=last)}

    def _step(self, position: int) -> Record:
        moment = self._all[position]
        return {
            "number": position + 1,
            "time": self._texts(self._words("export.clock", time=milliseconds(moment.event.time))),
            "place": self._listings.place(moment.span) if moment.span else None,
            "what": self._texts(self._what(moment)),
            "why": self._texts(moment.why),
            "lists": [self._listed(each) for each in (moment.stack, *moment.queues, moment.waiting)],
        }

    def _what(self, moment: Moment) -> str:
        if isinstance(moment.event, Printed):
            return self._words("export.prints", text=shortened(moment.event.text, 2 * QUOTED_LENGTH))
        return moment.what

    def _listed(self, listed: Listed) -> list[int]:
        hidden = listed.total - len(listed.names)
        more = [self._words("trace.more", count=hidden)] if hidden else []
        return [self._texts(text) for text in (*listed.names, *more)]

    def _iterations(self) -> Iterator[Record]:
        number, names = -1, Names(self._words, self._causes.state)
        for step, position in enumerate(self._kept):
            if self._all[position].iteration != number:
                number = self._all[position].iteration
                yield {"step": step, "number": number, "title": names.iteration(number)}

    def _step_at(self, position: int) -> int:
        """The step that shows a moment, or the first step after it if it was left out."""
        return min(bisect_left(self._kept, position), len(self._kept) - 1)

    def _spans(self) -> Iterator[tuple[Started, int, int]]:
        stacks: dict[int, list[tuple[Started, int]]] = {}
        for position, moment in enumerate(self._all):
            running = stacks.setdefault(moment.agent, [])
            if isinstance(moment.event, Started):
                running.append((moment.event, position))
            elif isinstance(moment.event, Ended):
                yield (*running.pop(), position)
        yield from ((*each, len(self._all) - 1) for running in stacks.values() for each in running)

    def _jobs(self) -> Iterator[Record]:
        names = Names(self._words, self._causes.state)
        for started, first, last in self._spans():
            if first in self._head or last in self._tail:
                is_script = started.job.kind is JobKind.SCRIPT or started.queue is None
                yield {
                    "lane": "script" if is_script else started.queue,
                    "first": self._step_at(first),
                    "last": bisect_right(self._kept, last) - 1,
                    "label": self._texts(names.state.label(started.job) or names.job(started.job)),
                    "name": self._texts(names.job(started.job)),
                }

    def _lines(self) -> Iterator[Record]:
        counts = [moment.printed for moment in self._all]
        head, tail = self._line_ranges
        for index in (*head, *tail):
            if tail and index == tail.start:
                text = self._words("export.lines-left-out", count=tail.start - head.stop)
                yield {"kind": "gap", "step": self._step_at(bisect_right(counts, head.stop)), "text": self._texts(text)}
            line = self._causes.lines[index].text
            quoted = self._words("answer.quoted", text=shortened(line, QUOTED_LENGTH))
            chain = chain_of(self._causes, index, quoted, self._words)
            links = [
                self._words("export.at-line", line=link.line, text=link.text) if link.line else link.text
                for link in chain.links
            ]
            yield {
                "kind": "line",
                "number": index + 1,
                "step": self._step_at(bisect_right(counts, index)),
                "text": self._texts(line),
                "title": self._texts(chain.title),
                "chain": [self._texts(link) for link in links],
            }

    def _errors(self) -> Iterator[Record]:
        for step, position in enumerate(self._kept):
            moment = self._all[position]
            if isinstance(moment.event, Uncaught) and not moment.event.warning:
                text = uncaught_message(moment.event.text, self._words)
                yield {"kind": "error", "step": step, "text": self._texts(text)}
            elif isinstance(moment.event, Exited | CutOff):
                yield {"kind": "gap", "step": step, "text": self._texts(moment.what)}
