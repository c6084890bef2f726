"""The state of the event loop, rebuilt by applying a run's events one at a time."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from whatlogs.analysis.namesakes import distinctions
from whatlogs.events import (
    AgentStarted,
    Called,
    Cancelled,
    Ended,
    Event,
    JobInfo,
    JobKind,
    PageChanged,
    Painted,
    Printed,
    Queue,
    Queued,
    Returned,
    Started,
    Wait,
    Waiting,
)
from whatlogs.model.rules.modules import ModuleRule
from whatlogs.model.source import Span

# The letter in a job's label stands for its queue. A waiting job gets the letter of the queue that it will enter.
LETTERS: dict[Queue | Wait, str] = {
    Queue.MICROTASK: "M",
    Queue.TICK: "N",
    Queue.TASK: "T",
    Queue.FRAME: "F",
    Queue.TIMERS: "T",
    Queue.POLL: "P",
    Queue.CHECK: "I",
    Queue.CLOSE: "C",
    Wait.PROMISE: "M",
    Wait.TIMER: "T",
    Wait.FRAME: "F",
    Wait.IDLE: "T",
    Wait.NETWORK: "T",
    Wait.BROADCAST: "T",
    Wait.HISTORY: "T",
    Wait.PORT: "T",
    Wait.IO: "P",
}
# Ticks lead because they usually run first.
QUEUE_ORDER = sorted(Queue, key=lambda queue: queue is not Queue.TICK)


def _owners(events: Sequence[Event]) -> dict[int, int]:
    """A job that never starts belongs where it was queued, or else where the same call's other messages went."""
    queued = {event.job.id: event.agent for event in events if isinstance(event, Queued)}
    owners = queued | {event.job.id: event.agent for event in events if isinstance(event, Started)}
    messages = [event for event in events if isinstance(event, Waiting) and event.on is Wait.PORT]
    receivers = {(each.agent, each.job.site): owners[each.job.id] for each in messages if each.job.id in owners}
    return {each.job.id: receivers.get((each.agent, each.job.site), each.agent) for each in messages} | owners


class LoopState:
    """The loop at one moment. Queues and `waiting` map job ids, oldest first; `stack` has the innermost last.

    `stack` is that of `agent`, whose event was the latest. The queues hold the jobs of every agent: see `agent_of`.
    """

    def __init__(self, events: Sequence[Event] = ()) -> None:
        """`events` are not applied: they only tell in advance which jobs have namesakes, and where each will run."""
        self.agent = 0
        self.agents = {0: ""} | {event.agent: event.name for event in events if isinstance(event, AgentStarted)}
        self.stacks: defaultdict[int, list[Started | Called]] = defaultdict(list)
        self._owners = _owners(events) if len(self.agents) > 1 else {}
        self.distinctions = distinctions(events)
        self.queues: dict[Queue, dict[int, JobInfo]] = {queue: {} for queue in Queue}
        self.waiting: dict[int, Waiting] = {}
        self.console: list[str] = []
        self.unpainted: list[str] = []  # changes to the page that are not on the screen yet
        self.time = 0.0
        self._line_is_open = False
        self._labels: dict[int, str] = {}
        self._label_counts: Counter[str] = Counter()

    def label(self, job: JobInfo) -> str:
        """A short id such as M1, or "" for a job that was never in a queue."""
        return self._labels.get(job.id, "")

    def agent_of(self, job: JobInfo) -> int:
        """The agent that runs a job, or would have."""
        return self._owners.get(job.id, 0)

    def queued_in(self, queue: Queue, agent: int) -> Collection[JobInfo]:
        jobs = self.queues[queue].values()
        return jobs if len(self.agents) == 1 else [job for job in jobs if self.agent_of(job) == agent]

    def waiting_in(self, agent: int) -> Collection[Waiting]:
        waits = self.waiting.values()
        return waits if len(self.agents) == 1 else [each for each in waits if self.agent_of(each.job) == agent]

    @property
    def stack(self) -> list[Started | Called]:
        return self.stacks[self.agent]

    @property
    def running(self) -> Started | None:
        return next((frame for frame in reversed(self.stack) if isinstance(frame, Started)), None)

    def span_of(self, event: Event) -> Span | None:
        """Where in the source the event that was just applied happens."""
        if isinstance(event, Started):
            return None if event.job.kind is JobKind.SCRIPT else event.job.code or event.job.site
        if isinstance(event, Called) and event.is_file:
            # No line calls a module that is imported.
            return event.span if event.rule is ModuleRule.REQUIRE_RUNS_AT_ONCE else Span(event.code.source, 0, 0)
        if isinstance(event, Called) and event.listening:
            return event.code
        return event.span if self.stack else None

    def apply(self, event: Event) -> None:
        self.time, self.agent = event.time, event.agent
        match event:
            case Queued():
                self._assign_label(event.job, event.queue)
                self.waiting.pop(event.job.id, None)
                self.queues[event.queue][event.job.id] = event.job
            case Started():
                if event.queue:
                    self.queues[event.queue].pop(event.job.id, None)
                self.waiting.pop(event.job.id, None)
                self.stack.append(event)
            case Ended():
                while self.stack and isinstance(self.stack.pop(), Called):
                    pass
            case Printed():
                unfinished = self.console.pop() if self._line_is_open else ""
                self.console += (unfinished + event.text).split("\n")
                self._line_is_open = not event.ends_line
            case PageChanged():
                self.unpainted.append(event.change)
            case Painted():
                self.unpainted = []
            case Waiting():
                self._assign_label(event.job, event.on)
                self.waiting[event.job.id] = event
            case Called():
                self.stack.append(event)
            case Returned():
                self.stack.pop()
            case Cancelled():
                self.waiting.pop(event.job.id, None)
                for jobs in self.queues.values():
                    jobs.pop(event.job.id, None)

    def _assign_label(self, job: JobInfo, place: Queue | Wait) -> None:
        if job.id not in self._labels:
            letter = LETTERS[place]
            self._label_counts[letter] += 1
            self._owners.setdefault(job.id, self.agent)
            self._labels[job.id] = f"{letter}{self._label_counts[letter]}"
