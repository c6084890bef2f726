"""One run's steps, as the viewer plays them."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Hashable, Iterator

from whatlogs.events import Called, Ended, JobInfo, JobKind, Printed, Started, Variables
from whatlogs.model.results import Run
from whatlogs.render.explanation import QUOTED_LENGTH
from whatlogs.render.export.tables import Record, Tables, both_ends, shown, uncited
from whatlogs.render.moments import NOTHING, PLAIN_THIS, Listed, Moment, Moments
from whatlogs.render.text import shortened
from whatlogs.render.walkthrough.names import milliseconds

LISTED_IN_A_LONG_RUN = 6  # the lists are most of its size


class Playback:
    """A position is a place among all the run's moments. A step is a place among those that are kept."""

    def __init__(self, run: Run, room: int, tables: Tables) -> None:
        self._tables, self._words = tables, tables.words
        self._moments = Moments(run.events, tables.words, run)
        self._names = self._moments.names
        self.moments = self._moments.all
        self._head, self._tail = both_ends(len(self.moments), room)
        self._kept = [*self._head, *self._tail]
        self._lists: dict[Listed, int] = {}
        self._known_lists: dict[int, int] = {}  # by identity, since moments share their lists and hashing is slow
        self._scopes: dict[Variables, int] = {}
        self._calls: dict[Called, int] = {}

    def step_of(self, position: int) -> int | None:
        """The step that shows a moment, or None if it is left out."""
        return self.step_from(position) if position in self._head or position in self._tail else None

    def step_from(self, position: int) -> int:
        """The first step by which a moment has happened."""
        return min(bisect_left(self._kept, position), len(self._kept) - 1)

    def record(self) -> Record:
        words = self._words
        steps = list(self._steps())
        return {
            "queues": [{"kind": queue, "title": words(f"export.queue.{queue}")} for queue in self._moments.queues],
            "agents": [shown(self._names.agent(agent)) for agent in self._moments.agents],
            "steps": steps,
            "totalSteps": len(self.moments),
            "gap": self._gap(),
            "lists": list(map(self._list, self._lists)),
            "scopes": list(map(self._scope, self._scopes)),
            "iterations": list(self._iterations()),
            "jobs": list(self._jobs()),
        }

    def _gap(self) -> Record | None:
        if not self._tail:
            return None
        first, last = self._head.stop + 1, self._tail.start
        return {"step": self._head.stop, "text": self._words("export.steps-left-out", first=first, last=last)}

    def _steps(self) -> Iterator[Record]:
        seen: Counter[Hashable] = Counter()
        for position, moment in enumerate(self.moments):
            happening = self._happening(moment)
            seen[happening] += 1
            if position in self._head or position in self._tail:
                yield {"number": position + 1, "key": self._tables.key((happening, seen[happening]))} | self._step(
                    moment
                )

    def _happening(self, moment: Moment) -> Hashable:
        """What happens, in terms that hold in any run: a job is known by its code, not by its id or its queue."""
        event, place = moment.event, self._tables.listings.place
        if job := _job_of(moment):
            return type(event).__name__, job.kind, job.api, job.kind is not JobKind.SCRIPT and place(job.site), job.hint
        return type(event).__name__, place(moment.span), isinstance(event, Printed) and event.text

    def _step(self, moment: Moment) -> Record:
        tables = self._tables
        step = {
            "kind": type(moment.event).__name__.lower(),
            "time": tables.text(self._words("export.clock", time=milliseconds(moment.event.time))),
            "place": tables.listings.place(moment.span),
            "what": tables.text(self._what(moment)),
            "why": tables.text(uncited(moment.why, moment.rule)),
            "agent": self._moments.agents.index(moment.agent),
            "lanes": [self._lane(moment, agent) for agent in self._moments.agents],
            **tables.cite(moment.rule),
        }
        if job := _job_of(moment):
            step["job"] = self._id(job)
        if moment.variables and self._moments.has_variables:
            step["scope"] = self._scopes.setdefault(moment.variables, len(self._scopes))
        return step

    def _what(self, moment: Moment) -> str:
        if isinstance(moment.event, Printed):
            return self._words("export.prints", text=shortened(moment.event.text, 2 * QUOTED_LENGTH))
        return moment.what

    def _lane(self, moment: Moment, agent: int) -> list[int]:
        lane = moment.lanes.get(agent)
        lists = (lane.stack, *lane.queues, lane.waiting) if lane else (NOTHING,) * (len(self._moments.queues) + 2)
        for listed in lists:
            if id(listed) not in self._known_lists:
                self._known_lists[id(listed)] = self._lists.setdefault(listed, len(self._lists))
        return [self._known_lists[id(listed)] for listed in lists]

    def _list(self, listed: Listed) -> Record:
        members = listed.members[:LISTED_IN_A_LONG_RUN] if self._tail else listed.members
        items = list(map(self._item, members, listed.names))
        return {"items": items, **self._more(listed.total - len(items))}

    def _item(self, member: JobInfo | Called, name: str) -> tuple[str, str, int]:
        label = self._names.state.label(member) if isinstance(member, JobInfo) else ""
        return self._id(member), label, self._tables.text(name.removeprefix(label).lstrip())

    def _id(self, member: JobInfo | Called) -> str:
        if isinstance(member, JobInfo):
            return f"j{member.id}"
        return f"c{self._calls.setdefault(member, len(self._calls))}"

    def _more(self, count: int) -> Record:
        return {"more": self._tables.text(self._words("trace.more", count=count))} if count else {}

    def _scope(self, seen: Variables) -> Record:
        this = [] if seen.this in PLAIN_THIS else [("this", seen.this, "this")]
        text = self._tables.text
        variables = [
            (text(name), None if value is None else text(value), scope) for name, value, scope in (*seen.names, *this)
        ]
        return {"variables": variables, **self._more(seen.more)}

    def _iterations(self) -> Iterator[Record]:
        number = -1
        for step, position in enumerate(self._kept):
            if self.moments[position].iteration != number:
                number = self.moments[position].iteration
                yield {"step": step, "number": number, "title": self._names.iteration(number)}

    def _spans(self) -> Iterator[tuple[Started, int, int]]:
        stacks: dict[int, list[tuple[Started, int]]] = {}
        for position, moment in enumerate(self.moments):
            running = stacks.setdefault(moment.agent, [])
            if isinstance(moment.event, Started):
                running.append((moment.event, position))
            elif isinstance(moment.event, Ended):
                yield (*running.pop(), position)
        yield from ((*each, len(self.moments) - 1) for running in stacks.values() for each in running)

    def _jobs(self) -> Iterator[Record]:
        for started, first, last in self._spans():
            if first in self._head or last in self._tail:
                job, name = started.job, self._names.job(started.job)
                yield {
                    "id": self._id(job),
                    "lane": "script" if job.kind is JobKind.SCRIPT or started.queue is None else started.queue,
                    "agent": self._moments.agents.index(started.agent),
                    "first": self.step_from(first),
                    "last": bisect_right(self._kept, last) - 1,
                    "label": self._tables.text(self._names.state.label(job) or name),
                    "name": self._tables.text(name),
                }


def _job_of(moment: Moment) -> JobInfo | None:
    return getattr(moment.event, "job", None)
