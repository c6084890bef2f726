"""The inside of a worker (Node's internal/main/worker_thread.js and internal/worker/io.js)."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from whatlogs.engine.core import Job, Realm, Throw, Value
from whatlogs.engine.core.fuel import charge
from whatlogs.engine.core.instances import ErrorObject
from whatlogs.engine.core.operations import enumerable_own_keys
from whatlogs.engine.core.output import Output
from whatlogs.engine.core.properties import DataProperty
from whatlogs.engine.core.threads import threads_of
from whatlogs.engine.core.values import Arguments, Key
from whatlogs.engine.core.world import Loop, World
from whatlogs.events import Exited, JobKind, Queue
from whatlogs.frontend.ir import Goal
from whatlogs.hosts.node.api.main_script import run_commonjs
from whatlogs.hosts.node.host import NodeHost
from whatlogs.hosts.node.loop.ports import Port
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.hosts.web.structured_clone import clone
from whatlogs.model.rules import Rule
from whatlogs.model.rules.workers import WorkerRule
from whatlogs.model.source import Source

LOADING_TIME = 2.0  # ms from `online` to the first line of the script
LOOP_START_TIME = 0.3  # ms from the end of the script
FIRST_OUTPUT_TIME, OUTPUT_TIME = 1.5, 0.03  # ms
ERROR_TIME = 3.0  # ms to serialize an error


class Owner(Protocol):
    """The `Worker` object. These methods are called in the worker, and act in the thread that made it."""

    realm: Realm
    heard: set[Key]  # the events that have ever had a listener

    def announce(self, event: str, *arguments: Value) -> None: ...

    def announce_exit(self, code: int) -> None: ...


class InternalPort(Port):
    """An end of the channel over which Node itself talks to a worker."""

    started = True

    def schedule(self, job: Job) -> None:
        is_output = job.api == "worker.stdout"
        job.trace_queued(Queue.POLL, WorkerRule.WORKER_PRINTS_THROUGH_MAIN_THREAD if is_output else None)

    def run(self, api: str, steps: Callable[[], object], kind: JobKind = JobKind.INTERNAL, delay: float = 0) -> Job:
        """Has the thread of this end run `steps`."""
        job = Job(self.realm, api, steps, kind=kind)
        self.enqueue(job, delay)
        return job


class ForwardedOutput(Output):
    """A worker's stdout. It sends one batch, and holds what follows until the other thread has asked for more."""

    def __init__(self, inside: InternalPort, outside: InternalPort) -> None:
        super().__init__(inside.realm.tracer)
        self.doubtful = outside.realm.output.doubtful
        self._inside, self._outside = inside, outside
        self._held: list[str] = []

    def write(self, units: str, arguments: Arguments = ()) -> None:
        if not self._inside.realm.world.output.is_muted:
            self._inside.realm.clock.advance(OUTPUT_TIME if self.units else FIRST_OUTPUT_TIME)
            charge(len(units))
            self.units += len(units)
            self._held.append(units)
            if not self._inside.referenced:
                self.flush()

    def flush(self) -> None:
        batch, self._held = self._held, []
        self._inside.referenced = bool(batch)  # the worker lives until it is answered
        if batch:
            self._outside.run("worker.stdout", lambda: self._print(batch))

    def _print(self, batch: list[str]) -> None:
        for units in batch:
            self._outside.realm.output.write(units)
        self.ask_for_more()

    def ask_for_more(self) -> None:
        """The reading thread does this after each batch, and once when it begins to read."""
        job = self._inside.run("worker.stdout drained", self.flush)
        threads_of(job.realm).races_only_if(job, lambda: self.units > 0)


class WorkerHost(NodeHost):
    """Node on another thread. What would end the process ends only the worker."""

    owner: Owner
    output: ForwardedOutput

    def __init__(self, puzzle: Puzzle, world: World, script: Source) -> None:
        super().__init__(puzzle, world)
        self.script = script
        self._errors: list[Value] = []
        self._natural_code: int | None = None

    def run(self) -> Loop:
        realm = self.realm
        self.owner.announce("online")
        realm.clock.advance(LOADING_TIME)
        yield realm.clock.now
        yield from super().run()
        self.output.flush()
        for error in self._errors:
            realm.clock.advance(ERROR_TIME)
            self.owner.announce("error", self._copy_error(error))
        self.close_ports()
        realm.clock.advance(threads_of(realm).stopping_time(lambda: "exit" in self.owner.heard))
        self.owner.announce_exit(self.lifecycle.exit_code(1 if self._errors else self._natural_code or 0))

    def close_ports(self) -> None:
        for port in self.ports.open:
            if type(port.other) is Port:
                port.tell_other_end()

    def report_uncaught(self, error: Value, text: str, *, in_promise: bool, rule: Rule | None = None) -> None:
        self._errors.append(error)

    def _start(self) -> None:
        is_module = self.puzzle.runtime.is_module
        try:
            self.modules.compile(self.script, Goal.MODULE if is_module else Goal.COMMONJS)
        except Throw as thrown:  # a syntax error, which ends only this worker
            self.report_exception(thrown)
            self.drain.exit_if_fatal()
        if is_module:
            self._main_module.run(self.script)
        else:
            run_commonjs(self.realm, self.script)
        self.drain.run()
        self.realm.clock.advance(LOOP_START_TIME)

    def _exit_naturally(self) -> Exited:
        ending = super()._exit_naturally()
        self._natural_code = ending.code
        return ending

    def _copy_error(self, error: Value) -> Value:
        """Unlike a message, an error keeps its name and its own properties (internal/error_serdes.js)."""

        def copy_of(value: Value) -> Value:
            return clone(self.realm, value, "Worker", "postMessage", into=self.owner.realm)

        copy = copy_of(error)
        if isinstance(error, ErrorObject) and isinstance(copy, ErrorObject):
            copy.slots["name"] = DataProperty(copy_of(error.get("name")))
            copy.slots.update({key: copy_of(error.get(key)) for key in enumerable_own_keys(error)})
        return copy
