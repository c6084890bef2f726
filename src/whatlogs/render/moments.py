"""A run as a series of moments to step through, each with the whole state of the loop and why it comes now."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterable
from functools import cache
from itertools import islice, zip_longest

from whatlogs.analysis.ending import ending_of
from whatlogs.analysis.iterations import Section, outline_of
from whatlogs.analysis.moments import is_unnoticed, situation_at
from whatlogs.analysis.state import QUEUE_ORDER
from whatlogs.events import (
    Called,
    Cancelled,
    Ended,
    Event,
    JobInfo,
    Queue,
    Queued,
    Returned,
    Settled,
    Started,
    Variables,
    Waiting,
)
from whatlogs.model.records import NamedTuple
from whatlogs.model.results import Run
from whatlogs.model.rules import Rule
from whatlogs.model.source import Span
from whatlogs.render.walkthrough.model import Lesson
from whatlogs.render.walkthrough.narrator import Narrator
from whatlogs.render.walkthrough.value_notes import ValueNotes
from whatlogs.render.wording import Wording

PLAIN_THIS = ("globalThis", "undefined", "{}")
LISTED = 12  # of each queue, of what is waiting, and of the stack


class Listed(NamedTuple):
    """The first few names in a list that may hold thousands, and its length."""

    names: tuple[str, ...]
    total: int
    members: tuple[JobInfo | Called, ...] = ()  # what each name stands for


NOTHING = Listed((), 0)


class Lane(NamedTuple):
    """One agent's loop."""

    stack: Listed  # innermost first
    queues: tuple[Listed, ...]  # one for each of `Moments.queues`
    waiting: Listed


class Moment(NamedTuple):
    """The state just after one event. Its texts hold the puzzle's own characters: each medium must escape them."""

    event: Event
    iteration: int  # as in `Section`
    phase: Queue | None
    span: Span | None
    what: str
    why: str  # "" if what happens needs no reason
    lanes: dict[int, Lane]  # by agent, once it has started or been sent something
    printed: int  # lines so far
    last_line: str  # as it stands, since `process.stdout.write` may add to it
    rule: Rule | None = None  # the one that `why` ends by citing

    @property
    def agent(self) -> int:
        return self.event.agent

    @property
    def stack(self) -> Listed:
        return self.lanes[self.agent].stack

    @property
    def queues(self) -> tuple[Listed, ...]:
        return self.lanes[self.agent].queues

    @property
    def waiting(self) -> Listed:
        return self.lanes[self.agent].waiting

    @property
    def variables(self) -> Variables | None:
        return self.event.variables


class Moments:
    def __init__(self, events: list[Event], words: Wording, run: Run | None = None) -> None:
        """Given the `run` of these events, it explains surprising values too."""
        self._notes = ValueNotes(run, words)
        used = {event.queue for event in events if isinstance(event, Queued)}
        self.queues: list[Queue] = [queue for queue in QUEUE_ORDER if queue in used]
        self.waits = any(isinstance(event, Waiting) for event in events)
        self.has_variables = any(
            (seen := event.variables) and (seen.names or seen.this not in PLAIN_THIS) for event in events
        )
        self.all: list[Moment] = []
        self.iterations: list[int] = []  # where in `all` each begins
        self._words = words
        self._narrator = Narrator(words, events)
        self.names = self._narrator.names
        self._names: dict[JobInfo, str] = {}
        self._sentence = cache(words)
        self._lesson = cache(lambda rule: Lesson(rule, words.rule(rule)).cited)
        self.agents = [*self._narrator.state.agents]
        self._idle = Lane(NOTHING, (NOTHING,) * len(self.queues), NOTHING)
        self._lanes = {0: self._idle}
        self._upcoming: defaultdict[int, deque[Started]] = defaultdict(deque)
        for event in events:
            if isinstance(event, Started):
                self._upcoming[event.agent].append(event)
        outline = outline_of(events)
        sections = {outline.events[section.start]: section for section in outline.sections if outline.events}
        section = outline.sections[0]
        for event, following in zip_longest(events, events[1:]):
            section = sections.get(event, section)
            self._add(event, following, section)
        if self.all and (ending := self._narrator.names.ending(ending_of(outline, self._narrator.state))):
            self.all[-1] = self.all[-1]._replace(why=" ".join(ending), rule=None)

    def _add(self, event: Event, following: Event | None, section: Section) -> None:
        state = self._narrator.state
        leaving = stack[-1] if (stack := state.stacks[event.agent]) else None
        what = self._narrator.tell(event) or self._describe_exit(event, leaving)
        self._update_lists(event)
        if not what or self._is_dull(event, following):
            return
        if not self.all or (self.all[-1].iteration, self.all[-1].agent) != (section.iteration, event.agent):
            self.iterations.append(len(self.all))
        if isinstance(event, Started):
            self._upcoming[event.agent].popleft()
            purpose = self._narrator.purpose(event.job)
            what = self._words("moments.starts/silent" if purpose else "moments.starts", job=what, purpose=purpose)
        why, rule = self._why(event)
        self.all.append(
            Moment(
                event,
                section.iteration,
                section.phase,
                state.span_of(event),
                what,
                why,
                self._lanes,
                len(state.console),
                state.console[-1] if state.console else "",
                rule,
            )
        )

    def _is_dull(self, event: Event, following: Event | None) -> bool:
        """Says whether the next moment shows all that there is to see: its stack tells of the calls made."""
        if isinstance(event, Settled) and not event.rule:
            return is_unnoticed(event, following, self._narrator.state)
        return isinstance(event, Called) and not (event.rule or event.is_file)

    def _update_lists(self, event: Event) -> None:
        """Rebuilds only the lists that the event can have changed. Moments share the rest."""
        agents = {event.agent}
        if isinstance(event, Waiting | Queued | Cancelled):
            agents.add(self._narrator.state.agent_of(event.job))
        self._lanes = self._lanes | {agent: self._lane(agent, event) for agent in agents}

    def _lane(self, agent: int, event: Event) -> Lane:
        state = self._narrator.state
        stack, queues, waiting = self._lanes.get(agent, self._idle)
        if isinstance(event, Started | Ended | Called | Returned):
            frames = (frame.job if isinstance(frame, Started) else frame for frame in reversed(state.stack))
            stack = self._listed(frames, len(state.stack))
        waits = state.waiting_in(agent)
        if isinstance(event, Waiting) or len(waits) != waiting.total:
            waiting = self._listed((each.job for each in waits), len(waits))
        if isinstance(event, Queued | Started | Cancelled):
            queued = (state.queued_in(queue, agent) for queue in self.queues)
            queues = tuple(
                listed if len(jobs) == listed.total else self._listed(jobs, len(jobs))
                for listed, jobs in zip(queues, queued, strict=True)
            )
        return Lane(stack, queues, waiting)

    def _describe_exit(self, event: Event, leaving: Started | Called | None) -> str:
        """Describes an event that has no row in the trace, but shrinks the stack."""
        if isinstance(event, Ended):
            return self._words("moments.ended", job=self._job(event.job))
        if isinstance(event, Returned) and event.awaits and isinstance(leaving, Called) and not leaving.resumes:
            return self._words("moments.paused", function=self._frame(leaving))
        return ""

    def _why(self, event: Event) -> tuple[str, Rule | None]:
        if reason := self._notes.reason(event):
            return f"{self._notes.text(reason)} [{reason.rule}]", reason.rule
        if event.rule:
            return self._lesson(event.rule), event.rule
        situation = situation_at(event, self._narrator.state, next(iter(self._upcoming[event.agent]), None))
        return self._sentence(f"moments.why.{situation}") if situation else "", None

    def _job(self, job: JobInfo) -> str:
        if (name := self._names.get(job)) is None:
            name = self._names[job] = self._narrator.names.job(job)
        return name

    def _frame(self, frame: JobInfo | Called) -> str:
        return self._job(frame) if isinstance(frame, JobInfo) else frame.name or self._words("trace.anonymous")

    def _listed(self, members: Iterable[JobInfo | Called], total: int) -> Listed:
        first = tuple(islice(members, LISTED))
        return Listed(tuple(map(self._frame, first)), total, first)
