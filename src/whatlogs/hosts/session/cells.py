"""Runs cells so that no failure stops the next statement, and no endless code stops the next cell."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from whatlogs.engine.core import Job, Realm, Throw, Value
from whatlogs.engine.core.coroutines import Coroutine, Steps
from whatlogs.engine.core.costs import JOB_COST
from whatlogs.engine.core.errors import NativeThrow, OutOfFuel
from whatlogs.engine.core.realm import GlobalBinding
from whatlogs.engine.core.values import MISSING
from whatlogs.engine.core.world import Loop, World
from whatlogs.engine.evaluator.arguments import ArgumentsObject
from whatlogs.engine.evaluator.cells import CompiledPart, Statement, compile_cell, hoist, holds_data, make_unknown
from whatlogs.engine.evaluator.probes import Frame
from whatlogs.events import JobKind
from whatlogs.hosts.base import Host
from whatlogs.model import limits
from whatlogs.model.notices import Assumption, Notice, Refusal
from whatlogs.model.transcript import Cell, Probe

FUEL_BETWEEN_JOBS = 20_000  # kept back, since an event loop cannot go on once it is cut off between jobs
STATEMENTS_AT_FULL_FUEL = 3  # once a cell has spent as much as these, each further one gets a twentieth

Failure = Throw | Refusal | OutOfFuel


@dataclass(eq=False)
class Turn:
    """One top-level statement as it ran, with the jobs that it led to."""

    statement: Statement
    doubt: Notice | None = None  # something that it assumed
    has_jobs: bool = False


class Session:
    """The world's supervisor while cells run. They are silent, and the puzzle follows them."""

    realm: Realm

    def __init__(self, world: World, cells: Sequence[Cell], *, strict: bool = False) -> None:
        self.world = world
        self.cells = cells
        self.frames: list[Frame] = []
        self.turns: list[Turn] = []
        self.turn: Turn | None = None  # the one that is running, or that led to the running job
        self._strict = strict
        self._cell = Cell(cells[0].span)
        self._turn_of_job: dict[Job, Turn | None] = {}
        self._declarations: dict[str, Statement] = {}  # the latest of each global name
        self._waiting: list[Statement] = []  # of the running part, and not yet finished
        self._fuel = self._job_fuel = self._spent_before_cell = 0
        self._is_dropping_jobs = self._is_over = False
        self._is_blocked = False  # a statement of the watched cell was cut off, so nothing is known to run after it
        world.supervisor = self

    def run(self, host: Host) -> Loop:
        world, fuel, traced = self.world, self.world.fuel, self.world.tracer.enabled
        self.realm = host.realm
        world.output.is_muted, world.tracer.enabled = True, False
        for cell in self.earlier_cells():
            yield from self.run_cell(host, cell, limits.EARLIER_CELL_FUEL, limits.EARLIER_CELL_JOB_FUEL)
        world.output.is_muted, world.tracer.enabled = False, traced
        world.choices.proposals.clear()
        world.site = None
        world.refuel(fuel)
        yield from self.go_on(host)

    def earlier_cells(self) -> Sequence[Cell]:
        return self.cells

    def go_on(self, host: Host) -> Loop:
        """Leaves the world to the puzzle."""
        world = self.world
        world.notices = {key: notice for key, notice in world.notices.items() if isinstance(notice.code, Assumption)}
        self._is_over = True
        yield from ()

    def run_cell(self, host: Host, cell: Cell, fuel: int, job_fuel: int) -> Loop:
        realm = self.realm
        self._cell, self._fuel, self._job_fuel, self._spent_before_cell = cell, fuel, job_fuel, self.world.fuel_spent
        for part in _joined(compile_cell(cell, strict=self._strict, is_module=realm.runtime.is_module)):
            declared: set[str] = set()
            self.world.refuel(fuel)
            job = Job(realm, "script", partial(self._start, host, part, declared), kind=JobKind.SCRIPT)
            try:
                yield from host.run_input(job, is_module=part.is_module)
            except OutOfFuel:  # Node waits for ever on an open port
                if not self.world.output.is_muted:
                    raise
            host.drop_timers()
            self._is_dropping_jobs = False
            for statement in self._waiting:  # behind an `await` or a statement that never ended
                self.never_finished(statement)
                make_unknown(realm, statement.names.declared)
            realm.redeclarable |= declared
            if self._is_blocked:
                return

    def _start(self, host: Host, part: CompiledPart, declared: set[str]) -> None:
        realm = self.realm
        this, given = (None, {}) if part.is_module else host.script_scope()
        if given:  # as to the function that Node wraps around a file
            given["arguments"] = ArgumentsObject(realm, list(given.values()), None)
        for name, value in given.items():
            realm.global_bindings[name] = GlobalBinding(value, constant=False)
        for statement in part.statements:
            if not statement.fault(realm.engine):
                try:
                    names = hoist(realm, statement, this, on_global_object=this is realm.global_object)
                except (Throw, Refusal):  # the window has such a name, and will not give it up
                    names = hoist(realm, statement, this, on_global_object=False)
                declared |= names
                self._declarations.update(dict.fromkeys(names, statement))
        self._waiting = list(part.statements)
        Coroutine(realm, self._run_statements(this)).drive(None, lambda end: None)

    def _run_statements(self, this: Value) -> Steps[Value]:
        realm, world, waiting = self.realm, self.world, self._waiting
        while waiting and waiting is self._waiting and not self._is_blocked:
            statement = waiting[0]
            self.begin_turn(turn := Turn(statement))
            is_heavy = world.fuel_spent - self._spent_before_cell > STATEMENTS_AT_FULL_FUEL * self._fuel
            world.refuel(self._fuel // 20 if is_heavy else self._fuel)
            world.site = statement.span
            try:
                if fault := statement.fault(realm.engine):
                    if not self.cannot_read(statement, fault):
                        make_unknown(realm, statement.names.declared)
                else:
                    yield from statement.run(realm, this)
            except (Throw, Refusal, OutOfFuel) as failure:
                world.refuel(self._fuel)
                self._fail(turn, failure)
            else:
                self._forget_uninitialised(statement)
            del waiting[0]
        world.refuel(self._job_fuel)
        return None

    def _forget_uninitialised(self, statement: Statement) -> None:
        """A declaration that ended in a claimed error leaves its names undeclared, as at a console."""
        if statement.program:
            bindings = self.realm.global_bindings
            for name in statement.program.body.declarations.lexical:
                if name in bindings and bindings[name].value is MISSING:
                    del bindings[name]

    def _fail(self, turn: Turn, failure: Failure, *, in_job: bool = False) -> None:
        """Makes unknown whatever the statement might have gone on to change."""
        realm, names, bindings = self.realm, turn.statement.names, self.realm.global_bindings
        self.failed(turn, failure, in_job=in_job)
        assigned, handled = set(names.assigned), set()
        # Any other error is likely what the statement was written to show, so that nothing more was meant to happen.
        if not isinstance(failure, Throw) or (isinstance(failure, NativeThrow) and failure.kind == "ReferenceError"):
            for called in self._called_by(turn.statement):
                assigned |= called.names.assigned & (self._declarations.keys() - called.names.local)
                if self.world.output.is_muted:  # or else the failure is reported, and can be weighed
                    handled |= called.names.handled - called.names.local
        changed = {name for name in assigned if not (name in bindings and bindings[name].constant)}
        changed |= {name for name in handled if holds_data(realm, name)}
        make_unknown(realm, changed if in_job else changed | names.declared)

    def _called_by(self, start: Statement) -> list[Statement]:
        """The statement, and those that declare a function or an object which it may have called."""
        found = [start]
        for statement in found:
            declarations = (self._declarations.get(name) for name in statement.names.handled)
            found += {each for each in declarations if each and each not in found}
        return found

    def job_made(self, job: Job) -> None:
        if not self._is_over:
            self._turn_of_job[job] = self.turn

    def run_job(self, job: Job) -> None:
        world = self.world
        is_frame = job.kind is JobKind.RENDERING  # never dropped, or no frame would follow; its callbacks are jobs
        if self._is_over or self._is_dropping_jobs or self._is_blocked or is_frame:
            world.pay(JOB_COST)
            if self._is_over or is_frame:
                job.steps()
            return
        outer, self.turn = self.turn, self._turn_of_job.get(job)
        if self.turn:
            self.turn.has_jobs = True
        try:
            world.pay(JOB_COST)
            if world.fuel < FUEL_BETWEEN_JOBS:
                raise OutOfFuel
            job.steps()
        except (Refusal, OutOfFuel) as failure:
            if isinstance(failure, OutOfFuel):
                self._is_dropping_jobs = True
                world.refuel(self._fuel)
                job.realm.host.drop_timers()
            if self.turn:
                self._fail(self.turn, failure, in_job=True)
            else:
                raise
        finally:
            self.turn = outer

    def noted(self, notice: Notice) -> None:
        return

    def uncaught(self, error: Value) -> bool:
        return not self._is_over

    # What follows does nothing for silent cells. A `Recorder` takes it all down.

    def begin_turn(self, turn: Turn) -> None:
        self.turn = turn
        self.turns.append(turn)

    def cannot_read(self, statement: Statement, why: Notice) -> bool:
        """Says whether that is the error which the statement is claimed to give."""
        return any(probe.may_throw and probe.span.start == statement.span.start for probe in self._cell.probes)

    def failed(self, turn: Turn, failure: Failure, *, in_job: bool) -> None:
        return

    def never_finished(self, statement: Statement) -> None:
        return

    def begin(self, probe: Probe | None) -> Frame:
        return Frame(probe)

    def gave(self, value: Value, *, is_update: bool) -> None:
        return

    def interrupted(self, frame: Frame) -> None:
        return

    def threw(self, frame: Frame, thrown: Throw, *, can_go_on: bool) -> bool:
        outer = self.frames[:-1]
        is_awaited = any(each.probe is None or each.probe.may_throw for each in outer)
        return can_go_on and bool(frame.probe and frame.probe.may_throw) and not is_awaited and not self._is_over


def _joined(parts: list[CompiledPart]) -> list[CompiledPart]:
    """An example that repeats several names is still one, and its timers must not fire between its declarations."""
    joined = parts[:1]
    for part in parts[1:]:
        earlier = joined[-1].statements
        declared = {name for each in part.statements for name in each.names.declared}
        if all(declared.isdisjoint(each.names.declared | each.names.read | each.names.assigned) for each in earlier):
            joined[-1] = CompiledPart(part.is_module, [*earlier, *part.statements])
        else:
            joined.append(part)
    return joined


def run_cells(host: Host) -> Loop:
    session = host.realm.world.supervisor
    assert isinstance(session, Session)
    return session.run(host)
