"""The Trace Event Format, which Perfetto and the DevTools Performance panel open. An outcome is a process."""

from __future__ import annotations

from collections import defaultdict

from whatlogs.analysis.state import LoopState
from whatlogs.events import AgentStarted, Called, Event, JobKind, Printed, Queued, Started, Uncaught, Waiting
from whatlogs.render.answer import caveats, outcome_title
from whatlogs.render.export.checksum import BLANK_CHECKSUM
from whatlogs.render.export.puzzle import ExportedPuzzle, outcome_notes
from whatlogs.render.text import one_line, safe_json, shortened
from whatlogs.render.walkthrough.names import Names
from whatlogs.render.wording import Wording

# Most work takes no virtual time, and a slice of no width can be neither seen nor nested.
STRETCH = 10  # microseconds from one event to the next, at least
NAME_LENGTH = 80
PROCESSES = 100  # more than there can be outcomes

Record = dict[str, object]


def trace_events(puzzle: ExportedPuzzle, words: Wording) -> str:
    solution = puzzle.solution
    records: list[Record] = []
    notes = [words("export.stretched", microseconds=STRETCH), *caveats(solution, words)]
    remarks = outcome_notes(solution, words)
    for index, run in enumerate(solution.runs):
        track = _Track(index + 1, run.events, words)
        track.name("process_name", f"{puzzle.name} · {outcome_title(solution, index, words)}")
        track.name("thread_name", words.runtime(solution.runtime))
        track.play(run.events)
        records += track.records
        notes += remarks[index]
    about = {"generator": BLANK_CHECKSUM, "runtime": solution.runtime, "notes": notes}
    return safe_json({"otherData": about, "displayTimeUnit": "ms", "traceEvents": records}) + "\n"


class _Track:
    def __init__(self, process: int, events: list[Event], words: Wording) -> None:
        self.records: list[Record] = []
        self._process = process
        self._words = words
        self._state = LoopState(events)
        self._names = Names(words, self._state)
        self._now = 0
        self._open: defaultdict[int, list[tuple[Record, int]]] = defaultdict(list)  # each stack's slices and starts
        self._scheduled: dict[int, Record] = {}  # when and where running code last queued a job, or made it wait

    @property
    def _thread(self) -> int:
        return self._process + self._state.agent * PROCESSES

    def name(self, what: str, name: str) -> None:
        self._record("M", what, "__metadata", args={"name": one_line(name)})

    def play(self, events: list[Event]) -> None:
        for event in events:
            self._now = max(self._now + STRETCH, round(event.time * 1000))
            self._state.apply(event)
            self._add(event)
            self._close(event.agent, len(self._state.stack))
        self._now += STRETCH
        for agent in self._open:
            self._close(agent, 0)  # a run that exits or is cut off leaves its stacks standing

    def _add(self, event: Event) -> None:
        match event:
            case Started():
                category = event.queue if event.queue and event.job.kind is not JobKind.SCRIPT else "script"
                self._begin(self._names.job(event.job), category, event)
                self._arrow(event)
            case AgentStarted():
                self.name("thread_name", self._names.agent(event.agent))
            case Called():
                self._begin(event.name or self._words("trace.anonymous"), "call", event)
            case Printed() | Uncaught():
                category = "console" if isinstance(event, Printed) else "uncaught"
                # The format also spells an instant event "i", but DevTools drops those.
                self._record("I", event.text, category, s="t", args={"text": event.text, **self._details(event)})
            case Queued() | Waiting() if self._state.stack:
                self._scheduled[event.job.id] = {"ts": self._now, "tid": self._thread}

    def _begin(self, name: str, category: str, event: Event) -> None:
        self._open[event.agent].append((self._record("X", name, category, args=self._details(event)), self._now))

    def _close(self, agent: int, depth: int) -> None:
        while len(self._open[agent]) > depth:
            record, start = self._open[agent].pop()
            record["dur"] = self._now - start

    def _arrow(self, event: Started) -> None:
        if (scheduled := self._scheduled.pop(event.job.id, None)) is not None:
            flow = len(self.records) * PROCESSES + self._process  # ids are shared by all processes
            self._record("s", event.job.api, "scheduling", id=flow, **scheduled)
            self._record("f", event.job.api, "scheduling", id=flow, bp="e")

    def _details(self, event: Event) -> Record:
        span = event.job.code if isinstance(event, Started) else event.span
        details: Record = {"virtual_ms": event.time}
        if span:
            details["line"] = span.line
        if span and span.source.label:
            details["file"] = span.source.label
        if event.rule:
            details["rule"] = event.rule
        return details

    def _record(self, phase: str, name: str, category: str, **fields: object) -> Record:
        record: Record = {"ph": phase, "name": one_line(shortened(name, NAME_LENGTH)), "cat": category}
        record |= {"pid": self._process, "tid": self._thread, "ts": self._now, **fields}
        self.records.append(record)
        return record
