"""Takes down what the last cell does, as a `Transcript`."""

from __future__ import annotations

from collections.abc import Sequence

from whatlogs.engine.core import Job, JSObject, Promise, Throw, Value
from whatlogs.engine.core.describe import peek
from whatlogs.engine.core.errors import OutOfFuel
from whatlogs.engine.core.promises import Reaction
from whatlogs.engine.core.tracer import Tracer
from whatlogs.engine.core.values import Arguments
from whatlogs.engine.core.world import Loop, World
from whatlogs.engine.evaluator.cells import Statement
from whatlogs.engine.evaluator.probes import Frame, covers
from whatlogs.events import Event, JobKind
from whatlogs.hosts.base import Host
from whatlogs.hosts.session.cells import Failure, Session, Turn
from whatlogs.hosts.session.snapshots import UNKNOWN, WouldRunCode, snapshot
from whatlogs.model import limits
from whatlogs.model.notices import EARLY_ERRORS, Assumption, Notice, Problem, Refusal
from whatlogs.model.rules import Rule
from whatlogs.model.source import Span
from whatlogs.model.transcript import Cell, Execution, Kind, Print, Probe, Snapshot, Transcript

SNAPSHOT_FUEL = 200_000
CALLS_KEPT = 50


class CallStack(Tracer):
    """A tracer that keeps no events, only the places of the calls in progress."""

    def __init__(self, world: World) -> None:
        super().__init__(world, enabled=True)
        self.sites: list[Span | None] = []
        self.forbids_calls = False

    def emit(self, event: Event) -> None:
        return

    def enter(self, name: str, code: Span, rule: Rule | None = None, *, resumes: bool = False) -> bool:
        if self.forbids_calls:
            raise WouldRunCode
        self.sites.append(self._world.site)
        return True

    def note_call(self, name: str, arguments: Arguments) -> None:
        return

    def leave(self, *, awaits: bool = False) -> None:
        del self.sites[-1:]


class Recorder(Session):
    """A session whose last cell is watched, and which no puzzle follows."""

    def __init__(self, world: World, cells: Sequence[Cell], *, strict: bool) -> None:
        super().__init__(world, cells, strict=strict)
        self.transcript = Transcript({probe.span: [] for probe in cells[-1].probes})
        self.executions: list[tuple[Execution, Turn | None]] = []
        self.assumptions: list[tuple[Notice, Turn | None]] = []
        self._calls = world.tracer = CallStack(world)
        self._causes: tuple[Execution, ...] = ()  # those that led to the running job
        self._causes_of_job: dict[Job, tuple[Execution, ...]] = {}
        self._promises: list[tuple[Execution, Promise]] = []
        self._is_recording = self._ignores_wording = False
        self._first_turn = 0

    def earlier_cells(self) -> Sequence[Cell]:
        return self.cells[:-1]

    def go_on(self, host: Host) -> Loop:
        self._is_recording, self._first_turn = True, len(self.turns)
        self.world.output.on_print = self._printed
        yield from self.run_cell(host, self.cells[-1], self.world.budget, limits.LAST_CELL_JOB_FUEL)

    def finish(self) -> Transcript:
        for execution, promise in self._promises:
            execution.settled = self._snapshot(promise)
        return self.transcript

    def _snapshot(self, value: Value, *, is_thrown: bool = False) -> Snapshot:
        """Takes no fuel, and so no virtual time. A thrown error is judged by its class, however it is worded."""
        world = self.world
        before = world.fuel, world.starting_fuel, world.spent_in_builtins, world.waived, world.site
        world.refuel(SNAPSHOT_FUEL)
        self._calls.forbids_calls = True
        self._ignores_wording = is_thrown
        assumed = len(self.assumptions)
        try:
            taken = snapshot(self.realm, value)
            if taken.kind is Kind.UNKNOWN and self.assumptions[assumed:]:
                del self.assumptions[assumed:]  # only our own look at it assumed that, as with one of Node's timers
                return UNKNOWN
            if not is_thrown:
                world.output.check_wording(f"{taken.string}{taken.shown}")
            return taken
        finally:
            self._calls.forbids_calls = self._ignores_wording = False
            world.fuel, world.starting_fuel, world.spent_in_builtins, world.waived, world.site = before

    def _running(self) -> list[Execution]:
        return [frame.execution for frame in self.frames if frame.execution]

    def begin_turn(self, turn: Turn) -> None:
        super().begin_turn(turn)
        self._causes = ()
        self._calls.sites.clear()
        self.frames.clear()  # after a top-level `await`, no promise takes an error

    def job_made(self, job: Job) -> None:
        super().job_made(job)
        if causes := {id(each): each for each in (*self._causes, *self._running())}:
            self._causes_of_job[job] = tuple(causes.values())

    def run_job(self, job: Job) -> None:
        causes, frames, depth = self._causes, self.frames, len(self._calls.sites)
        self._causes = self._causes_of_job.get(job, ())
        is_for_promise = isinstance(job, Reaction) or job.kind is JobKind.ADOPTION_START
        self.frames = [*frames, Frame(None)] if is_for_promise else list(frames)
        try:
            super().run_job(job)
        except Throw as thrown:
            for execution in self._causes:
                execution.later_thrown = execution.later_thrown or self._snapshot(
                    thrown.value(self.realm), is_thrown=True
                )
            raise
        finally:
            self._causes, self.frames = causes, frames
            del self._calls.sites[depth:]

    def begin(self, probe: Probe | None) -> Frame:
        executions = self.transcript.executions.get(probe.span) if probe and self._is_recording else None
        if probe is None or executions is None:
            return Frame(probe)
        if len(executions) >= limits.EXECUTIONS:
            self.transcript.ran_more_often.add(probe.span)
            return Frame(probe)
        executions.append(execution := Execution())
        self.executions.append((execution, self.turn))
        return Frame(probe, execution)

    def gave(self, value: Value, *, is_update: bool) -> None:
        if execution := self.frames[-1].execution:
            if is_update:
                execution.updated = self._snapshot(value)
                return
            execution.value = self._snapshot(value)
            if (probe := self.frames[-1].probe) and probe.changes:
                binding = self.realm.global_bindings.get(probe.changes)
                held = binding.value if binding else peek(self.realm.global_object, probe.changes)
                execution.updated = self._snapshot(held) if isinstance(held, JSObject) else None
            if isinstance(value, Promise):
                self._promises.append((execution, value))

    def threw(self, frame: Frame, thrown: Throw, *, can_go_on: bool) -> bool:
        if frame.execution:
            frame.execution.thrown = self._snapshot(thrown.value(self.realm), is_thrown=True)
        goes_on = super().threw(frame, thrown, can_go_on=can_go_on)
        if goes_on and frame.probe and self._is_recording:
            self._add_error(frame.probe.span, thrown.value(self.realm))
        return goes_on

    def _add_error(self, span: Span, error: Value) -> None:
        if len(self.transcript.errors) < limits.EXECUTIONS:
            self.transcript.errors.append((span, self._snapshot(error, is_thrown=True)))

    def _printed(self, text: str, arguments: Arguments) -> None:
        prints = self.transcript.prints
        if len(prints) >= limits.TRANSCRIPT_PRINTS:
            raise OutOfFuel
        sites = (self.world.site, *self._calls.sites[:-CALLS_KEPT:-1])
        calls = tuple(site for site in sites if site)
        prints.append(made := Print(text.removesuffix("\n"), tuple(map(self._snapshot, arguments)), calls, len(prints)))
        running = self._running()
        for execution in running:
            execution.prints.append(made)
        for execution in self._causes:
            if not any(execution is each for each in running):
                execution.later_prints.append(made)

    def noted(self, notice: Notice) -> None:
        is_ignored = self._ignores_wording and notice.code is Assumption.ERROR_WORDING
        if isinstance(notice.code, Assumption) and not is_ignored:
            self.assumptions.append((notice, self.turn))

    def uncaught(self, error: Value) -> bool:
        if self._is_recording:
            site = self.world.site or self.cells[-1].span
            spans = (turn.statement.span for turn in self.turns[self._first_turn :])
            around = (span for span in spans if span.source is site.source and span.start <= site.start < span.end)
            self._add_error(next(around, site), error)
        return True

    def cannot_read(self, statement: Statement, why: Notice) -> bool:
        if not self._is_recording:
            return super().cannot_read(statement, why)
        span, place = statement.span, (why.span or statement.span).start
        claimed = [probe for probe in self.cells[-1].probes if probe.may_throw]
        whole = [probe for probe in claimed if covers(probe.span, span) or probe.span.start == span.start]
        inner = [probe for probe in claimed if span.start < probe.span.start <= place <= probe.span.end <= span.end]
        if why.code in (*EARLY_ERRORS, Problem.CANNOT_PARSE, Problem.MISSING_TOKEN):
            error = self._syntax_error(why)
            for probe in whole + inner:
                self.transcript.executions[probe.span][:] = [Execution(thrown=error)]
            if whole:
                self.transcript.errors.append((span, error))
                return True
        self._skip(span, why)
        return False

    def _syntax_error(self, why: Notice) -> Snapshot:
        message = why.details.get("message")
        if not isinstance(message, str):
            return Snapshot(Kind.ERROR, None, "SyntaxError", shown="SyntaxError")
        message = self.realm.engine.word(message) or str(message)
        text = f"SyntaxError: {message}"
        return Snapshot(Kind.ERROR, message, "SyntaxError", shown=text, string=text)

    def _skip(self, span: Span, why: Notice | None) -> None:
        if span not in self.transcript.skipped:
            self.transcript.skipped.append(span)
        self.transcript.problem = self.transcript.problem or why

    def failed(self, turn: Turn, failure: Failure, *, in_job: bool) -> None:
        if not self._is_recording:
            return
        span = turn.statement.span
        if isinstance(failure, Throw):
            self._add_error(span, failure.value(self.realm))
            return
        if isinstance(failure, Refusal):
            failure.notice.span = failure.notice.span or self.world.site
            self._skip(span, failure.notice)
            for execution in self._causes:
                execution.is_certain = False
        else:
            self.transcript.cut_off = True
            if not in_job:
                self._skip(span, None)
                self._is_blocked = True
                self.realm.host.drop_timers()

    def interrupted(self, frame: Frame) -> None:
        if frame.probe and frame.execution:
            executions = self.transcript.executions[frame.probe.span]
            executions[:] = [each for each in executions if each is not frame.execution]
            for execution in executions:  # there would have been more
                execution.is_certain = False

    def never_finished(self, statement: Statement) -> None:
        if self._is_recording:
            self._skip(statement.span, None)
