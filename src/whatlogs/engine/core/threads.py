"""Agents that run side by side, the messages between them, and their races.

Each agent keeps its own place on the one clock, and the one that is furthest behind takes the next step. A step is
never interrupted, so a busy agent gets ahead of the others. That is safe because all that they can see of it has a
time: a message lands when its receiver has got that far, and the output and the trace are sorted at the end.

Two things vary: how long a thread takes to start, and short pauses. Both are proposed only where two agents did
things that could come in either order (see `thread_races`), so a plain exchange of messages proposes nothing.
"""

from __future__ import annotations

import math
from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Callable, Iterator
from operator import itemgetter
from typing import Protocol, TypeVar

from whatlogs.engine.core.errors import OutOfFuel
from whatlogs.engine.core.jobs import Job
from whatlogs.engine.core.realm import Realm
from whatlogs.engine.core.thread_races import LONGEST_PAUSE, Knowledge, Mark, Start, StartUp, propose_swaps
from whatlogs.engine.core.world import Agent, World
from whatlogs.events import AgentStarted, Called, Ended, Event, Returned, Started, Wait
from whatlogs.model.choices import Decision, Variation
from whatlogs.model.notices import not_modelled
from whatlogs.model.rules.workers import WorkerRule

LATENCY = 0.1  # ms from a post to its landing
MOST_THREADS = 64
MARKS_OF_AN_ENDLESS_RUN = 500
CONSOLE = -1  # the place of what is printed; any other place is an agent's id
STOPPING_TIMES = (1.5, 0.2, 8.0)  # ms that a thread takes to end: usually, at best and at worst


class HasRealm(Protocol):
    realm: Realm


Spawned = TypeVar("Spawned", bound=HasRealm)


class Thread:
    """What the driver keeps about one agent."""

    def __init__(self, agent: Agent, now: float, pause: Decision, name: str = "") -> None:
        self.agent = agent
        self.name = name  # until the trace has announced it
        self.now = now
        self.children: list[Thread] = []  # they end with it
        self.stopped_at = math.inf  # what it did from then on never happened
        self.mail: list[tuple[float, Thread, Callable[[], object]]] = []  # by the moment at which each lands
        self.pause = pause  # the latest point at which it could have paused
        self.has_paused = False  # before its next step
        self.knows: Knowledge = {agent.id: 0}
        self.cause = self.knows  # what had to happen before the running task could
        self.history: list[tuple[int, Knowledge]] = [(0, self.knows)]  # what it knew once so many jobs were made
        self.loop_pass: int | None = None

    def next_turn(self) -> float:
        assert self.agent.next_moment is not None
        return max(self.now, self.agent.next_moment)

    def next_landing(self) -> float | None:
        return self.mail[0][0] if self.mail else None

    def land_mail(self) -> None:
        while self.mail and self.mail[0][0] <= self.agent.world.clock.now:
            moment, sender, land = self.mail.pop(0)
            if moment - LATENCY <= sender.stopped_at:
                land()


class Threads:
    """Drives a world from the moment that it has a second agent."""

    def __init__(self, world: World) -> None:
        if world.supervisor:
            raise not_modelled("Worker")
        self._world = world
        self._threads = [Thread(world.agents[0], world.clock.now, self._new_pause())]
        self._starts: dict[int, Start] = {}
        self._marks: defaultdict[int, list[Mark]] = defaultdict(list)
        self._lives: defaultdict[int, list[Mark]] = defaultdict(list)  # what an agent shows, and what stops it
        self._optional: dict[int, Callable[[], bool]] = {}
        self._stops: list[tuple[Decision, Callable[[], bool]]] = []
        self._messages: dict[Job, tuple[object, Knowledge]] = {}  # each with its channel, and what its sender knew
        self._written: tuple[list[Mark], list[Mark]] = [], []  # for each text, and for each uncaught error
        self._output_before = world.output.count_entries()
        self._events_before = len(world.tracer.events)
        self._fuel_at_step = world.fuel
        world.output.listener = None  # it goes by positions, which the sorting changes
        world.output.before_entry = self._note_output

    @property
    def running(self) -> Thread:
        return self._threads[self._world.running]

    def of(self, realm: Realm) -> Thread:
        return self._threads[realm.agent.id]

    def spawn(self, name: str, make_host: Callable[[], Spawned]) -> Spawned:
        """Adds an agent, which does nothing until `start`."""
        world = self._world
        if len(self._threads) > MOST_THREADS:
            raise not_modelled(f"new Worker() × {MOST_THREADS + 1}")
        kept = world.output.on_write, world.tracer.loop_pass
        host = make_host()
        thread = Thread(host.realm.agent, world.clock.now, self._new_pause(), name)
        thread.agent.next_moment, thread.loop_pass = None, world.tracer.loop_pass and 0
        world.output.on_write, world.tracer.loop_pass = kept
        self._threads.append(thread)
        self.running.children.append(thread)
        return host

    def start(self, realm: Realm, start_up: StartUp) -> None:
        thread, choices = self.of(realm), self._world.choices
        if thread.stopped_at == math.inf:
            took = choices.decide(Variation.THREAD_START, start_up.usual)
            stall = choices.decide(Variation.STALL, 0.0)
            self._starts[realm.agent.id] = Start(start_up, self._world.clock.now, took, stall)
            thread.now = thread.agent.next_moment = self._world.clock.now + took.value + stall.value
            thread.cause = thread.knows = self._tick() | thread.knows
            thread.history = [(0, thread.knows)]

    def stop(self, realm: Realm) -> None:
        """Ends an agent now, even if it has run on beyond this moment."""
        thread = self.of(realm)
        self._may_pause()
        self._lives[realm.agent.id].append(self._mark(None, None))
        self._cut_short(thread, self.running, self._world.clock.now)

    def has_started(self, realm: Realm) -> bool:
        start = self._starts.get(realm.agent.id)
        return start is not None and start.asked_at + start.took.value + start.stall.value <= self._world.clock.now

    def stopping_time(self, shows: Callable[[], bool]) -> float:
        took = self._world.choices.decide(Variation.THREADS, STOPPING_TIMES[0])
        self._stops.append((took, shows))
        return took.value

    def races_only_if(self, job: Job, shows: Callable[[], bool]) -> None:
        """Spares the search a job whose time makes no difference. `shows` is asked when the run is over."""
        self._optional[job.id] = shows

    def send(
        self, to: Realm, land: Callable[[], object], channel: object = None, job: Job | None = None, delay: float = 0
    ) -> None:
        """Has the agent of `to` call `land` between its tasks. That queues `job`, in order with its `channel`."""
        receiver, clock = self.of(to), self._world.clock
        if job:
            self._may_pause()
            mark = self._mark(to.agent.id, channel, delay=delay, job=job.id)
            self._messages[job] = channel, mark.knows
            self._lives[mark.agent].append(mark)
            job.trace_waiting(Wait.PORT, rule=WorkerRule.MESSAGE_IS_A_TASK_OF_THE_RECEIVER)
        moment = clock.now + delay + LATENCY
        insort(receiver.mail, (moment, self.running, land), key=itemgetter(0))
        to.agent.wake(moment)
        if job:
            self._may_pause()  # so that an answer can come before the sender's next task

    def task_starts(self, job: Job) -> None:
        thread = self.running
        if job in self._messages:
            channel, thread.cause = self._messages.pop(job)
            known = thread.knows
            thread.knows = known | {
                agent: count for agent, count in thread.cause.items() if count > known.get(agent, -1)
            }
            thread.history.append((self._world.jobs_made, thread.knows))
        else:
            channel, thread.cause = None, thread.history[bisect_left(thread.history, job.id, key=itemgetter(0)) - 1][1]
        own = self._world.running
        self._mark(own, channel, thread.cause | {own: thread.knows[own] + 1}, job=job.id)

    def run(self) -> None:
        """Takes over from `World.run` after a step of the main thread, and goes on until that thread ends."""
        world, main = self._world, self._threads[0]
        main.now, main.loop_pass = world.clock.now, world.tracer.loop_pass
        while main.agent.next_moment is not None:
            thread = min((each for each in self._threads if each.agent.next_moment is not None), key=Thread.next_turn)
            if thread.next_turn() == math.inf:  # all are idle
                thread.now = max(min(each.now, each.stopped_at) for each in self._threads)
            elif not thread.has_paused:
                thread.pause = self._new_pause()
                if thread.pause.value:
                    thread.now, thread.has_paused = thread.next_turn() + thread.pause.value, True
                    continue
            self._step(thread)

    def finish(self, ending: BaseException | None) -> None:
        """Puts the output and the trace in the order of time, and proposes other timings."""
        world = self._world
        if ending is None:
            self._stop_children(self._threads[0], self._threads[0].now)
        world.output.rearrange(self._output_before, *map(self._order_of, self._written))
        events = world.tracer.events
        events[self._events_before :] = sorted(self._real(events[self._events_before :]), key=lambda each: each.time)
        unseen = {job for job, shows in self._optional.items() if not shows()}
        for took, shows in self._stops:
            if shows():
                world.choices.propose(took, *STOPPING_TIMES)
        for place in (*self._marks.values(), *self._lives.values()):
            marks = [mark for mark in place if mark.job not in unseen]
            propose_swaps(world.choices, marks[: MARKS_OF_AN_ENDLESS_RUN if ending else None], self._starts)
        # A step that never ends hides what the others would do meanwhile. A run on less fuel is tried again anyway.
        never_yields = self._fuel_at_step - world.fuel > world.budget // 2
        if isinstance(ending, OutOfFuel) and never_yields:
            raise not_modelled("Worker + while (true)")

    def _step(self, thread: Thread) -> None:
        world = self._world
        world.running, world.tracer.loop_pass, thread.has_paused = thread.agent.id, thread.loop_pass, False
        world.clock.move_to(thread.now)
        self._fuel_at_step = world.fuel
        if thread.name:
            world.site = None
            world.tracer.emit(AgentStarted(thread.name, rule=WorkerRule.WORKER_HAS_ITS_OWN_LOOP))
            thread.name = ""
        thread.agent.step()
        thread.now, thread.loop_pass = world.clock.now, world.tracer.loop_pass
        if thread.agent.id and thread.agent.next_moment is None:
            self._stop_children(thread, thread.now)

    def _cut_short(self, thread: Thread, stopper: Thread, moment: float) -> None:
        """Stops it. What it had yet to do has left no marks, so this proposes timings in which it gets further."""
        choices, start = self._world.choices, self._starts.get(thread.agent.id)
        if start and thread.agent.next_moment is not None and thread.next_turn() < math.inf:
            gap = thread.next_turn() - moment
            if gap <= LONGEST_PAUSE:
                choices.propose(stopper.pause, LONGEST_PAUSE)
            if gap < start.took.value - start.start_up.fastest:
                choices.propose(start.took, start.start_up.fastest)
        if start and moment < start.asked_at + start.start_up.slowest and not thread.name:
            choices.propose(start.took, start.start_up.slowest)
        thread.stopped_at, thread.agent.next_moment = min(thread.stopped_at, moment), None
        self._stop_children(thread, moment)

    def _stop_children(self, parent: Thread, moment: float) -> None:
        for child in parent.children:
            self._cut_short(child, parent, moment)

    def _new_pause(self) -> Decision:
        return self._world.choices.decide(Variation.THREADS, 0.0)

    def _may_pause(self) -> None:
        self.running.pause = pause = self._new_pause()
        self._world.clock.advance(pause.value)

    def _tick(self) -> Knowledge:
        thread, own = self.running, self._world.running
        thread.knows = thread.knows | {own: thread.knows[own] + 1}
        return thread.knows

    def _mark(
        self, place: int | None, channel: object, knows: Knowledge | None = None, delay: float = 0, job: int = 0
    ) -> Mark:
        thread, world, latest = self.running, self._world, self._tick()
        mark = Mark(world.clock.now + delay, world.running, channel, knows or latest, thread.cause, thread.pause, job)
        if place is not None:
            self._marks[place].append(mark)
        return mark

    def _note_output(self, is_error: bool) -> None:
        self._may_pause()
        mark = self._mark(CONSOLE, None)
        self._written[is_error].append(mark)
        self._lives[mark.agent].append(mark)

    def _order_of(self, written: list[Mark]) -> list[int]:
        real = (index for index, mark in enumerate(written) if mark.time <= self._threads[mark.agent].stopped_at)
        return sorted(real, key=lambda index: written[index].time)

    def _real(self, events: list[Event]) -> Iterator[Event]:
        """Leaves out what an agent did after it was stopped, except for ending what it was in the middle of."""
        begun_since = [0] * len(self._threads)
        for event in events:
            stopped_at = self._threads[event.agent].stopped_at
            if event.time <= stopped_at:
                yield event
            elif isinstance(event, Started | Called):
                begun_since[event.agent] += 1
            elif isinstance(event, Ended | Returned):
                if begun_since[event.agent]:
                    begun_since[event.agent] -= 1
                else:
                    event.time = stopped_at
                    yield event


def threads_of(realm: Realm) -> Threads:
    world = realm.world
    if world.threads is None:
        world.threads = Threads(world)
    return world.threads
